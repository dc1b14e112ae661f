package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The verbs of one question. Each must pick a date, a column or a table, unless it adds nothing. Their senses are in
 * {@code phrasings.txt}.
 */
final class Verbs {
    private static final List<String> TRADES = List.of("order", "sale", "purchase", "invoice");

    private final List<Term> verbs;
    private final Set<Term> used = new HashSet<>();

    /** Those that speak of a beginning that the rows do not have. */
    private final Set<Term> unmet = new HashSet<>();

    Verbs(List<Term> verbs) {
        this.verbs = verbs;
    }

    /** The table whose rows are what the verb does: rentals for "rented", orders for "bought". */
    static List<String> tables(Term verb, Subject subject) {
        if (verb.is(Cue.VERB, "light|begins")) {
            return List.of();
        }
        List<String> akin = verb.says(".* time")
                ? Stream.of("time entry", "timesheet", "time log", "work log")
                        .flatMap(name -> subject.vocabulary().tables(name).stream())
                        .distinct()
                        .toList()
                : subject.vocabulary().tablesAkin(verb.text());
        if (!akin.isEmpty() || !verb.is(Cue.VERB, "trade")) {
            return akin;
        }
        List<String> trades = TRADES.stream()
                .flatMap(trade -> subject.vocabulary().tables(trade).stream())
                .filter(table -> !subject.tables().get(table).view())
                .filter(table -> !Words.fit(Tables.noun(table), "(work|production|maintenance) orders?"))
                .distinct()
                .toList();
        boolean dated = !subject.vocabulary().datesAkin(verb.text()).isEmpty();
        return trades.isEmpty() && !dated
                ? subject.tablesOfMetric("sales")
                : Nouns.prefer(
                        Nouns.prefer(Nouns.prefer(trades, Verbs::isTrade), table -> Words.hasRoot(table, verb.text())),
                        table -> trades.stream()
                                .noneMatch(other ->
                                        !other.equals(table) && subject.joins().reaches(table, other)));
    }

    static boolean isTrade(String table) {
        return TRADES.contains(Words.head(Tables.noun(table)));
    }

    static boolean isAkin(Term verb, Field field) {
        return verb.is(Cue.VERB)
                && (Words.hasRoot(field.words(), verb.text())
                        || field.isShortFor(verb.text())
                        || (verb.argument().isEmpty() && verb.noun().fields().contains(field)));
    }

    /** The dates that a verb with no other use yet picks: "shipped" picks "shipped_at". */
    List<Field> pickDate(List<Field> dates) {
        return pick(
                dates,
                Function.identity(),
                verb -> !used.contains(verb)
                        && (!verb.is(Cue.VERB, "trade")
                                || dates.stream().anyMatch(date -> Dates.lasts(date) && isAkin(verb, date)))
                        && !verb.says("new"));
    }

    /** "Booked online last month" goes by the day of booking, though the verb has picked the channel already. */
    List<Field> pickPeriodDate(List<Field> dates) {
        List<Field> unused = pickDate(dates);
        return unused.isEmpty()
                ? pick(
                        dates,
                        Function.identity(),
                        verb -> verb.is(Cue.VERB, "|plain")
                                && verb.says(".*ed")
                                && dates.stream().anyMatch(date -> Dates.isPlain(date) && isAkin(verb, date)))
                : unused;
    }

    /** The one date on which a row was made, if a verb says that it was. */
    List<Field> pickMaking(List<Field> dates, Optional<Field> usual) {
        boolean ahead = usual.filter(date -> Words.hasRoot(date.name(), "start") || Dates.isSetAhead(date))
                        .isPresent()
                && verbs.stream().anyMatch(verb -> verb.says("made|make|placed|submit(ted)?|raised|filed|lodged"));
        List<Term> making = verbs.stream()
                .filter(verb -> verb.says("made|make|new|placed|created|submit(ted)?|raised|filed|lodged")
                        || (verb.says("taken|took|take")
                                && dates.stream()
                                        .anyMatch(date -> Words.fit(
                                                Words.spelt(date.table()), ".*(booking|reservation|order).*"))))
                .toList();
        List<Field> made = dates.stream()
                .filter(date -> !making.isEmpty()
                        && Words.fit(
                                Words.spelt(date.name()),
                                "(booked|booking|reserved" + (ahead ? "|request(ed)?|created" : "")
                                        + ") (at|on|date|ts)"))
                .toList();
        used.addAll(made.isEmpty() ? List.of() : making);
        return Nouns.prefer(made, date -> !Words.hasRoot(date.name(), "created"));
    }

    /** "New customers last month" are those who began then. */
    List<Field> pickBeginning(List<Field> beginnings) {
        List<Term> beginning = verbs.stream()
                .filter(verb -> verb.is(Cue.VERB, "begins") && !beginnings.isEmpty())
                .filter(verb -> !verb.says("sign.*|join.*|regist.*|hire.*")
                        || beginnings.stream().noneMatch(date -> Verbs.isTrade(date.table())))
                .toList();
        used.addAll(beginning);
        verbs.stream()
                .filter(verb -> verb.is(Cue.VERB, "begins") && !beginnings.isEmpty() && !beginning.contains(verb))
                .forEach(unmet::add);
        return beginning.isEmpty() ? List.of() : beginnings;
    }

    /** In "how many products does each supplier supply", the verb only repeats the breakdown. */
    void echo(List<Place> shown) {
        verbs.stream()
                .filter(verb -> !Words.isParticiple(Words.spaced(verb.text())))
                .filter(verb -> shown.stream().anyMatch(place -> Words.hasRoot(place.table(), verb.text())))
                .forEach(used::add);
    }

    /** In "which staff reported the most incidents", the verb only repeats the reference "reported_by". */
    void echoRoles(List<Link> links) {
        verbs.stream()
                .filter(verb -> links.stream()
                        .anyMatch(link -> !link.optional()
                                && Words.fit(Words.spaced(link.columns().get(0).name()), "\\w+ by( id)?")
                                && isAkin(verb, link.columns().get(0))
                                && links.stream()
                                                .filter(other -> other.to().equals(link.to()))
                                                .count()
                                        == 1))
                .forEach(used::add);
    }

    /** What is "owed in outstanding fees" is that metric. */
    void echoDebt(List<Request.Amount> amounts) {
        if (amounts.stream()
                .anyMatch(it -> it.noun().isMetric()
                        && Words.fit(Words.spaced(it.noun().text()), "(outstanding|unpaid|overdue|arrears).*"))) {
            verbs.stream().filter(verb -> verb.is(Cue.VERB, "debt")).forEach(used::add);
        }
    }

    /** In "best tipped server by total tips", the verb only repeats the measure, unless one of the dates is called after it. */
    void echo(Plan.Measure measure, List<Field> dates) {
        verbs.stream()
                .filter(verb -> dates.stream().noneMatch(date -> isAkin(verb, date)))
                .filter(verb -> verb.argument().isEmpty()
                        && verb.noun().fields().isEmpty()
                        && !(measure.sql() instanceof Sql.Aggregate it
                                && it.function().equals("count"))
                        && Words.hasRoot(measure.name(), verb.text()))
                .forEach(used::add);
    }

    /** The candidates whose names share a verb's root, as "billed" and "billing country" do. */
    <T> List<T> pick(List<T> candidates, Function<T, Field> field) {
        return pick(candidates, field, verb -> true);
    }

    private <T> List<T> pick(List<T> candidates, Function<T, Field> field, Predicate<Term> eligible) {
        for (Term verb : verbs.stream().filter(eligible).toList()) {
            List<T> akin = candidates.stream()
                    .filter(candidate -> isAkin(verb, field.apply(candidate)))
                    .toList();
            if (!akin.isEmpty()) {
                List<T> closest = closest(akin, field);
                verbs.stream()
                        .filter(other -> isAkin(other, field.apply(closest.get(0))))
                        .forEach(used::add);
                return closest;
            }
        }
        return List.of();
    }

    /** "Closed" picks "closed_on", and "expected to close" picks "expected_close_on". */
    private <T> List<T> closest(List<T> akin, Function<T, Field> field) {
        List<T> fuller = Nouns.prefer(
                akin,
                it -> verbs.stream()
                                .filter(verb -> isAkin(verb, field.apply(it)))
                                .map(verb -> Words.root(Words.spaced(verb.text())))
                                .distinct()
                                .count()
                        > 1);
        fuller = Nouns.prefer(
                fuller,
                it -> verbs.stream()
                        .anyMatch(verb -> verb.says(".* (in|out)")
                                && Words.of(field.apply(it).name())
                                        .contains(Words.of(verb.text()).get(1))));
        return Nouns.prefer(
                fuller,
                it -> field.apply(it).type().isDated()
                        && Dates.isPlain(field.apply(it))
                        && verbs.stream().noneMatch(verb -> verb.says(".*ing")));
    }

    /** The tables that verbs speak of, beyond those that are {@code known}; a metric says by itself what was sold. */
    List<Place> places(Subject subject, boolean metricsOnly, List<String> known) {
        List<Place> places = new ArrayList<>();
        for (Term verb : verbs) {
            List<String> tables = Nouns.prefer(
                    tables(verb, subject),
                    table -> verb.says("sold|sell|sells")
                            ? Words.head(Tables.noun(table)).equals("sale")
                            : known.stream().allMatch(it -> subject.joins().reaches(table, it)));
            boolean object = tables.stream()
                            .noneMatch(table -> isTrade(table)
                                    || subject.vocabulary()
                                            .tablesAkin(verb.text())
                                            .contains(table)
                                    || TRADES.stream()
                                            .anyMatch(trade -> subject.vocabulary()
                                                    .tables(trade)
                                                    .contains(table)))
                    && verb.is(Cue.VERB, "trade")
                    && known.stream().anyMatch(subject::isEvent);
            // Tickets with a day of sale are what is sold, though there is also a table of sales.
            object |= verb.is(Cue.VERB, "trade")
                    && known.stream()
                            .anyMatch(it -> subject.isEvent(it)
                                    && isOwnDeed(verb, it, subject)
                                    && (isApart(it, tables, subject)
                                            || (verb.says("ordered")
                                                    && tables.stream()
                                                            .noneMatch(table ->
                                                                    Words.hasRoot(Words.spelt(table), "order")))));
            boolean astray =
                    verb.says("sold|sell|sells") && known.stream().allMatch(it -> isApart(it, tables, subject));
            if (verb.says("sold|sell|sells")
                    && known.stream()
                            .allMatch(it -> isApart(it, subject.tablesOfMetric("sales"), subject)
                                    && subject.tables().names(it).anyMatch(name -> Words.hasRoot(name, "purchase")))) {
                // What was bought in was not sold.
                continue;
            }
            if (object || (metricsOnly && !astray && verb.is(Cue.VERB, "trade|plain|money"))) {
                used.add(verb);
            } else if (tables.size() == 1 && used.add(verb) && !known.contains(tables.get(0))) {
                places.add(new Place(tables.get(0)));
            }
        }
        return places;
    }

    /** {@code timed} if the period would go by a date that says nothing about what a verb does, and {@code dated} if one is named, and {@code begun} if the rows have one. */
    void requireAllUsed(boolean timed, boolean dated, boolean begun) {
        for (Term verb : verbs) {
            boolean idle = (verb.is(Cue.VERB, "light|plain") && !timed)
                    || (verb.is(Cue.VERB, "begins")
                            && (!verb.says("new|newly") || dated)
                            && (begun || !verb.says("hired?"))
                            && !unmet.contains(verb));
            if (!used.contains(verb) && !idle) {
                throw unplaced(verb);
            }
        }
    }

    /** "Built" adds nothing, unless the period may be of one of these columns, such as "year_built". */
    void requireUsed(List<Field> years) {
        verbs.stream()
                .filter(verb -> !used.contains(verb) && years.stream().anyMatch(year -> isAkin(verb, year)))
                .forEach(verb -> {
                    throw unplaced(verb);
                });
    }

    static Failure unplaced(Term verb) {
        return Refusal.unplaced(
                "Cannot tell which rows \"%s\" stands for.".formatted(verb.text()), Refusal.filter(verb.text()));
    }

    private static boolean isApart(String table, List<String> others, Subject subject) {
        return !others.isEmpty()
                && others.stream()
                        .noneMatch(it -> subject.joins().reaches(it, table)
                                || subject.joins().reaches(table, it));
    }

    /** Whether the table's usual date is that of a sale or purchase, as "sold_on" is. */
    private static boolean isOwnDeed(Term verb, String table, Subject subject) {
        return new Dates(subject)
                .sensible(table)
                .filter(date ->
                        isAkin(verb, date) || Words.fit(Words.spaced(date.name()), "(sold|sale|purchas|bought).*"))
                .isPresent();
    }
}
