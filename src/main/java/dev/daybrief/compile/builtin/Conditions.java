package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.failure.Nearest;
import dev.daybrief.result.ValueType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the restrictions of a question into conditions on columns. */
final class Conditions {
    private final Subject subject;
    private final Nouns nouns;
    private final ValueColumns valueColumns;
    private final Operands operands;
    private final Map<Request.Related, Relations.Choice> choices = new LinkedHashMap<>();
    private boolean testsDays;

    Conditions(Subject subject, Nouns nouns, Verbs verbs, Operands operands) {
        this.subject = subject;
        this.nouns = nouns;
        this.valueColumns = new ValueColumns(subject, nouns, verbs);
        this.operands = operands;
    }

    List<Plan.Condition> all(List<Request.Restriction> restrictions) {
        Contradictions.refuseEmptyRange(restrictions);
        Contradictions.refuseTwoDays(restrictions);
        List<Plan.Condition> conditions = new ArrayList<>();
        Set<List<Sql.Column>> matched = new HashSet<>();
        for (Request.Restriction restriction : restrictions) {
            List<Plan.Condition> found = restriction instanceof Request.Related related
                    ? choices.computeIfAbsent(related, this::choose).conditions()
                    : List.of(condition(restriction));
            if (restriction instanceof Request.Related) {
                Contradictions.refuseTwoValues(conditions, found);
            }
            if (restriction instanceof Request.Among among && !conditions.containsAll(found)) {
                List<Sql.Column> columns = found.get(0).sql().all(Sql.Column.class).stream()
                        .distinct()
                        .toList();
                if (among.negated() ? matched.contains(columns) : !matched.add(columns)) {
                    throw Refusal.because("\"%s\" is a second value for the same column. Join the values with \"or\"."
                            .formatted(found.get(0).reading()));
                }
            }
            conditions.addAll(found);
        }
        return conditions.stream().distinct().toList();
    }

    /** Whether any of the conditions so far is on the day of the week. */
    boolean testsDays() {
        return testsDays;
    }

    /** The totals that the conditions so far have tested. */
    List<Plan.Measure> tested() {
        return choices.values().stream()
                .flatMap(choice -> Stream.ofNullable(choice.tested()))
                .distinct()
                .toList();
    }

    private Relations.Choice choose(Request.Related related) {
        return new Relations(subject, operands, nouns.place(related.things())).choose(related);
    }

    private Plan.Condition condition(Request.Restriction restriction) {
        if (restriction instanceof Request.Named named) {
            return named(named);
        }
        if (restriction instanceof Request.Flag flag) {
            Sql.Column column = nouns.column(flag.column(), Field::isFlag, "yes or no");
            Noun owner = flag.column().owner();
            if (owner != null && !nouns.place(owner).equals(column.place())) {
                throw Refusal.misplaced(flag.column().text());
            }
            Sql yes = column.field().type() == ValueType.BOOLEAN
                    ? Sql.of(column, " = ", new Sql.Truth(true))
                    : Sql.of(column, " <> 0");
            return unless(flag.negated(), yes, column.field().toString());
        }
        if (restriction instanceof Request.Compared compared) {
            return new Comparisons(subject, nouns, operands).of(compared);
        }
        if (restriction instanceof Request.Missing missing) {
            return missing(missing);
        }
        if (restriction instanceof Request.Matching matching) {
            return matching(matching);
        }
        if (restriction instanceof Request.Weekdays weekdays) {
            testsDays = true;
            return unless(
                    weekdays.negated(),
                    Sql.of(Sql.Cycle.DAY_NUMBER, " IN (", weekdays.days().argument(), ")"),
                    "on " + Words.spaced(weekdays.days().text()));
        }
        if (restriction instanceof Request.Done done) {
            return new Moments(subject, nouns).done(done);
        }
        if (restriction instanceof Request.Dated dated) {
            return new Moments(subject, nouns).dated(dated);
        }
        if (restriction instanceof Request.Either either) {
            return either(either);
        }
        var among = (Request.Among) restriction;
        return among.values().get(0).is(Cue.PARAMETER) ? bound(among) : among(among);
    }

    private Plan.Condition named(Request.Named named) {
        List<String> names = named.name().all(Meaning.Filter.class).stream()
                .map(Meaning.Filter::name)
                .toList();
        if (names.size() > 1) {
            throw Refusal.tie(named.name().text(), names, "Use one of those names.");
        }
        return unless(named.negated(), subject.definitions().filter(names.get(0)), names.get(0));
    }

    private static Plan.Condition unless(boolean negated, Sql condition, String reading) {
        var plain = new Plan.Condition(condition, reading, true);
        return negated ? plain.negated() : plain;
    }

    private Plan.Condition missing(Request.Missing missing) {
        Noun noun = missing.column();
        Sql.Column column = nouns.isEntity(noun) ? key(noun) : nouns.column(noun, field -> true, "values");
        if (column.field().isFlag()) {
            return condition(new Request.Flag(noun, !missing.negated()));
        }
        if (column.field().isAdditive()
                || (column.field().type().isNumber()
                        && !Words.fit(
                                Words.spaced(column.field().name()),
                                ".*\\b(score|rating|grade|mark|stars|year|age|rank|code|no|number|latitude|longitude|temperature)\\b.*")
                        && !subject.joins().isKey(column.field()))) {
            String test = missing.negated() ? " <> 0" : " = 0";
            return new Plan.Condition(
                    Sql.of("COALESCE(", column, ", 0)", test), column.reading() + test, missing.negated());
        }
        return new Plan.Condition(
                Sql.of(column, missing.negated() ? " IS NOT NULL" : " IS NULL"),
                column.reading() + (missing.negated() ? " is set" : " is empty"),
                false);
    }

    private Sql.Column key(Noun table) {
        Place place = nouns.place(table);
        return place.column(subject.joins().key(place.table()).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.misplaced(table.text())));
    }

    private Plan.Condition matching(Request.Matching matching) {
        Sql.Column column = nouns.column(matching.column(), field -> field.type() == ValueType.TEXT, "text");
        Plan.Condition like = like(column, matching.pattern(), matching.text());
        return matching.negated() ? like.negated() : like;
    }

    /** The shape has {@code ?} in the place of the text. */
    private static Plan.Condition like(Sql.Column column, String shape, String text) {
        if (!text.matches("[^%_\\[\\\\]+")) {
            throw Refusal.beyond(text, "a search for one of the signs % _ [ \\");
        }
        String pattern = shape.replace("?", text);
        return new Plan.Condition(
                Sql.of("LOWER(", column, ") LIKE LOWER(", new Sql.Literal(pattern), ")"),
                column.reading() + " is like " + pattern,
                true);
    }

    private Plan.Condition either(Request.Either either) {
        List<Plan.Condition> both = Stream.of(either.one(), either.other())
                .flatMap(one -> all(List.of(one)).stream())
                .toList();
        if (both.size() > 2) {
            throw Refusal.misplaced("or");
        }
        return new Plan.Condition(
                Sql.of("(", both.get(0).sql(), " OR ", both.get(1).sql(), ")"),
                both.get(0).reading() + " or " + both.get(1).reading(),
                false);
    }

    /** A parameter is matched with the column that is named beside it, or else with the one that it is named after. */
    private Plan.Condition bound(Request.Among among) {
        Term parameter = among.values().get(0);
        Object value = operands.value(parameter);
        Noun noun = among.named() != null ? among.named() : namedAfter(parameter, among);
        List<Sql.Column> columns;
        if (value instanceof BigDecimal) {
            columns = List.of(
                    noun.isEntity()
                            ? new Comparisons(subject, nouns, operands).numberOf(noun, true)
                            : nouns.column(noun, it -> it.type().isNumber(), "numbers"));
        } else if (nouns.isEntity(noun)) {
            Place place = nouns.place(noun);
            columns = subject.tables().label(place.table()).stream()
                    .map(place::column)
                    .toList();
        } else {
            columns = List.of(nouns.column(noun, field -> field.type() == ValueType.TEXT, "text"));
        }
        boolean text =
                !columns.isEmpty() && columns.stream().allMatch(it -> it.field().type() == ValueType.TEXT);
        if (value instanceof LocalDate || (value instanceof String && !text)) {
            throw Refusal.because("%s is not of the type that \"%s\" holds.".formatted(parameter.text(), noun));
        }
        String test = (among.negated() ? " <> " : " = ") + parameter.text();
        Sql sql = Sql.of(Sql.label(columns), test);
        return new Plan.Condition(
                among.negated() ? nouns.orNull(sql, columns.get(0)) : sql, names(columns) + test, !among.negated());
    }

    private Noun namedAfter(Term parameter, Request.Among among) {
        String name = parameter.text().substring(1);
        var noun = new Noun(name, subject.vocabulary().meanings(name), null);
        if (!noun.isEntity() && noun.fields().isEmpty()) {
            throw Refusal.suggesting(
                    Nearest.to(name, subject.vocabulary().names()),
                    "Cannot tell which column %s is for. Put the column's name before it.".formatted(parameter.text()));
        }
        Noun near = among.near();
        boolean beyond = near != null
                && noun.isEntity()
                && !noun.isSame(near)
                && near.entities().stream()
                        .anyMatch(place -> !nouns.homes().contains(place.table())
                                && subject.joins()
                                        .reaches(
                                                place.table(),
                                                noun.entities().get(0).table())
                                && !subject.joins()
                                        .reaches(noun.entities().get(0).table(), place.table()));
        return near == null || !among.firm() ? noun : beyond ? noun.of(near) : noun.within(near);
    }

    private Plan.Condition among(Request.Among among) {
        ValueColumns.Match match = valueColumns.match(among);
        List<Sql.Column> columns = match.columns();
        String reading = names(columns)
                + (among.negated() ? " is not " : " is ")
                + match.spellings().stream()
                        .map(parts -> String.join(" ", parts))
                        .collect(joining(" or "));
        if (columns.size() > 1) {
            List<Sql> people = match.spellings().stream()
                    .map(parts -> Sql.join(
                            " AND ",
                            IntStream.range(0, parts.size())
                                    .mapToObj(at -> Sql.of(columns.get(at), " = ", new Sql.Literal(parts.get(at))))
                                    .toList()))
                    .toList();
            Sql any = Sql.of("(", Sql.join(" OR ", people), ")");
            return new Plan.Condition(
                    among.negated()
                            ? new Plan.Condition(any, "", true).negated().sql()
                            : any,
                    reading,
                    !among.negated() && !among.each());
        }
        Sql.Column column = columns.get(0);
        if (among.values().stream()
                .flatMap(it -> it.findings().stream())
                .anyMatch(it -> it.listed() && it.field().equals(column.field()))) {
            List<Plan.Condition> held = match.spellings().stream()
                    .map(parts -> like(column, "%?%", parts.get(0)))
                    .toList();
            String joiner = among.each() && !among.negated() ? " and " : " or ";
            return unless(
                    among.negated(),
                    Sql.of(
                            "(",
                            Sql.join(
                                    joiner.toUpperCase(Locale.ROOT),
                                    held.stream().map(Plan.Condition::sql).toList()),
                            ")"),
                    held.stream().map(Plan.Condition::reading).collect(joining(joiner)));
        }
        List<Sql.Literal> values = match.spellings().stream()
                .map(parts -> new Sql.Literal(parts.get(0)))
                .toList();
        Sql sql = values.size() == 1
                ? Sql.of(column, among.negated() ? " <> " : " = ", values.get(0))
                : Sql.of(column, among.negated() ? " NOT IN (" : " IN (", Sql.join(", ", values), ")");
        return new Plan.Condition(
                among.negated() ? nouns.orNull(sql, column) : sql, reading, !among.negated() && !among.each());
    }

    private static String names(List<Sql.Column> columns) {
        return columns.stream().map(Sql.Column::reading).collect(joining(" + "));
    }
}
