package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;

import dev.daybrief.calendar.Comparison;
import dev.daybrief.calendar.Grain;
import dev.daybrief.result.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds for each aggregate the rows that it is computed over, so that no join repeats a row that it adds up. */
final class Blocks {
    /** {@code span} is null if there is no period, and {@code named} if the question names no date. {@code bucketed} rows need a date all the same. */
    record Timing(@Nullable Span span, boolean bucketed, Sql.@Nullable Column named) {}

    private final Subject subject;
    private final Joins joins;
    private final List<Plan.Dimension> dimensions;
    private final List<Plan.Condition> conditions;
    private final List<Place> mentions;
    private final Timing timing;

    Blocks(Subject subject, List<Plan.Dimension> dimensions, Selection.Settled rows) {
        this.subject = subject;
        this.joins = subject.joins();
        this.dimensions = dimensions;
        this.conditions = rows.conditions();
        this.mentions = rows.mentions();
        this.timing = rows.timing();
    }

    /** {@code distinct} tells whether the question says that it counts different things. */
    List<Plan.Block> of(List<Sql> expressions, boolean distinct) {
        // A median needs each of its rows, while the other aggregates are taken at once.
        Map<Map.Entry<Plan.Rows, Boolean>, Map<Sql.Aggregate, Sql.Aggregate>> blocks = new LinkedHashMap<>();
        for (Sql.Aggregate aggregate : Sql.join("", expressions).all(Sql.Aggregate.class)) {
            String table = table(aggregate);
            boolean finer = !table.equals(aggregate.table());
            if (finer && !distinct && !aggregate.distinct()) {
                new FinerCounts(subject, dimensions, conditions).check(aggregate, table, expressions);
            }

            blocks.computeIfAbsent(
                            Map.entry(rows(aggregate, table), aggregate.isMedian()), rows -> new LinkedHashMap<>())
                    .put(aggregate, finer ? unrepeated(aggregate, table) : aggregate);
        }
        return blocks.entrySet().stream()
                .map(block -> new Plan.Block(block.getKey().getKey(), block.getValue()))
                .toList();
    }

    /** Whether the expression's values over any split of these rows add up to it. */
    boolean addUp(Sql expression) {
        return expression.isAdditive()
                && of(List.of(expression), true).stream()
                        .flatMap(block -> block.aggregates().values().stream())
                        .allMatch(Sql::isAdditive);
    }

    /** The measure over all of these rows, with no breakdown. */
    Sql overAll(Plan.Measure measure) {
        var whole = new Blocks(subject, List.of(), new Selection.Settled(conditions, mentions, timing));
        return new Sql.Lookup(new Plan(List.of(), measure, whole.of(List.of(measure.sql()), true)), List.of());
    }

    /** "Customers excluding web orders" may be those with no web order, or those with any other. */
    static void requireExistential(Plan.Condition condition, String home) {
        if (!condition.existential()) {
            throw Refusal.beyond(condition.reading(), "a test of all the rows that refer to a row of " + home);
        }
    }

    /** The aggregate's own table if that leads to all the others, else the finer table in which they meet. */
    private String table(Sql.Aggregate aggregate) {
        String home = aggregate.table();
        Set<String> needed = new LinkedHashSet<>(List.of(home));
        // "Quotes issued" have a date of their own, whichever the other measures go by.
        boolean dated =
                !Sql.join("", aggregate.conditions()).all(Sql.Happened.class).isEmpty();
        places(
                        aggregate,
                        Stream.ofNullable(dated ? null : timing.named())
                                .map(Sql.class::cast)
                                .toList())
                .forEach(place -> needed.add(place.anchor()));
        Optional<String> away =
                needed.stream().filter(table -> !joins.reaches(home, table)).findFirst();
        if (away.isEmpty()) {
            return home;
        }
        for (Plan.Condition condition : conditions) {
            if (!joins.reach(home).containsAll(Definitions.tablesIn(List.of(condition.sql())))) {
                requireExistential(condition, home);
            }
        }
        return joins.meeting(needed).orElseThrow(() -> Joins.unrelated(home, away.get()));
    }

    private List<Place> places(Sql.Aggregate aggregate, List<Sql> more) {
        List<Sql> parts = new ArrayList<>(List.of(aggregate));
        dimensions.forEach(dimension -> parts.addAll(dimension.columns()));
        conditions.forEach(condition -> parts.add(condition.sql()));
        parts.addAll(aggregate.conditions());
        parts.addAll(more);
        Sql.join("", parts).all(Sql.Column.class).stream()
                .flatMap(column -> Stream.ofNullable(column.field().derived()))
                .forEach(derived -> parts.addAll(derived.operands()));
        return Stream.concat(
                        Sql.join("", parts).all(Sql.Column.class).stream().map(Sql.Column::place), mentions.stream())
                .distinct()
                .toList();
    }

    /** Over the rows of a finer table, only an aggregate that repeats do not change is right. */
    private Sql.Aggregate unrepeated(Sql.Aggregate aggregate, String table) {
        if (aggregate.distinct() || aggregate.function().matches("min|max")) {
            return aggregate;
        }
        List<Field> key = joins.key(aggregate.table());
        Sql argument = aggregate.argument();
        if (!aggregate.function().equals("count")
                || key.size() != 1
                || (argument != null && !argument.equals(new Sql.Column(key.get(0))))) {
            throw Joins.unrelated(aggregate.table(), table);
        }
        return new Sql.Aggregate("count", true, new Sql.Column(key.get(0)), aggregate.table(), aggregate.conditions());
    }

    private Plan.Rows rows(Sql.Aggregate aggregate, String table) {
        List<Sql> where = new ArrayList<>();
        Sql.Earlier earlier = Sql.join("", aggregate.conditions()).all(Sql.Earlier.class).stream()
                .findFirst()
                .orElse(new Sql.Earlier(timing.span(), null));
        Span span = datesItself(aggregate, earlier) ? null : earlier.span();
        Optional<Sql.Column> own = Sql.join("", aggregate.conditions()).all(Sql.Happened.class).stream()
                .map(Sql.Happened::date)
                .findFirst();
        Sql.Column date = span != null || timing.bucketed() ? own.orElseGet(() -> date(aggregate, table)) : null;
        if (date != null
                && date.field().type() == ValueType.DATE
                && dimensions.stream().anyMatch(it -> it.sql() == Sql.Cycle.HOUR)) {
            throw Refusal.because("%s has no time of day. Name a column that has.".formatted(date.field()));
        }
        if (span != null
                && span.isAhead()
                && !aggregate.function().equals("count")
                && !Dates.isPlanned(requireNonNull(date).field())) {
            throw Refusal.beyond(span.phrase(), "a forecast");
        }
        if (span != null) {
            where.add(days(requireNonNull(date), span, earlier.lag()));
        }
        aggregate.conditions().stream()
                .filter(condition -> !(condition instanceof Sql.Earlier || condition instanceof Sql.DatedBy))
                .forEach(where::add);
        conditions.forEach(condition -> where.add(condition.sql()));
        Stream<Place> paired = dimensions.stream()
                .flatMap(it -> it.columns().stream())
                .map(Sql.Column::place)
                .filter(Place::isAcross);
        for (Place place : Stream.concat(mentions.stream(), paired).toList()) {
            List<Link> way = joins.route(table, place);
            if (way.stream().anyMatch(Link::optional)) {
                where.add(
                        Sql.of(place.column(way.get(way.size() - 1).references().get(0)), " IS NOT NULL"));
            }
        }
        where.addAll(new Rules(subject)
                .conditions(
                        table,
                        places(
                                aggregate,
                                Stream.ofNullable(date).map(Sql.class::cast).toList())));
        return new Plan.Rows(table, where.stream().distinct().toList(), date, earlier.lag(), span);
    }

    /** A metric or filter that uses $st or $ed says by itself which rows count in the report's period. */
    private boolean datesItself(Sql.Aggregate aggregate, Sql.Earlier days) {
        boolean dated = Stream.of(
                        Stream.<Sql>of(aggregate),
                        aggregate.conditions().stream(),
                        conditions.stream().map(Plan.Condition::sql))
                .flatMap(Function.identity())
                .flatMap(sql -> sql.all(Sql.Text.class).stream())
                .anyMatch(part -> part.text().matches("(?i)\\$(st|ed)"));
        Span span = days.span();
        if (dated
                && (timing.bucketed()
                        || !Objects.equals(span, timing.span())
                        || (span != null
                                && !span.equals(Span.REPORT)
                                && !span.phrase().equals("$ed")))) {
            throw Refusal.because(
                    "A metric or filter of this question is defined by $st or $ed, so it holds for the report's period only, and as a whole.");
        }
        return dated;
    }

    /** The first bucket of a period is set against the one before it. */
    private static Sql days(Sql.Column date, Span span, @Nullable Grain lag) {
        return lag == null || span.shift() != Comparison.NONE
                ? span.test(date)
                : Sql.of(date, " >= ", new Sql.Start(lag, span.first(), -1, lag), " AND ", date, " <= ", span.last());
    }

    /** "Customers who ordered last month" goes by the orders' date, whatever date customers have. */
    private Sql.Column date(Sql.Aggregate aggregate, String table) {
        if (timing.named() != null) {
            return timing.named();
        }
        List<Sql.DatedBy> stated = Sql.join("", aggregate.conditions()).all(Sql.DatedBy.class);
        if (!stated.isEmpty()) {
            return stated.get(stated.size() - 1).date();
        }
        String home = aggregate.table();
        var dates = new Dates(subject);
        Optional<Field> own = dates.sensible(home);
        Optional<Field> state = new RowDates(subject, dimensions, conditions).of(aggregate);
        if (state.isPresent()) {
            return new Sql.Column(state.get());
        }
        if ((table.equals(home) || subject.runsOn(table))
                && dates.sensible(table)
                        .filter(date -> new Levels(subject, conditions, timing).isLevel(aggregate, date))
                        .isPresent()) {
            throw Levels.noHistory(table);
        }
        boolean mentioned = mentions.stream().anyMatch(place -> !joins.reaches(home, place.anchor()));
        Optional<Field> finer = dates.sensible(table);
        if (own.isPresent() && finer.isPresent() && !own.equals(finer) && !mentioned && subject.isEvent(home)) {
            throw Refusal.tie(
                    "the date", List.of(own.get().toString(), finer.get().toString()), "Name one in the question.");
        }
        return new Sql.Column(dates.of(finer.isPresent() || mentioned ? table : home));
    }
}
