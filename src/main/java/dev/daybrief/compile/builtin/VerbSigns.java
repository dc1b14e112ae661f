package dev.daybrief.compile.builtin;

import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells whether a word that is no name is a verb where it stands, though it may also be a value. */
record VerbSigns(Tagged question, Subject subject, ValueWords valueWords, Set<String> scope, boolean periodImplied) {
    /** "Orders shipped last month" go by the date of shipping, though "revenue from shipped orders" is by their status. */
    boolean isDateVerb(int at) {

        boolean counted = question.terms()
                .noneMatch(term -> term.is(Cue.SHARE)
                        || (term.noun().isQuantity() && !term.noun().isEntity()));
        boolean adjective =
                (term(at + 1).is(Cue.NAME) && (!counted || term(at - 1).says("(.* )?an?")))
                        || term(at - 1).is(Cue.NOT)
                        || valueWords.isAfterColumn(at);
        return (term(at).is(Cue.UNKNOWN)
                        || (term(at).is(Cue.FILLER, Cue.LINK)
                                && term(at).says(".*ed")
                                && term(at + 1).is(Cue.PERIOD, Cue.LINK, Cue.BY, Cue.BETWEEN, Cue.BOUND)))
                && term(at).says("\\p{L}+")
                && isTimed()
                && !adjective
                && isVerb(at)
                && subject.vocabulary().datesAkin(term(at).text()).stream()
                        .anyMatch(field -> scope.contains(field.table())
                                && (!term(at + 1).noun().isEntity()
                                        || term(at - 1).is(Cue.NAME)
                                        || term(at + 1).noun().entities().stream()
                                                .anyMatch(it -> subject.joins()
                                                        .own(it.table())
                                                        .contains(field.table()))));
    }

    /** An order that is delivered "has shipped", though its status no longer says so. */
    boolean isPassed(int at) {
        return term(at).says("shipped|dispatched")
                && (question.before(at).says("have|has|been")
                        || question.before(at).is(Cue.NOT))
                && subject.vocabulary().datesAkin(term(at).text()).stream()
                        .anyMatch(date -> Dates.isPlain(date)
                                && date.nullable()
                                && question.terms()
                                        .anyMatch(it -> it.noun().entities().contains(new Place(date.table()))));
    }

    /** "On leave", "out of warranty" and "shipping revenue" speak of no day of leaving, warranty or shipping. */
    boolean isNoun(int at) {
        Term before = question.before(at);
        boolean object = !Words.isParticiple(Words.spaced(term(at).text()))
                && !Words.isPlural(term(at).text())
                && !term(at + 1).is(Cue.NAME, Cue.GRAIN, Cue.UNKNOWN)
                && before.says("on|in|out of|under|took|take|taken");
        boolean adjective = term(at).says(".*ing")
                && term(at + 1).noun().isMetric()
                && !term(at + 1).noun().isEntity()
                && !before.noun().isEntity();
        return term(at).is(Cue.UNKNOWN)
                && (object || adjective)
                && !subject.vocabulary().datesAkin(term(at).text()).isEmpty();
    }

    boolean isTimed() {
        return periodImplied
                || term(0).says("when")
                || question.terms()
                        .anyMatch(term -> term.is(Cue.GRAIN, Cue.TREND) || term.isPeriod() || CycleWords.isOne(term));
    }

    /** "Listed" says nothing and "hired" speaks of staff, unless there are listings or hires. */
    boolean isDeed(int at) {
        if (term(at).is(Cue.VERB, "begins") && term(at).says("hired?|register(ed)?")) {
            return subject.vocabulary().tablesAkin(term(at).text()).stream().anyMatch(subject::isEvent);
        }
        return term(at).is(Cue.FILLER, Cue.IS)
                && term(at).says("\\p{L}+ed")
                && question.before(at).is(Cue.ABSENT, Cue.NOT, Cue.WHO)
                && !subject.vocabulary().tablesAkin(term(at).text()).isEmpty();
    }

    /** The "registrations" of students are no fees of that type, where students have a date for it. */
    boolean isEventName(int at) {
        return term(at).says("\\p{L}+(tion|ment|al)s")
                && subject.vocabulary().datesAkin(term(at).text()).stream()
                        .anyMatch(field -> scope.contains(field.table()));
    }

    boolean isVerb(int at) {
        String word = term(at).text().toLowerCase(Locale.ROOT);
        boolean asked =
                IntStream.range(0, at).anyMatch(before -> term(before).says("(how )?(do|does|did)(n't)?|do we have"));
        boolean ahead = term(at - 1).noun().isEntity()
                && Words.isPlural(term(at - 1).text())
                && subject.vocabulary().datesAkin(word).stream().anyMatch(Dates::isPlanned);
        return word.matches("\\p{L}+")
                && ((Words.isParticiple(word) && !Words.isPlural(word)) || asked || ahead)
                && subject.vocabulary().hasRoot(word);
    }

    private Term term(int at) {
        return question.term(at);
    }
}
