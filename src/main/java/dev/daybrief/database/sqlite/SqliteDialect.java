package dev.daybrief.database.sqlite;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Masking;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.TimeText;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.database.dialect.ZoneShift;
import dev.daybrief.workspace.Connection;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

final class SqliteDialect implements Dialect {
    private static final Set<Trait> TRAITS = EnumSet.of(
            Trait.BACKTICK_NAMES,
            Trait.BRACKET_NAMES,
            Trait.ALIASES_IN_WHERE,
            Trait.ALIASES_IN_EXPRESSIONS,
            Trait.IMPLICIT_RECURSION,
            Trait.FLAT_JOINS,
            Trait.INTEGER_DIVISION,
            Trait.DATE_MODIFIERS);

    @Override
    public Connection.Type type() {
        return Connection.Type.SQLITE;
    }

    @Override
    public String date(LocalDate day) {
        return text(day.toString());
    }

    @Override
    public String startOf(Grain grain, String time, ReportCalendar calendar) {
        return switch (grain) {
            case DAY -> "date(%s)".formatted(time);
            case WEEK ->
                "date(%s, '-6 days', 'weekday %s')"
                        .formatted(time, calendar.weekStart().getValue() % 7);
            case MONTH -> "date(%s, 'start of month')".formatted(time);
            case YEAR -> "date(%s, 'start of year')".formatted(time);
            case QUARTER, FISCAL_QUARTER, FISCAL_YEAR ->
                "date(%s, 'start of month', '-' || ((strftime('%%m', %s) + %s) %% %s) || ' months')"
                        .formatted(time, time, 12 - calendar.firstMonthOf(grain).getValue(), grain.months());
        };
    }

    @Override
    public Masking masking() {
        return Masking.withSubstr("TRIM(CAST(%s AS TEXT))", "%s || %s");
    }

    @Override
    public List<String> modelRules() {
        return List.of(
                "Write SQLite. Quote names with double quotes and text with single quotes.",
                "Dividing integers drops the fraction: write a ratio as 1.0 * a / NULLIF(b, 0).",
                "There is no date type, date_trunc, EXTRACT or INTERVAL: use date() and strftime() with modifiers.",
                "There is no ILIKE; LIKE ignores the case of ASCII letters.");
    }

    @Override
    public boolean has(Trait trait) {
        return TRAITS.contains(trait);
    }

    /** Without zero seconds, since stored text may leave them out too. */
    @Override
    public Object bound(LocalDateTime time) {
        return time.toString().replace('T', ' ');
    }

    /** SQLite's own cast to a date would keep only the year. */
    @Override
    public String cast(String value, String type, Meaning meaning) {
        if (meaning == Meaning.DATE) {
            return "date(%s)".formatted(value);
        }
        return meaning == Meaning.TIMESTAMP ? dateTime(value) : Dialect.super.cast(value, type, meaning);
    }

    @Override
    public String dayAfter(String day) {
        return plus(day, "1", ChronoUnit.DAYS);
    }

    @Override
    public String plus(String day, String count, ChronoUnit unit) {
        String amount = count.matches("-?\\d+")
                ? "'%s%s ".formatted(count.startsWith("-") ? "" : "+", count)
                : "(%s) || ' ".formatted(count);
        return "date(%s, %s%s')".formatted(day, amount, TimeText.of(unit));
    }

    @Override
    public String numbers(int count) {
        return "WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n < %s) SELECT n FROM counter"
                .formatted(count - 1);
    }

    @Override
    public String secondsBetween(String from, String to) {
        return "(unixepoch(%s) - unixepoch(%s))".formatted(to, from);
    }

    @Override
    public String fromEpoch(String seconds) {
        return dateTime(seconds + ", 'unixepoch'");
    }

    @Override
    public String convertZone(String time, ZoneId from, ZoneId to) {
        if (from.equals(to)) {
            return dateTime(time);
        }
        String seconds = ZoneShift.between(from, to).asCase("unixepoch(%s)".formatted(time));
        return dateTime("%s, %s || ' seconds'".formatted(time, seconds));
    }

    /** Keeps a fraction of a second only where there is one. */
    private static String dateTime(String arguments) {
        return "rtrim(rtrim(datetime(%s, 'subsec'), '0'), '.')".formatted(arguments);
    }
}
