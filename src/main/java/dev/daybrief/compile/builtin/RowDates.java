package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the date that rows go by when their state rules out the usual one. */
record RowDates(Subject subject, List<Plan.Dimension> dimensions, List<Plan.Condition> conditions) {
    private static final String UNDONE =
            "(?i)failed|missed|pending|denied|rejected|declined|unpaid|overdue|outstanding|bounced|draft";

    private static final String ATTENDANCE = "(?i)attended|no[ _-]?show";

    private static final Set<String> OCCASIONS =
            Words.stems("lesson class session event webinar workshop screening show performance tour slot appointment");

    Optional<Field> of(Sql.Aggregate aggregate) {
        String home = aggregate.table();
        var dates = new Dates(subject);
        List<String> own = Dates.values(aggregate.conditions());
        List<String> asked =
                Dates.values(conditions.stream().map(Plan.Condition::sql).toList());
        // A count of the withdrawn goes by the day of withdrawal.
        List<Field> akin =
                aggregate.function().equals("count") && !aggregate.distinct() ? dates.akin(home, own) : List.of();
        if (akin.isEmpty()) {
            akin = dates.akin(home, asked.stream().filter(Dates::isOutcome).toList());
        }
        if (akin.isEmpty()) {
            akin = dates.akin(
                    home,
                    reasons(home).stream()
                            .filter(deed -> subject.runsOn(home) || Dates.isOutcome(deed))
                            .toList());
        }
        if (akin.size() == 1 && !Dates.begins(akin.get(0))) {
            return Optional.of(akin.get(0));
        }
        boolean attended = Stream.concat(own.stream(), asked.stream()).anyMatch(value -> Words.fit(value, ATTENDANCE));
        return dates.sensible(home).flatMap(usual -> attended ? occasion(usual) : instead(usual, aggregate));
    }

    /** Subscriptions by their "cancellation reason" are those that were cancelled in the period. */
    private List<String> reasons(String table) {
        return Stream.concat(
                        dimensions.stream().flatMap(it -> it.columns().stream()),
                        conditions.stream()
                                .filter(it -> !Dates.values(List.of(it.sql())).isEmpty())
                                .flatMap(it -> it.sql().all(Sql.Column.class).stream()))
                .map(Sql.Column::field)
                .filter(field ->
                        field.table().equals(table) && Words.head(field.name()).equals("reason"))
                .map(field -> Words.of(field.name()).get(0).replace("loss", "lost"))
                .toList();
    }

    /** A failed payment has no day of payment, but one on which it was due. */
    private Optional<Field> instead(Field usual, Sql.Aggregate aggregate) {
        List<String> undone = Stream.concat(
                        aggregate.conditions().stream(), conditions.stream().map(Plan.Condition::sql))
                .filter(it -> Definitions.tablesIn(List.of(it)).equals(List.of(usual.table())))
                .flatMap(it -> Dates.values(List.of(it)).stream())
                .filter(value -> Words.fit(value, UNDONE))
                .toList();
        if (undone.isEmpty() || !usual.nullable() || !Dates.isFulfilment(usual)) {
            return Optional.empty();
        }
        var dates = new Dates(subject);
        List<Field> akin = dates.akin(usual.table(), undone);
        List<Field> others = akin.isEmpty()
                ? dates.all(usual.table()).stream()
                        .filter(date -> Words.fit(Words.spelt(date.name()), "(due|request|appl|submit|creat|issue).*"))
                        .toList()
                : akin;
        return only("the date of " + undone.get(0) + " " + usual.table(), others);
    }

    /** People attend or stay away on the day of the class, whenever they booked it. */
    private Optional<Field> occasion(Field usual) {
        if (!Words.fit(Words.spelt(usual.name()), "(booked|reserved|registered|created).*")) {
            return Optional.empty();
        }
        var dates = new Dates(subject);
        List<Field> occasions = subject.joins().from(usual.table()).stream()
                .filter(link -> OCCASIONS.contains(Words.head(Tables.noun(link.to()))))
                .flatMap(link -> dates.own(link.to()).stream())
                .filter(Dates::isOccasion)
                .distinct()
                .toList();
        return only("the date of attendance in " + usual.table(), occasions);
    }

    private static Optional<Field> only(String words, List<Field> dates) {
        return dates.isEmpty() ? Optional.empty() : Optional.of(Nouns.only(words, dates));
    }
}
