package dev.daybrief.compile.builtin;

import dev.daybrief.database.Schema;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.failure.Problem;
import dev.daybrief.workspace.Knowledge;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** All that is known of one connection's data without reading it. Safe to share between threads. */
final class Subject {
    private static final Set<String> EXTRAS =
            Words.stems("freight shipping tax vat fee tip discount commission refund surcharge");

    private static final Set<String> CLASSES =
            Words.stems("category section type kind class family species breed genre model");
    private static final Set<String> RUNNING =
            Words.stems("subscription membership policy contract lease plan account licence license");
    private static final Set<String> PARTIES = Words.stems("""
customer client account user member guest patient passenger donor subscriber company supplier vendor employee
consultant agent driver teacher student player rider rep technician buyer retailer staff attendee""");

    private final Schema schema;
    private final Knowledge knowledge;
    private final Tables tables;
    private final Joins joins;
    private final Definitions definitions;
    private final Vocabulary vocabulary;
    private final List<Problem> problems;

    Subject(Schema schema, Knowledge knowledge, Dialect dialect) {
        this.schema = schema;
        this.knowledge = knowledge;
        this.tables = new Tables(schema, knowledge, dialect);
        var check = new KnowledgeCheck(knowledge, tables);
        this.joins = new Joins(tables, check.joins());
        this.definitions = new Definitions(knowledge, tables, joins);
        this.problems = check.problems(definitions);
        this.vocabulary = new Vocabulary(knowledge, tables, joins);
    }

    /** The same but for one way between two tables, which is taken as given. */
    Subject(Subject other, List<Link> way) {
        this.schema = other.schema;
        this.knowledge = other.knowledge;
        this.tables = other.tables;
        this.joins = new Joins(other.joins, way);
        this.definitions = other.definitions;
        this.problems = other.problems;
        this.vocabulary = other.vocabulary;
    }

    boolean isOf(Schema other) {
        return schema.equals(other);
    }

    Knowledge knowledge() {
        return knowledge;
    }

    Tables tables() {
        return tables;
    }

    Joins joins() {
        return joins;
    }

    Definitions definitions() {
        return definitions;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** Whether the noun is a number that each row of the table has, and no total over other rows. */
    boolean isOfRow(Noun noun, String table) {
        return noun.fields().stream()
                .filter(field -> field.type().isNumber() || !noun.isMetric())
                .anyMatch(field -> noun.isMetric()
                        ? noun.namesExactly(field) && field.table().equals(table)
                        : joins.reaches(table, field.table()));
    }

    /** Whether its rows are things that happen, such as orders, and not things that last, such as customers. */
    boolean isEvent(String table) {
        return !tables.isNamed(table)
                && new Dates(this)
                        .sensible(table)
                        .filter(date -> !Dates.lasts(date))
                        .isPresent();
    }

    /** Whether its rows run on after their day, as subscriptions do. */
    boolean runsOn(String table) {
        return Words.hasAny(table, RUNNING)
                || tables.names(table)
                        .anyMatch(name -> RUNNING.contains(Words.head(name))
                                && !tables.isNamed(table)
                                && Words.key(name).startsWith(Words.key(table)));
    }

    /** The one column that says how large a row is: an invoice's total, or the one that a metric in money adds up. */
    Optional<Field> amount(String table) {
        List<Field> summed = knowledge.metrics().entrySet().stream()
                .filter(metric -> isMoney(metric.getValue()))
                .flatMap(metric -> tables.fields(table).stream()
                        .filter(field -> metric.getValue()
                                .sql()
                                .replaceAll("[\\s\"]", "")
                                .equalsIgnoreCase("sum(" + field + ")")))
                .filter(field -> !isExtra(field))
                .distinct()
                .toList();
        return tables.amount(table)
                .or(() -> summed.stream()
                        .filter(field -> summed.size() == 1
                                && tables.fields(table).stream()
                                        .noneMatch(other -> !other.equals(field)
                                                && Words.stems(other.name()).contains("amount")
                                                && !isExtra(other)))
                        .findFirst());
    }

    /** The amount of each table that the noun may mean. */
    List<Field> amounts(Noun rows) {
        return rows.entities().stream()
                .flatMap(it -> amount(it.table()).stream())
                .toList();
    }

    /** Whether it comes on top of a row's own amount. */
    static boolean isExtra(Field field) {
        return Words.hasAny(field.name(), EXTRAS);
    }

    /** Whether some of its rows may have failed or been undone. */
    boolean hasStatus(String table) {
        return tables.fields(table).stream().anyMatch(Field::isStatus);
    }

    /** What the words name, or else what another word for them does: the revenue for "sales". */
    Noun named(String words) {
        return new Noun(words, NameWords.named(words, vocabulary), null);
    }

    /** The table whose lines the metric of sales adds up. */
    Optional<String> orders() {
        List<String> lines = tablesOfMetric("sales");
        return lines.size() == 1 ? joins.whole(lines.get(0)).map(Link::to) : Optional.empty();
    }

    /** The metric of sales, if it adds up the lines of these rows, which have no amount of their own. */
    Optional<Noun> sumOfLines(Noun rows) {
        return orders().filter(table -> rows.entities().equals(List.of(new Place(table)))
                        && amount(table).isEmpty())
                .map(table -> named("sales"));
    }

    private static boolean isMoney(Knowledge.Metric metric) {
        return metric.format() != null && metric.format().currency() != null;
    }

    /** Whether it is a metric in a currency. */
    boolean isMoney(Noun noun) {
        return noun.all(Meaning.Metric.class).stream()
                .flatMap(metric -> Stream.ofNullable(knowledge.metrics().get(metric.name())))
                .anyMatch(Subject::isMoney);
    }

    /** Whether it is a table whose rows are amounts of money, as payments and expenses are. */
    boolean isSumOfMoney(Phrase table) {
        Noun noun = table.noun();
        return table.is(Cue.THING)
                && table.isTable()
                && !noun.isMetric()
                && Aggregates.isMoney(noun)
                && noun.entities().stream().allMatch(it -> amount(it.table()).isPresent());
    }

    /** Whether both are metrics that add up the same column. */
    boolean isPartOf(Noun part, Noun whole) {
        List<Sql> formulas = Stream.of(part, whole)
                .flatMap(noun -> noun.all(Meaning.Metric.class).stream())
                .map(metric -> definitions.metric(metric.name()))
                .filter(sql -> sql instanceof Sql.Aggregate && sql.isAdditive())
                .<Sql>map(sql -> Sql.join("", sql.all(Sql.Column.class)))
                .toList();
        return formulas.size() == 2 && formulas.get(0).equals(formulas.get(1));
    }

    /** Whether it is a metric that counts different things. */
    boolean isDistinctCount(Phrase measure) {
        return measure.is(Cue.MEASURE)
                && measure.noun().isMetric()
                && measure.noun().all(Meaning.Metric.class).stream()
                        .allMatch(metric ->
                                definitions.metric(metric.name()) instanceof Sql.Aggregate it && it.distinct());
    }

    /** Those that the metric of this name adds up the rows of; none if there is no such metric. */
    List<String> tablesOfMetric(String name) {
        return named(name).all(Meaning.Metric.class).stream()
                .flatMap(metric -> definitions.metric(metric.name()).all(Sql.Aggregate.class).stream())
                .map(Sql.Aggregate::table)
                .distinct()
                .toList();
    }

    /** Of a table of classes, the one whose rows they sort: "desserts" are the dishes of the section that is called so. */
    Optional<String> members(String table) {
        List<String> members = CLASSES.contains(Words.head(Tables.noun(table)))
                ? Nouns.prefer(joins.referring(table), other -> !isEvent(other))
                : List.of();
        return members.stream().filter(it -> members.size() == 1).findFirst();
    }

    /** Whether its rows are events that go by a number, as orders do, and not by a title, as articles and shows do. */
    boolean isOccasion(String table) {
        return isEvent(table)
                && tables.label(table).stream()
                        .allMatch(field ->
                                Words.fit(Words.spaced(field.name()), "(.* )?(id|no|number|ref|reference|code)"));
    }

    /** The quantity in a table of stock. */
    Optional<Field> stock(String table) {
        List<Field> quantities = tables.fields(table).stream()
                .filter(field -> Words.fit(Words.spaced(Tables.noun(table)), "(stock|inventor).*")
                        && field.type().isNumber()
                        && Words.fit(Words.spaced(field.name()), "quantity|qty|units|.*on hand"))
                .toList();
        return quantities.stream().filter(it -> quantities.size() == 1).findFirst();
    }

    /** The column that says how much of something is in stock, in a table of stock or of goods. */
    Optional<Field> held(String table) {
        List<Field> held = tables.fields(table).stream()
                .filter(field -> field.type().isNumber()
                        && !field.isFlag()
                        && Words.fit(Words.spelt(field.name()), "(\\w+ )?(in stock|on hand)|stock( quantity| level)?"))
                .toList();
        return stock(table)
                .or(() -> held.stream().filter(it -> held.size() == 1).findFirst())
                .filter(it -> !tables.get(table).view());
    }

    /** Those of every table. */
    List<Field> held() {
        return tables.ids().stream().flatMap(table -> held(table).stream()).toList();
    }

    /** Whether its rows are persons or firms. */
    boolean isParty(String table) {
        return tables.label(table).size() == 2
                || tables.names(table).anyMatch(name -> PARTIES.contains(Words.head(name)));
    }

    /** Whether each of the rows refers to one of the other table. */
    boolean isParent(Noun rows, Noun other) {
        return rows.entities().stream()
                .anyMatch(place -> other.entities().stream()
                        .anyMatch(it -> !it.equals(place) && joins.reaches(place.table(), it.anchor())));
    }

    List<Problem> problems() {
        return problems;
    }
}
