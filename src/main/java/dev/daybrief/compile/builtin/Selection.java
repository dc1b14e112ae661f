package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows that a request chooses, as seen from the tables that it measures or lists. */
final class Selection {
    private final Subject subject;
    private final Request request;
    private final Verbs verbs;
    private final Operands operands;
    private final Nouns nouns;
    private final Dates dates;
    private final Conditions restrictions;
    private final List<Plan.Condition> conditions;

    /** The tables that a row must lead to and the days that it must lie in, once every verb has found its use. */
    record Settled(List<Plan.Condition> conditions, List<Place> mentions, Blocks.Timing timing) {}

    Selection(Subject subject, Request request, Operands operands, Verbs verbs, List<String> homes) {
        this.subject = subject;
        this.request = request;
        this.verbs = verbs;
        this.nouns = new Nouns(subject, homes);
        this.dates = new Dates(subject);
        this.restrictions = new Conditions(subject, nouns, verbs, operands);
        this.conditions = restrictions.all(request.restrictions);
        this.operands = operands;
    }

    Nouns nouns() {
        return nouns;
    }

    Conditions restrictions() {
        return restrictions;
    }

    Conditions restrictionsOn(List<String> homes) {
        return new Conditions(subject, new Nouns(subject, homes), verbs, operands);
    }

    List<Plan.Condition> conditions() {
        return conditions;
    }

    Settled settle(List<Plan.Dimension> dimensions) {
        List<Plan.Condition> all = new ArrayList<>(
                conditions.stream().map(it -> paired(it, dimensions)).toList());
        var columns = new NamedDates(subject, request, nouns, verbs, dates);
        Optional<Plan.Condition> years = columns.years();
        years.ifPresent(all::add);
        Span span = years.isPresent() ? null : request.span;
        boolean bucketed = restrictions.testsDays()
                || request.averagedOver != null
                || dimensions.stream().anyMatch(Plan.Dimension::isOfDate);
        var timing = new Blocks.Timing(span, bucketed, columns.namedDate(span != null || bucketed));
        Stream.concat(all.stream().map(Plan.Condition::sql), Stream.ofNullable(timing.named()))
                .forEach(sql -> verbs.pick(sql.all(Sql.Column.class), Sql.Column::field));
        List<Field> happened = verbs.pickDate(dates.later(nouns.homes()));
        // Every refund was "requested", if that is the day that it goes by.
        verbs.pickDate(Stream.concat(
                        nouns.homes().stream(),
                        request.mentions.stream().map(it -> nouns.place(it).table()))
                .flatMap(table -> dates.sensible(table).stream())
                .filter(date -> timing.named() == null
                        && span == null
                        && !bucketed
                        && !date.nullable()
                        && Words.fit(Words.spelt(date.name()), "(request|report|submit)\\w* \\w+"))
                .toList());
        Sql.Column named = timing.named();
        boolean byVerb = named != null
                && request.date == null
                && span == null
                && named.field().nullable();
        if (!happened.isEmpty() || byVerb) {
            var date = byVerb ? requireNonNull(named) : new Sql.Column(Nouns.only("the date", happened));
            all.add(new Plan.Condition(Sql.of(date, " IS NOT NULL"), date.reading() + " is set", false));
        }
        List<Place> mentions = mentions(dimensions);
        all.addAll(paying(mentions));
        boolean ownDate = timing.named() == null
                && (span != null || bucketed)
                && mentions.stream().allMatch(it -> nouns.isReached(it.anchor()));
        boolean bare = !request.clause
                && all.isEmpty()
                && mentions.isEmpty()
                && request.groupings.isEmpty()
                && request.verbs.stream().anyMatch(verb -> verb.says(".*(ed|en|ing)"));
        boolean lasting = (ownDate || bare)
                && dimensions.stream()
                        .flatMap(it -> it.columns().stream())
                        .allMatch(it -> nouns.isReached(it.place().anchor()))
                && Definitions.tablesIn(all.stream().map(Plan.Condition::sql).toList()).stream()
                        .allMatch(nouns::isReached)
                && nouns.homes().stream().anyMatch(this::isLasting);
        if (request.possessed
                && span != null
                && named == null
                && lasting
                && nouns.homes().stream()
                        .flatMap(it -> dates.sensible(it).stream())
                        .anyMatch(Dates::lasts)) {
            throw Levels.noHistory(nouns.homes().get(0));
        }
        if (request.possessed
                && span != null
                && named == null
                && request.verbs.isEmpty()
                && all.isEmpty()
                && mentions.isEmpty()
                && request.amounts.stream()
                        .anyMatch(it -> it.noun().isEntity()
                                && !it.noun().isMetric()
                                && subject.vocabulary().datesAkin(it.noun().text()).stream()
                                        .noneMatch(date ->
                                                nouns.homes().contains(date.table()) && !subject.runsOn(date.table())))
                && nouns.homes().stream()
                        .allMatch(table ->
                                subject.runsOn(table) || (subject.isParty(table) && !subject.isEvent(table)))) {
            throw Levels.noHistory(nouns.homes().get(0));
        }
        if (span != null) {
            verbs.requireUsed(nouns.homes().stream()
                    .flatMap(home -> subject.joins().reach(home).stream())
                    .flatMap(table -> subject.tables().fields(table).stream())
                    .filter(Moments::isYear)
                    .toList());
        }
        boolean begun = Stream.concat(nouns.homes().stream(), mentions.stream().map(Place::table))
                .anyMatch(table -> dates.sensible(table).isPresent() && !subject.isEvent(table));
        boolean arrivals = request.verbs.stream().allMatch(verb -> verb.says("(came|come) in|received"))
                && nouns.homes().stream().noneMatch(subject::isParty)
                && nouns.homes().stream()
                        .flatMap(it -> dates.sensible(it).stream())
                        .allMatch(date -> Words.fit(Words.spelt(date.name()), ".*\\b(receiv|creat|submit).*"));
        verbs.requireAllUsed(
                lasting && !arrivals && !(request.clause && !request.amounts.isEmpty()), named != null, begun);
        boolean mixed = nouns.homes().stream()
                .filter(this::isLasting)
                .anyMatch(table -> nouns.homes().stream()
                        .anyMatch(other -> !other.equals(table)
                                && (subject.joins().reaches(other, table)
                                        || dates.sensible(table)
                                                .filter(Dates::lasts)
                                                .isPresent())));
        if (lasting && mixed && request.amounts.size() > 1) {
            throw Refusal.because("The period may or may not hold for each of %s. Ask for them one at a time."
                    .formatted(String.join(" and ", nouns.homes())));
        }
        return new Settled(all, mentions, timing);
    }

    /** "Revenue from comedies" is that of the films that are paired with some such category, each film once. */
    private Plan.Condition paired(Plan.Condition condition, List<Plan.Dimension> dimensions) {
        List<String> tables = Definitions.tablesIn(List.of(condition.sql()));
        Optional<Place> across = tables.size() == 1 && !request.amounts.isEmpty()
                ? subject.joins().across(nouns.homes(), tables.get(0))
                : Optional.empty();
        if (across.isEmpty()
                || request.mentions.stream().anyMatch(it -> it.entities().contains(new Place(tables.get(0))))) {
            return condition;
        }
        if (dimensions.stream()
                .flatMap(it -> it.columns().stream())
                .anyMatch(it -> it.place().equals(across.get()))) {
            throw Refusal.beyond(condition.reading(), "a choice among the groups of a pairing");
        }
        var none = new Blocks.Timing(null, false, null);
        Sql some = new Relations(subject, operands, new Place(across.get().anchor()))
                .fold(new Settled(List.of(condition), List.of(), none), false)
                .conditions()
                .get(0)
                .sql();
        return new Plan.Condition(some, condition.reading(), true);
    }

    /** Those who are "paying" and what was "sold" have a row that counts as revenue. */
    private List<Plan.Condition> paying(List<Place> mentions) {
        return subject.named("sales").all(Meaning.Metric.class).stream()
                .filter(metric -> request.verbs.stream().anyMatch(verb -> verb.says("paying|sold|sell")))
                .flatMap(metric -> subject.definitions().metric(metric.name()).all(Sql.Aggregate.class).stream()
                        .filter(sum -> subject.joins().own(sum.table()).stream()
                                .anyMatch(table -> mentions.contains(new Place(table))))
                        .flatMap(sum -> sum.conditions().stream())
                        .filter(it -> !(it instanceof Sql.DatedBy))
                        .map(it -> new Plan.Condition(it, "that count for " + metric.name(), true)))
                .toList();
    }

    /** A doctor's own date is when they were hired, and says nothing about when they worked. */
    private boolean isLasting(String table) {
        boolean counted = request.amounts.stream()
                .anyMatch(amount -> !amount.noun().isMetric()
                        && amount.own().isEmpty()
                        && amount.noun().entities().contains(new Place(table)));
        return (counted || request.amounts.isEmpty()) && !subject.isEvent(table);
    }

    /** Tables that a row must lead to, though nothing is shown of them. */
    private List<Place> mentions(List<Plan.Dimension> dimensions) {
        List<Place> shown = dimensions.stream()
                .flatMap(dimension -> dimension.columns().stream())
                .map(Sql.Column::place)
                .toList();
        List<Place> places =
                new ArrayList<>(request.mentions.stream().map(nouns::place).toList());
        request.mentions.stream()
                .filter(it -> Words.isPlural(it.text())
                        && nouns.place(it).via().stream()
                                .anyMatch(link -> link.from().equals(link.to()))
                        && !shown.contains(nouns.place(it)))
                .forEach(role -> {
                    throw Refusal.beyond(role.text(), "the rows that others refer to");
                });
        // The whole that "gold customers" have a share of takes in the sales to nobody.
        List<String> parted = Definitions.tablesIn(Stream.ofNullable(request.share)
                .flatMap(share -> restrictions.all(share.part()).stream())
                .map(Plan.Condition::sql)
                .toList());
        places.removeIf(place -> parted.contains(place.table()) && nouns.isReached(place.anchor()));
        for (Request.Amount amount : request.amounts) {
            Noun owner = amount.noun().owner();
            if (owner != null && amount.noun().isEntity()) {
                if (!nouns.isReached(nouns.place(owner).anchor())) {
                    throw Refusal.misplaced(owner.text());
                }
                places.add(nouns.place(owner));
            }
        }
        verbs.echo(shown);
        verbs.echoRoles(Stream.concat(nouns.homes().stream(), places.stream().map(Place::table))
                .flatMap(table -> subject.joins().from(table).stream())
                .toList());
        verbs.echoDebt(request.amounts);
        if (places.isEmpty()
                && request.verbs.stream().allMatch(it -> it.says("(came|come) in|seen|saw|see|served?|used"))
                && request.span != null
                && request.date == null) {
            request.amounts.stream()
                    .filter(it -> it.distinct() && it.noun().isEntity())
                    .forEach(it ->
                            activity(nouns.place(it.noun()).table(), shown).ifPresent(places::add));
        }
        boolean finer = shown.stream().anyMatch(place -> !nouns.isReached(place.anchor()))
                && request.verbs.stream()
                        .allMatch(verb -> Verbs.tables(verb, subject).isEmpty());
        boolean metricsOnly = finer
                || (!request.amounts.isEmpty()
                        && request.amounts.stream()
                                .allMatch(
                                        it -> it.noun().isMetric() || it.noun().isColumn(Field::isAdditive)));
        places.addAll(verbs.places(
                subject,
                metricsOnly,
                Stream.concat(nouns.homes().stream(), places.stream().map(Place::table))
                        .toList()));
        return places.stream()
                .distinct()
                .filter(place -> !shown.contains(place)
                        || !nouns.isReached(place.anchor())
                        || (request.share == null
                                && request.mentions.stream()
                                        .anyMatch(it -> Words.head(it.text()).equals("member")
                                                && nouns.place(it).equals(place))))
                .toList();
    }

    /** "Different customers last month" are those who did something then, since no customer is there twice. */
    private Optional<Place> activity(String table, List<Place> shown) {
        boolean elsewhere = Stream.concat(
                        shown.stream().map(Place::anchor),
                        Definitions.tablesIn(
                                conditions.stream().map(Plan.Condition::sql).toList())
                                .stream())
                .anyMatch(it -> !nouns.isReached(it));
        if (elsewhere || subject.isEvent(table)) {
            return Optional.empty();
        }
        List<String> events = Nouns.prefer(
                subject.joins().referring(table).stream()
                        .filter(subject::isEvent)
                        .toList(),
                other -> Words.head(Tables.noun(other)).equals("order"));
        if (events.size() != 1) {
            throw Refusal.because(
                    "Say what the different rows of %s did in the period, as in \"with ORDERS\".".formatted(table));
        }
        return Optional.of(new Place(events.get(0)));
    }

    /** What a reading says of the conditions and the days. */
    static Stream<String> reading(Settled settled, List<Plan.Block> blocks) {
        Stream<String> days = Stream.ofNullable(settled.timing().span()).map(span -> dates(blocks) + " " + span);
        return Stream.concat(
                settled.conditions().stream().map(it -> (it.testsWeekdays() ? dates(blocks) + " " : "") + it.reading()),
                days);
    }

    static String dates(List<Plan.Block> blocks) {
        return blocks.stream()
                .flatMap(block -> Stream.ofNullable(block.rows().date()))
                .map(column -> column.field().toString())
                .distinct()
                .collect(joining(" and "));
    }
}
