package dev.daybrief.compile.builtin;

import java.util.stream.Stream;

/** Tells where a clause begins that chooses things by their rows, though it tests and negates nothing. */
record Cohorts(Sentence sentence, Subject subject) {
    boolean beginAt(Phrase word) {
        return beginsCohort(word) || beginsDeed(word);
    }

    /** In "revenue from customers who bought tea" and in a share of customers, the clause chooses customers. */
    private boolean beginsCohort(Phrase word) {
        Phrase owner = Tests.subjectOf(word, sentence);
        boolean share = sentence.isBefore(sentence.first(Cue.SHARE), owner);
        boolean relative = word.is(Cue.WHO, Cue.WHICH) || word.says("that") || word.is(Cue.LINK, "have|some");
        if (!owner.is(Cue.THING)
                || !owner.isTable()
                || !(share ? relative || word.is(Cue.VERB) : relative && isCohort(owner))) {
            return false;
        }
        Phrase next = word.is(Cue.VERB) ? word : sentence.next(word, Cue.LINK, Cue.IS);
        Phrase object = sentence.next(word, Cue.LINK, Cue.IS, Cue.VERB, Cue.CONDITION);
        Stream<String> tables = Stream.concat(
                next.is(Cue.VERB) ? Verbs.tables(next.word(), subject).stream() : Stream.of(),
                object.is(Cue.THING) ? object.noun().entities().stream().map(Place::anchor) : Stream.of());
        boolean valued = next.is(Cue.CONDITION)
                && next.restriction() instanceof Request.Among among
                && among.values().get(0).findings().stream()
                        .noneMatch(it -> reaches(owner, it.field().table()))
                && among.values().get(0).is(Cue.VALUE);
        return !object.is(Cue.TEST, Cue.ABSENT, Cue.NOT)
                && (valued || tables.anyMatch(table -> !reaches(owner, table)));
    }

    /** "How many customers paid a late fee" counts those who have any of the metric's rows. */
    private boolean beginsDeed(Phrase word) {
        Phrase owner = sentence.previous(word, Cue.WHO, Cue.LINK, Cue.CONDITION);
        Phrase object = sentence.next(word);
        return (word.is(Cue.VERB, "light|money|trade") || word.is(Cue.LINK, "some"))
                && owner.is(Cue.MEASURE)
                && owner.amount().function().equals("count")
                && owner.noun().isEntity()
                && object.is(Cue.MEASURE)
                && object.amount().isBare()
                && object.noun().isMetric()
                && !sentence.has(Cue.TEST, Cue.SUPERLATIVE, Cue.ABSENT, Cue.NOT)
                && !sentence.has(Phrase::isTime);
    }

    boolean isCohort(Phrase owner) {
        return sentence.preceding(owner).stream()
                .anyMatch(it -> it.is(Cue.MEASURE)
                        || (it.is(Cue.THING) && it.isQuantity() && it.noun().isColumn(Field::isAdditive)));
    }

    boolean reaches(Phrase from, String table) {
        return Tests.thingsOf(from).entities().stream()
                .anyMatch(place -> subject.joins().reaches(place.table(), table));
    }
}
