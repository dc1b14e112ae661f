package dev.daybrief.compile.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads the terms of a question as phrases, which may come in any order.
 *
 * <pre>
 * phrase    := amount | comparison | restriction | breakdown | noun | period | word
 * breakdown := BY grouping (AND grouping)* | TREND
 * </pre>
 *
 * What each phrase does in the question is for {@link Roles} to say.
 */
final class Parser {
    private final Cursor cursor;
    private final RestrictionParser restrictions;
    private final GroupingParser groupings;
    private final AmountParser amounts;
    private final ComparisonParser comparisons;
    private final List<Phrase> phrases = new ArrayList<>();

    private Parser(List<Term> terms) {
        this.cursor = new Cursor(terms);
        this.restrictions = new RestrictionParser(cursor);
        this.groupings = new GroupingParser(cursor, restrictions);
        this.amounts = new AmountParser(cursor, restrictions);
        this.comparisons = new ComparisonParser(cursor, amounts, restrictions);
    }

    static Sentence parse(List<Term> terms) {
        var parser = new Parser(terms);
        while (!parser.cursor.sees(Cue.END)) {
            parser.phrase(parser.cursor.peek(0));
            parser.phrases.addAll(parser.cursor.asides());
        }
        parser.refuseNestedTests();
        return new Sentence(parser.phrases);
    }

    private void condition(Term first) {
        Request.Restriction restriction = restrictions.leading(false);
        if (!cursor.sees(Cue.RATE)) {
            add(Cue.CONDITION, first, restriction);
            return;
        }
        var rows = new Request.Amount("count", cursor.take().kind());
        Request.Amount rate = rows.owning(List.of(restriction)).over(rows);
        if (comparisons.follows(rate)) {
            add(Cue.TEST, first, comparisons.trailing(rate));
        } else {
            add(Cue.MEASURE, first, rate);
        }
    }

    /** In "two orders in one week", the second count is a scope of the first. */
    private void refuseNestedTests() {
        for (int at = 2; at < phrases.size(); at++) {
            if (phrases.get(at - 2).is(Cue.TEST)
                    && phrases.get(at - 1).says("in|within")
                    && phrases.get(at).is(Cue.TEST)) {
                throw Refusal.beyond(phrases.get(at).toString(), "a threshold within a threshold");
            }
        }
    }

    private void phrase(Term first) {
        int order = orderLength();
        if (order > 0) {
            order(first, order);
        } else if (isLimit()) {
            phrases.add(new Phrase(cursor.take().as(Cue.LIMIT)));
        } else if (cursor.seesPeriod() && !comparisons.leads()) {
            phrases.add(cursor.period());
        } else if (comparisons.leads()) {
            add(Cue.TEST, first, comparisons.leading());
        } else if (first.is(Cue.VALUE)
                && cursor.peek(-1).says("whose")
                && !cursor.peek(1).is(Cue.NAME)) {
            throw Refusal.misplaced(first.text());
        } else if (restrictions.leads()) {
            condition(first);
        } else if (first.is(Cue.UNIT)
                || (cursor.peek(-1).says("in")
                        && cursor.seesUnit()
                        && phrases.stream().anyMatch(Phrase::isQuantity)
                        && (!cursor.peek(1).is(Cue.NAME, Cue.OF, Cue.LINK, Cue.NUMBER) || cursor.seesPeriod(2)))) {
            phrases.add(new Phrase(cursor.take().as(Cue.UNIT)));
        } else if (first.is(Cue.AGGREGATE, Cue.COUNT, Cue.DISTINCT)) {
            measure(first);
        } else if (first.is(Cue.NAME)) {
            noun(first);
        } else if (first.is(Cue.TREND, Cue.GRAIN)) {
            add(first.is(Cue.TREND) ? Cue.BREAKDOWN : Cue.THING, first, groupings.read(""));
        } else if (first.is(Cue.BY)) {
            breakdown(cursor.take());
        } else if (first.is(Cue.GOING_BY)
                && cursor.peek(1).noun().isColumn(field -> field.type().isDated())) {
            cursor.take();
            add(Cue.DATE, first, cursor.noun());
        } else {
            phrases.add(new Phrase(
                    cursor.take().as(first.is(Cue.MATCH) && cursor.sees(Cue.SUPERLATIVE) ? Cue.LINK : first.cue())));
        }
    }

    /** The number of terms in "largest first", "oldest month first", "cheapest to dearest" . */
    private int orderLength() {
        int gap = cursor.peek(1).is(Cue.GRAIN, Cue.NAME) || cursor.peek(1).says("one") ? 2 : 1;
        if (!cursor.sees(Cue.SUPERLATIVE, Cue.COMMONEST)) {
            return 0;
        }
        if (cursor.peek(-1).says("starting with|beginning with")
                && cursor.peek(1).is(Cue.END, Cue.STOP, Cue.AND)) {
            return 1;
        }
        if (cursor.peek(gap).says("first") && !cursor.peek(gap + 1).is(Cue.NAME)) {
            return gap + 1;
        }
        if (cursor.peek(gap).says("at|on")
                && cursor.peek(gap + 1).says("top")
                && cursor.peek(gap + 2).is(Cue.END, Cue.STOP, Cue.AND)) {
            return gap + 2;
        }
        return cursor.peek(1).says("to") && cursor.peek(2).is(Cue.SUPERLATIVE) ? 3 : 0;
    }

    private void order(Term first, int length) {
        boolean high = first.sense().equals("high");
        boolean dated = first.argument().matches(".* (age|date)");
        String sense = !dated ? first.sense() : high == first.argument().endsWith("age") ? "oldest" : "newest";
        Term key = cursor.peek(1);
        cursor.advance(length);
        Term order = new Term(first.text(), Cue.ORDER, sense, first.meanings(), List.of())
                .at(first.start(), cursor.peek(-1).end());
        phrases.add(new Phrase(order));
        if (key.is(Cue.NAME) && !key.noun().isEntity() && (dated || key.noun().isQuantity())) {
            phrases.add(new Phrase(first.as(Cue.SORT_BY)));
            add(Cue.THING, key, new Request.Grouping(key.noun(), null, ""));
        }
    }

    private boolean isLimit() {
        Term before = cursor.peek(-1);
        Term next = cursor.peek(1);
        boolean number = (cursor.sees(Cue.NUMBER) && !cursor.seesPeriod())
                || cursor.peek(0).is(Cue.PARAMETER, Term.NUMERIC);
        int adjectives = 0;
        while (cursor.peek(adjectives + 1).is(Cue.FILTER, Cue.VALUE)) {
            adjectives++;
        }
        Term noun = cursor.peek(adjectives + 1);
        boolean things = noun.is(Cue.NAME, Cue.GRAIN)
                && (Words.isPlural(noun.text()) || noun.says("(.* )?staff"))
                && !noun.noun().isQuantity()
                && !before.is(Cue.LINK, "have");
        // The "latest 5 star review" is one.
        return number
                && !(next.says("rating|star") && cursor.peek(2).noun().isEntity())
                && (before.is(Cue.SUPERLATIVE, Cue.COMMONEST)
                        || next.is(Cue.SUPERLATIVE, Cue.COMMONEST)
                        || (things && cursor.laterSees(Cue.SUPERLATIVE)));
    }

    private void measure(Term first) {
        if (first.is(Cue.DISTINCT)
                && phrases.stream().noneMatch(phrase -> phrase.is(Cue.SUPERLATIVE, Cue.SHARE) || phrase.is(Cue.BY))) {
            // "Different countries" may be a list of them.
            phrases.add(new Phrase(cursor.take()));
            return;
        }
        if (first.is(Cue.AGGREGATE, "avg")
                && cursor.peek(1).is(Cue.COMPARISON)
                && cursor.peek(3).noun().isColumn(field -> field.type().isNumber())) {
            // "Films that average under 3 stars".
            cursor.take();
            Request.Compared test = comparisons.leading();
            add(Cue.TEST, first, test.of(test.amount().with("avg", test.amount().noun())));
            return;
        }
        List<Request.Amount> read = amounts.read();
        // In "how many invoices of over 100", nothing has the count, so the test is of each invoice.
        boolean ofRows = first.is(Cue.COUNT)
                && phrases.stream().noneMatch(it -> it.is(Cue.THING, Cue.BREAKDOWN, Cue.MEASURE))
                && cursor.sees(Cue.OF, Cue.IS);
        if (read.size() == 1 && !ofRows && comparisons.follows(read.get(0))) {
            add(Cue.TEST, first, comparisons.trailing(read.get(0)));
            return;
        }
        for (Request.Amount amount : read) {
            if (!amount.equals(read.get(0))) {
                phrases.add(new Phrase(new Term("and", Cue.AND, "")));
            }
            add(Cue.MEASURE, first, amount);
        }
    }

    private void noun(Term first) {
        if (cursor.peek(1).is(Cue.GRAIN)
                || (first.noun().isEntity()
                        && cursor.peek(1).noun().isColumn(field -> field.type().isDated()))) {
            Optional<Request.Grouping> time = groupings.unitOfDate("");
            if (time.isPresent()) {
                add(Cue.THING, first, time.get());
                return;
            }
        }
        Term before = cursor.peek(-1);
        Noun noun = cursor.noun();
        Request.Amount amount = amounts.after(noun);
        if (amount.isBare() && restrictions.follows(noun)) {
            add(Cue.CONDITION, first, restrictions.trailing(before, noun));
        } else if (comparisons.follows(amount)) {
            add(Cue.TEST, first, comparisons.trailing(amount));
        } else if (!amount.isBare() || (noun.isMetric() && !noun.isEntity())) {
            restrictions.follow(noun, true);
            add(Cue.MEASURE, first, amount);
        } else if (noun.isColumn(field -> field.type().isDated())
                && (cursor.seesPeriod(cursor.run(Cue.IS, Cue.LINK, Cue.BOUND, Cue.BETWEEN))
                        || cursor.peek(cursor.run(Cue.IS, Cue.LINK)).is(Cue.WEEKDAYS))) {
            add(Cue.DATE, first, restrictions.own(noun));
        } else {
            if (!before.is(Cue.ABSENT) || !cursor.sees(Cue.AND)) {
                restrictions.follow(noun, true);
            }
            add(Cue.THING, first, new Request.Grouping(noun, null, ""));
        }
    }

    private void breakdown(Term by) {
        cursor.advance(isStoredCount(0) ? 1 : 0);
        if (by.says("per")
                && cursor.sees(Cue.NUMBER)
                && cursor.peek(0).argument().matches("10+")
                && cursor.peek(1).is(Cue.NAME)) {
            phrases.add(new Phrase(cursor.take().as(Cue.SCALE)));
        }
        if (by.says("per")
                && cursor.sees(Cue.VERB)
                && cursor.peek(0).says(".*ing|billed")
                && cursor.peek(1).noun().isEntity()) {
            phrases.add(new Phrase(cursor.take().as(Cue.DOER)));
        }
        Noun next = cursor.peek(0).noun();
        boolean plain = by.argument().isEmpty();
        boolean agent = (cursor.peek(-2).is(Cue.VERB, Cue.IS, Cue.VALUE)
                        || (cursor.peek(-2).says(".* \\p{L}+ed")
                                && (cursor.peek(1).says("with|who|whose|that")
                                        || cursor.peek(1).is(Cue.VERB)))
                        || (cursor.peek(-3).is(Cue.VERB) && cursor.peek(-2).is(Cue.LINK)))
                && by.says("by")
                && next.isEntity()
                && (Words.isPlural(next.text())
                        || cursor.peek(1).is(Cue.VALUE, Cue.PARAMETER, Cue.WHO)
                        || cursor.peek(1).says("whose|named|called|that")
                        || (cursor.peek(1).says("with")
                                && cursor.peek(2).is(Cue.NAME)
                                && cursor.peek(3).is(Cue.VALUE, Cue.NUMBER)));
        agent |= cursor.peek(-2).is(Cue.VERB)
                && by.says("by")
                && next.isColumn(Field::isFlag)
                && (Words.isPlural(next.text()) || cursor.peek(1).noun().isEntity());
        agent |= by.says("across")
                && next.isEntity()
                && Words.isPlural(next.text())
                && cursor.peek(1).says("that|which|who|with");
        if (!agent
                && by.says("by")
                && next.isEntity()
                && Words.isPlural(next.text())
                && cursor.peek(1).says("in|from")
                && cursor.peek(2).is(Cue.VALUE, Cue.PARAMETER)) {
            throw Refusal.tie(
                    "by " + next.text(),
                    List.of("one row for each", "one total of them all"),
                    "Write \"for each\" or \"from\" in place of \"by\".");
        }
        boolean measured = cursor.sees(Cue.AGGREGATE, Cue.COUNT, Cue.DISTINCT, Cue.ALL_TIME)
                || (next.isMetric()
                        && !next.isEntity()
                        && next.fields().stream().allMatch(field -> field.type().isNumber()))
                || cursor.peek(1).says("count|total");
        if (plain && (agent || measured)) {
            phrases.add(new Phrase(agent ? by.as(Cue.LINK) : by));
        } else if (cursor.sees(Cue.NAME, Cue.GRAIN)
                || cursor.peek(cursor.run(Cue.VERB)).is(Cue.GRAIN)) {
            Term first = by;
            do {
                add(Cue.BREAKDOWN, first, groupings.read(by.argument()));
                first = cursor.peek(0);
            } while (anotherGrouping(by));
        } else if (!plain
                && cursor.sees(Cue.VALUE, Cue.FILTER)
                && cursor.peek(1).is(Cue.NAME)) {
            add(Cue.CONDITION, cursor.peek(0), restrictions.leading(true));
            add(Cue.BREAKDOWN, by, groupings.read(by.argument()));
        } else if (by.says("(of )?every") && cursor.sees(Cue.VALUE)) {
            phrases.add(new Phrase(by.as(by.says("of .*") ? Cue.OF : Cue.LINK)));
        } else if (!by.says("each") || cursor.sees(Cue.VALUE, Cue.FILTER, Cue.PARAMETER)) {
            boolean dangles = cursor.sees(Cue.END, Cue.AND, Cue.STOP, Cue.LINK, Cue.BY);
            phrases.add(new Phrase(plain && !dangles ? by : by.as(Cue.UNKNOWN)));
        }
    }

    /** As in "average price by number of bedrooms". */
    private boolean isStoredCount(int ahead) {
        return cursor.peek(ahead).says("number of")
                && cursor.peek(ahead + 1).noun().isColumn(field -> field.type().isNumber() && !field.isAdditive())
                && phrases.stream().anyMatch(it -> it.is(Cue.MEASURE))
                && phrases.stream().noneMatch(it -> it.is(Cue.SUPERLATIVE, Cue.ORDER));
    }

    private boolean anotherGrouping(Term by) {
        int gap = cursor.run(Cue.AND);
        gap += gap > 0 && isStoredCount(gap) ? 1 : 0;
        Term next = cursor.peek(gap);
        boolean opening =
                cursor.peek(0).says(",") && phrases.stream().noneMatch(phrase -> phrase.is(Cue.THING, Cue.MEASURE));
        boolean another = gap > 0
                && !opening
                && next.is(Cue.NAME, Cue.GRAIN)
                && !next.noun().isMetric()
                && !next.noun().isColumn(Field::isAdditive)
                && !cursor.peek(gap + 1).is(Cue.IS, Cue.COUNT, Cue.PARAMETER)
                && !(by.argument().equals("each") && Words.isPlural(next.text()));
        cursor.advance(another ? gap : 0);
        return another;
    }

    private void add(Cue cue, Term first, Object content) {
        phrases.add(new Phrase(cue, first, cursor.peek(-1).end(), content));
    }
}
