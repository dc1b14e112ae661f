package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The order of a result: as the question says, else time forwards and then the largest first. */
record Ordering(Request request) {
    private static final Set<String> UNWANTED = Words.stems("""
turnaround tat backlog debt denial denied outstanding show skip abandon abandonment abandoned absence breach breakdown cancellation cancelled churn complaint cost crash defect delay downtime
dropout error failed failure incident late loss lost withdrawn miss overdue refund reject rejected rejection scrap wait waste wastage""");

    private static final Set<String> WANTED = Words.stems("""
acceptance accuracy approval attendance collection engagement participation recovery satisfaction sell uptime yield
click completion conversion fill fix growth occupancy on open pass renewal resolution response retention
success utilisation utilization win""");

    /** The worst downtime is the highest, while a price or a time may be better either way. */
    static void judge(Request request) {
        Request.Ranking ranking = request.ranking;
        Term order = request.order;
        if (ranking != null
                && ranking.words().matches("(?i)(best|worst).*")
                && (isUnwanted(ranking.by())
                        || (ranking.by().function().equals("count")
                                && states(request.restrictions).anyMatch(Ordering::isUnwanted)))) {
            request.ranking = new Request.Ranking(
                    ranking.words(), !ranking.descending(), ranking.limit(), ranking.things(), ranking.by());
        }
        if (ranking != null
                && ranking.words().matches("(?i)(best|worst).*")
                && !isUnwanted(ranking.by())
                && Words.fit(
                        Words.spaced(ranking.by().noun().text()),
                        "(.* )?(price|duration|time|returns?|rate|ratio|aht|handicap)")
                && !(Words.hasAny(ranking.by().noun().text(), WANTED)
                        && !Words.head(ranking.by().noun().text()).equals("time"))) {
            Noun measure = ranking.by().noun();
            throw Refusal.tie(
                    ranking.words() + " by " + measure,
                    List.of("highest " + measure, "lowest " + measure),
                    "Use one of those wordings.");
        }
        if (order != null
                && order.says("best|worst")
                && request.amounts.stream().limit(1).anyMatch(Ordering::isUnwanted)) {
            request.order = new Term(order.text(), Cue.ORDER, order.sense().equals("high") ? "low" : "high");
        }
    }

    static boolean isBySize(@Nullable Term order) {
        return order != null && order.argument().matches("high|low");
    }

    static String reading(Request.Ranking ranking, Plan.Limit limit) {
        String within = limit.within().stream().map(Plan.Dimension::name).collect(joining(" and "));
        return (ranking.descending() ? "top " : "bottom ")
                + limit.count()
                + (limit.ties() ? " with ties" : "")
                + (within.isEmpty() ? "" : " in each " + within);
    }

    /** The breakdown that a noun names. */
    static Plan.Dimension named(Noun noun, List<Plan.Dimension> dimensions) {
        boolean dated = noun.text().matches("(?i)date|time")
                || noun.isColumn(field -> field.type().isDated());
        List<Plan.Dimension> named = dimensions.stream()
                .filter(dimension -> Words.key(dimension.name()).equals(Words.key(noun.toString()))
                        || (dimension.isTime() && dated)
                        || (dimension.sql() instanceof Sql.Column column
                                && noun.fields().contains(column.field()))
                        || (Dimensions.isName(noun) && !dimension.keys().isEmpty()))
                .toList();
        if (named.size() != 1) {
            throw Refusal.because("Cannot sort by \"%s\", which is not one column of the result.".formatted(noun));
        }
        return named.get(0);
    }

    /** {@code sorted} is the column that the question sorts by, if it names one. */
    List<Plan.Sort> ofGroups(List<Plan.Dimension> dimensions, Plan.Measure leading, Plan.@Nullable Output sorted) {
        if (dimensions.isEmpty() && (sorted != null || request.order != null)) {
            throw Refusal.because("One row has no order. Say what to break it down \"by\".");
        }
        if (dimensions.isEmpty()) {
            return List.of();
        }
        Optional<Plan.Dimension> time =
                dimensions.stream().filter(Plan.Dimension::isTime).findFirst();
        Plan.Sort usual = time.or(() -> dimensions.stream()
                        .filter(Plan.Dimension::isCycle)
                        .map(Ordering::inTurn)
                        .findFirst())
                .map(bucket -> new Plan.Sort(bucket, false))
                .orElse(new Plan.Sort(leading, true));
        return List.of(asked(leading, sorted, dimensions.get(0), time.map(Plan.Output.class::cast))
                .orElse(usual));
    }

    /** {@code size}, {@code name} and {@code time} are what "largest first", "A to Z" and "newest first" go by. */
    Optional<Plan.Sort> asked(
            Plan.@Nullable Output size, Plan.@Nullable Output sorted, Plan.Output name, Optional<Plan.Output> time) {
        Term order = request.order;
        String wanted = order == null ? "" : order.argument();
        boolean descending = wanted.matches("high|newest|reverse");
        Request.Ranking ranking = request.ranking;
        if (ranking != null) {
            boolean timed = time.filter(it -> it.equals(size)).isPresent();
            boolean agrees = wanted.isEmpty() || ((isBySize(order) || timed) && descending == ranking.descending());
            if (!agrees || (sorted != null && !sorted.equals(size))) {
                throw Refusal.beyond(ranking.words(), "a ranking that is shown in another order");
            }
            return Optional.of(new Plan.Sort(requireNonNull(size), ranking.descending()));
        }
        if (sorted != null) {
            boolean aged = Words.stems(sorted.name()).contains("age") && wanted.matches("oldest|newest");
            return Optional.of(
                    new Plan.Sort(sorted, wanted.isEmpty() ? sorted instanceof Plan.Measure : descending != aged));
        }
        if (order == null) {
            return Optional.empty();
        }
        Optional<Plan.Output> by =
                isBySize(order) ? Optional.ofNullable(size) : wanted.matches("name|reverse") ? Optional.of(name) : time;
        return Optional.of(new Plan.Sort(
                by.orElseThrow(() -> Refusal.because(
                        "Say what \"%s\" goes by, as in \"sorted by COLUMN\".".formatted(order.text()))),
                descending));
    }

    private static Plan.Dimension inTurn(Plan.Dimension cycle) {
        return cycle.sql() == Sql.Cycle.HOUR
                ? cycle
                : new Plan.Dimension(cycle.name(), "", new Sql.WeekOrder(cycle.sql()), List.of());
    }

    private static boolean isUnwanted(Request.Amount amount) {
        return Stream.concat(Stream.of(amount.noun().text()), states(amount.own()))
                        .anyMatch(Ordering::isUnwanted)
                || amount.noun()
                        .isColumn(field ->
                                field.elapsed() != null && !field.name().startsWith("duration"));
    }

    private static boolean isUnwanted(String words) {
        return Words.hasAny(words, UNWANTED);
    }

    /** The words of the values and filters that rows must have. */
    private static Stream<String> states(List<Request.Restriction> restrictions) {
        return restrictions.stream()
                .map(it -> it instanceof Request.Among among && !among.negated()
                        ? among.values().get(0).text()
                        : it instanceof Request.Named named && !named.negated()
                                ? named.name().text()
                                : "");
    }
}
