package dev.daybrief.compile.lookup;

import static java.util.stream.Collectors.joining;

import dev.daybrief.database.dialect.Dialect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** SQL for {@link Spellings#read}. Each asks for one row past its limit, which shows whether there are more. */
record ValueQuery(String sql, Map<String, Object> parameters, int limit) {
    /** The values in a table's first rows. */
    static ValueQuery sample(TextColumn column, Dialect dialect, int rows) {
        String names = names(column, dialect);
        String first = dialect.firstRows(
                String.valueOf(rows + 1),
                "SELECT %s FROM %s".formatted(names, column.table().sql(dialect)));
        return new ValueQuery(
                "SELECT %s, count(*) FROM (%s) s GROUP BY %s".formatted(names, first, names), Map.of(), rows);
    }

    /** Every value, which takes a scan of the table. */
    static ValueQuery all(TextColumn column, Dialect dialect, int values) {
        return new ValueQuery(distinct(column, dialect, "", values), Map.of(), values);
    }

    /** The values that have one of the forms, which takes a scan too. */
    static ValueQuery only(List<String> forms, TextColumn column, Dialect dialect, int values) {
        Map<String, Object> parameters = new HashMap<>(Map.of("apostrophe", "'"));
        IntStream.range(0, forms.size()).forEach(at -> parameters.put("v" + at, forms.get(at)));
        // Joined with nothing, a UUID or an enum becomes text.
        String text = dialect.joinWords(Stream.concat(column.names().stream().map(dialect::identifier), Stream.of("''"))
                .toList());
        String where = IntStream.range(0, forms.size())
                .mapToObj(at -> "$v" + at)
                .collect(joining(", ", " WHERE " + Phrases.formOf(text) + " IN (", ")"));
        return new ValueQuery(distinct(column, dialect, where, values), parameters, values);
    }

    /** One value if the query's column {@code holds} is 1, and else none. */
    static ValueQuery test(String query, Dialect dialect) {
        return new ValueQuery(
                "SELECT 'yes', 1 FROM (%s) s WHERE s.%s = 1".formatted(query, dialect.identifier("holds")),
                Map.of(),
                1);
    }

    private static String distinct(TextColumn column, Dialect dialect, String where, int values) {
        return dialect.firstRows(
                String.valueOf(values + 1),
                "SELECT DISTINCT %s, 1 FROM %s%s"
                        .formatted(names(column, dialect), column.table().sql(dialect), where));
    }

    private static String names(TextColumn column, Dialect dialect) {
        return column.names().stream().map(dialect::identifier).collect(joining(", "));
    }
}
