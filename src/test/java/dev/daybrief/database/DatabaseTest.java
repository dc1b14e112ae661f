package dev.daybrief.database;

import static dev.daybrief.database.Connections.OSLO;
import static dev.daybrief.database.Connections.failure;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.report.Head;
import dev.daybrief.result.ResultColumn;
import dev.daybrief.result.ValueType;
import dev.daybrief.testing.Engine;
import dev.daybrief.testing.TestDatabase;
import dev.daybrief.testing.TestWorkspace;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The sessions' own defences and types, with no guard in front. */
class DatabaseTest {
    private static final String DIGITS =
            "CREATE TABLE d (n INTEGER); INSERT INTO d VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)";
    private static final String TEN_BILLION_ROWS = "FROM d a, d b, d c, d e, d f, d g, d h, d i, d j, d k";

    @TempDir
    Path folder;

    private Database database;

    @AfterEach
    void close() {
        database.close();
    }

    @ParameterizedTest
    @EnumSource
    void valuesArriveExactlyWhateverTheMachinesZone(Engine engine) {
        // 03:00 on 27 September 2026 does not exist in the tests' own zone.
        open(engine, """
                CREATE TABLE t (whole BIGINT, amount DECIMAL(12,3), word VARCHAR(9), on_day DATE, at_time %s);
                INSERT INTO t VALUES (9007199254740993, -0.004, '00420 매출', '1899-12-25', '2026-09-27 03:00:00.25'),
                  (NULL, NULL, NULL, NULL, NULL)""".formatted(engine == Engine.MARIADB ? "DATETIME(3)" : "TIMESTAMP"));

        assertThat(rows("SELECT * FROM t"))
                .containsExactly(
                        List.of(
                                9007199254740993L,
                                new BigDecimal("-0.004"),
                                "00420 매출",
                                LocalDate.of(1899, 12, 25),
                                LocalDateTime.parse("2026-09-27T03:00:00.25")),
                        Arrays.asList(null, null, null, null, null));
        List<ResultColumn> columns = database.read("SELECT * FROM t", List.of(), OSLO, rows -> rows.columns());
        assertThat(columns)
                .extracting(ResultColumn::type)
                .containsExactly(
                        ValueType.INTEGER, ValueType.DECIMAL, ValueType.TEXT, ValueType.DATE, ValueType.TIMESTAMP);
    }

    @ParameterizedTest
    @EnumSource
    void anInstantIsGivenInTheReportsZone(Engine engine) {
        open(
                engine,
                engine == Engine.MARIADB
                        ? "SET time_zone = '+00:00'; CREATE TABLE t (x TIMESTAMP); INSERT INTO t VALUES ('2026-06-30 22:30:00')"
                        : "CREATE TABLE t (x TIMESTAMPTZ); INSERT INTO t VALUES ('2026-06-30T22:30:00Z')");

        assertThat(rows("SELECT x FROM t")).containsExactly(List.of(OffsetDateTime.parse("2026-07-01T00:30+02:00")));
    }

    @Test
    void postgresqlsAwkwardTypes() {
        open(Engine.POSTGRESQL, "SELECT 1");

        assertThat(rows("""
                        SELECT 'NaN'::numeric, 0.1::float4, (-1234.5)::money, true, '{1,2}'::int[], interval '1 day',
                          'infinity'::timestamptz, 'infinity'::date, '-infinity'::timestamp, time '24:00'""").get(0))
                .containsExactly(
                        Double.NaN,
                        0.1,
                        new BigDecimal("-1234.50"),
                        true,
                        "{1,2}",
                        "1 day",
                        "infinity",
                        "infinity",
                        "-infinity",
                        "24:00:00");
    }

    @Test
    void postgresqlsNumbersAreThoseThatItSpellsItself() {
        open(Engine.POSTGRESQL, "SELECT 1");

        List<List<Object>> rows = rows("""
                SELECT x, x::text, x::float8, x::float8::text FROM setseed(0.5), (
                  SELECT round((random() - 0.5)::numeric * (random() * 1e9)::int * 10::numeric ^ (n % 71 - 40), n % 43) AS x
                  FROM generate_series(1, 20000) n UNION ALL SELECT round(10::numeric ^ (n / 9 - 20), n % 9) FROM generate_series(0, 400) n) t""");

        assertThat(rows).hasSize(20_401).allSatisfy(row -> {
            assertThat(row.get(0)).isEqualTo(new BigDecimal((String) row.get(1)));
            assertThat(row.get(2)).isEqualTo(Double.valueOf((String) row.get(3)));
        });
    }

    @Test
    void postgresqlsFirstAndLastDaysAreExact() {
        open(Engine.POSTGRESQL, "SELECT 1");

        assertThat(rows("""
                        SELECT DATE '0005-02-29 BC', DATE '1582-10-10', DATE '5874897-12-31', TIMESTAMP '4713-01-01 00:00:00.000001 BC',
                          TIMESTAMP '1969-12-31 23:59:59.999999', TIMESTAMP '294276-12-31 23:59:59.999999', TIMESTAMPTZ '1500-03-01 12:00:00.5Z'""").get(0))
                .containsExactly(
                        LocalDate.of(-4, 2, 29),
                        LocalDate.of(1582, 10, 10),
                        LocalDate.of(5_874_897, 12, 31),
                        LocalDateTime.parse("-4712-01-01T00:00:00.000001"),
                        LocalDateTime.parse("1969-12-31T23:59:59.999999"),
                        LocalDateTime.parse("+294276-12-31T23:59:59.999999"),
                        Instant.parse("1500-03-01T12:00:00.5Z").atZone(OSLO).toOffsetDateTime());
    }

    @Test
    void postgresqlKeepsNoStatementForAPoolerToLendToOthers() {
        open(Engine.POSTGRESQL, "SELECT 1");
        String earlier = "SELECT count(*) FROM pg_prepared_statements WHERE prepare_time < now()";

        for (int i = 0; i < 12; i++) {
            assertThat(rows(earlier)).containsExactly(List.of(0L));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"+05:30", "-03:00", "UTC", "GMT+2", "Asia/Kathmandu"})
    void postgresqlCutsDaysInTheReportsZone(String zone) {
        open(Engine.POSTGRESQL, "SELECT 1");
        var moment = OffsetDateTime.parse("2026-01-01T12:00Z");

        Object local = database.read(
                "SELECT TIMESTAMPTZ '2026-01-01 12:00Z'::timestamp",
                List.of(),
                ZoneId.of(zone),
                rows -> rows.next()[0]);

        assertThat(local).isEqualTo(moment.atZoneSameInstant(ZoneId.of(zone)).toLocalDateTime());
    }

    @Test
    void mariadbsAwkwardTypes() {
        open(Engine.MARIADB, """
                SET sql_mode = '';
                CREATE TABLE t (a BIGINT UNSIGNED, b TINYINT(1), c YEAR, d DATE, e TIME, f FLOAT, g TEXT, h BIT(4), i ENUM('x'));
                INSERT INTO t VALUES (18446744073709551615, 7, 2026, '0000-00-00', '-30:00:00', 0.1, 'long', 5, 'x')""");

        assertThat(rows("SELECT *, 1 / 3 FROM t").get(0))
                .containsExactly(
                        new BigDecimal("18446744073709551615"),
                        7L,
                        2026L,
                        null,
                        "-30:00:00",
                        0.1,
                        "long",
                        5L,
                        "x",
                        new BigDecimal("0.333333333333"));
    }

    @Test
    void sqliteKeepsStoredRealsAndTidiesComputedOnes() {
        open(Engine.SQLITE, "CREATE TABLE t (x REAL); INSERT INTO t VALUES (0.1 + 0.2)");

        assertThat(rows("SELECT x, x + 0, 5000000000.25 + 0 FROM t").get(0))
                .containsExactly(0.1 + 0.2, new BigDecimal("0.3"), new BigDecimal("5000000000.25"));
    }

    @ParameterizedTest
    @EnumSource
    void parametersCompareAsTheirType(Engine engine) {
        open(engine, DIGITS);

        Object count = database.read(
                "SELECT count(*) FROM d WHERE n + 0 > ? AND ? = 'it''s'",
                List.of(new BigDecimal("6.5"), "it's"),
                OSLO,
                rows -> rows.next()[0]);

        assertThat(count).isEqualTo(3L);
    }

    @ParameterizedTest
    @EnumSource
    void theEngineItselfRefusesToWrite(Engine engine) {
        TestDatabase real = open(engine, DIGITS);

        assertThat(failure(() -> rows("DELETE FROM d" + (engine == Engine.MARIADB ? "" : " RETURNING n")))
                        .detail())
                .containsPattern("(?i)read.?only");
        assertThat(real.query("SELECT n FROM d")).hasSize(10);
    }

    @ParameterizedTest
    @EnumSource
    void aSlowQueryIsStoppedAndTheNextOneRuns(Engine engine) {
        open(engine, DIGITS, "timeout: 1s", "pool_size: 1");

        assertThat(failure(() -> rows("SELECT sum(a.n + k.n + e.n) " + TEN_BILLION_ROWS))
                        .code())
                .isEqualTo(Code.QUERY_TIMED_OUT);
        assertThat(rows("SELECT n FROM d")).hasSize(10);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT pg_sleep(CASE WHEN n > 5000 THEN 200 ELSE 0 END) FROM generate_series(1, 9000) n",
                "SELECT n FROM d"
            })
    @Timeout(30)
    void postgresqlIsStoppedInItsLaterRowsAndWhileItWaitsForALock(String sql) throws SQLException {
        TestDatabase real = open(Engine.POSTGRESQL, DIGITS, "timeout: 100s", "pool_size: 1");
        try (var other = real.connect();
                var locking = other.createStatement()) {
            other.setAutoCommit(false);
            locking.execute("LOCK TABLE d");

            assertThat(failure(() -> database.read(
                                    sql, List.of(), OSLO, Duration.ofSeconds(1), rows -> Head.read(rows, 1)))
                            .code())
                    .isEqualTo(Code.QUERY_TIMED_OUT);
        }
        assertThat(rows("SELECT n FROM d")).hasSize(10);
    }

    @Test
    void stoppingCancelsAQueryAtTheServer() {
        TestDatabase real = open(Engine.POSTGRESQL, DIGITS);
        String sleeping =
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
        var query = CompletableFuture.runAsync(() -> rows("SELECT pg_sleep(200)"), task -> new Thread(task).start());
        await().until(() -> real.query(sleeping).size() == 1);

        database.stop();

        await().until(() -> real.query(sleeping).isEmpty() && query.isCompletedExceptionally());
        assertThat(failure(() -> rows("SELECT n FROM d")).code()).isEqualTo(Code.INTERRUPTED);
    }

    /** No driver could hold this result, so it is also the proof that rows stream. */
    @ParameterizedTest
    @EnumSource
    void aResultPastMaxRowsFailsInsteadOfBeingCut(Engine engine) {
        open(engine, DIGITS + "; CREATE TABLE k AS SELECT a.n FROM d a, d b, d c", "max_rows: 5000");

        Failure failure = failure(() -> rows("SELECT a.n FROM k a, k b, k c"));

        assertThat(failure.code()).isEqualTo(Code.TOO_MANY_ROWS);
        assertThat(failure.detail()).contains("5000", "max_rows");
    }

    @ParameterizedTest
    @EnumSource
    void manyQueriesShareASmallPool(Engine engine) {
        open(engine, DIGITS, "pool_size: 2");

        assertThat(IntStream.range(0, 50)
                        .parallel()
                        .map(i -> rows("SELECT n FROM d").size())
                        .sum())
                .isEqualTo(500);
    }

    @ParameterizedTest
    @EnumSource
    void everyRowArrivesInOrderAsFetchesGrowAndShrink(Engine engine) {
        String padding = engine == Engine.SQLITE ? "hex(zeroblob(%s / 2))" : "repeat('0', %s)";
        open(engine, DIGITS);

        List<List<Object>> rows =
                rows("SELECT i, %s FROM (SELECT a.n * 100 + b.n * 10 + c.n AS i FROM d a, d b, d c) t ORDER BY i"
                        .formatted(padding.formatted("(CASE WHEN i BETWEEN 100 AND 199 THEN 80000 ELSE 2 END)")));

        assertThat(rows)
                .map(row -> ((Number) row.get(0)).intValue())
                .isEqualTo(IntStream.range(0, 1_000).boxed().toList());
        assertThat(rows.get(199).get(1)).isEqualTo("0".repeat(80_000));
    }

    @Test
    void onlyABriefQueryBorrowsTheSessionThatIsLeftToJobs() {
        open(Engine.SQLITE, DIGITS, "pool_size: 2");
        Cutoff impatient = () -> Optional.of(new Failure(Code.CANCELLED, "It had to wait."));

        Lane.AD_HOC.run(() -> database.read("SELECT n FROM d", List.of(), OSLO, held -> {
            assertThat(Lane.AD_HOC.brief().get(() -> rows("SELECT n FROM d"))).hasSize(10);
            return assertThat(failure(() -> impatient.during(() -> rows("SELECT n FROM d"))))
                    .hasMessage("It had to wait.");
        }));
    }

    @ParameterizedTest
    @EnumSource
    void planningFindsAMistake(Engine engine) {
        open(engine, DIGITS);

        Failure failure = failure(() -> database.plan("SELECT nope FROM d", List.of(), OSLO));

        assertThat(failure.code()).isEqualTo(Code.QUERY_FAILED);
        assertThat(failure.detail()).contains("nope").doesNotContain("\n", "SQLITE_", "conn=");
    }

    @Test
    void aMissingSqliteFileIsNotCreated() {
        open("type: sqlite\nfile: no?such.db\ntables: ['*']");

        assertThat(failure(database::introspect).detail()).contains("no?such.db", "no such file");
        assertThat(folder.resolve("no?such.db")).doesNotExist();
    }

    private TestDatabase open(Engine engine, String script, String... lines) {
        TestDatabase real = engine.create();
        real.execute(script);
        open(real.yaml() + "tables: ['*']\n" + String.join("\n", lines));
        return real;
    }

    private void open(String yaml) {
        var files = new TestWorkspace(folder);
        files.write("connections/db.yaml", yaml);
        database = new Database("db", files.open().connection("db"), folder);
    }

    private List<List<Object>> rows(String sql) {
        return Connections.rows(database, sql);
    }
}
