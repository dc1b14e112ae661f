package dev.daybrief.run;

import static dev.daybrief.testing.Engine.MARIADB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.daybrief.testing.Cli;
import dev.daybrief.testing.MailText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** No recipient gets anything of anyone else's. */
class KeysApartTest extends RegionalReports {
    /** What only that region's report may hold: names, sums of this week and the last, and its manager. */
    private static final Map<String, List<String>> SECRETS = Map.of(
            "north", List.of("Northmark", "Walrusco", "Narwhalco", "715,?317", "611,?213", "north@"),
            "south", List.of("Southmark", "Toucanco", "Jaguarco", "839,?443", "522,?129", "south@"),
            "east", List.of("Eastmark", "Pandaco", "Craneco", "947,?561", "433,?337", "east@"));

    @Test
    void nobodysBytesHoldAnothersValues() throws IOException {
        dashboard(
                REVENUE,
                "{name: customers, chart: bar, totals: true, ask: total amount by customer in region $region between $st and $ed}",
                "{name: days, chart: line, ask: daily total amount in region $region between $st and $ed}",
                "{name: customer-days, chart: line, ask: daily total amount by customer in region $region between $st and $ed}",
                "{name: company, shared: true, chart: bar, sql: 'SELECT sold, count(*) AS everyone FROM sales GROUP BY sold'}");
        job(ROWS, "formats: [xlsx, csv, pdf, png]", "subject: '{region}, {period}'", "also: [drop]");

        JsonNode run = send();

        assertThat(run.get("status").asString()).as(run.toString()).isEqualTo("succeeded");
        for (var own : SECRETS.entrySet()) {
            String mail = only(own.getKey());
            String dropped = textUnder(folder.resolve("drop"), own.getValue().get(0));
            String linked = linked(mail);
            own.getValue().forEach(value -> assertThat(mail).containsPattern(value));
            assertThat(List.of(mail, dropped, linked)).allSatisfy(text -> {
                assertThat(text).contains("everyone", own.getValue().get(1));
                SECRETS.values().stream()
                        .filter(values -> !values.equals(own.getValue()))
                        .flatMap(List::stream)
                        .forEach(other -> assertThat(text).doesNotContainPattern(other));
            });
        }
        assertThat(run.toString()).doesNotContain("Walrusco", "715317");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "sql: 'SELECT $region AS region, sum(amount) FROM sales'; does not restrict",
                "sql: 'SELECT sum(amount) FROM sales WHERE region = $region OR 1 = 1'; does not restrict",
                "ask: total amount by region; does not restrict",
                "query: everything; does not restrict",
                "shared: true, sql: 'SELECT * FROM sales WHERE region = $region'; cannot use $region",
            })
    void aPanelThatBreaksTheRuleStopsEveryMail(String panel, String reason) {
        files.write(
                "connections/shop.knowledge.yaml",
                "queries: {everything: {parameters: {region: text}, sql: 'SELECT $region, amount FROM sales'}}");
        dashboard(REVENUE, "{name: leak, " + panel + "}");
        job(ROWS, "on_error: send_partial");
        cli.run("compile");

        Cli.Exit check = cli.run("check", "--offline");

        assertThat(check.code()).isEqualTo(2);
        assertThat(check.out() + check.err()).contains("jobs/regional.yaml:", "\"leak\"", reason);
        assertThat(send().get("status").asString()).isEqualTo("failed");
        assertThat(counts("north", "south", "east")).containsOnly(0);
        assertThat(only("owner")).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({"BINARY, 1", "NOCASE, 0"})
    void keysThatDifferInCaseAreKeptApartOrRefused(String collation, int mails) {
        database.execute("""
                DROP TABLE sales;
                CREATE TABLE sales (region TEXT COLLATE %s, amount INTEGER, sold DATE);
                INSERT INTO sales VALUES ('Northmark', 111, '2026-03-02'), ('NORTHMARK', 222, '2026-03-02'), ('Eastmark', 5, '2026-03-02');
                UPDATE managers SET region = 'NORTHMARK' WHERE region = 'Southmark'""".formatted(collation));

        JsonNode run = send();

        assertThat(counts("north", "south", "east")).containsExactly(mails, mails, 1);
        assertThat(run.toString().contains("may take it for the key")).isEqualTo(mails == 0);
    }

    @Test
    void keysThatMariaDbMergesAreRefused() {
        database = MARIADB.create();
        database.execute(
                "CREATE TABLE managers (region VARCHAR(20), email VARCHAR(40))",
                "CREATE TABLE sales (region VARCHAR(20) COLLATE utf8mb4_general_ci, amount INTEGER, sold DATE)",
                """
                INSERT INTO managers VALUES ('Malmö', 'a@example.com'), ('malmo ', 'b@example.com'),
                  ('🍎', 'c@example.com'), ('🍐', 'd@example.com'), ('서울', 'e@example.com')""",
                "INSERT INTO sales SELECT region, 1, '2026-03-02' FROM managers");
        files.connect("shop", database);

        send();

        assertThat(counts("a", "b", "c", "d", "e")).containsExactly(0, 0, 0, 0, 1);
    }

    @Test
    void anyTextIsAKeyAndStaysInsideItsFolder() throws IOException {
        database.execute("""
                DELETE FROM managers;
                INSERT INTO managers (region) VALUES ('../../x'), ('..'), ('/etc'), ('서울'), ('a/b'), ('a_b'), ('it''s $st'), ('a' || char(10) || 'b')""");
        job(
                "for_each: {sql: SELECT region FROM managers, key: region}",
                "also: [drop]",
                "if_empty: send",
                "formats: [csv]");

        assertThat(send().get("status").asString()).isEqualTo("succeeded");

        try (Stream<Path> all = Files.walk(folder.resolve("drop"))) {
            assertThat(all.filter(Files::isRegularFile).map(folder::relativize))
                    .hasSize(8)
                    .allMatch(file -> file.getNameCount() == 5);
        }
    }

    @Test
    void eachPartOfAKeyMustRestrictEachPanel() {
        String rows =
                "for_each: {sql: 'SELECT region, customer, email FROM managers JOIN sales USING (region)', key: [region, customer]}";
        job(rows);
        assertThat(send().get("error").toString()).contains("$customer does not restrict");

        dashboard("{name: revenue, sql: 'SELECT sum(amount) AS revenue" + OWN + " AND customer = $customer'}");

        assertThat(send().get("reports").findValuesAsString("key")).hasSize(6).contains("Northmark, Walrusco");
        assertThat(counts("north")).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "also: [chat]; is a chat",
                "to: [boss@example.com]; Remove to",
                "parameters: {region: Northmark}; only for_each may fill",
            })
    void whatWouldCrossKeysIsAProblemInTheFile(String line, String problem) {
        job(ROWS, line);

        assertThat(files.open().problems()).singleElement().asString().contains(problem);
    }

    private String linked(String mail) throws IOException {
        var link = Pattern.compile("/reports/([0-9a-f-]{50,})").matcher(mail);
        assertThat(link.find()).isTrue();
        var text = new StringBuilder();
        try (var engine = new Engine(files.open(), clock)) {
            for (String file :
                    engine.ledger().courier().links().open(link.group(1)).files()) {
                text.append(MailText.of(Files.readAllBytes(folder.resolve(file))));
            }
        }
        return text.toString();
    }

    private static String textUnder(Path root, String key) throws IOException {
        var text = new StringBuilder();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(path -> path.getParent().endsWith(key)).toList()) {
                text.append(MailText.of(Files.readAllBytes(file)));
            }
        }
        return text.toString();
    }
}
