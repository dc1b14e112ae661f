package dev.daybrief.report;

import dev.daybrief.report.view.Column;
import dev.daybrief.report.view.Numbers;
import dev.daybrief.report.view.Shape;
import dev.daybrief.result.ChartType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sentence that names the row of a whole result which stands out. */
final class Ranking {
    private static final int MAX_DIMENSIONS = 3;
    private static final BigDecimal NEARLY_ALL = new BigDecimal("0.995");
    private static final BigDecimal SHARE_ROUNDING = new BigDecimal("0.001");

    private final Shape shape;
    private final Column measure;
    private final List<BigDecimal> amounts;
    private final boolean selection;

    private Ranking(Shape shape, Column measure) {
        this.shape = shape;
        this.measure = measure;
        this.amounts = measure.amounts();
        this.selection = measure.isSelection();
    }

    /** By the growth if there is one, since that is what was asked, and else by the first amount. */
    static Optional<String> of(Shape shape) {
        return shape.measures().stream()
                .filter(column -> column.isGrowth() && !column.amounts().isEmpty())
                .findFirst()
                .or(() -> shape.measures().stream().findFirst())
                // An infinite or NaN value leaves the highest unknown.
                .filter(column -> !column.amounts().isEmpty() && column.notFinite() == 0)
                .map(column -> new Ranking(shape, column))
                .map(ranking -> ranking.namesRows() ? ranking.leader() : ranking.range());
    }

    private boolean namesRows() {
        return !shape.dimensions().isEmpty()
                && shape.dimensions().size() <= MAX_DIMENSIONS
                && shape.namesEachRow()
                && shape.panel().chart() != ChartType.HISTOGRAM;
    }

    private String range() {
        String low = show(amounts.stream().min(Comparator.naturalOrder()).orElseThrow());
        String high = show(amounts.stream().max(Comparator.naturalOrder()).orElseThrow());
        return "The result has %s, in which %s %s."
                .formatted(
                        rows(),
                        Wording.uncapitalised(measure.heading()),
                        low.equals(high) ? "is " + low : "runs from " + low + " to " + high);
    }

    private String leader() {
        // A selection that rises answers a question about the lowest.
        boolean lowest = selection
                && shape.timeAxis() == null
                && amounts.get(0).compareTo(amounts.get(amounts.size() - 1)) < 0
                && amounts.equals(amounts.stream().sorted().toList());
        BigDecimal extreme = amounts.stream()
                .max(lowest ? Comparator.<BigDecimal>reverseOrder() : Comparator.<BigDecimal>naturalOrder())
                .orElseThrow();
        List<List<@Nullable Object>> leaders = shape.rows().stream()
                .filter(row -> measure.number(row) != null && extreme.compareTo(measure.number(row)) == 0)
                .toList();
        if (leaders.size() == shape.rows().size() && shape.timeAxis() == null) {
            List<String> names = leaders.stream()
                    .limit(Wording.MAX_NAMES)
                    .map(row -> Summary.name(shape, row))
                    .toList();
            return "%s tie, with %s each%s."
                    .formatted(Wording.some(names, leaders.size(), shape.locale()), show(extreme), heading());
        }
        if (leaders.size() == shape.rows().size()) {
            return "%s is %s in all %s.".formatted(measure.heading(), show(extreme), rows());
        }
        String rank = (lowest ? "lowest" : "highest") + (selection ? " of these " + rows() : "");
        String what = heading();
        if (leaders.size() > 1
                && shape.dimensions().size() == 1
                && leaders.stream().allMatch(row -> when(row) != null)) {
            return "%s is %s %s and %s, at %s."
                    .formatted(
                            measure.heading(),
                            rank,
                            when(leaders.get(0)),
                            leaders.size() == 2 ? when(leaders.get(1)) : leaders.size() - 1 + " more times",
                            show(extreme));
        }
        if (leaders.size() > 1) {
            return "%s tie for the %s, with %s%s."
                    .formatted(Wording.rows(leaders.size(), shape.locale()), rank, show(extreme), what);
        }
        List<@Nullable Object> leader = leaders.get(0);
        String when = when(leader);
        if (when != null) {
            return "%s is %s %s, at %s.".formatted(measure.heading(), rank, when, show(extreme));
        }
        String name = Summary.name(shape, leader);
        if (measure.isGrowth()) {
            return "%s is %s for %s, at %s%s."
                    .formatted(measure.heading(), rank, name, extreme.signum() > 0 ? "+" : "", show(extreme));
        }
        String verb = selection || shape.panel().lowerIsBetter() ? "is the " + rank + "," : "leads";
        return "%s %s with %s%s%s.".formatted(name, verb, show(extreme), what, share(extreme));
    }

    /** Says which measure is meant, where there are several. */
    private String heading() {
        return shape.measures().size() > 1 && shareColumn().isEmpty() ? " (" + measure.heading() + ")" : "";
    }

    /** Such as "in Mar 2026" or "for North in Mar 2026". */
    private @Nullable String when(List<@Nullable Object> row) {
        Shape.Axis axis = shape.timeAxis();
        Long position = axis == null ? null : axis.position(row);
        if (axis == null || position == null) {
            return null;
        }
        List<Column> others = shape.dimensions().stream()
                .filter(column -> !column.equals(axis.column()))
                .toList();
        return (others.isEmpty() ? "" : "for " + Summary.name(others, row) + " ")
                + axis.timeline().phrase(position);
    }

    /** Empty unless the amounts are the parts of a whole. Those over time may be balances, which are not. */
    private String share(BigDecimal part) {
        BigDecimal total = measure.sum();
        if (shape.timeAxis() != null
                || measure.hasNegatives()
                || total.signum() == 0
                || !(measure.addsUp() || shareColumn().isPresent())) {
            return "";
        }
        BigDecimal share = part.divide(total, MathContext.DECIMAL64);
        boolean roundsToAll = share.compareTo(NEARLY_ALL) >= 0 && part.compareTo(total) < 0;
        return ", %s of the total".formatted(roundsToAll ? "nearly all" : Numbers.percent(share, 0, shape.locale()));
    }

    /** A column in which the query itself gives each row's share of all of them. */
    private Optional<Column> shareColumn() {
        BigDecimal total = measure.sum();
        return shape.measures().stream()
                .filter(column -> !column.equals(measure) && column.makesWhole() && total.signum() > 0)
                .filter(column -> shape.rows().stream().allMatch(row -> {
                    BigDecimal amount = measure.number(row);
                    BigDecimal share = column.number(row);
                    return amount != null
                            && share != null
                            && amount.divide(total, MathContext.DECIMAL64)
                                            .subtract(share)
                                            .abs()
                                            .compareTo(SHARE_ROUNDING)
                                    <= 0;
                }))
                .findFirst();
    }

    private String rows() {
        return Wording.rows(shape.rows().size(), shape.locale());
    }

    private String show(BigDecimal amount) {
        return measure.numbers().show(amount);
    }
}
