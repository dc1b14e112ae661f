package dev.daybrief.compile.builtin;

import java.util.List;

/** Restores the word that a run of columns says only once: "start and end dates", "billing city and country". */
record Ellipses(Tagged question, Vocabulary vocabulary) {
    void restore() {
        for (int at = question.size() - 1; at >= 0; at--) {
            share(at, step(at, 1), false);
        }
        for (int at = 0; at < question.size(); at++) {
            share(at, step(at, -1), true);
        }
    }

    /** The term on the other side of the "and" beside this one, or else this one. */
    private int step(int at, int direction) {
        int other = at + direction;
        while (question.term(other).says(",|and|&")) {
            other += direction;
        }
        return other == at + direction ? at : other;
    }

    private void share(int at, int other, boolean leading) {
        Term term = question.term(at);
        Term model = question.term(other);
        List<String> words = Words.of(model.text());
        boolean free = term.says("\\p{L}+")
                && !term.noun().isEntity()
                && !term.noun().isMetric()
                && (leading
                        ? term.is(Cue.NAME, Cue.UNKNOWN, Cue.SUFFIX)
                        : term.is(Cue.SUPERLATIVE) || term.noun().fields().isEmpty());
        if (!free
                || words.size() < 2
                || !model.is(Cue.NAME)
                || model.noun().isEntity()
                || (leading && question.term(at + 1).is(Cue.NAME))) {
            return;
        }
        String name = leading
                ? String.join(" ", words.subList(0, words.size() - 1)) + " " + term.text()
                : term.text() + " " + String.join(" ", words.subList(1, words.size()));
        List<Meaning> named = NameWords.named(name, vocabulary);
        List<Meaning> meanings = named.isEmpty() && !leading && name.matches(".* dates?")
                ? Noun.of(name, vocabulary.datesAkin(term.text())).meanings()
                : named;
        boolean beside = new Noun(name, meanings, null)
                .fields().stream()
                        .anyMatch(field -> model.noun().fields().stream()
                                .anyMatch(it -> !it.equals(field) && it.table().equals(field.table())));
        if (beside) {
            question.merge(at, at + 1, new Term(name, Cue.NAME, meanings));
        }
    }
}
