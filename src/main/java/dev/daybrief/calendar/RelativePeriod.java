package dev.daybrief.calendar;

import java.time.LocalDate;

/** A period that is counted from the day on which a run is due. Only {@code LAST} and {@code NEXT} have a count other than 1. */
record RelativePeriod(Kind kind, Grain grain, int count) implements PeriodPhrase {
    enum Kind {
        THIS,
        LAST,
        NEXT,
        TO_DATE
    }

    @Override
    public boolean isRelative() {
        return true;
    }

    @Override
    public Timeframe resolve(LocalDate due, ReportCalendar calendar) {
        return countedFrom(due, due, calendar);
    }

    /** A report that is still under way has, so far, ended on the due day. */
    @Override
    public Timeframe resolveWithin(Period report, LocalDate due, ReportCalendar calendar) {
        if (report.contains(due)) {
            return resolve(due, calendar);
        }
        return countedFrom(
                kind == Kind.THIS || (kind == Kind.NEXT && !beginsAtOnce())
                        ? report.end()
                        : report.end().plusDays(1),
                due,
                calendar);
    }

    private Timeframe countedFrom(LocalDate day, LocalDate due, ReportCalendar calendar) {
        LocalDate before = day.minusDays(1);
        return switch (kind) {
            case THIS -> new Units(grain, calendar.startOf(grain, day), 1).whole(due);
            case LAST -> new Units(grain, grain.plus(calendar.startOf(grain, day), -count), count).whole(due);
            case NEXT ->
                new Units(grain, grain.plus(calendar.startOf(grain, day), beginsAtOnce() ? 0 : 1), count).whole(due);
            case TO_DATE -> new Units(grain, calendar.startOf(grain, before), 1).upTo(before);
        };
    }

    /** The next 30 days begin where the last 30 end. */
    private boolean beginsAtOnce() {
        return grain == Grain.DAY && count > 1;
    }

    @Override
    public String toString() {
        return switch (kind) {
            case THIS -> grain == Grain.DAY ? "today" : "this " + grain.words();
            case TO_DATE -> grain.words() + " to date";
            case LAST -> counted("last ", "yesterday");
            case NEXT -> counted("next ", "tomorrow");
        };
    }

    private String counted(String word, String day) {
        if (count > 1) {
            return word + count + " " + grain.words() + "s";
        }
        return grain == Grain.DAY ? day : word + grain.words();
    }
}
