package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;

import dev.daybrief.compile.lookup.TextColumn;
import dev.daybrief.database.Schema;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.Nearest;
import dev.daybrief.result.ValueType;
import dev.daybrief.workspace.Knowledge;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The schema's tables, with what the knowledge and their names say about them. */
final class Tables {
    private final Schema schema;
    private final Dialect dialect;
    private final List<Knowledge.Note> notes;
    private final Map<String, Knowledge.Metric> metrics;
    private final Map<String, List<Field>> fields = new ConcurrentHashMap<>();
    private final Map<String, List<Field>> keys = new ConcurrentHashMap<>();
    private final Map<String, List<Field>> labels = new ConcurrentHashMap<>();
    private final Map<String, Schema.Table> byId = new LinkedHashMap<>();
    private final Map<String, Knowledge.Table> known = new HashMap<>();

    Tables(Schema schema, Knowledge knowledge, Dialect dialect) {
        this.dialect = dialect;
        this.schema = schema;
        this.metrics = knowledge.metrics();
        this.notes = knowledge.notes();
        schema.tables().forEach(table -> byId.put(table.id(), table));
        knowledge.tables().forEach((name, table) -> find(name).ifPresent(id -> known.put(id, table)));
    }

    /** What a table is called, without its schema or a warehouse's prefix. */
    static String noun(String id) {
        return Words.spaced(id.substring(id.lastIndexOf('.') + 1))
                .replaceFirst("^(tbl|dim|fact|fct|ref) | (data|tbl|table|list|master|header|hdr)$", "");
    }

    /** That of the database which holds them, and of the knowledge's SQL. */
    Dialect dialect() {
        return dialect;
    }

    Set<String> ids() {
        return byId.keySet();
    }

    Schema.Table get(String id) {
        return requireNonNull(byId.get(id));
    }

    Optional<String> find(String name) {
        String prefix = schema.schema() + ".";
        boolean qualified = name.regionMatches(true, 0, prefix, 0, prefix.length());
        return schema.table(qualified ? name.substring(prefix.length()) : name).map(Schema.Table::id);
    }

    /** The id of a table that the knowledge names. */
    String require(String name) {
        return find(name)
                .orElseThrow(() -> new Failure(
                        Code.INVALID_FILE,
                        "unknown table \"%s\"; if it is new, allow it in the connection's tables".formatted(name),
                        Nearest.to(name, ids())));
    }

    /** A column that the knowledge names. */
    Field require(String table, String name) {
        return field(table, name)
                .orElseThrow(() -> new Failure(
                        Code.INVALID_FILE,
                        "unknown column \"%s\" in table %s".formatted(name, table),
                        Nearest.to(name, fields(table).stream().map(Field::name).toList())));
    }

    Optional<Field> field(String table, String name) {
        return get(table).column(name).map(column -> field(table, column));
    }

    private Field field(String table, Schema.Column column) {
        boolean required = column.notNull() || get(table).primaryKey().contains(column.name());
        boolean flag = described(table, column.name())
                .map(Knowledge.Column::description)
                .filter(text -> text.matches("(?is)\\W*(1|Y|true)\\W* (if|when|for yes|means)\\b.*")
                        && !text.matches("(?s).*\\b2\\b.*"))
                .isPresent();
        List<String> synonyms =
                described(table, column.name()).map(Knowledge.Column::synonyms).orElse(List.of());
        return new Field(
                table,
                column.name(),
                column.type(),
                !required,
                Words.spaced(column.name() + " " + String.join(" ", synonyms) + (flag ? " flag" : "")));
    }

    List<Field> fields(String table) {
        return fields.computeIfAbsent(
                table,
                id -> get(id).columns().stream()
                        .map(column -> field(id, column))
                        .toList());
    }

    List<Field> fields(String table, List<String> names) {
        return names.stream().flatMap(name -> field(table, name).stream()).toList();
    }

    /** The columns that hold plain text, as opposed to JSON, arrays and the like. */
    List<Field> texts(String table) {
        return get(table).columns().stream()
                .filter(column -> TextColumn.isPlainText(column, dialect))
                .map(column -> field(table, column))
                .toList();
    }

    /** Whether rows can be put in its order. */
    boolean isSortable(Field field) {
        return get(field.table())
                        .column(field.name())
                        .filter(column -> column.masked() == null)
                        .isPresent()
                && field.type() != ValueType.BINARY
                && (field.type() != ValueType.TEXT || texts(field.table()).contains(field));
    }

    /** Whether its rows are things with a name, such as customers, and not events, such as orders. */
    boolean isNamed(String table) {
        boolean dealing = Words.fit(Words.head(noun(table)), "transaction|payment|application");
        // A transaction's "merchant_name" is that of another.
        return label(table).stream()
                .filter(field -> !dealing || Words.fit(Words.spaced(field.name()), "(app\\w* )?name"))
                .anyMatch(field -> field.type() == ValueType.TEXT
                        && Words.spaced(field.name())
                                .matches(".*(name|nm|명|이름)|" + Pattern.quote(Words.singular(noun(table)))));
    }

    Optional<String> description(Field field) {
        return knowledge(field).map(Knowledge.Column::description);
    }

    /** That of the metric with this name, if there is one. */
    Optional<String> description(String metric) {
        return Optional.ofNullable(metrics.get(metric)).map(Knowledge.Metric::description);
    }

    /** A sentence of the knowledge's prose, and the table that it stands under, if any. */
    record Sentence(String table, String text) {}

    Stream<Sentence> sentences() {
        Stream<Sentence> described = known.entrySet().stream()
                .flatMap(table -> Stream.concat(
                                Stream.ofNullable(table.getValue().description()),
                                table.getValue().columns().entrySet().stream()
                                        .flatMap(column -> Stream.ofNullable(
                                                column.getValue().description())))
                        .map(text -> new Sentence(table.getKey(), text)));
        return Stream.concat(described, notes.stream().map(note -> new Sentence("", note.text())))
                .flatMap(prose -> Arrays.stream(prose.text().split("\\.(\\s+|$)", -1))
                        .map(text -> new Sentence(prose.table(), text)));
    }

    /** Its own and its synonyms. */
    Stream<String> names(String table) {
        return Stream.concat(Stream.of(noun(table)), knowledge(table).stream().flatMap(it -> it.synonyms().stream()));
    }

    /** By its name or a synonym. */
    boolean isNamedIn(String table, String text) {
        Set<String> words = Words.stems(text);
        return names(table).anyMatch(name -> words.containsAll(Words.stems(name)));
    }

    boolean hides(String table, String column) {
        return schema.hides(table, column);
    }

    /** The one column that says how large a row is, as the total of an invoice does. */
    Optional<Field> amount(String table) {
        List<Field> amounts = fields(table).stream()
                .filter(
                        field -> field.type().isNumber()
                                && !field.name()
                                        .matches(
                                                "(?i).*(tax|vat|discount|ship|freight|tip|refund|deposit|outstanding|limit).*")
                                && (!Words.hasRoot(field.name(), "commission") || Words.hasRoot(table, "commission"))
                                && Words.spelt(field.name())
                                        .matches(
                                                "(.* )?(total|amount|value|principal)( cents| pence| usd| eur| gbp)?|.*금액|sale price"))
                .toList();
        String own = "(total |" + Pattern.quote(Words.head(noun(table))) + "\\w* )?(total|amount)";
        return onlyOne(Nouns.prefer(amounts, field -> Words.spelt(field.name()).matches(own))).stream()
                .findFirst();
    }

    List<Field> primaryKey(String table) {
        return keys.computeIfAbsent(table, id -> fields(id, get(id).primaryKey()));
    }

    Optional<Knowledge.Table> knowledge(String table) {
        return Optional.ofNullable(known.get(table));
    }

    Optional<Knowledge.Column> knowledge(Field field) {
        return described(field.table(), field.name());
    }

    private Optional<Knowledge.Column> described(String table, String name) {
        return knowledge(table).stream()
                .flatMap(known -> known.columns().entrySet().stream())
                .filter(column -> get(table)
                        .column(column.getKey())
                        .filter(it -> it.name().equals(name))
                        .isPresent())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** The columns that name a row: the knowledge's, else those that are called so, else the key. */
    List<Field> label(String table) {
        return labels.computeIfAbsent(table, this::findLabel);
    }

    /** A column that is called after the table, where a guess has passed it over for one such as "full_name". */
    Optional<Field> otherName(String table) {
        boolean stated = knowledge(table).filter(it -> !it.label().isEmpty()).isPresent();
        return texts(table).stream()
                .filter(field -> !stated && !label(table).contains(field))
                .filter(field -> Words.key(field.name()).equals(Words.head(noun(table))))
                .findFirst();
    }

    private List<Field> findLabel(String table) {
        List<String> stated = knowledge(table).map(Knowledge.Table::label).orElse(List.of());
        if (!stated.isEmpty()) {
            return fields(table, stated);
        }
        String own = "(" + Pattern.quote(Words.key(noun(table))) + ")";
        List<Field> person = Stream.of("(first|given|f)name", "(last|famili|sur|l)name")
                .flatMap(part -> called(table, own + "?" + part).stream())
                .toList();
        return Stream.of(
                        called(table, own + "?(full|displai)?name"),
                        called(table, "companiname"),
                        person.size() == 2 ? person : List.<Field>of(),
                        called(table, own + "?(title|label)"),
                        called(table, own),
                        onlyOne(called(table, ".*name")),
                        called(table, own + "(description|desc|number)"),
                        onlyOne(texts(table).stream().filter(this::isNaturalKey).toList()),
                        primaryKey(table))
                .filter(label -> !label.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether it is a text that other rows call a row by, and no mere code. */
    private boolean isNaturalKey(Field field) {
        return !Words.fit(Words.key(field.name()), ".*(id|code|no|number|kei)")
                && byId.values().stream()
                        .flatMap(table -> table.foreignKeys().stream())
                        .anyMatch(key -> key.table().equals(field.table())
                                && key.references().equals(List.of(field.name())));
    }

    private List<Field> called(String table, String key) {
        Pattern pattern = Pattern.compile(key);
        return texts(table).stream()
                .filter(field -> pattern.matcher(Words.key(field.name())).matches())
                .toList();
    }

    private static List<Field> onlyOne(List<Field> fields) {
        return fields.size() == 1 ? fields : List.of();
    }
}
