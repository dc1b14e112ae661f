package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;

import dev.daybrief.result.NumberStyle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the knowledge's metric for a measure: by its name, or because it says which rows count for a column or a table. */
record Metrics(Subject subject, Request request) {
    Plan.Measure metric(Noun noun) {
        List<String> names = noun.all(Meaning.Metric.class).stream()
                .map(Meaning.Metric::name)
                .toList();
        names = Nouns.prefer(names, name -> Words.key(name).equals(Words.key(noun.text())));
        if (names.size() > 1) {
            throw Refusal.tie(noun.text(), names, "Use one of those names.");
        }
        String name = names.get(0);
        NumberStyle style =
                requireNonNull(subject.knowledge().metrics().get(name)).format();
        return new Plan.Measure(name, name, subject.definitions().metric(name), style);
    }

    /** The quantity that was "sold" leaves out the rows that sales do. */
    Plan.Measure sold(Plan.Measure column) {
        Noun sales = subject.named("sales");
        if (isSold()
                && sales.isMetric()
                && Aggregates.isQuantity(column.name())
                && column.sql() instanceof Sql.Aggregate sum
                && sum.isTotal()
                && metric(sales).sql() instanceof Sql.Aggregate all
                && all.table().equals(sum.table())
                && !all.conditions().isEmpty()) {
            return new Plan.Measure(
                    column.name(),
                    column.reading() + " in the rows of " + metric(sales).name(),
                    sum.where(all.conditions()),
                    column.style());
        }
        return column;
    }

    /** The "refunds" are the metric "refunded amount", where that adds up the same column. */
    Plan.Measure defined(Noun noun, Plan.Measure column) {
        List<Meaning> akin =
                Words.of(noun.text()).size() == 1 && noun.fields().stream().noneMatch(noun::namesExactly)
                        ? subject.vocabulary().metricAkin(noun.text())
                        : List.of();
        return Stream.of(new Noun(noun.text(), akin, null))
                .filter(Noun::isMetric)
                .map(this::metric)
                .filter(metric -> metric.sql() instanceof Sql.Aggregate it
                        && column.sql() instanceof Sql.Aggregate sum
                        && it.function().equals(sum.function())
                        && Objects.equals(it.argument(), sum.argument()))
                .findFirst()
                .orElse(column);
    }

    /** A metric called "order count" says which orders count, unless the question itself says so. */
    Optional<Plan.Measure> countingMetric(String table, Set<Field> touched) {
        return Stream.of(Tables.noun(table) + " count", "number of " + Tables.noun(table))
                .map(name -> new Noun(name, subject.vocabulary().meanings(name), null))
                .filter(Noun::isMetric)
                .map(this::metric)
                .filter(metric -> metric.sql() instanceof Sql.Aggregate count
                        && count.function().equals("count")
                        && count.table().equals(table)
                        && Sql.join("", count.conditions()).all(Sql.Column.class).stream()
                                .noneMatch(column -> touched.contains(column.field())))
                .findFirst();
    }

    boolean isSold() {
        return request.verbs.stream().anyMatch(verb -> verb.says("sold|sell"));
    }
}
