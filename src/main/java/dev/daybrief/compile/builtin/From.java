package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.result.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The FROM clause of one block. It joins a table when an expression first needs it. */
final class From {
    private final Subject subject;
    private final Spelling spelling;
    private final Dialect dialect;
    private final Plan.Rows rows;
    private final Aliases results;
    private final Map<List<Link>, String> aliases = new HashMap<>();
    private final Map<Sql.Lookup, String> lookups = new HashMap<>();
    private final List<String> lines = new ArrayList<>();
    private final Set<String> columnNames = new HashSet<>();

    /** No table is called after one of the {@code results}, whose name could hide it. */
    From(Subject subject, Spelling spelling, Plan.Rows rows, Aliases results) {
        this.results = results;
        this.subject = subject;
        this.spelling = spelling;
        this.dialect = spelling.dialect();
        this.rows = rows;
        lines.add("FROM " + declare(List.of(), rows.table()));
    }

    /** The clauses from FROM to WHERE. Ask for them last, when all that they must join is known. */
    String clauses() {
        String where = rows.conditions().stream().map(this::write).collect(joining("\n  AND "));
        return String.join("\n", lines) + (where.isEmpty() ? "" : "\nWHERE " + where);
    }

    /** Whether one of its tables has a column that a database could take the name for. */
    boolean hasColumn(String name) {
        return columnNames.contains(name.toLowerCase(Locale.ROOT));
    }

    /** For an expression with no aggregate in it. */
    String write(Sql sql) {
        return spelling.write(sql, this::known);
    }

    /** The text of an expression that depends on these rows; null for any other. */
    @Nullable
    String known(Sql sql) {
        if (sql instanceof Sql.Column column && column.field().derived() != null) {
            return write(column.field().derived().sql());
        }
        if (sql instanceof Sql.Cycle cycle) {
            return spelling.cycle(cycle, write(Sql.of("$local(", requireNonNull(rows.date()), ")")));
        }
        if (sql instanceof Sql.Column column) {
            List<Link> way = subject.joins().route(rows.table(), column.place());
            return column.field().type() == ValueType.TEXT ? key(way, column.field()) : column(way, column.field());
        }
        if (sql instanceof Sql.Key key) {
            return key(
                    subject.joins().route(rows.table(), key.column().place()),
                    key.column().field());
        }
        if (sql instanceof Sql.Bucket bucket) {
            Sql time = Sql.of("$local(", requireNonNull(rows.date()), ")");
            return write(new Sql.Start(
                    bucket.grain(), time, rows.lag() == null ? 0 : 1, requireNonNullElse(rows.lag(), bucket.grain())));
        }
        return sql instanceof Sql.Lookup lookup ? lookups.computeIfAbsent(lookup, this::join) : null;
    }

    /** A table need not be joined for the key that refers to it. */
    private String key(List<Link> way, Field field) {
        int at = way.isEmpty() ? -1 : way.get(way.size() - 1).references().indexOf(field);
        return at < 0
                ? column(way, field)
                : column(
                        way.subList(0, way.size() - 1),
                        way.get(way.size() - 1).columns().get(at));
    }

    private String join(Sql.Lookup lookup) {
        var writer = new SqlWriter(lookup.plan(), subject, spelling);
        String query = writer.subquery();
        if (lookup.keys().isEmpty()) {
            return query;
        }
        String alias = results.fresh("related");
        List<Plan.Output> outputs = lookup.plan().outputs();
        String on = IntStream.range(0, lookup.keys().size())
                .mapToObj(at -> alias + "." + writer.aliases().of(outputs.get(at)) + " = "
                        + write(new Sql.Key(lookup.keys().get(at))))
                .collect(joining(" AND "));
        lines.add("LEFT JOIN %s %s ON %s".formatted(query, alias, on));
        outputs.forEach(output -> columnNames.add(writer.aliases().name(output)));
        return alias + "." + writer.aliases().of(outputs.get(outputs.size() - 1));
    }

    String call(Sql.Aggregate aggregate) {
        return call(aggregate, null);
    }

    /** Over only those of its rows that meet the condition. */
    String call(Sql.Aggregate aggregate, @Nullable Sql condition) {
        Sql argument = aggregate.argument();
        String value = argument == null
                ? "*"
                : write(aggregate.distinct() && argument instanceof Sql.Column column ? new Sql.Key(column) : argument);
        if (condition != null) {
            value = "CASE WHEN %s THEN %s END".formatted(write(condition), argument == null ? "1" : value);
        }
        if (aggregate.function().equals("avg")) {
            value = dialect.fractional(value);
        } else if (aggregate.function().equals("sum") && aggregate.isWhole()) {
            value = dialect.widened(value);
        }
        return "%s(%s%s)"
                .formatted(
                        aggregate.function().toUpperCase(Locale.ROOT), aggregate.distinct() ? "DISTINCT " : "", value);
    }

    private String column(List<Link> way, Field field) {
        if (!aliases.containsKey(way)) {
            join(way);
        }
        return aliases.get(way) + "." + dialect.identifier(field.name());
    }

    /** Always an outer join: a key that is declared is not always enforced, and no row may be lost. */
    private void join(List<Link> way) {
        Link link = way.get(way.size() - 1);
        List<String> near = link.columns().stream()
                .map(field -> column(way.subList(0, way.size() - 1), field))
                .toList();
        String table = declare(way, link.to());
        String on = IntStream.range(0, near.size())
                .mapToObj(at -> column(way, link.references().get(at)) + " = " + near.get(at))
                .collect(joining(" AND "));
        lines.add("LEFT JOIN " + table + " ON " + on);
    }

    private String declare(List<Link> way, String table) {
        String letters = Words.of(Tables.noun(table)).stream()
                .map(word -> word.substring(0, 1))
                .filter(letter -> letter.matches("[a-z]"))
                .limit(2)
                .collect(joining());
        String initials = letters.isEmpty() ? "t" : letters;
        String alias = initials;
        for (int number = 2;
                aliases.containsValue(alias)
                        || results.isTaken(alias)
                        || !dialect.identifier(alias).equals(alias);
                number++) {
            alias = initials + number;
        }
        aliases.put(way, alias);
        subject.tables()
                .fields(table)
                .forEach(field -> columnNames.add(field.name().toLowerCase(Locale.ROOT)));
        return subject.tables().get(table).sql(dialect) + " " + alias;
    }
}
