package dev.daybrief.compile.builtin;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;

/** Revenue that leaves out cancelled orders is no answer to a question about them. */
final class Contradictions {
    private Contradictions() {}

    static void refuse(Plan.Measure measure, List<Plan.Condition> asked) {
        for (Sql.Aggregate aggregate : measure.sql().all(Sql.Aggregate.class)) {
            for (Plan.Condition condition : asked) {
                if (aggregate.conditions().stream().anyMatch(own -> clash(own, condition.sql()))) {
                    throw Refusal.because(
                            ("The metric \"%s\" leaves out the rows where %s. Define another metric for them in the"
                                            + " knowledge file.")
                                    .formatted(measure.name(), condition.reading()));
                }
            }
        }
    }

    /** No one booking is "both confirmed and provisional". */
    static void refuseTwoValues(List<Plan.Condition> earlier, List<Plan.Condition> later) {
        if (later.stream().anyMatch(fresh -> earlier.stream().anyMatch(known -> rulesOut(known, fresh)))) {
            throw Refusal.beyond("both", "two values of one row");
        }
    }

    private static boolean rulesOut(Plan.Condition one, Plan.Condition other) {
        return !one.sql().all(Sql.Literal.class).isEmpty() && clash(one.sql(), other.sql());
    }

    /** No cancelled order is among the delivered ones. */
    static void refuseEmptyPart(List<Plan.Condition> part, List<Plan.Condition> whole) {
        for (Plan.Condition some : part) {
            whole.stream().filter(all -> rulesOut(all, some)).findFirst().ifPresent(all -> {
                throw Refusal.because(
                        "No row where %s is among those where %s. Ask for the \"ratio of\" the one to the other."
                                .formatted(some.reading(), all.reading()));
            });
        }
    }

    /** Nobody asks how many different priorities the tickets of high priority have. */
    static void refuseCountOfOne(Plan.Measure measure, List<Plan.Condition> asked) {
        if (measure.sql() instanceof Sql.Aggregate count
                && count.distinct()
                && count.argument() instanceof Sql.Column column
                && asked.stream()
                        .anyMatch(it -> it.sql().all(Sql.Literal.class).size() == 1
                                && it.sql().all(Sql.Text.class).equals(List.of(new Sql.Text(" = ")))
                                && it.sql().all(Sql.Column.class).equals(List.of(column)))) {
            throw Refusal.misplaced(Words.spaced(column.field().name()));
        }
    }

    static void refuseTwoDays(List<Request.Restriction> restrictions) {
        if (restrictions.stream().filter(Request.Weekdays.class::isInstance).count() > 1) {
            throw Refusal.because(
                    "The question names days of the week twice. Compare them as in \"weekends vs weekdays\".");
        }
    }

    /** "Over 20 and under 10" are not said of one row. */
    static void refuseEmptyRange(List<Request.Restriction> restrictions) {
        for (Request.Compared low : bounds(restrictions, ">")) {
            for (Request.Compared high : bounds(restrictions, "<")) {
                if (low.amount().noun().isSame(high.amount().noun())
                        && low.operands()
                                .get(0)
                                .unit()
                                .equals(high.operands().get(0).unit())
                        && number(low).compareTo(number(high)) > 0) {
                    throw Refusal.because("No %s is both above %s and below %s. Write \"or\" if either will do."
                            .formatted(low.amount().noun(), number(low), number(high)));
                }
            }
        }
    }

    private static List<Request.Compared> bounds(List<Request.Restriction> restrictions, String sign) {
        return restrictions.stream()
                .filter(Request.Compared.class::isInstance)
                .map(Request.Compared.class::cast)
                .filter(it -> it.operator().matches(sign + "=?")
                        && it.operands().get(0).term().is(Cue.NUMBER))
                .toList();
    }

    private static BigDecimal number(Request.Compared bound) {
        return new BigDecimal(bound.operands().get(0).term().argument());
    }

    private static boolean clash(Sql own, Sql asked) {
        boolean shared = !Collections.disjoint(own.all(Sql.Literal.class), asked.all(Sql.Literal.class));
        boolean sameColumn = own.all(Sql.Column.class).containsAll(asked.all(Sql.Column.class));
        boolean valued = !asked.all(Sql.Literal.class).isEmpty() && !excludes(asked);
        boolean simple = own.all(Sql.Column.class).size() == 1
                && own.all(Sql.Text.class).stream().noneMatch(it -> it.text().contains("LIKE"));
        boolean barred = excludes(asked)
                && !excludes(own)
                && simple
                && shared
                && asked.all(Sql.Column.class).size() == 1
                && asked.all(Sql.Literal.class).containsAll(own.all(Sql.Literal.class));
        return sameColumn && (barred || (valued && (excludes(own) ? shared : simple && !shared)));
    }

    static boolean excludes(Sql condition) {
        return condition.all(Sql.Text.class).stream()
                .anyMatch(part -> part.text().matches("(?s).*(<>|!=|NOT IN|ELSE 0).*"));
    }
}
