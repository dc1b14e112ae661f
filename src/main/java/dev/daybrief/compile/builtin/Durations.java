package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.stream.IntStream;

/** Reads "how long is the average call" as the average of the one duration that a call has. */
record Durations(Tagged question, Subject subject) {
    void read() {
        List<Term> terms = question.terms().toList();
        int how = IntStream.range(0, terms.size())
                .filter(at -> terms.get(at).says("how") && question.term(at + 1).says("long"))
                .findFirst()
                .orElse(-1);
        if (how < 0) {
            return;
        }
        List<Field> durations = terms.stream()
                .dropWhile(it -> !it.says("long"))
                .filter(it -> it.is(Cue.NAME))
                .limit(1)
                .filter(it -> !Words.isPlural(it.text()))
                .flatMap(it -> it.noun().entities().stream())
                .flatMap(it -> subject.tables().fields(it.table()).stream())
                .filter(field -> field.type().isNumber()
                        && Words.fit(field.words(), ".*\\b(duration|length|runtime)\\b.*")
                        && Unit.measures(field, "minutes", subject.tables()))
                .toList();
        boolean plain = terms.stream().noneMatch(it -> it.is(Cue.VERB) && !it.says("take"))
                && terms.stream().anyMatch(it -> it.is(Cue.ON_AVERAGE) || it.is(Cue.AGGREGATE, "avg"));
        if (durations.size() != 1 || !plain) {
            return;
        }
        for (int at = 0; at < terms.size(); at++) {
            if (terms.get(at).is(Cue.AGGREGATE)) {
                question.retag(at, Cue.ON_AVERAGE);
            } else if (terms.get(at).says("last|is|was")) {
                question.retag(at, Cue.LINK);
            }
        }
        question.merge(
                how,
                how + 2,
                new Term("duration", Cue.NAME, "", Noun.of("", durations).meanings(), List.of()));
    }
}
