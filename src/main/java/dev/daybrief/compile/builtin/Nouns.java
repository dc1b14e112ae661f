package dev.daybrief.compile.builtin;

import dev.daybrief.workspace.Knowledge;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Settles which table or column a noun means, as seen from the tables that are measured. */
final class Nouns {
    private final Tables tables;
    private final Joins joins;
    private final List<String> homes;

    Nouns(Subject subject, List<String> homes) {
        this.tables = subject.tables();
        this.joins = subject.joins();
        this.homes = homes;
    }

    static <T> List<T> prefer(List<T> candidates, Predicate<T> better) {
        List<T> preferred = candidates.stream().filter(better).toList();
        return preferred.isEmpty() ? candidates : preferred;
    }

    static Field only(String words, List<Field> fields) {
        if (fields.size() > 1) {
            throw Refusal.tie(words, fields);
        }
        return fields.get(0);
    }

    List<String> homes() {
        return homes;
    }

    boolean isReached(String table) {
        return homes.stream().anyMatch(home -> joins.reaches(home, table));
    }

    /** A row that has no value is not among those that have a certain one. */
    Sql orNull(Sql condition, Sql.Column column) {
        return mayBeNull(column) ? Sql.of("(", condition, " OR ", column, " IS NULL)") : condition;
    }

    boolean mayBeNull(Sql.Column column) {
        return column.field().nullable()
                || homes.stream()
                        .anyMatch(home -> !joins.reaches(home, column.place().anchor())
                                || joins.route(home, column.place()).stream().anyMatch(Link::optional));
    }

    /** A table's name means its rows, unless a column of the very same name is closer at hand. */
    boolean isEntity(Noun noun) {
        if (!noun.isEntity()) {
            return false;
        }
        boolean reached = noun.entities().stream().anyMatch(place -> isReached(place.anchor()));
        return noun.fields().stream()
                .filter(field -> noun.namesExactly(field) && !joins.isKey(field) && isReached(field.table()))
                .filter(field -> noun.entities().stream()
                        .noneMatch(place -> place.table().equals(field.table())))
                .noneMatch(field -> !reached || homes.contains(field.table()));
    }

    Place place(Noun noun) {
        if (!noun.isEntity()) {
            throw Refusal.misplaced(noun.text());
        }
        Noun owner = noun.owner();
        Place from = owner == null ? null : place(owner);
        List<Place> places = nearest(noun.entities(), Place::anchor, from == null ? homes : List.of(from.table()));
        Place chosen = places.get(0);
        if (!chosen.via().isEmpty() && chosen.table().equals(chosen.anchor())) {
            places = Stream.concat(
                            places.stream(),
                            noun.entities().stream().filter(it -> it.via().isEmpty()))
                    .distinct()
                    .toList();
        }
        if (places.size() > 1) {
            List<String> readings = places.stream()
                    .map(place -> place.via().isEmpty()
                            ? place.table()
                            : place.via().get(0).columns().get(0).toString())
                    .toList();
            throw Refusal.tie(noun.text(), readings, "Use the name of one of them.");
        }
        return from == null ? places.get(0) : beyond(from, places.get(0));
    }

    Sql.Column column(Noun noun, Predicate<Field> kind, String kindName) {
        List<Field> fields = noun.fields().stream().filter(kind).toList();
        Noun owner = noun.owner();
        Place from = owner == null ? null : place(owner);
        List<String> own = from == null ? homes : List.of(from.table());
        if (fields.isEmpty() || isOfOtherKind(noun, own, kind)) {
            throw Refusal.because("\"%s\" is no column that holds %s.".formatted(noun, kindName));
        }
        Field field = choose(noun, fields, own);
        if (from != null
                && field.type().isDated()
                && !joins.own(from.table()).contains(field.table())
                && tables.fields(from.table()).stream().anyMatch(it -> it.type().isDated())) {
            throw Refusal.because(
                    "\"%s\" has no column \"%s\", though there is %s.".formatted(owner, noun.text(), field));
        }
        requireNoHiddenNamesake(field, own);
        return from == null
                ? new Sql.Column(field)
                : beyond(from, new Place(field.table())).column(field);
    }

    /** Hiding the customer's city must not turn a question about it into one about the employee's. */
    void requireNoHiddenNamesake(Field field, List<String> from) {
        from.stream()
                .filter(home -> !home.equals(field.table()))
                .flatMap(home -> joins.before(home, field.table()))
                .filter(table -> tables.hides(table, field.name()))
                .findFirst()
                .ifPresent(table -> {
                    throw Refusal.because(
                            "No \"%s\" of %s can be read, though there is %s. Put that table's name before it if it is meant."
                                    .formatted(Words.spaced(field.name()), table, field));
                });
    }

    /** A namesake in another table must not stand in for a column that has the wrong type. */
    static boolean isOfOtherKind(Noun noun, List<String> tables, Predicate<Field> kind) {
        List<Field> own = noun.fields().stream()
                .filter(field -> tables.contains(field.table()) && noun.namesExactly(field))
                .toList();
        return !own.isEmpty() && own.stream().noneMatch(kind);
    }

    /**
     * Of the candidates that the tables lead to, those on the measured table itself or on the whole that it is part
     * of, or else those that do not lie behind another.
     */
    <T> List<T> nearest(List<T> candidates, Function<T, String> table, List<String> from) {
        List<T> near = prefer(candidates, it -> from.stream().allMatch(home -> joins.reaches(home, table.apply(it))));
        near = prefer(near, it -> from.stream().anyMatch(home -> joins.reaches(home, table.apply(it))));
        near = prefer(near, it -> !tables.get(table.apply(it)).view());
        if (from.isEmpty()) {
            return near;
        }
        String home = from.get(0);
        for (String own : joins.own(home)) {
            near = prefer(near, it -> table.apply(it).equals(own));
        }
        List<String> rivals = near.stream().map(table).distinct().toList();
        return prefer(
                near,
                it -> !joins.reaches(home, table.apply(it))
                        || rivals.stream().noneMatch(rival -> joins.passes(home, rival, table.apply(it))));
    }

    /** A nearer column that bears the word as part of its name ties with a farther one that is called just so. */
    private Field choose(Noun noun, List<Field> fields, List<String> from) {
        List<Field> reached = prefer(fields, it -> from.stream().allMatch(home -> joins.reaches(home, it.table())));
        List<Field> exact = reached.stream().filter(noun::namesExactly).toList();
        List<Field> near = prefer(nearest(reached, Field::table, from), noun::namesExactly);
        List<Field> described =
                near.stream().filter(field -> describes(field, noun)).toList();
        if (described.size() == 1) {
            return described.get(0);
        }
        boolean owned = noun.owner() != null && from.contains(near.get(0).table());
        List<Field> rivals = owned || noun.namesExactly(near.get(0)) ? List.of() : exact;
        return only(noun.text(), Stream.concat(near.stream(), rivals.stream()).toList());
    }

    /** Whether the knowledge uses the word of a column whose name only holds it, or says that the word means it. */
    private boolean describes(Field field, Noun noun) {
        return tables.knowledge(field)
                .map(Knowledge.Column::description)
                .filter(text -> !noun.namesExactly(field) || Words.fit(text, "(?is).*\\b(means?|meant|default)\\b.*"))
                .filter(text -> Words.stems(text).containsAll(Words.stems(noun.text())))
                .isPresent();
    }

    Place beyond(Place from, Place to) {
        return new Place(
                to.table(),
                Stream.concat(from.via().stream(), joins.route(from.table(), to).stream())
                        .toList());
    }
}
