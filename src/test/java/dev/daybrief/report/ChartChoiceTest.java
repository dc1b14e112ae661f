package dev.daybrief.report;

import static dev.daybrief.result.ChartType.BAR;
import static dev.daybrief.result.ChartType.GROUPED_BAR;
import static dev.daybrief.result.ChartType.HEATMAP;
import static dev.daybrief.result.ChartType.HISTOGRAM;
import static dev.daybrief.result.ChartType.LINE;
import static dev.daybrief.result.ChartType.NUMBER;
import static dev.daybrief.result.ChartType.PIE;
import static dev.daybrief.result.ChartType.SCATTER;
import static dev.daybrief.result.ChartType.STACKED_BAR;
import static dev.daybrief.result.ChartType.TABLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.report.chart.Chart;
import dev.daybrief.report.view.Column;
import dev.daybrief.report.view.Reading;
import dev.daybrief.report.view.Shape;
import dev.daybrief.result.ChartType;
import dev.daybrief.result.Format;
import dev.daybrief.storage.Json;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartChoiceTest {
    private static final LocalDate MONDAY = Draft.WEEK.start();
    private static final String UNGROUPED = "SELECT * FROM orders";

    @Test
    void timeIsALineUnlessItIsRankedOrRepeats() {
        assertThat(type(days(2))).isEqualTo(LINE);
        assertThat(type(Draft.of("m:TEXT", "n:INTEGER").row("2026-01", 1L).row("2026-02", 2L)))
                .isEqualTo(LINE);
        assertThat(type(Draft.of("year:INTEGER", "n:INTEGER").row(2025L, 1L).row(2026L, 2L)))
                .isEqualTo(LINE);
        assertThat(type(days(0).row(MONDAY.plusDays(3), 9L).row(MONDAY, 8L).row(MONDAY.plusDays(5), 7L)))
                .isEqualTo(BAR);
        assertThat(type(days(0).row(MONDAY, 1L).row(MONDAY, 2L))).isEqualTo(TABLE);
        assertThat(type(days(1_340))).isEqualTo(TABLE);
    }

    @Test
    void listsAreTablesAndIdsAreNoMeasures() {
        assertThat(type(Draft.of("id:INTEGER", "name:TEXT").row(1L, "A").row(2L, "B")))
                .isEqualTo(TABLE);
        assertThat(type(Draft.of("order_id:INTEGER", "day:DATE", "total:FLOAT")
                        .sql(UNGROUPED)
                        .rows(9, i -> new Object[] {(long) i, MONDAY.plusDays(i / 2), i % 4 * 1.5})))
                .isEqualTo(TABLE);
        assertThat(type(Draft.of("rating:INTEGER", "n:INTEGER").row(1L, 1L).row(5L, 2L)))
                .isEqualTo(BAR);
        assertThat(type(Draft.of("a:INTEGER", "b:FLOAT").row(1L, 2.0))).isEqualTo(NUMBER);
    }

    @Test
    void twoDimensionsAreGroupedStackedOrShadedByTheirSizeAndByWhetherTheyAddUp() {
        assertThat(type(crossed(4, 2, "sum"))).isEqualTo(GROUPED_BAR);
        assertThat(type(crossed(8, 5, "sum"))).isEqualTo(STACKED_BAR);
        assertThat(type(crossed(8, 5, "avg"))).isEqualTo(HEATMAP);
        assertThat(type(crossed(12, 9, "sum"))).isEqualTo(HEATMAP);
        assertThat(type(crossed(30, 25, "sum"))).isEqualTo(TABLE);
    }

    @Test
    void namesakesDoNotTurnACountIntoAName() {
        Draft draft = Draft.of("customer:TEXT", "orders:INTEGER", "revenue:FLOAT")
                .row("Ann", 2L, 9.5)
                .row("Ann", 2L, 7.5);

        assertThat(shape(draft).measures()).map(Column::name).containsExactly("orders", "revenue");
    }

    @Test
    void anExtremeInAFilterDoesNotStandInThePiesWay() {
        Draft draft =
                regions(1, 2).chart(PIE).sql("SELECT region, n FROM stock WHERE day = (SELECT max(day) FROM stock)");

        assertThat(Chart.drawable(shape(draft))).isEqualTo(PIE);
    }

    @Test
    void theBestOfEachGroupAreBars() {
        assertThat(type(Draft.of("region:TEXT", "product:TEXT", "revenue:FLOAT", "rank:INTEGER")
                        .rows(9, i -> new Object[] {"r" + i / 3, "p" + i, 9.5 - i % 3, i % 3 + 1L})))
                .isEqualTo(BAR);
    }

    @Test
    void sharesOfAWholeAreAPieAndBareNumbersADistribution() {
        assertThat(type(percents(0.5, 0.3, 0.2))).isEqualTo(PIE);
        assertThat(type(percents(0.5, 0.4, 0.3))).isEqualTo(BAR);
        assertThat(type(Draft.of("total:FLOAT").sql(UNGROUPED).rows(50, i -> new Object[] {i * 1.5})))
                .isEqualTo(HISTOGRAM);
        assertThat(type(Draft.of("price:FLOAT", "units:INTEGER").sql(UNGROUPED).rows(50, i ->
                        new Object[] {i % 7 * 1.5, (long) i})))
                .isEqualTo(SCATTER);
    }

    @Test
    void measuresShareAnAxisOnlyIfTheyAreAlike() {
        Draft draft = Draft.of("day:DATE", "revenue:FLOAT", "cost:FLOAT", "orders:INTEGER", "running_revenue:FLOAT")
                .rows(3, i -> new Object[] {MONDAY.plusDays(i), 100.5, 60.5, 90L, 100.5 * (i + 1)});

        Reading reading = Chart.reading(shape(draft));

        assertThat(reading.plots())
                .map(plot -> plot.stream().map(Column::name).toList())
                .containsExactly(List.of("revenue", "cost"), List.of("orders"), List.of("running_revenue"));
    }

    @Test
    void aTypeThatCannotShowTheResultSaysWhyAndSuggestsAnother() {
        refused(regions(1, 2), NUMBER, "it has 2 rows", "bar");
        refused(regions(1, 2), LINE, "no column holds dates", "bar");
        refused(regions(1, -2), PIE, "n has negative values", "bar");
        refused(regions(1, 2).sql("SELECT region, avg(x) FROM t GROUP BY region"), PIE, "do not add up", "bar");
        refused(percents(0.5, 0.4, 0.3), PIE, "do not add up to 100", "bar");
        refused(
                regions(1, 2).sql("SELECT region, sum(x) / count(*) FROM t GROUP BY region"),
                PIE,
                "do not add up",
                "bar");
        refused(
                Draft.of("revenue:FLOAT", "cost:FLOAT").sql(UNGROUPED).row(2.0, 1.0),
                BAR,
                "no column names the bars",
                "number");
        refused(regions(1, 2), SCATTER, "two columns of amounts", "bar");
        refused(days(3), HEATMAP, "two columns of names or dates", "line");
        refused(days(3), GROUPED_BAR, "a second column", "line");
        refused(crossed(8, 5, "avg"), STACKED_BAR, "do not add up", "heatmap");
        refused(Draft.of("name:TEXT").row("A").row("B"), HISTOGRAM, "no column holds amounts", "table");
    }

    @Test
    void aNumberWhoseRowsTieIsATable() {
        assertThat(Chart.drawable(shape(regions(7, 7).chart(NUMBER)))).isEqualTo(TABLE);
    }

    @Test
    void aPartOfTheRowsIsNeverCountedOrSummedAsIfItWereAll() {
        for (ChartType chart : List.of(HISTOGRAM, PIE, STACKED_BAR, HEATMAP)) {
            refused(crossed(34_000, 3, "sum"), chart, "only 100,000 of 102,000 rows", "table");
        }
        assertThat(Chart.plot(shape(days(102_000).chart(LINE))).omissions())
                .containsExactly("Drawn from only the first 100,000 of 102,000 rows");
    }

    @Test
    void aRefusalComesBeforeAnyFileIsWritten(@TempDir Path root) {
        assertThatThrownBy(() -> Draft.render(
                        root, Format.PNG, days(1), regions(1, 2).named("b", "B").chart(LINE)))
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.code()).isEqualTo(Code.RENDER_FAILED));
        assertThat(root.resolve("out")).doesNotExist();
    }

    @Test
    void jsonSpellsATypeAsDashboardsDo() {
        assertThat(Json.MAPPER.writeValueAsString(STACKED_BAR)).isEqualTo("\"stacked-bar\"");
        for (ChartType type : ChartType.values()) {
            assertThat(Json.MAPPER.readValue("\"" + type.key() + "\"", ChartType.class))
                    .isEqualTo(type);
        }
    }

    private static void refused(Draft draft, ChartType chart, String reason, String other) {
        assertThatThrownBy(() -> Chart.drawable(shape(draft.chart(chart))))
                .isInstanceOfSatisfying(
                        Failure.class,
                        failure -> assertThat(failure.suggestions()).containsExactly(other))
                .hasMessageContainingAll("Panel panel", "chart: " + chart.key(), reason, "Use chart: " + other);
    }

    private static Draft days(int count) {
        Draft draft = Draft.of("day:DATE", "n:INTEGER");
        return count == 0 ? draft : draft.rows(count, i -> new Object[] {MONDAY.plusDays(i), (long) i});
    }

    private static Draft regions(long... values) {
        return Draft.of("region:TEXT", "n:INTEGER").rows(values.length, i -> new Object[] {"r" + i, values[i]});
    }

    private static Draft percents(double... values) {
        return Draft.of("region:TEXT", "part:FLOAT").style("part", "percent").rows(values.length, i ->
                new Object[] {"r" + i, values[i]});
    }

    private static Draft crossed(int products, int regions, String aggregate) {
        return Draft.of("product:TEXT", "region:TEXT", "n:FLOAT")
                .sql("SELECT product, region, %s(total) FROM orders GROUP BY product, region".formatted(aggregate))
                .rows(products * regions, i -> new Object[] {"p" + i / regions, "r" + i % regions, i + 0.5});
    }

    private static Shape shape(Draft draft) {
        return new Shape(draft.panel(), Locale.US);
    }

    private static ChartType type(Draft draft) {
        return shape(draft).chart();
    }
}
