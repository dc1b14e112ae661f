package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes out what a sentence leaves unsaid about its measures, so that each names a function and a noun. */
record Shorthands(Sentence sentence, Subject subject, Request request) {

    void expand() {
        sentence.all(Cue.MEASURE).stream()
                .filter(measure -> measure.noun().isNone())
                .forEach(new BareMeasures(sentence, subject, request)::complete);
        sentence.all(Cue.BREAKDOWN).forEach(this::rank);
        sentence.all(Cue.DISTINCT).forEach(this::different);
        sentence.all(Cue.THING).forEach(this::name);
        Phrase search = sentence.first(Cue.CONDITION);
        if (!sentence.has(Cue.THING, Cue.MEASURE, Cue.BREAKDOWN)
                && !search.is(Cue.END)
                && search.restriction() instanceof Request.Matching matching) {
            sentence.prepend(search.as(Cue.THING, new Request.Grouping(matching.column(), null, "")));
        }
        Phrase earned = Sentence.first(
                sentence.all(Cue.VERB), verb -> verb.word().noun().isMetric());
        boolean asked = sentence.has(it -> it.says("what"))
                || sentence.all().stream().findFirst().equals(Optional.of(earned));
        if (!earned.is(Cue.END) && !sentence.has(Cue.MEASURE, Cue.THING) && request.thresholds.isEmpty() && asked) {
            sentence.all(Cue.VERB).stream()
                    .filter(verb -> verb.word().noun().isMetric())
                    .forEach(verb -> {
                        if (sentence.has(Cue.PERIOD)
                                && !subject.vocabulary()
                                        .datesAkin(verb.word().text())
                                        .isEmpty()) {
                            sentence.insertAfter(verb, new Phrase(verb.word()));
                        }
                        sentence.replace(
                                verb,
                                Cue.MEASURE,
                                new Request.Amount("", verb.word().noun()));
                    });
        }
        for (Phrase word : sentence.take(Cue.ON_AVERAGE)) {
            Phrase measure = Sentence.first(
                    sentence.all(Cue.MEASURE, Cue.THING),
                    it -> it.isQuantity()
                            || (it.isTable() && sentence.next(it).word().says("per")));
            if (measure.is(Cue.END)) {
                throw Refusal.misplaced(word.toString());
            }
            Request.Amount amount = measure.amount();
            sentence.replace(
                    measure,
                    Cue.MEASURE,
                    amount.with(
                            amount.noun().isEntity() && amount.function().equals("count")
                                    ? Measures.AVERAGE_COUNT
                                    : "avg",
                            amount.noun()));
        }
    }

    /** "The average price for different colours" and "show the different colours and their count" have a row for each. */
    private void different(Phrase word) {
        Phrase things = sentence.next(word);
        Phrase measure = sentence.first(Cue.MEASURE);
        boolean led =
                sentence.isBefore(measure, word) && sentence.previous(word).says("for|in|at|across|among");
        boolean leads = sentence.isBefore(things, measure)
                && sentence.previous(word).is(Cue.LIST)
                && !sentence.has(Cue.PERIOD, Cue.BREAKDOWN)
                && sentence.between(things, measure).stream().noneMatch(it -> it.is(Cue.THING) && !it.isTable());
        if (things.is(Cue.THING) && !things.isQuantity() && request.ranking == null && (led || leads)) {
            sentence.replace(things, Cue.BREAKDOWN, things.grouping());
            sentence.remove(word);
        }
    }

    /** In "the names and average salaries of departments", the names are the departments'. */
    private void name(Phrase thing) {
        Phrase measure = sentence.next(thing, Cue.AND);
        Phrase owner = sentence.next(sentence.next(measure), Cue.CONDITION);
        if (Dimensions.isName(thing.noun())
                && thing.noun().owner() == null
                && measure.is(Cue.MEASURE)
                && (sentence.next(measure).is(Cue.OF) || sentence.next(measure).says("for"))
                && owner.isTable()
                && sentence.all().contains(thing)
                && sentence.preceding(thing).stream().noneMatch(Phrase::isTable)) {
            sentence.replace(thing, Cue.THING, new Request.Grouping(thing.noun().of(owner.noun()), null, ""));
        }
    }

    /** A filter or a value stands for its rows where no table goes with it: "no-shows by month", "the most cancellations". */
    void expandKinds() {
        sentence.all(Cue.MEASURE).forEach(this::counted);
        sentence.all(Cue.CONDITION).forEach(this::kind);
        sentence.all(Cue.CONDITION).stream()
                .filter(it -> sentence.previous(it).says("and")
                        && sentence.previous(it, Cue.AND).is(Cue.MEASURE)
                        && it.word().is(Cue.FILTER, Cue.VALUE)
                        && sentence.next(it, Cue.VERB, Cue.LINK).is(Cue.BREAKDOWN, Cue.PERIOD, Cue.END))
                .forEach(second -> {
                    throw Refusal.because(
                            "\"%s\" is a condition, not a measure. Say what to measure of it.".formatted(second));
                });
    }

    /** Before a clause, a metric that counts rows is meant as those rows: "current members who never came". */
    private void counted(Phrase measure) {
        Noun noun = measure.noun();
        boolean goods = measure.amount().own().stream()
                        .anyMatch(it -> it instanceof Request.Among among
                                && among.values().get(0).isKind()
                                && among.values().get(0).kind().equals(noun))
                && noun.entities().stream().anyMatch(it -> isTradedByQuantity(it.table()));
        if (goods
                && measure.amount().function().equals("count")
                && !measure.amount().distinct()
                && sentence.has(it -> it.is(Cue.VERB, "trade") || it.says("ship|shipped"))) {
            sentence.replace(
                    measure,
                    Cue.MEASURE,
                    measure.amount().with("", new BareMeasures(sentence, subject, request).units(measure)));
            return;
        }
        List<String> words = Words.of(noun.text());
        Phrase next = sentence.next(measure);
        boolean listed = measure.amount().isBare()
                && (next.is(Cue.WHO)
                        || sentence.previous(measure).is(Cue.WHICH)
                        || sentence.previous(measure).is(Cue.LIST, "list"))
                && !sentence.has(Cue.BREAKDOWN);
        if (listed
                && noun.isMetric()
                && words.size() > 1
                && !subject.vocabulary().tables(words.get(words.size() - 1)).isEmpty()) {
            throw Refusal.unplaced(
                    "\"%s\" is a metric, which counts rows and cannot list them.".formatted(noun),
                    Refusal.filter(noun.text()));
        }
    }

    private boolean isTradedByQuantity(String table) {
        return !subject.isParty(table)
                && !Verbs.isTrade(table)
                && Stream.concat(Stream.of(table), subject.joins().referring(table).stream())
                        .flatMap(it -> subject.tables().fields(it).stream())
                        .anyMatch(field -> Aggregates.isQuantity(field.name()));
    }

    private void kind(Phrase condition) {
        Phrase owner = sentence.previous(condition);
        if (owner.is(Cue.THING)
                && owner.isTable()
                && !Words.isPlural(owner.noun().text())
                && sentence.previous(owner).is(Cue.END)
                && (condition.word().isKind() || condition.word().is(Cue.FILTER))
                && Words.isPlural(condition.word().text())
                && !condition.word().isLabel()) {
            // "Tasting no-shows" are no-shows.
            sentence.remove(owner);
        }
        Term word = condition.word();
        Phrase before = sentence.previous(condition);
        Phrase next = sentence.next(condition, Cue.CONDITION, Cue.VERB);
        boolean object = before.is(Cue.SUPERLATIVE, Cue.ABSENT, Cue.LIMIT)
                || before.says("which")
                || (before.is(Cue.IS)
                        && sentence.previous(before).is(Cue.WHO)
                        && sentence.previous(sentence.previous(before)).is(Cue.END))
                || (before.says("and|vs")
                        && Words.isPlural(word.text())
                        && sentence.previous(before).is(Cue.THING, Cue.MEASURE)
                        && !word.isLabel())
                || (before.is(Cue.OF)
                        && sentence.previous(before).is(Cue.SHARE)
                        && sentence.isBefore(condition, sentence.first(Cue.IS, Cue.VERB)));
        boolean leads = !before.is(Cue.LINK, Cue.OF, Cue.IS)
                && sentence.preceding(condition).stream()
                        .noneMatch(it ->
                                it.is(Cue.THING, Cue.MEASURE) && !it.noun().isNone())
                && !sentence.has(Cue.SHARE);
        boolean alone = !sentence.has(it ->
                (it.is(Cue.MEASURE) && !it.noun().isNone()) || (it.is(Cue.THING) && (it.isTable() || it.isQuantity())));
        if ((next.is(Cue.THING, Cue.MEASURE) && !next.noun().isNone())
                || (next.isTable() && next.word().is(Cue.BY) && next.word().start() < word.start())
                || !(object || alone || (leads && Words.isPlural(word.text())))) {
            return;
        }
        Optional<Noun> table = word.is(Cue.FILTER)
                ? subject.definitions()
                        .tableOf(List.of(subject.definitions()
                                .filter(word.noun()
                                        .all(Meaning.Filter.class)
                                        .get(0)
                                        .name())))
                        .map(it -> subject.members(it)
                                .filter(members -> !Words.isPlural(word.text())
                                        || subject.vocabulary()
                                                .tables(Words.head(word.text()))
                                                .isEmpty())
                                .orElse(it))
                        .map(Noun::of)
                : Optional.of(word)
                        .filter(it -> it.isKind() && (!it.isLabel() || object || before.is(Cue.LIST, "list")))
                        .map(Term::kind);
        Optional<Noun> goods = table.or(
                        () -> Optional.of(word).filter(Term::isKind).map(Term::kind))
                .filter(it -> isTradedByQuantity(it.entities().get(0).table()));
        if (goods.isPresent()
                && sentence.next(condition).says("sold|shipped")
                && !sentence.has(Cue.WHICH, Cue.LIST, Cue.SUPERLATIVE, Cue.ABSENT)) {
            // "Kegs sold" are pieces.
            sentence.replace(
                    condition,
                    Cue.MEASURE,
                    new Request.Amount("", new BareMeasures(sentence, subject, request).units(condition))
                            .owning(List.of(condition.restriction())));
            return;
        }
        table.ifPresent(noun -> sentence.insertAfter(
                condition,
                condition.as(Cue.THING, new Request.Grouping(new Noun(word.text(), noun.meanings(), null), null, ""))));
    }

    /** In "reps by orders" and "rank products by price", what follows "by" is the measure. */
    private void rank(Phrase by) {
        Phrase things = sentence.previous(by, Cue.CONDITION, Cue.LINK, Cue.PERIOD);
        if (!things.is(Cue.THING)
                || (things.isQuantity() && !things.isTable())
                || sentence.has(Cue.MEASURE)
                || !by.word().says("by")) {
            return;
        }
        List<String> tables = Stream.concat(
                        things.noun().entities().stream().map(Place::table),
                        things.noun().fields().stream().map(Field::table))
                .toList();
        boolean own = things.isTable() && tables.stream().anyMatch(table -> subject.isOfRow(by.noun(), table));
        boolean finer = by.isTable()
                && Words.isPlural(by.noun().text())
                && by.noun().entities().stream()
                        .anyMatch(place -> tables.stream()
                                .anyMatch(table -> subject.joins().reaches(place.table(), table)
                                        && (!things.isTable() || !place.table().equals(table))));
        if (by.isQuantity() && own && sentence.has(it -> it.is(Cue.ORDER) || it.is(Cue.LIST, "rank|list"))) {
            request.sortedBy = by.amount();
            request.order = sentence.has(it -> it.is(Cue.LIST, "rank")) ? new Term("rank", Cue.ORDER, "high") : null;
            sentence.remove(by);
        } else if (by.isQuantity() && own && tables.stream().noneMatch(subject::isEvent)) {
            throw Refusal.tie(
                    things + " by " + by,
                    List.of("number of %s by %s".formatted(things, by), "%s sorted by %s".formatted(things, by)),
                    "Use one of those wordings.");
        } else if (finer || (by.isQuantity() && !own && by.noun().isColumn(Field::isAdditive))) {
            sentence.insertAfter(things, new Phrase(by.word()));
            sentence.replace(by, Cue.MEASURE, by.amount());
        }
    }
}
