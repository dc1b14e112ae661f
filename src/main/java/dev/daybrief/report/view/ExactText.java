package dev.daybrief.report.view;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.HexFormat;
import tools.jackson.core.io.NumberOutput;

/** Values as text that loses nothing and is the same in every locale and zone. */
public final class ExactText {
    private ExactText() {}

    public static String of(Object value) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof BigDecimal decimal) {
            // Unlike toPlainString, toString is quick and remembered, and a second writer asks for it too.
            String text = decimal.toString();
            return text.indexOf('E') < 0 ? text : decimal.toPlainString();
        }
        if (value instanceof Double real) {
            String text = NumberOutput.toString(real.doubleValue(), true);
            return text.indexOf('E') < 0
                    ? text
                    : new BigDecimal(text).stripTrailingZeros().toPlainString();
        }
        if (value instanceof LocalDateTime || value instanceof OffsetDateTime || value instanceof LocalTime) {
            return write(value, new Bytes()).toString();
        }
        return value instanceof byte[] bytes ? "0x" + HexFormat.of().formatHex(bytes) : value.toString();
    }

    /** For any value but text. */
    public static Bytes write(Object value, Bytes out) {
        if (value instanceof Long whole && whole >= 0) {
            return out.digits(whole, 1);
        }
        if (value instanceof LocalDate day) {
            return day(day, out);
        }
        if (value instanceof LocalDateTime time) {
            return time(time.toLocalTime(), day(time.toLocalDate(), out).add(' '));
        }
        if (value instanceof OffsetDateTime time) {
            return write(time.toLocalDateTime(), out).add(time.getOffset().getId());
        }
        return value instanceof LocalTime time ? time(time, out) : out.add(of(value));
    }

    private static Bytes day(LocalDate day, Bytes out) {
        if (day.getYear() < 0 || day.getYear() > 9999) {
            return out.add(day.toString());
        }
        return out.digits(day.getYear(), 4)
                .add('-')
                .digits(day.getMonthValue(), 2)
                .add('-')
                .digits(day.getDayOfMonth(), 2);
    }

    /** Always with seconds, and with their fraction in groups of three digits. */
    private static Bytes time(LocalTime time, Bytes out) {
        out.digits(time.getHour(), 2)
                .add(':')
                .digits(time.getMinute(), 2)
                .add(':')
                .digits(time.getSecond(), 2);
        int nanos = time.getNano();
        if (nanos == 0) {
            return out;
        }
        out.add('.');
        return nanos % 1_000_000 == 0
                ? out.digits(nanos / 1_000_000, 3)
                : nanos % 1_000 == 0 ? out.digits(nanos / 1_000, 6) : out.digits(nanos, 9);
    }
}
