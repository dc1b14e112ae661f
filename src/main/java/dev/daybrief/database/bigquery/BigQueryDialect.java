package dev.daybrief.database.bigquery;

import static java.util.stream.Collectors.joining;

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
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

final class BigQueryDialect implements Dialect {
    private static final int MAX_NAME = 300;
    private static final Pattern NOT_IN_NAMES = Pattern.compile("[^\\p{L}\\p{N}\\p{M}_ &%=+:<>#|-]+");
    private static final Set<Trait> TRAITS = EnumSet.of(
            Trait.BACKTICK_NAMES,
            Trait.QUOTED_PATHS,
            Trait.DOUBLE_QUOTED_TEXT,
            Trait.BACKSLASH_ESCAPES,
            Trait.TEXT_COLLATIONS,
            Trait.RAW_TEXT,
            Trait.TRIPLE_QUOTED_TEXT,
            Trait.HASH_COMMENTS,
            Trait.FIELDS,
            Trait.SAFE_CALLS,
            Trait.ALIASES_IN_EXPRESSIONS,
            Trait.QUALIFY_BEFORE_WINDOW,
            Trait.STAR_MODIFIERS,
            Trait.ALIASES_FIRST,
            Trait.HAVING_READS_RESULT,
            Trait.NAMED_ELEMENTS,
            Trait.DATE_ARITHMETIC,
            Trait.STRICT_INSTANTS,
            Trait.SESSION_ZONE);

    @Override
    public Connection.Type type() {
        return Connection.Type.BIGQUERY;
    }

    @Override
    public String quote(String name) {
        return quoted(name, "`");
    }

    @Override
    public String text(String value) {
        return quoted(value, "'");
    }

    private static String quoted(String value, String quote) {
        return quote
                + value.replace("\\", "\\\\")
                        .replace(quote, "\\" + quote)
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + quote;
    }

    @Override
    public String label(String name) {
        return NOT_IN_NAMES
                .matcher(name.substring(0, Math.min(name.length(), MAX_NAME)))
                .replaceAll("_");
    }

    @Override
    public Escapes escapes() {
        return new Escapes("abfnrtv", "xXuU", "");
    }

    @Override
    public String timestamp(LocalDateTime time) {
        return "DATETIME " + text(TimeText.of(time));
    }

    @Override
    public String instant(OffsetDateTime time) {
        return "TIMESTAMP " + text(TimeText.of(time, ""));
    }

    @Override
    public String startOf(Grain grain, String time, ReportCalendar calendar) {
        String day = "CAST(%s AS DATE)".formatted(time);
        String month = "DATE_TRUNC(%s, MONTH)".formatted(day);
        return switch (grain) {
            case DAY -> day;
            case WEEK -> "DATE_TRUNC(%s, WEEK(%s))".formatted(day, calendar.weekStart());
            case MONTH -> month;
            case QUARTER, YEAR -> "DATE_TRUNC(%s, %s)".formatted(day, grain);
            case FISCAL_QUARTER, FISCAL_YEAR ->
                "DATE_SUB(%s, INTERVAL MOD(EXTRACT(MONTH FROM %s) + %s, %s) MONTH)"
                        .formatted(month, day, 12 - calendar.firstMonthOf(grain).getValue(), grain.months());
        };
    }

    @Override
    public String joinWords(List<String> parts) {
        return parts.stream()
                .map(part -> cast(part, "STRING", Meaning.TEXT))
                .collect(joining(", ", "ARRAY_TO_STRING([", "], ' ')"));
    }

    @Override
    public Pivoting pivoting() {
        return Pivoting.BY_AGGREGATE;
    }

    @Override
    public Masking masking() {
        return Masking.withSubstr("TRIM(SAFE_CAST(%s AS STRING))", "%s || %s");
    }

    @Override
    public List<String> modelRules() {
        return List.of(
                "Write GoogleSQL for BigQuery. Quote names with backticks, and escape a quote in text with a backslash.",
                "DATE, DATETIME and TIMESTAMP do not mix: take DATE(x) before using a date function.",
                "The unit comes last and bare: DATE_TRUNC(d, MONTH), DATE_DIFF(later, earlier, DAY), DATE_ADD(d, INTERVAL 1 DAY).",
                "Write UNION ALL or UNION DISTINCT, never UNION alone. There is no ILIKE or FILTER clause.",
                "Divide with SAFE_DIVIDE(a, b). The types are INT64, FLOAT64, NUMERIC and STRING.");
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
        return "DATE_ADD(CAST(%s AS DATE), INTERVAL %s %s)"
                .formatted(day, count, TimeText.of(unit).toUpperCase(Locale.ROOT));
    }

    @Override
    public String numbers(int count) {
        return "SELECT n FROM UNNEST(GENERATE_ARRAY(0, %s)) n".formatted(count - 1);
    }

    @Override
    public String secondsBetween(String from, String to) {
        return "(UNIX_SECONDS(TIMESTAMP(%s, 'UTC')) - UNIX_SECONDS(TIMESTAMP(%s, 'UTC')))".formatted(to, from);
    }

    @Override
    public String fromEpoch(String seconds) {
        return "DATETIME(TIMESTAMP_SECONDS(%s), 'UTC')".formatted(seconds);
    }

    @Override
    public String convertZone(String time, ZoneId from, ZoneId to) {
        return from.equals(to)
                ? cast(time, "DATETIME", Meaning.TIMESTAMP)
                : "DATETIME(TIMESTAMP(%s, %s), %s)".formatted(time, zone(from), zone(to));
    }
}
