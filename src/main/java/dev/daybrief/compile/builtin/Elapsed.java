package dev.daybrief.compile.builtin;

import dev.daybrief.calendar.Grain;
import dev.daybrief.result.ValueType;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The time from one date to another. Days go by the report's clocks, and shorter units by what has passed. */
record Elapsed(Field from, Field to, ChronoUnit unit, Side side) implements Derived {
    /** What becomes of a row whose second date is the earlier. */
    enum Side {
        /** Its time is negative. */
        SIGNED,
        /** It counts like any other: "within a week of". */
        EITHER,
        /** It has no such time: "less than a week after". */
        AFTER,
        /** Nor has one whose dates are the same: "less than a week late". */
        LATE
    }

    /** Whether both ends have a time of day. */
    static boolean isTimed(Field from, Field to) {
        return from.type() != ValueType.DATE && to.type() != ValueType.DATE;
    }

    /**
     * How long a row with these columns lasts, if two of them say when it begins and ends, and no other says how long. Plain
     * dates count only for a stay, since the last day of a leave or a lease may or may not belong to it.
     */
    static Optional<Field> ofRow(List<Field> columns) {
        Function<String, List<Field>> called = pattern -> columns.stream()
                .filter(it -> it.type().isDated()
                        && Words.fit(Words.spaced(it.name()), "(" + pattern + ")( (at|on|time|date|dt|ts))?"))
                .toList();
        List<Field> from = called.apply("start(s|ed)?|entry|entered|check(ed)? ?in|admi(tted|ssion|t)");
        List<Field> to = called.apply("end(s|ed)?|finished|exit(ed)?|check(ed)? ?out|discharged?");
        boolean stated = columns.stream()
                .anyMatch(it -> it.type().isNumber()
                        && Words.fit(
                                Words.spaced(it.name()),
                                ".*\\b(nights|days|hours|hrs|minutes|mins?|seconds|secs)\\b.*"));
        if (from.size() != 1 || to.size() != 1 || stated) {
            return Optional.empty();
        }
        boolean stay = Words.fit(Words.spaced(to.get(0).name()), "(check|discharge).*");
        var length = new Elapsed(from.get(0), to.get(0), stay ? ChronoUnit.DAYS : ChronoUnit.MINUTES, Side.SIGNED);
        return Optional.of(new Field(to.get(0).table(), "duration in " + length.words(), length))
                .filter(it -> stay || isTimed(from.get(0), to.get(0)));
    }

    /** Whether a column holds the time that was worked on a row, which is not how long that took. */
    static boolean isEffort(Field field) {
        return Words.fit(Words.spaced(field.name()), "(labou?r|man|billable|billed|estimated|effort)\\b.*");
    }

    @Override
    public boolean isWhole() {
        return unit == ChronoUnit.DAYS && !isTimed(from, to);
    }

    @Override
    public List<Sql.Column> operands() {
        return Stream.of(from, to).map(Sql.Column::new).toList();
    }

    @Override
    public Sql sql() {
        Sql seconds = Sql.of("$seconds(", time(from), ", ", time(to), ")");
        var length = new Sql.Text(String.valueOf(unit.getDuration().toSeconds()));
        Sql time = isWhole() ? Sql.of(seconds, " / ", length) : new Sql.Quotient(seconds, length);
        return switch (side) {
            case SIGNED -> Sql.tight(time);
            case EITHER -> Sql.of("ABS(", time, ")");
            case AFTER, LATE ->
                Sql.of("CASE WHEN ", seconds, side == Side.LATE ? " > 0" : " >= 0", " THEN ", time, " END");
        };
    }

    private Sql time(Field end) {
        var column = new Sql.Column(end);
        if (end.type() == ValueType.DATE || unit.isTimeBased()) {
            return column;
        }
        Sql local = Sql.of("$local(", column, ")");
        return isTimed(from, to) ? local : new Sql.Start(Grain.DAY, local, 0, Grain.DAY);
    }

    String words() {
        return unit.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return switch (side) {
            case SIGNED -> "%s from %s to %s".formatted(words(), from, to);
            case EITHER -> "%s between %s and %s".formatted(words(), from, to);
            case AFTER, LATE -> "%s by which %s follows %s".formatted(words(), to, from);
        };
    }
}
