package dev.daybrief.compile.builtin;

import dev.daybrief.calendar.Grain;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives the nouns of a request for a list their part: listed, shown beside that, or only mentioned. */
record Lists(Sentence sentence, Subject subject, Request request) {
    void assign() {
        if (sentence.all().get(0).says("what")
                && sentence.next(sentence.all().get(0)).says("did|do|does|have")) {
            throw Refusal.because("Say what to measure, or ask for a list with \"which\".");
        }
        Request.Ranking ranking = request.ranking;
        request.distinct = !sentence.take(Cue.DISTINCT).isEmpty();
        List<Phrase> things = sentence.all(Cue.THING, Cue.BREAKDOWN, Cue.MEASURE);
        Phrase listed = ranking != null
                ? Sentence.first(
                        things,
                        it -> it.is(Cue.THING)
                                && Tests.thingsOf(it).isSame(ranking.things().noun()))
                : listed(things);
        request.listed = !listed.is(Cue.END)
                ? Tests.thingsOf(listed)
                : sentence.first(Cue.BREAKDOWN).noun().owner();
        request.everything = sentence.has(it -> it.is(Cue.LIST, "all"));
        List<Field> first = things.isEmpty() ? List.of() : things.get(0).noun().fields();
        if (request.listed == null && !first.isEmpty() && sentence.has(it -> it.is(Cue.LIST, "their"))) {
            request.listed = Noun.of(Nouns.only(
                            things.get(0).toString(),
                            Nouns.prefer(first, things.get(0).noun()::namesExactly))
                    .table());
            request.details.add(request.listed);
        }
        if (request.listed == null && !request.distinct && things.size() == 1 && isProse(first)) {
            request.listed = Noun.of(first.get(0).table());
            request.restrictions.add(new Request.Missing(things.get(0).noun(), true));
        }
        if (things.isEmpty()) {
            request.listed = who();
            request.details.add(request.listed);
        }
        things.stream().filter(Phrase::isTable).forEach(this::requireOneOwner);
        for (Phrase thing : things) {
            if (thing.is(Cue.BREAKDOWN) && ranking != null) {
                request.group(thing.grouping());
            } else if (thing.is(Cue.MEASURE)) {
                request.measure(thing.amount());
            } else if (thing.isTable() && !thing.equals(listed) && !isShown(thing, listed)) {
                request.mentions.add(thing.noun());
            } else if (thing.isTime() && thing.noun().meanings().isEmpty()) {
                request.amounts.add(date(thing));
            } else if (!thing.isTable() || !isOwner(thing)) {
                request.details.add(column(thing));
            }
        }
        // "The types of forms" are not one for each form.
        request.distinct |= ranking == null
                && request.details.size() == 1
                && request.amounts.isEmpty()
                && Words.fit(Words.spaced(request.details.get(0).text()), "types|kinds")
                && !request.details.get(0).isEntity();
        if (request.listed == null
                && !things.isEmpty()
                && sentence.previous(things.get(0)).says("with")
                && things.stream().allMatch(Phrase::isQuantity)) {
            throw Refusal.because("Name the table whose rows are meant.");
        }
        if (request.listed == null
                && things.size() == 1
                && things.get(0).noun().isQuantity()
                && !request.distinct
                && !sentence.has(Cue.LIST, Cue.WHICH)
                && sentence.next(things.get(0)).is(Cue.END, Cue.PERIOD, Cue.VERB)) {
            throw Refusal.tie(
                    things.get(0).toString(),
                    List.of("total " + things.get(0), "list " + things.get(0)),
                    "Use one of those wordings.");
        }
        if (request.details.isEmpty()) {
            request.details.add(Optional.ofNullable(request.listed)
                    .orElseThrow(() -> Refusal.misplaced(things.get(0).toString())));
        }
        sentence.remove(things);
    }

    /** "The phones of customers and staff" are two lists. */
    private void requireOneOwner(Phrase table) {
        Phrase other = sentence.next(table, Cue.AND);
        if (isOwner(table)
                && sentence.next(table).says("and")
                && other.isTable()
                && Words.isPlural(table.noun().text())
                && !subject.isParent(table.noun(), other.noun())
                && !sentence.next(other, Cue.LINK).is(Cue.VERB)) {
            throw Refusal.beyond(table + " and " + other, "the rows of two tables in one list");
        }
    }

    /** Two reviews that say "Great" are two comments, while two customers in France are one country. */
    private static boolean isProse(List<Field> column) {
        return column.size() == 1
                && Words.head(column.get(0).name()).matches("comment|note|remark|detail|feedback|summari|description");
    }

    private static Request.Amount date(Phrase unit) {
        if (unit.grouping().grain() != Grain.DAY) {
            throw Refusal.misplaced(unit.toString());
        }
        return new Request.Amount(Measures.WHEN, Noun.NONE);
    }

    /** The table whose columns the question begins with, else the first that it names, unless it asks for a column's values. */
    private Phrase listed(List<Phrase> things) {
        Phrase each = Sentence.first(things, it -> it.is(Cue.BREAKDOWN));
        if (each.isTable()) {
            return each;
        }
        Phrase table = Sentence.first(
                things, it -> !it.is(Cue.MEASURE) && Tests.thingsOf(it).isEntity());
        boolean values = !table.is(Cue.END)
                && !table.equals(things.get(0))
                && !isOwner(table)
                && things.stream()
                        .takeWhile(it -> !it.equals(table))
                        .allMatch(it -> it.noun().owner() == null);
        if (values
                && things.stream()
                        .anyMatch(it -> it.isTable() && sentence.previous(it).is(Cue.AND))) {
            throw Refusal.misplaced(table.toString());
        }
        return values ? Phrase.END : table;
    }

    /** In "names and emails of customers" the table only says whose columns they are. */
    private boolean isOwner(Phrase table) {
        Phrase link = sentence.previous(table, Cue.CONDITION, Cue.VERB, Cue.PERIOD);
        Phrase before = table.is(Cue.BREAKDOWN) && !link.is(Cue.OF) ? link : sentence.previous(link);
        boolean led =
                table.is(Cue.BREAKDOWN) || link.is(Cue.OF) || link.says("for|on|from|across all|corresponding to");
        return led && before.is(Cue.THING, Cue.MEASURE) && !before.isTable();
    }

    /** Whether another table is asked for beside the listed one, and not only named in a condition. */
    private boolean isShown(Phrase table, Phrase listed) {
        Phrase before = sentence.previous(table);
        boolean joined = before.is(Cue.AND, Cue.LIST)
                || (before.is(Cue.WHICH) && sentence.previous(before, Cue.LINK).is(Cue.AND))
                || before.says(":|-|include|including")
                || (before.says("with")
                        && !Words.isPlural(table.noun().text())
                        && !sentence.next(table, Cue.LINK).is(Cue.CONDITION));
        return !isOwner(table)
                && (joined
                        || (listed.is(Cue.BREAKDOWN) && sentence.isBefore(table, listed))
                        || (request.ranking != null && sentence.isBefore(table, listed)));
    }

    /** A column is of the table that follows its run of columns, if that has it. */
    private Noun column(Phrase thing) {
        Noun noun = thing.noun();
        boolean unparted = !thing.isTable()
                && sentence.next(thing).is(Cue.THING)
                && !sentence.next(thing).isTable()
                && thing.end() + 1 >= sentence.next(thing).word().start();
        boolean extreme = Words.fit(Words.spaced(noun.text()), "(max|min|maximum|minimum|highest|lowest)( .*)?")
                && sentence.previous(thing).says("with")
                && request.ranking == null;
        Phrase whole = sentence.next(thing).is(Cue.OF) ? sentence.next(thing, Cue.OF) : Phrase.END;
        boolean ofColumn = whole.is(Cue.THING)
                && (Words.key(whole.noun().text()).equals(Words.key(noun.text()))
                        || (whole.isQuantity() && !whole.isTable() && Dimensions.isName(noun)));
        boolean place = thing.isQuantity()
                && sentence.previous(thing).says("in|out of|on|at")
                && sentence.isBefore(sentence.first(Cue.THING), thing)
                && request.ranking == null;
        boolean object = thing.isQuantity()
                && sentence.previous(thing).is(Cue.VERB)
                && sentence.previous(thing, Cue.VERB, Cue.LINK).is(Cue.WHO, Cue.THING)
                && request.ranking == null;
        // A column right before a table says which of its rows are meant.
        boolean adjective = sentence.next(thing).isTable()
                && sentence.next(thing).is(Cue.THING)
                && (noun.text().endsWith(" by")
                        || (thing.isQuantity()
                                && thing.end() + 1
                                        >= sentence.next(thing).word().start()));
        if (place
                || adjective
                || object
                || unparted
                || extreme
                || ofColumn
                || (Words.key(noun.text()).equals("number") && whole.is(Cue.THING) && !whole.isTable())
                || (sentence.previous(thing).says("with")
                        && sentence.next(thing).is(Cue.VERB))) {
            throw Refusal.misplaced(thing.toString());
        }
        if (sentence.previous(thing).is(Cue.IS)
                && sentence.previous(thing, Cue.IS).is(Cue.WHO, Cue.WHICH, Cue.LINK, Cue.THING)
                && sentence.preceding(thing).stream().anyMatch(it -> it.is(Cue.THING))) {
            throw Refusal.misplaced(thing.toString());
        }
        if (sentence.previous(thing).says("who|that|whose|where")
                && sentence.isBefore(sentence.first(Cue.THING), thing)
                && !thing.isTable()) {
            throw Refusal.misplaced(thing.toString());
        }
        if (sentence.previous(thing).is(Cue.LINK, "have")
                && !sentence.previous(thing).says("with|w/|including|include")
                && !(request.ranking != null
                        && noun.isSame(request.ranking.things().noun()))) {
            throw Refusal.misplaced(thing.toString());
        }
        Phrase table = sentence.next(thing, Cue.AND, Cue.OF, Cue.CONDITION);
        while (table.is(Cue.THING) && !table.isTable()) {
            table = sentence.next(table, Cue.AND, Cue.OF, Cue.CONDITION);
        }
        boolean owned = table.isTable() && isOwner(table) && noun.owner() == null;
        return owned && Dimensions.isName(noun) ? noun.of(table.noun()) : owned ? noun.within(table.noun()) : noun;
    }

    /** "Who reports to Ann" lists the rows that its condition is about. */
    private Noun who() {
        Request.Restriction first = sentence.first(Cue.CONDITION).restriction();
        Noun role = first instanceof Request.Among among ? among.named() : null;
        return Stream.ofNullable(role)
                .flatMap(noun -> noun.entities().stream())
                .filter(place -> !place.via().isEmpty())
                .map(place -> Noun.of(place.anchor()))
                .findFirst()
                .orElseThrow(() -> Refusal.because("Name the table that \"who\" asks about."));
    }
}
