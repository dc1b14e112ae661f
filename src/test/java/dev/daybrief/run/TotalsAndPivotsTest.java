package dev.daybrief.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.daybrief.testing.Cli;
import dev.daybrief.testing.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** A total is right or refused, and a pivot only moves values. */
class TotalsAndPivotsTest extends ShopDashboard {
    @ParameterizedTest
    @EnumSource(Engine.class)
    void totalsAreComputedAfreshAndNotAddedUp(Engine engine) {
        shop(engine);
        String groups =
                "WITH t AS (SELECT region, sum(amount) AS s, count(DISTINCT buyer) AS n FROM sales GROUP BY region) ";

        JsonNode panels = run(
                totalled(
                        "SELECT region, sum(amount), avg(amount) a, count(DISTINCT buyer), 1.0 * sum(amount) / count(*) AS r"
                                + " FROM sales WHERE sold_on BETWEEN $st AND $ed GROUP BY 1 ORDER BY 2 DESC;"),
                totalled(
                        "SELECT month, sum(amount) AS s, sum(sum(amount)) OVER (ORDER BY month) AS running FROM sales GROUP BY month"),
                totalled(groups + "SELECT region, s, n, s / n AS per_buyer, rank() OVER (ORDER BY s) AS place FROM t"),
                totalled(
                        "SELECT region, 1.0 * sum(amount) / (SELECT sum(amount) FROM sales) AS share FROM sales GROUP BY region"),
                totalled(
                        "SELECT t.tag, count(DISTINCT s.id) AS n FROM sales s JOIN tags t ON t.sale_id = s.id GROUP BY t.tag"),
                "{totals: true, ask: average amount by region between $st and $ed}",
                "{totals: [amount], sql: 'SELECT id, amount FROM sales'}");

        assertThat(panels.valueStream().map(panel -> shown(panel.get("totals"))))
                .containsExactly("- 160 40 2 40", "- 160 -", "- 160 2 80 -", "- 1", "- 1", "- 40", "- 160");
        assertThat(files.read("out/panel-7.csv")).doesNotContain("160");
    }

    @Test
    void theTotalUnderASelectionSaysThatItIsOfMore() {
        shop(Engine.SQLITE);

        JsonNode panels = run(
                "{chart: table, totals: true, sql: 'SELECT buyer, sum(amount) s FROM sales GROUP BY 1 ORDER BY s DESC LIMIT 1'}",
                "{chart: table, totals: true, ask: top 1 buyers by total amount}");

        assertThat(panels.valueStream().map(panel -> shown(panel.get("totals"))))
                .containsOnly("- 160");
        assertThat(files.read("out/d.html"))
                .containsSubsequence("130", "Total, including others", "160", "Total, including others");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT id, amount FROM sales | lists rows
            SELECT region, sum(amount) / id FROM sales GROUP BY region | uses id
            SELECT region, sum(amount) / max(id) FROM sales GROUP BY region | mixes a value of one row
            SELECT region, sum(amount) FROM sales GROUP BY 1 UNION ALL SELECT 'x', 1 | combines several
            SELECT region, sum(amount) FROM sales GROUP BY 1 HAVING region = 'North' | HAVING chooses groups
            SELECT tag, sum(amount) FROM sales s JOIN tags t ON t.sale_id = s.id GROUP BY tag | counts rows twice
            SELECT region, sum(amount) / (SELECT count(*) FROM tags WHERE tag = s.region) FROM sales s GROUP BY 1 | subquery
            SELECT region, sum(n) FROM (SELECT region, month, count(DISTINCT buyer) n FROM sales GROUP BY 1, 2) t GROUP BY 1 | inner query
            SELECT region, count(*) FROM (SELECT DISTINCT region, buyer FROM sales) t GROUP BY 1 | inner query
            SELECT region, count(*) FROM (SELECT region, buyer, sum(amount) s FROM sales GROUP BY 1, 2) t GROUP BY 1 | inner query
            WITH t AS (SELECT region, sum(amount) s FROM sales GROUP BY 1) SELECT region, s FROM t WHERE region = 'North' | outer WHERE
            WITH t AS (SELECT region, sum(amount) s FROM sales GROUP BY 1) SELECT tag, s FROM t JOIN tags ON tag = region | joins its groups
            WITH t AS (SELECT sold_on, count(*) n FROM sales WHERE sold_on BETWEEN date($st, '-1 day') AND $ed GROUP BY 1) SELECT d, n FROM (SELECT date($st) d) c LEFT JOIN t ON sold_on = d | joins its groups
            """)
    void aTotalThatCouldBeWrongIsRefusedBeforeAnythingRuns(String sql, String reason) {
        shop(Engine.SQLITE);
        dashboard(totalled(sql));

        for (String command : List.of("compile", "check")) {
            Cli.Exit exit = cli(command);
            assertThat(exit.code()).isNotZero();
            assertThat(exit.out() + exit.err()).contains("dashboards/d.yaml:3", "No right total", reason);
        }
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aPivotIsWideEverywhereWithRightMargins(Engine engine) {
        shop(engine);

        JsonNode panel = run("{name: p, pivot: Month, totals: true, sql: '%s'}".formatted(BY_MONTH))
                .get(0);

        assertThat(panel.get("rows").valueStream().map(PanelsTest::shown))
                .containsExactly("North 1 2 2", "South - 1 1");
        assertThat(shown(panel.get("totals"))).isEqualTo("- 1 2 2");
        assertThat(files.read("out/p.csv")).contains("region,2026-01-01,2026-02-01,Total", "South,,1,1");
        assertThat(files.read("out/d.html"))
                .containsSubsequence("Jan 2026", "Feb 2026", "Total", "North", "South", "Total");
    }

    @Test
    void aQuestionIsPivotedAndTotalledAndThenRunsFrozen() {
        shop(Engine.SQLITE);

        JsonNode panel = run("{pivot: buyer, totals: true, ask: average amount by region and buyer}")
                .get(0);

        assertThat(panel.get("rows").valueStream().map(PanelsTest::shown))
                .containsExactlyInAnyOrder("North 15 30 20", "South 100 - 100");
        assertThat(shown(panel.get("totals"))).isEqualTo("- 43.33 30 40");
        assertThat(cli("run", "d", "--frozen", "--format", "csv").code()).isZero();
    }

    @Test
    void aPivotNeverHidesOneRowBehindAnother() {
        shop(Engine.SQLITE);
        dashboard("{pivot: month, sql: 'SELECT region, month, amount FROM sales'}");

        assertThat(cli("run", "d").err()).contains("several rows are \"North · Feb 2026\"");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void theBuiltInCompilersStacksWindowsAndEmptyBucketsHaveRightTotals(Engine engine) {
        shop(engine);
        files.write(
                "connections/shop.knowledge.yaml",
                "tables: {sales: {date: sold_on}}\njoins: [tags.sale_id = sales.id]");

        JsonNode panels = run(
                "{totals: true, ask: 'number of distinct buyers, average amount and number of tags by region'}",
                "{totals: true, ask: weekly number of distinct buyers between $st and $ed}",
                "{totals: true, ask: running total of amount by week between $st and $ed}",
                "{totals: true, ask: total amount growth by week between $st and $ed}",
                "{totals: true, ask: weekly number of distinct buyers by region between $st and $ed}",
                "{totals: true, ask: weekly share of amount by region between $st and $ed}",
                "{totals: true, pivot: region, ask: monthly number of distinct buyers by region between $st and $ed}",
                "{totals: true, ask: which buyer had the highest total amount}");

        assertThat(panels.valueStream().map(panel -> shown(panel.get("totals"))))
                .containsExactly("- 2 40 2", "- 2", "- 160 -", "- 160 - -", "- - 2", "- - 160 -", "- 2 1 2", "- 160");
    }

    @Test
    void aPivotOfASelectionTakesNoTotalsFromTheDatabase() {
        shop(Engine.SQLITE);
        dashboard("{pivot: region, totals: true, ask: top 1 buyers by total amount per region}");

        assertThat(cli("compile").err()).contains("would count rows that its limit or threshold hides");
    }

    @Test
    void aFilledTrendHasTheTotalOfItsFigures() {
        shop(Engine.SQLITE);

        JsonNode panels = run(totalled(
                "WITH RECURSIVE days(d) AS (SELECT date($st) UNION ALL SELECT date(d, '+1 day') FROM days WHERE d < date($ed)),"
                        + " t AS (SELECT sold_on, count(DISTINCT buyer) n FROM sales WHERE sold_on BETWEEN $st AND $ed GROUP BY 1)"
                        + " SELECT d, coalesce(t.n, 0) AS buyers FROM days LEFT JOIN t ON t.sold_on = d"));

        assertThat(shown(panels.at("/0/totals"))).isEqualTo("- 2");
    }

    @Test
    void aPivotAndItsTotalsComeBackFromTheStateStore() {
        shop(Engine.SQLITE);
        dashboard("{pivot: month, totals: true, target: 2, sql: '%s'}".formatted(BY_MONTH), "text: Hello");
        JsonNode run = cli("run", "d", "--json", "--format", "csv").json();

        assertThat(cli("runs", run.get("id").asString(), "--json").json().get("panels"))
                .isEqualTo(run.get("panels"));
        assertThat(shown(run.at("/panels/0/totals"))).isEqualTo("- 1 2 2");
    }

    private static String totalled(String sql) {
        return "{totals: true, sql: \"%s\"}".formatted(sql);
    }

    @Test
    void aFilledTrendIsStackedOnlyIfItAddsUp() {
        shop(Engine.SQLITE);
        files.write("connections/shop.knowledge.yaml", "tables: {sales: {date: sold_on}}");

        JsonNode sums =
                run("{chart: stacked-bar, ask: monthly total amount by region}").get(0);
        dashboard("{chart: stacked-bar, ask: monthly average amount by region}");

        assertThat(sums.get("rows").valueStream().map(PanelsTest::shown)).contains("2026-01-01 South 0");
        assertThat(cli("run", "d").err()).contains("do not add up");
    }
}
