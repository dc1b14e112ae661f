package dev.daybrief.compile.builtin;

import dev.daybrief.compile.Question;
import dev.daybrief.contract.Shop;
import dev.daybrief.failure.Failure;
import dev.daybrief.query.Source;
import dev.daybrief.testing.TestDatabase;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints the time that the built-in compiler and the guard take for a question, warm, on a schema of 500 tables. */
class CompilerBenchmark {
    private static final int TABLES = 500;
    private static final int ROUNDS = 30;
    private static final List<String> QUESTIONS = List.of(
            "revenue by region between $st and $ed",
            "daily revenue and total freight last month",
            "top 3 products by revenue in each category",
            "number of orders by category",
            "what share of revenue came from North",
            "customers with no orders last month",
            "average days from order to shipment by region",
            "how many different customers bought Tea",
            "month over month revenue growth in 2026",
            "list the names and prices of products cheaper than 5",
            "total amount of ledger_417 by ledger_416",
            "revenue by colour");

    @Test
    void run(@TempDir Path root) {
        TestDatabase database = Shop.onSqlite();
        database.execute(
                IntStream.range(5, TABLES).mapToObj(CompilerBenchmark::table).toArray(String[]::new));
        var compiler = new BuiltInCompiler();
        try (Source shop = Shop.open(root, database, Shop.KNOWLEDGE)) {
            QUESTIONS.forEach(question -> millis(compiler, shop, question));
            QUESTIONS.forEach(question ->
                    System.out.printf(Locale.ROOT, "%5.1f ms  %s%n", millis(compiler, shop, question), question));
        }
    }

    /** In chains of ten, each of which ends at the shop's customers. */
    private static String table(int number) {
        String parent = number % 10 == 5 ? "customers" : "ledger_" + (number - 1);
        return ("CREATE TABLE ledger_%s (id INTEGER PRIMARY KEY, parent_id INTEGER REFERENCES %s (id), name TEXT, status TEXT,"
                        + " amount DECIMAL, cost_%s DECIMAL, note_%s TEXT, created_at TIMESTAMP, updated_at TIMESTAMP)")
                .formatted(number, parent, number, number);
    }

    /** The median, in CPU time. */
    private static double millis(BuiltInCompiler compiler, Source shop, String text) {
        var question = new Question(text, false, Shop.MARCH);
        var clock = ManagementFactory.getThreadMXBean();
        long[] times = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            try {
                shop.guard(compiler.compile(question, shop).sql(), Shop.MARCH);
            } catch (Failure refusal) {
                // A refusal is timed like an answer.
            }
            times[round] = clock.getCurrentThreadCpuTime() - start;
        }
        Arrays.sort(times);
        return times[ROUNDS / 2] / 1e6;
    }
}
