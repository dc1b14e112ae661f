package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.daybrief.result.NumberStyle;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the amounts of a question into measures, each with its own conditions, its divisor and its unit. */
final class Measures {
    /** In a function's place: the divisor that counts the things that an average is taken over. */
    static final String EACH = "each";
    /** In a function's place: the date of a row, which "latest" ranks by. */
    static final String WHEN = "when";

    /** In a function's place: the sum of the one amount that a table's rows have. */
    static final String WORTH = "worth";
    /** In a function's place: the average number of rows, which needs a divisor. */
    static final String AVERAGE_COUNT = "average count";

    private static final Set<String> ALLOWANCES = Words.stems("budget quota target cost spend");

    private final Subject subject;
    private final Request request;
    private final Aggregates aggregates;

    Measures(Subject subject, Request request, Verbs verbs) {
        this.subject = subject;
        this.request = request;
        this.aggregates = new Aggregates(subject, request, verbs);
    }

    /** The tables that the request's amounts are taken over. */
    List<String> homes() {
        return request.amounts.stream()
                .flatMap(amount -> homes(amount).stream())
                .distinct()
                .toList();
    }

    List<String> homes(Request.Amount amount) {
        return aggregates.of(amount, Set.of()).sql().all(Sql.Aggregate.class).stream()
                .map(Sql.Aggregate::table)
                .distinct()
                .toList();
    }

    /** {@code asked} is what the question filters or breaks down by, besides the amount's own conditions. */
    Plan.Measure measure(Request.Amount amount, List<Plan.Condition> asked, Selection selection) {
        // Of several measures, "open tickets" are open whatever status the others have.
        boolean apart = request.amounts.size() > 1 && amount.own().stream().allMatch(Request.Among.class::isInstance);
        List<Plan.Condition> own =
                (apart ? selection.restrictionsOn(homes(amount)) : selection.restrictions()).all(amount.own());
        List<Plan.Condition> all = Stream.concat(asked.stream(), own.stream()).toList();
        Set<Field> touched = all.stream()
                .flatMap(it -> it.sql().all(Sql.Column.class).stream())
                .map(Sql.Column::field)
                .collect(toSet());
        Plan.Measure measure = aggregates.of(amount, touched);
        Contradictions.refuse(measure, all);
        Contradictions.refuseCountOfOne(measure, all);
        measure = restricted(measure, own, subject);
        if (amount.isRate()) {
            // The cancelled go by the same date as the rest.
            measure = measure.as(measure.sql()
                    .only(new Dates(subject)
                            .sensible(homes(amount).get(0)).stream()
                                    .map(date -> new Sql.DatedBy(new Sql.Column(date)))
                                    .toList()));
        }
        Request.Amount divisor = amount.divisor();
        if (divisor != null) {
            if (divisor.function().equals(EACH)) {
                measure = theirs(measure, selection.nouns().place(divisor.noun()), selection);
            }
            Plan.Measure per = divisor.function().equals(EACH)
                    ? each(selection.nouns().place(divisor.noun()), measure)
                    : measure(divisor, amount.isRate() ? all : asked, selection);
            if (per.sql() instanceof Sql.Aggregate sum
                    && sum.argument() instanceof Sql.Column price
                    && sum.isTotal()
                    && Words.head(price.field().name()).equals("price")
                    && !homes(amount).equals(List.of(sum.table()))) {
                throw Refusal.unplaced(
                        "Cannot tell which rows of %s the ratio is over.".formatted(sum.table()),
                        Refusal.metric(measure.name() + " ratio"));
            }
            Plan.Measure dividend = measure;
            measure = amount.noun().isMetric() ? measure : alongside(measure, per, divisor);
            per = divisor.noun().isMetric() ? per : alongside(per, dividend, amount);

            per = standing(amount.noun().isMetric() ? counted(per, dividend) : per, measure);
            return quotient(amount, measure, per, divisor.noun());
        }
        BigDecimal factor =
                request.unit.isEmpty() ? BigDecimal.ONE : Unit.factor(request.unit, measure, subject.tables());
        return factor.compareTo(BigDecimal.ONE) == 0
                ? measure
                : new Plan.Measure(
                        measure.name() + " in " + request.unit,
                        measure.reading() + " in " + request.unit,
                        new Sql.Quotient(Sql.tight(measure.sql()), new Sql.Text(factor.toPlainString())),
                        null);
    }

    private Plan.Measure quotient(Request.Amount amount, Plan.Measure measure, Plan.Measure per, Noun things) {
        if (!request.scale.isEmpty()) {
            return new Plan.Measure(
                    "%s per %s %s".formatted(measure.name(), request.scale, things.text()),
                    "%s times %s divided by %s".formatted(request.scale, measure.reading(), per.reading()),
                    new Sql.Quotient(
                            Sql.tight(Sql.of(request.scale, " * ", Sql.tight(measure.sql()))), Sql.tight(per.sql())),
                    NumberStyle.INTEGER.equals(measure.style()) ? null : measure.style());
        }
        NumberStyle style = per.style() == null || per.style().currency() == null ? measure.style() : null;
        return new Plan.Measure(
                amount.isRate()
                        ? measure.name().replaceFirst(" count$", "") + " rate"
                        : measure.name() + " per " + Words.singular(things.text()),
                measure.reading() + " divided by " + per.reading(),
                new Sql.Quotient(Sql.tight(measure.sql()), Sql.tight(per.sql())),
                request.percent || amount.isRate()
                        ? NumberStyle.PERCENT
                        : NumberStyle.INTEGER.equals(style) ? null : style);
    }

    /** The measure over only those of its rows that meet the conditions. */
    static Plan.Measure restricted(Plan.Measure measure, List<Plan.Condition> conditions, Subject subject) {
        if (conditions.isEmpty()) {
            return measure;
        }
        for (Sql.Aggregate aggregate : measure.sql().all(Sql.Aggregate.class)) {
            conditions.stream()
                    .filter(it -> !subject.joins()
                            .reach(aggregate.table())
                            .containsAll(Definitions.tablesIn(List.of(it.sql()))))
                    .forEach(it -> Blocks.requireExistential(it, aggregate.table()));
        }
        String which = conditions.stream().map(Plan.Condition::reading).collect(joining(" and "));
        return new Plan.Measure(
                which.replaceAll("\\S+ is (?=not )|\\S+ is |\\S+\\.", "") + " " + measure.name(),
                measure.reading() + " where " + which,
                measure.sql().only(conditions.stream().map(Plan.Condition::sql).toList()),
                measure.style());
    }

    /** In a ratio with a metric of its own table, a column is added up over the metric's rows, unless it is about the others. */
    private static Plan.Measure alongside(Plan.Measure column, Plan.Measure metric, Request.Amount asked) {
        if (asked.noun().isMetric()
                && asked.own().isEmpty()
                && column.sql() instanceof Sql.Aggregate sum
                && sum.function().equals("sum")
                && metric.sql() instanceof Sql.Aggregate other
                && other.table().equals(sum.table())
                && !other.conditions().isEmpty()
                && Sql.join("", other.conditions()).all(Sql.Literal.class).stream()
                        .flatMap(value -> Words.of(value.value()).stream())
                        .noneMatch(word -> Words.hasRoot(column.name(), word))) {
            return new Plan.Measure(
                    column.name(),
                    column.reading() + " in the rows of " + metric.name(),
                    sum.where(other.conditions()),
                    column.style());
        }
        return column;
    }

    /** Revenue that leaves out the cancelled orders is not shared among them. */
    private Plan.Measure counted(Plan.Measure divisor, Plan.Measure metric) {
        if (!(divisor.sql() instanceof Sql.Aggregate count)
                || !count.isTotal()
                || (count.function().equals("sum")
                        && !(metric.sql() instanceof Sql.Aggregate lines
                                && subject.joins().own(lines.table()).contains(count.table())))
                || !count.conditions().isEmpty()
                || !(metric.sql() instanceof Sql.Aggregate sum)
                || !subject.isEvent(count.table())
                || sum.table().equals(count.table())) {
            return divisor;
        }
        List<Sql> shared = sum.conditions().stream()
                .filter(it -> Definitions.tablesIn(List.of(it)).equals(List.of(count.table())))
                .toList();
        return shared.isEmpty()
                ? divisor
                : new Plan.Measure(
                        divisor.name(),
                        divisor.reading() + " that count for " + metric.name(),
                        count.where(shared),
                        divisor.style());
    }

    /** A store's floor area is the same in every period, whenever the store opened. Its budget may be for any. */
    private Plan.Measure standing(Plan.Measure divisor, Plan.Measure dividend) {
        if (request.percent
                && Words.head(divisor.name()).equals(Words.key("capacity"))
                && divisor.sql() instanceof Sql.Aggregate seats
                && !subject.isEvent(seats.table())
                && dividend.sql().all(Sql.Aggregate.class).stream()
                        .anyMatch(it -> subject.isEvent(it.table()) && !subject.runsOn(it.table()))) {
            throw Refusal.unplaced(
                    "The capacity of %s may be filled many times.".formatted(seats.table()),
                    Refusal.metric("occupancy"));
        }
        if (request.span == null
                || !(divisor.sql() instanceof Sql.Aggregate sum)
                || !sum.function().equals("sum")
                || !subject.tables().isNamed(sum.table())
                || !dividend.sql().all(Sql.Aggregate.class).stream()
                        .allMatch(it -> !it.table().equals(sum.table())
                                && subject.joins().reaches(it.table(), sum.table()))) {
            return divisor;
        }
        if (request.growth != null
                || request.isByDate()
                || sum.all(Sql.Column.class).stream()
                        .anyMatch(it -> Words.hasAny(it.field().name(), ALLOWANCES))) {
            throw Refusal.unplaced(
                    "Cannot tell which part of %s belongs to a period. Leave the period out.".formatted(divisor.name()),
                    Refusal.metric(dividend.name() + " per " + divisor.name()));
        }
        return divisor.as(sum.where(List.of(new Sql.Earlier(null, null))));
    }

    /** The average of the totals of the things that have any. */
    Plan.Measure average(Plan.Measure total, Place things, Selection selection) {
        Plan.Measure theirs = theirs(total, things, selection);
        return new Plan.Measure(
                "average",
                "",
                new Sql.Quotient(Sql.tight(theirs.sql()), each(things, theirs).sql()),
                null);
    }

    /** Sales to nobody are no part of the average member's. */
    private Plan.Measure theirs(Plan.Measure measure, Place things, Selection selection) {
        Sql.Column key = things.column(subject.joins().key(things.table()).get(0));
        return selection.nouns().mayBeNull(key)
                ? measure.as(measure.sql().only(List.of(Sql.of(new Sql.Key(key), " IS NOT NULL"))))
                : measure;
    }

    /** The number of the things that have any of the rows that a measure is taken over. */
    private Plan.Measure each(Place things, Plan.Measure measure) {
        List<Sql.Aggregate> rows = measure.sql().all(Sql.Aggregate.class).stream()
                .map(Sql.Aggregate::rows)
                .distinct()
                .toList();
        List<Field> key = subject.joins().key(things.table());
        if (rows.size() > 1
                || key.size() != 1
                || !measure.sql().isAdditive()
                || !subject.joins().reaches(rows.get(0).table(), things.anchor())) {
            throw Refusal.beyond(
                    measure.name() + " per " + Tables.noun(things.table()), "a ratio whose rows are not clear");
        }
        var count = new Sql.Aggregate(
                "count",
                true,
                new Sql.Key(things.column(key.get(0))),
                rows.get(0).table(),
                rows.get(0).conditions());
        return new Plan.Measure("", "the number of %s that have any".formatted(things.table()), count, null);
    }
}
