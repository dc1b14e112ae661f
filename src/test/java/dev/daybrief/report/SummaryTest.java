package dev.daybrief.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.daybrief.calendar.Period;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SummaryTest {
    private static Draft regions() {
        return Draft.of("region:TEXT", "revenue:DECIMAL")
                .row("North", new BigDecimal("41200.00"))
                .row("South", new BigDecimal("36000.00"))
                .row(null, new BigDecimal("31000.00"))
                .style("revenue", "currency USD");
    }

    private static String sentence(Draft draft) {
        return Summary.sentence(draft.panel(), Locale.US);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT region, sum(total) FROM orders WHERE day BETWEEN $st AND $ed GROUP BY region",
                "SELECT region, round(COALESCE(SUM(a / b), 0)::numeric, 2) AS revenue FROM orders GROUP BY 1",
                "SELECT `region`, count(*) FROM `orders` GROUP BY 1"
            })
    void partsOfAWholeHaveAShare(String sql) {
        assertThat(sentence(regions().sql(sql))).isEqualTo("North leads with $41,200, 38% of the total.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT region, avg(total) FROM orders GROUP BY region",
                "SELECT region, sum(total) / count(*) FROM orders GROUP BY region",
                "SELECT region, count(DISTINCT customer) FROM orders GROUP BY region",
                "SELECT region, sum(total) FROM orders GROUP BY ROLLUP (region)",
                "SELECT region, sum(total) FROM orders GROUP BY 1 UNION ALL SELECT 'All', sum(total) FROM orders",
                "SELECT region, price FROM products",
                "not SQL at all"
            })
    void otherAmountsHaveNone(String sql) {
        assertThat(sentence(regions().sql(sql))).isEqualTo("North leads with $41,200.");
    }

    @Test
    void aNegativePartLeavesNoShare() {
        assertThat(sentence(regions().row("West", -5L))).isEqualTo("North leads with $41,200.");
    }

    @Test
    void aSelectionSpeaksOnlyOfItsOwnRows() {
        String sql = "SELECT region, sum(total) FROM orders GROUP BY 1 ORDER BY 2 LIMIT 3";

        assertThat(sentence(regions().sql(sql))).isEqualTo("North is the highest of these 3 rows, with $41,200.");
        assertThat(sentence(Draft.of("region:TEXT", "n:INTEGER")
                        .row("A", 1L)
                        .row("B", 2L)
                        .sql(sql)))
                .isEqualTo("A is the lowest of these 2 rows, with 1.");
    }

    @Test
    void aTruncatedResultHasNoLeader() {
        assertThat(sentence(Draft.of("name:TEXT", "n:INTEGER").rows(1_340, i -> new Object[] {"n" + i, (long) i})))
                .isEqualTo("The result has 1,340 rows.");
    }

    @Test
    void tiesEmptinessAndTrendsAreSaidAsSuch() {
        assertThat(sentence(regions().row("West", 41_200L))).isEqualTo("2 rows tie for the highest, with $41,200.");
        assertThat(sentence(Draft.of("n:INTEGER"))).isEqualTo("No rows match.");
        assertThat(sentence(Draft.of("revenue:TEXT").row((Object) null))).isEqualTo("Revenue has no value.");
        assertThat(sentence(Draft.of("month:DATE", "orders:INTEGER")
                        .row(LocalDate.of(2026, 1, 1), 3L)
                        .row(LocalDate.of(2026, 4, 1), 9L)))
                .isEqualTo("Orders is highest in Apr 2026, at 9.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            integer      | 110     | 100   | N is 110, up 10.0% vs 100
            integer      | 1000001 | 1e6   | N is 1,000,001, up 0.0001% vs 1,000,000
            integer      | 5       | 0     | N is 5, up 5 vs 0
            integer      | -5      | -10   | N is -5, up 5 vs -10
            integer      | -0.38   | -0.38 | N is -0.38, unchanged vs -0.38
            percent      | 0.25    | 0.3   | N is 25.0%, down 5.0 points vs 30.0%
            currency USD | 0.004   | 0.5   | N is $0.004, down 99.2% vs $0.50
            """)
    void aNumberIsSetAgainstTheEarlierOne(String style, BigDecimal now, BigDecimal before, String expected) {
        assertThat(sentence(Draft.of("n:DECIMAL").row(now).earlier(before).style("n", style)))
                .isEqualTo(expected + " in 14–20 Dec 2026.");
    }

    @Test
    void aShareThatTheQueryGivesIsUsedOnlyIfItIsOfTheRows() {
        Draft shares = Draft.of("region:TEXT", "n:INTEGER", "share:FLOAT")
                .style("share", "percent")
                .sql("SELECT * FROM t");

        assertThat(sentence(shares.row("A", 3L, 0.75).row("B", 1L, 0.25)))
                .isEqualTo("A leads with 3, 75% of the total.");
        assertThat(sentence(shares.row("C", 2L, 0.0))).isEqualTo("A leads with 3 (N).");
    }

    @Test
    void growthAndRunningTotalsAreToldByWhereTheyEnd() {
        LocalDate march = LocalDate.of(2026, 3, 1);

        assertThat(sentence(Draft.of("month:DATE", "orders:INTEGER", "orders_growth:FLOAT")
                        .style("orders_growth", "percent")
                        .row(march.plusMonths(1), 9L, -0.1)
                        .row(march, 10L, null)))
                .isEqualTo("Orders is 9 in Apr 2026; orders growth is -10.0%.");
        assertThat(sentence(Draft.of("month:DATE", "orders:INTEGER", "running_orders:INTEGER")
                        .row(march, 10L, 10L)
                        .row(march.plusMonths(1), 9L, 19L)))
                .isEqualTo("Running orders is 19 in Apr 2026.");
        assertThat(sentence(Draft.of("region:TEXT", "n:INTEGER", "growth:FLOAT")
                        .style("growth", "percent")
                        .row("A", 90L, -0.1)
                        .row("B", 6L, 0.2)))
                .isEqualTo("Growth is highest for B, at +20.0%.");
    }

    @Test
    void listsRangesFlatResultsAndTargetsAreSaidAsSuch() {
        assertThat(sentence(Draft.of("name:TEXT").row("Ann").row("Bob")))
                .isEqualTo("The result has 2 rows: Ann and Bob.");
        assertThat(sentence(Draft.of("id:INTEGER", "name:TEXT").rows(1_340, i -> new Object[] {(long) i, "n" + i})))
                .isEqualTo("The result has 1,340 rows: n0, n1, n2 and 1,337 more.");
        assertThat(sentence(Draft.of("name:TEXT", "paid:INTEGER")
                        .row("Ann", 5L)
                        .row("Ann", 4L)
                        .row("Bob", 6L)))
                .isEqualTo("The result has 3 rows, in which paid runs from 4 to 6.");
        assertThat(sentence(Draft.of("name:TEXT", "n:INTEGER").row("A", 0L).row("B", 0L)))
                .isEqualTo("A and B tie, with 0 each.");
        assertThat(sentence(Draft.of("name:TEXT", "n:INTEGER").rows(5, i -> new Object[] {"n" + i, 0L})))
                .isEqualTo("n0, n1, n2 and 2 more tie, with 0 each.");
        assertThat(Summary.sentence(Draft.of("n:INTEGER").row(9L).panel().with(BigDecimal.TEN, null), Locale.US))
                .isEqualTo("N is 9, below the target of 10.");
    }

    @Test
    void differentThingsAreNotCompared() {
        assertThat(sentence(Draft.of("product:TEXT", "n:INTEGER").row("Tea", 5L).earlier("Coffee", 9L)))
                .isEqualTo("Tea: N is 5.");
    }

    @Test
    void aTextTableIsAlignedHarmlessAndHonestAboutItsLength() {
        Draft draft = Draft.of("CustomerId:INTEGER", "name:TEXT", "paid:DECIMAL", "year:INTEGER")
                .row(12345L, "매출", new BigDecimal("1234.5"), 2026L)
                .row(7L, "a\u001B[2J\nb", null, 1999L)
                .row(8L, "c", 1L, 2000L);

        assertThat(TextTable.of(draft.panel(), Locale.GERMANY, 2)).isEqualTo("""
                CustomerId  name         paid  year
                ----------  -------  --------  ----
                12345       매출     1.234,50  2026
                7           a�[2J b         –  1999
                2 of 3 rows""");
    }

    @ParameterizedTest
    @CsvSource({
        "2026-12-21, 2026-12-21, en-US, 21 Dec 2026",
        "2026-12-21, 2026-12-27, en-US, 21–27 Dec 2026",
        "2026-11-30, 2026-12-06, en-US, 30 Nov – 6 Dec 2026",
        "2026-12-28, 2027-01-03, en-US, 28 Dec 2026 – 3 Jan 2027",
        "2026-12-21, 2026-12-27, fr-FR, 21–27 déc. 2026",
        "2026-12-21, 2026-12-27, ja-JP, 2026/12/21 – 2026/12/27"
    })
    void aPeriodNamesItsExactDays(LocalDate start, LocalDate end, String locale, String expected) {
        assertThat(Wording.period(new Period(start, end), Locale.forLanguageTag(locale)))
                .isEqualTo(expected);
    }
}
