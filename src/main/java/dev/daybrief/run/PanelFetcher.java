package dev.daybrief.run;

import static java.util.Objects.requireNonNull;

import dev.daybrief.calendar.Comparison;
import dev.daybrief.compile.totals.Total;
import dev.daybrief.query.Bindings;
import dev.daybrief.query.GuardedQuery;
import dev.daybrief.query.Source;
import dev.daybrief.report.Head;
import dev.daybrief.report.PanelReport;
import dev.daybrief.report.Pivot;
import dev.daybrief.report.ReportFiles;
import dev.daybrief.report.chart.Chart;
import dev.daybrief.report.view.Shape;
import dev.daybrief.result.Format;
import dev.daybrief.result.NumberStyle;
import dev.daybrief.result.Result;
import dev.daybrief.result.Rows;
import dev.daybrief.run.plan.PanelResult;
import dev.daybrief.run.plan.RunPlan;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the queries of one panel of a plan, and captures its rows for the files. Safe to share between threads. */
record PanelFetcher(Engine engine, Shift shift, RunPlan plan, ReportFiles files) {
    /** What a panel's own query gave. */
    private record Found(
            Result result, @Nullable List<@Nullable Object> totals, PanelResult.@Nullable Pivoted pivoted) {}

    PanelResult fetch(RunPlan.Step panel) {
        Instant start = engine.clock().instant();
        Source source = engine.source(panel.connection());
        GuardedQuery query = source.guard(panel.sql(), plan.bindings(panel));
        Found found = panel.pivot() == null ? plain(panel, source, query) : pivoted(panel, source, query);
        // Nothing shows a change for a long list or a pivot, so those are not fetched twice.
        boolean compared =
                query.period().isPresent() && !query.looksBack() && !found.result.truncated() && found.pivoted == null;
        var result = new PanelResult(
                query.sql(),
                query.period().orElse(null),
                found.result,
                compared ? earlier(panel, source) : null,
                start,
                Duration.between(start, engine.clock().instant()).toMillis(),
                found.totals,
                found.pivoted);
        if (panel.chart() != null && plan.output().formats().stream().anyMatch(format -> format != Format.CSV)) {
            // A chart that cannot show the rows fails its own panel, and not the whole report.
            Chart.drawable(new Shape(result.report(panel).pictured(), plan.locale()));
        }
        return result;
    }

    private Found plain(RunPlan.Step panel, Source source, GuardedQuery query) {
        if (!panel.summed().isEmpty()) {
            return source.read(query, rows -> {
                var sums = new ColumnSums(rows.columns(), panel.summed(), List.of());
                Result result = keep(panel, source, sums.watching(rows));
                return new Found(
                        result, sums.totals().isEmpty() ? null : sums.totals().get(0), null);
            });
        }
        Result result = source.read(query, rows -> keep(panel, source, rows));
        List<List<@Nullable Object>> totals =
                panel.totals().isEmpty() || result.totalRows() == 0 ? List.of() : total(panel, 0, source, result);
        return new Found(result, totals.isEmpty() ? null : totals.get(0), null);
    }

    private Found pivoted(RunPlan.Step panel, Source source, GuardedQuery query) {
        Result narrow = source.read(query, rows -> Head.read(rows, Pivot.MAX_ROWS));
        var pivot = new Pivot(panel.report(null, narrow, null), requireNonNull(panel.pivot()), plan.locale());
        Pivot.Spread spread = pivot.spread(narrow.totalRows() == 0 ? null : margins(panel, source, narrow, pivot));
        var pivoted = new PanelResult.Pivoted(
                Head.read(narrow.cursor(), RunPlan.Output.USUAL_ROWS),
                spread.headings(),
                spread.styles().stream()
                        .map(style -> Objects.toString(style, ""))
                        .toList());
        Result wide = spread.result();
        Set<Integer> divided = panel.quotients(source, narrow.columns());
        Set<Integer> quotients = IntStream.range(0, wide.columns().size())
                .filter(place -> divided.contains(spread.sources().get(place)))
                .boxed()
                .collect(Collectors.toSet());
        return new Found(keep(panel, pivoted.stylesOf(wide), quotients, wide.cursor()), spread.totals(), pivoted);
    }

    private Pivot.@Nullable Margins margins(RunPlan.Step panel, Source source, Result narrow, Pivot pivot) {
        if (panel.totals().isEmpty() && panel.summed().isEmpty()) {
            return null;
        }
        List<List<List<@Nullable Object>>> margins = new ArrayList<>();
        for (List<Integer> kept : List.of(List.<Integer>of(), List.of(pivot.column()), pivot.rowColumns())) {
            if (panel.summed().isEmpty()) {
                margins.add(total(panel, margins.size(), source, narrow));
            } else {
                var sums = new ColumnSums(narrow.columns(), panel.summed(), kept);
                narrow.rows().forEach(sums::add);
                margins.add(sums.totals());
            }
        }
        return new Pivot.Margins(margins.get(0).get(0), margins.get(1), margins.get(2));
    }

    /** The rows of one of the panel's totals, with each value in the place that it has in the panel's own rows. */
    private List<List<@Nullable Object>> total(RunPlan.Step panel, int index, Source source, Result own) {
        Total total = panel.totals().get(index);
        Result found =
                source.read(source.guard(total.sql(), plan.bindings(panel)), rows -> Head.read(rows, Pivot.MAX_ROWS));
        List<List<@Nullable Object>> placed = new ArrayList<>();
        for (List<@Nullable Object> row : found.rows()) {
            List<@Nullable Object> wide =
                    new ArrayList<>(Collections.nCopies(own.columns().size(), null));
            for (int i = 0; i < row.size(); i++) {
                wide.set(total.places().get(i), row.get(i));
            }
            placed.add(wide);
        }
        return placed;
    }

    private PanelReport.@Nullable Earlier earlier(RunPlan.Step panel, Source source) {
        Comparison comparison = Objects.requireNonNullElse(panel.compare(), plan.compare());
        if (comparison == Comparison.NONE) {
            return null;
        }
        Bindings bindings = plan.bindings(panel).shifted(comparison);
        GuardedQuery before = source.guard(panel.sql(), bindings);
        return new PanelReport.Earlier(
                before.period().orElseThrow(),
                source.read(before, rows -> Head.read(rows, plan.output().rows())));
    }

    private Result keep(RunPlan.Step panel, Source source, Rows rows) {
        Set<Integer> quotients =
                plan.output().formats().contains(Format.XLSX) ? panel.quotients(source, rows.columns()) : Set.of();
        return keep(panel, panel.numberStyles(rows.columns()), quotients, rows);
    }

    private Result keep(RunPlan.Step panel, Map<String, NumberStyle> styles, Set<Integer> quotients, Rows rows) {
        return plan.output().formats().isEmpty()
                ? Head.read(rows, plan.output().rows())
                : files.capture(panel.name(), styles, quotients, panel.chart(), underLease(rows));
    }

    /** A capture replaces files at its start and at its end. */
    private Rows underLease(Rows rows) {
        shift.checkIfStale();
        return new WatchedRows(rows, row -> {}, shift::checkIfStale);
    }
}
