package dev.daybrief.compile.builtin;

import java.util.List;

/** Writes out the table or the date that a verb stands for, where the sentence leaves it unsaid. */
record Deeds(Sentence sentence, Subject subject) {
    void expand() {
        sentence.all(Cue.VERB).forEach(this::collected);
        sentence.all(Cue.VERB).forEach(this::deed);
    }

    /** Money is "collected" when it is paid, whenever it was billed. */
    private void collected(Phrase verb) {
        Phrase measure = Sentence.first(sentence.all(), Phrase::isQuantity);
        if (!verb.says("collect(ed)?|received?")
                || sentence.all().stream().filter(Phrase::isQuantity).count() != 1
                || measure.noun().isEntity()
                || sentence.previous(verb).isTable()) {
            return;
        }
        var dates = new Dates(subject);
        List<String> homes = measure.noun().isMetric()
                ? subject.tablesOfMetric(measure.noun().text())
                : measure.noun().fields().stream()
                        .filter(field -> !Unit.isPhysical(field))
                        .map(Field::table)
                        .distinct()
                        .toList();
        List<Field> later = homes.size() == 1 ? dates.later(homes) : List.of();
        if (later.stream().noneMatch(date -> Verbs.isAkin(verb.word(), date))
                && later.stream().anyMatch(date -> Words.hasRoot(date.name(), "paid"))) {
            sentence.insertAfter(verb, new Phrase(new Term("paid", Cue.VERB, "")));
            sentence.remove(verb);
        }
    }

    /** "Delegates who checked in" have a registration, if only those have a day of checking in. */
    private void deed(Phrase verb) {
        List<Phrase> nouns = sentence.all(Cue.THING, Cue.MEASURE);
        if (nouns.size() != 1
                || nouns.get(0).noun().isMetric()
                || nouns.get(0).noun().entities().size() != 1
                || !verb.is(Cue.VERB, "|plain")
                || !Verbs.tables(verb.word(), subject).isEmpty()
                || sentence.has(Cue.TEST, Cue.SUPERLATIVE)
                || sentence.next(verb).is(Cue.ABSENT)
                || sentence.all(Cue.VERB).size() > 1
                || !sentence.isBefore(nouns.get(0), verb)) {
            return;
        }
        String things = nouns.get(0).noun().entities().get(0).table();
        List<String> dated = subject.vocabulary().datesAkin(verb.word().text()).stream()
                .filter(date ->
                        Dates.isPlain(date) || Words.of(verb.word().text()).size() > 1)
                .map(Field::table)
                .distinct()
                .toList();
        List<String> referring = dated.stream()
                .filter(subject.joins().referring(things)::contains)
                .toList();
        if (referring.size() == 1
                && !subject.isEvent(things)
                && subject.isEvent(referring.get(0))
                && subject.vocabulary().akin(verb.word().text()).stream()
                        .noneMatch(it -> subject.joins().reaches(things, it.table()))) {
            sentence.insertAfter(verb, verb.as(Cue.THING, new Request.Grouping(Noun.of(referring.get(0)), null, "")));
        }
    }
}
