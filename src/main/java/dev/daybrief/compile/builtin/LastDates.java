package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.List;

/** Reads a question about when something last or first happened as the greatest or least of a date. */
record LastDates(Sentence sentence, Subject subject) {
    /** "When did each clinic last pay an invoice" asks for the greatest of the invoices' days of payment. */
    void whenDid() {
        Phrase when = Sentence.first(sentence.all(), it -> true);
        Phrase word = sentence.first(Cue.SUPERLATIVE);
        Phrase verb = sentence.next(word);
        if (!when.says("when")
                || !sentence.next(when).says("did( we .*)?|was|were")
                || !word.says("last|first")
                || sentence.previous(word).is(Cue.IS)
                || !verb.is(Cue.VERB, Cue.LINK, Cue.CONDITION)) {
            return;
        }
        Phrase object = sentence.next(verb, Cue.CONDITION, Cue.LINK);
        boolean named = object.is(Cue.THING) && object.isTable();
        List<String> events = named
                ? object.noun().entities().stream().map(Place::table).toList()
                : Verbs.tables(verb.word(), subject);
        var dates = new Dates(subject);
        List<Field> akin = events.stream()
                .flatMap(table -> dates.akin(table, List.of(verb.word().text())).stream())
                .toList();
        boolean idle = verb.is(Cue.LINK, Cue.CONDITION) || verb.is(Cue.VERB, "light|plain|trade") || !named;
        List<Field> meant = akin.isEmpty() && idle
                ? events.stream().filter(subject::isEvent).map(dates::of).toList()
                : akin;
        if (meant.size() != 1 || Dates.isSetAhead(meant.get(0)) || sentence.has(Cue.MEASURE)) {
            throw unnamed();
        }
        sentence.remove(when);
        if (!akin.isEmpty() || !verb.is(Cue.CONDITION)) {
            sentence.remove(verb);
        }
        if (named) {
            sentence.remove(object);
        }
        sentence.replace(word, Cue.MEASURE, extreme(word, meant.get(0)));
    }

    /** "The date of the latest visit for each club" and "when was the first order for each customer". */
    void dateOf() {
        Phrase word = sentence.first(Cue.SUPERLATIVE);
        Phrase link = sentence.previous(word);
        Phrase asked = sentence.previous(link);
        boolean dated =
                asked.isTime() && asked.is(Cue.THING) && asked.noun().text().matches("(?i)date") && link.is(Cue.OF);
        Phrase rows = sentence.next(word, Cue.CONDITION, Cue.TEST);
        if (!(dated || (asked.says("when") && link.is(Cue.IS)))
                || !word.says("latest|most recent|last|earliest|first")
                || !rows.is(Cue.THING)
                || rows.noun().entities().size() != 1
                || (dated && !sentence.has(Cue.BREAKDOWN))
                || sentence.has(Cue.MEASURE, Cue.LIMIT)
                || sentence.all(Cue.THING).size() > (dated ? 2 : 1)) {
            return;
        }
        String table = rows.noun().entities().get(0).table();
        Phrase deed = Sentence.first(sentence.following(rows), it -> it.is(Cue.VERB));
        var dates = new Dates(subject);
        List<Field> akin = deed.is(Cue.END)
                ? List.of()
                : dates.akin(table, List.of(deed.word().text()));
        if (akin.isEmpty()) {
            akin = new Verbs(List.of(deed.word())).pickMaking(dates.all(table), dates.sensible(table));
        }
        if (sentence.has(it -> it.is(Cue.VERB) && !it.equals(deed))
                || akin.size() > 1
                || (deed.is(Cue.VERB) && akin.isEmpty() && !deed.says(Moments.MAKING))) {
            if (dated) {
                return;
            }
            throw unnamed();
        }
        Field date = !akin.isEmpty()
                ? akin.get(0)
                : sentence.between(word, rows).stream()
                        .filter(it -> it.is(Cue.CONDITION))
                        .flatMap(state -> new States(sentence, subject).dayOf(state.restriction()).stream())
                        .map(day -> day.fields().get(0))
                        .findFirst()
                        .orElseGet(() -> dates.of(table));
        if ((subject.isEvent(table) || !akin.isEmpty()) && !Dates.isSetAhead(date)) {
            sentence.remove(asked, link, word, deed);
            sentence.replace(rows, Cue.MEASURE, extreme(word, date));
        }
    }

    /** "The latest harvest date for each grower". */
    void latestDate() {
        Phrase word = sentence.first(Cue.SUPERLATIVE);
        Phrase day = sentence.next(word);
        Phrase rows = sentence.next(day);
        if (word.says("latest|most recent|last|earliest|first")
                && day.is(Cue.THING)
                && day.isTime()
                && day.noun().text().matches("(?i)date")
                && rows.is(Cue.DATE)
                && rows.noun().entities().size() == 1
                && !sentence.has(Cue.MEASURE, Cue.LIMIT, Cue.VERB)) {
            Field date = new Dates(subject).of(rows.noun().entities().get(0).table());
            sentence.remove(word, rows);
            sentence.replace(day, Cue.MEASURE, extreme(word, date));
        }
    }

    private static Request.Amount extreme(Phrase word, Field date) {
        return new Request.Amount(
                word.is(Cue.SUPERLATIVE, "high") ? "max" : "min", Noun.of(Words.spaced(date.name()), List.of(date)));
    }

    private static Failure unnamed() {
        return Refusal.because("Name the date that \"when\" asks for, as in \"latest PAID DATE by CUSTOMER\".");
    }
}
