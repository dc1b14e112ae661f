package dev.daybrief.compile.lookup;

import dev.daybrief.query.Bindings;
import dev.daybrief.query.Source;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Keeps what look-ups have read for a short while: the longer a query took, the longer its values last. Safe to share
 * between threads.
 */
public final class Lookups {
    private static final long SHORTEST_LIFE = Duration.ofSeconds(10).toNanos();
    private static final long LONGEST_LIFE = Duration.ofMinutes(10).toNanos();
    /** So a busy server keeps a database at most a hundredth of the time at each look-up. */
    private static final int LIFE_PER_COST = 100;

    private static final int MAX_KEPT_VALUES = 300_000;

    /**
     * @param rows of a sample, and values of a scan
     * @param scan for each query that reads a whole table
     * @param question for all queries of one question; none starts later
     */
    record Limits(int rows, int scans, Duration scan, Duration question) {
        static final Limits USUAL = new Limits(100_000, 30, Duration.ofSeconds(20), Duration.ofSeconds(60));
    }

    private record Key(Source source, ValueQuery query) {}

    private record Kept(Spellings spellings, long until) {}

    private final Limits limits;
    private final LongSupplier stopwatch;
    /** The least recently used first. */
    private final Map<Key, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

    private long weight;
    private long sweptAt;

    public Lookups() {
        this(Limits.USUAL, System::nanoTime);
    }

    Lookups(Limits limits, LongSupplier stopwatch) {
        this.limits = limits;
        this.stopwatch = stopwatch;
        this.sweptAt = stopwatch.getAsLong();
    }

    /** The look-ups of one question, whose words are the likeliest to be sought. */
    public Lookup of(String question, Source source, Bindings trial) {
        return new Lookup(new Readings(this, limits, question, source.own(), trial));
    }

    long nanos() {
        return stopwatch.getAsLong();
    }

    synchronized Optional<Spellings> recall(Source source, ValueQuery query) {
        return Optional.ofNullable(kept.get(new Key(source, query)))
                .filter(entry -> entry.until() - nanos() > 0)
                .map(Kept::spellings);
    }

    Spellings keep(Source source, ValueQuery query, Supplier<Spellings> reading) {
        long start = nanos();
        Spellings spellings = reading.get();
        long end = nanos();
        long life = Math.min(LONGEST_LIFE, Math.max(SHORTEST_LIFE, LIFE_PER_COST * (end - start)));
        put(new Key(source, query), new Kept(spellings, end + life), end);
        return spellings;
    }

    private synchronized void put(Key key, Kept entry, long now) {
        if (now - sweptAt >= SHORTEST_LIFE) {
            kept.values().removeIf(other -> other.until() - now <= 0);
            weight = kept.entrySet().stream()
                    .mapToLong(it -> weight(it.getKey(), it.getValue()))
                    .sum();
            sweptAt = now;
        }
        Kept before = kept.put(key, entry);
        weight += weight(key, entry) - (before == null ? 0 : weight(key, before));
        for (Iterator<Map.Entry<Key, Kept>> rest = kept.entrySet().iterator(); weight > MAX_KEPT_VALUES; ) {
            Map.Entry<Key, Kept> oldest = rest.next();
            weight -= weight(oldest.getKey(), oldest.getValue());
            rest.remove();
        }
    }

    private static int weight(Key key, Kept entry) {
        return key.query().parameters().size() + entry.spellings().size();
    }
}
