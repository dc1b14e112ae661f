package dev.daybrief.compile.builtin;

import java.util.List;

/** Refuses wordings whose plain reading is about other rows than those that are meant. */
record Doubts(Sentence sentence, Subject subject, Request request) {
    void raise() {
        sentence.all(Cue.CONDITION, Cue.MEASURE).forEach(this::refuseOthers);
        sentence.all(Cue.THING, Cue.MEASURE).forEach(this::refuseState);
        sentence.all(Cue.VERB).forEach(this::refuseUnwon);
        sentence.all(Cue.CONDITION, Cue.VERB).forEach(this::refuseDoer);
        sentence.all(Cue.CONDITION).forEach(this::refuseFormer);
        sentence.all(Cue.LINK).forEach(this::refuseDangling);
        if (sentence.has(it -> it.is(Cue.PERIOD) || it.isTime())) {
            sentence.all(Cue.CONDITION, Cue.THING, Cue.MEASURE).forEach(this::refuseLevel);
        }
    }

    /** "Female vets" are not those who saw a female pet, nor "suppliers in Chicago" those who deliver there. */
    private void refuseOthers(Phrase phrase) {
        Phrase link = sentence.previous(phrase);
        Phrase things = phrase.is(Cue.MEASURE)
                ? phrase
                : sentence.next(phrase).isTable()
                        ? sentence.next(phrase)
                        : link.says("(\\w+ )?in|from") ? sentence.previous(link, Cue.IS, Cue.WHO) : Phrase.END;
        List<Request.Restriction> tests =
                phrase.is(Cue.MEASURE) ? phrase.amount().own() : List.of(phrase.restriction());
        boolean counted = things.is(Cue.THING)
                || (things.is(Cue.MEASURE) && things.amount().function().equals("count"));
        if (!counted
                || sentence.has(Cue.VERB, Cue.PERIOD, Cue.SUPERLATIVE, Cue.TEST)
                || sentence.all(Cue.THING, Cue.MEASURE).size() > 1) {
            return;
        }
        for (Request.Restriction test : tests) {
            if (test instanceof Request.Among among && among.values().get(0).is(Cue.VALUE)) {
                things.noun().entities().stream()
                        .map(Place::table)
                        .filter(subject::isParty)
                        .filter(table -> among.values().get(0).findings().stream()
                                .allMatch(it -> isOfAnother(it.field(), table)))
                        .forEach(table -> {
                            throw Refusal.because(
                                    "\"%s\" is found in %s, which does not describe a row of %s. Name that table if it is meant."
                                            .formatted(
                                                    among.values().get(0).text(),
                                                    among.values()
                                                            .get(0)
                                                            .findings()
                                                            .get(0)
                                                            .field(),
                                                    table));
                        });
            }
        }
    }

    private boolean isOfAnother(Field field, String party) {
        return Words.fit(Words.spaced(field.name()), "sex|gender|city|town|country|nationality")
                && !subject.joins().reaches(party, field.table())
                && !Words.fit(Words.spaced(field.table()), ".*(address|location|contact|profile).*");
    }

    /** Cars "on hire" are not those that were ever hired, nor are "new active users" all the active ones. */
    private void refuseState(Phrase noun) {
        Phrase word = sentence.next(noun).says("new") ? sentence.next(noun) : sentence.previous(noun);
        boolean state = noun.isTable()
                && word.says("on|to")
                && word.end() + 1 == noun.word().start()
                && !Words.isPlural(noun.noun().text())
                && noun.noun().entities().stream().allMatch(it -> subject.isEvent(it.table()));
        boolean cohort = noun.isTable()
                && !sentence.previous(word).is(Cue.AND)
                && sentence.has(Cue.PERIOD)
                && sentence.preceding(noun).stream()
                        .anyMatch(it -> it.is(Cue.MEASURE) && it.noun().isMetric())
                && noun.noun().entities().stream().noneMatch(it -> subject.isEvent(it.table()));
        boolean role = noun.noun().entities().stream().anyMatch(it -> !it.via().isEmpty());
        if (state || (word.says("new") && (cohort || role || subject.isDistinctCount(noun)))) {
            throw Refusal.unplaced(
                    "Cannot tell which rows \"%s %s\" stands for.".formatted(word, noun),
                    Refusal.filter(word + " " + noun));
        }
    }

    /** Where sales are the deals that were won, a deal alone is nothing "sold" or "bought". */
    private void refuseUnwon(Phrase verb) {
        boolean won = verb.is(Cue.VERB, "trade")
                && subject.named("sales").all(Meaning.Metric.class).stream()
                        .flatMap(it -> subject.definitions().metric(it.name()).all(Sql.Aggregate.class).stream())
                        .flatMap(sum -> Dates.values(sum.conditions()).stream())
                        .anyMatch(Dates::isOutcome);
        if (won && !sentence.has(it -> it.noun().isMetric() || it.is(Cue.SUPERLATIVE))) {
            throw Refusal.because(
                    "Only the deals that were won are sales. Write \"won\" in place of \"%s\".".formatted(verb));
        }
    }

    /** "Among those with any" and "from somewhere but France" say more than their links do. */
    private void refuseDangling(Phrase link) {
        boolean exception = link.says("but")
                && sentence.previous(link).is(Cue.LINK, Cue.OF)
                && sentence.next(link).is(Cue.CONDITION);
        if (exception || (link.is(Cue.LINK, "some") && sentence.next(link).is(Cue.END, Cue.STOP))) {
            throw Refusal.misplaced(link.toString());
        }
    }

    /** A backlog, the "total customers" and their "growth" are how things stood, and not what was added. */
    private void refuseLevel(Phrase phrase) {
        if (sentence.has(Cue.VERB, Cue.DATE, Cue.RUNNING)) {
            return;
        }
        if (phrase.word().is(Cue.FILTER) && phrase.word().says("backlog")) {
            throw Refusal.because(
                    "A backlog is how things stand today. Leave the period out, or name its date, as in \"opened last week\".");
        }
        boolean whole = (phrase.word().says("total") && phrase.is(Cue.MEASURE))
                || (request.growth != null
                        && phrase.is(Cue.THING)
                        && !Words.isPlural(phrase.noun().text()));
        if (whole
                && !phrase.noun().isMetric()
                && sentence.all(Cue.THING, Cue.MEASURE, Cue.CONDITION).size() == 1
                && sentence.all(Cue.BREAKDOWN).stream().allMatch(Phrase::isTime)) {
            phrase.noun().entities().stream()
                    .map(Place::table)
                    .filter(subject::isParty)
                    .filter(table -> !subject.isEvent(table))
                    .forEach(table -> {
                        throw Levels.noHistory(table);
                    });
        }
    }

    /** That "tutors cancel" a lesson may stand in a column such as "cancelled_by". */
    private void refuseDoer(Phrase deed) {
        Phrase doer = sentence.previous(deed);
        if (doer.is(Cue.THING)
                && doer.noun().entities().stream().anyMatch(it -> subject.isParty(it.table()))
                && deed.word().is(Cue.VALUE, Cue.VERB)
                && sentence.previous(doer).says("did|do|have")) {
            subject.vocabulary().akin(deed.word().text()).stream()
                    .filter(field -> Words.fit(Words.spaced(field.name()), "\\w+ by")
                            && !subject.joins().isKey(field))
                    .forEach(field -> {
                        throw Refusal.because("%s says who did that. Name it before its value.".formatted(field));
                    });
        }
    }

    /** Those who "are on" a plan are not all who ever subscribed to it. */
    private void refuseFormer(Phrase plan) {
        Phrase link = sentence.previous(plan);
        if (link.says("on")
                && sentence.previous(link).says("are|is")
                && sentence.all(Cue.CONDITION).size() == 1
                && plan.word().is(Cue.VALUE)) {
            String kind = plan.word().findings().get(0).field().table();
            Tests.subjectOf(plan, sentence).noun().entities().stream()
                    .filter(it -> !subject.joins().reaches(it.table(), kind))
                    .flatMap(it -> subject.joins().referring(it.table()).stream())
                    .filter(table -> subject.runsOn(table)
                            && subject.hasStatus(table)
                            && subject.joins().reaches(table, kind))
                    .forEach(table -> {
                        throw Refusal.because(
                                "Some rows of %s may have ended. Say which count, as in \"with active %s\"."
                                        .formatted(table, Tables.noun(table)));
                    });
        }
    }
}
