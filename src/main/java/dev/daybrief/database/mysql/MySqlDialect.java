package dev.daybrief.database.mysql;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Digits;
import dev.daybrief.database.dialect.Escapes;
import dev.daybrief.database.dialect.Masking;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.TimeText;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.database.dialect.ZoneShift;
import dev.daybrief.workspace.Connection;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** MySQL and MariaDB, in sessions where a backslash escapes and double quotes make a string. */
final class MySqlDialect implements Dialect {
    private static final Set<Trait> TRAITS = EnumSet.of(
            Trait.BACKTICK_NAMES,
            Trait.DOUBLE_QUOTED_TEXT,
            Trait.BACKSLASH_ESCAPES,
            Trait.INTRODUCED_TEXT,
            Trait.ROW_CONSTRUCTORS,
            Trait.HASH_COMMENTS,
            Trait.CODE_COMMENTS,
            Trait.ALIASES_IN_WINDOWS,
            Trait.USING_BY_FIRST_TABLE,
            Trait.LOGICAL_SYMBOLS,
            Trait.ALIASES_IN_EXPRESSIONS,
            Trait.HAVING_READS_RESULT,
            Trait.KEYS_BY_POSITION,
            Trait.DEFINITIONS_COMMIT,
            Trait.ASSIGNS_IN_TURN,
            Trait.DUAL_TABLE);

    @Override
    public Connection.Type type() {
        return Connection.Type.MYSQL;
    }

    @Override
    public String quote(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    @Override
    public String text(String value) {
        return Dialect.super.text(value.replace("\\", "\\\\"));
    }

    @Override
    public Escapes escapes() {
        return new Escapes("bnrtZ", "", "%_");
    }

    @Override
    public String startOf(Grain grain, String time, ReportCalendar calendar) {
        String month = "DATE(%s) - INTERVAL (DAYOFMONTH(%s) - 1) DAY".formatted(time, time);
        return switch (grain) {
            case DAY -> "DATE(%s)".formatted(time);
            case WEEK ->
                "DATE(%s) - INTERVAL MOD(WEEKDAY(%s) + %s, 7) DAY"
                        .formatted(time, time, 8 - calendar.weekStart().getValue());
            case MONTH -> month;
            case QUARTER, YEAR, FISCAL_QUARTER, FISCAL_YEAR ->
                "%s - INTERVAL MOD(MONTH(%s) + %s, %s) MONTH"
                        .formatted(
                                month, time, 12 - calendar.firstMonthOf(grain).getValue(), grain.months());
        };
    }

    @Override
    public String order(String expression, boolean descending) {
        return descending ? expression + " DESC" : "%s IS NULL, %s".formatted(expression, expression);
    }

    @Override
    public Masking masking() {
        return Masking.withSubstr("TRIM(CAST(%s AS CHAR))", "CONCAT(%s, %s)");
    }

    @Override
    public List<String> modelRules() {
        return List.of(
                "Write SQL that both MySQL 8 and MariaDB accept. Quote names with backticks, never double quotes.",
                "Names and aliases of tables are case-sensitive.",
                "|| means OR: join text with CONCAT.",
                "There is no NULLS LAST, FULL JOIN or FILTER clause.");
    }

    @Override
    public boolean has(Trait trait) {
        return TRAITS.contains(trait);
    }

    /** MySQL has TIMESTAMP literals, but no cast to that type. */
    @Override
    public String cast(String value, String type, Meaning meaning) {
        return Dialect.super.cast(value, type.equalsIgnoreCase("timestamp") ? "DATETIME(6)" : type, meaning);
    }

    @Override
    public String plus(String day, String count, ChronoUnit unit) {
        return "DATE_ADD(%s, INTERVAL %s %s)".formatted(day, count, TimeText.of(unit));
    }

    @Override
    public String numbers(int count) {
        return Digits.below(count, Digits.AS_UNION);
    }

    @Override
    public String secondsBetween(String from, String to) {
        return "(TO_SECONDS(%s) - TO_SECONDS(%s))".formatted(to, from);
    }

    @Override
    public String fromEpoch(String seconds) {
        return "(TIMESTAMP '1970-01-01 00:00:00' + INTERVAL (%s) SECOND)".formatted(seconds);
    }

    /** CONVERT_TZ gives NULL on a server without zone tables. */
    @Override
    public String convertZone(String time, ZoneId from, ZoneId to) {
        ZoneShift shift = ZoneShift.between(from, to);
        String seconds = shift.changes().isEmpty()
                ? list(shift.seconds())
                : "ELT(INTERVAL(TO_SECONDS(%s) - TO_SECONDS('1970-01-01'), %s) + 1, %s)"
                        .formatted(time, list(shift.changes()), list(shift.seconds()));
        return "TIMESTAMPADD(SECOND, %s, %s)".formatted(wholeNumber(seconds), time);
    }

    /** Any other type would add a fraction of a second to the result's type. */
    private static String wholeNumber(String value) {
        return "CAST(%s AS SIGNED)".formatted(value);
    }

    private static String list(List<Long> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
