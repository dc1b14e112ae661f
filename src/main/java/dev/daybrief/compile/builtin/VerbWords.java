package dev.daybrief.compile.builtin;

import java.util.List;

/** Finds the words that are verbs where they stand, and something else elsewhere. */
record VerbWords(Tagged question, Subject subject) {
    void settle(int at) {
        if (isDatedDeed(at)) {
            question.retag(at, Cue.VERB);
        }
        if (term(at).says("starting")
                && (term(at - 1).noun().isEntity() || term(at + 1).says("in|during|between.*"))) {
            question.merge(at, at + 1, new Term(term(at).text(), Cue.VERB, "begins"));
        }
        if (term(at).is(Cue.LINK, "from|to")
                && term(at).says("(arriv|depart|leav|land)\\w* \\w+")
                && term(at + 1).isPeriod()) {
            // "Arriving in August" is no place.
            question.merge(at, at + 1, new Term(Words.of(term(at).text()).get(0), Cue.VERB, ""));
        }
        if (term(at).says("open")
                && (term(at - 1).says("didn['’]t|we")
                        || (term(at - 1).says("not") && term(at - 2).says("did")))) {
            // What was opened need not be open.
            question.merge(at, at + 1, new Term("opened", Cue.VERB, "begins"));
        }
        if (isDeed(at) || isPaidElsewhere(at)) {
            question.merge(at, at + 1, new Term(term(at).text(), Cue.VERB, ""));
        }
    }

    /** In "how much did we invoice" and "jobs run", the name of a table is a verb. */
    private boolean isDeed(int at) {
        return term(at).is(Cue.NAME)
                && (term(at).noun().isEntity() || namesDate(term(at)))
                && !term(at).noun().isMetric()
                && !Words.isPlural(term(at).text())
                && ((term(at - 1).says("we") && term(at - 2).says("did|do"))
                        || (term(at).says("run")
                                && term(at - 1).noun().isEntity()
                                && Words.isPlural(term(at - 1).text())));
    }

    /** What was "paid" is not what was sold, where invoices have a day of payment and sales have none. */
    private boolean isPaidElsewhere(int at) {
        if (!term(at).is(Cue.VERB, "money") || !term(at).says("paid|pay( us)?")) {
            return false;
        }
        List<String> sales = subject.tablesOfMetric("sales");
        List<Field> paid = subject.vocabulary().datesAkin("paid");
        return !sales.isEmpty()
                && paid.stream().noneMatch(date -> subject.joins().reaches(sales.get(0), date.table()))
                && paid.stream()
                        .anyMatch(date -> date.nullable()
                                && subject.tables().names(date.table()).anyMatch(Verbs::isTrade));
    }

    /** "Recorded" says nothing, unless the rows have a day of recording. */
    private boolean isDatedDeed(int at) {
        Term rows = question.before(question.before(at).is(Cue.IS) ? at - 1 : at);
        return term(at).is(Cue.FILLER)
                && term(at).says("recorded")
                && subject.vocabulary().datesAkin(term(at).text()).stream()
                        .anyMatch(date -> rows.noun().entities().contains(new Place(date.table())));
    }

    private boolean namesDate(Term term) {
        return !term.noun().isQuantity()
                && !subject.vocabulary().datesAkin(term.text()).isEmpty();
    }

    private Term term(int at) {
        return question.term(at);
    }
}
