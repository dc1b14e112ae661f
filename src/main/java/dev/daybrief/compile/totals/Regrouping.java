package dev.daybrief.compile.totals;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.daybrief.compile.model.review.FanOut;
import dev.daybrief.compile.model.review.Objection;
import dev.daybrief.compile.totals.Clauses.Item;
import dev.daybrief.database.dialect.Vocabulary;
import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.query.Bindings;
import dev.daybrief.query.Source;
import dev.daybrief.query.syntax.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Rewrites a grouped query so that it computes the same measures without its breakdowns. Order, limits and thresholds
 * go, and so do columns that compare one row with others. Whatever it cannot prove right, it refuses.
 */
final class Regrouping {
    private static final Pattern PICKING = Pattern.compile(".*(agg|concat|collect.*|any_value|first|last|_by)");

    private static final String EMPTY_CELL = "(b\\.first_day|NULL|series\\w*\\.[^\\s,()]+)";
    private static final Pattern FILLED = Pattern.compile(
            "(?s)SELECT [^()]*\\sUNION ALL\\s+SELECT " + EMPTY_CELL + "(, " + EMPTY_CELL + ")* FROM \\$buckets.*");

    private final Source source;
    private final Bindings trial;
    private final Vocabulary words;
    private final Clauses top;
    private final InnerQueries within;
    private final Set<String> open = new HashSet<>();
    private boolean hidesRows;

    /** A rewritten SELECT, without the WITH clause. */
    private record Select(String sql, List<Integer> places, Set<String> measures, Set<String> windows) {}

    Regrouping(Clauses top, Source source, Bindings trial) {
        this.top = top;
        this.source = source;
        this.trial = trial;
        this.words = source.dialect().vocabulary();
        this.within = new InnerQueries(top.named, words);
    }

    /** {@code kept} are the lower-case names of the breakdowns that stay. */
    Total by(Set<String> kept) {
        Select select = of(top, kept);
        String sql = (top.with.text() + "\n" + select.sql).strip();
        source.guard(sql, trial);
        try {
            FanOut.check(sql, source);
        } catch (Objection repeated) {
            throw refusal(repeated.detail().replaceFirst("(?<=twice)\\..*", ""));
        }
        return new Total(sql, select.places);
    }

    /** Whether a limit or a threshold that {@link #by} left out makes its totals count rows that the query hides. */
    boolean hidesRows() {
        return hidesRows;
    }

    /** The trend under one that the built-in compiler has stacked on its empty buckets, which add nothing to a total. */
    private Optional<Clauses> unfilled(Clauses filled) {
        Function<Clauses, List<String>> names =
                query -> query.items.stream().map(Regrouping::key).toList();
        return Optional.of(filled)
                .filter(query ->
                        query.sources().size() == 1 && query.clause("where").isEmpty())
                .flatMap(query -> within.body(query.sources().get(0)))
                .filter(stack -> FILLED.matcher(stack.text()).matches())
                .flatMap(stack -> within.body(new Clauses(stack).sources().get(0)))
                .map(Clauses::new)
                .filter(trend -> Collections.indexOfSubList(names.apply(trend), names.apply(filled)) == 0);
    }

    static Failure refusal(String reason) {
        return new Failure(
                Code.QUERY_REFUSED,
                "No right total can be computed, because %s. If some columns simply add up, name them, as in `totals: [revenue]`."
                        .formatted(reason));
    }

    private Select of(Clauses written, Set<String> kept) {
        Clauses query = unfilled(written).orElse(written);
        if (query.unusual || !query.clause("connect").isEmpty()) {
            throw refusal("the query combines several results");
        }
        if (query.distinct || query.items.stream().anyMatch(Item::isStar)) {
            throw refusal("the query selects * or DISTINCT rows");
        }
        if (query.clause("group").has("rollup", "cube", "grouping", "totals")) {
            throw refusal("the query has totals of its own");
        }
        if (query.clause("where").has("rownum")) {
            throw refusal("ROWNUM picks the rows");
        }
        boolean aggregates = within.aggregates(query);
        hidesRows |=
                query.limited || !query.clause(aggregates ? "having" : "where").isEmpty();
        return aggregates ? grouped(query, kept) : passedOn(query, kept);
    }

    private Select grouped(Clauses query, Set<String> kept) {
        Map<Integer, Item> items = new LinkedHashMap<>();
        Set<String> measures = new HashSet<>();
        Set<String> windows = new HashSet<>();
        List<String> keys = new ArrayList<>();
        Set<String> innerKept = innerNames(query, kept);
        Optional<Stack> stack = Stack.under(query, within);
        // A threshold may be all that hides the buckets which a shifted query adds beyond the period.
        Set<String> shifted = query.clause("having").isEmpty()
                ? Set.of()
                : stack.map(it -> it.shifted(within)).orElse(Set.of());
        for (int place = 0; place < query.items.size(); place++) {
            Item item = query.items.get(place);
            Parts parts = parts(item);
            if (item.expression().has("over")
                    || item.expression().tokens().stream().anyMatch(token -> shifted.contains(token.lower()))) {
                windows.add(key(item));
            } else if (kept.contains(key(item)) && parts.aggregates().isEmpty()) {
                keys.add(item.expression().text());
                items.put(place, item);
            } else if (parts.aggregates().isEmpty() ? reusesMeasures(parts, measures) : !picks(parts, query)) {
                requireWhole(item, parts, measures);
                if (stack.isEmpty()) {
                    requireRawRows(item, parts, query);
                }
                measures.add(key(item));
                items.put(place, item);
            }
        }
        requireThresholds(query.clause("having"), column -> measures.contains(Parts.nameOf(column)), "HAVING");
        query.clause("qualify").split("and", "or").stream()
                .filter(condition -> !condition.has("over"))
                .forEach(condition ->
                        requireThresholds(condition, column -> windows.contains(Parts.nameOf(column)), "QUALIFY"));
        return select(
                items,
                measures,
                windows,
                stack.map(it -> it.by(innerKept) + Clauses.groupBy(keys)).orElseGet(() -> query.rows(keys)));
    }

    /** The columns that the kept breakdowns are made of. */
    private Set<String> innerNames(Clauses query, Set<String> kept) {
        return query.items.stream()
                .filter(item -> kept.contains(key(item)))
                .flatMap(item -> parts(item).columns().stream())
                .map(Parts::nameOf)
                .collect(toSet());
    }

    /** Some databases let a column be computed from the names of earlier ones. */
    private static boolean reusesMeasures(Parts parts, Set<String> measures) {
        return parts.columns().stream()
                .anyMatch(column -> column.size() == 1 && measures.contains(Parts.nameOf(column)));
    }

    /** Whether it only carries a value of the group along, as {@code max(regions.target)} does. */
    private boolean picks(Parts parts, Clauses query) {
        Set<String> grouping = new HashSet<>();
        Stream.concat(Stream.of(query.clause("group")), query.items.stream().map(Item::expression))
                .flatMap(span -> Parts.of(span, words).columns().stream())
                .forEach(column -> grouping.add(Parts.qualifierOf(column)));
        return parts.aggregates().stream()
                .allMatch(call -> PICKING.matcher(call.at(0).lower()).matches()
                        || (isExtreme(call)
                                && query.sources().size() > 1
                                && Parts.of(call.from(1), words).columns().stream()
                                        .map(Parts::qualifierOf)
                                        .allMatch(table -> table.isEmpty() || grouping.contains(table))));
    }

    /** The measure must mean the same over all rows as over one group's. */
    private void requireWhole(Item item, Parts parts, Set<String> measures) {
        for (Span column : parts.columns()) {
            if (column.size() > 1 || !measures.contains(Parts.nameOf(column))) {
                throw refusal("%s uses %s, which differs from row to row".formatted(item.quoted(), column.text()));
            }
        }
        if (!parts.queries().stream().allMatch(this::standsAlone)) {
            throw refusal(item.quoted() + " has a subquery that differs from row to row");
        }
    }

    /** What it aggregates must not depend on the breakdown that is left out. */
    private void requireRawRows(Item item, Parts parts, Clauses query) {
        List<Span> calls = parts.aggregates();
        if (calls.stream().map(Regrouping::isExtreme).distinct().count() > 1
                || calls.stream()
                        .anyMatch(call -> PICKING.matcher(call.at(0).lower()).matches())) {
            throw refusal(item.quoted() + " mixes a value of one row with an aggregate of many");
        }
        if (!calls.stream().allMatch(call -> within.allows(call, query))) {
            throw refusal(item.quoted() + " aggregates what an inner query has already averaged, ranked or grouped");
        }
    }

    /** A query that does not aggregate takes its measures from inner ones that do, which are regrouped in its place. */
    private Select passedOn(Clauses query, Set<String> kept) {
        List<Clauses.From> sources = query.sources();
        Map<String, Select> regrouped = new HashMap<>();
        List<String> from = new ArrayList<>();
        Set<String> innerKept = innerNames(query, kept);
        for (Clauses.From each : sources) {
            Optional<Span> body =
                    within.body(each).filter(within::summarises).filter(span -> !within.isCalendar(each, sources));
            if (body.isPresent()) {
                Clauses inner = new Clauses(body.get());
                if (!inner.with.isEmpty() || !open.add(each.table().text())) {
                    throw refusal("an inner query is recursive or has a WITH of its own");
                }
                Select select = of(inner, innerKept);
                open.remove(each.table().text());
                regrouped.put(each.name(), select);
                from.add("(%s) %s".formatted(select.sql, each.alias().text()));
            }
        }
        if (regrouped.isEmpty()) {
            throw refusal("the query lists rows, and does not say how they combine");
        }
        within.requireHarmlessJoins(sources, kept);
        Map<Integer, Item> items = new LinkedHashMap<>();
        Set<String> measures = new HashSet<>();
        Set<String> windows = new HashSet<>();
        for (int place = 0; place < query.items.size(); place++) {
            Item item = query.items.get(place);
            List<Span> columns = parts(item).columns();
            if (item.expression().has("over") || columns.stream().anyMatch(among(regrouped, true))) {
                windows.add(key(item));
            } else if (columns.stream().anyMatch(among(regrouped, false))) {
                if (!columns.stream().allMatch(among(regrouped, false))
                        || !parts(item).queries().stream().allMatch(this::standsAlone)) {
                    throw refusal("\"%s\" uses a value that differs from row to row"
                            .formatted(item.whole().text()));
                }
                measures.add(key(item));
                items.put(place, item);
            } else if (kept.contains(key(item)) && Item.isColumn(item.expression())) {
                items.put(place, item);
            }
        }
        requireThresholds(query.clause("where"), among(regrouped, false).or(among(regrouped, true)), "outer WHERE");
        return select(items, measures, windows, String.join("\nCROSS JOIN ", from));
    }

    /** A dropped condition on anything but a measure would let in rows that the panel is not about. */
    private void requireThresholds(Span condition, Predicate<Span> isMeasure, String clause) {
        Parts parts = Parts.of(condition, words);
        if (!parts.columns().stream().allMatch(isMeasure)
                || parts.aggregates().stream().anyMatch(Regrouping::isExtreme)) {
            throw refusal(
                    "its %s chooses groups by more than their amounts; move that condition to where the rows are read"
                            .formatted(clause));
        }
    }

    private static Select select(Map<Integer, Item> items, Set<String> measures, Set<String> windows, String from) {
        if (measures.isEmpty()) {
            throw refusal("no column is a sum, count, average or ratio of its rows");
        }
        String list = items.values().stream().map(item -> item.whole().text()).collect(joining(", "));
        return new Select("SELECT %s\nFROM %s".formatted(list, from), List.copyOf(items.keySet()), measures, windows);
    }

    private static Predicate<Span> among(Map<String, Select> regrouped, boolean windows) {
        return column -> regrouped.entrySet().stream()
                .filter(inner -> column.size() == 1 || inner.getKey().equals(Parts.qualifierOf(column)))
                .map(inner -> windows ? inner.getValue().windows : inner.getValue().measures)
                .anyMatch(names -> names.contains(Parts.nameOf(column)));
    }

    private boolean standsAlone(Span subquery) {
        try {
            source.guard(top.with.text() + "\n" + subquery.text(), trial);
            return true;
        } catch (Failure refersOutside) {
            return false;
        }
    }

    private Parts parts(Item item) {
        return Parts.of(item.expression(), words);
    }

    private static boolean isExtreme(Span call) {
        return call.at(0).is("min") || call.at(0).is("max");
    }

    private static String key(Item item) {
        return item.name().toLowerCase(Locale.ROOT);
    }
}
