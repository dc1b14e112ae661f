package dev.daybrief.compile.builtin;

/** Reads "with" and a column as the condition that a row has something in it. */
record Presences(Sentence sentence, Subject subject) {
    void read() {
        sentence.all(Cue.LINK).stream()
                .filter(word -> word.is(Cue.LINK, "some") || (word.says("with|had|have") && isOptional(word)))
                .forEach(this::present);
    }

    /** "Invoices with late fees" and "bookings with children" have some, while "products with prices" show them. */
    private boolean isOptional(Phrase link) {
        Phrase column = sentence.next(link);
        Phrase owner = Tests.subjectOf(link, sentence);
        Noun own = column.noun().within(owner.noun());
        return column.is(Cue.THING)
                && !column.noun().isMetric()
                && own.owner() != null
                && !owner.is(Cue.BREAKDOWN)
                && !sentence.has(Cue.SUPERLATIVE)
                && (!sentence.has(Cue.LIST)
                        || owner.is(Cue.MEASURE)
                        || Words.isPlural(column.noun().text()))
                && sentence.next(column, Cue.LINK).is(Cue.END, Cue.STOP, Cue.PERIOD, Cue.BREAKDOWN)
                && own.fields().stream()
                        .filter(field -> owner.noun().entities().contains(new Place(field.table())))
                        .anyMatch(field -> field.type().isNumber()
                                && subject.isEvent(field.table())
                                && (owner.is(Cue.MEASURE)
                                        || Subject.isExtra(field)
                                        || AmountColumns.countsThings(field)
                                        || field.isCount()));
    }

    /** "With an email" asks for rows that have one. */
    private void present(Phrase word) {
        Phrase next = sentence.next(word);
        Phrase owner = Tests.subjectOf(word, sentence);
        boolean reference = next.isTable()
                && subject.isParent(owner.noun(), next.noun())
                && sentence.next(next, Cue.LINK).is(Cue.END, Cue.STOP, Cue.AND, Cue.PERIOD, Cue.BREAKDOWN)
                && sentence.has(Cue.SHARE);
        if (next.is(Cue.THING)
                && !next.isTime()
                && (!next.isTable() || reference)
                && !owner.is(Cue.END)
                && !sentence.previous(word).is(Cue.NOT)) {
            sentence.replace(
                    next, Cue.CONDITION, new Request.Missing(next.noun().within(owner.noun()), true));
        }
    }
}
