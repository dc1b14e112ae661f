package dev.daybrief.database.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Masking;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.TimeText;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.workspace.Connection;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Oracle 12.2 and later. Its DATE holds a time of day, and nothing here depends on the NLS settings. */
final class OracleDialect implements Dialect {
    private static final int MAX_NAME_BYTES = 128;
    private static final Pattern DAY_TEXT = Pattern.compile("'\\d{4}-\\d\\d-\\d\\d'");
    private static final Pattern TIME_TEXT = Pattern.compile("'\\d{4}-\\d\\d-\\d\\d \\d\\d:[^']*'");
    private static final Set<Trait> TRAITS = EnumSet.of(
            Trait.DELIMITED_TEXT,
            Trait.NATIONAL_TEXT,
            Trait.HASH_IN_NAMES,
            Trait.UPPER_CASE_NAMES,
            Trait.ALIASES_IN_EXPRESSIONS,
            Trait.SAMPLE_BEFORE_ALIAS,
            Trait.ORDER_READS_RESULT,
            Trait.GROUPS_BY_EXPRESSION,
            Trait.IMPLICIT_RECURSION,
            Trait.EMPTY_TEXT_IS_NULL,
            Trait.DEFINITIONS_COMMIT,
            Trait.DUAL_TABLE,
            Trait.NEEDS_FROM,
            Trait.DATE_ARITHMETIC,
            Trait.TIME_ARITHMETIC,
            Trait.LOCALIZED_DATES,
            Trait.OWN_OFFSETS,
            Trait.SESSION_ZONE);

    @Override
    public Connection.Type type() {
        return Connection.Type.ORACLE;
    }

    @Override
    public String identifier(String name) {
        return name.startsWith("_") ? quote(name) : Dialect.super.identifier(name);
    }

    @Override
    public String label(String name) {
        String label =
                name.substring(0, Math.min(name.length(), MAX_NAME_BYTES)).replace("\"", "");
        while (label.getBytes(UTF_8).length > MAX_NAME_BYTES) {
            label = label.substring(0, label.offsetByCodePoints(label.length(), -1));
        }
        return label;
    }

    /** A TIMESTAMP would have a DATE column converted, and its index unused. */
    @Override
    public String timestamp(LocalDateTime time) {
        return time.withNano(0).equals(time)
                ? "TO_DATE('%s', 'YYYY-MM-DD HH24:MI:SS')".formatted(TimeText.of(time))
                : Dialect.super.timestamp(time);
    }

    @Override
    public String instant(OffsetDateTime time) {
        return "TIMESTAMP " + text(TimeText.of(time, " "));
    }

    @Override
    public String truth(boolean value) {
        return value ? "1" : "0";
    }

    @Override
    public String startOf(Grain grain, String time, ReportCalendar calendar) {
        String month = "TRUNC(%s, 'MM')".formatted(time);
        int late = calendar.weekStart().getValue() - 1;
        return switch (grain) {
            case DAY -> "TRUNC(%s)".formatted(time);
            // Only 'IW' always starts on Monday.
            case WEEK ->
                late == 0
                        ? "TRUNC(%s, 'IW')".formatted(time)
                        : "TRUNC(TRUNC(%s) - %s, 'IW') + %s".formatted(time, late, late);
            case MONTH -> month;
            case QUARTER, YEAR, FISCAL_QUARTER, FISCAL_YEAR ->
                "ADD_MONTHS(%s, -MOD(EXTRACT(MONTH FROM %s) + %s, %s))"
                        .formatted(
                                month, time, 12 - calendar.firstMonthOf(grain).getValue(), grain.months());
        };
    }

    @Override
    public boolean compares(String declared) {
        return !declared.matches("N?CLOB|LONG|BFILE");
    }

    @Override
    public String joinWords(List<String> parts) {
        return parts.stream()
                .map(part -> "NVL2(%s, ' ', NULL) || %s".formatted(part, part))
                .collect(joining(" || ", "SUBSTR(", ", 2)"));
    }

    @Override
    public String firstRows(String count, String orderedQuery) {
        return orderedQuery + "\nFETCH FIRST " + count + " ROWS ONLY";
    }

    @Override
    public Masking masking() {
        return Masking.withSubstr("TRIM(TO_CHAR(%s))", "%s || %s");
    }

    @Override
    public List<String> modelRules() {
        return List.of(
                "Write Oracle 19 SQL. Put no AS before a table's alias, and select constants FROM dual.",
                "There is no LIMIT: write FETCH FIRST n ROWS ONLY.",
                "GROUP BY takes neither aliases nor positions: repeat the expression.",
                "A DATE holds a time of day: TRUNC(x) is its day, and TRUNC(x, 'MM') its month. Write dates as DATE '2026-01-31'.",
                "A condition is not a value: use CASE. Empty text is NULL.",
                "Divide by NULLIF(b, 0). NULL sorts first under DESC: write DESC NULLS LAST.");
    }

    @Override
    public boolean has(Trait trait) {
        return TRAITS.contains(trait);
    }

    /** A cast would read text by the NLS format, and keep the time of day in a date. */
    @Override
    public String cast(String value, String type, Meaning meaning) {
        boolean dated = meaning == Meaning.DATE || meaning == Meaning.TIMESTAMP || meaning == Meaning.INSTANT;
        if (dated && DAY_TEXT.matcher(value).matches()) {
            return type.equalsIgnoreCase("date") ? "DATE " + value : Dialect.super.cast("DATE " + value, type, meaning);
        }
        if (dated && TIME_TEXT.matcher(value).matches()) {
            return type.equalsIgnoreCase("timestamp")
                    ? "TIMESTAMP " + value
                    : Dialect.super.cast("TIMESTAMP " + value, type, meaning);
        }
        String cast = Dialect.super.cast(value, type, meaning);
        return meaning == Meaning.DATE && type.equalsIgnoreCase("date") ? "TRUNC(%s)".formatted(cast) : cast;
    }

    /** Only a quoted literal may follow the word INTERVAL. */
    @Override
    public String interval(String amount, String unit) {
        if (amount.matches("'[^']*'")) {
            return Dialect.super.interval(amount, unit);
        }
        return "%s(%s, %s)"
                .formatted(unit.matches("(?i)year|month") ? "NUMTOYMINTERVAL" : "NUMTODSINTERVAL", amount, text(unit));
    }

    @Override
    public String plus(String day, String count, ChronoUnit unit) {
        return (unit == ChronoUnit.DAYS ? "(%s + %s)" : "ADD_MONTHS(%s, %s)").formatted(day, count);
    }

    @Override
    public String numbers(int count) {
        return "SELECT LEVEL - 1 AS n FROM DUAL CONNECT BY LEVEL <= " + count;
    }

    @Override
    public String secondsBetween(String from, String to) {
        return "ROUND((CAST(%s AS DATE) - CAST(%s AS DATE)) * 86400)".formatted(to, from);
    }

    @Override
    public String fromEpoch(String seconds) {
        return "(TIMESTAMP '1970-01-01 00:00:00' + NUMTODSINTERVAL(%s, 'SECOND'))".formatted(seconds);
    }

    /** Adds the difference, so that a DATE stays one and subtracts as one. */
    @Override
    public String convertZone(String time, ZoneId from, ZoneId to) {
        String wallClock = "CAST(%s AS TIMESTAMP(9))".formatted(time);
        return from.equals(to)
                ? wallClock
                : "(%s + (%s - %s))"
                        .formatted(time, wallClock("FROM_TZ(%s, %s)".formatted(wallClock, zone(from)), to), wallClock);
    }

    @Override
    public String wallClock(String instant, ZoneId report) {
        return "CAST((%s) AT TIME ZONE %s AS TIMESTAMP(9))".formatted(instant, zone(report));
    }
}
