package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The SELECT that reads a plan's blocks and groups their rows. */
final class Aggregation {
    private final Plan plan;
    private final Spelling spelling;
    private final Aliases aliases;
    /** Blocks with dates or texts come first, since PostgreSQL gives up on a column's type after two bare NULLs. */
    private final Map<Plan.Block, From> froms = new LinkedHashMap<>();
    /** Several blocks are each aggregated on their own, then stacked and merged, which also matches NULL keys. */
    private final Map<Sql, String> stacked = new LinkedHashMap<>();

    private final String stack;
    private final Optional<OnePass> onePass;

    Aggregation(Plan plan, Subject subject, Spelling spelling, Aliases aliases) {
        this.plan = plan;
        this.spelling = spelling;
        this.aliases = aliases;
        this.onePass = OnePass.of(plan);
        List<Plan.Block> blocks = onePass.map(pass -> List.of(new Plan.Block(pass.rows(), Map.of())))
                .orElse(plan.blocks());
        this.stack = blocks.size() > 1 || blocks.get(0).hasMedian() ? aliases.fresh("p") : "";
        blocks.stream()
                .sorted(Comparator.comparing(
                        block -> block.aggregates().keySet().stream().allMatch(Sql.Aggregate::isNumber)))
                .forEach(block -> froms.put(block, new From(subject, spelling, block.rows(), aliases)));
        if (isStacked()) {
            nameParts();
        }
    }

    private void nameParts() {
        for (Plan.Dimension dimension : plan.dimensions()) {
            stacked.putIfAbsent(dimension.sql(), aliases.of(dimension));
            dimension
                    .keys()
                    .forEach(key -> stacked.computeIfAbsent(key, it -> aliases.fresh(dimension.name() + " key")));
        }
        plan.measures().forEach(measure -> nameParts(measure.sql(), measure.name() + " part"));
        plan.having().forEach(test -> nameParts(test, "tested"));
    }

    private void nameParts(Sql sql, String words) {
        sql.all(Sql.Aggregate.class).forEach(part -> stacked.computeIfAbsent(part, it -> aliases.fresh(words)));
    }

    /** Ask for it last, when all that it must join has been written. */
    String query(List<String> items) {
        List<String> tests = plan.having().stream().map(this::write).toList();
        String having = tests.isEmpty() ? "" : "\nHAVING " + String.join(" AND ", tests);
        if (!isStacked()) {
            String groupBy = groupBy(first());
            return Spelling.select(items) + first().clauses() + groupBy + having;
        }
        String blocks = froms.entrySet().stream()
                .map(block -> block(block.getKey(), block.getValue()))
                .collect(joining("\nUNION ALL\n"));
        Stream<String> keys =
                Plan.Dimension.identity(plan.dimensions()).stream().map(this::write);
        return Spelling.select(items) + "FROM " + Spelling.nested(blocks) + " " + stack
                + Spelling.clause("GROUP BY", keys) + having;
    }

    String write(Sql sql) {
        return spelling.write(
                sql,
                part -> part instanceof Sql.Aggregate aggregate
                        ? total(aggregate)
                        : stacked.containsKey(part) ? stack + "." + stacked.get(part) : first().known(part));
    }

    /** Whether a database could take the name for that of a table's column. */
    boolean hasColumn(String name) {
        return !isStacked() && first().hasColumn(name);
    }

    private String total(Sql.Aggregate aggregate) {
        String call = isStacked()
                ? "%s(%s.%s)"
                        .formatted(
                                aggregate.isTotal() ? "SUM" : aggregate.isMedian() ? "AVG" : "MAX",
                                stack,
                                stacked.get(aggregate))
                : onePass.map(pass -> pass.call(aggregate, first()))
                        .orElseGet(() -> first().call(requireNonNull(
                                plan.blocks().get(0).aggregates().get(aggregate))));
        return aggregate.function().equals("sum") ? "COALESCE(" + call + ", 0)" : call;
    }

    private String block(Plan.Block block, From from) {
        List<String> items = new ArrayList<>();
        stacked.forEach((sql, name) -> {
            String item = sql instanceof Sql.Aggregate aggregate
                    ? Optional.ofNullable(block.aggregates().get(aggregate))
                            .map(it -> it.isMedian() ? middle(it, from) : from.call(it))
                            .orElse(absent(aggregate))
                    : from.write(sql);
            items.add(item + " AS " + name);
        });
        String groupBy = block.hasMedian() ? "" : groupBy(from);
        return Spelling.select(items) + from.clauses() + groupBy;
    }

    /** The value in the one or two middle rows of each group, and NULL in the others. MySQL's row numbers are unsigned. */
    private String middle(Sql.Aggregate median, From from) {
        String value = from.write(requireNonNull(median.argument()));
        String within = Spelling.clause("PARTITION BY", groups(from)).strip();
        return "CASE WHEN 2 * ROW_NUMBER() OVER (%s) BETWEEN %2$s AND %2$s + 2 THEN %3$s END"
                .formatted(
                        (within + " ORDER BY " + spelling.dialect().order(value, false)).strip(),
                        "COUNT(%s) OVER (%s)".formatted(value, within),
                        spelling.dialect().fractional(value));
    }

    /** What a block holds in the place of another's aggregate. NULLIF gives a NULL that is a number. */
    private static String absent(Sql.Aggregate aggregate) {
        if (aggregate.isTotal()) {
            return "0";
        }
        return aggregate.isNumber() ? "NULLIF(0, 0)" : "NULL";
    }

    private String groupBy(From from) {
        return Spelling.clause("GROUP BY", groups(from));
    }

    private Stream<String> groups(From from) {
        return plan.dimensions().stream()
                .filter(dimension -> plan.shape() != Plan.Shape.ROWS)
                .flatMap(it ->
                        it.isOfDate() || it.sql() instanceof Sql.Key ? Stream.of(it.sql()) : it.columns().stream())
                .map(from::write);
    }

    private boolean isStacked() {
        return !stack.isEmpty();
    }

    private From first() {
        return froms.values().iterator().next();
    }
}
