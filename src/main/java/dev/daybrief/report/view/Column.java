package dev.daybrief.report.view;

import dev.daybrief.report.PanelReport;
import dev.daybrief.report.Wording;
import dev.daybrief.result.NumberStyle;
import dev.daybrief.result.ResultColumn;
import dev.daybrief.result.ValueType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column of a panel, and how its values read. */
public final class Column {
    private static final int MAX_LENGTH = 200;
    private static final int LAST_YEAR = 2999;
    /** Past this ratio, the smaller of two measures would lie flat on an axis that they shared. */
    private static final int SHARED_AXIS_RATIO = 8;

    private static final BigDecimal ROUNDING = new BigDecimal("0.02");

    private final int index;
    private final ResultColumn source;
    private final ColumnName name;
    private final Locale locale;
    private final Numbers numbers;
    private final boolean styled;
    private final boolean label;
    private final boolean measures;
    private final boolean wholeDays;
    private final @Nullable DateBuckets months;
    private final String sql;
    private final List<BigDecimal> amounts;
    private final List<List<@Nullable Object>> rows;
    private @Nullable Long distinct;
    private @Nullable Adding adding;

    Column(PanelReport panel, int index, Locale locale) {
        this.index = index;
        this.locale = locale;
        source = panel.result().columns().get(index);
        name = new ColumnName(source.name());
        List<Object> values = panel.result().rows().stream()
                .map(row -> row.get(index))
                .filter(Objects::nonNull)
                .toList();
        sql = panel.sql();
        rows = panel.result().rows();
        amounts = values.stream().map(Numbers::of).filter(Objects::nonNull).toList();
        NumberStyle style = name.styleIn(panel.styles());
        List<BigDecimal> finite = Stream.of(values.stream(), earlierFigure(panel, index), total(panel, index))
                .flatMap(part -> part)
                .map(Numbers::of)
                .filter(Objects::nonNull)
                .toList();
        numbers = new Numbers(style, finite, locale);
        styled = style != null;
        label = !styled
                && (name.isLabel() || (source.type().isNumber() && name.renamesKey(sql)))
                && finite.stream().allMatch(this::couldBeLabel);
        // SQLite cannot tell the type of a sum over no rows.
        boolean untyped = values.isEmpty() && index == panel.result().columns().size() - 1;
        measures = !label && (source.type().isNumber() || untyped);
        wholeDays = values.stream()
                .map(Column::wallClock)
                .allMatch(time -> time == null || time.toLocalTime().equals(LocalTime.MIDNIGHT));
        months = wholeDays && name.isCalendarUnit() ? DateBuckets.ofMonths(values, name, locale) : null;
    }

    /** A single earlier number is shown beside the present one, so it has a say in the decimals. */
    private static Stream<Object> earlierFigure(PanelReport panel, int index) {
        PanelReport.Earlier earlier = panel.earlier();
        return earlier == null || earlier.result().totalRows() != 1
                ? Stream.empty()
                : earlier.result().rows().stream().flatMap(row -> Stream.ofNullable(row.get(index)));
    }

    private static Stream<Object> total(PanelReport panel, int index) {
        return Stream.ofNullable(panel.totals()).flatMap(row -> Stream.ofNullable(row.get(index)));
    }

    private boolean couldBeLabel(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0
                && (!name.isCalendarUnit() || number.compareTo(BigDecimal.valueOf(LAST_YEAR)) <= 0 || isPacked(number));
    }

    /** Such as 202603 or 20260315. */
    private static boolean isPacked(BigDecimal number) {
        return number.toPlainString().matches("(19|20)\\d\\d[0-5]\\d([0-3]\\d)?");
    }

    static @Nullable LocalDateTime wallClock(@Nullable Object value) {
        if (value instanceof LocalDate day) {
            return day.atStartOfDay();
        }
        if (value instanceof OffsetDateTime time) {
            return time.toLocalDateTime();
        }
        return value instanceof LocalDateTime time ? time : null;
    }

    public int index() {
        return index;
    }

    public String name() {
        return SafeText.line(source.name(), MAX_LENGTH);
    }

    public String heading() {
        return name.heading();
    }

    public Numbers numbers() {
        return numbers;
    }

    /** Whether it holds amounts, not names, dates or ids. */
    public boolean measures() {
        return measures;
    }

    /** Whether its values still make sense when cut short. */
    public boolean holdsText() {
        return source.type() == ValueType.TEXT || source.type() == ValueType.BINARY;
    }

    /** Its finite numbers, in the order of the rows. */
    public List<BigDecimal> amounts() {
        return amounts;
    }

    public BigDecimal sum() {
        return amounts.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Whether its rows may be a choice from more, as a top ten is, so that their sum is not the whole. */
    public boolean isSelection() {
        return !makesWhole() && SqlFacts.isSelection(sql);
    }

    public boolean hasNegatives() {
        return amounts.stream().anyMatch(amount -> amount.signum() < 0);
    }

    /** How many of its values are NaN or infinite. */
    public long notFinite() {
        return rows.stream()
                .filter(row -> value(row) != null && number(row) == null)
                .count();
    }

    public long distinct() {
        if (distinct == null) {
            distinct =
                    rows.stream().map(row -> key(List.of(this), row)).distinct().count();
        }
        return distinct;
    }

    public boolean repeats() {
        return distinct() < rows.size();
    }

    /** Whether the query proves that its values add up to a total that means something. */
    public boolean addsUp() {
        return !numbers.isPercent() && adding() == Adding.PROVEN;
    }

    /** Whether it is known to hold averages, rates, extremes or running totals. */
    public boolean neverAddsUp() {
        return adding() == Adding.NEVER;
    }

    /** Whether nothing speaks against adding it up, for a chart that was named and so says that it can be. */
    public boolean mayAddUp() {
        return adding() == Adding.PROVEN || adding() == Adding.UNKNOWN;
    }

    private Adding adding() {
        if (adding == null) {
            adding = Adding.of(name, SqlFacts.unfilled(sql), index);
        }
        return adding;
    }

    /** Whether it holds shares that make 100%, give or take their rounding. */
    public boolean makesWhole() {
        BigDecimal rest = BigDecimal.ONE.subtract(sum());
        return numbers.isPercent() && !hasNegatives() && rest.abs().compareTo(ROUNDING) <= 0;
    }

    public boolean sharesUnit(Column other) {
        return numbers.hasUnitOf(other.numbers)
                && isRelative() == other.isRelative()
                && name.isRunning() == other.name.isRunning();
    }

    /** Whether nothing in their formats, names or sizes speaks against one axis for both. */
    public boolean sharesAxis(Column other) {
        return sharesUnit(other)
                && isWithin(SHARED_AXIS_RATIO, other)
                && name.isQuotient() == other.name.isQuotient()
                && (styled
                        || (name.isCount() == other.name.isCount() && numbers.areWhole() == other.numbers.areWhole()));
    }

    /** Whether neither reaches more than {@code ratio} times as far from zero as the other. */
    public boolean isWithin(int ratio, Column other) {
        BigDecimal lower = reach().min(other.reach());
        return lower.signum() == 0
                || reach().max(other.reach()).compareTo(lower.multiply(BigDecimal.valueOf(ratio))) <= 0;
    }

    private BigDecimal reach() {
        return amounts.stream().map(BigDecimal::abs).reduce(BigDecimal.ZERO, BigDecimal::max);
    }

    public boolean isRunning() {
        return name.isRunning();
    }

    /** Running from the start, and not over a moving window. */
    boolean isCumulative() {
        return (name.has("running") || name.has("cumulative")) && !name.isQuotient();
    }

    public boolean isGrowth() {
        return name.has("growth");
    }

    boolean isRelative() {
        return numbers.isPercent() || (!styled && name.isRelative());
    }

    /** Rising for a {@code direction} of 1, and falling for -1. */
    boolean isSorted(int direction) {
        return isSorted(amounts, direction);
    }

    static boolean isSorted(List<BigDecimal> numbers, int direction) {
        return IntStream.range(1, numbers.size())
                .allMatch(i -> numbers.get(i).compareTo(numbers.get(i - 1)) != -direction);
    }

    /** Equal for rows that have the same values in those columns. */
    public static List<@Nullable Object> key(List<Column> columns, List<@Nullable Object> row) {
        List<@Nullable Object> key = new ArrayList<>(columns.size());
        for (Column column : columns) {
            Object value = column.value(row);
            key.add(value instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : value);
        }
        return key;
    }

    ColumnName words() {
        return name;
    }

    boolean isStyled() {
        return styled;
    }

    @Nullable
    Object value(List<@Nullable Object> row) {
        return row.get(index);
    }

    /** Null for anything but a finite number. */
    public @Nullable BigDecimal number(List<@Nullable Object> row) {
        return Numbers.of(value(row));
    }

    /** As a table's cell. */
    public String show(List<@Nullable Object> row) {
        Object value = value(row);
        if (value == null) {
            return "–";
        }
        BigDecimal number = Numbers.of(value);
        if (number != null) {
            return label ? number.stripTrailingZeros().toPlainString() : numbers.show(number);
        }
        LocalDateTime time = wallClock(value);
        if (time != null && months != null && months.startsAt(time)) {
            return months.mark(months.first(time.toLocalDate()));
        }
        if (time != null) {
            return wholeDays ? Wording.day(time.toLocalDate(), locale) : Wording.moment(time, locale);
        }
        if (value instanceof byte[] bytes && bytes.length > MAX_LENGTH / 2) {
            return String.format(locale, "(%,d bytes)", bytes.length);
        }
        return SafeText.line(ExactText.of(value), MAX_LENGTH);
    }

    /** As the name of a bar or line, which is never empty. */
    String category(List<@Nullable Object> row) {
        String shown = value(row) == null ? "(none)" : show(row);
        return shown.isBlank() ? "(blank)" : shown;
    }
}
