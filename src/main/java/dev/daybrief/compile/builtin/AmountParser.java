package dev.daybrief.compile.builtin;

import dev.daybrief.calendar.Grain;
import java.util.ArrayList;
import java.util.List;

/** {@code amount := (AGGREGATE (AND AGGREGATE)* | COUNT)? DISTINCT? (restriction | period | VERB)* noun ("count" | "total")?} */
record AmountParser(Cursor cursor, RestrictionParser restrictions) {
    /** Whether one begins so many terms on. */
    boolean begins(int ahead) {
        int adjectives = 0;
        while (cursor.peek(ahead + adjectives).is(Cue.VALUE, Cue.FILTER, Cue.WEEKDAYS, Cue.ALL_TIME, Cue.VERB)) {
            adjectives++;
        }
        return cursor.peek(ahead + adjectives).is(Cue.AGGREGATE, Cue.COUNT, Cue.DISTINCT, Cue.NAME)
                || cursor.peek(ahead).is(Cue.FILTER)
                || cursor.peek(ahead).isKind();
    }

    /** One for each function, as in "minimum and maximum price". */
    List<Request.Amount> read() {
        Term first = cursor.peek(0);
        while (cursor.sees(Cue.ALL_TIME)) {
            cursor.aside(new Phrase(cursor.take()));
        }
        boolean distinct = cursor.skip(Cue.DISTINCT);
        List<String> functions = functions();
        boolean of = cursor.skip(Cue.OF);
        boolean ofCount = !functions.contains("count") && cursor.sees(Cue.COUNT);
        boolean ofSum = cursor.peek(0).says("total") && cursor.sees(Cue.AGGREGATE);
        cursor.advance(ofCount || ofSum ? 1 : 0);
        if (cursor.sees(Cue.TREND) && functions.equals(List.of("avg"))) {
            trend("per");
            ofCount |= cursor.skip(Cue.COUNT);
            cursor.skip(Cue.OF);
        }
        if (cursor.sees(Cue.COUNT, Cue.AGGREGATE)
                || (cursor.sees(Cue.TREND) && functions.stream().anyMatch(it -> !it.matches("sum|count")))) {
            throw Refusal.beyond(first.text() + " " + cursor.peek(0).text(), "an aggregate of aggregates");
        }
        distinct |= cursor.skip(Cue.DISTINCT);
        cursor.skip(Cue.TIMES);
        List<Request.Restriction> own = new ArrayList<>();
        Noun noun = described(own);
        if (!noun.isEntity() && !noun.isMetric() && !noun.isNone() && cursor.sees(Cue.NAME) && !cursor.seesUnit()) {
            throw Refusal.misplaced(noun.text());
        }
        restrictions.follow(noun, !cursor.peek(-1).is(Cue.VALUE));
        String postfix = after(noun).function();
        List<Request.Amount> amounts = new ArrayList<>();
        for (String function : functions.isEmpty() ? List.of(distinct ? "count" : postfix) : functions) {
            String meant = ofCount || postfix.equals("count") ? counted(function, noun) : function;
            boolean worth = meant.equals("sum")
                    && (of || !first.says("total"))
                    && (noun.isEntity() || !noun.all(Meaning.Filter.class).isEmpty())
                    && !noun.isQuantity();
            amounts.add(new Request.Amount(worth ? Measures.WORTH : meant, distinct, noun, own, null));
        }
        return amounts;
    }

    /** The noun with the function that follows it, if one does: "order count". */
    Request.Amount after(Noun noun) {
        boolean ends = !cursor.peek(1).is(Cue.OF, Cue.NAME, Cue.COUNT, Cue.VALUE, Cue.FILTER, Cue.DISTINCT);
        if (ends && cursor.peek(0).says("counts?|head ?count|tally") && cursor.sees(Cue.COUNT)) {
            cursor.take();
            return new Request.Amount("count", noun);
        }
        if (ends && cursor.peek(0).says("total") && cursor.sees(Cue.AGGREGATE) && noun.isQuantity()) {
            cursor.take();
            return new Request.Amount("sum", noun);
        }
        return new Request.Amount("", noun);
    }

    private List<String> functions() {
        List<String> functions = new ArrayList<>();
        while (cursor.sees(Cue.AGGREGATE, Cue.COUNT)) {
            Term function = cursor.take();
            functions.add(function.is(Cue.COUNT) ? "count" : function.argument());
            int gap = cursor.run(Cue.AND);
            if (gap == 0 || !cursor.peek(gap).is(Cue.AGGREGATE) || function.is(Cue.COUNT)) {
                break;
            }
            cursor.advance(gap);
        }
        return functions;
    }

    /** "The average number of seats" is that of a column, but "of orders" that of a count. */
    private static String counted(String function, Noun noun) {
        if (function.matches("|sum|count")) {
            return "count";
        }
        if (noun.isEntity() && !function.equals("avg")) {
            throw Refusal.beyond(function + " number of " + noun, "an aggregate of aggregates");
        }
        return noun.isEntity() ? Measures.AVERAGE_COUNT : function;
    }

    /** A noun after whatever describes it: "2022 rock tracks". A filter or a kind alone stands for its table. */
    private Noun described(List<Request.Restriction> own) {
        while (true) {
            if (cursor.seesPeriod() && (own.isEmpty() || cursor.peek(1).is(Cue.NAME))) {
                cursor.aside(cursor.period());
            } else if (cursor.sees(Cue.ALL_TIME, Cue.VERB)
                    && !cursor.peek(-1).isKind()
                    && begins(1)
                    && !cursor.peek(1).is(Cue.AGGREGATE, Cue.COUNT)) {
                cursor.aside(new Phrase(cursor.take()));
            } else if (cursor.sees(Cue.TREND)) {
                trend("");
            } else if (restrictions.leads()) {
                own.add(restrictions.leading(true));
            } else if (cursor.sees(Cue.NUMBER)
                    && cursor.peek(1).noun().isQuantity()
                    && cursor.peek(2).is(Cue.NAME)) {
                var operand = new Request.Operand(cursor.take(), "");
                own.add(new Request.Compared(
                        new Request.Amount("", cursor.take().noun()), "=", List.of(operand)));
            } else if (cursor.sees(Cue.NAME)
                    && !(cursor.peek(-1).isKind() && cursor.peek(1).is(Cue.COMPARISON, Cue.BETWEEN))) {
                return cursor.noun();
            } else if (cursor.sees(Cue.GRAIN) && !cursor.peek(0).meanings().isEmpty()) {
                return cursor.take().noun();
            } else {
                Term last = cursor.peek(-1);
                return own.isEmpty()
                        ? Noun.NONE
                        : last.isKind() ? last.kind() : last.is(Cue.FILTER) ? last.noun() : Noun.NONE;
            }
        }
    }

    private void trend(String by) {
        Term trend = cursor.take();
        cursor.aside(new Phrase(
                Cue.BREAKDOWN,
                trend,
                trend.end(),
                new Request.Grouping(trend.noun(), Grain.valueOf(trend.argument()), by)));
    }
}
