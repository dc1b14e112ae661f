package dev.daybrief.compile.builtin;

import dev.daybrief.calendar.Grain;
import dev.daybrief.result.NumberStyle;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A query in no dialect.
 *
 * @param blocks one for each set of rows that some aggregate is computed over
 * @param having conditions on the groups
 * @param order before the dimensions, which break ties
 */
record Plan(
        Shape shape,
        List<Dimension> dimensions,
        List<Measure> measures,
        List<Block> blocks,
        List<Sql> having,
        List<Sort> order,
        @Nullable Limit limit,
        String reading) {
    /** What a row of the result stands for. */
    enum Shape {
        /** A group of rows. */
        GROUPS,
        /** A unit of time, also one without rows, in each group of the other dimensions. */
        BUCKETS,
        /** A row of the one block's table. */
        ROWS,
        /** All the groups, which it counts. */
        TALLY
    }

    /** One that another looks values up in. */
    Plan(List<Dimension> keys, Measure measure, List<Block> blocks) {
        this(Shape.GROUPS, keys, List.of(measure), blocks, List.of(), List.of(), null, measure.reading());
    }

    List<Output> outputs() {
        return Stream.<Output>concat(dimensions.stream(), measures.stream()).toList();
    }

    /** The parts of one kind in its measures and conditions, and in the plans that they look values up in. */
    <T extends Sql> Stream<T> all(Class<T> kind) {
        return Stream.of(
                        measures.stream().map(Measure::sql),
                        having.stream(),
                        blocks.stream().flatMap(block -> block.rows().conditions().stream()))
                .flatMap(Function.identity())
                .flatMap(sql -> Stream.concat(
                        sql.all(kind).stream(),
                        sql.all(Sql.Lookup.class).stream()
                                .flatMap(lookup -> lookup.plan().all(kind))));
    }

    /** A column of the result. */
    sealed interface Output {
        String name();

        Sql sql();
    }

    /** {@code keys} keep apart the rows that are shown alike. */
    record Dimension(String name, String reading, Sql sql, List<Sql.Column> keys) implements Output {
        boolean isTime() {
            return sql instanceof Sql.Bucket;
        }

        boolean isCycle() {
            return sql instanceof Sql.Cycle;
        }

        /** Whether it is a stretch of time, or a part of time that recurs, such as the day of the week. */
        boolean isOfDate() {
            return isTime() || isCycle();
        }

        List<Sql.Column> columns() {
            return Stream.concat(keys.stream(), sql.all(Sql.Column.class).stream())
                    .distinct()
                    .toList();
        }

        static List<Sql> identity(List<Dimension> dimensions) {
            return dimensions.stream().flatMap(it -> it.identity().stream()).toList();
        }

        /** What tells its groups apart. */
        List<Sql> identity() {
            return Stream.concat(Stream.of(sql), keys.stream()).distinct().toList();
        }
    }

    /** An expression over aggregates or, in a list of rows, over one row. */
    record Measure(
            String name, String reading, Sql sql, @Nullable NumberStyle style) implements Output {
        Measure as(Sql other) {
            return new Measure(name, reading, other, style);
        }
    }

    /** A condition of the question; {@code existential} if it may ask that some row of a finer table meet it. */
    record Condition(Sql sql, String reading, boolean existential) {
        boolean testsWeekdays() {
            return !sql.all(Sql.Cycle.class).isEmpty();
        }

        /** A row for which a condition is unknown does not meet it, so it stays when the condition is negated. */
        Condition negated() {
            return new Condition(
                    Sql.of("CASE WHEN ", sql, " THEN 1 ELSE 0 END = 0"),
                    reading.endsWith(" is set") ? reading.replace(" is set", " is empty") : "not " + reading,
                    false);
        }
    }

    /** The rows of a table that meet the conditions, and how each of the measures' aggregates is taken over them. */
    record Block(Rows rows, Map<Sql.Aggregate, Sql.Aggregate> aggregates) {
        boolean hasMedian() {
            return aggregates.keySet().stream().anyMatch(Sql.Aggregate::isMedian);
        }
    }

    /** {@code date} is the column that buckets go by; rows count in the bucket that is {@code lag} later. The first condition tests the {@code span}, if there is one. */
    record Rows(
            String table,
            List<Sql> conditions,
            Sql.@Nullable Column date,
            @Nullable Grain lag,
            @Nullable Span span) {}

    /** An item of ORDER BY. */
    record Sort(Output output, boolean descending) {}

    /**
     * A number or a placeholder of rows to keep, for each value of the dimensions that it is {@code within}.
     *
     * @param ties whether the rows that equal the last one are kept too
     */
    record Limit(String count, List<Dimension> within, boolean ties) {}
}
