package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.List;
import java.util.stream.Stream;

/** Tells a figure of how things stand today from one of what happened, which alone a period can be put on. */
record Levels(Subject subject, List<Plan.Condition> conditions, Blocks.Timing timing) {
    private static final String CURRENT = "(?i)active|current|live";

    /** Whether it is of things as they are today, which the day on which they began does not date. */
    boolean isLevel(Sql.Aggregate aggregate, Field date) {
        boolean current = isCurrent(aggregate);
        if (isOneDay() && (current || asksFor(aggregate.conditions(), "(?i)open|unpaid|outstanding"))) {
            return true;
        }
        if (aggregate.function().equals("count")) {
            return current && (Dates.lasts(date) || (Dates.begins(date) && subject.runsOn(date.table())));
        }
        List<Field> measured =
                fields(aggregate).filter(field -> !field.type().isDated()).toList();
        // A contract's value belongs to the day of its signing, but a salary not to that of the hiring.
        boolean lasting = (Dates.lasts(date) && !Words.hasRoot(date.name(), "sign"))
                || (subject.tables().isNamed(date.table()) && Words.hasRoot(date.name(), "open"));
        boolean balance = Dates.begins(date) && measured.stream().anyMatch(field -> isCalled(field, "balance"));
        return !measured.isEmpty() && (lasting || balance || asksFor(aggregate.conditions(), CURRENT));
    }

    /** Whether it keeps only the rows that are active, or that have no day of ending. */
    private boolean isCurrent(Sql.Aggregate aggregate) {
        List<Sql> all = Stream.concat(
                        aggregate.conditions().stream(), conditions.stream().map(Plan.Condition::sql))
                .toList();
        return asksFor(all, CURRENT)
                || all.stream()
                        .anyMatch(it -> fields(it).anyMatch(field -> field.isFlag() && isCalled(field, "active"))
                                || isUnended(it));
    }

    private static boolean isUnended(Sql condition) {
        return fields(condition).allMatch(field -> field.type().isDated())
                && condition.all(Sql.Text.class).stream()
                        .anyMatch(it -> it.text().contains("IS NULL"));
    }

    private boolean isOneDay() {
        return Stream.ofNullable(timing.span())
                .flatMap(it -> it.fixed().stream())
                .anyMatch(days -> days.start().equals(days.end()));
    }

    private static boolean asksFor(List<Sql> conditions, String values) {
        return Dates.values(conditions).stream().anyMatch(it -> Words.fit(it, values));
    }

    private static boolean isCalled(Field field, String word) {
        return Words.head(field.name()).equals(Words.key(word));
    }

    private static Stream<Field> fields(Sql sql) {
        return sql.all(Sql.Column.class).stream().map(Sql.Column::field);
    }

    static Failure noHistory(String table) {
        return Refusal.because(
                "The date of %s only tells when a row began, not how it stood or what it did in a period. Name the date, as in \"that joined in 2025\", or the rows, as in \"with ORDERS\"."
                        .formatted(table));
    }
}
