package dev.daybrief.compile.lookup;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.Nearest;
import dev.daybrief.text.Folding;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The look-ups of one question. Letter case, accents and punctuation are forgiven. */
public final class Lookup {
    private static final int MAX_CATEGORIES = 30;
    private static final int MAX_CATEGORY_LENGTH = 60;
    private static final Pattern MARK = Pattern.compile("\\d+|^-|-$");
    private static final List<List<String>> ALIASES =
            List.of(List.of("us", "usa", "unitedstates", "unitedstatesofamerica"), List.of("uk", "unitedkingdom"));

    /**
     * A value in a column.
     *
     * @param spellings each way in which the data holds it, with a text for each of the column's names
     * @param among how many different values the column is known to hold
     */
    public record Found(TextColumn column, List<List<String>> spellings, int among) {}

    private final Readings readings;
    private final Set<String> unsearched = new TreeSet<>();

    Lookup(Readings readings) {
        this.readings = readings;
    }

    /** Whether a text is of the kind that look-ups can find. */
    public static boolean canFind(String text) {
        return text.length() <= Spellings.MAX_LENGTH && !Folding.of(text).isEmpty();
    }

    /**
     * The columns that hold the text, in the order given. One that holds it, but is too large to be searched for its
     * other spellings, is a QUESTION_REFUSED failure.
     */
    public List<Found> find(String text, Collection<TextColumn> columns) {
        String folded = Folding.of(text);
        List<String> keys = ALIASES.stream()
                .filter(names -> names.contains(folded))
                .findFirst()
                .orElse(List.of(folded));
        Map<TextColumn, Optional<Found>> found = new HashMap<>();
        // The scans that cannot be done without come first.
        columns.stream()
                .sorted(Comparator.comparing(
                        column -> readings.sample(column).of(keys).findAny().isEmpty()))
                .forEachOrdered(column -> found.put(column, find(text, keys, column)));
        return columns.stream()
                .flatMap(column -> found.getOrDefault(column, Optional.empty()).stream())
                .toList();
    }

    /** Among the values read so far, those that are spelt like the text or hold it as a word. */
    public List<String> nearest(String text) {
        return nearest(text, readings.all());
    }

    /** As {@link #nearest(String)}, among one column's values. */
    public List<String> nearest(String text, TextColumn column) {
        return nearest(text, Stream.of(readings.widest(column, false)));
    }

    /** The values in the column's first rows, if they are few and short; else none. */
    public List<String> categories(TextColumn column) {
        List<String> values =
                readings.sample(column).texts().limit(MAX_CATEGORIES + 1).toList();
        return values.size() > MAX_CATEGORIES || values.stream().anyMatch(value -> value.length() > MAX_CATEGORY_LENGTH)
                ? List.of()
                : values.stream().sorted().toList();
    }

    /** Whether the column is sure to be a category, none of whose values has the text in it. */
    public boolean lacksPart(String text, TextColumn column) {
        if (categories(column).isEmpty()
                || (!repeats(column) && nearest(text, column).isEmpty())) {
            return false;
        }
        Spellings all = readings.widest(column, false);
        return all.whole() && all.byFolding().keySet().stream().noneMatch(value -> value.contains(Folding.of(text)));
    }

    /** Whether the column's first rows alone have more different values than so many. */
    public boolean exceeds(TextColumn column, int values) {
        return readings.sample(column).size() > values;
    }

    /** Whether a value comes more than once in the column's first rows. */
    public boolean repeats(TextColumn column) {
        return readings.sample(column).repeats();
    }

    /** Whether a query gives 1 in its column {@code holds}. One that meets a limit, or that the guard refuses, does not. */
    public boolean holds(String sql) {
        return readings.holds(sql);
    }

    /** A sentence for a refusal, led by a space, if some column could not be searched to its end; else nothing. */
    public String caveat() {
        return unsearched.isEmpty()
                ? ""
                : " Only the first rows of %s could be searched within the limits of time and cost. %s"
                        .formatted(String.join(", ", unsearched), Readings.REMEDY);
    }

    private Optional<Found> find(String text, List<String> keys, TextColumn column) {
        Spellings sample = readings.sample(column);
        boolean needed = sample.of(keys).findAny().isPresent();
        Spellings widest = readings.widest(column, needed);
        Spellings searched = widest.whole() ? widest : readings.search(text, keys, column, needed);
        if (!searched.whole()) {
            if (needed) {
                throw new Failure(
                        Code.QUESTION_REFUSED,
                        ("\"%s\" is in %s, but the rest of that column could not be searched for other spellings within"
                                        + " the limits of time and cost. %s")
                                .formatted(text, column, Readings.REMEDY));
            }
            unsearched.add(column.toString());
            return Optional.empty();
        }
        List<List<String>> spellings = Stream.concat(widest.of(keys), searched.of(keys))
                .filter(spelling -> marks(String.join(" ", spelling)).equals(marks(text)))
                .distinct()
                .sorted(Comparator.comparing(Object::toString))
                .toList();
        int among = Math.max(widest.size(), searched.size());
        return spellings.isEmpty() ? Optional.empty() : Optional.of(new Found(column, closest(text, spellings), among));
    }

    /** What folding would lose of a value's meaning: where its numbers break, as in 1.10, and a sign, as in A-. */
    private static List<String> marks(String text) {
        return MARK.matcher(text.strip()).results().map(MatchResult::group).toList();
    }

    /** In a short code, such as C and C*, any punctuation may tell two values apart. */
    private static List<List<String>> closest(String text, List<List<String>> spellings) {
        List<List<String>> alike = spellings.stream()
                .filter(spelling -> String.join(" ", spelling).strip().equalsIgnoreCase(text))
                .toList();
        return alike.isEmpty() || text.length() > 4 ? spellings : alike;
    }

    private static List<String> nearest(String text, Stream<Spellings> among) {
        List<String> all = among.flatMap(Spellings::texts).sorted().toList();
        Pattern word = Pattern.compile("(?iuU)\\b" + Pattern.quote(text) + "\\b");
        Set<String> seen = new HashSet<>();
        return Stream.of(
                        Nearest.to(text, all).stream(),
                        all.stream().filter(value -> word.matcher(value).find()),
                        all.stream().filter(value -> value.regionMatches(true, 0, text, 0, 3)))
                .flatMap(values -> values)
                .filter(value -> seen.add(Folding.of(value)))
                .limit(3)
                .toList();
    }
}
