package dev.daybrief.report.chart;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.report.Wording;
import dev.daybrief.report.view.Column;
import dev.daybrief.report.view.Coverage;
import dev.daybrief.report.view.Reading;
import dev.daybrief.report.view.Shape;
import dev.daybrief.report.view.Table;
import dev.daybrief.result.ChartType;
import dev.daybrief.result.Result;
import dev.daybrief.workspace.Brand;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One type of chart: how it reads a result, what it refuses, and how it looks. Only drawing loads a font. */
public abstract class Chart {
    static final String NO_AMOUNTS = "no column holds amounts";

    /** What a chart shows of a result, ready to draw, and in words what it leaves out or adds up. */
    public static final class Plot {
        private final List<String> omissions;
        final Consumer<Sketch> painter;

        Plot(List<String> omissions, Consumer<Sketch> painter) {
            this.omissions = omissions;
            this.painter = painter;
        }

        public List<String> omissions() {
            return omissions;
        }
    }

    Chart() {}

    public static Chart of(ChartType type) {
        return switch (type) {
            case NUMBER -> new NumberChart();
            case TABLE -> new TableChart();
            case BAR, GROUPED_BAR, STACKED_BAR -> new BarChart(type);
            case LINE -> new LineChart();
            case PIE -> new PieChart();
            case SCATTER -> new ScatterChart();
            case HEATMAP -> new HeatmapChart();
            case HISTOGRAM -> new HistogramChart();
        };
    }

    /** The shape's type, but failing if the panel's own cannot show its result. */
    public static ChartType drawable(Shape shape) {
        ChartType named = shape.panel().chart();
        String obstacle = named == null
                        || shape.chart() != named
                        || (shape.isBlank() && named != ChartType.NUMBER)
                        || shape.rows().isEmpty()
                ? null
                : of(named).obstacle(shape);
        if (named != null && obstacle != null) {
            String other = (shape.suited() == named ? ChartType.TABLE : shape.suited()).key();
            throw new Failure(
                    Code.RENDER_FAILED,
                    "Panel %s cannot be drawn with chart: %s, because %s. Use chart: %s, or leave the key out."
                            .formatted(shape.panel().name(), named.key(), obstacle, other),
                    List.of(other));
        }
        return shape.chart();
    }

    /** Which columns the shape's chart shows, and as what. */
    public static Reading reading(Shape shape) {
        return of(drawable(shape)).read(shape);
    }

    /** Whether a page shows it as a picture rather than as text. */
    public static boolean isPlotted(Shape shape) {
        ChartType chart = drawable(shape);
        return !shape.isBlank() && chart != ChartType.NUMBER && chart != ChartType.TABLE;
    }

    /** Of a series, as 0xRRGGBB, thinned with white to a {@code strength} below 1. */
    public static int color(Brand brand, int series, double strength) {
        return Palette.mix(Color.WHITE, new Palette(brand).color(series), strength)
                        .getRGB()
                & 0xFFFFFF;
    }

    abstract Reading read(Shape shape);

    /** Why it cannot show a result that has rows, to follow "because"; null if it can. */
    public abstract @Nullable String obstacle(Shape shape);

    /** Of a result that has no obstacle and is not blank. */
    abstract Plot plot(Shape shape, Reading reading);

    /** Fails if the panel's own type cannot show its result. */
    public static Plot plot(Shape shape) {
        Reading reading = reading(shape);
        boolean plotted = isPlotted(shape);
        if (reading.type() != ChartType.NUMBER
                && (shape.rows().isEmpty() || (!plotted && reading.type() != ChartType.TABLE))) {
            return new Plot(List.of(), sketch -> sketch.empty(shape.rows().isEmpty() ? Table.EMPTY : "No values"));
        }
        Plot plot = of(reading.type()).plot(shape, reading);
        return plotted
                ? new Plot(
                        withUnread(shape, reading, plot.omissions),
                        plot.painter.andThen(sketch -> sketch.note(new Coverage(shape).partialEnds())))
                : plot;
    }

    /** A plot's {@code own} omissions, among those of any chart of that reading. */
    public static List<String> withUnread(Shape shape, Reading reading, List<String> own) {
        List<String> omissions = new ArrayList<>();
        Result result = shape.panel().result();
        if (result.truncated()) {
            omissions.add("Drawn from only the first "
                    + Wording.rows(result.rows().size(), result.totalRows(), shape.locale()));
        }
        omissions.addAll(own);
        int measures = shape.charted().size();
        if (shape.unplotted(reading) > 0) {
            omissions.add("%s of %s measures".formatted(measures - shape.unplotted(reading), measures));
        }
        long notFinite = reading.plots().stream()
                .flatMap(List::stream)
                .mapToLong(Column::notFinite)
                .sum();
        if (notFinite > 0) {
            omissions.add(String.format(
                    shape.locale(),
                    notFinite == 1
                            ? "Leaves out %,d value that is not a finite number"
                            : "Leaves out %,d values that are not finite numbers",
                    notFinite));
        }
        return omissions;
    }

    /** For a chart in which a part of the rows would look like the whole. */
    static @Nullable String partial(Shape shape) {
        Result result = shape.panel().result();
        return result.truncated()
                ? "it needs every row and can hold only "
                        + Wording.rows(result.rows().size(), result.totalRows(), shape.locale())
                        + " (group them in the query)"
                : null;
    }

    /** For a chart that has one mark for each pair of category and series. */
    static @Nullable String uncrossed(Shape shape, Reading reading) {
        return reading.series().isEmpty() || shape.namesEachRow()
                ? null
                : "several rows have the same "
                        + String.join(
                                " and ",
                                shape.dimensions().stream().map(Column::name).toList());
    }

    /** For a chart that shows amounts as the parts of a sum. */
    static @Nullable String unsummable(List<Column> measures) {
        return measures.stream()
                .filter(Column::neverAddsUp)
                .map(measure -> "the values of %s do not add up to a total".formatted(measure.name()))
                .findFirst()
                .orElse(null);
    }
}
