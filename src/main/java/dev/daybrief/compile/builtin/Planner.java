package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.daybrief.result.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Settles what each part of a request for totals means in the schema, and puts the parts together. */
final class Planner {
    private final Subject subject;
    private final Request request;
    private final Operands operands;
    private final Measures amounts;
    private final Selection selection;
    private final List<Plan.Dimension> dimensions;
    private final Selection.Settled settled;

    /** The tables that the amounts and their divisors are taken over. */
    private final List<String> measuredTables;

    Planner(Subject subject, Request request, Operands operands) {
        this.subject = subject;
        this.request = request;
        this.operands = operands;
        var verbs = new Verbs(request.verbs);
        this.amounts = new Measures(subject, request, verbs);
        new Ratios(subject, request, amounts).fold();
        this.selection = new Selection(subject, request, operands, verbs, amounts.homes());
        this.dimensions = new Dimensions(subject, selection.nouns(), request).all();
        if (request.share != null) {
            selection.restrictions().all(request.share.part());
        }
        List<Field> dates = new Dates(subject).later(amounts.homes());
        List<Plan.Measure> measures = new ArrayList<>();
        for (Request.Amount amount : request.amounts) {
            Plan.Measure measure = measure(amount);
            verbs.echo(measure, dates);
            measures.add(measure);
        }
        this.measuredTables = measures.stream()
                .flatMap(it -> it.sql().all(Sql.Aggregate.class).stream())
                .map(Sql.Aggregate::table)
                .distinct()
                .toList();
        requireMoreThanOneRow();
        this.settled = partnered(selection.settle(dimensions));
    }

    Plan plan() {
        var derived = new Derivations(subject, request, selection, settled, dimensions);
        List<Plan.Measure> measures = new ArrayList<>();
        List<Sql> having = new ArrayList<>();
        List<String> tests = new ArrayList<>();
        for (Request.Amount amount : request.amounts) {
            measures.addAll(derived.of(measure(amount)));
            derived.presence(measure(amount)).ifPresent(having::add);
        }
        for (Request.Compared threshold : request.thresholds) {
            Plan.Measure measure = measure(threshold.amount());
            String test = operands.test(threshold, measure);
            requireNoneLeftOut(measure, test);
            having.add(Sql.of(measure.sql(), test));
            tests.add(measure.reading() + test);
        }
        Optional<Plan.Measure> combined = new Combination(request).of(measures);
        combined.ifPresent(measures::add);
        combined.ifPresent(it -> tests.add("with " + it.name()));
        List<Plan.Measure> distinct = measures.stream().distinct().toList();
        Request.Ranking ranking = request.ranking;
        Plan.Measure leading = combined.orElseGet(
                () -> derived.leading(measure(ranking == null ? request.amounts.get(0) : ranking.by())));
        List<Plan.Block> blocks = new Blocks(subject, dimensions, named())
                .of(
                        Stream.concat(distinct.stream().map(Plan.Measure::sql), having.stream())
                                .toList(),
                        request.amounts.stream().anyMatch(Request.Amount::distinct));
        Plan.Limit limit = ranking == null
                ? null
                : operands.limit(ranking, dimensions.subList(0, request.groupings.size() - 1), false);
        Request.Amount sortedBy = request.sortedBy;
        Plan.Output sorted = sortedBy == null
                ? null
                : request.amounts.contains(sortedBy)
                        ? derived.leading(measure(sortedBy))
                        : Ordering.named(sortedBy.noun(), dimensions);
        List<Plan.Sort> order = request.tally ? List.of() : new Ordering(request).ofGroups(dimensions, leading, sorted);
        return new Plan(
                shape(having),
                dimensions,
                distinct,
                blocks,
                having.stream().distinct().toList(),
                order,
                limit,
                reading(blocks, derived, tests, limit));
    }

    /** "The studios of each film and the number of films" cannot mean a count of 1 for each film. */
    private void requireMoreThanOneRow() {
        for (Request.Grouping grouping : request.groupings) {
            Optional<Request.Amount> idle = request.amounts.stream()
                    .filter(amount -> grouping.isTable()
                            && amount.function().matches("avg|median|min|max")
                            && !amount.noun().isMetric())
                    .filter(amount -> grouping.noun()
                            .entities()
                            .equals(amounts.homes(amount).stream()
                                    .map(Place::new)
                                    .toList()))
                    .findFirst();
            if (idle.isPresent()) {
                throw Refusal.tie(
                        AmountColumns.word(idle.get().function()) + " "
                                + idle.get().noun(),
                        List.of(
                                "that of all the rows",
                                "the one value of each "
                                        + Words.singular(grouping.noun().text())),
                        "Leave out the breakdown for the first, and the function for the second.");
            }
            if (grouping.isTable()
                    && request.amounts.stream()
                            .anyMatch(amount -> amount.function().equals("count")
                                    && amount.noun().isColumn(field -> field.type() == ValueType.TEXT)
                                    && grouping.noun()
                                            .entities()
                                            .equals(amounts.homes(amount).stream()
                                                    .map(Place::new)
                                                    .toList()))) {
                throw Refusal.because("A row of %s has one value of each column, so there is nothing to count."
                        .formatted(grouping.noun()));
            }
            if (grouping.isTable()
                    && request.amounts.stream()
                            .anyMatch(amount -> amount.own().isEmpty()
                                    && (amount.counts(grouping.noun())
                                            || (amount.function().isEmpty()
                                                    && !amount.noun().isMetric()
                                                    && amount.noun().isSame(grouping.noun()))))) {
                throw Refusal.misplaced(grouping.noun().text());
            }
        }
    }

    /** A breakdown has no row for a customer with no orders, though "fewer than 2 orders" holds for them too. */
    private void requireNoneLeftOut(Plan.Measure measure, String test) {
        Request.Grouping things = request.groupings.size() == 1 ? request.groupings.get(0) : null;
        if (things != null
                && things.isTable()
                && things.noun().entities().stream()
                        .allMatch(place -> place.via().isEmpty())
                && measure.sql().isZeroWhenEmpty()
                && request.thresholds.stream().allMatch(operands::passesZero)) {
            throw Refusal.tie(
                    measure.name() + test,
                    List.of("also those that have none", "only those that have any"),
                    "Ask for the first with no other measure, as in \"CUSTOMERS with fewer than 2 ORDERS\", and for the second with \"between\".");
        }
    }

    private Plan.Measure measure(Request.Amount amount) {
        Stream<Plan.Condition> part =
                Stream.ofNullable(request.share).flatMap(share -> selection.restrictions().all(share.part()).stream());
        Stream<Plan.Condition> grouped = dimensions.stream().map(it -> new Plan.Condition(it.sql(), "", true));
        return amounts.measure(
                amount,
                Stream.of(selection.conditions().stream(), part, grouped)
                        .flatMap(Function.identity())
                        .toList(),
                selection);
    }

    private Selection.Settled named() {
        Stream<Plan.Condition> owned =
                owners().map(column -> new Plan.Condition(Sql.of(column, " IS NOT NULL"), "", true));
        return new Selection.Settled(
                Stream.concat(settled.conditions().stream(), owned).toList(), settled.mentions(), settled.timing());
    }

    /** Rows that belong to no customer are not the top customer, nor one whose total passes a test, nor part of "each customer". */
    private Stream<Sql.Column> owners() {
        return IntStream.range(0, request.groupings.size())
                .filter(at -> request.choosesGroups()
                        || (request.share == null
                                && request.groupings.get(at).isTable()
                                && request.groupings.get(at).by().matches("each|per")))
                .mapToObj(dimensions::get)
                .flatMap(dimension -> dimension.columns().stream().limit(1))
                .filter(selection.nouns()::mayBeNull);
    }

    /** Players that came by no campaign have no cost per player, so they make no group of a ratio by campaign. */
    private Selection.Settled partnered(Selection.Settled rows) {
        if (measuredTables.size() < 2 || request.amounts.stream().anyMatch(it -> it.divisor() == null)) {
            return rows;
        }
        Stream<Place> required = dimensions.stream()
                .flatMap(it -> it.columns().stream())
                .map(Sql.Column::place)
                .filter(place -> !place.isAcross()
                        && measuredTables.stream()
                                .allMatch(home -> subject.joins().reaches(home, place.anchor())))
                .filter(place -> measuredTables.stream()
                        .anyMatch(home ->
                                subject.joins().route(home, place).stream().noneMatch(Link::optional)));
        return new Selection.Settled(
                rows.conditions(),
                Stream.concat(rows.mentions().stream(), required).distinct().toList(),
                rows.timing());
    }

    private Plan.Shape shape(List<Sql> having) {
        if (request.tally) {
            return Plan.Shape.TALLY;
        }
        boolean trend = dimensions.stream().filter(Plan.Dimension::isTime).count() == 1
                && dimensions.stream().noneMatch(Plan.Dimension::isCycle)
                && having.isEmpty()
                && request.ranking == null;
        return trend && !request.running && request.sortedBy == null && !Ordering.isBySize(request.order)
                ? Plan.Shape.BUCKETS
                : Plan.Shape.GROUPS;
    }

    private String reading(
            List<Plan.Block> blocks, Derivations derived, List<String> tests, Plan.@Nullable Limit limit) {
        String by = dimensions.stream()
                .map(it -> it.reading() + (it.isOfDate() ? " of " + Selection.dates(blocks) : ""))
                .collect(joining(" and "));
        String measured = request.amounts.stream()
                .map(amount -> measure(amount).reading())
                .distinct()
                .collect(joining(" and "));
        List<String> parts = new ArrayList<>(
                List.of(request.tally ? "number of different " + by : measured + (by.isEmpty() ? "" : " by " + by)));
        blocks.stream()
                .map(block -> block.rows().table())
                .distinct()
                .filter(table -> !measuredTables.contains(table))
                .forEach(table -> parts.add("among those in " + table));
        settled.mentions().stream()
                .filter(place -> blocks.stream()
                        .anyMatch(block -> subject.joins().reaches(block.rows().table(), place.anchor())
                                && subject.joins().route(block.rows().table(), place).stream()
                                        .anyMatch(Link::optional)))
                .filter(place -> settled.conditions().stream()
                        .noneMatch(it -> Definitions.tablesIn(List.of(it.sql())).contains(place.anchor())))
                .forEach(place -> parts.add("only those with a row in " + place.table() + place.roles()));
        if (!request.choosesGroups()) {
            owners().forEach(column ->
                    parts.add("only those with a row in " + column.place().table()));
        }
        Selection.reading(settled, blocks).forEach(parts::add);
        parts.addAll(tests);
        parts.addAll(derived.reading());
        if (limit != null) {
            parts.add(Ordering.reading(requireNonNull(request.ranking), limit)
                    + (request.ranking.descending() ? "" : " of those that have any"));
        }
        return String.join(", ", parts).replaceAll("\\s+", " ");
    }
}
