package dev.daybrief.contract;

import static java.util.Map.entry;

import dev.daybrief.query.Bindings;
import dev.daybrief.query.Source;
import dev.daybrief.testing.Answers;
import dev.daybrief.testing.Engine;
import dev.daybrief.testing.TestDatabase;
import dev.daybrief.testing.TestWorkspace;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;

/** A small shop with traps: namesakes, a guest order, a test order, two joins to one table and odd names. */
public final class Shop {
    static final Dataset DATA = Dataset.read("shop");

    public static final String KNOWLEDGE = DATA.knowledge();
    public static final Bindings MARCH = Answers.bindings(
            "2026-03",
            LocalDate.of(2026, 4, 15),
            Map.ofEntries(
                    entry("region", "North"),
                    entry("who", "x"),
                    entry("n", new BigDecimal(2)),
                    entry("least", new BigDecimal(5)),
                    entry("price", new BigDecimal("2.5")),
                    entry("day", LocalDate.of(2026, 3, 10))));

    private Shop() {}

    /** Another database to ask in place of the shop. */
    public static TestDatabase sqlite(String script) {
        TestDatabase database = Engine.SQLITE.create();
        database.execute(script);
        return database;
    }

    public static TestDatabase onSqlite() {
        return Storage.SQLITE.load(DATA, Engine.SQLITE.create());
    }

    /** The rows of the built-in compiler's answer, as text. */
    public static String answer(Path root, TestDatabase database, String knowledge, String question) {
        try (Source source = open(root, database, knowledge)) {
            return Answers.text(
                    Answers.rows(source, Case.question(question, MARCH).apply(source), MARCH));
        }
    }

    public static Source open(Path root, TestDatabase database, String knowledge) {
        var workspace = new TestWorkspace(root);
        workspace.connect("shop", database);
        workspace.write("connections/shop.knowledge.yaml", knowledge);
        return workspace.source("shop");
    }
}
