package dev.daybrief.compile.builtin;

import dev.daybrief.database.Schema;
import dev.daybrief.failure.Failure;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The many-to-one joins between tables, and the one clear way along them. */
final class Joins {
    private static final Set<String> PARTS = Words.stems("line item detail position");

    private final Tables tables;
    private final Routes routes;
    private final Map<String, List<Place>> pairings;
    private final Map<String, Set<String>> reaches;
    private final Map<Field, Boolean> keyed;
    private final Map<String, List<Link>> outgoing;
    private final Map<String, List<Field>> referenced;

    /** Joins come from the knowledge, from foreign keys, and from a column that is named after another table's key. */
    Joins(Tables tables, List<Link> stated) {
        this.tables = tables;
        this.routes = new Routes(this, tables, stated);
        this.pairings = new TreeMap<>();
        this.reaches = new ConcurrentHashMap<>();
        this.keyed = new ConcurrentHashMap<>();
        this.outgoing = new HashMap<>();
        this.referenced = new HashMap<>();
        stated.forEach(this::add);
        Map<String, List<Field>> keys = new HashMap<>();
        for (String table : tables.ids()) {
            for (Schema.ForeignKey key : tables.get(table).foreignKeys()) {
                List<Field> columns = tables.fields(table, key.columns());
                List<Field> references = tables.fields(key.table(), key.references());
                if (!columns.isEmpty() && columns.size() == references.size()) {
                    add(new Link(
                            table,
                            columns,
                            key.table(),
                            references,
                            columns.stream().anyMatch(Field::nullable)));
                }
            }
            for (String ending : List.of("id", "code")) {
                keys.computeIfAbsent(Words.key(Tables.noun(table) + " " + ending), name -> new ArrayList<>())
                        .addAll(tables.primaryKey(table));
            }
        }
        for (String table : tables.ids()) {
            for (Field field : tables.fields(table)) {
                List<Field> key = keys.getOrDefault(Words.key(field.name()), List.of());
                if (key.size() == 1 && refersTo(field, key.get(0))) {
                    add(new Link(table, List.of(field), key.get(0).table(), key, true));
                }
            }
        }
        tables.ids().forEach(this::pair);
    }

    /** The same but for one way, which is taken as given. */
    Joins(Joins others, List<Link> way) {
        this.tables = others.tables;
        this.routes = others.routes.taking(this, way);
        this.pairings = others.pairings;
        this.reaches = others.reaches;
        this.keyed = others.keyed;
        this.outgoing = others.outgoing;
        this.referenced = others.referenced;
    }

    private static boolean refersTo(Field field, Field key) {
        return !key.table().equals(field.table())
                && key.type() == field.type()
                && Words.key(key.name()).endsWith(Words.key(field.name()).endsWith("id") ? "id" : "code");
    }

    private void add(Link link) {
        List<Link> links = outgoing.computeIfAbsent(link.from(), table -> new ArrayList<>());
        boolean known = links.stream().anyMatch(other -> other.columns().containsAll(link.columns()));
        if (!known) {
            links.add(link);
            referenced.putIfAbsent(link.to(), link.references());
        }
    }

    List<Link> from(String table) {
        return outgoing.getOrDefault(table, List.of());
    }

    /** The other tables that have a join to it. */
    List<String> referring(String table) {
        return tables.ids().stream()
                .filter(other -> !other.equals(table)
                        && from(other).stream().anyMatch(link -> link.to().equals(table)))
                .toList();
    }

    /** The columns that tell a table's rows apart; none if that is not known. */
    List<Field> key(String table) {
        List<Field> primary = tables.primaryKey(table);
        return primary.isEmpty() ? referenced.getOrDefault(table, List.of()) : primary;
    }

    boolean isKey(Field field) {
        return keyed.computeIfAbsent(
                field,
                it -> key(it.table()).contains(it)
                        || Words.head(it.name()).equals("id")
                        || from(it.table()).stream()
                                .anyMatch(link -> link.columns().contains(it)));
    }

    /** The table and all that it refers to, nearest first. */
    Set<String> reach(String table) {
        return reaches.computeIfAbsent(table, from -> routes.avoiding(from, "").keySet());
    }

    boolean reaches(String from, String to) {
        return reach(from).contains(to);
    }

    /** The number of joins on the shortest way to a table that the first one reaches. */
    int distance(String from, String to) {
        return routes.avoiding(from, "").getOrDefault(to, List.of()).size();
    }

    /** Whether every way between two tables passes a third. */
    boolean passes(String from, String through, String to) {
        return !through.equals(to)
                && (from.equals(through) || !routes.avoiding(from, through).containsKey(to));
    }

    /** The tables that are nearer to the home than the other is: its own, and those on every way there. */
    Stream<String> before(String home, String other) {
        return reach(home).stream()
                .filter(table -> own(home).contains(table) || (reaches(home, other) && passes(home, table, other)));
    }

    /** The join to the whole that a row is part of, as an order line is of its order. */
    Optional<Link> whole(String table) {
        String noun = Tables.noun(table);
        List<Link> wholes = from(table).stream()
                .filter(link -> !link.to().equals(table) && PARTS.contains(Words.head(noun)))
                .filter(link -> isPartOf(noun, link.to()))
                .toList();
        return wholes.size() == 1 ? Optional.of(wholes.get(0)) : Optional.empty();
    }

    /** Order items are of customer orders, and so are line items. */
    private static boolean isPartOf(String part, String table) {
        String whole = Tables.noun(table);
        return Words.key(part).startsWith(Words.key(whole))
                || (Words.of(part).size() > 1
                        && !PARTS.contains(Words.head(whole))
                        && (Words.stems(part).contains(Words.head(whole))
                                || (PARTS.containsAll(Words.stems(part)) && Verbs.isTrade(whole))));
    }

    /** The table and the whole that it is part of. */
    List<String> own(String table) {
        return Stream.concat(Stream.of(table), whole(table).map(Link::to).stream())
                .toList();
    }

    List<Link> route(String from, Place place) {
        return Stream.concat(route(from, place.anchor()).stream(), place.via().stream())
                .toList();
    }

    List<Link> route(String from, String to) {
        return routes.between(from, to);
    }

    /**
     * A table that rows of the others are paired with, as films are with their actors. The way there
     * repeats a row for each of its partners.
     */
    Optional<Place> across(List<String> from, String to) {
        List<Place> places = pairings.getOrDefault(to, List.of()).stream()
                .filter(place -> from.stream().noneMatch(home -> reaches(home, to)))
                .toList();
        List<Place> near = places.stream()
                .filter(place -> from.stream().allMatch(home -> reaches(home, place.anchor())))
                .toList();
        List<Place> found = near.isEmpty()
                        && !places.isEmpty()
                        && holding(Stream.concat(from.stream(), Stream.of(to)).toList())
                                .isEmpty()
                ? places.stream()
                        .filter(place -> !holding(Stream.concat(from.stream(), Stream.of(place.anchor()))
                                        .toList())
                                .isEmpty())
                        .toList()
                : near;
        return found.stream().filter(place -> found.size() == 1).findFirst();
    }

    /** As {@link #across}, where the table's key says that no pair comes twice. */
    Optional<Place> onceAcross(List<String> from, String to) {
        return across(from, to).filter(place -> key(place.via().get(0).to()).size() == 2);
    }

    List<String> holding(Collection<String> wanted) {
        return tables.ids().stream()
                .filter(table -> reach(table).containsAll(wanted))
                .toList();
    }

    /** The tables that those which a table leads to are paired with. */
    Stream<String> paired(String table) {
        return pairings.keySet().stream()
                .filter(to -> across(List.of(table), to)
                        .filter(place -> reaches(table, place.anchor()))
                        .isPresent());
    }

    private void pair(String table) {
        List<Link> links = from(table);
        boolean keyed = tables.primaryKey(table).size() == 2
                && links.stream().allMatch(link -> tables.primaryKey(table).containsAll(link.columns()));
        boolean bare = tables.fields(table).stream().allMatch(field -> keyed ? !field.isAdditive() : isKey(field));
        if (links.size() == 2 && bare && !tables.get(table).view()) {
            for (int side = 0; side < 2; side++) {
                Link near = links.get(side);
                Link far = links.get(1 - side);
                var back = new Link(near.to(), near.references(), table, near.columns(), true, true);
                pairings.computeIfAbsent(far.to(), to -> new ArrayList<>())
                        .add(new Place(far.to(), List.of(back, far)));
            }
        }
    }

    static Failure unrelated(String from, String to) {
        return Refusal.unplaced(
                "A row of %s does not lead to one row of %s, so it could be counted several times. Measure something on a finer table, unless a join is only missing."
                        .formatted(from, to),
                "joins: [%s.COLUMN = %s.KEY]".formatted(from, to));
    }

    /** The one table nearest to all of the given ones whose rows lead to each of them. */
    Optional<String> meeting(Collection<String> wanted) {
        List<String> all =
                Nouns.prefer(holding(wanted), table -> !tables.get(table).view() || wanted.contains(table));
        List<String> among = all.stream().filter(wanted::contains).toList();
        List<String> nearest = !among.isEmpty()
                ? among
                : all.stream()
                        .filter(table -> all.stream().noneMatch(other -> !other.equals(table) && reaches(table, other)))
                        .toList();
        if (nearest.size() > 1) {
            throw Refusal.tie(
                    String.join(" with ", wanted),
                    nearest.stream().map(table -> "through " + table).toList(),
                    "Name that table in the question, or define a metric in the knowledge file.");
        }
        return nearest.stream().findFirst();
    }
}
