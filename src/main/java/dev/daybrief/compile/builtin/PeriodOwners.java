package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a period to the table that it stands beside, where that has a date of its own. */
record PeriodOwners(Sentence sentence, Subject subject) {
    void read() {
        sentence.all(Cue.PERIOD).forEach(this::happened);
    }

    /** "Refunds on orders placed in 2025" go by the date of the orders, and so does an undated measure with no such verb. */
    private void happened(Phrase period) {
        Phrase described = sentence.next(period);
        if (described.is(Cue.THING)
                && described.isTable()
                && sentence.previous(period).says("for|of|from|on")
                && sentence.isBefore(sentence.first(Cue.MEASURE), period)
                && Words.isPlural(described.noun().text())
                && described.word().start() <= period.end() + 1
                && !sentence.has(Cue.DATE)) {
            // "Revenue for 2025 departures".
            if (!isDatedEvent(described.noun())) {
                throw Refusal.misplaced(period.word().text() + " " + described);
            }
            sentence.insertAfter(period, new Phrase(Cue.DATE, period.word(), period.end(), described.noun()));
            return;
        }
        Phrase verb = sentence.previous(period, Cue.LINK, Cue.BETWEEN);
        Phrase table = verb.is(Cue.VERB) ? sentence.previous(verb, Cue.IS, Cue.LINK, Cue.WHICH) : verb;
        Phrase measure = sentence.has(Cue.MEASURE, Cue.LIST, Cue.WHICH, Cue.ABSENT)
                ? sentence.first(Cue.MEASURE)
                : sentence.first(Cue.THING);
        if (!table.is(Cue.THING)
                || !isDatedEvent(table.noun())
                || !sentence.isBefore(measure, table)
                || sentence.has(it -> it.is(Cue.DATE) || it.isTime())) {
            return;
        }
        boolean placed = verb.says("placed|made|held|raised|\\w+ place|happen(ed|ing)|occurr(ed|ing)|ran")
                && subject.vocabulary().akin(verb.word().text()).isEmpty()
                && sentence.previous(table, Cue.CONDITION).says("from|for|on|of");
        List<String> homes = subject.tablesOfMetric(measure.noun().text());
        boolean undated = verb.equals(table)
                && sentence.previous(table).says("from|for|of")
                && !homes.isEmpty()
                && homes.stream().allMatch(home -> new Dates(subject).all(home).isEmpty());
        Optional<Field> theirs =
                new Dates(subject).sensible(table.noun().entities().get(0).table());
        boolean idle = verb.equals(table)
                && sentence.previous(table).says("for|on")
                && Words.isPlural(table.noun().text())
                && !undated
                && Stream.concat(
                                homes.stream(),
                                measure.noun().entities().stream().map(Place::table))
                        .flatMap(home -> new Dates(subject).sensible(home).stream())
                        .anyMatch(date -> !theirs.equals(Optional.of(date)) && subject.isEvent(date.table()));
        if (idle) {
            throw Refusal.tie(
                    period.word().text(),
                    List.of("the date of the " + measure, "the date of the " + table),
                    "Put the period right after the one that is meant, or name the date.");
        }
        if (placed || undated) {
            sentence.insertAfter(verb, new Phrase(Cue.DATE, verb.word(), verb.end(), table.noun()));
        }
    }

    private boolean isDatedEvent(Noun noun) {
        return noun.entities().size() == 1
                && subject.isEvent(noun.entities().get(0).table())
                && !new Dates(subject).all(noun.entities().get(0).table()).isEmpty();
    }
}
