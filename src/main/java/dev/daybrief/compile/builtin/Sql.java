package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.Grain;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Trait;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression in no dialect. */
sealed interface Sql {
    /** Spelt the same everywhere. */
    record Text(String text) implements Sql {}

    /** A string constant. */
    record Literal(String value) implements Sql {}

    /** Yes or no, as a value. */
    record Truth(boolean value) implements Sql {}

    /** What was read from the knowledge's {@code formula}, whose {@code obstacle} holds in one dialect only. */
    record Unportable(Sql sql, String formula, String obstacle) implements Sql {
        /** The one obstacle that most dialects do not mind. */
        static final String EMPTY_TEXT = "''";

        boolean hinders(Dialect other) {
            return !obstacle.equals(EMPTY_TEXT) || other.has(Trait.EMPTY_TEXT_IS_NULL);
        }
    }

    /** A column of a joined table. */
    record Column(Place place, Field field) implements Sql {
        Column(Field field) {
            this(new Place(field.table()), field);
        }

        String reading() {
            return field + place.roles();
        }
    }

    /** The time bucket of whichever date goes with the rows at hand. */
    record Bucket(Grain grain) implements Sql {}

    /** The day of the week or the hour of the day, of whichever date goes with the rows at hand. */
    enum Cycle implements Sql {
        DAY_NUMBER,
        DAY_NAME,
        HOUR;

        /** What {@link #DAY_NUMBER} is on that day. */
        static int number(DayOfWeek day) {
            return day.getValue() - 1;
        }
    }

    /** The place in the report's week of the day with this name. */
    record WeekOrder(Sql name) implements Sql {}

    /** A division that keeps its fraction. */
    record Quotient(Sql dividend, Sql divisor) implements Sql {}

    /** A fixed day. */
    record Day(LocalDate date) implements Sql {}

    /** The first day of the unit that holds a time, so many steps later. */
    record Start(Grain grain, Sql time, int count, Grain step) implements Sql {}

    /** A table's key, or the column that refers to it. */
    record Key(Column column) implements Sql {}

    /** The measure of another plan, in the group that these columns are the keys of; NULL where it has none. */
    record Lookup(Plan plan, List<Column> keys) implements Sql {}

    /** The sum of a measure over the groups that agree {@code within}: over all of them, or up to this one. */
    record Window(Sql value, List<Sql> within, @Nullable Sql upTo) implements Sql {}

    /** Among an aggregate's conditions, the days that it takes in place of the question's, as {@link Plan.Rows} has them. */
    record Earlier(@Nullable Span span, @Nullable Grain lag) implements Sql {}

    /** A condition that a date is set, which also makes it the one that its aggregate goes by. */
    record Happened(Column date) implements Sql {}

    /** Among an aggregate's conditions, the date that it goes by unless the question names another. */
    record DatedBy(Column date) implements Sql {}

    /** Several columns as one text. */
    record Label(List<Column> columns) implements Sql {}

    /** Parts that are written one after another. */
    record Sequence(List<Sql> parts) implements Sql {}

    /** An aggregate over those rows of its table that meet the conditions; {@code count(*)} has no argument. */
    record Aggregate(
            String function, boolean distinct, @Nullable Sql argument, String table, List<Sql> conditions)
            implements Sql {
        Aggregate where(List<? extends Sql> more) {
            return new Aggregate(
                    function,
                    distinct,
                    argument,
                    table,
                    Stream.concat(conditions.stream(), more.stream()).distinct().toList());
        }

        /** The number of the rows that it is taken over. */
        Aggregate rows() {
            return new Aggregate("count", false, null, table, conditions);
        }

        /** Whether it is 0 over no rows. */
        boolean isTotal() {
            return function.equals("sum") || function.equals("count");
        }

        boolean isMedian() {
            return function.equals("median");
        }

        /** Whether it is sure to be over whole numbers. */
        boolean isWhole() {
            return all(Sql.class).stream()
                    .noneMatch(part -> part instanceof Quotient
                            || part instanceof Unportable
                            || (part instanceof Text text && text.text().matches("(?s).*([.$]|\\d[eE]).*"))
                            || (part instanceof Column column && column.field().isFractional()));
        }

        /** False where it may be the first or last of dates or texts. */
        boolean isNumber() {
            return !function.matches("min|max")
                    || all(Column.class).stream()
                            .allMatch(it -> it.field().type().isNumber());
        }
    }

    /** Parts that are not expressions stand as text. */
    static Sql of(Object... parts) {
        return new Sequence(Arrays.stream(parts)
                .map(part -> part instanceof Sql sql ? sql : new Text(part.toString()))
                .toList());
    }

    static Sql join(String separator, List<? extends Sql> items) {
        return new Sequence(items.stream()
                .flatMap(item -> Stream.of(new Text(separator), item))
                .skip(1)
                .toList());
    }

    static Sql label(List<Column> columns) {
        return columns.size() == 1 ? columns.get(0) : new Label(columns);
    }

    /** Bracketed where it needs to be, to stand beside a sign of multiplication. */
    static Sql tight(Sql sql) {
        return sql instanceof Sequence || sql instanceof Quotient || sql instanceof Unportable
                ? of("(", sql, ")")
                : sql;
    }

    /** With these conditions on each of its aggregates. */
    default Sql only(List<? extends Sql> conditions) {
        if (this instanceof Aggregate aggregate) {
            return aggregate.where(conditions);
        }
        if (this instanceof Sequence sequence) {
            return new Sequence(
                    sequence.parts().stream().map(part -> part.only(conditions)).toList());
        }
        if (this instanceof Unportable other) {
            return new Unportable(other.sql().only(conditions), other.formula(), other.obstacle());
        }
        return this instanceof Quotient quotient
                ? new Quotient(
                        quotient.dividend().only(conditions), quotient.divisor().only(conditions))
                : this;
    }

    /** Whether it only adds, subtracts and scales sums and counts, and so is 0 over no rows. */
    default boolean isZeroWhenEmpty() {
        return outline().matches("[( ]*(\\d[\\d.]* \\* )?T([() ]|[-+] [( ]*T|[*/] \\d[\\d.]*)*");
    }

    /** Whether its parts over any split of the rows add up to it. */
    default boolean isAdditive() {
        return isZeroWhenEmpty() && all(Aggregate.class).stream().noneMatch(Aggregate::distinct);
    }

    /** Its text, with T for a sum or count and ? for whatever else is no plain text. */
    private String outline() {
        if (this instanceof Sequence sequence) {
            return sequence.parts().stream().map(Sql::outline).collect(joining());
        }
        if (this instanceof Quotient quotient) {
            return quotient.dividend().outline() + " / " + quotient.divisor().outline();
        }
        if (this instanceof Aggregate aggregate) {
            return aggregate.isTotal() ? "T" : "?";
        }
        return this instanceof Text text ? text.text() : "?";
    }

    /** Its parts of one kind, at any depth, not counting the conditions of aggregates. */
    default <T extends Sql> List<T> all(Class<T> kind) {
        List<T> found = new ArrayList<>();
        if (kind.isInstance(this)) {
            found.add(kind.cast(this));
        }
        children().forEach(child -> found.addAll(child.all(kind)));
        return found;
    }

    private List<? extends Sql> children() {
        if (this instanceof Sequence sequence) {
            return sequence.parts();
        }
        if (this instanceof Unportable unportable) {
            return List.of(unportable.sql());
        }
        if (this instanceof Quotient quotient) {
            return List.of(quotient.dividend(), quotient.divisor());
        }
        if (this instanceof Aggregate aggregate) {
            return Stream.ofNullable(aggregate.argument()).toList();
        }
        if (this instanceof Lookup lookup) {
            return lookup.keys();
        }
        if (this instanceof Window window) {
            return List.of(window.value());
        }
        if (this instanceof Happened happened) {
            return List.of(happened.date());
        }
        if (this instanceof Key key) {
            return List.of(key.column());
        }
        return this instanceof Label label ? label.columns() : List.of();
    }
}
