package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.stream.Stream;

/** Settles what each comparison tests: a row's own number, the total of a group, or a total over related rows. */
record Tests(Sentence sentence, Subject subject, Request request) {
    /** The things that a clause speaks of: the nearest that are named, counted or broken down by. */
    static Phrase subjectOf(Phrase marker, Sentence sentence) {
        List<Phrase> named = sentence.preceding(marker).stream()
                .filter(it -> (it.is(Cue.THING, Cue.BREAKDOWN) && (it.isTable() || !it.isQuantity()))
                        || (it.is(Cue.MEASURE)
                                && it.amount().function().equals("count")
                                && (it.noun().isEntity() || !it.noun().isQuantity())
                                && !it.noun().isNone()))
                .toList();
        Phrase nearest = Sentence.first(named, it -> true);
        Phrase table = Sentence.first(
                named, it -> !it.is(Cue.BREAKDOWN) && thingsOf(it).isEntity());
        Phrase joiner = Sentence.first(
                sentence.preceding(marker), it -> it.says("but") || !it.is(Cue.LINK, Cue.WHO, Cue.IS, Cue.VERB));
        if (joiner.says("but|and")
                && named.size() > 1
                && !named.get(named.size() - 1).is(Cue.BREAKDOWN)) {
            return named.stream()
                    .filter(it -> thingsOf(it).isEntity())
                    .reduce((nearer, farther) -> farther)
                    .orElse(nearest);
        }
        boolean way = marker.is(Cue.TEST)
                && named.size() == 2
                && nearest.is(Cue.THING)
                && sentence.next(nearest).says("at|in|from|for|on")
                && sentence.next(nearest, Cue.LINK).equals(marker)
                && marker.test().amount().function().equals("count")
                && marker.test().amount().noun().isEntity()
                && nearest.isTable()
                && sentence.previous(nearest).is(Cue.LINK, "have");
        if (way
                && marker.test().amount().noun().entities().stream()
                        .allMatch(it -> it.via().isEmpty())) {
            // In "patients with appointments at two practices", the appointments only lead to the practices.
            return named.get(1);
        }
        boolean detail = nearest.is(Cue.THING)
                && !nearest.isTable()
                && !Words.isPlural(nearest.noun().text());
        return !table.is(Cue.END) && (detail || (nearest.is(Cue.BREAKDOWN) && !marker.is(Cue.TEST))) ? table : nearest;
    }

    /** "Customer names" are customers. */
    static Noun thingsOf(Phrase phrase) {
        Noun noun = phrase.noun();
        Noun owner = noun.owner();
        return owner != null
                        && (Dimensions.isName(noun) || Words.head(noun.text()).equals("id"))
                ? owner
                : noun;
    }

    /** Leaves it a test only if it is one of related rows. */
    void settle(Phrase phrase) {
        Phrase things = subjectOf(phrase, sentence);
        Phrase test = sentence.replace(phrase, Cue.TEST, phrase.test().of(tested(phrase, things)));
        Request.Amount amount = test.test().amount();
        Phrase grouped = Sentence.first(
                sentence.all(Cue.BREAKDOWN),
                it -> it.equals(things)
                        || (things.is(Cue.THING) && it.grouping().isSame(things.grouping())));
        boolean ofRow = isOfRow(amount, test.test().operator().equals("="), things, grouped);
        if (test.test().operands().get(0).term().is(Cue.AGGREGATE)) {
            requirePlainAverage(test, ofRow);
        }
        if (ofRow) {
            Noun column =
                    things.is(Cue.BREAKDOWN) ? amount.noun() : amount.noun().within(thingsOf(things));
            sentence.replace(test, Cue.CONDITION, test.test().of(amount.with("", column)));
        } else if (things.is(Cue.END)) {
            throw Refusal.because(
                    "Say whose total \"%s\" tests, as in \"CUSTOMERS with REVENUE over 100\".".formatted(phrase));
        } else if ((!grouped.is(Cue.END) && !isListed(things)) || isGroup(things)) {
            threshold(test, things);
        } else if (amount.isBare() && !amount.noun().isMetric()) {
            thingsOf(things).entities().stream()
                    .flatMap(it -> subject.tables().fields(it.table()).stream())
                    .filter(field -> field.type().isNumber()
                            && !subject.joins().isKey(field)
                            && Words.stems(field.name())
                                    .contains(Words.key(amount.noun().text()))
                            && !sentence.previous(test).is(Cue.VERB))
                    .forEach(own -> {
                        throw Refusal.tie(
                                amount.noun().text(),
                                List.of(own.toString(), "total " + amount.noun()),
                                "Use one of those names.");
                    });
            sentence.replace(test, Cue.TEST, test.test().of(amount.with("sum", amount.noun())));
        }
    }

    /** {@code own} if the test is of a row's own number, and not of a total. */
    private void requirePlainAverage(Phrase test, boolean own) {
        boolean narrowed = sentence.following(test).stream()
                .anyMatch(it -> it.is(Cue.CONDITION, Cue.BREAKDOWN)
                        || (it.is(Cue.PERIOD) && own)
                        || (it.is(Cue.THING, Cue.LIST)
                                && sentence.previous(it).says("of|in|within|for")
                                && !Words.isPlural(it.noun().text())));
        if (narrowed) {
            throw Refusal.because(
                    "Cannot tell whether the conditions after \"average\" hold for the average too. Put them first.");
        }
        Request.Amount amount = test.test().amount();
        if (!own && amount.isBare() && !amount.noun().isMetric()) {
            throw Refusal.tie(
                    amount.noun().text(),
                    List.of("that of each row", "total " + amount.noun()),
                    "Ask for the rows, or write \"total\".");
        }
    }

    private void threshold(Phrase test, Phrase things) {
        if (sentence.previous(test, Cue.LINK, Cue.VERB).is(Cue.NOT, Cue.ABSENT, Cue.OR)
                || sentence.next(test).is(Cue.OR)) {
            throw Refusal.misplaced(test.toString());
        }
        if (things.is(Cue.MEASURE)) {
            request.tally = true;
            sentence.replace(things, Cue.BREAKDOWN, new Request.Grouping(things.noun(), null, ""));
        } else if (things.is(Cue.THING) && !sentence.has(Cue.SUPERLATIVE)) {
            sentence.replace(things, Cue.BREAKDOWN, things.grouping());
        }
        request.thresholds.add(test.test());
        sentence.remove(test);
    }

    /** "Every customer with fewer than 2 orders" breaks nothing down, so it takes in those with none. */
    private boolean isListed(Phrase things) {
        return things.isTable()
                && things.grouping().by().equals("each")
                && sentence.all(Cue.THING, Cue.BREAKDOWN, Cue.MEASURE, Cue.SHARE, Cue.SUPERLATIVE).stream()
                        .allMatch(it -> it.equals(things) || (it.is(Cue.THING) && !it.isTable() && !it.isQuantity()));
    }

    /** Whether the result has a row of totals for each of the things anyway. */
    private boolean isGroup(Phrase things) {
        Noun noun = thingsOf(things);
        boolean role = noun.entities().stream().anyMatch(place -> !place.via().isEmpty());
        boolean measured = things.is(Cue.THING)
                && sentence.following(things).stream()
                        .anyMatch(it -> it.is(Cue.MEASURE) && !it.noun().isNone())
                && sentence.preceding(things).stream().noneMatch(it -> it.is(Cue.MEASURE, Cue.SHARE));
        return things.isTime() || !noun.isEntity() || role || measured;
    }

    private boolean isOfRow(Request.Amount amount, boolean equality, Phrase things, Phrase grouped) {
        Noun noun = amount.noun();
        if (!amount.isBare() || !amount.own().isEmpty()) {
            return false;
        }
        if (noun.isEntity() && !noun.isMetric()) {
            return true;
        }
        if (!grouped.is(Cue.END) || !thingsOf(things).isEntity()) {
            boolean summed = noun.isMetric() || (noun.isColumn(Field::isAdditive) && things.is(Cue.THING));
            boolean shown = sentence.has(
                    it -> !it.is(Cue.TEST) && it.isQuantity() && it.noun().isSame(noun));
            return things.is(Cue.END)
                    ? !noun.isMetric() || noun.fields().stream().anyMatch(noun::namesExactly)
                    : !summed && !shown;
        }
        boolean own = thingsOf(things).entities().stream().anyMatch(place -> subject.isOfRow(noun, place.table()));
        return own
                || (!noun.isMetric()
                        && (!noun.isColumn(field -> field.isAdditive() && subject.isEvent(field.table())) || equality));
    }

    /** What a comparison that names nothing is about. */
    private Request.Amount tested(Phrase test, Phrase things) {
        Request.Amount amount = test.test().amount();
        if (!amount.noun().meanings().isEmpty()) {
            // Those who are "paid above the average hourly rate" have such a rate.
            boolean echoed = sentence.previous(test).says("paid|earn(s|ing)?")
                    && Words.fit(Words.spaced(amount.noun().text()), "(.* )?(rate|salary|wage)");
            sentence.remove(echoed ? sentence.previous(test) : Phrase.END);
            return amount;
        }
        Term bound = test.test().operands().get(0).term();
        List<Field> stock = bound.noun().fields().stream()
                .filter(it -> bound.says("re-?order .*"))
                .flatMap(it -> Stream.concat(Stream.of(it.table()), subject.joins().referring(it.table()).stream()))
                .flatMap(table -> subject.held(table).stream())
                .distinct()
                .toList();
        if (stock.size() == 1) {
            // What is "below its reorder level" is the stock.
            return new Request.Amount("", Noun.of(Words.spaced(stock.get(0).name()), stock));
        }
        Phrase earlier = sentence.previous(test, Cue.OR, Cue.AND, Cue.IS);
        if (earlier.is(Cue.CONDITION)
                && earlier.restriction() instanceof Request.Compared first
                && amount.isBare()
                && amount.noun().isNone()
                && earlier.word().measured().isEmpty()
                && (test.test().operands().get(0).unit().isEmpty()
                        || test.test()
                                .operands()
                                .get(0)
                                .unit()
                                .equals(first.operands().get(0).unit()))
                && sentence.previous(test, Cue.IS).is(Cue.OR, Cue.AND)) {
            return first.amount();
        }
        List<Phrase> led = sentence.preceding(test).stream()
                .takeWhile(it -> !it.equals(things))
                .toList();
        Phrase verb = Sentence.first(led, it -> it.is(Cue.VERB));
        List<String> deeds = verb.is(Cue.END) ? List.of() : Verbs.tables(verb.word(), subject);
        if (amount.function().equals("count") && deeds.size() == 1) {
            sentence.remove(verb);
            return amount.with("count", Noun.of(deeds.get(0)));
        }
        List<Values.Finding> state = sentence.previous(test).word().findings();
        if (amount.function().equals("count")
                && amount.noun().isNone()
                && verb.is(Cue.END)
                && state.size() == 1
                && state.get(0).field().isStatus()
                && subject.isParent(Noun.of(state.get(0).field().table()), thingsOf(things))) {
            // "A no-show at least twice".
            Request.Restriction own = sentence.previous(test).restriction();
            sentence.remove(sentence.previous(test));
            return amount.with("count", Noun.of(state.get(0).field().table())).owning(List.of(own));
        }
        if (amount.isBare()
                && amount.noun().isNone()
                && deeds.size() == 1
                && verb.says("invoiced|billed|charged|refunded|claimed|donated")
                && test.test().operands().get(0).unit().matches("[$€£]")
                && !verb.word().noun().isMetric()
                && subject.amount(deeds.get(0)).isPresent()) {
            sentence.remove(verb);
            return amount.with(Measures.WORTH, Noun.of(deeds.get(0)));
        }
        Phrase on = sentence.next(test).says("on") ? sentence.next(sentence.next(test)) : Phrase.END;
        if (on.isQuantity() && on.noun().isMetric()) {
            sentence.remove(on);
            return on.amount();
        }
        Phrase named = Sentence.first(led, it -> it.isQuantity() && !it.noun().isNone());
        if (!named.is(Cue.END) && sentence.between(named, test).stream().noneMatch(it -> it.is(Cue.AND, Cue.SHARE))) {
            sentence.remove(named);
            return named.amount();
        }
        Noun age = new Noun("age", subject.vocabulary().meanings("age"), null).within(thingsOf(things));
        if (age.owner() != null
                && sentence.previous(test, Cue.IS, Cue.WHO).equals(things)
                && amount.isBare()
                && test.test().operands().get(0).term().says("\\d\\d?")) {
            if (things.is(Cue.BREAKDOWN)) {
                throw Refusal.tie(
                        test.toString(),
                        List.of("their age", "their total"),
                        "Name the column or the metric before it.");
            }
            return new Request.Amount("", age);
        }
        List<Phrase> measures = sentence.all().stream()
                .filter(it -> it.is(Cue.MEASURE) || (it.is(Cue.THING) && (it.isQuantity() || it.isTable())))
                .toList();
        if (things.is(Cue.BREAKDOWN) && measures.size() == 1) {
            return measures.get(0).amount();
        }
        List<Field> columns = unnamed(test, verb, things);
        if (!columns.isEmpty()) {
            sentence.remove(Verbs.isAkin(verb.word(), columns.get(0)) ? verb : Phrase.END);
            return new Request.Amount("", Noun.of(Words.spaced(columns.get(0).name()), columns));
        }
        var sales = subject.named("sales");
        if (verb.says("took|take|takes|sold|sell")
                && test.test().operands().get(0).unit().matches("[$€£]")
                && sales.isMetric()) {
            return amount.with("", sales);
        }
        if (verb.word().noun().isMetric() && amount.isBare()) {
            sentence.remove(verb.is(Cue.VERB, "|debt") ? verb : Phrase.END);
            return amount.with("", verb.word().noun());
        }
        if (!amount.noun().isNone() || !amount.isBare() || !thingsOf(things).isEntity() || !verb.is(Cue.END)) {
            throw Refusal.because("Name the column or the metric that \"%s\" compares.".formatted(test));
        }
        // A metric may leave some orders out, and would take them for empty.
        return new Request.Amount(
                "",
                subject.sumOfLines(thingsOf(things))
                        .filter(it -> test.test().operator().startsWith(">")
                                && !sentence.has(Cue.CONDITION)
                                && things.amount().own().isEmpty())
                        .orElse(thingsOf(things)));
    }

    /** The numbers that a verb or a unit points to: "weighing over 5", "over 5 kg". */
    private List<Field> unnamed(Phrase test, Phrase verb, Phrase things) {
        String unit = test.test().operands().get(0).unit();
        Stream<String> measured = sentence.all(Cue.MEASURE).stream()
                .filter(it -> things.is(Cue.END))
                .flatMap(it -> it.noun().all(Meaning.Metric.class).stream())
                .flatMap(metric -> subject.definitions().metric(metric.name()).all(Sql.Aggregate.class).stream())
                .map(Sql.Aggregate::table);
        List<Field> numbers = Stream.concat(thingsOf(things).entities().stream().map(Place::table), measured)
                .distinct()
                .flatMap(table -> subject.tables().fields(table).stream())
                .filter(field -> field.type().isNumber() && !subject.joins().isKey(field))
                .toList();
        List<Field> akin = numbers.stream()
                .filter(field -> Verbs.isAkin(verb.word(), field))
                .toList();
        return akin.isEmpty()
                ? numbers.stream()
                        .filter(field -> !unit.matches("[$€£]|dollars?")
                                && !Elapsed.isEffort(field)
                                && Unit.measures(field, unit, subject.tables()))
                        .toList()
                : akin;
    }
}
