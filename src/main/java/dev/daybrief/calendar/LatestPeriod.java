package dev.daybrief.calendar;

import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;

/** The last month or quarter that began with the month {@code first}, which may still be under way. */
record LatestPeriod(Grain grain, Month first) implements PeriodPhrase {
    @Override
    public boolean isRelative() {
        return true;
    }

    @Override
    public Timeframe resolve(LocalDate due, ReportCalendar calendar) {
        return begunBy(due, due, calendar);
    }

    @Override
    public Timeframe resolveWithin(Period report, LocalDate due, ReportCalendar calendar) {
        return begunBy(report.contains(due) ? due : report.end(), due, calendar);
    }

    private Timeframe begunBy(LocalDate day, LocalDate due, ReportCalendar calendar) {
        if (grain == Grain.QUARTER && calendar.fiscalYearStart() != Month.JANUARY) {
            throw Words.refuse(
                    toString(),
                    "is ambiguous, since the fiscal year has other quarters. Give its months, as in 2026-04..2026-06.");
        }
        LocalDate start = LocalDate.of(day.getYear(), first, 1);
        return new Units(grain, start.isAfter(day) ? start.minusYears(1) : start, 1).whole(due);
    }

    @Override
    public String toString() {
        return "latest "
                + (grain == Grain.MONTH
                        ? first.getDisplayName(TextStyle.FULL, Locale.ENGLISH)
                        : "Q" + ((first.getValue() + 2) / 3));
    }
}
