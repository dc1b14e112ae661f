package dev.daybrief.compile.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The grammar of comparisons.
 *
 * <pre>
 * comparison := test amount? | amount IS? test | COMPARISON column operand
 * test       := COMPARISON operand | BETWEEN operand AND operand | operand OR_BEYOND? | operand (OR operand)+
 * operand    := (NUMBER | PARAMETER) UNIT? | "average" | column
 * </pre>
 */
record ComparisonParser(Cursor cursor, AmountParser amounts, RestrictionParser restrictions) {
    /** Whether a comparison begins here, before what it compares. */
    boolean leads() {
        if (cursor.sees(Cue.COMPARISON, Cue.BETWEEN)) {
            return !cursor.peek(1).is(Cue.PERIOD) && !(cursor.sees(Cue.BETWEEN) && cursor.seesPeriod(1));
        }
        Term next = cursor.peek(1);
        boolean beyond = (next.says("to|-") && isNumber(2) && !cursor.seesPeriod())
                || next.is(Cue.OR_BEYOND)
                || cursor.peek(2).is(Cue.OR_BEYOND);
        return isNumber(0)
                && (beyond
                        || (!cursor.seesPeriod()
                                && (next.is(Cue.NAME, Cue.UNIT, Cue.TIMES)
                                        || cursor.peek(0).says("once|twice"))));
    }

    Request.Compared leading() {
        Term first = cursor.peek(0);
        if (first.is(Cue.COMPARISON) && cursor.peek(1).is(Cue.NAME) && isNumber(2)) {
            cursor.take();
            var amount = new Request.Amount("", cursor.take().noun());
            return new Request.Compared(amount, first.sense(), List.of(operand()));
        }
        Request.Compared test = test(false);
        Term unit = cursor.peek(-1);
        boolean led = cursor.sees(Cue.OF) || cursor.peek(0).says("in");
        boolean money = test.operands().get(0).unit().matches("[$€£]|dollars|euros|usd") || unit.says("[\\d.]+k");
        boolean quantity = cursor.peek(1).noun().isQuantity()
                || (money && cursor.peek(1).noun().isEntity())
                || cursor.peek(1).is(Cue.AGGREGATE, Cue.ALL_TIME);
        Request.Amount amount = new Request.Amount("", first.measured().orElse(Noun.NONE));
        if (led && quantity && amounts.begins(1)) {
            cursor.take();
            Request.Amount read = amounts.read().get(0);
            amount = read.noun().isEntity() && !read.noun().isMetric() ? read.with(Measures.WORTH, read.noun()) : read;
        } else if (cursor.peek(0).noun().isQuantity()
                && !cursor.peek(0).noun().isEntity()
                && cursor.peek(1).noun().isEntity()) {
            amount = new Request.Amount(
                    "", cursor.take().noun().within(cursor.peek(0).noun()));
        } else if (amounts.begins(0)
                && !cursor.sees(Cue.VERB)
                && !(cursor.sees(Cue.VALUE) && cursor.peek(1).is(Cue.VERB))) {
            Request.Amount read = amounts.read().get(0);
            boolean counted = read.noun().isEntity()
                    && test.operands().get(0).unit().isEmpty()
                    && read.function().matches("|sum");
            amount = read.noun().isNone() ? amount : counted ? read.with("count", read.noun()) : read;
        } else if (unit.is(Cue.NAME)
                && amount.noun().isNone()
                && !unit.equals(test.operands().get(0).term())) {
            amount = new Request.Amount("", unit.noun());
        }
        if (cursor.skip(Cue.TIMES) || unit.says("once|twice")) {
            amount = new Request.Amount("count", amount.noun());
        }
        return cursor.sees(Cue.OR_BEYOND) && test.operator().equals("=")
                ? new Request.Compared(
                        amount, operator(cursor.take(), test.operands().get(0).term()), test.operands())
                : test.of(amount);
    }

    /** Whether the amount just read is compared with something. */
    boolean follows(Request.Amount amount) {
        Noun noun = amount.noun();
        int gap = cursor.run(Cue.IS, Cue.OF);
        int start = gap + (cursor.peek(gap).is(Cue.NOT) ? 1 : 0);
        Term next = cursor.peek(start);
        boolean number = !amount.isBare()
                || noun.isMetric()
                || noun.isColumn(field -> field.type().isNumber());
        if (noun.isColumn(field -> field.type().isDated()) && amount.isBare()) {
            return next.is(Cue.COMPARISON, Cue.BOUND) && cursor.peek(start + 1).is(Cue.NAME);
        }
        if (next.is(Cue.BOUND)
                && isYear(noun)
                && noun.isQuantity()
                && cursor.peek(start + 1).is(Cue.NUMBER)) {
            return start == gap;
        }
        boolean rows = noun.isEntity()
                && amount.divisor() == null
                && (!noun.isMetric() || amount.function().equals("count"));
        if (next.is(Cue.COMPARISON, Cue.BETWEEN)) {
            boolean time = cursor.peek(start + 1).is(Cue.PERIOD)
                    || (next.is(Cue.BETWEEN) && cursor.seesPeriod(start + 1) && !isYear(noun));
            return number && !noun.isNone() && !time && (!rows || gap > 0) && start == gap;
        }
        boolean year = cursor.seesPeriod(start) && !cursor.sees(Cue.IS) && !isYear(noun);
        boolean identified = rows && amount.isBare() && !Words.isPlural(noun.text());
        boolean stated = gap > 0
                || (amount.isBare() && !noun.isMetric())
                || cursor.peek(start + 1).is(Cue.OR_BEYOND);
        return isNumber(start)
                && !year
                && !cursor.peek(start + 1).is(Cue.SUPERLATIVE)
                && !(cursor.sees(Cue.OF) && cursor.peek(start + 1).is(Cue.VALUE))
                && (identified || (number && !rows && stated));
    }

    Request.Compared trailing(Request.Amount amount) {
        cursor.advance(cursor.run(Cue.IS, Cue.OF));
        return test(cursor.skip(Cue.NOT)).of(amount.with(amount.function(), restrictions.own(amount.noun())));
    }

    private Request.Compared test(boolean negated) {
        var none = new Request.Amount("", Noun.NONE);
        if (cursor.sees(Cue.COMPARISON, Cue.BOUND)) {
            Term word = cursor.take();
            String operator = word.is(Cue.COMPARISON)
                    ? operator(word, cursor.peek(0))
                    : Map.of("SINCE", ">=", "AFTER", ">", "BEFORE", "<").getOrDefault(word.sense(), "<=");
            return new Request.Compared(
                    none,
                    operator,
                    List.of(
                            word.says("only one")
                                    ? new Request.Operand(new Term("one", Cue.NUMBER, "1"), "")
                                    : operand()));
        }
        boolean between = cursor.skip(Cue.BETWEEN);
        List<Request.Operand> operands = new ArrayList<>(List.of(operand()));
        if (between || (cursor.peek(0).says("to|-") && isNumber(1))) {
            cursor.take();
            operands.add(operand());
            return new Request.Compared(none, "BETWEEN", operands);
        }
        while (cursor.sees(Cue.AND, Cue.OR)
                && cursor.peek(1).is(Cue.NUMBER)
                && !cursor.peek(2).is(Cue.SUPERLATIVE, Cue.OR_BEYOND)) {
            cursor.take();
            operands.add(operand());
        }
        if (!negated && operands.size() == 1 && cursor.sees(Cue.ONWARDS)) {
            return new Request.Compared(none, cursor.take().is(Cue.ONWARDS, "SINCE") ? ">=" : "<=", operands);
        }
        boolean beyond = !negated && operands.size() == 1 && cursor.sees(Cue.OR_BEYOND);
        return new Request.Compared(
                none, beyond ? operator(cursor.take(), operands.get(0).term()) : negated ? "<>" : "=", operands);
    }

    /** An older thing has a greater age, but a lesser year. */
    private static String operator(Term word, Term operand) {
        String operator = word.sense();
        boolean turned = word.says(".*(older|younger).*") && PeriodWords.isYear(operand.text());
        return turned ? (operator.startsWith(">") ? "<" : ">") + operator.substring(1) : operator;
    }

    private Request.Operand operand() {
        Term before = cursor.peek(-1);
        boolean own = cursor.peek(0).is(Cue.LIST, "their");
        cursor.advance(own ? 1 : 0);
        Term term = cursor.take();
        if (term.is(Cue.AGGREGATE, "avg")
                && cursor.run(Cue.NAME) == 1
                && !Words.isPlural(cursor.peek(0).text())) {
            Term of = cursor.take();
            return new Request.Operand(new Term(term.text(), Cue.AGGREGATE, "avg", of.meanings(), List.of()), "");
        }
        if (term.is(Cue.NAME) || term.is(Cue.AGGREGATE, "avg")) {
            return new Request.Operand(term, "");
        }
        if (!term.is(Cue.NUMBER, Cue.PARAMETER)) {
            throw Refusal.because(
                    "\"%s\" must be followed by a number, a $parameter or a column.".formatted(before.text()));
        }
        String sign = term.is(Cue.NUMBER) ? term.text().replaceAll("[^$€£]", "") : "";
        return new Request.Operand(term, cursor.seesUnit() ? cursor.take().text() : sign);
    }

    private boolean isNumber(int ahead) {
        return cursor.peek(ahead).is(Cue.NUMBER) || cursor.peek(ahead).is(Cue.PARAMETER, Term.NUMERIC);
    }

    private static boolean isYear(Noun noun) {
        return Words.stems(noun.text()).contains("year");
    }
}
