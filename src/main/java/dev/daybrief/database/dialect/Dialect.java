package dev.daybrief.database.dialect;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.workspace.Connection;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** How one kind of database spells a meaning. Arguments and results are fragments of SQL. */
public interface Dialect {
    Connection.Type type();

    /** The key of its SQL in a lock file. */
    default String name() {
        return type().key();
    }

    /** The name in quotes, whatever it holds. */
    default String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** The name as a person would write it: bare where the guard then finds it. */
    default String identifier(String name) {
        return ReservedWords.allowBare(name) && !vocabulary().isReserved(name) ? name : quote(name);
    }

    /** The nearest name that the database accepts for a column of a result. */
    default String label(String name) {
        return name;
    }

    /** What a backslash means in text where it escapes. */
    default Escapes escapes() {
        return Escapes.NONE;
    }

    default String text(String value) {
        return "'" + value.replace("'", "''") + "'";
    }

    default String date(LocalDate day) {
        return "DATE '" + day + "'";
    }

    /** The first day, as a date, of the unit that holds a date or wall-clock time, whatever the server's settings. */
    String startOf(Grain grain, String time, ReportCalendar calendar);

    /** Never integer division, and NULL for a zero divisor. Both operands must bind at least as tightly as a product. */
    default String divide(String dividend, String divisor) {
        String number = has(Trait.INTEGER_DIVISION) ? "1.0 * " + dividend : fractional(dividend);
        return "%s / NULLIF(%s, 0)".formatted(number, divisor);
    }

    /** A number as AVG must get it to keep the fraction. */
    default String fractional(String number) {
        return number;
    }

    /** A whole number as SUM must get it not to overflow 32 bits. */
    default String widened(String number) {
        return number;
    }

    /** Whether text of the declared type can be compared and told apart. */
    default boolean compares(String declared) {
        return true;
    }

    /** The parts as one text, with a space between them; a NULL part is left out. */
    default String joinWords(List<String> parts) {
        return "concat_ws(' ', %s)".formatted(String.join(", ", parts));
    }

    /** An ORDER BY item that puts NULLs last. */
    default String order(String expression, boolean descending) {
        return expression + (descending ? " DESC NULLS LAST" : " NULLS LAST");
    }

    /** The query is one SELECT, without WITH. */
    default String firstRows(String count, String orderedQuery) {
        return orderedQuery + "\nLIMIT " + count;
    }

    default Pivoting pivoting() {
        return Pivoting.BY_LITERAL;
    }

    default Masking masking() {
        return Masking.STANDARD;
    }

    /** What a language model must know to write this dialect, one rule a line. */
    List<String> modelRules();

    boolean has(Trait trait);

    default Vocabulary vocabulary() {
        return Vocabulary.of(name());
    }

    default String timestamp(LocalDateTime time) {
        return "TIMESTAMP " + text(TimeText.of(time));
    }

    default String instant(OffsetDateTime time) {
        return "TIMESTAMP WITH TIME ZONE " + text(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time));
    }

    /** What a column that is true or false is compared with. */
    default String truth(boolean value) {
        return value ? "TRUE" : "FALSE";
    }

    /** Of text, a decimal, a date, a wall-clock time or an instant. */
    default String literal(Object value) {
        if (value instanceof LocalDate day) {
            return date(day);
        }
        if (value instanceof LocalDateTime time) {
            return timestamp(time);
        }
        if (value instanceof OffsetDateTime time) {
            return instant(time);
        }
        return value instanceof BigDecimal number ? number.toPlainString() : text(value.toString());
    }

    /** The value that sorts just before the timestamps from this one on. */
    default Object bound(LocalDateTime time) {
        return time;
    }

    default String cast(String value, String type, Meaning meaning) {
        return "CAST(%s AS %s)".formatted(value, type);
    }

    /** A bound text parameter, for a place where nothing else tells the database its type. */
    default String typedText(String parameter) {
        return parameter;
    }

    /** The unit is empty if the amount names its own. */
    default String interval(String amount, String unit) {
        return ("INTERVAL " + amount + " " + unit).strip();
    }

    default String dayAfter(String day) {
        return "(%s + INTERVAL '1' DAY)".formatted(day);
    }

    /** A date so many days or months later, as a date. Months are only added to the first day of one. */
    String plus(String day, String count, ChronoUnit unit);

    /** The seconds from one date or wall-clock time to another, as a whole number of 64 bits. It binds as tightly as a call. */
    String secondsBetween(String from, String to);

    /** A query whose one column, {@code n}, holds the whole numbers from 0 to one below the count. */
    default String numbers(int count) {
        return Digits.below(count, Digits.AS_VALUES);
    }

    /** The zone as the database's own conversions take it. */
    default String zone(ZoneId zone) {
        return text(zone.normalized().equals(ZoneOffset.UTC) ? "UTC" : zone.getId());
    }

    /** The wall-clock time that lies so many seconds after the start of 1970. */
    String fromEpoch(String seconds);

    /** A wall-clock time of one zone as that of another, in the database's usual form. The zones may be the same. */
    String convertZone(String time, ZoneId from, ZoneId to);

    /** The wall-clock time of an instant in the report's zone. */
    default String wallClock(String instant, ZoneId report) {
        return convertZone(instant, report, report);
    }
}
