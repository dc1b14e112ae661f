package dev.daybrief.report.xlsx;

import dev.daybrief.report.view.Bytes;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoField;

/** Dates and times as Excel has them: a count of days, with a fraction. */
final class Serials {
    private static final long EPOCH = 25_569;
    /** 1 March 1900: before it, Excel counts a 29 February that never was. */
    private static final long FIRST = 61;

    private static final long LAST = 2_958_465;
    /** In June 2079, a double stops telling microseconds apart. */
    private static final long LAST_WITH_MICROSECONDS = 65_535;
    /** Excel shows milliseconds, and would round what is later into the next day. */
    private static final LocalTime LAST_OF_DAY = LocalTime.of(23, 59, 59, 999_499_000);

    private Serials() {}

    /** Negative for a day that Excel does not have. */
    static long of(LocalDate day) {
        long serial = day.toEpochDay() + EPOCH;
        return serial < FIRST || serial > LAST ? -1 : serial;
    }

    /** Whether that very moment can be read back from a cell. */
    static boolean holds(long day, LocalTime time) {
        int finest = day > LAST_WITH_MICROSECONDS ? 1_000_000 : 1_000;
        return day >= 0 && nanos(time) % finest == 0 && !time.isAfter(LAST_OF_DAY);
    }

    static int nanos(LocalTime time) {
        return time.get(ChronoField.NANO_OF_SECOND);
    }

    /** In twelve decimals, which are finer than a double. */
    static void write(Bytes xml, long day, LocalTime time) {
        xml.digits(day, 1);
        long nanos = time.toNanoOfDay();
        if (nanos > 0) {
            xml.add('.').digits((nanos * 10 + 863) / 864, 12);
        }
    }
}
