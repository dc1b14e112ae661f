package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses a count of rows that are reached through a finer table, where it may as well be a count of that. */
record FinerCounts(Subject subject, List<Plan.Dimension> dimensions, List<Plan.Condition> conditions) {
    void check(Sql.Aggregate aggregate, String table, List<Sql> expressions) {
        requireNoQuantity(aggregate, table);
        requireNoRepeats(aggregate, table);
        requireSeveral(aggregate, table);
        requireWholeDivisor(aggregate, table, expressions);
    }

    /** A refund rate by the refunds' reason would divide them by the refunded tickets alone. */
    private void requireWholeDivisor(Sql.Aggregate aggregate, String table, List<Sql> expressions) {
        boolean narrowed = subject.joins().whole(table).isEmpty()
                && Sql.join("", expressions).all(Sql.Quotient.class).stream()
                        .filter(it -> it.divisor().all(Sql.Aggregate.class).contains(aggregate))
                        .flatMap(it -> it.dividend().all(Sql.Aggregate.class).stream())
                        .anyMatch(other ->
                                other.table().equals(table) && other.function().equals("count"));
        if (narrowed) {
            throw Refusal.because(
                    "Only rows of %s have that, so the ratio would leave the rest of %s out. Ask for the two counts."
                            .formatted(table, aggregate.table()));
        }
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
        Optional<Field> quantity = Stream.concat(
                        Stream.of(table),
                        subject.joins().from(table).stream()
                                .map(Link::to)
                                .filter(it -> subject.joins().whole(it).isPresent()))
                .flatMap(it -> subject.tables().fields(it).stream())
                .filter(field -> Aggregates.isQuantity(field.name())
                        && (field.type().isNumber() || Words.head(field.name()).equals(Words.head("quantity"))))
                .findFirst();
        if (aggregate.function().equals("count") && quantity.isPresent() && isGoods(counted, table) && !ofWhole) {
            throw Refusal.tie(
                    "number of " + Tables.noun(counted),
                    List.of(
                            "number of different " + Tables.noun(counted),
                            "total " + Words.spaced(quantity.get().name())),
                    "Use one of those wordings.");
        }
    }

    /** Whether the quantities in a table are of these things, and not only those of their buyers or places. */
    private boolean isGoods(String things, String table) {
        Joins joins = subject.joins();
        if (Words.fit(Words.spaced(things), ".*(product|item|style)s?")) {
            return true;
        }
        if (subject.isParty(things)
                || Verbs.isTrade(things)
                || subject.stock(table).isPresent()
                || Words.fit(Words.spaced(things), ".*(store|shop|site|branch|warehouse).*")) {
            return false;
        }
        List<String> lines = joins.reach(table).stream()
                .filter(it -> joins.whole(it).isPresent())
                .toList();
        boolean onLine = joins.referring(things).stream()
                .anyMatch(it -> (it.equals(table) || lines.contains(it))
                        && !joins.own(it).contains(things));
        return onLine
                && (subject.tables().isNamed(things)
                        || (!lines.isEmpty() && !subject.tables().label(things).equals(joins.key(things))));
    }
}
