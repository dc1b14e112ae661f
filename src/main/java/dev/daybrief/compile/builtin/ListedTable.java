package dev.daybrief.compile.builtin;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the table that a list is about. */
record ListedTable(Subject subject, Request request) {
    /** The one that the question names, else the one that has the columns it asks for. */
    Place place() {
        Noun listed = request.listed;
        if (listed != null) {
            return new Nouns(subject, List.of()).place(listed);
        }
        List<String> hints = Stream.concat(
                        request.mentions.stream()
                                .flatMap(noun -> noun.entities().stream())
                                .map(Place::table),
                        request.restrictions.stream().flatMap(ListedTable::tablesOf))
                .toList();
        Noun first = Nouns.prefer(request.details, noun -> !Dimensions.isName(noun) || noun.owner() != null)
                .get(0);
        Noun owner = first.owner();
        if (owner != null) {
            return new Place(new Nouns(subject, List.of()).place(owner).anchor());
        }
        List<Field> fields = Nouns.prefer(
                first.fields(), field -> !subject.tables().get(field.table()).view());
        fields = Nouns.prefer(
                fields,
                field -> request.details.stream()
                        .allMatch(noun ->
                                noun.fields().stream().anyMatch(it -> it.table().equals(field.table()))));
        fields = Nouns.prefer(fields, field -> hints.contains(field.table()));
        fields = Nouns.prefer(
                fields, field -> hints.stream().anyMatch(hint -> subject.joins().reaches(hint, field.table())));
        List<Field> rivals = fields;
        fields = Nouns.prefer(
                fields,
                field -> subject.joins().from(field.table()).stream()
                        .noneMatch(link -> link.columns().contains(field) && rivals.containsAll(link.references())));
        if (fields.isEmpty()) {
            throw Refusal.misplaced(first.text());
        }
        return new Place(Nouns.only(first.text(), Nouns.prefer(fields, first::namesExactly))
                .table());
    }

    /** The table whose rows are listed: a finer one, if the question asks for its columns too. */
    String home(Place place) {
        String anchor = place.anchor();
        var columns = new Dimensions(subject, new Nouns(subject, List.of(anchor)), request);
        Set<String> needed = new LinkedHashSet<>(List.of(anchor));
        Stream.concat(
                        request.details.stream().flatMap(noun -> columns.listed(noun, place, true).stream()),
                        request.groupings.stream().map(columns::of))
                .flatMap(column -> column.columns().stream())
                .forEach(column -> needed.add(column.place().anchor()));
        Optional<String> away = needed.stream()
                .filter(table -> !subject.joins().reaches(anchor, table))
                .findFirst();
        return away.isEmpty()
                ? anchor
                : subject.joins().meeting(needed).orElseThrow(() -> Joins.unrelated(anchor, away.get()));
    }

    private static Stream<String> tablesOf(Request.Restriction restriction) {
        return restriction instanceof Request.Among among
                ? among.values().stream()
                        .flatMap(value -> value.findings().stream())
                        .map(found -> found.field().table())
                : Stream.of();
    }
}
