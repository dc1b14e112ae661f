package dev.daybrief.compile.builtin;

/** Finds the words of the grammar that must mean something else where they stand: "by store", "the most sell orders". */
record StrayWords(Tagged question, Subject subject) {
    private static final String STATES =
            "live|open|lead|direct|clear|stock|support|experience|feature|house|land|design|grant";

    boolean isOutOfPlace(int at) {
        Term term = term(at);
        Term before = term(at - 1);
        if (term.says("live in")) {
            return term(at + 1).isPeriod();
        }
        if (term.is(Cue.SUFFIX)) {
            return !before.is(Cue.NAME, Cue.VALUE)
                    || (term.says("volume")
                            && before.says("sales")
                            && before.noun().isMetric());
        }
        if (term.is(Cue.FILLER, "noun") || term.says("all history")) {
            return at > 0 && term(at + 1).is(Cue.NAME) && term(at + 1).noun().isEntity();
        }
        return term.is(Cue.FILLER) ? saysSomething(at) : term.is(Cue.VERB) && isNoVerb(at);
    }

    private boolean saysSomething(int at) {
        Term filler = term(at);
        Term next = term(at + 1);
        if (filler.is(Cue.FILLER, "self")) {
            int article = term(at - 1).says("whole|entire") ? at - 2 : at - 1;
            return !term(article).says("the|our|across the")
                    || term(article - 1).is(Cue.BY)
                    || next.says("that|which|who|whose")
                    || (next.is(Cue.NAME) && next.noun().isEntity());
        }
        if (filler.says("how (big|large) (is|was)")) {
            return question.terms()
                    .noneMatch(it -> it.noun().isQuantity() || it.is(Cue.AGGREGATE, Cue.SHARE, Cue.COUNT));
        }
        if (filler.says("at all")) {
            return next.noun().isEntity()
                    && term(at - 1).noun().isEntity()
                    && term(at - 2).is(Cue.LINK, "have");
        }
        if (filler.says("worth")) {
            return !next.is(Cue.COMPARISON, Cue.BETWEEN, Cue.NUMBER, Cue.PARAMETER) && !next.says("in");
        }
        if (filler.says("current")) {
            return next.noun().entities().stream()
                    .map(Place::table)
                    .anyMatch(
                            table -> subject.joins().referring(table).stream()
                                            .filter(subject::runsOn)
                                            .flatMap(it -> subject.joins().from(it).stream())
                                            .anyMatch(link -> link.to().equals(table) && link.isNamedAfterTarget())
                                    || subject.tables().fields(table).stream()
                                            .anyMatch(
                                                    field -> Words.fit(
                                                            Words.spelt(field.name()),
                                                            ".*\\b(status|active|cancel|terminat|term date|left|leav|end|clos|churn|expir).*")));
        }
        return filler.is(Cue.FILLER, "apart") && question.terms().noneMatch(it -> it.is(Cue.BY, Cue.AGGREGATE));
    }

    /** As in "planned spend", "how many live orders", "on hold" and "that are open". */
    private boolean isNoVerb(int at) {
        Term verb = term(at);
        Term before = term(at - 1);
        Term next = term(at + 1);
        if (verb.says("hit|reach(ed)?|achieved?") && next.is(Cue.LIST, "their")) {
            return true;
        }
        if (verb.says("planned|scheduled|available")
                && (next.noun().isMetric()
                        || (before.is(Cue.IS) && term(at - 2).noun().isQuantity()))) {
            return true;
        }
        if (verb.says("available")
                && before.says("is|are")
                && question.after(at).is(Cue.END, Cue.STOP)) {
            return true;
        }
        if (verb.says("buy|sell")) {
            return next.is(Cue.NAME) && (at == 0 || before.is(Cue.SUPERLATIVE, Cue.COUNT, Cue.AGGREGATE, Cue.OF));
        }
        if (verb.is(Cue.VERB, "light|begins") && !verb.says(".*(ed|ing|en)|new.*|.* .*") && next.is(Cue.NAME)) {
            return before.is(Cue.DISTINCT, Cue.AGGREGATE, Cue.COUNT, Cue.OF, Cue.BY, Cue.LIST)
                    || before.says("the|their|its|our|all|for|from|in|on|with");
        }
        if (term(at - 2).is(Cue.BY, "|per") && before.is(Cue.NAME) && !Words.isPlural(before.text())) {
            // "By account lead" is not by account.
            return verb.is(Cue.VERB, "light")
                    && verb.says("\\p{L}+")
                    && !verb.says(".*(ed|ing|en|s)|made|done|held|kept|run|built|left");
        }
        if (before.says("on|in|at|under|out of")) {
            return verb.is(Cue.VERB, "light") && verb.says("\\p{L}+") && !Words.isParticiple(Words.spaced(verb.text()));
        }
        return verb.says(STATES)
                && before.says("is|are|was|were|still|currently|not")
                && question.after(at).is(Cue.END, Cue.STOP, Cue.AND, Cue.BY, Cue.PERIOD, Cue.LINK);
    }

    private Term term(int at) {
        return question.term(at);
    }
}
