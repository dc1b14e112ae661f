package dev.daybrief.report.view;

import dev.daybrief.result.NumberStyle;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a column's name tells about its numbers. */
public final class ColumnName {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern IDENTIFIER = Pattern.compile(
            "(?!.*(?:paid|valid|void|bid|grid|liquid|covid)$).*id|key|code|zip|postcode|zipcode|no|number|sku|phone");
    private static final Pattern AS = Pattern.compile("(?i)\\bas\\s++[\"`\\[]?");
    private static final Pattern COLUMN_AS =
            Pattern.compile("(?i)(?:select|,)\\s*+(?:[^\\s.,()]++\\.)?[\"`\\[]?(\\w++)[\"`\\]]?\\s++" + AS);
    private static final Pattern WORD = Pattern.compile("\\w");
    private static final Set<String> CALENDAR =
            Set.of("year", "yr", "quarter", "month", "week", "weekday", "day", "hour");
    private static final Set<String> MEASURING = Set.of(
            "count", "sum", "total", "avg", "average", "distinct", "num", "per", "this", "last", "previous", "prior");

    private static final Set<String> RANKS = Set.of("rank", "ranking", "rnk", "rn", "position");
    private static final Set<String> RELATIVE = Set.of("share", "growth", "pct", "percent", "percentage");
    private static final Set<String> QUOTIENTS = Set.of(
            "avg", "average", "mean", "median", "rate", "ratio", "per", "growth", "min", "minimum", "max", "maximum");
    private static final Set<String> RUNNING = Set.of("running", "cumulative", "rolling", "moving");
    private static final Set<String> COUNTS =
            Set.of("count", "n", "num", "qty", "quantity", "units", "orders", "customers", "users", "visits");

    private final String name;
    private final List<String> words;

    public ColumnName(String name) {
        this.name = name;
        this.words = BETWEEN_WORDS
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    public @Nullable NumberStyle styleIn(Map<String, NumberStyle> styles) {
        return styles.entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    /** Whether its whole numbers name things, as ids and years do, rather than measure them. */
    public boolean isLabel() {
        return Collections.disjoint(words, MEASURING)
                && (isCalendarUnit()
                        || isRank()
                        || IDENTIFIER.matcher(lastWord()).matches());
    }

    /** Whether the query gives this name only to a key, as in {@code o.id AS invoice}. */
    boolean renamesKey(String sql) {
        if (!Collections.disjoint(words, MEASURING)) {
            return false;
        }
        List<Integer> aliases = AS.matcher(sql)
                .results()
                .map(MatchResult::end)
                .filter(at -> standsAt(sql, at))
                .toList();
        return !aliases.isEmpty()
                && COLUMN_AS
                                .matcher(sql)
                                .results()
                                .filter(found -> aliases.contains(found.end()))
                                .map(found -> new ColumnName(found.group(1)))
                                .filter(source -> source.isLabel() && !source.isCalendarUnit())
                                .count()
                        == aliases.size();
    }

    private boolean standsAt(String sql, int at) {
        return sql.regionMatches(true, at, name, 0, name.length())
                && !WORD.matcher(sql).region(at + name.length(), sql.length()).lookingAt();
    }

    boolean isCalendarUnit() {
        return CALENDAR.contains(lastWord());
    }

    boolean isRank() {
        return RANKS.contains(lastWord());
    }

    boolean isRelative() {
        return !Collections.disjoint(words, RELATIVE);
    }

    boolean isQuotient() {
        return !Collections.disjoint(words, QUOTIENTS);
    }

    boolean isRunning() {
        return !Collections.disjoint(words, RUNNING);
    }

    boolean isCount() {
        return !Collections.disjoint(words, COUNTS);
    }

    boolean has(String word) {
        return words.contains(word);
    }

    /** "Order count" for {@code order_count}. */
    String heading() {
        String spaced = SafeText.line(name.replace('_', ' ').strip(), 60);
        return spaced.isEmpty() ? spaced : Character.toUpperCase(spaced.charAt(0)) + spaced.substring(1);
    }

    private String lastWord() {
        return words.isEmpty() ? "" : words.get(words.size() - 1);
    }
}
