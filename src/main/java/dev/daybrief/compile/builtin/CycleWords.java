package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.ReportCalendar;
import java.time.DayOfWeek;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Reads "by day of the week", "by hour", "on weekends" and "in June", where no name or value of the schema is called so. */
record CycleWords(Tagged question, Subject subject, ReportCalendar calendar) {
    private static final String DAYS = "(mon|tues|wednes|thurs|fri|satur|sun)days?";

    /** Also before it has been read. */
    static boolean isOne(Term term) {
        return term.is(Cue.WEEKDAYS)
                || term.noun().isCycle()
                || (term.is(Cue.UNKNOWN) && term.says(DAYS + "|week(end|day)s?"));
    }

    void readBreakdowns() {
        for (int at = 0; at < question.size(); at++) {
            int last = question.term(at + 2).says("the") ? at + 3 : at + 2;
            String words = last < question.size() ? Words.spaced(question.text(at, last + 1)) : "";
            Term word = question.term(at);
            Term before = question.before(at).is(Cue.NUMBER) ? question.before(at - 1) : question.before(at);
            boolean free = word.is(Cue.UNKNOWN)
                    || (word.says("hour")
                            && word.noun().fields().size() == word.meanings().size()
                            && word.noun().fields().stream()
                                    .allMatch(it -> Words.of(it.name()).contains("hours")));
            boolean asked = free && (before.is(Cue.WHICH, Cue.SUPERLATIVE) || before.is(Cue.BY, "|each"));
            if (Words.fit(words, "days? of (the )?week|hours? of (the )?day")) {
                name(at, last + 1, words.endsWith("week") ? Sql.Cycle.DAY_NAME : Sql.Cycle.HOUR);
            } else if (asked
                    && word.says("weekday|hours?")
                    && !question.term(at + 1).is(Cue.VERSUS, Cue.OR, Cue.NAME)) {
                name(at, at + 1, word.says("weekday") ? Sql.Cycle.DAY_NAME : Sql.Cycle.HOUR);
            }
        }
    }

    private void name(int from, int to, Sql.Cycle cycle) {
        String text = question.text(from, to);
        question.merge(from, to, new Term(text, Cue.NAME, List.of(new Meaning.Recurring(cycle))));
        Term date = question.term(from + 2);
        if (question.term(from + 1).is(Cue.OF)
                && date.is(Cue.UNKNOWN)
                && !subject.vocabulary().datesAkin(date.text()).isEmpty()) {
            question.merge(from + 1, from + 3, date.as(Cue.VERB));
        }
    }

    /** Whether the term names days of the week, and has been given them. "On Monday" and "over the weekend" may be the last one. */
    boolean readDays(int at) {
        Set<DayOfWeek> days = days(at);
        int end = at + 1;
        while (!days.isEmpty() && question.term(end).says("and|or|,") && isDayName(at) && isDayName(end + 1)) {
            days.addAll(days(end + 1));
            end += 2;
        }
        boolean recurring = question.term(end - 1).says(".*s")
                || question.term(at - 1).says("an?")
                || question.term(at - 1).is(Cue.VERSUS)
                || question.term(end).is(Cue.VERSUS)
                || ((!isDayName(at) || end > at + 1 || question.before(at).is(Cue.COUNT))
                        && question.term(end).is(Cue.NAME)
                        && question.before(at).is(Cue.END, Cue.COUNT, Cue.AGGREGATE, Cue.OF, Cue.LIST));
        if (days.isEmpty() || !recurring) {
            return false;
        }
        String numbers =
                days.stream().map(day -> String.valueOf(Sql.Cycle.number(day))).collect(joining(", "));
        question.merge(at, end, new Term(question.text(at, end), Cue.WEEKDAYS, numbers));
        return true;
    }

    /** Whether the term is a month or quarter with no year, and has been read as the latest such. Another period may lend it a year. */
    boolean readLatest(int at) {
        Term word = question.term(at);
        if (!PeriodWords.isYearless(word.text())) {
            return false;
        }
        boolean alone = question.terms()
                                .filter(it -> it.isPeriod()
                                        || it.is(Cue.ALL_TIME)
                                        || it.says("year|years|yearly|annual(ly)?"))
                                .count()
                        == 1
                && Stream.of(question.term(at - 1), question.term(at + 1), question.term(at - 2))
                        .noneMatch(it -> it.is(Cue.NUMBER)
                                && it.says("\\d\\d?")
                                && !question.term(at - 1).is(Cue.LINK))
                && !question.before(at).is(Cue.BY, Cue.SUPERLATIVE, Cue.IS, Cue.ABSENT)
                && !question.before(at).says("this|to|named|called|through|thru|up to")
                && !question.before(at).is(Cue.BOUND, "UNTIL|BEFORE")
                && !(question.before(at).says("(booked )?for")
                        && question.terms().anyMatch(it -> it.says("are|booked( for)?|do we have")))
                && question.terms()
                        .noneMatch(it ->
                                it.says("so far|scheduled|planned|start(s|ing)|end(s|ing)|arriving|leaving|renewing"))
                && !question.term(at + 1).is(Cue.UNKNOWN, Cue.VALUE);
        if (!alone) {
            throw Refusal.because("Write the year after \"%s\".".formatted(word.text()));
        }
        question.merge(at, at + 1, new Term(word.text(), Cue.PERIOD, PeriodWords.checked("latest " + word.text())));
        return true;
    }

    private boolean isDayName(int at) {
        return question.term(at).says(DAYS);
    }

    private Set<DayOfWeek> days(int at) {
        Term word = question.term(at);
        if (isDayName(at)) {
            return EnumSet.of(DayOfWeek.valueOf(Words.singular(word.text()).toUpperCase(Locale.ROOT)));
        }
        EnumSet<DayOfWeek> days = EnumSet.noneOf(DayOfWeek.class);
        days.addAll(word.says("week(end|day)s?") ? calendar.weekend() : Set.of());
        return word.says("weekdays?") ? EnumSet.complementOf(days) : days;
    }
}
