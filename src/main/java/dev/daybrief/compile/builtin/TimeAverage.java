package dev.daybrief.compile.builtin;

import dev.daybrief.calendar.Grain;
import dev.daybrief.result.NumberStyle;
import java.util.List;

/** A total divided by a number of days, weeks or months. Those with no rows count, and those to come do not. */
record TimeAverage(Subject subject, Request request, Blocks rows, Grain unit) {
    private static final Sql BUCKET = new Sql.Text("b.first_day");

    Plan.Measure of(Plan.Measure total) {
        List<Sql.Aggregate> parts = total.sql().all(Sql.Aggregate.class);
        if (!rows.addUp(total.sql()) || (!isClosed() && parts.size() > 1)) {
            throw Refusal.beyond(total.name(), "an average over time of what does not add up");
        }
        if (request.span != null && request.span.isAhead()) {
            throw Refusal.beyond(request.span.phrase(), "an average over days to come");
        }
        if (request.verbs.stream().noneMatch(verb -> verb.is(Cue.VERB, "begins"))
                && parts.stream().anyMatch(it -> !subject.isEvent(it.table()))) {
            throw Levels.noHistory(parts.get(0).table());
        }
        Grain step = isClosed() ? Grain.DAY : unit;
        String buckets = " FROM " + Span.buckets(step, request.span) + " b";
        Sql begun = Sql.of(new Sql.Bucket(step), " <= (SELECT MAX(", BUCKET, ")", buckets, ")");
        Sql units = isClosed()
                ? Sql.of("(SELECT ", unit == Grain.DAY ? "COUNT(*)" : unitsOfDays(), buckets, ")")
                : Sql.of(
                        "(SELECT COUNT(*)",
                        buckets,
                        " WHERE ",
                        BUCKET,
                        " BETWEEN ",
                        end("min", parts.get(0)),
                        " AND ",
                        end("max", parts.get(0)),
                        ")");
        return new Plan.Measure(
                total.name() + " per " + unit.words(),
                total.reading(),
                new Sql.Quotient(Sql.tight(total.sql().only(List.of(begun))), units),
                NumberStyle.INTEGER.equals(total.style()) ? null : total.style());
    }

    String reading() {
        return "averaged over every %s %s"
                .formatted(unit.words(), isClosed() ? "of the period" : "from the first row's to the last's");
    }

    /** Each day is its part of its unit, so that a month which the period cuts counts for less. */
    private Sql unitsOfDays() {
        Sql length = Sql.of(
                "$seconds(", new Sql.Start(unit, BUCKET, 0, unit), ", ", new Sql.Start(unit, BUCKET, 1, unit), ")");
        return Sql.of("ROUND(SUM(", new Sql.Quotient(new Sql.Text("86400"), length), "), 9)");
    }

    /** The first or last unit that has any of the aggregate's rows. */
    private Sql end(String function, Sql.Aggregate aggregate) {
        var end = new Sql.Aggregate(function, false, new Sql.Bucket(unit), aggregate.table(), aggregate.conditions());
        return rows.overAll(new Plan.Measure(function + " day", "", end, null));
    }

    private boolean isClosed() {
        return Span.isClosed(request.span);
    }
}
