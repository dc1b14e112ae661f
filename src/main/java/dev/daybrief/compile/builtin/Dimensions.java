package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.Grain;
import dev.daybrief.result.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the groupings of a question into the columns that its result is broken down by. */
final class Dimensions {
    private static final int MAX = 3;

    private final Subject subject;
    private final Nouns nouns;
    private final Dates dates;
    private final Request request;

    Dimensions(Subject subject, Nouns nouns, Request request) {
        this.subject = subject;
        this.nouns = nouns;
        this.dates = new Dates(subject);
        this.request = request;
    }

    /** One for each grouping that stays in the request, and then the details. */
    List<Plan.Dimension> all() {
        boolean averaged =
                request.amounts.stream().anyMatch(amount -> amount.function().equals("avg"));
        List<Plan.Dimension> dimensions = new ArrayList<>();
        for (Request.Grouping grouping : List.copyOf(request.groupings)) {
            Plan.Dimension dimension = of(grouping);
            if (request.ranking != null
                    && dimension.sql() instanceof Sql.Column column
                    && column.field().isAdditive()
                    && !grouping.equals(request.ranking.things())) {
                throw Refusal.misplaced(grouping.noun().text());
            }
            boolean per = averaged && grouping.by().equals("per");
            if (per
                    && dimension.isTime()
                    && !request.amounts.stream().allMatch(it -> it.noun().isColumn(field -> !field.isAdditive()))) {
                throw Refusal.tie(
                        "per " + grouping.noun(),
                        List.of("an average for each", "an average of their totals"),
                        "Say \"by\" for the first; the second needs SQL of your own.");
            }
            // "Average freight per order" only says what the average is taken over.
            boolean ownRow = (per || (averaged && Words.isPlural(grouping.noun().text())))
                    && !dimension.keys().isEmpty()
                    && List.of(dimension.keys().get(0).place())
                            .equals(nouns.homes().stream().map(Place::new).toList());
            if (ownRow || dimensions.stream().anyMatch(other -> other.sql().equals(dimension.sql()))) {
                request.groupings.remove(grouping);
            } else {
                dimensions.add(dimension);
            }
        }
        if (dimensions.size() > MAX
                || dimensions.stream().filter(Plan.Dimension::isTime).count() > 1) {
            throw Refusal.beyond(
                    dimensions.stream().map(Plan.Dimension::name).collect(joining(", ")),
                    "more than three breakdowns, or two units of time");
        }
        List<Plan.Dimension> groups = List.copyOf(dimensions);
        for (Noun noun : request.details) {
            detail(noun, groups).stream()
                    .filter(detail ->
                            dimensions.stream().noneMatch(other -> other.sql().equals(detail.sql())))
                    .forEach(dimensions::add);
        }
        return dimensions;
    }

    /** A column that is named on its own may only describe the rows that are shown anyway. */
    private List<Plan.Dimension> detail(Noun noun, List<Plan.Dimension> groups) {
        List<Place> places = groups.stream()
                .flatMap(group -> group.keys().stream().limit(1))
                .map(Sql.Column::place)
                .toList();
        List<Place> owners = Nouns.prefer(
                places,
                place -> noun.fields().stream().anyMatch(field -> field.table().equals(place.table())));
        if (owners.size() != 1) {
            throw Refusal.misplaced(noun.toString());
        }
        Place owner = owners.get(0);
        List<Plan.Dimension> columns = listed(noun, owner, !isFullName(noun));
        if (!columns.get(0).columns().stream()
                .allMatch(it -> it.place().equals(owner)
                        || subject.joins().reaches(owner.table(), it.place().anchor()))) {
            throw Refusal.misplaced(noun.toString());
        }
        return columns;
    }

    /** The columns that a noun asks for, of the rows at a place; {@code joined} shows a label of several as one. */
    List<Plan.Dimension> listed(Noun noun, Place rows, boolean joined) {
        var near = new Dimensions(subject, new Nouns(subject, List.of(rows.table())), request);
        Noun owner = noun.owner();
        boolean own = owner == null || owner.entities().contains(rows);
        List<Field> fields = noun.fields().stream()
                .filter(field -> own && field.table().equals(rows.table()))
                .toList();
        fields = Nouns.prefer(fields, noun::namesExactly);
        // The "school" of a university is its column of that name, though other tables refer to it as a school.
        boolean spelt = fields.size() == 1
                && noun.namesExactly(fields.get(0))
                && fields.get(0).type() == ValueType.TEXT
                && !Words.head(noun.text()).equals(Words.head(Tables.noun(rows.table())))
                && !isName(noun);
        if (spelt && noun.entities().contains(rows)) {
            return List.of(plain(rows.column(fields.get(0))));
        }
        boolean itself = noun.entities().contains(rows)
                || (own && isName(noun) && (fields.size() != 1 || !noun.namesExactly(fields.get(0))));
        Plan.Dimension found;
        Optional<Noun> compound = compound(noun, near);
        if (compound.isPresent()) {
            return listed(compound.get(), rows, joined);
        }
        if (itself && isName(noun) && isNameless(rows)) {
            found = namedParent(noun, rows);
        } else if (itself) {
            found = entity(isName(noun) ? new Noun(Tables.noun(rows.table()), List.of(), null) : noun, rows);
        } else if (!fields.isEmpty() && !near.nouns.isEntity(noun)) {
            found = plain(
                    noun,
                    rows.column(Nouns.only(
                            noun.text(),
                            Nouns.prefer(
                                    fields,
                                    field -> subject.amount(rows.table()).equals(Optional.of(field))))));
        } else if (own
                && Words.key(noun.text()).equals("id")
                && subject.joins().key(rows.table()).size() == 1
                && !Words.head(subject.joins().key(rows.table()).get(0).name()).equals("name")) {
            found = plain(rows.column(subject.joins().key(rows.table()).get(0)));
        } else if (rows.via().isEmpty()) {
            found = near.of(new Request.Grouping(noun, null, ""));
            if (owner == null
                    && found.sql() instanceof Sql.Column column
                    && !near.nouns.isEntity(noun)
                    && !isNear(noun, column, rows)) {
                throw Refusal.tie(
                        noun.text(), List.of(column.reading()), "Put the table's name before it if that is meant.");
            }
        } else {
            throw Refusal.misplaced(noun.text());
        }
        if (itself && !joined && found.sql() instanceof Sql.Column) {
            Optional<Plan.Dimension> other =
                    subject.tables().otherName(rows.table()).map(rows::column).map(Dimensions::plain);
            return other.isPresent() ? List.of(found, other.get()) : List.of(found);
        }
        return found.sql() instanceof Sql.Label label && !joined
                ? label.columns().stream().map(Dimensions::plain).toList()
                : List.of(found);
    }

    /** A bare word must not be taken for a column of a table that has little to do with the rows. */
    private boolean isNear(Noun noun, Sql.Column column, Place rows) {
        String table = column.place().anchor();
        boolean mentioned =
                request.mentions.stream().anyMatch(it -> it.entities().contains(new Place(table)))
                        || Words.hasAny(noun.text(), Words.stems(Tables.noun(table)));
        return mentioned
                || (subject.joins().reaches(rows.table(), table)
                        && ((noun.namesExactly(column.field()) && !ValueColumns.isVague(noun.text()))
                                || subject.joins().route(rows.table(), table).size() < 2));
    }

    /** "Customer name" is the name of the customer, though an unrelated table or view has a column that is called so. */
    private Optional<Noun> compound(Noun noun, Dimensions near) {
        List<String> words = Words.of(noun.text());
        if (words.size() < 2
                || noun.isEntity()
                || noun.isMetric()
                || noun.owner() != null
                || noun.fields().stream().anyMatch(field -> near.nouns.isReached(field.table()))) {
            return Optional.empty();
        }
        String rest = String.join(" ", words.subList(1, words.size()));
        var owner = new Noun(words.get(0), subject.vocabulary().meanings(words.get(0)), null);
        return Optional.of(new Noun(rest, subject.vocabulary().meanings(rest), owner))
                .filter(it -> owner.entities().stream().anyMatch(place -> near.nouns.isReached(place.anchor())));
    }

    private boolean isNameless(Place rows) {
        return subject.tables().label(rows.table()).stream()
                .noneMatch(it ->
                        it.type() == ValueType.TEXT && !Words.head(it.name()).equals("id"));
    }

    /** A table with no name of its own may extend one that has: a player is a person. */
    private Plan.Dimension namedParent(Noun noun, Place rows) {
        List<Link> parents = Nouns.prefer(
                subject.joins().from(rows.table()),
                link -> subject.isParty(link.to()) && Words.fit(Words.spaced(rows.table()), ".*members?(hips?)?"));
        if (parents.size() != 1
                || !rows.via().isEmpty()
                || !subject.tables().isNamed(parents.get(0).to())) {
            throw Refusal.unplaced(
                    "No column names a row of %s.".formatted(rows.table()),
                    "tables: {%s: {label: [COLUMN]}}".formatted(rows.table()));
        }
        return entity(noun, new Place(parents.get(0).to()));
    }

    Plan.Dimension of(Request.Grouping grouping) {
        Noun noun = compound(grouping.noun(), this).orElse(grouping.noun());
        Grain grain = grouping.grain();
        if (noun.isCycle()) {
            Meaning.Recurring part = noun.all(Meaning.Recurring.class).get(0);
            if (noun.owner() != null || request.list) {
                throw Refusal.misplaced(noun.toString());
            }
            String name = part.cycle() == Sql.Cycle.HOUR ? "hour of day" : "day of week";
            return new Plan.Dimension(name, name, part.cycle(), List.of());
        }
        if (grain != null && !isColumnInstead(noun)) {
            String name = Words.spaced(grain.name());
            return new Plan.Dimension(name, name, new Sql.Bucket(grain), List.of());
        }
        Noun owner = noun.owner();
        if (owner != null && isName(noun) && !hasColumn(owner, noun)) {
            Place place = nouns.place(owner);
            return isNameless(place) ? namedParent(owner, place) : entity(owner, place);
        }
        if (nouns.isEntity(noun)) {
            Place place = nouns.place(noun);
            return entity(
                    noun,
                    request.list || !place.via().isEmpty()
                            ? place
                            : subject.joins()
                                    .onceAcross(nouns.homes(), place.table())
                                    .orElse(place));
        }
        Sql.Column column = column(noun);
        Field field = column.field();
        if (!request.list
                && !noun.namesExactly(field)
                && Words.fit(Words.spaced(field.name()), "(max|min|total|num) .*s")
                && !Words.isPlural(noun.text())) {
            throw Refusal.tie(noun.text(), List.of(field.toString()), "Use its whole name if that is meant.");
        }
        if (!request.list && noun.owner() == null && isOrigin(field)) {
            throw Refusal.tie(
                    noun.text(),
                    List.of(field.toString()),
                    "That is where the goods come from. Put the table's name before it if it is meant.");
        }
        boolean label = subject.tables().label(field.table()).equals(List.of(field))
                && Words.head(noun.text()).equals("name")
                && !nouns.homes().contains(column.place().anchor());
        return label ? entity(noun, column.place()) : plain(noun, column);
    }

    /** "Sales by country" are not by that of the brand, though nothing else has a country. */
    private boolean isOrigin(Field field) {
        return Words.fit(Words.key(field.name()), "countri|citi|region")
                && subject.tables()
                        .names(field.table())
                        .anyMatch(name -> Words.fit(Words.head(name), "supplier|vendor|brand|manufacturer"))
                && nouns.homes().equals(subject.tablesOfMetric("sales"))
                && request.mentions.isEmpty()
                && request.groupings.stream()
                        .noneMatch(it -> it.noun().entities().contains(new Place(field.table())));
    }

    static boolean isName(Noun noun) {
        return Words.key(noun.text()).matches("(full)?name");
    }

    static boolean isFullName(Noun noun) {
        return Words.key(noun.text()).equals("fullname");
    }

    static Plan.Dimension plain(Sql.Column column) {
        return new Plan.Dimension(Words.spaced(column.field().name()), column.reading(), column, List.of());
    }

    private boolean hasColumn(Noun table, Noun column) {
        String id = nouns.place(table).table();
        return column.fields().stream().anyMatch(field -> field.table().equals(id) && column.namesExactly(field));
    }

    /** A column called "year" is meant by "by year" where there is no date. */
    private boolean isColumnInstead(Noun noun) {
        List<Field> columns = noun.fields().stream()
                .filter(field -> !field.type().isDated() && nouns.isReached(field.table()))
                .toList();
        Optional<Field> date = dates.sensible(nouns.homes().get(0));
        if (date.isPresent() && columns.stream().anyMatch(field -> nouns.homes().contains(field.table()))) {
            throw Refusal.tie(
                    noun.text(),
                    List.of(columns.get(0).toString(), "the %s of %s".formatted(noun.text(), date.get())),
                    "Give the column a synonym in the knowledge file, or use a word such as \"yearly\" for the date.");
        }
        return date.isEmpty() && !columns.isEmpty();
    }

    private Sql.Column column(Noun noun) {
        return nouns.column(noun, field -> field.type() != ValueType.BINARY, "values to break down by");
    }

    private Plan.Dimension plain(Noun noun, Sql.Column column) {
        String name = Words.spaced(column.field().name());
        boolean vague =
                name.equals("name") || (noun.owner() != null && !request.list && !request.details.contains(noun));
        return new Plan.Dimension(vague ? Words.singular(noun.toString()) : name, column.reading(), column, List.of());
    }

    private Plan.Dimension entity(Noun noun, Place place) {
        List<Sql.Column> label = subject.tables().label(place.table()).stream()
                .map(place::column)
                .toList();
        List<Sql.Column> keys =
                subject.joins().key(place.table()).stream().map(place::column).toList();
        if (label.isEmpty() && keys.isEmpty()) {
            throw Refusal.because(
                    "Nothing names a row of %s. Give it a \"label\" in the knowledge file.".formatted(place.table()));
        }
        List<Sql.Column> shown = label.isEmpty() ? keys : label;

        return new Plan.Dimension(
                Words.singular(noun.toString()), place.table() + place.roles(), Sql.label(shown), keys);
    }
}
