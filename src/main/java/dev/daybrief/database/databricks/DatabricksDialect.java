package dev.daybrief.database.databricks;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Escapes;
import dev.daybrief.database.dialect.Masking;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.Pivoting;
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

/** Spark replaces <code>${name}</code> by a setting before it parses, even within quotes, so none is ever written. */
final class DatabricksDialect implements Dialect {
    private static final Set<Trait> TRAITS = EnumSet.of(
            Trait.BACKTICK_NAMES,
            Trait.DOUBLE_QUOTED_TEXT,
            Trait.BACKSLASH_ESCAPES,
            Trait.RAW_TEXT,
            Trait.NESTED_COMMENTS,
            Trait.CONTINUED_COMMENTS,
            Trait.COLON_PATHS,
            Trait.FIELDS,
            Trait.LAMBDAS,
            Trait.ALIASES_IN_SELECT,
            Trait.ALIASES_IN_EXPRESSIONS,
            Trait.SAMPLE_BEFORE_ALIAS,
            Trait.INTERVAL_LISTS,
            Trait.STAR_MODIFIERS,
            Trait.HAVING_READS_RESULT,
            Trait.ORDER_READS_RESULT,
            Trait.DATE_ARITHMETIC,
            Trait.SESSION_ZONE);

    @Override
    public Connection.Type type() {
        return Connection.Type.DATABRICKS;
    }

    @Override
    public String quote(String name) {
        return '`' + name.replace("`", "``").replace("${", "$ {") + '`';
    }

    @Override
    public Escapes escapes() {
        return new Escapes("bnrtZ", "uU", "%_");
    }

    @Override
    public String text(String value) {
        return "'" + value.replace("\\", "\\\\").replace("'", "\\'").replace("${", "$\\{") + "'";
    }

    @Override
    public String timestamp(LocalDateTime time) {
        return "TIMESTAMP_NTZ " + text(TimeText.of(time));
    }

    @Override
    public String instant(OffsetDateTime time) {
        return "TIMESTAMP " + text(TimeText.of(time, ""));
    }

    @Override
    public String startOf(Grain grain, String time, ReportCalendar calendar) {
        String day = "CAST(%s AS DATE)".formatted(time);
        String month = "trunc(%s, 'MM')".formatted(day);
        return switch (grain) {
            case DAY -> day;
            case WEEK ->
                "date_sub(%s, pmod(weekday(%s) + %s, 7))"
                        .formatted(day, day, 8 - calendar.weekStart().getValue());
            case MONTH -> month;
            case QUARTER, YEAR, FISCAL_QUARTER, FISCAL_YEAR ->
                "add_months(%s, -pmod(month(%s) + %s, %s))"
                        .formatted(month, day, 12 - calendar.firstMonthOf(grain).getValue(), grain.months());
        };
    }

    /** A quotient of wide decimals keeps only six places. */
    @Override
    public String fractional(String number) {
        return "CAST(%s AS DOUBLE)".formatted(number);
    }

    @Override
    public Pivoting pivoting() {
        return Pivoting.BY_VALUE;
    }

    @Override
    public Masking masking() {
        return Masking.withSubstr("TRIM(CAST(%s AS STRING))", "%s || %s");
    }

    @Override
    public List<String> modelRules() {
        return List.of(
                "Write Databricks SQL. Quote names with backticks, and escape a quote in text with a backslash.",
                "Use date_trunc('MONTH', x), date_add(d, n), add_months(d, n) and datediff(later, earlier).",
                "date_format takes Java's patterns, such as 'yyyy-MM'.",
                "Divide by NULLIF(b, 0). Cast text to STRING, not VARCHAR.");
    }

    @Override
    public boolean has(Trait trait) {
        return TRAITS.contains(trait);
    }

    /** Only a literal may follow the word INTERVAL. */
    @Override
    public String interval(String amount, String unit) {
        return amount.matches("'[^']*'|-?[\\d.]+")
                ? Dialect.super.interval(amount, unit)
                : "((%s) * INTERVAL 1 %s)".formatted(amount, unit);
    }

    @Override
    public String plus(String day, String count, ChronoUnit unit) {
        return (unit == ChronoUnit.DAYS ? "date_add(%s, %s)" : "add_months(%s, %s)").formatted(day, count);
    }

    @Override
    public String numbers(int count) {
        return "SELECT explode(sequence(0, %s)) AS n".formatted(count - 1);
    }

    /** {@code timestampdiff} would read the times in the session's zone. */
    @Override
    public String secondsBetween(String from, String to) {
        return "CAST(CAST(CAST(%s AS TIMESTAMP_NTZ) - CAST(%s AS TIMESTAMP_NTZ) AS INTERVAL SECOND) AS BIGINT)"
                .formatted(to, from);
    }

    @Override
    public String fromEpoch(String seconds) {
        return "timestampadd(SECOND, %s, TIMESTAMP_NTZ '1970-01-01 00:00:00')".formatted(seconds);
    }

    @Override
    public String convertZone(String time, ZoneId from, ZoneId to) {
        String wallClock = cast(time, "TIMESTAMP_NTZ", Meaning.TIMESTAMP);
        return from.equals(to) ? wallClock : "convert_timezone(%s, %s, %s)".formatted(zone(from), zone(to), wallClock);
    }
}
