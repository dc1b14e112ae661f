package dev.daybrief.report.xlsx;

import dev.daybrief.report.PanelReport;
import dev.daybrief.report.view.Bytes;
import dev.daybrief.report.view.Column;
import dev.daybrief.report.view.Shape;
import dev.daybrief.report.xlsx.Canvas.Place;
import dev.daybrief.report.xlsx.Plot.Vector;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cells that a chart reads. Those are its panel's own rows if it shows them as they are. Otherwise all of its
 * values are laid out on a sheet of their own, since sorting the rows would part them from the rest.
 */
final class Ranges {
    private final Sheet spare;

    /** A run of cells down a column, with the copy of them that a chart keeps. */
    record Range(String formula, int count, List<Point> points, boolean numeric, String format) {}

    record Point(int index, String value) {}

    /** Where a plot's parts are. */
    record Bound(
            Range categories, List<Range> series, @Nullable Range target) {}

    Ranges(Sheet spare) {
        this.spare = spare;
    }

    Bound bind(Plot plot, Shape shape, PanelSheets sheets) {
        boolean direct = shape.panel().unpivoted() == null
                && sheets.panel().unpivoted() == null
                && sheets.sheets().get(0).widths.size() == shape.columns().size()
                && plot.count() <= shape.rows().size()
                && Stream.concat(Stream.of(plot.categories()), plot.series().stream())
                        .allMatch(vector -> isColumn(vector, shape, sheets));
        Range categories = direct ? own(plot.categories(), sheets) : laidOut(plot.categories(), shape.panel(), true);
        List<Range> series = plot.series().stream()
                .map(vector -> direct ? own(vector, sheets) : laidOut(vector, shape.panel(), false))
                .toList();
        Vector target =
                new Vector("Target", plot.series().get(0).column(), Collections.nCopies(plot.count(), plot.target()));
        return new Bound(categories, series, plot.target() == null ? null : laidOut(target, shape.panel(), direct));
    }

    static NumberFormats formats(Vector vector, PanelReport panel) {
        Column column = vector.column();
        return column == null ? Canvas.UNSTYLED : PanelSheets.formats(panel, column.index());
    }

    /** Whether the first cells of its column hold just what it does. */
    private static boolean isColumn(Vector vector, Shape shape, PanelSheets sheets) {
        Column column = vector.column();
        if (column == null) {
            return false;
        }
        Cells cells = new Cells(
                new Bytes(), formats(vector, shape.panel()), sheets.holdsQuotients(column.index()), format -> 0);
        return IntStream.range(0, vector.values().size()).allMatch(i -> {
            List<@Nullable Object> row = shape.rows().get(i);
            Object held = row.get(column.index());
            Object shown = vector.values().get(i);
            if (held == null || shown == null) {
                return held == null && shown == null;
            }
            if (shown instanceof BigDecimal number) {
                BigDecimal amount = column.number(row);
                return amount != null && amount.compareTo(number) == 0 && cells.typed(held);
            }
            return shown.equals(held);
        });
    }

    private static Range own(Vector vector, PanelSheets sheets) {
        int column = Objects.requireNonNull(vector.column()).index();
        return range(sheets.name(), column, vector.values());
    }

    /** The column that {@code leads} a chart's says which panel it is of. */
    private Range laidOut(Vector vector, PanelReport panel, boolean leads) {
        if (leads && !spare.widths.isEmpty()) {
            spare.addGap();
        }
        int column = spare.widths.size();
        NumberFormats formats = formats(vector, panel);
        List<@Nullable Object> values = new ArrayList<>();
        int width = 0;
        for (Object value : vector.values()) {
            Object held = value instanceof BigDecimal number ? plotted(number) : value;
            values.add(held);
            if (held != null) {
                width = Math.max(width, spare.canvas.put(new Place(values.size(), column), Role.BODY, held, formats));
            }
        }
        spare.rows = Math.max(spare.rows, values.size() + 1);
        String header = leads ? Shape.joined(List.of(panel.title(), vector.name())) : vector.name();
        Range range = range(spare.name, column, values);
        spare.addColumn(header, range.numeric && vector.days().isEmpty(), Math.min(Widths.MAX, width));
        return range;
    }

    /** Null where it is beyond Excel's numbers. */
    private static @Nullable Double plotted(BigDecimal number) {
        double value = number.doubleValue();
        return Math.abs(value) < 1e-299 ? Double.valueOf(0) : Double.isFinite(value) ? Double.valueOf(value) : null;
    }

    private static Range range(String sheet, int column, List<? extends @Nullable Object> values) {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            if (value != null) {
                points.add(new Point(i, String.valueOf(value instanceof LocalDate day ? Serials.of(day) : value)));
            }
        }
        String cells = Canvas.anchored(Canvas.cell(1, column) + ":" + Canvas.cell(values.size(), column));
        boolean numeric = values.stream().noneMatch(String.class::isInstance);
        return new Range(
                SheetNames.quoted(sheet) + "!" + cells,
                values.size(),
                points,
                numeric,
                values.stream().anyMatch(LocalDate.class::isInstance) ? Cells.DATE : Cells.GENERAL);
    }
}
