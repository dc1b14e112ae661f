package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the date on which rows came into a state that a question gives a period for: "cancellations last month",
 * "projects completed in 2025". The date that they usually go by is when they began.
 */
record States(Sentence sentence, Subject subject) {
    void read() {
        sentence.all(Cue.CONDITION).forEach(this::refusePassed);
        if (!sentence.has(it -> it.is(Cue.PERIOD)
                        || it.isTime()
                        || it.noun().isCycle()
                        || it.word().is(Cue.WEEKDAYS))
                || sentence.has(Cue.DATE, Cue.SHARE, Cue.ABSENT)
                || sentence.has(it -> it.is(Cue.TEST) && !sentence.next(it).says("did"))
                || sentence.all(Cue.MEASURE).size() > 1
                || sentence.has(this::isSecondCount)) {
            return;
        }
        for (Phrase phrase : sentence.all(Cue.CONDITION, Cue.MEASURE)) {
            List<Request.Restriction> states = phrase.is(Cue.CONDITION)
                    ? List.of(phrase.restriction())
                    : phrase.amount().own();
            states.stream()
                    .filter(state -> !phrase.is(Cue.MEASURE) || !phrase.amount().isRate())
                    .forEach(state -> date(phrase, state));
        }
    }

    /** In "signups and cancellations", each count has a date of its own. */
    private boolean isSecondCount(Phrase state) {
        Phrase first = sentence.previous(state, Cue.AND, Cue.VERSUS);
        return state.is(Cue.CONDITION)
                && state.word().isKind()
                && sentence.previous(state).is(Cue.AND, Cue.VERSUS)
                && first.is(Cue.THING, Cue.MEASURE);
    }

    /** An order that is delivered has been shipped, though its status no longer says so. */
    private void refusePassed(Phrase condition) {
        if (condition.restriction() instanceof Request.Among among
                && among.negated()
                && among.named() == null
                && Words.fit(among.values().get(0).text(), "(?i)shipped|dispatched")) {
            Term word = among.values().get(0);
            List<Field> dates = subject.vocabulary().datesAkin(word.text()).stream()
                    .filter(it ->
                            !it.table().equals(word.findings().get(0).field().table()))
                    .toList();
            if (!dates.isEmpty()) {
                throw Refusal.tie(
                        "not " + word.text(),
                        List.of(
                                "any other " + word.findings().get(0).field().name(),
                                "no row in " + dates.get(0).table()),
                        "Name the column before it, or say \"with no\" and the table.");
            }
        }
    }

    private void date(Phrase phrase, Request.Restriction state) {
        boolean deed = phrase.is(Cue.CONDITION) && isDeed(phrase);
        Optional<String> table = table(state);
        List<Field> own = state instanceof Request.Named named && !named.negated() && table.isPresent()
                ? ownDates(named, table.get())
                : List.of();
        if (own.size() == 1 && !sentence.has(Cue.VERB)) {
            goBy(phrase, own);
            return;
        }
        if (table.isEmpty() || !(deed || isEventName(state))) {
            return;
        }
        var dates = new Dates(subject);
        List<Field> akin = dates.akin(table.get(), words(state));
        if (akin.size() == 1) {
            goBy(phrase, akin);
        } else if (deed && isLater(table.get(), phrase.word())) {
            throw Refusal.because(
                    "No date of %s tells when a row was \"%s\". Put that word before the noun to go by the usual date, or name the date."
                            .formatted(table.get(), phrase.word().text()));
        }
    }

    /** The day on which rows came into the state, if one date is called after it. */
    Optional<Noun> dayOf(Request.Restriction state) {
        return table(state)
                .filter(table -> state instanceof Request.Among)
                .map(table -> new Dates(subject).akin(table, words(state)))
                .filter(dates -> dates.size() == 1)
                .map(dates -> Noun.of(dates.get(0).name(), dates));
    }

    /** "Churned users" are those with a day of cancelling, and "late returns" go by the day of return. */
    private List<Field> ownDates(Request.Named filter, String table) {
        Sql test = Sql.join("", filters(filter));
        List<Field> dates =
                test.all(Sql.Column.class).stream().map(Sql.Column::field).toList();
        boolean happened = dates.size() == 1
                && test.all(Sql.Text.class).stream().anyMatch(it -> it.text().contains("IS NOT NULL"));
        String head = Words.head(filter.name().text());
        return dates.stream()
                .filter(date -> date.type().isDated() && date.table().equals(table))
                .filter(date -> happened
                        || Words.of(filter.name().text()).stream()
                                .anyMatch(word -> Words.isParticiple(word)
                                        && subject.vocabulary().tables(word).isEmpty()
                                        && Words.hasRoot(date.name(), word))
                        || (subject.vocabulary().tables(head).isEmpty()
                                && head.equals("return")
                                && Words.hasRoot(date.name(), head)))
                .toList();
    }

    private void goBy(Phrase phrase, List<Field> date) {
        sentence.insertAfter(
                phrase,
                new Phrase(
                        Cue.DATE,
                        phrase.word(),
                        phrase.end(),
                        Noun.of(date.get(0).name(), date)));
    }

    /** Whether it stands as a verb does, after its rows and before their period. */
    private boolean isDeed(Phrase condition) {
        Term word = condition.word();
        Phrase before = sentence.previous(condition, Cue.IS, Cue.WHO, Cue.WHICH);
        boolean verb = Words.isParticiple(Words.spaced(word.text()))
                || Words.fit(word.text(), "\\p{Ll}+(ozen|olen|oken|paid)|sold|(?i)paid (off|out)")
                || before.says("did");
        return verb
                && !word.is(Cue.NOT)
                && !word.isLabel()
                && (before.is(Cue.THING, Cue.MEASURE) || before.says("that|did|have|has|been"))
                && (sentence.next(condition, Cue.LINK, Cue.BETWEEN).is(Cue.PERIOD, Cue.BREAKDOWN, Cue.END, Cue.STOP)
                        || sentence.next(condition, Cue.LINK).word().is(Cue.WEEKDAYS))
                && sentence.preceding(condition).stream()
                        .noneMatch(it -> (it.is(Cue.PERIOD) && !it.word().equals(Term.END)) || it.is(Cue.VERB));
    }

    /** Whether the rows last, so that a state may come long after their date. */
    private boolean isLater(String table, Term word) {
        var dates = new Dates(subject);
        return Words.fit(word.text(), "expired|lapsed|hired")
                || dates.sensible(table)
                        .filter(date -> Dates.lasts(date)
                                || subject.isParty(table)
                                || Words.fit(Words.spaced(date.name()), "disburs.*")
                                || dates.all(table).stream().anyMatch(Dates::isEnd))
                        .isPresent()
                || subject.joins().referring(table).stream()
                        .anyMatch(other ->
                                !dates.akin(other, List.of(word.text())).isEmpty());
    }

    private static boolean isEventName(Request.Restriction state) {
        return state instanceof Request.Among among
                ? among.values().get(0).isKind() && !among.values().get(0).isLabel() && !among.negated()
                : state instanceof Request.Named named
                        && !named.negated()
                        && Words.fit(named.name().text(), "\\p{L}+s");
    }

    private Optional<String> table(Request.Restriction state) {
        if (state instanceof Request.Among among) {
            List<Values.Finding> findings = among.values().get(0).findings();
            return findings.stream()
                    .filter(it -> findings.size() == 1)
                    .map(it -> it.field().table())
                    .findFirst();
        }
        return state instanceof Request.Flag flag
                ? flag.column().fields().stream().map(Field::table).findFirst()
                : subject.definitions().tableOf(filters(state));
    }

    /** The values that the state tests for. */
    private List<String> words(Request.Restriction state) {
        return state instanceof Request.Among among
                ? Stream.concat(
                                among.values().get(0).findings().get(0).spellings().get(0).stream(),
                                Stream.of(among.values().get(0).text()))
                        .toList()
                : Dates.values(filters(state));
    }

    private List<Sql> filters(Request.Restriction state) {
        return state instanceof Request.Named named
                ? named.name().all(Meaning.Filter.class).stream()
                        .map(it -> subject.definitions().filter(it.name()))
                        .toList()
                : List.of();
    }
}
