package dev.daybrief.database.backend;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import org.jspecify.annotations.Nullable;

/** Reads the ISO text in which SQLite holds dates and Snowflake gives them. Done by hand, as it runs for every such cell of a large export. */
public final class IsoText {
    private IsoText() {}

    /** A {@code LocalDate}, {@code LocalDateTime} or {@code OffsetDateTime}; null for any other text. */
    public static @Nullable Temporal parse(String text) {
        if (text.length() < 10 || text.length() > 35 || text.charAt(4) != '-' || text.charAt(7) != '-') {
            return null;
        }
        try {
            LocalDate day = LocalDate.of(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10));
            return text.length() == 10 ? day : withTime(day, text);
        } catch (DateTimeException notADate) {
            return null;
        }
    }

    private static @Nullable Temporal withTime(LocalDate day, String text) {
        if (text.length() < 16 || (text.charAt(10) != ' ' && text.charAt(10) != 'T') || text.charAt(13) != ':') {
            return null;
        }
        int end = 16;
        int second = 0;
        int nano = 0;
        if (text.length() >= 19 && text.charAt(16) == ':') {
            second = digits(text, 17, 19);
            end = 19;
            if (text.startsWith(".", end)) {
                end++;
                for (int unit = 100_000_000;
                        end < text.length() && unit > 0 && Character.isDigit(text.charAt(end));
                        unit /= 10) {
                    nano += unit * digits(text, end, ++end);
                }
            }
        }
        LocalDateTime time = day.atTime(LocalTime.of(digits(text, 11, 13), digits(text, 14, 16), second, nano));
        return end == text.length()
                ? time
                : time.atOffset(ZoneOffset.of(text.substring(end).strip()));
    }

    private static int digits(String text, int from, int to) {
        int value = 0;
        for (int i = from; i < to; i++) {
            char digit = text.charAt(i);
            if (digit < '0' || digit > '9') {
                throw new DateTimeException(text);
            }
            value = value * 10 + (digit - '0');
        }
        return value;
    }
}
