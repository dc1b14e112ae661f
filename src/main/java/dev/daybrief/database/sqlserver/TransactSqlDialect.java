package dev.daybrief.database.sqlserver;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Masking;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.Pivoting;
import dev.daybrief.database.dialect.TimeText;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.database.dialect.Vocabulary;
import dev.daybrief.database.dialect.ZoneShift;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** What SQL Server, Synapse and Fabric share. Nothing here depends on the session's language or DATEFIRST. */
abstract class TransactSqlDialect implements Dialect {
    private static final int MAX_NAME = 128;
    private static final Set<Trait> TRAITS = EnumSet.of(
            Trait.BRACKET_NAMES,
            Trait.NATIONAL_TEXT,
            Trait.HASH_IN_NAMES,
            Trait.CONTINUED_TEXT,
            Trait.NESTED_COMMENTS,
            Trait.QUALIFIED_TABLES,
            Trait.ASSIGNED_ALIASES,
            Trait.ALIASES_IN_EXPRESSIONS,
            Trait.ORDER_BY_BARE_ALIASES,
            Trait.GROUPS_BY_EXPRESSION,
            Trait.IMPLICIT_RECURSION,
            Trait.TIME_ARITHMETIC,
            Trait.LOCALIZED_DATES,
            Trait.OWN_OFFSETS);

    @Override
    public String quote(String name) {
        return "[" + name.replace("]", "]]") + "]";
    }

    @Override
    public String label(String name) {
        return name.substring(0, Math.min(name.length(), MAX_NAME));
    }

    /** N only where it is needed, since it keeps the index of a varchar column from serving. */
    @Override
    public String text(String value) {
        String quoted = Dialect.super.text(value.replaceAll("\\\\(\r?\n)", "\\\\$0$1"));
        return value.chars().allMatch(c -> c < 128) ? quoted : "N" + quoted;
    }

    @Override
    public String date(LocalDate day) {
        return "CAST('%s' AS date)".formatted(day);
    }

    /** Never a datetime, which rounds and reads its text by the language. */
    @Override
    public String timestamp(LocalDateTime time) {
        return "CAST('%s' AS datetime2)".formatted(TimeText.of(time));
    }

    @Override
    public String instant(OffsetDateTime time) {
        return "CAST('%s' AS datetimeoffset)".formatted(TimeText.of(time, " "));
    }

    @Override
    public String truth(boolean value) {
        return value ? "1" : "0";
    }

    @Override
    public String startOf(Grain grain, String time, ReportCalendar calendar) {
        String day = "CAST(%s AS date)".formatted(time);
        String month = "DATEFROMPARTS(YEAR(%s), MONTH(%s), 1)".formatted(time, time);
        return switch (grain) {
            case DAY -> day;
            // The year 1 began on a Monday.
            case WEEK ->
                "DATEADD(day, -((DATEDIFF(day, CAST('0001-01-01' AS date), %s) + %s) %% 7), %s)"
                        .formatted(day, 8 - calendar.weekStart().getValue(), day);
            case MONTH -> month;
            case QUARTER, YEAR, FISCAL_QUARTER, FISCAL_YEAR ->
                "DATEADD(month, -((MONTH(%s) + %s) %% %s), %s)"
                        .formatted(time, 12 - calendar.firstMonthOf(grain).getValue(), grain.months(), month);
        };
    }

    /** A quotient of decimals may keep only six places. */
    @Override
    public String fractional(String number) {
        return "CAST(%s AS float)".formatted(number);
    }

    @Override
    public String widened(String number) {
        return "CAST(%s AS bigint)".formatted(number);
    }

    @Override
    public boolean compares(String declared) {
        return !declared.matches("n?text");
    }

    @Override
    public String order(String expression, boolean descending) {
        return descending
                ? expression + " DESC"
                : "CASE WHEN %s IS NULL THEN 1 ELSE 0 END, %s".formatted(expression, expression);
    }

    @Override
    public String firstRows(String count, String orderedQuery) {
        return orderedQuery.replaceFirst(
                "(?i)^\\s*SELECT(\\s+DISTINCT\\b)?", "$0" + Matcher.quoteReplacement(" TOP (" + count + ")"));
    }

    @Override
    public Pivoting pivoting() {
        return Pivoting.BY_NAME;
    }

    @Override
    public Masking masking() {
        return new Masking(
                "TRIM(CAST(%s AS nvarchar(4000)))",
                "LEFT(%s, 1)", "RIGHT(%s, 4)", "SUBSTRING(%1$s, CHARINDEX('@', %1$s), 4000)", "CONCAT(%s, %s)");
    }

    @Override
    public List<String> modelRules() {
        return Stream.concat(
                        ownRules(),
                        Stream.of(
                                "Quote names with [brackets]. Write N'…' for text that is not ASCII.",
                                "There is no LIMIT: write SELECT TOP (n). A subquery or CTE may have ORDER BY only with TOP.",
                                "GROUP BY takes neither aliases nor positions: repeat the expression.",
                                "A condition is not a value: use CASE, and compare a bit column with 1 or 0.",
                                "Division and AVG of integers drop the fraction: cast to float first, and divide by NULLIF(b, 0).",
                                "There is no date_trunc, EXTRACT, INTERVAL, || or NULLS LAST: use CAST(x AS date), DATEFROMPARTS, DATEPART, DATEADD and CONCAT."))
                .toList();
    }

    /** The rules for the model that the other two do not share. */
    abstract Stream<String> ownRules();

    @Override
    public boolean has(Trait trait) {
        return TRAITS.contains(trait);
    }

    @Override
    public Vocabulary vocabulary() {
        return Vocabulary.of("tsql");
    }

    @Override
    public String dayAfter(String day) {
        return plus(day, "1", ChronoUnit.DAYS);
    }

    @Override
    public String plus(String day, String count, ChronoUnit unit) {
        return "DATEADD(%s, %s, %s)".formatted(TimeText.of(unit), count, day);
    }

    /** DATEDIFF overflows at 68 years of seconds, and Synapse lacks DATEDIFF_BIG. */
    @Override
    public String secondsBetween(String from, String to) {
        return "(CAST(DATEDIFF(minute, %1$s, %2$s) AS bigint) * 60 + DATEPART(second, %2$s) - DATEPART(second, %1$s))"
                .formatted(cast(from, "datetime2", Meaning.TIMESTAMP), cast(to, "datetime2", Meaning.TIMESTAMP));
    }

    @Override
    public String fromEpoch(String seconds) {
        return "DATEADD(second, %s, CAST('1970-01-01' AS datetime2))".formatted(seconds);
    }

    /** AT TIME ZONE knows only the names and rules of Windows. */
    @Override
    public String convertZone(String time, ZoneId from, ZoneId to) {
        if (from.equals(to)) {
            return cast(time, "datetime2", Meaning.TIMESTAMP);
        }
        return "DATEADD(second, %s, %s)".formatted(shift(time, ZoneShift.between(from, to)), time);
    }

    /** A flat list, latest first, since CASE nests only ten deep. A time with a T reads the same in every language. */
    private static String shift(String time, ZoneShift shift) {
        var cases = new StringBuilder();
        for (int i = shift.changes().size(); i > 0; i--) {
            LocalDateTime change = LocalDateTime.ofEpochSecond(shift.changes().get(i - 1), 0, ZoneOffset.UTC);
            cases.append(" WHEN " + time + " >= '" + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(change) + "' THEN "
                    + shift.seconds().get(i));
        }
        String first = shift.seconds().get(0).toString();
        return cases.isEmpty() ? first : "CASE" + cases + " ELSE " + first + " END";
    }

    @Override
    public String wallClock(String instant, ZoneId report) {
        String utc = "CAST(SWITCHOFFSET(%s, '+00:00') AS datetime2)".formatted(instant);
        return report.equals(ZoneOffset.UTC) ? utc : convertZone(utc, ZoneOffset.UTC, report);
    }
}
