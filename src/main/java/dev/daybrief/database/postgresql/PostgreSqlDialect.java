package dev.daybrief.database.postgresql;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Escapes;
import dev.daybrief.database.dialect.Masking;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.workspace.Connection;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

final class PostgreSqlDialect implements Dialect {
    private static final Set<Trait> TRAITS = EnumSet.of(
            Trait.ESCAPE_TEXT,
            Trait.DOLLAR_TEXT,
            Trait.NESTED_COMMENTS,
            Trait.ROW_CONSTRUCTORS,
            Trait.INTEGER_DIVISION,
            Trait.LOWER_CASE_NAMES,
            Trait.FUNCTION_LABELS,
            Trait.DATE_ARITHMETIC,
            Trait.SESSION_ZONE);

    /** Zones whose names PostgreSQL would read as abbreviations, without summer time. */
    private static final Map<String, String> ABBREVIATED =
            Map.of("CET", "Europe/Brussels", "MET", "Europe/Brussels", "EET", "Europe/Athens", "WET", "Europe/Lisbon");

    @Override
    public Connection.Type type() {
        return Connection.Type.POSTGRESQL;
    }

    @Override
    public String identifier(String name) {
        return name.equals(name.toLowerCase(Locale.ROOT)) ? Dialect.super.identifier(name) : quote(name);
    }

    @Override
    public Escapes escapes() {
        return new Escapes("bfnrt", "xuU", "");
    }

    @Override
    public String startOf(Grain grain, String time, ReportCalendar calendar) {
        int months = (calendar.firstMonthOf(grain).getValue() - 1) % Math.max(1, grain.months());
        return switch (grain) {
            case DAY -> "CAST(%s AS date)".formatted(time);
            case WEEK -> truncated("week", time, calendar.weekStart().getValue() - 1, "days");
            case MONTH -> truncated("month", time, 0, "months");
            case QUARTER, FISCAL_QUARTER -> truncated("quarter", time, months, "months");
            case YEAR, FISCAL_YEAR -> truncated("year", time, months, "months");
        };
    }

    /** {@code date_trunc} knows only weeks from Monday and years from January; a later start is a shift around it. */
    private static String truncated(String unit, String time, int late, String lateUnit) {
        if (late == 0) {
            return "CAST(date_trunc('%s', %s) AS date)".formatted(unit, time);
        }
        String shift = "INTERVAL '" + late + " " + lateUnit + "'";
        return "CAST(date_trunc('%s', %s - %s) + %s AS date)".formatted(unit, time, shift, shift);
    }

    /** LIKE fails under a collation that ignores case. */
    @Override
    public Masking masking() {
        return Masking.STANDARD.withText("TRIM(CAST(%s AS text) COLLATE \"default\")");
    }

    @Override
    public List<String> modelRules() {
        return List.of(
                "Write PostgreSQL. Put a name in double quotes exactly where the schema shows it so.",
                "Dividing integers drops the fraction: write a ratio as 1.0 * a / NULLIF(b, 0).",
                "NULL sorts first under DESC: write DESC NULLS LAST.",
                "round(x, n) takes numeric only: cast a double precision value first.");
    }

    @Override
    public boolean has(Trait trait) {
        return TRAITS.contains(trait);
    }

    @Override
    public String typedText(String parameter) {
        return cast(parameter, "text", Meaning.TEXT);
    }

    /** An offset in text would be read with the POSIX sign, the opposite of ISO's. */
    @Override
    public String zone(ZoneId zone) {
        return zone.normalized() instanceof ZoneOffset offset && offset.getTotalSeconds() != 0
                ? "CAST('%s seconds' AS interval)".formatted(offset.getTotalSeconds())
                : Dialect.super.zone(ZoneId.of(zone.getId(), ABBREVIATED));
    }

    /** Only a quoted literal may follow the word INTERVAL. */
    @Override
    public String interval(String amount, String unit) {
        if (amount.matches("'[^']*'")) {
            return Dialect.super.interval(amount, unit);
        }
        return unit.isEmpty()
                ? cast(amount, "interval", Meaning.PLAIN)
                : "((%s) * INTERVAL '1 %s')".formatted(amount, unit);
    }

    @Override
    public String plus(String day, String count, ChronoUnit unit) {
        return unit == ChronoUnit.DAYS
                ? "(%s + %s)".formatted(day, count)
                : "CAST(%s + %s * INTERVAL '1 month' AS date)".formatted(day, count);
    }

    @Override
    public String numbers(int count) {
        return "SELECT generate_series(0, %s) AS n".formatted(count - 1);
    }

    @Override
    public String secondsBetween(String from, String to) {
        return "CAST(EXTRACT(EPOCH FROM date_trunc('second', CAST(%s AS timestamp)) - date_trunc('second', CAST(%s AS timestamp))) AS bigint)"
                .formatted(to, from);
    }

    @Override
    public String fromEpoch(String seconds) {
        return "(to_timestamp(%s) AT TIME ZONE 'UTC')".formatted(seconds);
    }

    @Override
    public String convertZone(String time, ZoneId from, ZoneId to) {
        String wallClock = cast(time, "timestamp", Meaning.TIMESTAMP);
        return from.equals(to)
                ? wallClock
                : "(%s AT TIME ZONE %s AT TIME ZONE %s)".formatted(wallClock, zone(from), zone(to));
    }
}
