package dev.daybrief.database.snowflake;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Escapes;
import dev.daybrief.database.dialect.Masking;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.TimeText;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.workspace.Connection;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

final class SnowflakeDialect implements Dialect {
    private static final int MAX_NAME = 255;
    private static final Set<Trait> TRAITS = EnumSet.of(
            Trait.BACKSLASH_ESCAPES,
            Trait.TEXT_COLLATIONS,
            Trait.DOLLAR_TEXT,
            Trait.SLASH_COMMENTS,
            Trait.COLON_PATHS,
            Trait.LAMBDAS,
            Trait.UPPER_CASE_NAMES,
            Trait.ALIASES_IN_SELECT,
            Trait.ALIASES_IN_WHERE,
            Trait.ALIASES_IN_EXPRESSIONS,
            Trait.DYNAMIC_PIVOT,
            Trait.STAR_MODIFIERS,
            Trait.IMPLICIT_RECURSION,
            Trait.DUAL_TABLE,
            Trait.DATE_ARITHMETIC,
            Trait.OWN_OFFSETS,
            Trait.SESSION_ZONE);

    @Override
    public Connection.Type type() {
        return Connection.Type.SNOWFLAKE;
    }

    @Override
    public String label(String name) {
        return name.substring(0, Math.min(name.length(), MAX_NAME));
    }

    @Override
    public Escapes escapes() {
        return new Escapes("bfnrt", "xu", "");
    }

    @Override
    public String text(String value) {
        return Dialect.super.text(value.replace("\\", "\\\\"));
    }

    @Override
    public String timestamp(LocalDateTime time) {
        return "CAST('%s' AS TIMESTAMP_NTZ)".formatted(TimeText.of(time));
    }

    @Override
    public String instant(OffsetDateTime time) {
        return "CAST('%s' AS TIMESTAMP_TZ)".formatted(TimeText.of(time, " "));
    }

    @Override
    public String startOf(Grain grain, String time, ReportCalendar calendar) {
        String day = "CAST(%s AS DATE)".formatted(time);
        String month = "DATE_TRUNC('month', %s)".formatted(day);
        return switch (grain) {
            case DAY -> day;
            // DATE_TRUNC would follow WEEK_START.
            case WEEK ->
                "DATEADD(day, -MOD(DAYOFWEEKISO(%s) + %s, 7), %s)"
                        .formatted(day, 7 - calendar.weekStart().getValue(), day);
            case MONTH -> month;
            case QUARTER, YEAR, FISCAL_QUARTER, FISCAL_YEAR ->
                "DATEADD(month, -MOD(MONTH(%s) + %s, %s), %s)"
                        .formatted(day, 12 - calendar.firstMonthOf(grain).getValue(), grain.months(), month);
        };
    }

    /** A quotient of whole numbers would keep only six places. */
    @Override
    public String fractional(String number) {
        return "CAST(%s AS DOUBLE)".formatted(number);
    }

    /** CONCAT_WS gives NULL if any part is. */
    @Override
    public String joinWords(List<String> parts) {
        return "ARRAY_TO_STRING(ARRAY_CONSTRUCT_COMPACT(%s), ' ')".formatted(String.join(", ", parts));
    }

    @Override
    public Masking masking() {
        return new Masking(
                "TRIM(CAST(%s AS VARCHAR))",
                "LEFT(%s, 1)", "RIGHT(%s, 4)", "SUBSTR(%1$s, POSITION('@', %1$s))", "%s || %s");
    }

    @Override
    public List<String> modelRules() {
        return List.of(
                "Write Snowflake SQL. Leave names bare unless the schema shows them in double quotes.",
                "Use DATE_TRUNC('month', x), DATEADD(day, n, x) and DATEDIFF(day, a, b).",
                "There is no FILTER clause: use COUNT_IF or CASE. QUALIFY filters by a window function.",
                "Divide by NULLIF(b, 0). NULL sorts first under DESC: write DESC NULLS LAST.",
                "A backslash escapes in text: write two in a regular expression.");
    }

    @Override
    public boolean has(Trait trait) {
        return TRAITS.contains(trait);
    }

    @Override
    public String dayAfter(String day) {
        return plus(day, "1", ChronoUnit.DAYS);
    }

    @Override
    public String plus(String day, String count, ChronoUnit unit) {
        return "DATEADD(%s, %s, %s)".formatted(TimeText.of(unit), count, day);
    }

    @Override
    public String secondsBetween(String from, String to) {
        return "DATEDIFF(second, %s, %s)".formatted(from, to);
    }

    @Override
    public String fromEpoch(String seconds) {
        return "TO_TIMESTAMP_NTZ(%s)".formatted(seconds);
    }

    @Override
    public String convertZone(String time, ZoneId from, ZoneId to) {
        if (from.equals(to)) {
            return cast(time, "TIMESTAMP_NTZ", Meaning.TIMESTAMP);
        }
        if (isOffset(from)) {
            return convertZone(later(time, -((ZoneOffset) from).getTotalSeconds()), ZoneOffset.UTC, to);
        }
        return isOffset(to)
                ? later(convertZone(time, from, ZoneOffset.UTC), ((ZoneOffset) to).getTotalSeconds())
                : "CONVERT_TIMEZONE(%s, %s, %s)".formatted(zone(from), zone(to), time);
    }

    @Override
    public String wallClock(String instant, ZoneId report) {
        return isOffset(report)
                ? convertZone(wallClock(instant, ZoneOffset.UTC), ZoneOffset.UTC, report)
                : "CAST(CONVERT_TIMEZONE(%s, %s) AS TIMESTAMP_NTZ)".formatted(zone(report), instant);
    }

    /** CONVERT_TIMEZONE takes only names. */
    private static boolean isOffset(ZoneId zone) {
        return zone instanceof ZoneOffset && !zone.equals(ZoneOffset.UTC);
    }

    private static String later(String time, int seconds) {
        return "DATEADD(second, %s, %s)".formatted(seconds, time);
    }
}
