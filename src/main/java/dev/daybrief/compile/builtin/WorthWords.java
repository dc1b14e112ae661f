package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;

/** Reads "value", "amount" and "size" beside a table as what its rows are worth. */
record WorthWords(Tagged question, Subject subject) {
    void settle(int at) {
        if (term(at + 1).says("values?")
                && term(at + 1).isPartOfName()
                && term(at).noun().isEntity()
                && term(at + 1).noun().within(term(at).noun()).owner() == null) {
            // The "order value" is no part of "quote_value".
            question.merge(at + 1, at + 2, new Term(term(at + 1).text(), Cue.SUFFIX, ""));
        }
        if (term(at).is(Cue.SUFFIX) && term(at).says("value") && term(at - 1).says("by")) {
            ranked(at);
        }
        if (term(at).says("combined")
                && term(at + 1).noun().isQuantity()
                && question.terms().noneMatch(it -> it.is(Cue.AGGREGATE, Cue.SUPERLATIVE, Cue.AND))) {
            question.merge(at, at + 1, new Term("total", Cue.AGGREGATE, "sum"));
        }
        if (term(at).says("how (big|large) (is|was)")
                && question.after(at).is(Cue.FILTER)
                && question.terms().noneMatch(it -> it.noun().isQuantity())) {
            question.merge(at, at + 1, new Term("how many", Cue.COUNT, ""));
        }
        if (isHowMuch(at)) {
            joinNext(at, term(at + 2).noun().isEntity() ? Cue.COUNT : Cue.FILLER, "");
        }
        if (isWorth(at)) {
            joinNext(at, Cue.AGGREGATE, "sum");
        }
        if (term(at).is(Cue.FILTER)
                && term(at + 1).is(Cue.SUFFIX)
                && term(at + 1).says("values?")) {
            // In "open deal value", the name of the filter holds that of the table.
            String table = Words.head(term(at).text());
            List<Field> amounts = subject.vocabulary().tables(table).stream()
                    .flatMap(it -> subject.amount(it).stream())
                    .toList();
            question.merge(
                    at + 1,
                    at + 2,
                    new Term(
                            table + " value",
                            amounts.size() == 1 ? Cue.NAME : Cue.UNKNOWN,
                            Noun.of(table, amounts).meanings()));
        }
        if ((term(at).is(Cue.NAME)
                        && term(at + 1).is(Cue.SUFFIX)
                        && term(at + 1).says("values?"))
                || isSized(at)) {
            value(at);
        }
    }

    /** The top orders "by value" go by their amount, or by the sum of their lines. */
    private void ranked(int at) {
        Noun rows = term(at - 2).noun();
        List<Field> amounts = subject.amounts(rows);
        subject.sumOfLines(rows)
                .or(() -> Optional.of(Noun.of("value", amounts)).filter(it -> amounts.size() == 1))
                .filter(it -> question.terms().anyMatch(term -> term.is(Cue.SUPERLATIVE)))
                .ifPresent(it -> question.merge(at, at + 1, new Term(it.text(), Cue.NAME, it.meanings())));
    }

    /** As in "gift size" and "repair spend". The size of an order may be its pieces. */
    private boolean isSized(int at) {
        Noun rows = term(at).noun();
        boolean money = Aggregates.isMoney(rows) || term(at).says("gift|pledge|deal|loan|grant");
        return rows.isEntity()
                && term(at + 1).is(Cue.UNKNOWN)
                && term(at + 1).says(money ? "size|spend" : "spend")
                && !subject.isParty(rows.entities().get(0).table());
    }

    /** The "loan value" is the amount of a loan, and the "stock value" is no quantity. */
    private void value(int at) {
        Noun noun = term(at).noun();
        List<Field> amounts = subject.amounts(noun);
        if (amounts.size() == 1 && !noun.isMetric()) {
            String text = question.text(at, at + 2);
            question.merge(
                    at, at + 2, new Term(text, Cue.NAME, Noun.of(text, amounts).meanings()));
        } else if ((noun.isEntity() && !noun.isQuantity())
                || Words.fit(Words.spaced(noun.text()), ".*\\b(stock|inventory|units|quantity)\\b.*")) {
            question.retag(at + 1, Cue.UNKNOWN);
        }
    }

    /** "The value of" some rows is their sum, where no column is called so. */
    private boolean isWorth(int at) {
        boolean vague = term(at).is(Cue.NAME)
                && term(at).says("value")
                && term(at).noun().fields().stream()
                        .noneMatch(field -> Words.key(field.name()).equals("value"))
                && !term(at).noun().isMetric();
        return (term(at).is(Cue.SUFFIX) || vague)
                && term(at).says("value|amount")
                && term(at + 1).is(Cue.OF)
                && !term(at - 1).is(Cue.NAME, Cue.VALUE, Cue.AGGREGATE, Cue.SUPERLATIVE);
    }

    /** "The largest amount of" some rows is their number, where no column is called so. */
    private boolean isHowMuch(int at) {
        return term(at).is(Cue.SUFFIX)
                && term(at).says("amount")
                && term(at - 1).is(Cue.SUPERLATIVE)
                && term(at + 1).is(Cue.OF)
                && term(at + 2).is(Cue.NAME)
                && !Aggregates.isMoney(term(at + 2).noun());
    }

    private void joinNext(int at, Cue cue, String argument) {
        question.merge(at, at + 2, new Term(question.text(at, at + 2), cue, argument));
    }

    private Term term(int at) {
        return question.term(at);
    }
}
