package dev.daybrief.database;

import dev.daybrief.database.backend.Backend;
import dev.daybrief.database.backend.Cursor;
import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.result.ResultColumn;
import dev.daybrief.result.Rows;
import dev.daybrief.workspace.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One query, held to its limits from its start to its last row: JDBC's own timeout covers neither fetching nor SQLite. */
final class WatchedQuery {
    private static final ScheduledThreadPoolExecutor WATCHDOG = new ScheduledThreadPoolExecutor(4, task -> {
        var thread = new Thread(task, "query-watchdog");
        thread.setDaemon(true);
        return thread;
    });

    static final ThreadLocal<Cutoff> CUTOFF = ThreadLocal.withInitial(() -> Optional::empty);

    static {
        WATCHDOG.setRemoveOnCancelPolicy(true);
    }

    private final String connection;
    private final Connection settings;
    private final QueryErrors errors;
    private final Backend.Pending query;
    private final Duration timeout;
    private final Cutoff cutoff = CUTOFF.get();
    private volatile @Nullable Failure ended;
    private long count;
    private boolean finished;

    WatchedQuery(String connection, Connection settings, QueryErrors errors, Backend.Pending query, Duration timeout) {
        this.timeout = timeout;
        this.connection = connection;
        this.settings = settings;
        this.errors = errors;
        this.query = query;
    }

    <T> T lend(Function<Rows, T> reader) {
        // Repeated, since a cancel that falls between two fetches is lost.
        long start = System.nanoTime();
        ScheduledFuture<?> alarm = WATCHDOG.scheduleWithFixedDelay(() -> watch(start), 250, 250, TimeUnit.MILLISECONDS);
        try {
            T result = reader.apply(rows(query.start()));
            finish();
            return result;
        } catch (SQLException e) {
            throw failure(e);
        } catch (RuntimeException e) {
            // Closing a MySQL stream would otherwise read it to its end.
            cancel();
            throw e;
        } finally {
            alarm.cancel(false);
        }
    }

    private Rows rows(Cursor cursor) {
        @Nullable Object[] row = new Object[cursor.columns().size()];
        return new Rows() {
            @Override
            public List<ResultColumn> columns() {
                return cursor.columns();
            }

            @Override
            public @Nullable Object @Nullable [] next() {
                return advance(cursor, row) ? row : null;
            }
        };
    }

    private boolean advance(Cursor cursor, @Nullable Object[] row) {
        boolean found;
        try {
            found = cursor.next(row);
        } catch (SQLException e) {
            throw failure(e);
        }
        // Checked after the last row too: MySQL ends some cancelled queries early instead of failing them.
        Failure reason = ended;
        if (reason != null) {
            throw reason;
        }
        if (found && ++count > settings.maxRows()) {
            throw new Failure(
                    Code.TOO_MANY_ROWS,
                    "The query gives more than %s rows. Narrow it, or raise `max_rows` of connection \"%s\"."
                            .formatted(settings.maxRows(), connection));
        }
        return found;
    }

    private void watch(long start) {
        boolean late = System.nanoTime() - start >= timeout.toNanos();
        if (ended != null
                || (late ? Optional.of(timedOut()) : cutoff.reason())
                        .filter(this::end)
                        .isPresent()) {
            cancel();
        }
    }

    private synchronized boolean end(Failure reason) {
        ended = finished ? null : reason;
        return !finished;
    }

    /** Either the query fails, so that its session is dropped, or no cancel is sent that could meet the next one. */
    private synchronized void finish() {
        Failure reason = ended;
        if (reason != null) {
            throw reason;
        }
        finished = true;
    }

    void cancel() {
        try {
            query.cancel();
        } catch (SQLException e) {
            LoggerFactory.getLogger(WatchedQuery.class).debug("Could not cancel a query on {}", connection, e);
        }
    }

    private Failure failure(SQLException e) {
        return Objects.requireNonNullElseGet(ended, () -> errors.of(e));
    }

    private Failure timedOut() {
        return new Failure(
                Code.QUERY_TIMED_OUT,
                "The query was stopped after %s s. Narrow its period, or raise `timeout` of connection \"%s\"."
                        .formatted(timeout.toSeconds(), connection));
    }
}
