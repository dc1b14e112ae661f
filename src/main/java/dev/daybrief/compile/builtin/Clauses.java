package dev.daybrief.compile.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads what a sentence says about the rows that refer to some things: "with no orders", "who spent over 100". */
final class Clauses {
    private final Sentence sentence;
    private final Subject subject;

    private final Tests tests;
    private final Cohorts cohorts;
    private final List<Request.Related> found = new ArrayList<>();
    private Phrase things = Phrase.END;

    Clauses(Sentence sentence, Subject subject, Request request) {
        this.sentence = sentence;
        this.subject = subject;
        this.cohorts = new Cohorts(sentence, subject);

        this.tests = new Tests(sentence, subject, request);
    }

    void read() {
        sentence.all(Cue.TEST).forEach(tests::settle);
        new Presences(sentence, subject).read();
        for (Phrase marker : sentence.all()) {
            if (sentence.all().contains(marker)
                    && (marker.is(Cue.TEST, Cue.ABSENT, Cue.NOT)
                            || marker.is(Cue.LINK, "both")
                            || cohorts.beginAt(marker))) {
                clause(marker);
            }
        }
        if (!found.isEmpty()) {
            sharePeriod();
        }
    }

    private void clause(Phrase marker) {
        Phrase flag = sentence.next(marker);
        if (marker.is(Cue.ABSENT)
                && flag.is(Cue.CONDITION)
                && flag.restriction() instanceof Request.Flag it
                && !sentence.next(flag).is(Cue.THING, Cue.MEASURE, Cue.CONDITION)
                && flag.word().is(Cue.NAME)) {
            // "Rooms without a balcony" speaks of no other rows.
            sentence.replace(flag, Cue.CONDITION, new Request.Flag(it.column(), !it.negated()));
            sentence.remove(marker);
            return;
        }
        if (marker.says("other than|outside( of)?|apart from|aside from|besides")) {
            throw Refusal.beyond(marker + " " + flag, "a row that is compared with another");
        }
        things = Tests.subjectOf(marker, sentence);
        Noun noun = Tests.thingsOf(things);
        if (!noun.isEntity()
                || noun.entities().stream().anyMatch(place -> !place.via().isEmpty())) {
            throw Refusal.because(
                    "Say which table's rows \"%s\" speaks of, as in \"CUSTOMERS with no ORDERS\".".formatted(marker));
        }
        List<Phrase> extent = extent(marker);
        Phrase object = Sentence.first(extent, it -> it.is(Cue.THING, Cue.MEASURE));
        if ((object.isTable() && isUndatedPart(object.noun(), noun))
                || (marker.is(Cue.ABSENT, Cue.NOT)
                        && isMoment(noun)
                        && sentence.all(Cue.PERIOD).size() == 1)) {
            extent.removeIf(it -> it.is(Cue.PERIOD));
        }
        boolean negated = marker.is(Cue.ABSENT, Cue.NOT);
        if (negated && object.is(Cue.THING) && isQualified(object)) {
            throw Refusal.because(
                    "Cannot tell how far \"%s\" goes. Put the conditions on %s before that word, as in \"with no open ORDERS\"."
                            .formatted(marker, object));
        }
        if (negated
                && !object.is(Cue.END)
                && isOwnColumn(object)
                && extent.stream()
                        .noneMatch(it -> it.is(Cue.CONDITION, Cue.TEST, Cue.PERIOD) && sentence.isBefore(it, object))
                && (!object.isTable()
                        || sentence.next(object, Cue.LINK).word().findings().isEmpty())) {
            sentence.remove(sentence.between(marker, object));
            sentence.remove(object);
            sentence.replace(
                    marker, Cue.CONDITION, new Request.Missing(object.noun().within(noun), false));
            return;
        }
        if (negated
                && object.is(Cue.END)
                && flag.is(Cue.CONDITION)
                && extent.stream().anyMatch(it -> it.is(Cue.LINK, "have"))) {
            throw Refusal.misplaced(marker.toString());
        }
        Phrase tested = marker.is(Cue.TEST) ? marker : Sentence.first(extent, it -> it.is(Cue.TEST));
        if (marker.is(Cue.LINK, "both") || extent.stream().anyMatch(it -> it.is(Cue.LINK, "both"))) {
            sentence.remove(extent);
            both(marker, extent, negated || !tested.is(Cue.END));
            return;
        }
        var rows = new Request();
        rows.clause = true;
        Request.Compared test = tested.is(Cue.END) ? null : tested.test();
        if (test != null) {
            rows.amounts.add(test.amount());
        } else if (object.is(Cue.MEASURE) && !object.amount().isBare()) {
            throw Refusal.misplaced(marker.toString());
        } else if (!object.is(Cue.END)
                && (object.isQuantity()
                        || !cohorts.reaches(
                                things,
                                object.noun().entities().stream()
                                        .findFirst()
                                        .map(Place::anchor)
                                        .orElse("")))) {
            rows.amounts.add(object.isTable() ? new Request.Amount("count", object.noun()) : object.amount());
        }
        for (Phrase phrase : extent) {
            if (phrase.is(Cue.THING) && (test != null || rows.amounts.isEmpty() || !phrase.equals(object))) {
                rows.mentions.add(phrase.noun());
            }
            Roles.gather(phrase, rows);
        }
        if (marker.is(Cue.NOT) && flag.is(Cue.CONDITION) && sentence.has(Cue.PERIOD)) {
            // Those who "didn't complete any repairs last month" may have been given some.
            new States(sentence, subject).dayOf(flag.restriction()).ifPresent(rows::date);
        }
        rows.allTime |= marker.is(Cue.ABSENT, "never");
        if (rows.amounts.isEmpty() && rows.verbs.isEmpty() && rows.mentions.isEmpty()) {
            echo(rows);
        }
        sentence.remove(extent);

        var related = new Request.Related(noun, rows, negated, test);
        found.add(related);
        sentence.replace(marker, Cue.CONDITION, related);
    }

    /** "Who bought both tea and coffee" is a clause for each value. */
    private void both(Phrase marker, List<Phrase> extent, boolean tested) {
        List<Phrase> lists = extent.stream()
                .filter(it -> it.is(Cue.CONDITION)
                        && it.restriction() instanceof Request.Among among
                        && among.each()
                        && !among.negated())
                .toList();
        if (tested || lists.size() != 1 || extent.stream().anyMatch(it -> it.is(Cue.THING, Cue.MEASURE))) {
            throw Refusal.beyond("both", "an overlap");
        }
        var all = (Request.Among) lists.get(0).restriction();
        for (Term value : all.values()) {
            var rows = new Request();
            rows.clause = true;
            rows.restrictions.add(new Request.Among(List.of(value), all.named(), null, false, false, false));
            extent.stream().filter(it -> !lists.contains(it)).forEach(it -> Roles.gather(it, rows));
            var related = new Request.Related(Tests.thingsOf(things), rows, false, null);
            found.add(related);
            sentence.insertAfter(marker, marker.as(Cue.CONDITION, related));
        }
        sentence.remove(marker);
    }

    /** Of things that are over on their day, as sailings are, all outside a period have no sales in it. */
    private boolean isMoment(Noun things) {
        String table = things.entities().get(0).table();
        var dates = new Dates(subject);
        return subject.isOccasion(table)
                && dates.all(table).stream().noneMatch(Dates::isEnd)
                && dates.sensible(table).filter(date -> Dates.isOfOneDay(date)).isPresent();
    }

    /** In "rentals with no extras last month" the period is the rentals', since extras have no other date. */
    private boolean isUndatedPart(Noun rows, Noun whole) {
        String table = whole.entities().get(0).table();
        return subject.isEvent(table)
                && rows.entities().stream()
                        .allMatch(it -> !it.table().equals(table)
                                && new Dates(subject)
                                        .sensible(it.table())
                                        .filter(date -> !date.table().equals(table))
                                        .isEmpty());
    }

    /** "Who ordered in 2024 but not in 2025" leaves the second verb out. */
    private void echo(Request rows) {
        for (Phrase phrase : sentence.following(things)) {
            if (phrase.is(Cue.VERB)) {
                rows.verbs.add(phrase.word());
            } else if (phrase.is(Cue.THING) && phrase.isTable()) {
                rows.mentions.add(phrase.noun());
                sentence.preceding(phrase).stream()
                        .takeWhile(it -> it.is(Cue.CONDITION))
                        .forEach(it -> rows.restrictions.add(it.restriction()));
            }
        }
    }

    /** The marker's verb, and what follows it until the sentence turns to something else. */
    private List<Phrase> extent(Phrase marker) {
        List<Phrase> extent = new ArrayList<>();
        List<Phrase> led = sentence.preceding(marker).stream()
                .takeWhile(it ->
                        it.is(Cue.VERB, Cue.LINK, Cue.IS, Cue.ALL_TIME, Cue.PERIOD, Cue.CONDITION) && !it.says("but"))
                .toList();
        Phrase verb = Sentence.first(
                led,
                it -> it.is(Cue.VERB)
                        && (!it.is(Cue.VERB, "begins") || sentence.next(it).equals(marker)));
        boolean near = sentence.between(verb, marker).stream()
                .allMatch(it -> marker.is(Cue.TEST) ? !it.is(Cue.LINK, "have") : it.is(Cue.ALL_TIME));
        if (!verb.is(Cue.END) && near) {
            extent.add(verb);
            extent.addAll(sentence.between(verb, marker));
        }
        Phrase way = sentence.previous(marker, Cue.LINK);
        if (marker.is(Cue.TEST) && way.is(Cue.THING) && way.isTable() && sentence.isBefore(things, way)) {
            if (sentence.between(things, way).stream().anyMatch(it -> it.is(Cue.PERIOD, Cue.CONDITION))) {
                throw Refusal.misplaced(way.toString());
            }
            extent.add(way);
        }
        if (marker.is(Cue.TEST)
                && way.is(Cue.CONDITION)
                && Words.isPlural(way.word().text())
                && sentence.next(way).says("at|on|in|from|for")
                && !way.word().isLabel()
                && !extent.contains(way)) {
            // In "with no-shows at two practices", only those count.
            extent.add(way);
        }
        Phrase deed = sentence.previous(marker);
        if (deed.is(Cue.CONDITION)
                && deed.word().is(Cue.VALUE)
                && Words.isParticiple(Words.spaced(deed.word().text()))
                && !extent.contains(deed)
                && marker.is(Cue.TEST)) {
            extent.add(deed);
        }
        boolean hasObject = marker.is(Cue.TEST);
        for (Phrase phrase : sentence.following(marker)) {
            boolean object = !hasObject && phrase.is(Cue.THING, Cue.MEASURE, Cue.TEST) && !phrase.isTime();
            boolean more = phrase.is(
                            Cue.LINK,
                            Cue.IS,
                            Cue.OF,
                            Cue.BY,
                            Cue.VERB,
                            Cue.CONDITION,
                            Cue.PERIOD,
                            Cue.ALL_TIME,
                            Cue.DATE)
                    || (phrase.is(Cue.THING) && phrase.isTable());
            more |= phrase.is(Cue.LIST, "their")
                    && sentence.previous(phrase).says("on|in|for|at|from|of|to")
                    && sentence.next(phrase).isTable();
            boolean comma = phrase.says(",") && sentence.next(phrase, Cue.LINK).is(Cue.PERIOD, Cue.ALL_TIME);
            boolean turns = phrase.says("but|:")
                    || (hasObject
                            && phrase.is(Cue.LINK, "have")
                            && !sentence.next(phrase).is(Cue.CONDITION))
                    || (phrase.is(Cue.BY) && sentence.next(phrase).is(Cue.MEASURE));
            if (turns || !(object || more || comma)) {
                break;
            }
            hasObject |= object;
            extent.add(phrase);
        }
        return extent;
    }

    /** In "with no manager who is in Sales", what follows may be said of the one that is missing. */
    private boolean isQualified(Phrase object) {
        Noun noun = object.noun();
        boolean role = noun.entities().stream().anyMatch(place -> !place.via().isEmpty());
        return sentence.next(object).says("with|that|which|who|whose")
                && (role
                        || isOwnColumn(object)
                        || (noun.isSame(Tests.thingsOf(things))
                                && sentence.previous(object).is(Cue.ABSENT)));
    }

    private boolean isOwnColumn(Phrase object) {
        Noun noun = object.noun();
        if (noun.isMetric()) {
            return object.amount().isBare()
                    && Tests.thingsOf(things).entities().stream()
                            .anyMatch(place -> subject.isOfRow(noun, place.table()));
        }
        return object.is(Cue.THING)
                && (noun.isEntity()
                        ? !noun.isSame(Tests.thingsOf(things))
                                && noun.entities().stream().anyMatch(place -> cohorts.reaches(things, place.anchor()))
                        : noun.fields().stream().anyMatch(field -> cohorts.reaches(things, field.table())));
    }

    /** A period that is said once holds for every clause, unless it is the things' own. */
    private void sharePeriod() {
        List<Request> open = found.stream()
                .map(Request.Related::rows)
                .filter(rows -> rows.span == null && !rows.allTime)
                .toList();
        List<Span> stated =
                found.stream().flatMap(it -> Stream.ofNullable(it.rows().span)).toList();
        Phrase period = sentence.first(Cue.PERIOD);
        boolean others = sentence.has(
                it -> it.is(Cue.MEASURE) && !it.equals(things) && !it.noun().isNone());
        if (period.is(Cue.END)) {
            if (!stated.isEmpty() && cohorts.isCohort(things)) {
                throw Refusal.because(
                        "Cannot tell whether the period holds for the measure too. Put it right after the measure, and repeat it if it holds for both.");
            }
            open.stream().filter(rows -> stated.size() == 1).forEach(rows -> rows.span(stated.get(0)));
            return;
        }
        String table = Tests.thingsOf(things).entities().get(0).table();
        boolean dated = sentence.has(it ->
                it.is(Cue.DATE) || (it.is(Cue.VERB) && sentence.isBefore(it, period)) || it.is(Cue.VERB, "begins"));
        boolean theirs = !subject.isEvent(table);
        if (theirs && !dated && !others && !open.isEmpty()) {
            open.forEach(rows -> rows.span(period.span()));
            sentence.remove(period);
        }
    }
}
