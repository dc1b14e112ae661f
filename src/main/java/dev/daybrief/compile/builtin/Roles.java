package dev.daybrief.compile.builtin;

import dev.daybrief.result.ChartType;
import java.util.List;
import java.util.Locale;

/** Gives each phrase of a sentence its part in the request. A phrase that finds none refuses the question. */
record Roles(Sentence sentence, Subject subject, Request request) {
    static Request read(Sentence sentence, Subject subject, boolean periodImplied) {
        var request = new Request();
        var roles = new Roles(sentence, subject, request);
        roles.refuseCommands();
        new Combination(request).read(sentence, subject);
        new Periods(sentence, request).read(periodImplied);
        new Sides(sentence, subject).read();
        new States(sentence, subject).read();
        new Doubts(sentence, subject, request).raise();
        new Idioms(sentence, subject).rewrite();
        if (request.growth == null) {
            new FirstTimes(sentence, subject).read();
        }
        new PeriodOwners(sentence, subject).read();
        new Shorthands(sentence, subject, request).expandKinds();
        new Clauses(sentence, subject, request).read();
        roles.alternatives();
        new Shares(sentence, subject, request).read();
        Superlative.read(sentence, subject, request);
        roles.sort();
        new Things(sentence, subject, request).assign();
        roles.finish();
        Ordering.judge(request);
        return request;
    }

    /** Takes in a phrase that means the same wherever it stands, and tells whether it was one. */
    static boolean gather(Phrase phrase, Request request) {
        switch (phrase.cue()) {
            case CONDITION -> request.restrictions.add(phrase.restriction());
            case PERIOD -> request.span(phrase.span());
            case ALL_TIME -> request.allTime = true;
            case DATE -> request.date(phrase.noun());
            case VERB -> request.verbs.add(phrase.word());
            case ORDER -> request.order = phrase.word();
            case RUNNING -> request.running = true;
            case SCALE -> request.scale = phrase.word().argument();
            case DOER -> request.doer = phrase.word();
            case UNIT -> request.unit = phrase.word().text();
            case CHART ->
                request.chart = ChartType.valueOf(
                        phrase.word().argument().replace('-', '_').toUpperCase(Locale.ROOT));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void refuseCommands() {
        Phrase first = Sentence.first(sentence.all(), phrase -> !phrase.is(Cue.LINK, Cue.AND, Cue.STOP));
        boolean command = first.is(Cue.VERB, Cue.GROWTH)
                && first.says("[a-z]+")
                && !first.says("new|growth|difference|delta|.*(ed|ing|wn|sold|paid|s)");
        command |= first.says("put")
                && !sentence.has(it -> it.is(Cue.ORDER, Cue.SORT_BY, Cue.BY, Cue.MEASURE)
                        || it.word().says("by"));
        if (command && !first.says("get") && !sentence.next(first).is(Cue.LINK, Cue.CHART, Cue.OF)) {
            throw Refusal.because("\"%s\" asks for a change to the data, and questions only read.".formatted(first));
        }
    }

    private void alternatives() {
        for (Phrase or : sentence.all(Cue.OR)) {
            Phrase one = sentence.previous(or);
            Phrase other = sentence.next(or, Cue.LINK, Cue.IS, Cue.WHO);
            if (!isPlain(one) || !isPlain(other) || sentence.all(Cue.CONDITION).size() > 2) {
                throw Refusal.misplaced(or.toString());
            }
            sentence.replace(one, Cue.CONDITION, new Request.Either(one.restriction(), other.restriction()));
            sentence.remove(or, other);
        }
    }

    private static boolean isPlain(Phrase phrase) {
        return phrase.is(Cue.CONDITION) && !(phrase.restriction() instanceof Request.Related);
    }

    private void sort() {
        Phrase word = Sentence.first(
                sentence.all(),
                it -> it.is(Cue.SORT_BY)
                        || (it.is(Cue.ORDER)
                                && (it.word().says(".* of") || sentence.next(it).is(Cue.OF))));
        Phrase key = sentence.next(word, Cue.ORDER, Cue.LIST, Cue.OF);
        if (word.says("ordered by")
                && (key.is(Cue.CONDITION)
                        || (sentence.has(Cue.MEASURE)
                                && !sentence.has(Cue.BREAKDOWN)
                                && sentence.preceding(word).stream()
                                        .noneMatch(it -> it.is(Cue.THING) && !it.isQuantity())))) {
            sentence.prepend(new Phrase(new Term("ordered", Cue.VERB, "trade")));
            sentence.remove(word);
            if (key.is(Cue.THING)) {
                sentence.replace(key, Cue.BREAKDOWN, key.grouping());
            }
            return;
        }
        if (word.is(Cue.END)) {
            key = Sentence.first(
                    sentence.all(Cue.BREAKDOWN),
                    it -> it.grouping().by().isEmpty()
                            && it.word().says("by")
                            && sentence.previous(it).is(Cue.ORDER)
                            && sentence.all(Cue.BREAKDOWN, Cue.MEASURE).size() != 2);
        }
        Phrase first = sentence.first(Cue.THING);
        Noun sorted = key.noun();
        boolean total = key.is(Cue.MEASURE)
                || (key.is(Cue.THING)
                        && (key.isTable() ? Words.isPlural(sorted.text()) : sorted.isColumn(Field::isAdditive)));
        boolean own = sentence.all(Cue.THING).stream()
                        .flatMap(it -> Tests.thingsOf(it).entities().stream())
                        .anyMatch(place -> subject.isOfRow(sorted, place.table()))
                && total
                && key.amount().isBare();
        if (total && key.isTable() && sentence.has(it -> it.is(Cue.ORDER, "name|reverse"))) {
            throw Refusal.misplaced(key.toString());
        }
        if (total
                && !own
                && !sorted.isNone()
                && sentence.isBefore(first, word)
                && sentence.all(Cue.MEASURE, Cue.BREAKDOWN).stream().allMatch(key::equals)
                && request.ranking == null
                && request.thresholds.isEmpty()) {
            // "Segments sorted by revenue" is revenue by segment.
            sentence.insertAfter(word, new Phrase(new Term("by", Cue.BY, "")));
            sentence.replace(key, Cue.MEASURE, key.amount());
            sentence.remove(word.is(Cue.SORT_BY) ? word : Phrase.END);
        } else if (key.is(Cue.THING, Cue.MEASURE, Cue.BREAKDOWN)) {
            Phrase owner = sentence.next(key).is(Cue.OF) ? sentence.next(key, Cue.OF) : Phrase.END;
            request.sortedBy = key.is(Cue.MEASURE)
                    ? key.amount()
                    : new Request.Amount("", key.noun().within(owner.noun()));
            sentence.remove(owner.isTable() && request.sortedBy.noun().owner() != null ? owner : Phrase.END);
            boolean unitOfDate = key.isTime() && sentence.next(key).is(Cue.DATE);
            sentence.remove(key, word.is(Cue.SORT_BY) ? word : key, unitOfDate ? sentence.next(key) : key);
        }
    }

    private void finish() {
        for (Phrase phrase : sentence.all()) {
            boolean idle = phrase.is(
                    Cue.LINK,
                    Cue.STOP,
                    Cue.OF,
                    Cue.IS,
                    Cue.AND,
                    Cue.VERSUS,
                    Cue.LIST,
                    Cue.WHICH,
                    Cue.WHO,
                    Cue.BY,
                    Cue.GOING_BY);
            if (phrase.is(Cue.VERB)
                    && sentence.previous(phrase).says(",")
                    && sentence.next(phrase).is(Cue.AND)) {
                throw Refusal.misplaced(phrase.toString());
            }
            if (phrase.is(Cue.LINK, "both")) {
                throw Refusal.beyond("both", "an overlap");
            }
            if (phrase.is(Cue.VERSUS) && request.amounts.size() + request.details.size() < 2) {
                throw Refusal.misplaced(phrase.toString());
            }
            if (phrase.is(Cue.OVER_TIME)) {
                requireUnitOfTime();
            } else if (!gather(phrase, request) && !idle) {
                throw Refusal.misplaced(phrase.toString());
            }
        }
        if (sentence.has(it -> it.says("when")
                        && (sentence.previous(it).is(Cue.END)
                                || sentence.next(it).is(Cue.END, Cue.STOP)))
                && request.list
                && request.ranking == null
                && request.details.stream()
                        .noneMatch(it -> it.isColumn(field -> field.type().isDated()))) {
            throw Refusal.because("Name the date that \"when\" asks for, as in \"the SIGNUP DATE of CUSTOMERS\".");
        }
        request.possessed = sentence.has(it -> it.says("(did|do) we have|did|called|uses?"));
        if (request.allTime && request.span != null && !request.running) {
            throw Refusal.because("The question asks both for all time and for a period. Leave one out.");
        }
        if (!request.list && sentence.has(it -> it.is(Cue.LIST, "all")) && request.ranking != null) {
            throw Refusal.misplaced(
                    Sentence.first(sentence.all(), it -> it.is(Cue.LIST, "all")).toString());
        }
        if (request.list && (request.doer != null || !request.scale.isEmpty())) {
            throw Refusal.misplaced("per");
        }
        if (request.list && request.combined.equals("minus")) {
            throw Refusal.beyond("minus", "a difference in each row of a list");
        }
        if (request.list && (request.running || !request.unit.isEmpty())) {
            throw Refusal.because("A list of rows has no running total, and shows its columns in their own units.");
        }
    }

    private void requireUnitOfTime() {
        if (request.groupings.stream().allMatch(it -> it.grain() == null)) {
            throw Refusal.suggesting(
                    List.of("daily", "weekly", "monthly"), "Say by which unit of time, as in \"by month\".");
        }
    }
}
