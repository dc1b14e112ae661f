package dev.daybrief.compile.builtin;

import dev.daybrief.compile.lookup.Lookup;
import dev.daybrief.compile.lookup.TextColumn;
import dev.daybrief.query.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the words of one question among the values in the data. */
final class Values {
    private static final int MAX_COLUMNS = 200;

    /**
     * A value in a column, or in the columns of a label.
     *
     * @param spellings each way in which the data holds it, with a text for each column
     * @param among how many different values the column holds
     * @param listed whether the column also holds it among others, as in "Trailers,Commentaries"
     */
    record Finding(List<Field> fields, List<List<String>> spellings, int among, boolean listed) {
        Field field() {
            return fields.get(0);
        }
    }

    private final Lookup lookup;
    private final Source source;
    private final Tables tables;
    private final Map<String, List<TextColumn>> columnsByTable = new HashMap<>();

    Values(Lookup lookup, Source source, Tables tables) {
        this.lookup = lookup;
        this.source = source;
        this.tables = tables;
    }

    /** In the columns that have at most so many different values. The others are not searched, since scans are few. */
    List<Finding> find(String text, Collection<String> scope, int mostValues) {
        List<TextColumn> columns = scope.stream()
                .flatMap(table -> columnsByTable.computeIfAbsent(table, this::columns).stream())
                .toList();
        if (columns.size() > MAX_COLUMNS) {
            throw Refusal.because(
                    ("A word of this question would have to be sought in more than %s columns. Use a $parameter, or a"
                                    + " named filter in the knowledge file.")
                            .formatted(MAX_COLUMNS));
        }
        return lookup
                .find(
                        text,
                        columns.stream()
                                .filter(column -> !lookup.exceeds(column, mostValues))
                                .toList())
                .stream()
                .filter(found -> found.among() <= mostValues)
                .map(found -> new Finding(
                        tables.fields(
                                found.column().table().id(), found.column().names()),
                        found.spellings(),
                        found.among(),
                        isListed(found)))
                .toList();
    }

    /** In "Paris, Texas", the other part is no value of its own. */
    private boolean isListed(Lookup.Found found) {
        String value = found.spellings().get(0).get(0);
        List<String> held = lookup.categories(found.column());
        List<List<String>> lists =
                held.stream().map(it -> List.of(it.split(" ?[,;|] ?", -1))).toList();
        return lists.stream().anyMatch(parts -> parts.size() > 1 && parts.contains(value) && held.containsAll(parts))
                && lists.stream()
                        .flatMap(List::stream)
                        .noneMatch(part ->
                                !part.equals(value) && Words.spaced(part).contains(Words.spaced(value)));
    }

    /** Among the values read so far, those that are spelt like the text or hold it as a word. */
    List<String> nearest(String text) {
        return lookup.nearest(text);
    }

    /** The names of several columns that hold the text as one of their parts, such as a surname. */
    List<String> wholeNames(String text, String table) {
        return columnsByTable.computeIfAbsent(table, this::columns).stream()
                .filter(column -> column.names().size() > 1)
                .flatMap(column -> lookup.nearest(text, column).stream())
                .filter(name -> Words.stems(name).containsAll(Words.stems(text)))
                .toList();
    }

    /** Whether a column of text holds nothing but yes and no. */
    boolean isFlag(Field field) {
        return columnsByTable.computeIfAbsent(field.table(), this::columns).stream()
                .filter(column -> column.names().equals(List.of(field.name())))
                .map(lookup::categories)
                .anyMatch(held -> !held.isEmpty()
                        && held.stream().allMatch(value -> Words.fit(value, "(?i)y(es)?|no?|true|false")));
    }

    /** To end a refusal that says that a value was not found. */
    String caveat() {
        return lookup.caveat();
    }

    private List<TextColumn> columns(String table) {
        List<List<String>> names = new ArrayList<>();
        tables.texts(table).forEach(field -> names.add(List.of(field.name())));
        List<Field> label = tables.label(table);
        if (label.size() > 1) {
            names.add(label.stream().map(Field::name).toList());
        }
        return names.stream()
                .flatMap(columns -> TextColumn.of(tables.get(table), columns, source).stream())
                .toList();
    }
}
