package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.daybrief.result.ValueType;
import dev.daybrief.workspace.Knowledge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every name of a schema and its knowledge, with what it may stand for. */
final class Vocabulary {
    private static final Pattern NUMBER = Pattern.compile(" (no|num)$");
    private static final Pattern LINKING_WORD = Pattern.compile(".*\\b(per|of|in|on|by|to|for|and)\\b.*");
    private static final Pattern REPORT_NAME =
            Pattern.compile(".*\\b(per|by|for|above|top|total|daily|weekly|monthly|quarterly|yearly)\\b.*");
    private static final Pattern AFFIX = Pattern.compile(
            "^(is|has|num|no|number) (of )?| of .*| (num|count|usd|eur|gbp|kg|km|seconds|minutes|hours|days|amount|name|code|id|flag|min|mins|lbs|miles|cents|pct|address|number|no|nbr|cd|nm|amt|cnt|qty|quantity|weeks|months|years|hl|ha|sqm|sqft|kwh|litres|liters|ltr|tonnes|flg|yn|opt in|sec|secs|hrs|gb|mb|mbps|ft|cm|mm|txt)$");
    private static final Pattern DEED = Pattern.compile("(\\p{L}{3,})ed by( id)?");
    private static final List<String> LENGTHS = List.of("duration", "length", "length of stay");
    private static final Map<String, String> ENDS = Words.pairs("""
 origin=origin source=origin src=origin from=origin departure=origin start=origin
 destination=destination dest=destination to=destination arrival=destination end=destination""");

    private final Map<String, Set<Meaning>> meanings = new HashMap<>();
    private final Map<String, Meanings> sorted = new ConcurrentHashMap<>();
    private final Set<String> names = new TreeSet<>();
    private final Set<String> words = new HashSet<>();
    private final Set<String> roots = new HashSet<>();
    private final Map<String, Set<Meaning>> results = new HashMap<>();
    private final Map<String, Set<String>> deeds = new HashMap<>();
    private final Map<String, Set<Field>> columns = new HashMap<>();
    private final Map<Character, List<Field>> dates = new HashMap<>();

    Vocabulary(Knowledge knowledge, Tables tables, Joins joins) {
        int prefix = prefix(tables.ids().stream().map(Tables::noun).toList());

        for (String table : tables.ids()) {
            var entity = new Meaning.Entity(new Place(table));
            // A view called "sales by category" must not swallow the question that is worded so.
            boolean view = tables.get(table).view();
            if (!view || !REPORT_NAME.matcher(Tables.noun(table)).matches()) {
                add(view && table.matches("(?i).*list") ? table : Tables.noun(table), List.of(table), entity);
            }
            tables.knowledge(table).ifPresent(known -> add(table, known.synonyms(), entity));
            if (prefix > 0) {
                add(Words.spaced(Tables.noun(table)).substring(prefix), List.of(), entity);
            }
            int own = prefix(tables.fields(table).stream().map(Field::name).toList());
            tables.fields(table).stream()
                    .filter(field -> own > 0)
                    .forEach(field -> add(
                            Words.spaced(field.name()).substring(own), List.of(), new Meaning.Attribute(field, true)));
            tables.fields(table).forEach(field -> column(field, synonyms(tables, field), joins));
            tables.names(table)
                    .map(name -> Words.spaced(name)
                            .replaceFirst(" (in|out|up)s?$|(?<=ing) (session|event|record|log)s?$", ""))
                    .filter(name -> Words.of(name).size() == 1
                            && !tables.get(table).view()
                            && (Verbs.isTrade(name) || !Words.head(name).matches(".*[eo]r")))
                    .forEach(
                            name -> deeds.computeIfAbsent(Words.root(Words.spaced(name)), root -> new LinkedHashSet<>())
                                    .add(table));
        }
        knowledge.metrics().forEach((name, metric) -> add(name, metric.synonyms(), new Meaning.Metric(name)));
        knowledge.filters().forEach((name, filter) -> add(name, filter.synonyms(), new Meaning.Filter(name)));
        Set<String> whole = names.stream().map(Words::key).collect(toSet());
        for (String table : tables.ids()) {
            heads(table, tables)
                    .filter(head -> !whole.contains(Words.key(head)))
                    .forEach(head -> put(head, new Meaning.Entity(new Place(table))));
            tables.fields(table)
                    .forEach(field -> doers(field)
                            .filter(doer -> !whole.contains(Words.key(doer)))
                            .forEach(doer -> put(doer, holder(field, joins))));
            joins.from(table).forEach(link -> end(link).ifPresent(end -> put(end, partner(link))));
        }

        if (!meanings.containsKey(key("length"))) {
            Meanings.of(List.copyOf(meanings.getOrDefault(key("duration"), Set.of())))
                    .fields
                    .forEach(field -> put("length", new Meaning.Attribute(field, false)));
        }
        if (LENGTHS.stream().noneMatch(name -> meanings.containsKey(key(name)))) {
            tables.ids().stream()
                    .flatMap(table -> Elapsed.ofRow(tables.fields(table)).stream())
                    .forEach(length -> LENGTHS.forEach(name -> put(name, new Meaning.Attribute(length, true))));
        }
        Set<String> taken = Set.copyOf(meanings.keySet());
        tables.ids().stream()
                .flatMap(table -> tables.fields(table).stream())
                .filter(field -> join(field, joins).isEmpty())
                .forEach(field -> kinds(field)
                        .filter(kind -> !taken.contains(key(kind)))
                        .forEach(kind -> put(kind, new Meaning.Attribute(field, false))));
    }

    List<Meaning> meanings(String name) {
        // "kWh" is one word.
        String key = meanings.containsKey(key(name)) ? key(name) : Words.key(name.toLowerCase(Locale.ROOT));
        Set<Meaning> found = meanings.get(key);
        return found == null ? List.of() : sorted.computeIfAbsent(key, unused -> Meanings.of(List.copyOf(found)));
    }

    /** The tables that the words name outright. */
    List<String> tables(String words) {
        return new Noun(words, meanings(words), null)
                .entities().stream()
                        .filter(place -> place.via().isEmpty())
                        .map(Place::table)
                        .toList();
    }

    /** The tables of what a verb does, as opposed to those of who does it: rentals for "rented". */
    List<String> tablesAkin(String verb) {
        return Words.of(verb).stream()
                .limit(1)
                .flatMap(word -> deeds.getOrDefault(Words.root(word), Set.of()).stream())
                .toList();
    }

    /** The columns whose names hold the root of the verb. */
    List<Field> akin(String verb) {
        return Words.of(verb).stream()
                .limit(1)
                .flatMap(word -> Stream.concat(
                        columns.getOrDefault(Words.root(word), Set.of()).stream(),
                        dates.getOrDefault(word.charAt(0), List.of()).stream().filter(date -> date.isShortFor(word))))
                .distinct()
                .toList();
    }

    List<Field> datesAkin(String verb) {
        return akin(verb).stream().filter(field -> field.type().isDated()).toList();
    }

    /** The one metric that is called after what a verb does: "fines" for "fined". */
    List<Meaning> metricAkin(String verb) {
        List<Meaning> akin = Words.of(verb).stream()
                .limit(1)
                .flatMap(word -> results.getOrDefault(Words.root(word), Set.of()).stream())
                .toList();
        return akin.size() == 1 ? akin : List.of();
    }

    /** Whether the verb is akin to a word in some name. */
    boolean hasRoot(String verb) {
        return roots.contains(Words.root(verb)) || !akin(verb).isEmpty();
    }

    boolean hasWord(String word) {
        return words.contains(Words.key(word));
    }

    Set<String> names() {
        return names;
    }

    /** The length of the words that three or more names all begin with, as in "crm_", and which so say nothing. */
    private static int prefix(List<String> names) {
        List<String> spaced = names.stream().map(Words::spaced).sorted().toList();
        return spaced.size() < 3
                ? 0
                : spaced.get(0)
                                .lastIndexOf(
                                        ' ',
                                        Arrays.mismatch(
                                                        spaced.get(0).toCharArray(),
                                                        spaced.get(spaced.size() - 1)
                                                                .toCharArray())
                                                - 1)
                        + 1;
    }

    /** A maintenance job is a job, where nothing else is called so. */
    private Stream<String> heads(String table, Tables tables) {
        return tables.names(table)
                .map(Words::of)
                .filter(words -> !tables.get(table).view())
                .filter(words -> words.size() == 2
                        || (words.size() > 2 && !meanings.containsKey(key(words.get(words.size() - 1)))))
                .map(words -> words.get(words.size() - 1))
                .filter(head -> head.length() > 2
                        && Phrasings.find(head).isEmpty()
                        && Phrasings.find(Words.singular(head))
                                .filter(it -> !it.says("shift"))
                                .isEmpty());
    }

    /** An "order_status_code" is a status. */
    private static Stream<String> kinds(Field field) {
        List<String> words = Words.of(field.name());
        int last = words.size() - 1;
        return IntStream.range(1, last)
                .filter(from -> words.get(last).matches("code|name"))
                .mapToObj(from -> String.join(" ", words.subList(from, last)))
                .filter(kind -> Phrasings.find(kind).isEmpty());
    }

    /** What "approved_by" holds is the approver. */
    private static Stream<String> doers(Field field) {
        Matcher deed = DEED.matcher(Words.spaced(field.name()).replace("written", "writed"));
        return deed.matches() ? Stream.of(deed.group(1) + "er", deed.group(1) + "or") : Stream.of();
    }

    private static Meaning holder(Field field, Joins joins) {
        return join(field, joins).map(Vocabulary::partner).orElse(new Meaning.Attribute(field, false));
    }

    /** "Source_airport" and "to_station_id" are the ends of a journey. */
    private static Optional<String> end(Link link) {
        List<String> role = Words.of(link.role());
        return Optional.of(role)
                .filter(words ->
                        words.size() == 2 && Words.head(link.role()).equals(Words.head(Tables.noun(link.to()))))
                .map(words -> ENDS.get(words.get(0)));
    }

    private static Meaning partner(Link link) {
        return new Meaning.Entity(new Place(link.to(), List.of(link)));
    }

    private static Optional<Link> join(Field field, Joins joins) {
        return joins.from(field.table()).stream()
                .filter(link -> link.columns().equals(List.of(field)))
                .findFirst();
    }

    private static List<String> synonyms(Tables tables, Field field) {
        return tables.knowledge(field).map(Knowledge.Column::synonyms).orElse(List.of());
    }

    private void column(Field field, List<String> synonyms, Joins joins) {
        Words.of(field.words())
                .forEach(word -> columns.computeIfAbsent(Words.root(word), root -> new LinkedHashSet<>())
                        .add(field));
        Words.of(field.name()).stream()
                .limit(field.type().isDated() ? 1 : 0)
                .forEach(word -> dates.computeIfAbsent(word.charAt(0), initial -> new ArrayList<>())
                        .add(field));
        Optional<Link> join = join(field, joins);
        if (join.isPresent()) {
            Link link = join.get();
            Meaning partner = partner(link);
            synonyms.forEach(synonym -> add(synonym, List.of(), partner));
            add(link.role(), List.of(), link.isNamedAfterTarget() ? new Meaning.Entity(new Place(link.to())) : partner);
            add(field.name(), List.of(), new Meaning.Attribute(field, true));
            return;
        }

        add(field.name(), synonyms, new Meaning.Attribute(field, true));
        String name = Words.spaced(field.name());
        add(
                name.replaceFirst("^" + Pattern.quote(Words.singular(Tables.noun(field.table()))) + " ", ""),
                List.of(),
                new Meaning.Attribute(field, true));
        var partly = new Meaning.Attribute(field, false);
        put(AFFIX.matcher(name).replaceFirst(""), partly);
        String spelt = Words.withoutInitials(name);
        if (!spelt.equals(name)) {
            put(spelt, partly);
        }
        put(name.replaceFirst("^(overtime|holiday|sick) pay$", "$1"), partly);
        put(name.replaceFirst("^(\\w+ed) (hrs|hours|days|qty|quantity|units|minutes|mins)$", "$2 $1"), partly);
        put(name.replaceFirst("(?<=price|cost|fee|rate) per \\w+$", ""), partly);
        // "Level of membership" is the membership level.
        put(name.replaceFirst("^(\\w+) of (.+)", "$2 $1"), partly);
        put(name.replaceFirst("^(date|year|time) (\\w+)$", "$2 $1"), partly);
        put(name.replaceFirst("^nationality$", "country"), partly);
        put(name.replaceFirst("^(net|gross|tare) (kg|lbs|tonnes)$", "$1 weight"), partly);
        put(name.replaceFirst("^stock on hand$", "stock"), partly);
        if (field.type() == ValueType.TEXT && name.matches("(from|to) \\w+")) {
            String end = requireNonNull(ENDS.get(Words.of(name).get(0)));
            put(end, new Meaning.Attribute(field, true));
            put(end + " " + Words.of(name).get(1), new Meaning.Attribute(field, true));
        }
        put(name.replaceFirst("(?<=\\w) (seconds|secs?|minutes|mins?|hours|hrs)$", " time"), partly);
        put(name.replaceFirst("^(\\w+[^su]s|tax) \\w{3,}(ed|held)$", "$1"), partly);
        for (String whole : Stream.concat(Stream.of(name), synonyms.stream()).toList()) {
            List<String> parts = Words.of(whole);
            for (int from = 1;
                    from < parts.size() && !LINKING_WORD.matcher(whole).matches();
                    from++) {
                put(String.join(" ", parts.subList(from, parts.size())), partly);
            }
        }
    }

    private void add(String name, List<String> synonyms, Meaning meaning) {
        Stream.concat(Stream.of(name), synonyms.stream()).forEach(each -> {
            put(each, meaning);
            names.add(Words.spaced(each));
            Words.of(each).forEach(word -> roots.add(Words.root(word)));
            words.addAll(Words.stems(each));
            if (meaning instanceof Meaning.Metric
                    && Words.spaced(each).matches("\\S+( amount| total)?|(amount|total|money|funds) \\S+")) {
                results.computeIfAbsent(
                                Words.root(Words.spaced(each).replaceAll(" ?(amount|total) ?|^(money|funds) ", "")),
                                root -> new LinkedHashSet<>())
                        .add(meaning);
            }
        });
    }

    private static String key(String name) {
        return Words.key(NUMBER.matcher(Words.spaced(name)).replaceFirst(" number"));
    }

    private void put(String name, Meaning meaning) {
        String key = key(name);
        if (!key.isEmpty() && !key.equals("no")) {
            meanings.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(meaning);
        }
    }
}
