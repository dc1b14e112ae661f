package dev.daybrief.report;

import static java.util.Objects.requireNonNull;

import dev.daybrief.concurrent.Threads;
import dev.daybrief.result.Rows;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** Has rows written on another thread, a batch at a time, while the next are read. A single batch starts no thread. */
final class Relay implements AutoCloseable {
    private static final long BATCH_SIZE = 800_000;

    @FunctionalInterface
    interface Writer {
        void write(@Nullable Object[] row) throws IOException;
    }

    private static final Executor WRITERS = Executors.newCachedThreadPool(Threads.named("write-rows"));

    private final Writer writer;
    private List<@Nullable Object[]> batch = new ArrayList<>();
    private long size;
    private CompletableFuture<?> writing = CompletableFuture.completedFuture(null);

    Relay(Writer writer) {
        this.writer = writer;
    }

    void add(@Nullable Object[] row) {
        batch.add(Arrays.copyOf(row, row.length));
        // Empty text takes memory too.
        size += Rows.sizeOf(row) + row.length;
        if (size >= BATCH_SIZE) {
            List<@Nullable Object[]> full = batch;
            await();
            writing = CompletableFuture.runAsync(() -> write(full), WRITERS);
            batch = new ArrayList<>(full.size());
            size = 0;
        }
    }

    /** Returns once every row is written. */
    void finish() {
        await();
        write(batch);
    }

    private void write(List<@Nullable Object[]> rows) {
        try {
            for (@Nullable Object[] row : rows) {
                writer.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void await() {
        try {
            writing.join();
        } catch (CompletionException e) {
            ReflectionUtils.rethrowRuntimeException(requireNonNull(e.getCause()));
        }
    }

    /** After a failed read, the writer must be left alone until its batch is done. */
    @Override
    public void close() {
        writing.exceptionally(failure -> null).join();
    }
}
