package dev.daybrief.compile;

import static dev.daybrief.compile.Spelling.folded;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.Schema;
import dev.daybrief.query.Source;
import dev.daybrief.result.ValueType;
import dev.daybrief.workspace.Knowledge;
import dev.daybrief.workspace.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A hash of everything that could change a panel's SQL, as a sorted set of facts. It is part of the lock file's stored
 * format: each fact is spelled out here, and a fact of a new kind must be added only where its feature is used.
 *
 * <p>It reads {@code FACTS-DIALECT-DETAILS}. The facts hold in any database with the same tables and columns. The
 * details, such as exact types, keys and comments, are compared only while the connection speaks that dialect.
 */
final class Fingerprint {
    private final SortedSet<String> facts = new TreeSet<>();
    private final SortedSet<String> details = new TreeSet<>();
    private final Question question;
    private final String compiler;
    private final Wording words;
    private final Lock.Uses uses;
    private final List<Lock.Read> reads;
    private final Set<String> tables;
    private final Schema schema;
    private final Knowledge knowledge;

    private Fingerprint(Question question, String compiler, Lock.Uses uses, Source source) {
        this.question = question;
        this.compiler = compiler;
        this.words = Wording.of(question.text());
        this.uses = uses;
        this.reads = Spelling.of(uses.tables(), source.schema());
        this.tables = reads.stream().map(Lock.Read::table).collect(toSet());
        this.schema = source.schema();
        this.knowledge = source.knowledge();
    }

    static String of(Question question, String compiler, Lock.Uses uses, Source source) {
        var fingerprint = new Fingerprint(question, compiler, uses, source);
        fingerprint.addQuestion();
        fingerprint.reads.forEach(fingerprint::addSchema);
        if (!compiler.equals(Compiled.EXAMPLE)) {
            fingerprint.knowledge.tables().forEach(fingerprint::addMeaning);
            fingerprint.addTerms();
            fingerprint.addJoinsAndNotes(compiler.equals(Compiled.MODEL));
        }
        return String.join("-", Digest.of(fingerprint.facts), source.dialect().name(), Digest.of(fingerprint.details));
    }

    /** Whether an entry with the stored fingerprint is still fresh. */
    static boolean holds(String stored, String present) {
        return dialectOf(stored).equals(dialectOf(present))
                ? stored.equals(present)
                : stored.startsWith(present.substring(0, present.indexOf('-') + 1));
    }

    /** The one that the connection spoke when it was taken. */
    static String dialectOf(String fingerprint) {
        return fingerprint.replaceAll("^[^-]*+-|-[^-]*+$", "");
    }

    private void addQuestion() {
        add("question", question.text(), question.periodImplied() ? "period implied" : "");
        for (String name : uses.parameters()) {
            Object value = question.trial().parameters().get(name);
            add(
                    "parameter",
                    name,
                    value == null ? null : Parameter.Type.of(value).key());
        }
        ReportCalendar calendar = question.trial().calendar();
        if (uses.settings().contains(Usage.WEEK_STARTS)) {
            add("week starts", calendar.weekStart().name());
        }
        if (uses.settings().contains(Usage.WEEKEND)) {
            add("weekend", new TreeSet<>(calendar.weekend()).toString());
        }
        if (uses.settings().contains(Usage.FISCAL_YEAR_STARTS)) {
            add("fiscal year starts", calendar.fiscalYearStart().name());
        }
        Compilers.examples(question.text(), knowledge)
                .forEach(example -> add("example", Lock.Sql.checksum(example.sql())));
    }

    private void addSchema(Lock.Read read) {
        schema.table(read.table()).ifPresent(table -> {
            add("table", folded(table.id()));
            details.add(fact("table", table.id(), table.comment(), Digest.joined(table.primaryKey())));
            for (Schema.Column column : table.columns()) {
                if (read.columns().contains(column.name())) {
                    String id = folded(table.id() + "." + column.name());
                    add("column", id, kindOf(column.type()), column.masked() == null ? "" : "masked");
                    details.add(fact(
                            "column",
                            table.id(),
                            column.name(),
                            column.type().key(),
                            column.notNull() ? "not null" : "",
                            column.stored() == null ? null : column.stored().name(),
                            column.comment()));
                }
            }
            for (Schema.ForeignKey key : table.foreignKeys()) {
                if (tables.contains(key.table()) && read.columns().containsAll(key.columns())) {
                    details.add(fact(
                            "key",
                            table.id(),
                            Digest.joined(key.columns()),
                            key.table(),
                            Digest.joined(key.references())));
                }
            }
        });
    }

    /** The built-in compiler writes the same for days and moments; another may group by a bare column of days. */
    private String kindOf(ValueType type) {
        if (type.isDated()) {
            return type == ValueType.DATE && !compiler.equals(Compiled.BUILT_IN) ? "date" : "dated";
        }
        return type.isNumber() ? "number" : type.key();
    }

    private void addMeaning(String name, Knowledge.Table table) {
        String id = idOf(name);
        String owner = folded(id);
        addSynonyms(owner, table.synonyms());
        if (tables.contains(id)) {
            addIfSet("description", owner, table.description());
            addIfSet("date", owner, table.date());
            addIfSet("label", owner, Digest.joined(table.label()));
        }
        table.columns().forEach((columnName, column) -> {
            addSynonyms(owner + "." + columnName, column.synonyms());
            if (reads.stream()
                    .anyMatch(read -> read.table().equals(id)
                            && read.columns().stream().anyMatch(columnName::equalsIgnoreCase))) {
                addIfSet("description", owner + "." + columnName, column.description());
            }
        });
    }

    /** Also those that the question has come to name since it was compiled. */
    private void addTerms() {
        Set<String> names = new TreeSet<>(uses.terms());
        names.addAll(new Terms(knowledge).mentionedIn(words));
        for (String name : names) {
            Knowledge.Metric metric = knowledge.metrics().get(name);
            if (metric != null) {
                // A style's text is its spelling in files.
                add("metric", name, metric.sql(), metric.where(), Objects.toString(metric.format(), ""));
                addIfSet("description", name, metric.description());
                addSynonyms(name, metric.synonyms());
            }
            Knowledge.Filter filter = knowledge.filters().get(name);
            if (filter != null) {
                add("filter", name, filter.where());
                addIfSet("description", name, filter.description());
                addSynonyms(name, filter.synonyms());
            }
        }
    }

    private void addJoinsAndNotes(boolean readsProse) {
        knowledge.joins().stream()
                .filter(join -> tables.containsAll(Qualifiers.tables(join, schema)))
                .forEach(join -> add("join", join));
        for (Knowledge.Note note : knowledge.notes()) {
            if ((note.rule() || readsProse) && concerns(note)) {
                add(note.rule() ? "rule" : "note", note.text(), note.where(), Digest.joined(note.tables()));
            }
        }
        if (readsProse) {
            knowledge.terms().forEach((name, term) -> {
                if (words.mentions(name, term.synonyms())) {
                    add("term", name, term.description());
                }
            });
        }
    }

    private boolean concerns(Knowledge.Note note) {
        if (note.tables().isEmpty()) {
            String read = uses.tables().stream()
                    .map(table -> table.table() + " " + String.join(" ", table.columns()))
                    .collect(joining(" "));
            return note.rule() || Wording.of(question.text() + " " + read).shared(note.text()) > 0;
        }
        // A rule on orders also binds a question on their items.
        Set<String> reached = note.rule() ? new JoinGraph(schema, knowledge).withParents(tables) : tables;
        return note.tables().stream().map(this::idOf).anyMatch(reached::contains);
    }

    private void addSynonyms(String owner, List<String> synonyms) {
        synonyms.stream()
                .filter(synonym -> words.mentions(synonym, List.of()))
                .forEach(synonym -> add("synonym", owner, synonym));
    }

    private String idOf(String table) {
        return schema.table(table).map(Schema.Table::id).orElse(table);
    }

    private void addIfSet(String kind, String owner, @Nullable String value) {
        if (value != null && !value.isEmpty()) {
            add(kind, owner, value);
        }
    }

    private void add(String kind, @Nullable String... parts) {
        facts.add(fact(kind, parts));
    }

    private static String fact(String kind, @Nullable String... parts) {
        List<String> fact = new ArrayList<>(List.of(kind));
        Arrays.stream(parts).forEach(part -> fact.add(part == null ? "" : Wording.tidy(part)));
        return Digest.joined(fact);
    }
}
