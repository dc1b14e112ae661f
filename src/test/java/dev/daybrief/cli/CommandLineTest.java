package dev.daybrief.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.daybrief.testing.Cli;
import dev.daybrief.testing.Kiosk;
import dev.daybrief.testing.MovingClock;
import dev.daybrief.testing.TestWorkspace;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CommandLineTest {
    @TempDir
    Path folder;

    private final MovingClock clock = new MovingClock(Kiosk.NOW);
    private Kiosk kiosk;
    private Cli cli;

    @BeforeEach
    void workspace() {
        kiosk = Kiosk.in(folder);
        cli = new Cli(folder, clock);
    }

    @Test
    void aNewWorkspaceRunsItsSampleAndItsCommittedFilesAreCurrent(@TempDir Path empty) {
        var fresh = new Cli(empty, clock);
        var files = new TestWorkspace(empty);
        assertThat(fresh.run("init").code()).isZero();
        String schema = files.read("connections/shop.schema.yaml");
        String lock = files.read("dashboards/weekly-sales.lock.yaml");

        Cli.Exit exit = fresh.run("run", "weekly-sales", "--frozen");

        assertThat(exit.code()).isZero();
        assertThat(exit.out())
                .startsWith("1/")
                .contains("2026-03-02..2026-03-08: succeeded", "weekly-sales.html", "weekly-sales.xlsx");
        assertThat(fresh.run("check").code()).isZero();
        assertThat(fresh.run("send", "monday-sales").out()).contains("saved", ".eml");
        assertThat(empty.resolve("dashboards/weekly-sales.lock.yaml").toFile().delete())
                .isTrue();
        fresh.run("schema", "pull");
        fresh.run("compile");
        assertThat(files.read("connections/shop.schema.yaml")).isEqualTo(schema);
        assertThat(files.read("dashboards/weekly-sales.lock.yaml")).isEqualTo(lock);
    }

    @Test
    void anOutThatCannotBeAFolderIsRefusedBeforeAnyQuery() {
        Cli.Exit exit = cli.run(
                "run", "sales", "--out", folder.resolve("jobs/weekly.yaml/x").toString());

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains("--out", "weekly.yaml is not a folder");
        assertThat(cli.run("runs").out()).startsWith("There are no runs");
    }

    @Test
    void aStrayWordIsNamed() {
        assertThat(cli.run("run", "sales", "--set", "region=Far", "East").err())
                .contains("\"East\" is one argument too many", "quotes");
        assertThat(cli.run("serv").err()).contains("There is no command \"serv\"", "serve");
    }

    @Test
    void aValueForABuiltInPlaceholderIsRefused() {
        Cli.Exit exit = cli.run("sql", "SELECT count(*) FROM sales WHERE region = $zone", "--set", "zone=North");

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains("$zone is built in. Give the parameter another name.");
    }

    @Test
    void initsNextStepCanBePasted() {
        assertThat(cli.run("init", "Anna's reports").out()).contains("/Anna'\\''s reports' run weekly-sales");
    }

    @Test
    void runWritesTheFormatsAskedForWhereItIsTold() throws Exception {
        Path out = folder.resolve("out");

        JsonNode run = cli.run(
                        "run",
                        "sales",
                        "--as-of",
                        "2026-03-16",
                        "--format",
                        "csv,HTML",
                        "--out",
                        out.toString(),
                        "--json")
                .json();

        assertThat(run.get("status").asString()).isEqualTo("succeeded");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("sales.html", "revenue.csv", "regions.csv");
        assertThat(Files.readString(out.resolve("regions.csv"))).endsWith("South,700\r\n");
        assertThat(run.at("/panels/0/compared/rows/0/0").asInt()).isEqualTo(60);
        assertThat(folder.resolve(".daybrief/scratch")).isEmptyDirectory();
    }

    @Test
    void aPanelsOwnPeriodCountsBackFromTheReportsAndParametersAreBound() {
        kiosk.files().write("dashboards/own.yaml", """
                period: 2026-03-01..2026-03-08
                parameters: {region: {default: South}}
                panels:
                  - {name: recent, period: last 7 days, sql: "SELECT sum(amount) FROM sales WHERE region = $region AND sold_at BETWEEN $st AND $ed"}
                  - {name: ever, ask: number of sales}""");

        JsonNode run = cli.run("run", "own", "--set", "region=North", "--format", "csv", "--json")
                .json();

        assertThat(run.at("/panels/0/rows/0/0").asInt()).isEqualTo(40);
        assertThat(run.at("/panels/0/period/start").asString()).isEqualTo("2026-03-02");
        assertThat(run.at("/panels/1/period").isNull()).isTrue();
    }

    @Test
    void askAnswersInWordsAndATableAndAppliesAGivenPeriod() {
        Cli.Exit exit = cli.run("ask", "total amount by region", "--period", "last week");

        assertThat(exit.out()).containsPattern("South +20").contains("Read as: ", "Period: 2026-03-02..2026-03-08");
    }

    @Test
    void theTotalOfRowsThatHaveAnAmountIsATieWithBothReadings() {
        kiosk.database()
                .execute(
                        "CREATE TABLE invoices (id INTEGER PRIMARY KEY, total INTEGER); INSERT INTO invoices VALUES (1, 7)");

        JsonNode readings = cli.run("ask", "total invoices", "--json").json().get("suggestions");

        assertThat(readings.valueStream()
                        .map(reading -> cli.run("ask", reading.asString(), "--json")
                                .json()
                                .at("/rows/0/0")
                                .asInt()))
                .containsExactly(1, 7);
    }

    @Test
    void checkListsTheNextFiringsWithTheirPeriods() {
        cli.run("compile");

        JsonNode found = cli.run("check", "--as-of", "2026-03-16", "--json").json();

        assertThat(found.get("problems")).isEmpty();
        assertThat(found.at("/jobs/0/next")).hasSize(5);
        assertThat(found.at("/jobs/0/next/0").toString())
                .isEqualTo(
                        "{\"at\":\"2026-03-16T07:00:00Z\",\"period\":{\"start\":\"2026-03-09\",\"end\":\"2026-03-15\"}}");
    }

    @Test
    void checkReportsAllProblemsTogether() {
        kiosk.job("every monday at 07:00", "subjet: Sales");
        kiosk.files().write("dashboards/other.yaml", "panels:\n  - {name: x, sql: SELECT amuont FROM sales}");

        Cli.Exit exit = cli.run("check");

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err())
                .contains("jobs/weekly.yaml:5:1: ", "\"subject\"", "dashboards/other.yaml:2:", "\"amount\"");
    }

    @Test
    void aStoppedDatabaseIsSaidOnceForAllPanels() {
        cli.run("compile");
        kiosk.files().write("connections/kiosk.yaml", "type: sqlite\nfile: gone.db\ntables: ['*']");

        for (String[] command : new String[][] {{"run", "sales"}, {"check"}, {"ask", "total amount"}}) {
            Cli.Exit exit = cli.run(command);

            assertThat(exit.code()).isEqualTo(1);
            assertThat(exit.err()).hasLineCount(1).contains("Cannot reach connection \"kiosk\"");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sql; DELETE FROM sales             | 1 | query_refused    | DELETE
            sql; SELECT amuont FROM sales      | 1 | query_refused    | amount
            ask; total profit                  | 1 | question_refused | profit
            run; sales; --frozen               | 1 | not_compiled     | revenue
            run; sale                          | 2 | not_found        | sales
            run; sales; --period; soonish      | 2 | invalid_call     | soonish
            run; sales; --format; docx         | 2 | invalid_call     | xlsx
            run; sales; --set; colour=red      | 2 | invalid_call     | colour
            run; sales; --peroid; 2026         | 2 | invalid_call     | --period
            chek                               | 2 | invalid_call     | check
            send; weekly; --note; oops         | 2 | invalid_call     | --again
            runs; nope                         | 2 | not_found        | nope
            """)
    void aFailureIsOneMessageAndItsExitCode(String call, int exitCode, String code, String named) {
        Cli.Exit plain = cli.run(call.split("; "));
        Cli.Exit json = cli.run((call + "; --json").split("; "));

        assertThat(plain.code()).isEqualTo(json.code()).isEqualTo(exitCode);
        assertThat(plain.err()).contains(named).doesNotContain("Exception", "\tat ");
        assertThat(json.json().get("code").asString()).isEqualTo(code);
    }
}
