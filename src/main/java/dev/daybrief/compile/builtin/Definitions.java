package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;

import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.Nearest;
import dev.daybrief.workspace.Knowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The knowledge's metrics and conditions as expressions over the schema. */
final class Definitions {
    private static final int MAX_DEPTH = 10;
    private static final int MAX_PARTS = 2000;

    private final Knowledge knowledge;
    private final Tables tables;
    private final Joins joins;
    private final Map<String, Optional<Field>> dates = new ConcurrentHashMap<>();

    Definitions(Knowledge knowledge, Tables tables, Joins joins) {
        this.knowledge = knowledge;
        this.tables = tables;
        this.joins = joins;
    }

    Sql metric(String name) {
        return expand(name, List.of(), List.of());
    }

    /** A metric's own SQL, without its {@code where}. */
    Sql formula(String name) {
        return formula(name, List.of(), List.of(), true);
    }

    Sql filter(String name) {
        return condition(requireNonNull(knowledge.filters().get(name)).where(), List.of());
    }

    /** Bracketed where it needs to be, to stand beside others under AND. */
    Sql condition(String text, List<String> nearby) {
        Sql condition = Formula.condition(text, new Row(nearby));
        boolean loose = condition.all(Sql.Text.class).stream()
                .anyMatch(part -> part.text().matches("(?s).*OR .*"));
        return loose ? Sql.of("(", condition, ")") : condition;
    }

    /** The metrics, filters and rules that are written so, as a message names them. */
    List<String> owners(String formula) {
        List<String> owners = new ArrayList<>();
        knowledge.metrics().forEach((name, metric) -> {
            if (formula.equals(metric.sql()) || formula.equals(metric.where())) {
                owners.add("metric \"%s\"".formatted(name));
            }
        });
        knowledge.filters().forEach((name, filter) -> {
            if (formula.equals(filter.where())) {
                owners.add("filter \"%s\"".formatted(name));
            }
        });
        knowledge.notes().stream()
                .filter(note -> formula.equals(note.where()))
                .forEach(note -> owners.add("rule \"%s\"".formatted(note.text())));
        return owners;
    }

    /** The table whose rows an expression is about. */
    Optional<String> tableOf(List<Sql> expressions) {
        List<String> named = tablesIn(expressions);
        return named.stream()
                .filter(table -> joins.reach(table).containsAll(named))
                .findFirst();
    }

    static List<String> tablesIn(List<Sql> expressions) {
        return expressions.stream()
                .flatMap(expression -> expression.all(Sql.Column.class).stream())
                .map(column -> column.place().anchor())
                .distinct()
                .toList();
    }

    private Sql expand(String name, List<String> within, List<Sql> inherited) {
        String where = requireNonNull(knowledge.metrics().get(name)).where();
        List<Sql> conditions = new ArrayList<>(inherited);
        if (where != null) {
            conditions.add(condition(where, tablesIn(List.of(formula(name, within, inherited, true)))));
        }
        // Not computeIfAbsent, since the formula may expand other metrics.
        Optional<Field> dated = dates.get(name);
        if (dated == null) {
            dated = tables.description(name).flatMap(text -> date(text, formula(name, within, inherited, true)));
            dates.put(name, dated);
        }
        dated.ifPresent(date -> conditions.add(new Sql.DatedBy(new Sql.Column(date))));
        return formula(name, within, conditions.stream().distinct().toList(), false);
    }

    /** The one that a description such as "dated by closed_on" or "counted when paid" names. */
    private Optional<Field> date(String description, Sql formula) {
        List<Field> named = tablesIn(List.of(formula)).stream()
                .flatMap(table -> joins.reach(table).stream())
                .distinct()
                .flatMap(table -> tables.fields(table).stream())
                .filter(field -> field.type().isDated() && Dates.isNamedIn(description, field, tables))
                .toList();
        return named.stream().filter(it -> named.size() == 1).findFirst();
    }

    private Sql formula(String name, List<String> within, List<Sql> conditions, boolean alone) {
        List<String> path = Stream.concat(within.stream(), Stream.of(name)).toList();
        if (within.contains(name)) {
            throw Formula.invalid("metrics refer to each other in a circle: " + String.join(" > ", path));
        }
        Knowledge.Metric metric = requireNonNull(knowledge.metrics().get(name));
        if (path.size() > MAX_DEPTH) {
            throw Formula.invalid("metrics may be nested at most %s deep".formatted(MAX_DEPTH));
        }
        Sql formula =
                Formula.value(metric.sql(), new Group(metric.sql(), path, conditions, alone ? metric.where() : null));
        if (formula.all(Sql.class).size() > MAX_PARTS) {
            throw Formula.invalid("metric \"%s\" expands to more than %s parts".formatted(name, MAX_PARTS));
        }
        List<Sql.Aggregate> aggregates = formula.all(Sql.Aggregate.class);
        int aggregated = aggregates.stream()
                .mapToInt(aggregate -> aggregate.all(Sql.Column.class).size())
                .sum();
        if (aggregates.isEmpty() || aggregated != formula.all(Sql.Column.class).size()) {
            throw Refusal.beyond(name, "a metric with a column outside sum, count, avg, min and max");
        }
        return formula;
    }

    /** The names in a condition. A column without its table is sought in the nearby tables first. */
    private class Row implements Formula.Scope {
        private final List<String> nearby;

        Row(List<String> nearby) {
            this.nearby = nearby;
        }

        @Override
        public Dialect dialect() {
            return tables.dialect();
        }

        @Override
        public Field field(@Nullable String table, String column) {
            if (table != null) {
                return tables.require(tables.require(table), column);
            }
            List<Field> found = Stream.of(nearby, tables.ids())
                    .map(ids -> ids.stream()
                            .flatMap(id -> tables.field(id, column).stream())
                            .toList())
                    .filter(fields -> !fields.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            if (found.size() != 1) {
                throw new Failure(
                        Code.INVALID_FILE,
                        "%s column \"%s\"; write it as table.column"
                                .formatted(found.isEmpty() ? "unknown" : "more than one table has a", column),
                        found.stream().limit(3).map(Field::toString).toList());
            }
            return found.get(0);
        }

        @Override
        public Sql metric(String name) {
            throw Formula.invalid("a condition on rows cannot use the metric {%s}".formatted(name));
        }

        @Override
        public Sql aggregate(String function, boolean distinct, @Nullable Sql argument) {
            throw Refusal.beyond(function + "(...)", "a condition on an aggregate");
        }
    }

    /** Keeps only the columns of a metric's own SQL, which tell what a {@code count(*)} beside them counts. */
    private final class Survey extends Row {
        Survey() {
            super(List.of());
        }

        @Override
        public Sql metric(String name) {
            return Sql.of();
        }

        @Override
        public Sql aggregate(String function, boolean distinct, @Nullable Sql argument) {
            return argument == null ? Sql.of() : argument;
        }
    }

    /** The names in a metric; {@code where} is its condition if that is not among the {@code conditions} yet. */
    private final class Group extends Row {
        private final String text;
        private final List<String> path;
        private final List<Sql> conditions;
        private final @Nullable String where;

        Group(String text, List<String> path, List<Sql> conditions, @Nullable String where) {
            super(List.of());
            this.text = text;
            this.path = path;
            this.conditions = conditions;
            this.where = where;
        }

        @Override
        public Sql metric(String name) {
            Set<String> names = knowledge.metrics().keySet();
            String found = names.stream()
                    .filter(name::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> new Failure(
                            Code.INVALID_FILE, "unknown metric \"%s\"".formatted(name), Nearest.to(name, names)));
            Sql metric = expand(found, path, conditions);
            return metric instanceof Sql.Aggregate ? metric : Sql.of("(", metric, ")");
        }

        @Override
        public Sql aggregate(String function, boolean distinct, @Nullable Sql argument) {
            List<Sql> about = Stream.ofNullable(argument).toList();
            if (!about.isEmpty() && !about.get(0).all(Sql.Aggregate.class).isEmpty()) {
                throw Formula.invalid("an aggregate cannot hold another aggregate or a metric");
            }
            if (tablesIn(about).isEmpty()) {
                about = List.of(Formula.value(text, new Survey()));
            }
            if (tablesIn(about).isEmpty()) {
                about = where == null ? conditions : List.of(condition(where, List.of()));
            }
            if (tablesIn(about).isEmpty()) {
                throw Formula.invalid(
                        "%s(...) names no table; write a column in it, as in count(orders.id)".formatted(function));
            }
            List<String> named = tablesIn(about);
            String table = tableOf(about)
                    .orElseThrow(() -> Formula.invalid("no join leads from one of %s to the others; add it under joins"
                            .formatted(String.join(", ", named))));
            return new Sql.Aggregate(function, distinct, argument, table, conditions);
        }
    }
}
