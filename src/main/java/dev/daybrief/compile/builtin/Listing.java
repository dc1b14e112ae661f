package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.daybrief.result.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans a list: rows of one table, or the different values of some columns. */
final class Listing {
    private final Subject subject;
    private final Request request;
    private final Operands operands;
    private final Dates dates;
    private final Place place;
    private final String home;
    private final Selection selection;
    private final Dimensions columns;
    private final List<Plan.Dimension> shown = new ArrayList<>();
    private final List<Plan.Measure> totals = new ArrayList<>();

    Listing(Subject subject, Request request, Operands operands) {
        this.subject = subject;
        this.request = request;
        this.operands = operands;
        this.dates = new Dates(subject);
        var table = new ListedTable(subject, request);
        this.place = table.place();
        this.home = table.home(place);
        this.selection = new Selection(subject, request, operands, new Verbs(request.verbs), List.of(home));
        this.columns = new Dimensions(subject, selection.nouns(), request);
    }

    Plan plan() {
        Request.Ranking ranking = request.ranking;
        if (ranking != null && !home.equals(place.anchor()) && request.groupings.isEmpty()) {
            throw Refusal.beyond(ranking.words(), "the rows that refer to a ranked row");
        }
        List<Plan.Dimension> within =
                request.groupings.stream().map(columns::of).toList();
        within.forEach(this::show);
        boolean plain =
                request.details.stream().allMatch(noun -> request.listed != null && noun.isSame(request.listed));
        boolean rows = request.listed != null && place.via().isEmpty() && (!request.distinct || plain);
        totals.addAll(rows ? selection.restrictions().tested() : List.of());
        request.amounts.forEach(this::output);
        boolean charted = ranking != null || !totals.isEmpty();
        request.details.stream()
                .flatMap(noun -> columns.listed(noun, place, charted && !Dimensions.isFullName(noun)).stream())
                .forEach(this::show);
        Plan.Output name = shown.get(Math.min(within.size(), shown.size() - 1));
        if (plain && rows && (request.everything || (!charted && isNameless()))) {
            subject.tables().fields(home).stream()
                    .filter(field -> field.type() != ValueType.BINARY)
                    .filter(field -> request.everything || !subject.joins().isKey(field))
                    .forEach(field -> show(Dimensions.plain(new Sql.Column(field))));
        } else if (plain && rows && !charted) {
            describing().forEach(this::show);
        }
        Optional<Plan.Sort> sort = sort(name);
        if (!rows && (!totals.isEmpty() || ranking != null)) {
            throw Refusal.because("Name the table whose rows are meant.");
        }
        Selection.Settled settled =
                new Relations(subject, operands, new Place(home)).fold(selection.settle(shown), false);
        List<Plan.Condition> conditions = new ArrayList<>(settled.conditions());
        Stream.concat(
                        ranking == null
                                ? Stream.of()
                                : Stream.of(sort.orElseThrow().output()),
                        rows ? Stream.of() : Stream.of(name))
                .filter(output -> output.sql() instanceof Sql.Column column
                        && selection.nouns().mayBeNull(column))
                .forEach(output -> conditions.add(new Plan.Condition(Sql.of(output.sql(), " IS NOT NULL"), "", true)));
        List<Place> mentions =
                Stream.concat(settled.mentions().stream(), Stream.of(place)).toList();
        Plan.Limit limit = ranking == null
                ? null
                : limit(ranking, within, sort.orElseThrow().output());
        Optional<Plan.Condition> extreme = sort.filter(it -> limit != null && limit.ties() && within.isEmpty())
                .flatMap(it -> extreme(it, new Selection.Settled(List.copyOf(conditions), mentions, settled.timing())));
        extreme.ifPresent(conditions::add);
        var count = new Sql.Aggregate("count", false, null, home, List.of());
        List<Plan.Block> blocks = new Blocks(
                        subject, shown, new Selection.Settled(conditions, mentions, settled.timing()))
                .of(List.of(count), true);
        List<Plan.Sort> order = sort.or(() -> usual(name)).stream().toList();
        if (rows) {
            shown.add(keyed(shown.remove(shown.size() - 1)));
        }
        Stream<String> outputs = Stream.concat(
                shown.stream().map(Plan.Dimension::reading), totals.stream().map(Plan.Measure::reading));
        String reading = Stream.of(
                        Stream.of((rows ? "each row of " + home + " with " : "the different ")
                                + outputs.collect(joining(" and "))),
                        Selection.reading(settled, blocks),
                        Stream.ofNullable(limit)
                                .map(it -> Ordering.reading(requireNonNull(ranking), it) + " by "
                                        + order.get(0).output().name()))
                .flatMap(Function.identity())
                .collect(joining(", "));
        return new Plan(
                rows ? Plan.Shape.ROWS : Plan.Shape.GROUPS,
                List.copyOf(shown),
                List.copyOf(totals),
                blocks,
                List.of(),
                order,
                extreme.isPresent() ? null : limit,
                reading);
    }

    /** Ties are kept only among named things, and only where the result tells them apart. */
    private Plan.Limit limit(Request.Ranking ranking, List<Plan.Dimension> within, Plan.Output by) {
        boolean alone = shown.size() + totals.size() == within.size() + 1;
        return operands.limit(ranking, within, subject.isEvent(home) || isDate(by) || alone);
    }

    /** A test against the greatest or least value can use an index, while ranks sort every row. */
    private Optional<Plan.Condition> extreme(Plan.Sort sort, Selection.Settled rows) {
        if (!(sort.output().sql() instanceof Sql.Column column)
                || !column.field().type().isNumber()) {
            return Optional.empty();
        }
        var best = new Sql.Aggregate(sort.descending() ? "max" : "min", false, column, home, List.of());
        Sql value = new Blocks(subject, List.of(), rows).overAll(new Plan.Measure("best", "", best, null));
        return Optional.of(new Plan.Condition(Sql.of(column, " = ", value), "", true));
    }

    private Optional<Plan.Sort> sort(Plan.Output name) {
        Request.Ranking ranking = request.ranking;
        Request.Amount sortedBy = request.sortedBy;
        Term order = request.order;
        Plan.Output sorted = sortedBy == null ? null : output(sortedBy);
        Noun adjective = order == null ? Noun.NONE : order.noun();
        boolean implied = sorted == null && adjective.isQuantity() && subject.isOfRow(adjective, place.table());
        Plan.Output size =
                ranking != null ? output(ranking.by()) : implied ? output(new Request.Amount("", adjective)) : size();
        sorted = implied && ranking == null ? size : sorted;
        Optional<Plan.Output> time = Optional.ofNullable(size).filter(Listing::isDate);
        if (order != null
                && sorted == null
                && ranking == null
                && order.argument().matches("oldest|newest")) {
            List<Plan.Dimension> days = shown.stream().filter(Listing::isDate).toList();
            time = Optional.of(days.size() == 1 ? days.get(0) : show(Dimensions.plain(new Sql.Column(dates.of(home)))));
        }
        return new Ordering(request).asked(size, sorted, name, time);
    }

    /** The one amount among the columns, or the one column. */
    private Plan.@Nullable Output size() {
        List<Plan.Output> all =
                Stream.<Plan.Output>concat(totals.stream(), shown.stream()).toList();
        List<Plan.Output> amounts = all.stream()
                .filter(it -> it instanceof Plan.Measure
                        || all.size() == 1
                        || (it.sql() instanceof Sql.Column column
                                && column.field().type().isNumber()
                                && !subject.joins().isKey(column.field())))
                .toList();
        return amounts.size() == 1 ? amounts.get(0) : null;
    }

    private Optional<Plan.Sort> usual(Plan.Output name) {
        if (!totals.isEmpty()) {
            return Optional.of(new Plan.Sort(totals.get(0), true));
        }
        return Optional.of(new Plan.Sort(name, false))
                .filter(sort -> name.sql().all(Sql.Column.class).stream()
                        .allMatch(it -> subject.tables().isSortable(it.field())));
    }

    /** Shows an amount: a column of the row, or a total over the rows that refer to it. */
    private Plan.Output output(Request.Amount amount) {
        Noun noun = amount.noun();
        if (amount.function().equals(Measures.WHEN)) {
            return show(Dimensions.plain(new Sql.Column(dates.of(home))));
        }
        if (amount.isBare() && (subject.isOfRow(noun, place.table()) || !noun.isQuantity())) {
            return columns.listed(noun, place, true).stream()
                    .map(this::show)
                    .toList()
                    .get(0);
        }
        if (request.ranking != null
                && amount.function().matches("avg|median|min|max")
                && noun.isColumn(field -> field.table().equals(place.table()))
                && !amount.equals(request.ranking.by())) {
            throw Refusal.beyond(AmountColumns.word(amount.function()) + " " + noun, "a total beside a ranked row");
        }
        var rows = new Request();
        rows.amounts.add(amount);
        Plan.Measure total = new Relations(subject, operands, place).value(rows);
        Optional<Plan.Measure> known = totals.stream()
                .filter(other -> other.name().equals(total.name()))
                .findFirst();
        if (known.isEmpty() && (request.span != null || !totals.isEmpty() || !request.mentions.isEmpty())) {
            throw Refusal.beyond(noun.text(), "a total beside conditions that may or may not apply to it");
        }
        if (known.isEmpty()) {
            totals.add(total);
        }
        return known.orElse(total);
    }

    /** An address has no name, and its key alone says nothing. */
    private boolean isNameless() {
        return !subject.isEvent(home)
                && subject.tables().label(home).equals(subject.joins().key(home))
                && subject.tables().label(home).stream()
                        .allMatch(it -> Words.head(it.name()).equals("id"));
    }

    /** What tells the rows of a list apart besides their names, and the columns that the question tests. */
    private Stream<Plan.Dimension> describing() {
        Stream<Field> event = !subject.isEvent(home)
                ? Stream.of()
                : Stream.of(
                                subject.joins().key(home).stream(),
                                dates.sensible(home).stream(),
                                subject.amount(home).stream())
                        .flatMap(Function.identity());
        Stream<Sql.Column> tested = selection.conditions().stream()
                .flatMap(condition -> condition.sql().all(Sql.Column.class).stream())
                .filter(column -> column.place().equals(place)
                        && column.field().type().isNumber()
                        && !column.field().isFlag()
                        && !subject.joins().isKey(column.field()));
        return Stream.concat(event.map(Sql.Column::new), tested).map(Dimensions::plain);
    }

    /** The table's key breaks every tie. */
    private Plan.Dimension keyed(Plan.Dimension last) {
        Stream<Sql.Column> key = subject.joins().key(home).stream()
                .filter(subject.tables()::isSortable)
                .map(Sql.Column::new);
        return new Plan.Dimension(
                last.name(),
                last.reading(),
                last.sql(),
                Stream.concat(last.keys().stream(), key).toList());
    }

    private Plan.Output show(Plan.Dimension column) {
        Optional<Plan.Dimension> known =
                shown.stream().filter(other -> other.sql().equals(column.sql())).findFirst();
        if (known.isEmpty()) {
            shown.add(column);
        }
        return known.orElse(column);
    }

    private static boolean isDate(Plan.Output output) {
        return output.sql() instanceof Sql.Column column
                && column.field().type().isDated();
    }
}
