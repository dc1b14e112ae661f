package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.daybrief.failure.Failure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the one way from a table to another that it leads to. Safe to share between threads. */
final class Routes {
    private static final Pattern SETTLES = Pattern.compile(
            "(?i)\\b(belongs?|means?|questions?|credited|counts? (for|to|towards)|go(es)? by|attributed|['’]s\\s*$|(is|are) (the|that|those) )");

    private static final int MAX_WAYS = 6;
    private static final int MAX_STEPS = 5;

    private final Joins joins;
    private final Tables tables;
    private final List<Link> stated;
    private final Map<List<String>, List<Link>> known = new ConcurrentHashMap<>();

    Routes(Joins joins, Tables tables, List<Link> stated) {
        this.joins = joins;
        this.tables = tables;
        this.stated = stated;
    }

    List<Link> between(String from, String to) {
        List<Link> way = known.get(List.of(from, to));
        if (way == null) {
            way = find(from, to);
            known.put(List.of(from, to), way);
        }
        return way;
    }

    /** The shortest, provided that any other is a detour through the same tables or goes by a role, such as "advisor". */
    private List<Link> find(String from, String to) {
        List<Link> way = ways(from, link -> true).get(to);
        if (way == null) {
            throw Joins.unrelated(from, to);
        }
        Optional<List<Link>> other = rival(from, way, link -> true);
        if (other.isEmpty()) {
            return plainest(way);
        }
        Optional<String> through = way.stream()
                .map(Link::to)
                .filter(table -> joins.passes(from, table, to))
                .findFirst()
                .or(() -> settled(from, to))
                .or(() -> joins.whole(from)
                        .map(Link::to)
                        .filter(whole -> joins.from(whole).stream()
                                .anyMatch(link -> link.to().equals(to) && link.isNamedAfterTarget())));
        if (through.isPresent()) {
            return Stream.concat(between(from, through.get()).stream(), between(through.get(), to).stream())
                    .toList();
        }
        List<Link> plain = ways(from, Link::isNamedAfterTarget).get(to);
        if (plain != null
                && plain.size() <= way.size() + 1
                && rival(from, plain, Link::isNamedAfterTarget).isEmpty()) {
            return plainest(plain);
        }
        Link last = way.stream()
                .filter(step -> !other.get().contains(step))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        Failure tie = Refusal.tie(
                Tables.noun(to),
                List.of(describe(way), describe(other.get())),
                "Name the table on the way, as in \"%s %s\"."
                        .formatted(Words.singular(last.from()), Words.singular(to)));
        Failure refusal = Refusal.unplaced(
                tie.detail(),
                "joins: [%s = %s]"
                        .formatted(last.columns().get(0), last.references().get(0)),
                tie.suggestions());
        List<List<Link>> all = all(List.of(), from, to)
                .limit(MAX_WAYS + 1)
                .sorted(Comparator.comparing(List::size))
                .toList();
        boolean comparable = all.size() > 1
                && all.size() <= MAX_WAYS
                && all.stream()
                                .map(it -> it.get(it.size() - 1).references())
                                .distinct()
                                .count()
                        == 1
                && way.get(way.size() - 1).references().size() == 1;
        throw comparable ? new Fork(refusal, all) : refusal;
    }

    /** Every way that goes on from the steps so far, and passes no table twice. */
    private Stream<List<Link>> all(List<Link> steps, String from, String to) {
        if (from.equals(to)) {
            return Stream.of(steps);
        }
        return joins.from(from).stream()
                .filter(link -> steps.size() < MAX_STEPS && !link.to().equals(from) && joins.reaches(link.to(), to))
                .filter(link -> steps.stream().noneMatch(step -> step.from().equals(link.to())))
                .flatMap(link ->
                        all(Stream.concat(steps.stream(), Stream.of(link)).toList(), link.to(), to));
    }

    /** The same but for one way, which is taken as given. */
    Routes taking(Joins copy, List<Link> way) {
        var routes = new Routes(copy, tables, stated);
        routes.known.putAll(known);
        routes.known.put(List.of(way.get(0).from(), way.get(way.size() - 1).to()), way);
        return routes;
    }

    private Optional<List<Link>> rival(String from, List<Link> way, Predicate<Link> allowed) {
        return way.stream()
                .limit(Math.max(0, way.size() - 1))
                .flatMap(step -> Stream.ofNullable(ways(
                                from, allowed.and(link -> !link.to().equals(step.to())))
                        .get(way.get(way.size() - 1).to())))
                .findFirst();
    }

    /** The table that the knowledge says the way goes through: by listing its join, or in a description. */
    private Optional<String> settled(String from, String to) {
        List<String> forks = joins.reach(from).stream()
                .filter(table -> !table.equals(from)
                        && !table.equals(to)
                        && !joins.passes(from, table, to)
                        && !joins.passes(from, to, table))
                .filter(table -> avoiding(table, from).containsKey(to))
                .toList();
        List<String> joined = forks.stream()
                .filter(table -> stated.stream()
                        .anyMatch(link -> link.from().equals(table)
                                && (link.to().equals(to) || joins.passes(from, link.to(), to))))
                .toList();
        List<String> described = tables.sentences()
                .filter(sentence -> joins.reach(to).stream()
                                .anyMatch(table -> (table.equals(to) || !joins.reaches(table, to))
                                        && tables.isNamedIn(table, sentence.text()))
                        && SETTLES.matcher(sentence.text()).find())
                .filter(sentence -> sentence.table().equals(from)
                        || sentence.text().matches("(?is).*\\b(questions?|revenue|sales|means?)\\b.*")
                        || joins.reach(from).stream()
                                .anyMatch(table -> !table.equals(sentence.table()) && subject(table, sentence, forks)))
                .flatMap(sentence -> last(
                        forks.stream()
                                .filter(table ->
                                        table.equals(sentence.table()) || tables.isNamedIn(table, sentence.text()))
                                .toList(),
                        to))
                .distinct()
                .toList();
        return Stream.of(joined, described)
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0))
                .findFirst();
    }

    /** Whether a sentence names a table that leads to one of the forks. */
    private boolean subject(String table, Tables.Sentence sentence, List<String> forks) {
        return tables.isNamedIn(table, sentence.text())
                && forks.stream().anyMatch(fork -> !fork.equals(table) && joins.reaches(table, fork));
    }

    /** Those that do not only lie on the way to another of them. */
    private Stream<String> last(List<String> named, String to) {
        return named.stream()
                .filter(table -> named.stream()
                        .noneMatch(other ->
                                !other.equals(table) && avoiding(table, to).containsKey(other)));
    }

    private List<Link> plainest(List<Link> way) {
        return way.stream().map(this::plainest).toList();
    }

    private Link plainest(Link step) {
        List<Link> parallel = joins.from(step.from()).stream()
                .filter(link -> link.to().equals(step.to()))
                .toList();
        List<Link> plain = Nouns.prefer(Nouns.prefer(parallel, Link::isNamedAfterTarget), stated::contains);
        if (plain.size() != 1) {
            throw Refusal.tie(
                    Tables.noun(step.to()),
                    parallel.stream().map(Link::role).toList(),
                    "Use one of those names, or give the column a synonym in the knowledge file.");
        }
        return plain.get(0);
    }

    /** The shortest way to each table that one leads to without passing another, nearest first. */
    Map<String, List<Link>> avoiding(String from, String avoided) {
        return ways(from, link -> !link.to().equals(avoided));
    }

    private Map<String, List<Link>> ways(String from, Predicate<Link> allowed) {
        Map<String, List<Link>> ways = new LinkedHashMap<>(Map.of(from, List.of()));
        Deque<String> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            for (Link link : joins.from(open.remove())) {
                if (!ways.containsKey(link.to()) && allowed.test(link)) {
                    List<Link> way = new ArrayList<>(requireNonNull(ways.get(link.from())));
                    way.add(link);
                    ways.put(link.to(), way);
                    open.add(link.to());
                }
            }
        }
        return ways;
    }

    static String describe(List<Link> way) {
        return way.stream().map(Link::to).collect(joining(" > "));
    }
}
