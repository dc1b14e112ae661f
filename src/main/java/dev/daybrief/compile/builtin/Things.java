package dev.daybrief.compile.builtin;

import java.util.List;

/** Tells a list from totals. */
record Things(Sentence sentence, Subject subject, Request request) {
    void assign() {
        new Shorthands(sentence, subject, request).expand();
        request.list = request.ranking != null ? request.list : isList();
        if (request.list) {
            new Lists(sentence, subject, request).assign();
        } else {
            new Totals(sentence, subject, request).assign();
        }
    }

    private boolean isList() {
        List<Phrase> things = sentence.all(Cue.THING);
        Phrase table = Sentence.first(things, it -> Tests.thingsOf(it).isEntity());
        boolean derived = request.share != null
                || request.growth != null
                || !request.thresholds.isEmpty()
                || sentence.has(Cue.RUNNING, Cue.OVER_TIME);
        boolean columns = things.stream().anyMatch(it -> !it.isTable() && !it.isQuantity());
        boolean asked = sentence.has(it ->
                        (it.is(Cue.WHO, Cue.WHICH) && !sentence.previous(it).is(Cue.THING))
                                || it.is(Cue.LIST, "list|their|rank"))
                || request.sortedBy != null;
        boolean totalled = sentence.all(Cue.MEASURE).stream()
                .anyMatch(it ->
                        !(isColumnOf(table, it) && (columns || sentence.isBefore(table, it)) && (asked || columns)));
        if (derived || totalled) {
            return false;
        }
        List<Phrase> breakdowns = sentence.all(Cue.BREAKDOWN);
        if (!breakdowns.isEmpty()) {
            Noun each = breakdowns.get(0).noun().ownerOrSelf();
            return breakdowns.stream()
                            .allMatch(it -> it.noun().ownerOrSelf().isEntity()
                                    && !it.isTime()
                                    && it.grouping().by().equals("each"))
                    && things.stream().filter(Phrase::isTable).allMatch(it -> subject.isParent(each, it.noun()))
                    && things.stream().allMatch(it -> !it.isQuantity() || isColumnOf(breakdowns.get(0), it));
        }
        if (things.isEmpty()) {
            return sentence.has(Cue.WHO) && sentence.has(Cue.CONDITION);
        }
        Phrase first = things.get(0);
        if (first.isQuantity()
                && !first.isTable()
                && !first.noun().isColumn(Field::isAdditive)
                && !columns
                && !asked
                && !sentence.has(Cue.LIST)
                && (sentence.has(Cue.PERIOD) || sentence.next(first).is(Cue.VERB))) {
            return false;
        }
        if (first.isQuantity() && !first.isTable()) {
            boolean one = things.size() == 1
                    && sentence.has(Cue.PERIOD)
                    && !Words.isPlural(first.noun().text())
                    && !sentence.has(Cue.LIST);
            return columns
                    || (asked && !one)
                    || !first.noun().isColumn(Field::isAdditive)
                    || (!table.is(Cue.END)
                            && !sentence.has(Cue.PERIOD, Cue.ALL_TIME)
                            && (sentence.has(Cue.LIST) || !sentence.next(first).says("on|from"))
                            && Words.isPlural(first.noun().text()));
        }
        boolean different = sentence.previous(first, Cue.CONDITION).is(Cue.DISTINCT)
                && !sentence.has(Cue.LIST, Cue.WHICH)
                && things.size() < 3
                && (sentence.has(Cue.PERIOD)
                        || (first.isTable() && !columns && sentence.all().get(0).says("unique|distinct")));
        return !different && (columns || asked || sentence.has(Cue.ORDER) || !first.isTable() || !isCounted(first));
    }

    /** "Orders last month" asks how many, while "customers in France" asks which. */
    private boolean isCounted(Phrase table) {
        boolean named = table.noun().entities().stream()
                .anyMatch(place -> !subject.isEvent(place.table())
                        || (sentence.next(table).says(".*ing")
                                && subject.tables().label(place.table()).stream()
                                        .anyMatch(it -> Words.head(it.name()).equals(Words.key("title")))));
        boolean chosen = sentence.all(Cue.CONDITION).stream()
                .anyMatch(it ->
                        it.restriction() instanceof Request.Related || it.restriction() instanceof Request.Missing);
        boolean described = sentence.following(table).stream()
                .anyMatch(it -> it.isTable()
                        && sentence.previous(it).says("with")
                        && !Words.isPlural(it.noun().text())
                        && subject.isParent(table.noun(), it.noun())
                        && sentence.next(it).is(Cue.AND, Cue.END, Cue.STOP));
        if (described && !table.noun().isMetric()) {
            return false;
        }
        boolean tied = sentence.all(Cue.THING).stream()
                .anyMatch(it -> !it.equals(table)
                        && sentence.previous(it, Cue.CONDITION).is(Cue.AND, Cue.VERSUS));

        if (table.noun().isMetric() || (tied && (sentence.has(Cue.PERIOD) || !sentence.has(Cue.LIST)))) {
            return !chosen;
        }
        // What is still pending somewhere is a list of things to do.
        boolean waiting = sentence.has(it -> it.is(Cue.CONDITION)
                        && Words.fit(Words.spaced(it.word().text()), "(pending|unpaid|overdue)( .*)?"))
                && sentence.all(Cue.CONDITION, Cue.VERB, Cue.DATE).size() > 1;
        // "What were our costs last month" asks for no list.
        if (Aggregates.isSum(table.noun())
                && sentence.has(Cue.PERIOD)
                && sentence.has(it -> it.says("what (are|were)"))
                && sentence.all(Cue.THING).size() == 1
                && !chosen) {
            return true;
        }
        if (chosen
                || sentence.next(table).says("that|which")
                || waiting
                || sentence.has(Cue.LIST)
                || sentence.all(Cue.THING).stream().anyMatch(Phrase::isQuantity)) {
            return false;
        }
        if (!named
                && sentence.all(Cue.THING).size() == 1
                && sentence.all(Cue.CONDITION).stream().anyMatch(it -> it.restriction() instanceof Request.Compared)) {
            if (!sentence.has(Cue.PERIOD)) {
                return false;
            }
            throw Refusal.tie(
                    table.toString(), List.of("number of " + table, "list " + table), "Use one of those wordings.");
        }
        return !named || (sentence.has(it -> it.says("new")) && sentence.has(Cue.PERIOD));
    }

    private boolean isColumnOf(Phrase table, Phrase amount) {
        return amount.amount().isBare()
                && Tests.thingsOf(table).entities().stream()
                        .anyMatch(place -> subject.isOfRow(amount.noun(), place.table()));
    }
}
