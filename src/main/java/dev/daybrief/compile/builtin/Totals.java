package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.stream.Stream;

/** Gives the nouns of a request for totals their part: measured, broken down by, shown beside that, or only mentioned. */
record Totals(Sentence sentence, Subject subject, Request request) {
    void assign() {
        Request.Ranking ranking = request.ranking;
        Phrase ranked = Sentence.first(
                sentence.all(Cue.THING),
                it -> ranking != null
                        && Tests.thingsOf(it).isSame(ranking.things().noun()));
        // "The category of the product with the most orders" asks for a table that comes before the ranked one.
        List<Phrase> asked = sentence.preceding(ranked).stream()
                .filter(it -> it.isTable()
                        && !sentence.previous(it).is(Cue.WHO)
                        && !sentence.previous(it, Cue.CONDITION).says("for|in|among|from|at|on"))
                .filter(it -> sentence.between(it, ranked).stream()
                        .noneMatch(other -> other.is(Cue.WHICH) || other.says(",")))
                .toList();
        sentence.all(Cue.THING).forEach(this::groupOrMeasure);
        List<Phrase> breakdowns = sentence.all(Cue.BREAKDOWN);
        new MeasureList(sentence, subject, request).read(breakdowns);
        breakdowns.stream()
                .filter(it -> ranking == null || !it.grouping().isSame(ranking.things()))
                .forEach(it -> request.group(it.grouping()));
        if (ranking != null) {
            request.groupings.add(ranking.things());
            request.ranking = ranking.by(measured(ranking.by()));
        }
        request.amounts.stream()
                .filter(it -> it.function().equals("sum") && it.noun().text().endsWith("time"))
                .forEach(it -> requireCountable(it.noun()));
        bothWays();
        request.thresholds.replaceAll(test -> test.of(request.measure(test.amount())));
        Request.Amount sortedBy = request.sortedBy;
        if (sortedBy != null
                && (!sortedBy.isBare()
                        || sortedBy.noun().isMetric()
                        || request.amounts.stream().anyMatch(it -> it.covers(sortedBy)))) {
            request.sortedBy = measured(sortedBy);
        }
        sentence.all(Cue.THING).forEach(thing -> describe(thing, asked.contains(thing)));
        sentence.take(Cue.THING, Cue.MEASURE, Cue.BREAKDOWN);
        if (request.amounts.isEmpty()) {
            throw Refusal.because("The question names nothing to measure. Ask for a count, a total or a metric.");
        }
        if (request.tally && request.groupings.size() > 1) {
            throw Refusal.beyond(breakdowns.get(1).toString(), "a count of groups within other groups");
        }
    }

    /** "Payments by method" may be their number or their sum, and so has both, unless failed ones would be added in. */
    private void bothWays() {
        if (request.amounts.size() != 1
                || request.choosesGroups()
                || request.share != null
                || request.growth != null
                || request.sortedBy != null
                || sentence.has(Cue.RUNNING, Cue.ORDER, Cue.CHART)
                || sentence.has(it -> it.is(Cue.BREAKDOWN) && it.grouping().by().equals("per") && !it.isTime())) {
            return;
        }
        Request.Amount amount = request.amounts.get(0);
        Noun noun = amount.noun();
        boolean chosen = sentence.has(it ->
                it.word().findings().stream().anyMatch(found -> found.field().isStatus())
                        || it.noun().isColumn(Field::isStatus));
        if (amount.isBare()
                && !noun.isQuantity()
                && Aggregates.isMoney(noun)
                && !Aggregates.isSum(noun)
                && noun.entities().size() == 1
                && noun.entities().stream()
                        .allMatch(it ->
                                subject.amount(it.table()).isPresent() && (chosen || !subject.hasStatus(it.table())))) {
            request.amounts.set(0, amount.with(Measures.WORTH, noun));
            request.amounts.add(amount.with("count", noun));
        }
    }

    /** The one of the request's amounts that a ranking or an order speaks of. */
    private Request.Amount measured(Request.Amount amount) {
        List<Request.Amount> alike = request.amounts.stream()
                .filter(it -> amount.noun().isNone()
                        ? it.function().equals(amount.function())
                        : it.noun().isSame(amount.noun()) && it.function().equals(amount.function()))
                .toList();
        if (amount.noun().isNone() && alike.size() != 1 && request.amounts.size() != 1) {
            throw Refusal.misplaced(amount.function());
        }
        return alike.size() == 1
                ? alike.get(0)
                : amount.noun().isNone() ? request.amounts.get(0) : request.measure(amount);
    }

    private void groupOrMeasure(Phrase thing) {
        Request.Ranking ranking = request.ranking;
        Phrase measure = sentence.first(Cue.MEASURE);
        Noun things = Tests.thingsOf(thing);
        if (isGrouped(thing)
                || (ranking != null && things.isSame(ranking.things().noun()))) {
            if (things.equals(thing.noun())) {
                Phrase before = sentence.previous(thing);
                sentence.remove(thing, before.is(Cue.DISTINCT) ? before : Phrase.END);
            }
            return;
        }
        boolean grouped = ranking != null || sentence.has(Cue.BREAKDOWN);
        boolean first = measure.is(Cue.END) && !request.choosesGroups();
        boolean early = sentence.isBefore(thing, measure);
        boolean tied = (sentence.previous(thing, Cue.CONDITION, Cue.LIST, Cue.VERB, Cue.DISTINCT)
                                .is(Cue.AND, Cue.VERSUS)
                        && !(sentence.previous(thing).word().is(Cue.NOT)
                                && sentence.previous(thing).word().says(".*ing\\b.*|except.*")))
                || (early
                        && sentence.next(thing, Cue.VERB).is(Cue.AND, Cue.VERSUS)
                        && !sentence.previous(thing, Cue.CONDITION).says("for|in|among|from|of|across all"));
        boolean distinct = sentence.previous(thing, Cue.CONDITION, Cue.VERB).is(Cue.DISTINCT);
        if (distinct
                && (first || tied)
                && (Words.isPlural(thing.noun().text()) || sentence.has(Cue.PERIOD, Cue.BREAKDOWN))
                && (!sentence.has(Cue.LIST) || sentence.has(Cue.PERIOD))) {
            sentence.remove(sentence.previous(thing, Cue.CONDITION, Cue.VERB));
            sentence.replace(thing, Cue.MEASURE, new Request.Amount("count", true, thing.noun(), List.of(), null));
        } else if (thing.isQuantity() && !thing.isTable()) {
            if (!isDetail(thing)) {
                Phrase before = sentence.previous(thing, Cue.AND);
                String shared = tied
                                && before.is(Cue.MEASURE)
                                && !before.amount().function().equals("count")
                        ? before.amount().function()
                        : "";
                sentence.replace(thing, Cue.MEASURE, new Request.Amount(shared, thing.noun()));
            }
        } else if (early
                && leadsMeasure(thing, measure, grouped)
                && (things.isEntity()
                        || sentence.following(thing).stream()
                                .noneMatch(it -> it.isTable() && sentence.isBefore(it, measure)))) {
            if (things.isEntity() || !hasTable()) {
                sentence.insertAfter(
                        thing,
                        thing.as(
                                Cue.BREAKDOWN,
                                new Request.Grouping(things, thing.grouping().grain(), "")));
                sentence.remove(things.equals(thing.noun()) ? thing : Phrase.END);
            }
        } else if (thing.isTable()
                && (first || tied)
                && (first || Words.isPlural(thing.noun().text()))) {
            if (sentence.has(it ->
                            it.is(Cue.WHICH) && sentence.next(it, Cue.CONDITION).equals(thing))
                    || sentence.has(it -> it.is(Cue.BREAKDOWN)
                            && sentence.previous(it).is(Cue.AND)
                            && it.word().says("each")
                            && first)
                    || (first
                            && sentence.has(it -> it.is(Cue.LIST, "list") || it.says("what are"))
                            && !sentence.has(it -> it.is(Cue.PERIOD) || it.isTime()))) {
                throw Refusal.tie(
                        thing.toString(),
                        List.of("number of " + thing, "a list of them"),
                        "Say \"number of\", or leave the breakdown out.");
            }
            requireCountable(thing.noun());
            // In "number of viewings, offers and sales", all are counted.
            Phrase before = sentence.previous(thing, Cue.AND);
            boolean counted = tied
                    && !thing.noun().isMetric()
                    && before.is(Cue.MEASURE)
                    && before.amount().function().equals("count");
            boolean summed = tied && subject.isMoney(before.noun()) && subject.isSumOfMoney(thing);
            Phrase verb = sentence.next(thing);
            if (summed
                    && verb.says("received|collected")
                    && thing.noun().entities().stream().noneMatch(it -> subject.hasStatus(it.table()))
                    && subject.vocabulary().datesAkin(verb.word().text()).stream()
                            .allMatch(
                                    date -> new Dates(subject).own(date.table()).contains(date))) {
                sentence.remove(verb);
            }
            sentence.replace(
                    thing,
                    Cue.MEASURE,
                    counted || summed
                            ? new Request.Amount(counted ? "count" : Measures.WORTH, thing.noun())
                            : thing.amount());
        }
    }

    /** "Reps by revenue" and "customers with their revenue" have a row for each. */
    private boolean leadsMeasure(Phrase thing, Phrase measure, boolean grouped) {
        List<Phrase> between = sentence.between(thing, measure);
        boolean owns = between.stream()
                .anyMatch(it -> it.is(Cue.BY, Cue.GOING_BY)
                        || it.is(Cue.LIST, "their")
                        || it.says("with|:|-")
                        || (it.says("on") && sentence.has(word -> word.is(Cue.LIST, "rank"))));
        boolean owner = Words.isPlural(thing.noun().text())
                && sentence.previous(thing, Cue.CONDITION).is(Cue.OF)
                && sentence.previous(thing, Cue.CONDITION, Cue.OF).is(Cue.THING);
        boolean listed = between.stream().anyMatch(it -> it.is(Cue.AND) && !it.says(","))
                && (!thing.isTable() || owner || sentence.has(it -> it.is(Cue.LIST, "list")));
        return request.ranking == null
                && (between.stream().anyMatch(it -> it.is(Cue.BY)) || (!grouped && (owns || listed)));
    }

    private void describe(Phrase thing, boolean asked) {
        Noun noun = thing.noun();
        if (noun.isColumn(field -> field.type().isDated()) && !isDetail(thing)) {
            request.date(noun);
        } else if (thing.isTime() && noun.meanings().isEmpty()) {
            throw Refusal.misplaced(thing.toString());
        } else if (!thing.isTable()
                || (hasTable()
                        && sentence.previous(thing).is(Cue.AND, Cue.LIST)
                        && !sentence.next(thing).is(Cue.MEASURE))) {
            request.details.add(noun);
        } else if (request.groupings.isEmpty()
                && sentence.isBefore(thing, sentence.first(Cue.MEASURE))
                && Words.isPlural(noun.text())
                && !sentence.previous(thing, Cue.CONDITION).is(Cue.LINK, Cue.OF)
                && !sentence.previous(thing).is(Cue.CONDITION)) {
            throw Refusal.tie(
                    noun.text(),
                    List.of("one total", "a row for each"),
                    "Leave it out, or say \"by %s\".".formatted(Words.singular(noun.text())));
        } else if (asked) {
            request.details.add(noun);
        } else {
            request.mentions.add(noun);
        }
    }

    /** "Waste by shop" asks for some amount of it, not for its rows. */
    private void requireCountable(Noun table) {
        boolean mass = !Words.isPlural(table.text())
                && table.text().matches("[a-zA-Z]+")
                && !table.isMetric()
                && !Aggregates.isMoney(table)
                && !sentence.has(Cue.DISTINCT);
        table.entities().stream()
                .filter(it -> mass && subject.stock(it.table()).isEmpty() && !subject.isParty(it.table()))
                .flatMap(it -> subject.tables().fields(it.table()).stream())
                .filter(field -> Aggregates.isQuantity(field.name())
                        || (table.text().endsWith("time") && Unit.measures(field, "hours", subject.tables())))
                .findFirst()
                .ifPresent(quantity -> {
                    throw Refusal.tie(
                            table.text(),
                            List.of("number of " + table, "the sum of " + quantity),
                            "Name what to measure.");
                });
    }

    private boolean isGrouped(Phrase thing) {
        var things =
                new Request.Grouping(Tests.thingsOf(thing), thing.grouping().grain(), "");
        return sentence.has(it -> it.is(Cue.BREAKDOWN) && it.grouping().isSame(things))
                || (request.ranking != null && request.ranking.things().isSame(things));
    }

    private Stream<Noun> tables() {
        return Stream.concat(
                        sentence.all(Cue.BREAKDOWN).stream().map(Phrase::noun),
                        Stream.ofNullable(request.ranking).map(it -> it.things().noun()))
                .filter(Noun::isEntity);
    }

    private boolean hasTable() {
        return tables().findAny().isPresent();
    }

    /** Whether it is a column of a table that the result has a row for. */
    private boolean isDetail(Phrase thing) {
        boolean measured = sentence.has(Cue.MEASURE) || !request.thresholds.isEmpty();
        return measured
                && tables().flatMap(noun -> noun.entities().stream())
                        .anyMatch(place -> thing.noun().fields().stream()
                                .anyMatch(field -> field.table().equals(place.table())
                                        && !(Words.of(field.name()).contains("stock")
                                                && !Words.of(thing.noun().text())
                                                        .contains("stock"))));
    }
}
