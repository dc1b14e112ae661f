package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.daybrief.failure.Failure;
import dev.daybrief.result.ValueType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Settles which column is meant by values that several columns hold. */
final class ValueColumns {
    private static final Set<String> VAGUE = Words.stems("name title description code id type");

    /** The columns of a value, and each spelling of it there. */
    record Match(List<Sql.Column> columns, List<List<String>> spellings) {}

    private final Subject subject;
    private final Tables tables;
    private final Joins joins;
    private final Nouns nouns;
    private final Verbs verbs;

    ValueColumns(Subject subject, Nouns nouns, Verbs verbs) {
        this.subject = subject;
        this.tables = subject.tables();
        this.joins = subject.joins();
        this.nouns = nouns;
        this.verbs = verbs;
    }

    Match match(Request.Among among) {
        String words = among.values().stream().map(Term::text).collect(joining(", "));
        List<List<Field>> holders = among.values().get(0).findings().stream()
                .map(Values.Finding::fields)
                .filter(fields -> among.values().stream()
                        .allMatch(value -> !spellings(value, fields).isEmpty()))
                .toList();
        if (holders.isEmpty()) {
            throw Refusal.because("No one column holds all of %s.".formatted(words));
        }
        List<Sql.Column> columns = columns(words, holders, among);
        List<Field> fields = columns.stream().map(Sql.Column::field).toList();
        return new Match(
                columns,
                among.values().stream()
                        .flatMap(value -> spellings(value, fields).stream())
                        .distinct()
                        .toList());
    }

    private List<Sql.Column> columns(String words, List<List<Field>> holders, Request.Among among) {
        Noun named = meant(among.named());
        if (named != null && !nouns.isEntity(named)) {
            Sql.Column column = nouns.column(named, field -> field.type() == ValueType.TEXT, "text");
            if (!holders.contains(List.of(column.field()))) {
                throw absent(words, column.field(), holders.get(0));
            }
            return List.of(column);
        }
        Noun table = named != null ? named : among.near();
        Place place = table == null ? null : nouns.place(table);
        List<List<Field>> own = holders.stream()
                .filter(fields -> place != null && tableOf(fields).equals(place.table()))
                .filter(fields -> named != null || !isLabel(fields))
                .toList();
        boolean measured = place != null
                && named == null
                && place.via().isEmpty()
                && nouns.homes().contains(place.table());
        if (measured
                && among.firm()
                && own.size() == 1
                && Words.fit(kind(own.get(0)), "categori|type|kind|statu|state")) {
            // "Plumbing tickets" are of that category, whatever the trade of their vendor.
            return at(requireNonNull(place), own.get(0));
        }
        if (place != null && !own.isEmpty() && !measured && (named != null || among.firm())) {
            return at(
                    named == null ? place : ofNear(among, place),
                    only(words, Nouns.prefer(picked(own), this::isLabel)));
        }
        List<Field> found = unaided(words, holders);
        if (Words.fit(words, "(?i)yes|no|true|false|\\d\\d?")
                || (Words.fit(words, "\\p{IsLatin}")
                        && verbs.pick(holders, fields -> fields.get(0)).isEmpty()
                        && (place == null
                                || !place.table().equals(tableOf(found))
                                || found.get(0).isStatus()))) {
            throw Refusal.tie(words, List.of(found.get(0).toString(), "another column"), "Name the column before it.");
        }
        if (!measured && !own.isEmpty() && !own.contains(found)) {
            only(words, List.of(found, own.get(0)));
        }
        if (place != null
                && among.firm()
                && found.get(0).isStatus()
                && subject.isParty(place.table())
                && !tableOf(found).equals(place.table())
                && subject.isParty(tableOf(found))
                && !subject.runsOn(tableOf(found))) {
            throw Refusal.unplaced(
                    "\"%s\" is found in %s, which does not describe a row of %s."
                            .formatted(words, found.get(0), place.table()),
                    Refusal.filter(words + " " + table));
        }
        boolean hierarchy =
                joins.from(tableOf(found)).stream().anyMatch(link -> link.to().equals(link.from()));
        if (hierarchy && isLabel(found) && nouns.homes().contains(tableOf(found))) {
            throw Refusal.tie(
                    words, List.of("that one row", "the rows that refer to it"), "Name the column before it.");
        }
        boolean counted = among.values().get(0).isKind() && nouns.homes().contains(tableOf(found));
        if (table != null && place != null && among.firm() && !counted) {
            requireNoNamesake(words, found, place.table(), holders);
            if (!nouns.homes().contains(place.table())
                    && !nouns.homes().contains(tableOf(found))
                    && !among.negated()
                    && (subject.isParty(place.table()) || subject.isEvent(place.table()))
                    && !Words.isParticiple(Words.spaced(words))
                    && !joins.reaches(place.table(), tableOf(found))
                    && joins.across(List.of(place.table()), tableOf(found)).isEmpty()) {
                throw Refusal.cohort(table);
            }
        }
        boolean through = place != null && among.firm() && leadsOn(place, tableOf(found));
        return at(
                through ? nouns.beyond(requireNonNull(place), new Place(tableOf(found))) : new Place(tableOf(found)),
                found);
    }

    /** In "advisors of students in the History department", the department is the students'. */
    private Place ofNear(Request.Among among, Place named) {
        Noun near = among.near();
        if (near == null
                || !among.firm()
                || !named.via().isEmpty()
                || near.entities().size() != 1) {
            return named;
        }
        Place from = nouns.place(near);
        return leadsOn(from, named.table()) ? nouns.beyond(from, named) : named;
    }

    private boolean leadsOn(Place from, String table) {
        return !nouns.homes().contains(from.table())
                && !from.table().equals(table)
                && joins.reaches(from.table(), table)
                && nouns.homes().stream().noneMatch(home -> joins.own(home).contains(table));
    }

    /** "Sales from Oslo" are not about the store that transfers come from, since sales have a store of their own. */
    private @Nullable Noun meant(@Nullable Noun named) {
        if (named == null) {
            return null;
        }
        Noun role = named.ownerOrSelf();
        boolean astray = role.isEntity()
                && Phrasings.find(Words.spaced(role.text()))
                        .filter(word -> word.is(Cue.LINK))
                        .isPresent()
                && role.entities().stream()
                        .allMatch(place -> nouns.isReached(place.table()) && !nouns.isReached(place.anchor()));
        if (!astray) {
            return named;
        }
        return named.owner() == null ? null : new Noun(named.text(), named.meanings(), null);
    }

    /**
     * Of columns of one kind, such as two countries, the nearest is meant. Of others, it is the name of the broadest
     * thing: an artist, rather than the album and the track that are called after it.
     */
    private List<Field> unaided(String words, List<List<Field>> holders) {
        List<List<Field>> reached = picked(Nouns.prefer(holders, fields -> nouns.isReached(tableOf(fields))));
        List<List<Field>> tabled =
                Nouns.prefer(reached, fields -> !tables.get(tableOf(fields)).view());
        List<List<Field>> kinds = tabled.stream()
                .filter(fields ->
                        isVague(fields) || nearestOfKind(fields, tabled).contains(fields))
                .toList();
        List<Field> found = only(
                words,
                Nouns.prefer(
                        kinds,
                        fields -> kinds.stream()
                                .noneMatch(other -> !other.equals(fields)
                                        && isLabel(other)
                                        && joins.reaches(tableOf(fields), tableOf(other)))));
        boolean remote = !isLabel(found)
                && nouns.homes().stream()
                        .allMatch(home ->
                                joins.reaches(home, tableOf(found)) && joins.distance(home, tableOf(found)) > 1);
        if (remote) {
            only(
                    words,
                    holders.stream()
                            .filter(it -> it.equals(found)
                                    || (!nouns.isReached(tableOf(it))
                                            && !kind(it).equals(kind(found))
                                            && !tables.get(tableOf(it)).view()))
                            .toList());
        }
        for (String home : nouns.homes()) {
            joins.before(home, tableOf(found)).forEach(table -> requireNoNamesake(words, found, table, holders));
        }
        if (!isVague(found)) {
            nouns.requireNoHiddenNamesake(found.get(0), nouns.homes());
        }
        return found;
    }

    private List<List<Field>> nearestOfKind(List<Field> fields, List<List<Field>> holders) {
        List<List<Field>> alike = holders.stream()
                .filter(other -> kind(other).equals(kind(fields)))
                .toList();
        return nouns.nearest(alike, ValueColumns::tableOf, nouns.homes());
    }

    /** Sales "in Japan" must not fall to the supplier's country because no order has gone there. */
    private void requireNoNamesake(String words, List<Field> found, String table, List<List<Field>> holders) {
        List<Field> namesakes = tables.texts(table).stream()
                .filter(field -> kind(List.of(field)).equals(kind(found)))
                .toList();
        boolean held = namesakes.stream().anyMatch(field -> holders.contains(List.of(field)));
        if (!isVague(found) && !namesakes.isEmpty() && !held) {
            throw absent(words, namesakes.get(0), found);
        }
    }

    private static Failure absent(String words, Field column, List<Field> holder) {
        String other = Words.singular(Tables.noun(tableOf(holder))) + " "
                + Words.spaced(holder.get(0).name());
        return Refusal.suggesting(
                List.of(other + " " + words),
                "No value \"%s\" was found in %s, though there is one in %s. Name that column if it is meant."
                        .formatted(words, column, holder.get(0)));
    }

    private List<List<Field>> picked(List<List<Field>> holders) {
        List<List<Field>> picked = verbs.pick(holders, fields -> fields.get(0));
        return picked.isEmpty() ? holders : picked;
    }

    private static List<Field> only(String words, List<List<Field>> holders) {
        Nouns.only(words, holders.stream().map(fields -> fields.get(0)).toList());
        return holders.get(0);
    }

    private static List<Sql.Column> at(Place place, List<Field> fields) {
        return fields.stream().map(place::column).toList();
    }

    private static List<List<String>> spellings(Term value, List<Field> fields) {
        return value.findings().stream()
                .filter(finding -> finding.fields().equals(fields))
                .flatMap(finding -> finding.spellings().stream())
                .toList();
    }

    private boolean isLabel(List<Field> fields) {
        return tables.label(tableOf(fields)).equals(fields);
    }

    private static boolean isVague(List<Field> fields) {
        return VAGUE.contains(kind(fields));
    }

    /** Whether any table may have a column that is called so. */
    static boolean isVague(String name) {
        return VAGUE.contains(Words.key(name));
    }

    private static String kind(List<Field> fields) {
        return Words.head(fields.get(0).name());
    }

    private static String tableOf(List<Field> fields) {
        return fields.get(0).table();
    }
}
