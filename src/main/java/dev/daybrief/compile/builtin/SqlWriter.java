package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes a plan as SQL: its aggregation, and then a step over that for each of windows, ranks and empty buckets. */
final class SqlWriter {
    /** Days by customer would otherwise grow with the product of the two, and be mostly zeros. */
    private static final int MAX_FILLED_SERIES = 100;

    private final Plan plan;
    private final Spelling spelling;
    private final Dialect dialect;
    private final Aliases aliases;
    private final Aggregation aggregation;
    private final List<String> steps = new ArrayList<>();
    /** The columns of the last step, by what they hold. */
    private final Map<Sql, String> columns = new LinkedHashMap<>();

    SqlWriter(Plan plan, Subject subject, Spelling spelling) {
        this.plan = plan;
        this.spelling = spelling;
        this.dialect = spelling.dialect();
        this.aliases = new Aliases(plan, dialect);
        this.aggregation = new Aggregation(plan, subject, spelling, aliases);
    }

    Aliases aliases() {
        return aliases;
    }

    /** In no order, for another query to read. */
    String subquery() {
        return Spelling.nested(aggregation.query(items(aggregation::write)));
    }

    String write() {
        Plan.Limit limit = plan.limit();
        boolean ranks = limit != null && (limit.ties() || !limit.within().isEmpty());
        boolean windows = plan.measures().stream().anyMatch(SqlWriter::isWindow);
        boolean cycles = plan.dimensions().stream().anyMatch(Plan.Dimension::isCycle);
        if (!ranks && !windows && !cycles && plan.shape() != Plan.Shape.BUCKETS && plan.shape() != Plan.Shape.TALLY) {
            List<String> items = items(aggregation::write);
            String order = orderBy(aggregation::write, aggregation::hasColumn);
            return limited(aggregation.query(items) + order);
        }
        String totals = aggregate();
        String query = switch (plan.shape()) {
            case TALLY ->
                "SELECT COUNT(*) AS %s\nFROM %s"
                        .formatted(aliases.fresh(plan.dimensions().get(0).name() + " count"), totals);
            case BUCKETS -> filled(totals);
            case GROUPS, ROWS -> ranks ? firstOfEach(totals, requireNonNull(limit)) : limited(read(totals, ""));
        };
        return "WITH " + String.join(", ", steps) + "\n" + query;
    }

    private String limited(String query) {
        Plan.Limit limit = plan.limit();
        return limit == null ? query : dialect.firstRows(limit.count(), query);
    }

    private String aggregate() {
        plan.outputs().stream()
                .filter(output -> !isWindow(output))
                .forEach(output -> columns.putIfAbsent(output.sql(), aliases.of(output)));
        for (Plan.Dimension dimension : plan.dimensions()) {
            dimension
                    .keys()
                    .forEach(key -> columns.computeIfAbsent(key, it -> aliases.fresh(dimension.name() + " key")));
        }
        return step("totals", aggregation.query(carried(aggregation::write)));
    }

    private String firstOfEach(String totals, Plan.Limit limit) {
        Function<Sql, String> write = from(totals);
        List<String> items = new ArrayList<>(carried(write));
        for (Plan.Measure measure : plan.measures()) {
            if (isWindow(measure)) {
                items.add(write.apply(measure.sql()) + " AS " + aliases.of(measure));
            }
        }
        List<Sql> within = Plan.Dimension.identity(limit.within());
        Stream<String> order = sorts(plan.order()).entrySet().stream()
                .filter(sort -> !within.contains(sort.getKey()))
                .limit(limit.ties() ? 1 : Long.MAX_VALUE)
                .map(sort -> dialect.order(write.apply(sort.getKey()), sort.getValue()));
        String place = aliases.fresh("place");
        String window =
                Spelling.clause("PARTITION BY", within.stream().map(write)) + Spelling.clause("ORDER BY", order);
        items.add("%s() OVER (%s) AS %s"
                .formatted(
                        limit.ties() ? "RANK" : "ROW_NUMBER",
                        window.replace('\n', ' ').strip(),
                        place));
        String ranked = step("ranked", Spelling.select(items) + "FROM " + totals);
        plan.measures().forEach(measure -> columns.putIfAbsent(measure.sql(), aliases.of(measure)));
        return read(ranked, "\nWHERE %s.%s <= %s".formatted(ranked, place, limit.count()));
    }

    /** Empty buckets are stacked under the others, so that no row depends on the list of buckets. */
    private String filled(String totals) {
        String filled = step(
                "filled",
                "SELECT %s FROM %s\nUNION ALL\n%s"
                        .formatted(String.join(", ", columns.values()), totals, empty(totals)));
        Function<Sql, String> column = from(filled);
        List<Sql> keys = Plan.Dimension.identity(plan.dimensions());
        Function<Sql, String> write = sql -> keys.contains(sql)
                ? column.apply(sql)
                : (sql.isZeroWhenEmpty() ? "COALESCE(MAX(%s), 0)" : "MAX(%s)").formatted(column.apply(sql));
        String rows =
                "FROM " + filled + Spelling.clause("GROUP BY", keys.stream().map(write));
        return plan.measures().stream().anyMatch(SqlWriter::isWindow)
                ? read(step("merged", Spelling.select(carried(write)) + rows), "")
                : Spelling.select(items(write)) + rows + orderBy(write, name -> true);
    }

    /** A row with no figures for each bucket of each series. */
    private String empty(String totals) {
        Plan.Dimension time = plan.dimensions().stream()
                .filter(Plan.Dimension::isTime)
                .findFirst()
                .orElseThrow();
        Span span = plan.blocks().get(0).rows().span();
        List<Sql> groups = Plan.Dimension.identity(
                plan.dimensions().stream().filter(it -> !it.isTime()).toList());
        String from = Span.buckets(((Sql.Bucket) time.sql()).grain(), span) + " b";
        List<String> tests = new ArrayList<>();
        Map<Sql, String> known = new HashMap<>(Map.of(time.sql(), "b.first_day"));
        if (!groups.isEmpty()) {
            String series = step(
                    "series",
                    "SELECT DISTINCT %s FROM %s"
                            .formatted(groups.stream().map(columns::get).collect(joining(", ")), totals));
            groups.forEach(group -> known.put(group, from(series).apply(group)));
            from += " CROSS JOIN " + series;
            tests.add("(SELECT COUNT(*) FROM %s) <= %s".formatted(series, MAX_FILLED_SERIES));
        }
        if (!Span.isClosed(span)) {
            tests.add("b.first_day BETWEEN (SELECT MIN(%1$s) FROM %2$s) AND (SELECT MAX(%1$s) FROM %2$s)"
                    .formatted(from(totals).apply(time.sql()), totals));
        }
        return "SELECT %s FROM %s%s"
                .formatted(
                        columns.keySet().stream()
                                .map(it -> known.getOrDefault(it, "NULL"))
                                .collect(joining(", ")),
                        from,
                        tests.isEmpty() ? "" : "\nWHERE " + String.join("\n  AND ", tests));
    }

    private String read(String step, String where) {
        return Spelling.select(items(from(step))) + "FROM " + step + where + orderBy(from(step), name -> true);
    }

    private Function<Sql, String> from(String step) {
        return sql -> spelling.write(sql, part -> columns.containsKey(part) ? step + "." + columns.get(part) : null);
    }

    private String step(String words, String query) {
        String name = aliases.fresh(words);
        steps.add(name + " AS " + Spelling.nested(query));
        return name;
    }

    private List<String> items(Function<Sql, String> write) {
        return plan.outputs().stream()
                .map(output -> write.apply(output.sql()) + " AS " + aliases.of(output))
                .toList();
    }

    private List<String> carried(Function<Sql, String> write) {
        return columns.entrySet().stream()
                .map(column -> write.apply(column.getKey()) + " AS " + column.getValue())
                .toList();
    }

    private String orderBy(Function<Sql, String> write, Predicate<String> isColumn) {
        Plan.Limit limit = plan.limit();
        Stream<Plan.Sort> groups =
                limit == null ? Stream.of() : limit.within().stream().map(dimension -> new Plan.Sort(dimension, false));
        Map<Sql, Plan.Output> outputs = new HashMap<>();
        plan.outputs().forEach(output -> outputs.putIfAbsent(output.sql(), output));
        return Spelling.clause(
                "ORDER BY",
                sorts(Stream.concat(groups, plan.order().stream()).toList()).entrySet().stream()
                        .map(sort -> {
                            Plan.Output output = outputs.get(sort.getKey());
                            boolean byAlias = output != null
                                    && takesAlias(
                                            new Plan.Sort(output, sort.getValue()),
                                            isColumn.test(aliases.name(output)));
                            return dialect.order(
                                    byAlias ? aliases.of(requireNonNull(output)) : write.apply(sort.getKey()),
                                    sort.getValue());
                        }));
    }

    /** With whether each is descending, and with what breaks their ties. Each comes only once, as T-SQL demands. */
    private Map<Sql, Boolean> sorts(List<Plan.Sort> asked) {
        Map<Sql, Boolean> sorts = new LinkedHashMap<>();
        for (Plan.Sort sort : asked) {
            sorts.putIfAbsent(sort.output().sql(), sort.descending());
            if (sort.output() instanceof Plan.Dimension dimension && plan.shape() != Plan.Shape.ROWS) {
                dimension.keys().forEach(key -> sorts.putIfAbsent(key, false));
            }
        }
        plan.dimensions().stream()
                .flatMap(dimension ->
                        plan.shape() == Plan.Shape.ROWS ? dimension.keys().stream() : dimension.identity().stream())
                .forEach(part -> sorts.putIfAbsent(part, false));
        return sorts;
    }

    /** Putting NULLs last in ascending order may take an expression, where MariaDB allows no aggregate's alias. */
    private boolean takesAlias(Plan.Sort sort, boolean namesColumn) {
        if (namesColumn && !(dialect.has(Trait.ALIASES_FIRST) && steps.isEmpty())) {
            return false;
        }
        return sort.descending()
                || (sort.output() instanceof Plan.Dimension && !dialect.has(Trait.ORDER_BY_BARE_ALIASES));
    }

    private static boolean isWindow(Plan.Output output) {
        return !output.sql().all(Sql.Window.class).isEmpty();
    }
}
