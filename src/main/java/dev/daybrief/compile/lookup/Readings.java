package dev.daybrief.compile.lookup;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.query.Bindings;
import dev.daybrief.query.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads columns for one question, within limits. A column's first rows come first; if it has more, a scan reads all of
 * its values or, where those are too many, the ones that the question could name.
 */
final class Readings {
    static final String REMEDY = "Use a $parameter, or a named filter in the knowledge file.";
    private static final Set<Code> LIMITS = Set.of(Code.QUERY_TIMED_OUT, Code.TOO_COSTLY, Code.TOO_MANY_ROWS);

    private final Lookups lookups;
    private final Lookups.Limits limits;
    private final String question;
    private final Source source;
    private final Bindings trial;
    /** So that a question sees each column in one state, however long it takes. */
    private final Map<ValueQuery, Spellings> read = new LinkedHashMap<>();

    private final Map<TextColumn, Spellings> samples = new HashMap<>();
    private final Map<String, List<String>> soughtForms = new HashMap<>();
    private final Set<String> slowTables = new HashSet<>();
    private long spent;
    private int scans;

    Readings(Lookups lookups, Lookups.Limits limits, String question, Source source, Bindings trial) {
        this.lookups = lookups;
        this.limits = limits;
        this.question = question;
        this.source = source;
        this.trial = trial;
    }

    /** All that has been read so far. */
    Stream<Spellings> all() {
        return read.values().stream();
    }

    Spellings sample(TextColumn column) {
        return samples.computeIfAbsent(column, this::readSample);
    }

    private Spellings readSample(TextColumn column) {
        ValueQuery query = ValueQuery.sample(column, source.dialect(), limits.rows());
        return known(query).orElseGet(() -> {
            if (isLate()) {
                throw tooSlow(column, "");
            }
            try {
                return run(query, () -> read(query, limits.question()));
            } catch (Failure e) {
                String limit = e.code() == Code.QUERY_TIMED_OUT ? "" : " " + e.detail();
                throw LIMITS.contains(e.code()) ? tooSlow(column, limit) : e;
            }
        });
    }

    /** All of the column's values if they can be had, else its sample. */
    Spellings widest(TextColumn column, boolean needed) {
        Spellings sample = sample(column);
        if (sample.whole() || isVaried(sample)) {
            return sample;
        }
        Spellings all = scan(ValueQuery.all(column, source.dialect(), limits.rows()), column, needed);
        return all.whole() ? all : sample;
    }

    Spellings search(String text, List<String> keys, TextColumn column, boolean needed) {
        List<String> wanted = new ArrayList<>(keys);
        wanted.addAll(Phrases.forms(text));
        List<String> forms = soughtForms.compute(
                column.toString(),
                (name, sought) ->
                        sought != null && sought.containsAll(wanted) ? sought : Phrases.withRunsOf(question, wanted));
        // A table that was too slow for the plainer scan is not tried again.
        boolean worthIt = needed && isVaried(sample(column));
        return scan(ValueQuery.only(forms, column, source.dialect(), limits.rows()), column, worthIt);
    }

    boolean holds(String sql) {
        var query = ValueQuery.test(sql, source.dialect());
        try {
            return !isLate()
                    && lookups.recall(source, query)
                                    .orElseGet(() -> lookups.keep(source, query, () -> scanned(query)))
                                    .size()
                            > 0;
        } catch (Failure e) {
            e.rethrowUnless(Code.QUERY_REFUSED);
            return false;
        }
    }

    /** Once a scan of a table has met a limit, only those that are needed follow it. */
    private Spellings scan(ValueQuery query, TextColumn column, boolean needed) {
        String table = column.table().id();
        boolean barred = isLate() || scans >= limits.scans() || (slowTables.contains(table) && !needed);
        Spellings spellings =
                known(query).orElseGet(() -> barred ? Spellings.UNKNOWN : run(query, () -> scanned(query)));
        if (spellings.equals(Spellings.UNKNOWN)) {
            slowTables.add(table);
        }
        return spellings;
    }

    private Spellings scanned(ValueQuery query) {
        scans++;
        try {
            return read(query, limits.scan());
        } catch (Failure e) {
            if (LIMITS.contains(e.code())) {
                return Spellings.UNKNOWN;
            }
            throw e;
        }
    }

    private Optional<Spellings> known(ValueQuery query) {
        return Optional.ofNullable(
                read.computeIfAbsent(query, key -> lookups.recall(source, key).orElse(null)));
    }

    private Spellings run(ValueQuery query, Supplier<Spellings> reading) {
        long start = lookups.nanos();
        Spellings spellings = lookups.keep(source, query, reading);
        spent += lookups.nanos() - start;
        read.put(query, spellings);
        return spellings;
    }

    private Spellings read(ValueQuery query, Duration timeout) {
        var bindings = new Bindings(trial.calendar(), trial.due(), null, query.parameters());
        return source.read(source.guard(query.sql(), bindings), timeout, rows -> Spellings.read(rows, query.limit()));
    }

    /** Whether the whole column is likely to have too many values to read. */
    private boolean isVaried(Spellings sample) {
        return sample.size() > limits.rows() / 5;
    }

    private boolean isLate() {
        return spent > limits.question().toNanos();
    }

    private static Failure tooSlow(TextColumn column, String reason) {
        return new Failure(
                Code.QUESTION_REFUSED,
                "The values of %s could not be looked up within the limits of time and cost. %s%s"
                        .formatted(column, REMEDY, reason));
    }
}
