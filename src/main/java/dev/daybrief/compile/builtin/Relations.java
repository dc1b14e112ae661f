package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.failure.Failure;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the rows of a table by the rows that refer to them: some, none, or a total over them. */
final class Relations {
    private final Subject subject;
    private final Operands operands;
    private final Place place;

    /** Conditions on the table's rows, and the total that one of them tests. */
    record Choice(List<Plan.Condition> conditions, Plan.@Nullable Measure tested) {}

    Relations(Subject subject, Operands operands, Place place) {
        this.subject = subject;
        this.operands = operands;
        this.place = place;
    }

    Choice choose(Request.Related related) {
        Request rows = related.rows();
        if (rows.restrictions.stream().anyMatch(it -> it instanceof Request.Among among && among.each())) {
            throw Refusal.tie(
                    "and",
                    List.of("rows with each of the values", "rows with any of them"),
                    "Write \"or\" for the second.");
        }
        if (rows.restrictions.stream().anyMatch(Request.Weekdays.class::isInstance)) {
            throw weekdays();
        }
        if (rows.amounts.isEmpty()) {
            return new Choice(byDeed(rows, related.negated()), null);
        }
        Request.Compared test = related.test();
        Total total = total(rows, test == null);
        List<Plan.Condition> conditions = new ArrayList<>(total.own());
        Plan.Measure measure = total.measure();
        if (test == null) {
            conditions.add(exists(measure, related.negated()));
            return new Choice(conditions, null);
        }
        Plan.Condition passed = passed(test, total);
        conditions.add(related.negated() ? passed.negated() : passed);
        return new Choice(conditions, measure);
    }

    /** The total is compared with numbers, or with a column of the row: "that spent more than their budget". */
    private Plan.Condition passed(Request.Compared test, Total total) {
        Plan.Measure measure = total.measure();
        Noun other = test.operands().get(0).term().noun();
        if (test.operands().get(0).term().is(Cue.AGGREGATE) && test.operands().size() == 1) {
            if (!other.meanings().isEmpty()
                    && !other.entities().contains(place)
                    && !other.isSame(test.amount().noun())) {
                throw Refusal.beyond(measure.name() + " against the average", "the average of something else");
            }
            String operator = " " + test.operator() + " ";
            return new Plan.Condition(
                    Sql.of(measure.sql(), operator, total.average().get()),
                    measure.reading() + operator + "its average over the %s that have any".formatted(place.table()),
                    false);
        }
        List<Field> own = other.fields().stream()
                .filter(field -> field.table().equals(place.table())
                        && field.type().isNumber()
                        && !subject.joins().isKey(field))
                .toList();
        if (own.isEmpty() || other.isMetric() || test.operands().size() > 1) {
            String passes = operands.test(test, total.plain());
            return new Plan.Condition(Sql.of(measure.sql(), passes), measure.reading() + passes, false);
        }
        Sql.Column column = place.column(Nouns.only(other.text(), Nouns.prefer(own, other::namesExactly)));
        String operator = " " + test.operator() + " ";
        return new Plan.Condition(
                Sql.of(measure.sql(), operator, column), measure.reading() + operator + column.reading(), false);
    }

    /** A request's one amount as a value of each row. */
    Plan.Measure value(Request rows) {
        return total(rows, false).measure();
    }

    /** {@code own} are the conditions that speak of the table's rows themselves, and {@code plain} what is totalled. */
    private record Total(Plan.Measure measure, Plan.Measure plain, List<Plan.Condition> own, Supplier<Sql> average) {}

    private Total total(Request rows, boolean onlyRows) {
        var verbs = new Verbs(rows.verbs);
        var amounts = new Measures(subject, rows, verbs);
        var selection = new Selection(subject, rows, operands, verbs, amounts.homes());
        Plan.Measure plain = amounts.measure(rows.amounts.get(0), selection.conditions(), selection);
        if (onlyRows) {
            plain = plain.as(plain.sql().all(Sql.Aggregate.class).get(0).rows());
        }
        String home = amounts.homes().get(0);
        Selection.Settled settled = selection.settle(List.of());
        Predicate<String> ofRow = table -> table.equals(place.table())
                || (subject.joins().reaches(place.table(), table)
                        && subject.joins().passes(home, place.table(), table));
        List<Plan.Condition> own = settled.conditions().stream()
                .filter(it -> tablesOf(it).allMatch(ofRow))
                .toList();
        if (!onlyRows
                && rows.amounts.get(0).function().equals("count")
                && !home.equals(place.table())
                && subject.joins().reaches(place.table(), home)
                && !subject.joins().reaches(home, place.table())) {
            throw Refusal.because("A row of %s refers to one row of %s at most. Name the rows to count."
                    .formatted(place.table(), home));
        }
        if (home.equals(place.table())
                && (onlyRows || (plain.sql() instanceof Sql.Aggregate it && it.argument() == null))) {
            throw Refusal.misplaced(rows.amounts.get(0).noun().text());
        }
        List<Plan.Condition> theirs =
                settled.conditions().stream().filter(it -> !own.contains(it)).toList();
        var chosen = new Selection.Settled(theirs, settled.mentions(), settled.timing());
        Plan.Measure measure = lookUp(plain, chosen);
        Plan.Measure summed = plain;
        return new Total(
                onlyRows || !plain.sql().isZeroWhenEmpty()
                        ? measure
                        : measure.as(Sql.of("COALESCE(", measure.sql(), ", 0)")),
                plain,
                own,
                () -> new Blocks(subject, List.of(), chosen).overAll(amounts.average(summed, place, selection)));
    }

    /** "Who never ordered" and "that were not shipped" name no rows but by their verb. */
    private List<Plan.Condition> byDeed(Request rows, boolean negated) {
        if (rows.mentions.isEmpty()
                && rows.verbs.size() == 1
                && rows.verbs.get(0).is(Cue.VERB, "light|plain")) {
            String verb = rows.verbs.get(0).text();
            List<String> akin = subject.tables().ids().stream()
                    .filter(table -> !subject.joins().reaches(place.table(), table)
                            && subject.joins().reaches(table, place.table())
                            && Words.hasRoot(Tables.noun(table), verb))
                    .toList();
            Nouns.prefer(akin, table -> Words.of(Tables.noun(table)).size() == 1)
                    .forEach(table -> rows.mentions.add(Noun.of(table)));
        }
        if (rows.mentions.isEmpty()
                && rows.verbs.size() == 1
                && rows.verbs.get(0).is(Cue.VERB, "light|plain")
                && new Dates(subject)
                        .all(place.table()).stream().noneMatch(date -> Verbs.isAkin(rows.verbs.get(0), date))) {
            // Wardens who issued nothing have no notices, where those go by "issued_at".
            subject.joins().referring(place.table()).stream()
                    .filter(table -> new Dates(subject)
                            .sensible(table)
                            .filter(date -> Verbs.isAkin(rows.verbs.get(0), date))
                            .isPresent())
                    .forEach(table -> rows.mentions.add(Noun.of(table)));
        }
        List<String> users = subject.joins().referring(place.table());
        if (rows.mentions.isEmpty()
                && users.size() == 1
                && rows.verbs.stream()
                        .anyMatch(verb -> verb.says("used|given|chosen|taken|needed|performed")
                                || (verb.is(Cue.VERB, "plain")
                                        && !subject.isEvent(place.table())
                                        && subject.isEvent(users.get(0))
                                        && new Dates(subject)
                                                .all(place.table()).stream()
                                                        .noneMatch(date -> Verbs.isAkin(verb, date))))) {
            rows.mentions.add(Noun.of(users.get(0)));
        }
        Selection.Settled settled =
                new Selection(subject, rows, operands, new Verbs(rows.verbs), List.of(place.table())).settle(List.of());
        Selection.Settled folded = fold(settled, negated);
        if (!folded.equals(settled)) {
            if (folded.timing().span() != null) {
                throw Refusal.misplaced(String.valueOf(folded.timing().span()));
            }
            return folded.conditions();
        }
        List<Plan.Condition> parts = new ArrayList<>(settled.conditions());
        Span span = settled.timing().span();
        Sql.Column date = settled.timing().named();
        if (span != null && date != null) {
            parts.add(new Plan.Condition(span.test(date), date.reading() + " " + span, false));
        }
        if (parts.isEmpty() || (span != null && date == null) || (negated && parts.size() > 1)) {
            throw Refusal.because("Say which rows of %s are meant, as in \"with no ORDERS\" or by a named filter."
                    .formatted(place.table()));
        }
        return negated ? List.of(parts.get(0).negated()) : parts;
    }

    /** Makes one condition of all that a selection says about finer tables: that some such row is there, or none. */
    Selection.Settled fold(Selection.Settled settled, boolean negated) {
        Predicate<String> away = table -> !subject.joins().reaches(place.table(), table);
        List<Plan.Condition> theirs = settled.conditions().stream()
                .filter(it -> tablesOf(it).anyMatch(away))
                .toList();
        List<Place> mentioned =
                settled.mentions().stream().filter(it -> away.test(it.anchor())).toList();
        Sql.Column named = settled.timing().named();
        boolean datedAway = named != null && away.test(named.place().anchor());
        if (theirs.isEmpty() && mentioned.isEmpty() && !datedAway) {
            return settled;
        }
        if (settled.conditions().stream().anyMatch(Plan.Condition::testsWeekdays)) {
            throw weekdays();
        }
        Set<String> needed = new LinkedHashSet<>(List.of(place.table()));
        theirs.forEach(condition -> {
            Blocks.requireExistential(condition, place.table());
            tablesOf(condition).forEach(needed::add);
        });
        mentioned.forEach(it -> needed.add(it.anchor()));
        Stream.ofNullable(named).forEach(date -> needed.add(date.place().anchor()));
        subject.joins()
                .onceAcross(needed.stream().filter(away).toList(), place.table())
                .filter(across -> !needed.contains(across.anchor()))
                .ifPresent(across -> {
                    needed.remove(place.table());
                    needed.add(across.anchor());
                });
        String table = subject.joins()
                .meeting(needed)
                .orElseThrow(() -> Joins.unrelated(
                        place.table(), needed.stream().filter(away).findFirst().orElseThrow()));
        boolean theirDays = named == null || datedAway;
        var none = new Blocks.Timing(null, false, null);
        var count =
                new Plan.Measure("row count", table, new Sql.Aggregate("count", false, null, table, List.of()), null);
        List<Plan.Condition> conditions = new ArrayList<>(settled.conditions());
        conditions.removeAll(theirs);
        conditions.add(exists(
                lookUp(count, new Selection.Settled(theirs, mentioned, theirDays ? settled.timing() : none)), negated));
        return new Selection.Settled(
                conditions,
                settled.mentions().stream()
                        .filter(it -> !mentioned.contains(it))
                        .toList(),
                theirDays ? none : settled.timing());
    }

    private Plan.Measure lookUp(Plan.Measure measure, Selection.Settled rows) {
        List<Field> key = subject.joins().key(place.table());
        if (key.isEmpty()) {
            throw Refusal.because(
                    "%s has no key that other rows could refer to. Add the join to the knowledge file under \"joins\"."
                            .formatted(place.table()));
        }
        String home = measure.sql().all(Sql.Aggregate.class).get(0).table();
        Place grouped = subject.joins().onceAcross(List.of(home), place.table()).orElse(new Place(place.table()));
        requireOneRole(home, measure, rows);
        List<Plan.Dimension> keys = key.stream()
                .map(field -> new Plan.Dimension(
                        Words.spaced(field.name()), "", new Sql.Key(grouped.column(field)), List.of()))
                .toList();
        List<Plan.Block> blocks = new Blocks(subject, keys, rows).of(List.of(measure.sql()), true);
        String which = Selection.reading(rows, blocks).collect(joining(", "));
        return new Plan.Measure(
                measure.name(),
                measure.reading() + (which.isEmpty() ? "" : " (" + which + ")"),
                new Sql.Lookup(
                        new Plan(keys, measure, blocks),
                        key.stream().map(place::column).toList()),
                measure.style());
    }

    /** "Users who are approvers" must not be found by another of the references that lead to users. */
    private void requireOneRole(String home, Plan.Measure measure, Selection.Settled rows) {
        Stream<Link> counted = measure.sql().all(Sql.Column.class).stream()
                .flatMap(column -> subject.joins().from(home).stream()
                        .filter(link -> link.columns().contains(column.field())));
        Stream.concat(rows.mentions().stream().flatMap(it -> it.via().stream()), counted)
                .filter(link -> link.from().equals(home) && link.to().equals(place.table()) && !link.back())
                .filter(link -> !subject.joins().route(home, place.table()).contains(link))
                .findFirst()
                .ifPresent(link -> {
                    throw Refusal.tie(
                            link.role(),
                            List.of(
                                    "the %s that %s refers to"
                                            .formatted(
                                                    Tables.noun(place.table()),
                                                    link.columns().get(0)),
                                    "those whose %s have one".formatted(Tables.noun(home))),
                            "For the first, ask for the different values of \"%s\".".formatted(link.role()));
                });
    }

    private static Plan.Condition exists(Plan.Measure rows, boolean negated) {
        return new Plan.Condition(
                Sql.of(rows.sql(), negated ? " IS NULL" : " IS NOT NULL"),
                (negated ? "with no " : "with some ") + rows.reading().replaceFirst("^number of ", ""),
                false);
    }

    private static Stream<String> tablesOf(Plan.Condition condition) {
        return Definitions.tablesIn(List.of(condition.sql())).stream();
    }

    private Failure weekdays() {
        return Refusal.beyond(Tables.noun(place.table()), "a choice by the days of the week of other rows");
    }
}
