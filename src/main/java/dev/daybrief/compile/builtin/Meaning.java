package dev.daybrief.compile.builtin;

/** One thing that a name may stand for. */
sealed interface Meaning {
    /** The rows of a table. */
    record Entity(Place place) implements Meaning {}

    /** A column; not {@code exact} if the words are only part of its name, as "country" is of "billing country". */
    record Attribute(Field field, boolean exact) implements Meaning {}

    /** A metric of the knowledge. */
    record Metric(String name) implements Meaning {}

    /** A part of whichever date the rows go by. */
    record Recurring(Sql.Cycle cycle) implements Meaning {}

    /** A named filter of the knowledge. */
    record Filter(String name) implements Meaning {}
}
