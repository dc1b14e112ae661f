package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.stream.IntStream;

/** Reads "how long is the average call" and "how many hours does a shift last on average" as the average of the one duration that such a row has. */
record Durations(Tagged question, Subject subject) {
    void read() {
        List<Term> terms = question.terms().toList();
        int how =
                IntStream.range(0, terms.size()).filter(this::asks).findFirst().orElse(-1);
        if (how < 0) {
            return;
        }
        List<Field> durations = terms.stream()
                .skip(how + 2L)
                .filter(it -> it.is(Cue.NAME))
                .limit(1)
                .filter(it -> !Words.isPlural(it.text()))
                .flatMap(it -> it.noun().entities().stream())
                .flatMap(it -> durations(it.table()).stream())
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
        Term unit = terms.get(how + 1);
        question.merge(
                how,
                how + 2,
                new Term("duration", Cue.NAME, Noun.of("", durations).meanings()));
        if (!unit.says("long")) {
            question.insertAfter(how, unit.as(Cue.UNIT));
        }
    }

    /** Whether the term is the "hours" of rows that hold their minutes, and has been read as the sum of those. */
    boolean readTotal(int at) {
        Term unit = question.term(at);
        Term rows = question.term(at + 1).is(Cue.OF) ? question.term(at + 2) : question.term(at - 1);
        List<Field> durations = rows.noun().entities().stream()
                .filter(it -> subject.isEvent(it.table()))
                .flatMap(it -> durations(it.table()).stream())
                .toList();
        if (!unit.says("hours|minutes")
                || durations.size() != 1
                || !question.before(question.term(at + 1).is(Cue.OF) ? at : at - 1)
                        .says("how many|total")) {
            return false;
        }
        question.merge(
                at,
                at + 1,
                new Term(unit.text(), Cue.NAME, Noun.of("", durations).meanings()));
        question.insertAfter(question.size() - 1, unit.as(Cue.UNIT));
        return true;
    }

    private boolean asks(int at) {
        Term next = question.term(at + 1);
        return question.term(at).says("how")
                ? next.says("long")
                : question.term(at).says("how many")
                        && next.says("seconds|minutes|hours|days")
                        && !question.isSettled(at + 1)
                        && (question.term(at + 2).says("is|was")
                                || question.terms().anyMatch(it -> it.says("last") && it.is(Cue.SUPERLATIVE)));
    }

    /** A column that is called a duration, or else by nothing but a unit of time. */
    private List<Field> durations(String table) {
        List<Field> times = subject.tables().fields(table).stream()
                .filter(field -> field.type().isNumber() && Unit.measures(field, "minutes", subject.tables()))
                .toList();
        List<Field> called = times.stream()
                .filter(field -> Words.fit(Words.spelt(field.words()), ".*\\b(duration|length|runtime)\\b.*"))
                .toList();
        return called.isEmpty()
                ? times.stream()
                        .filter(field -> Words.of(field.name()).size() == 1)
                        .toList()
                : called;
    }
}
