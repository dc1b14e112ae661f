package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses a count of rows that are reached through a finer table, where it may as well be a count of that. */
record FinerCounts(Subject subject, List<Plan.Dimension> dimensions, List<Plan.Condition> conditions) {
    void check(Sql.Aggregate aggregate, String table) {
        requireNoQuantity(aggregate, table);
        requireNoRepeats(aggregate, table);
        requireSeveral(aggregate, table);
    }

    /** Where a bare link between two tables may hold a pair twice, the pairs and the different things are two counts. */
    private void requireNoRepeats(Sql.Aggregate aggregate, String table) {
        boolean unique = (subject.joins().key(table).size() > 1
                        && subject.joins().key(table).stream()
                                .allMatch(field -> subject.joins().from(table).stream()
                                        .anyMatch(link -> link.columns().contains(field))))
                || Stream.of(table, aggregate.table())
                        .flatMap(it -> subject.tables().knowledge(it).stream())
                        .anyMatch(it -> it.description() != null
                                || !it.synonyms().isEmpty()
                                || !it.columns().isEmpty());
        if (aggregate.function().equals("count") && !dimensions.isEmpty() && !unique && !subject.isEvent(table)) {
            throw Refusal.tie(
                    "number of " + Tables.noun(aggregate.table()),
                    List.of("number of different " + Tables.noun(aggregate.table()), "number of " + Tables.noun(table)),
                    "Use one of those wordings.");
        }
    }

    /** "How many Patent outcomes of projects" does not count the one row that names that kind of outcome. */
    private void requireSeveral(Sql.Aggregate aggregate, String table) {
        List<Field> key = subject.joins().key(aggregate.table());
        boolean one = conditions.stream()
                .anyMatch(it -> !it.sql().all(Sql.Literal.class).isEmpty()
                        && it.sql().all(Sql.Column.class).stream()
                                .map(Sql.Column::field)
                                .toList()
                                .equals(key));
        if (one && aggregate.argument() == null) {
            throw Refusal.tie(
                    "number of " + Tables.noun(aggregate.table()),
                    List.of("the rows that it names", "number of " + Tables.noun(table)),
                    "Name the table whose rows are meant.");
        }
    }

    /** "How many products did we sell" may ask for the different ones or for the pieces. */
    private void requireNoQuantity(Sql.Aggregate aggregate, String table) {
        String counted = aggregate.table();
        boolean ofWhole = subject.joins().own(table).stream()
                .skip(1)
                .anyMatch(whole -> subject.joins().reaches(whole, counted));
        Optional<Field> quantity = subject.tables().fields(table).stream()
                .filter(field -> Aggregates.isQuantity(field.name())
                        && (field.type().isNumber() || Words.head(field.name()).equals(Words.head("quantity"))))
                .findFirst();
        boolean direct = subject.joins().reach(table).stream()
                .filter(line ->
                        line.equals(table) || subject.joins().whole(line).isPresent())
                .anyMatch(line -> subject.joins().referring(counted).contains(line)
                        && subject.joins()
                                .whole(line)
                                .filter(whole -> whole.to().equals(counted))
                                .isEmpty());
        boolean goods = Words.fit(Words.spaced(counted), ".*(product|item|style)s?")
                || (direct
                        && !subject.isParty(counted)
                        && !Verbs.isTrade(counted)
                        && subject.stock(table).isEmpty()
                        && !Words.fit(Words.spaced(counted), ".*(store|shop|site|branch|warehouse).*")
                        && (subject.tables().isNamed(counted)
                                || !subject.tables()
                                                .label(counted)
                                                .equals(subject.joins().key(counted))
                                        && subject.joins().reach(table).stream()
                                                .anyMatch(it -> subject.joins()
                                                        .whole(it)
                                                        .isPresent())));
        if (aggregate.function().equals("count") && quantity.isPresent() && goods && !ofWhole) {
            throw Refusal.tie(
                    "number of " + Tables.noun(counted),
                    List.of(
                            "number of different " + Tables.noun(counted),
                            "total " + Words.spaced(quantity.get().name())),
                    "Use one of those wordings.");
        }
    }
}
