package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads "customers whose first order was in 2025" as those with an order then and none before, and "last" likewise. */
record FirstTimes(Sentence sentence, Subject subject) {
    void read() {
        Phrase word = sentence.first(Cue.SUPERLATIVE);
        Phrase owner = sentence.previous(word);
        Phrase rows = sentence.next(word, Cue.CONDITION);
        Phrase period = sentence.next(rows, Cue.IS, Cue.LINK, Cue.VERB, Cue.BETWEEN);
        Phrase things = Tests.subjectOf(word, sentence);
        if (!word.says("first|earliest|last|latest|most recent")
                || !owner.says("their|its|whose")
                || !rows.is(Cue.THING)
                || !period.is(Cue.PERIOD)
                || !subject.isParent(rows.noun(), things.noun())
                || !rows.noun().entities().stream().allMatch(it -> subject.isEvent(it.table()))) {
            return;
        }
        List<Phrase> said = sentence.between(things, period);
        List<Phrase> kinds = sentence.between(word, rows);
        if (sentence.has(it -> it.isTime() || it.is(Cue.ABSENT, Cue.NOT, Cue.TEST, Cue.RUNNING, Cue.SHARE))
                || sentence.has(it -> !kinds.contains(it) && isOfOthers(it, things.noun()))
                || sentence.following(period).stream().anyMatch(it -> it.is(Cue.CONDITION, Cue.VERB))
                || said.stream().anyMatch(it -> it.is(Cue.VERB) && !it.is(Cue.VERB, "light"))) {
            throw Refusal.beyond(word + " " + rows, "more than a choice by the day of one row among others");
        }
        Span span = period.span();
        boolean first = word.is(Cue.SUPERLATIVE, "low");
        sentence.remove(said.stream().filter(it -> it.is(Cue.VERB)).toList());
        sentence.remove(kinds);
        sentence.remove(owner, rows, period);
        Phrase some = sentence.replace(word, Cue.CONDITION, related(things, rows, kinds, span, false));
        span.beyond(first)
                .ifPresent(others ->
                        sentence.insertAfter(some, some.as(Cue.CONDITION, related(things, rows, kinds, others, true))));
    }

    /** A store or a channel would be that of any order, and not of the first. */
    private boolean isOfOthers(Phrase phrase, Noun things) {
        List<String> tables = Stream.of(
                        phrase.noun().entities().stream().map(Place::anchor),
                        phrase.noun().fields().stream().map(Field::table),
                        phrase.word().findings().stream()
                                .map(found -> found.field().table()))
                .flatMap(Function.identity())
                .toList();
        return phrase.is(Cue.BREAKDOWN, Cue.CONDITION)
                && tables.stream()
                        .noneMatch(table -> things.entities().stream()
                                .anyMatch(it -> subject.joins().reaches(it.table(), table)));
    }

    private static Request.Related related(Phrase things, Phrase table, List<Phrase> kinds, Span span, boolean none) {
        var rows = new Request();
        rows.clause = true;
        rows.amounts.add(new Request.Amount("count", table.noun()));
        kinds.forEach(kind -> Roles.gather(kind, rows));
        rows.span(span);
        return new Request.Related(things.noun(), rows, none, null);
    }
}
