package dev.daybrief.compile.builtin;

import dev.daybrief.result.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of conditions on what a column holds.
 *
 * <pre>
 * restriction := NOT? (FILTER | flag | values noun?) | noun IS? NOT? (values | MATCH TEXT)
 * values      := (VALUE | PARAMETER) ((AND | OR | VERSUS) VALUE)*
 * </pre>
 */
final class RestrictionParser {
    private final Cursor cursor;
    private @Nullable Noun table;
    private boolean firm;

    RestrictionParser(Cursor cursor) {
        this.cursor = cursor;
    }

    /** Conditions that follow may describe this noun, if it is a table. */
    void follow(Noun noun, boolean firmly) {
        table = noun.isEntity() ? noun : null;
        firm = firmly;
    }

    /** In "products with a price over 20" the price is the product's. */
    Noun own(Noun column) {
        return table == null || column.isMetric() ? column : column.within(table);
    }

    /** Whether a condition begins here, with something other than its column. */
    boolean leads() {
        int not = negation();
        Term term = cursor.peek(not);
        return term.is(Cue.FILTER, Cue.VALUE, Cue.PARAMETER, Cue.LACKING, Cue.WEEKDAYS)
                || (not == 0 && isSearch())
                || (isFlag(term) && !cursor.peek(not + 1).is(Cue.IS, Cue.NUMBER, Cue.COMPARISON));
    }

    /** As in "with the word 'tea' in their name". */
    private boolean isSearch() {
        int text = cursor.peek(0).is(Cue.MATCH, "%\\?%") ? 1 : 0;
        return cursor.peek(text).is(Cue.TEXT)
                && cursor.peek(text + 1).says("in")
                && cursor.peek(text + (cursor.peek(text + 2).is(Cue.LIST, "their") ? 3 : 2))
                        .is(Cue.NAME)
                && !cursor.peek(-2).is(Cue.NOT);
    }

    /** {@code headed} if a noun that is needed comes next. */
    Request.Restriction leading(boolean headed) {
        int not = negation();
        if (isSearch()) {
            cursor.skip(Cue.MATCH);
            String text = cursor.take().text();
            cursor.take();
            cursor.skip(Cue.LIST);
            return new Request.Matching(own(cursor.noun()), "%?%", text, false);
        }
        cursor.advance(not);
        if (cursor.sees(Cue.VALUE, Cue.PARAMETER)) {
            return among(role(), not > 0, headed);
        }
        if (cursor.sees(Cue.WEEKDAYS)) {
            return new Request.Weekdays(cursor.take(), not > 0);
        }
        if (cursor.sees(Cue.LACKING)) {
            return new Request.Missing(cursor.take().noun(), not > 0);
        }
        Term term = cursor.take();
        Noun noun =
                cursor.peek(0).noun().isEntity() ? term.noun().of(cursor.peek(0).noun()) : own(term.noun());
        requireEndOfNegation(not > 0);
        return isFlag(term) ? new Request.Flag(noun, not > 0) : new Request.Named(term.noun(), not > 0);
    }

    /** Whether the noun just read is said to hold something. */
    boolean follows(Noun noun) {
        Term next = cursor.peek(gap(noun));
        boolean column = noun.isColumn(field -> field.type() == ValueType.TEXT) && !noun.isQuantity();
        if (next.is(Cue.PARAMETER)) {
            return !next.is(Cue.PARAMETER, Term.NUMERIC)
                    && (column || (noun.isEntity() && !Words.isPlural(noun.text())))
                    && !cursor.sees(Cue.OF);
        }
        return (column && next.is(Cue.MATCH, Cue.TEXT))
                || (next.is(Cue.VALUE)
                        && (holds(noun, next)
                                || (column
                                        && !cursor.sees(Cue.OF)
                                        && !cursor.peek(0).says("in"))));
    }

    /** {@code before} is the term before the noun. */
    Request.Restriction trailing(Term before, Noun noun) {
        int gap = gap(noun);
        boolean negated =
                IntStream.range(0, gap).anyMatch(ahead -> cursor.peek(ahead).is(Cue.NOT));
        if (cursor.sees(Cue.OF)
                && !before.is(Cue.LINK, "have|some")
                && noun.entities().stream().anyMatch(place -> !place.via().isEmpty())) {
            throw Refusal.because("Cannot tell whether \"%s\" is the %s or has one. Leave out \"of\" for the first."
                    .formatted(cursor.peek(gap).text(), Words.singular(noun.text())));
        }
        if (before.says("whose") && Dimensions.isName(noun) && noun.owner() == null && table == null) {
            throw Refusal.misplaced(before.text() + " " + noun);
        }
        cursor.advance(gap);
        if (cursor.sees(Cue.MATCH, Cue.TEXT)) {
            String pattern = cursor.sees(Cue.MATCH) ? cursor.take().argument() : "%?%";
            cursor.skip(Cue.MATCH);
            if (!cursor.sees(Cue.TEXT, Cue.VALUE, Cue.NUMBER)) {
                throw Refusal.because("Put the text that \"%s\" is searched for in quotes.".formatted(noun));
            }
            return new Request.Matching(own(noun), pattern, cursor.take().text(), negated);
        }
        return among(atEnd(before, noun).orElseGet(() -> own(noun)), negated, false);
    }

    /** "From airport ORD" and "to city Chicago" speak of one end of a journey. */
    private static Optional<Noun> atEnd(Term before, Noun noun) {
        List<Meaning> ends = before.noun().entities().stream()
                .filter(place -> !place.via().isEmpty())
                .filter(place -> noun.isEntity()
                        ? noun.entities().contains(new Place(place.table()))
                        : noun.fields().stream().allMatch(it -> it.table().equals(place.table())))
                .<Meaning>map(Meaning.Entity::new)
                .toList();
        return Optional.of(new Noun(before.text(), ends, null))
                .filter(end -> before.is(Cue.LINK, "from|to") && end.isEntity() && noun.owner() == null)
                .map(end -> noun.isEntity() ? end : noun.of(end));
    }

    private int gap(Noun noun) {
        int gap = cursor.run(Cue.IS, Cue.OF);
        boolean relative = cursor.peek(0).says("that|which")
                && (cursor.peek(1).is(Cue.MATCH) || cursor.peek(2).is(Cue.MATCH, Cue.TEXT));
        gap += relative || cursor.peek(gap).is(Cue.NOT) ? 1 : 0;
        boolean searched =
                cursor.peek(gap).is(Cue.LINK, "have") && cursor.peek(gap + 1).is(Cue.MATCH, Cue.TEXT);
        return gap + (searched || (!noun.isEntity() && cursor.peek(gap).says("in|:")) ? 1 : 0);
    }

    /** How many terms lie before what is negated. "Not have" and its kin speak of absence instead. */
    private int negation() {
        // Those who "didn't complete any repairs" have no completed ones.
        boolean undone = (cursor.peek(0).says("(did|do|does|have|has)n['’]t")
                        || cursor.peek(-1).says("did|do|does|have|has"))
                && cursor.peek(1).is(Cue.VALUE)
                && cursor.peek(2).noun().isEntity();
        int length = cursor.sees(Cue.NOT) && !undone ? 1 : 0;
        length += length > 0 && cursor.peek(1).says("paid") && cursor.peek(2).says("in|by") ? 1 : 0;
        while (length > 0
                && cursor.peek(length).says("(\\w+ )?(in|from|on|at|for|to|by)|using|use")
                && !cursor.peek(length).says("(assigned|went|go) to")) {
            length++;
        }
        return length;
    }

    /** "From Chicago" is the origin, where a table has one and that holds the value. */
    private @Nullable Noun role() {
        Term value = cursor.peek(0);
        Noun role = cursor.peek(-1).noun();
        boolean column =
                value.findings().stream().anyMatch(found -> role.fields().contains(found.field()));
        boolean joined = value.findings().stream()
                .anyMatch(found -> role.entities().stream()
                        .anyMatch(place -> !place.via().isEmpty()
                                && place.table().equals(found.field().table())));
        boolean named = cursor.peek(1).is(Cue.NAME) && !cursor.peek(1).noun().isEntity();
        // "Customers from Sweden" have a country of their own, whatever port they sail from.
        boolean own = role.entities().stream()
                        .noneMatch(place -> cursor.peek(-2).noun().entities().contains(new Place(place.anchor())))
                && value.findings().stream()
                        .anyMatch(found -> cursor.peek(-2)
                                .noun()
                                .entities()
                                .contains(new Place(found.field().table())));
        if (!cursor.peek(-1).is(Cue.LINK, "from|to")
                || (own && !column)
                || named
                || !(column
                        || (joined
                                && (value.isLabel()
                                        || cursor.peek(-1).is(Cue.LINK, "to")
                                        || cursor.peek(-2).noun().isEntity()
                                        || cursor.peek(-2).is(Cue.VERB))))) {
            return null;
        }
        return new Noun(
                role.text(),
                role.meanings().stream()
                        .filter(it -> it instanceof Meaning.Attribute == column)
                        .toList(),
                null);
    }

    private static boolean isFlag(Term term) {
        return term.is(Cue.NAME) && !term.noun().isMetric() && term.noun().isColumn(Field::isFlag);
    }

    private Request.Restriction among(@Nullable Noun before, boolean negated, boolean headed) {
        Term lead = cursor.peek(-1);
        Term first = cursor.take();
        String away = lead.is(Cue.LINK, "from") ? "(destination|dest|to|arrival) .*" : "(origin|from|departure) .*";
        if (lead.is(Cue.LINK, "from|to")
                && first.is(Cue.VALUE)
                && first.findings().stream()
                        .allMatch(it -> Words.fit(Words.spaced(it.field().name()), away))) {
            throw Refusal.because("\"%s\" is found only in %s, which is the other end."
                    .formatted(first.text(), first.findings().get(0).field()));
        }
        List<Term> values = new ArrayList<>(List.of(first));
        boolean each = false;
        for (int gap = joiners(before); gap > 0 && isAlternative(first, cursor.peek(gap)); gap = joiners(before)) {
            if (cursor.sees(Cue.VERSUS)
                    || (cursor.peek(0).says("and") && cursor.peek(1).says("for"))) {
                if (first.findings().stream().anyMatch(Values.Finding::listed)) {
                    throw Refusal.beyond(first.text(), "a breakdown by values that a row may have several of");
                }
                cursor.aside(new Phrase(
                        Cue.BREAKDOWN,
                        cursor.peek(0),
                        cursor.peek(0).end(),
                        new Request.Grouping(
                                before == null ? sharedColumns(first, cursor.peek(gap)) : before, null, "")));
            }
            each |= cursor.peek(gap - 1).says("and|&");
            cursor.advance(gap);
            values.add(cursor.take());
        }
        if (before == null && cursor.peek(0).says("as")) {
            int gap = cursor.peek(1).is(Cue.LIST, "their") ? 2 : 1;
            if (cursor.peek(gap).is(Cue.NAME) && holds(cursor.peek(gap).noun(), first)) {
                cursor.advance(gap);
                return new Request.Among(values, cursor.noun(), table, firm, negated, each);
            }
        }
        Noun next = cursor.peek(0).noun();
        boolean follows = cursor.sees(Cue.NAME) && (!next.isMetric() || next.isEntity());
        boolean names = follows
                && (!headed
                        || cursor.peek(1).is(Cue.NAME)
                        || (!Words.isPlural(next.text()) && cursor.peek(1).is(Cue.VALUE, Cue.FILTER)))
                && before == null
                && holds(next, first)
                && (!next.isEntity() || (first.isLabel() && (values.size() > 1 || !Words.isPlural(next.text()))));
        Noun named = names ? atEnd(lead, cursor.take().noun()).orElse(next) : before;
        // In "completed premium rides", both values describe the rides.
        Noun head = names || !cursor.sees(Cue.VALUE)
                ? next
                : cursor.peek(cursor.run(Cue.VALUE)).noun();
        boolean described = !names
                && head.isEntity()
                && (follows
                        || first.findings().stream()
                                .anyMatch(it -> cursor.sees(Cue.VALUE)
                                        && head.entities()
                                                .contains(new Place(it.field().table()))));
        requireEndOfNegation(negated);
        return new Request.Among(values, named, described ? head : table, described || firm, negated, each);
    }

    /** In "from Oslo or to Bergen", the second value is of the other end. */
    private int joiners(@Nullable Noun named) {
        int gap = cursor.run(Cue.AND, Cue.OR, Cue.VERSUS);
        Term link = cursor.peek(gap);
        boolean turns = named != null
                && !link.meanings().isEmpty()
                && Collections.disjoint(link.meanings(), named.ownerOrSelf().meanings());
        return gap > 0 && link.says("in|from|for|to|by|at") && !turns ? gap + 1 : gap;
    }

    /** In "excluding Germany and Beverages", it is not clear how far the negation goes. */
    private void requireEndOfNegation(boolean negated) {
        if (negated && cursor.sees(Cue.AND) && cursor.peek(1).is(Cue.VALUE, Cue.PARAMETER, Cue.FILTER)) {
            throw Refusal.misplaced(cursor.peek(1).text());
        }
    }

    private static boolean isAlternative(Term first, Term other) {
        return other.is(Cue.VALUE) && !sharedColumns(first, other).meanings().isEmpty();
    }

    private static Noun sharedColumns(Term first, Term other) {
        List<Field> fields = other.findings().stream()
                .filter(found ->
                        first.findings().stream().anyMatch(it -> it.fields().equals(found.fields())))
                .map(Values.Finding::field)
                .toList();
        return Noun.of(fields.isEmpty() ? "" : Words.spaced(fields.get(0).name()), fields);
    }

    private static boolean holds(Noun noun, Term value) {
        if (value.is(Cue.PARAMETER)) {
            return Words.key(value.text()).equals(Words.key(noun.text()));
        }
        boolean role = noun.entities().stream().anyMatch(place -> !place.via().isEmpty());
        return value.findings().stream()
                .map(Values.Finding::field)
                .anyMatch(field -> noun.fields().contains(field)
                        || ((role || value.isLabel() || !Words.isPlural(noun.text()))
                                && noun.entities().stream()
                                        .anyMatch(place -> place.table().equals(field.table()))));
    }
}
