package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Blocks that differ only in their days, as those of a growth do, so that their tables need be read only once. */
record OnePass(List<Plan.Block> blocks) {
    static Optional<OnePass> of(Plan plan) {
        Plan.Rows first = plan.blocks().get(0).rows();
        boolean alike = plan.blocks().size() > 1
                && plan.shape() != Plan.Shape.ROWS
                && plan.blocks().stream().noneMatch(Plan.Block::hasMedian)
                && plan.dimensions().stream().noneMatch(Plan.Dimension::isTime)
                && plan.blocks().stream()
                        .map(Plan.Block::rows)
                        .allMatch(rows -> rows.span() != null
                                && rows.lag() == null
                                && rows.table().equals(first.table())
                                && requireNonNull(rows.date()).equals(first.date())
                                && others(rows).equals(others(first)));
        return alike ? Optional.of(new OnePass(plan.blocks())) : Optional.empty();
    }

    /** Those of any of the blocks. */
    Plan.Rows rows() {
        Plan.Rows first = blocks.get(0).rows();
        List<Sql> days = blocks.stream()
                .map(block -> Sql.of("(", days(block.rows()), ")"))
                .toList();
        List<Sql> conditions = new ArrayList<>(List.of(Sql.of("(", Sql.join(" OR ", days), ")")));
        conditions.addAll(others(first));
        return new Plan.Rows(first.table(), conditions, first.date(), null, null);
    }

    /** Over the days of its own block. */
    String call(Sql.Aggregate aggregate, From from) {
        Plan.Block own = blocks.stream()
                .filter(block -> block.aggregates().containsKey(aggregate))
                .findFirst()
                .orElseThrow();
        return from.call(requireNonNull(own.aggregates().get(aggregate)), days(own.rows()));
    }

    private static Sql days(Plan.Rows rows) {
        return rows.conditions().get(0);
    }

    private static List<Sql> others(Plan.Rows rows) {
        return rows.conditions().subList(1, rows.conditions().size());
    }
}
