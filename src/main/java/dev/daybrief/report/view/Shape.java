package dev.daybrief.report.view;

import dev.daybrief.report.PanelReport;
import dev.daybrief.result.ChartType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A panel's result as dimensions and measures, and the chart that shows it. Not for sharing between threads. */
public final class Shape {
    private static final Pattern GROUPING = Pattern.compile("\\bgroup\\s+by\\b", Pattern.CASE_INSENSITIVE);

    private final PanelReport panel;
    private final Locale locale;
    private final List<Column> columns;
    private final List<Column> dimensions = new ArrayList<>();
    private final List<Column> measures = new ArrayList<>();
    private final @Nullable Axis axis;
    private @Nullable ChartType suited;

    /** The dimension that a line would follow. */
    public record Axis(Column column, Timeline timeline) {
        /** Null for a row with no date. */
        public @Nullable Long position(List<@Nullable Object> row) {
            return timeline.position(column.value(row));
        }

        String name(List<@Nullable Object> row) {
            Long position = position(row);
            return position == null || !timeline.hasBuckets() ? column.category(row) : timeline.mark(position);
        }

        private boolean isTime() {
            return timeline instanceof DateBuckets || column.words().isCalendarUnit();
        }
    }

    public Shape(PanelReport panel, Locale locale) {
        this.panel = panel;
        this.locale = locale;
        columns = IntStream.range(0, panel.result().columns().size())
                .mapToObj(index -> new Column(panel, index, locale))
                .toList();
        columns.forEach(column -> (column.measures() ? measures : dimensions).add(column));
        while (measures.size() > 1 && namesRows(measures.get(0))) {
            dimensions.add(measures.remove(0));
        }
        dimensions.sort(Comparator.comparingInt(Column::index));
        axis = findAxis();
    }

    /** In "rating, count(*)" the first number is what the rows are grouped by. */
    private boolean namesRows(Column number) {
        ChartType named = panel.chart();
        if (named == ChartType.SCATTER || (named == ChartType.HISTOGRAM && !isGrouped())) {
            return false;
        }
        if (!dimensions.isEmpty()) {
            return isGrouped()
                    && number.numbers().areWhole()
                    && !number.isStyled()
                    && !number.words().isCount()
                    && number.distinct() * 2 <= rows().size()
                    && !namesEachRow();
        }
        if (named != null && named != ChartType.TABLE && named != ChartType.NUMBER) {
            return rows().size() > 1 || isGrouped();
        }
        return rows().size() > 1
                && !number.isStyled()
                && ((isGrouped() && number.numbers().areWhole())
                        || (!number.repeats()
                                && number.isSorted(1)
                                && (isGrouped() || number.numbers().areWhole())));
    }

    private @Nullable Axis findAxis() {
        List<Axis> axes = new ArrayList<>();
        for (Column column : dimensions) {
            Timeline timeline = Timeline.of(column, rows(), locale);
            if (timeline == null && panel.chart() == ChartType.LINE) {
                timeline = Timeline.Listed.of(column, rows());
            }
            if (timeline != null) {
                axes.add(new Axis(column, timeline));
            }
        }
        // Of "year, month", the month runs along the axis and each year is a line.
        return axes.stream()
                .filter(Axis::isTime)
                .reduce((before, after) -> before.timeline() instanceof DateBuckets ? before : after)
                .orElse(axes.isEmpty() ? null : axes.get(0));
    }

    public PanelReport panel() {
        return panel;
    }

    public Locale locale() {
        return locale;
    }

    public List<List<@Nullable Object>> rows() {
        return panel.result().rows();
    }

    public List<Column> columns() {
        return columns;
    }

    public List<Column> dimensions() {
        return dimensions;
    }

    public List<Column> measures() {
        return measures;
    }

    /** The measures that a picture shows. Only a type that is named for several shows how a growth was worked out. */
    public List<Column> charted() {
        ChartType named = panel.chart();
        if (named != null && named != ChartType.BAR && named != ChartType.LINE) {
            return measures;
        }
        List<Column> charted = new ArrayList<>(measures);
        Growth.among(measures).forEach(growth -> charted.removeAll(growth.workings()));
        return charted;
    }

    /** Dates, or else any whole numbers. */
    public @Nullable Axis axis() {
        return axis;
    }

    public @Nullable Axis timeAxis() {
        return axis != null && axis.isTime() ? axis : null;
    }

    /** What a row is called. */
    public String category(List<@Nullable Object> row) {
        return category(dimensions, row);
    }

    public static String category(List<Column> columns, List<@Nullable Object> row) {
        return joined(columns.stream().map(column -> column.category(row)).toList());
    }

    public static String joined(List<String> names) {
        return String.join(" · ", names);
    }

    /** The panel's own type, or else the one that suits its result; a table where a number's rows tie. */
    public ChartType chart() {
        return isTiedNumber() ? ChartType.TABLE : Objects.requireNonNullElseGet(panel.chart(), this::suited);
    }

    /** A panel for the best of something has a row for each that ties, which must not fail its report. */
    private boolean isTiedNumber() {
        return panel.chart() == ChartType.NUMBER
                && rows().size() > 1
                && !dimensions.isEmpty()
                && measures.stream().anyMatch(column -> column.distinct() == 1)
                && (timeAxis() == null || isRanking());
    }

    /** The type that suits its result, whatever the panel names. */
    public ChartType suited() {
        if (suited == null) {
            suited = new Choice(this).type();
        }
        return suited;
    }

    /** Whether it has no row, or measures with no number in any row. */
    public boolean isBlank() {
        return rows().isEmpty()
                || (!measures.isEmpty()
                        && !panel.result().truncated()
                        && measures.stream().allMatch(column -> column.amounts().isEmpty()));
    }

    /** How many measures a chart has no room for. */
    public int unplotted(Reading reading) {
        return charted().size() - reading.plots().stream().mapToInt(List::size).sum();
    }

    /** The share or growth that follows a lone amount, which bars give in words. */
    public @Nullable Column aside() {
        List<Column> shown = charted();
        return shown.size() == 2
                        && (timeAxis() == null || isRanking())
                        && !shown.get(0).isRelative()
                        && shown.get(1).isRelative()
                ? shown.get(1)
                : null;
    }

    public boolean hasOneRowPerPoint(List<List<@Nullable Object>> rows) {
        Axis along = Objects.requireNonNull(axis);
        List<Column> series = besideAxis();
        return rows.stream()
                        .map(row -> Arrays.asList(along.position(row), Column.key(series, row)))
                        .distinct()
                        .count()
                == rows.size();
    }

    /** Whether no two rows are called alike. */
    public boolean namesEachRow() {
        return areDistinct(rows());
    }

    boolean areDistinct(List<List<@Nullable Object>> rows) {
        return rows.stream().map(row -> Column.key(dimensions, row)).distinct().count() == rows.size();
    }

    /** The dimensions that tell one line from another. */
    List<Column> besideAxis() {
        return dimensions.stream()
                .filter(column -> axis == null || !column.equals(axis.column()))
                .toList();
    }

    boolean isGrouped() {
        return GROUPING.matcher(panel.sql()).find();
    }

    /** Whether the rows come largest first. */
    boolean falls() {
        return !measures.isEmpty() && measures.get(0).isSorted(-1);
    }

    boolean rises() {
        return !measures.isEmpty() && measures.get(0).isSorted(1) && !falls();
    }

    /** Whether its dates are in the order of their amounts and not of time, as the five best days are. */
    boolean isRanking() {
        Axis time = timeAxis();
        if (time == null || dimensions.size() > 1 || !(falls() || rises())) {
            return false;
        }
        List<BigDecimal> positions = rows().stream()
                .map(time::position)
                .filter(Objects::nonNull)
                .map(BigDecimal::valueOf)
                .toList();
        return !Column.isSorted(positions, 1) && !Column.isSorted(positions, -1);
    }
}
