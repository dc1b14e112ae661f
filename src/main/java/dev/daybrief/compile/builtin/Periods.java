package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Reads what a sentence says about time: one period, which may be a range or open at one end, or two to compare. */
record Periods(Sentence sentence, Request request) {
    /** Leaves a phrase for each period that rows must lie in. */
    void read(boolean implied) {
        sentence.all(Cue.PERIOD).forEach(this::bound);
        sentence.all(Cue.BREAKDOWN).forEach(this::namesDate);
        sentence.all(Cue.PERIOD).forEach(this::leadVerb);
        onlyEarlier(implied);
        Phrase growth = Sentence.first(
                sentence.all(), it -> it.is(Cue.GROWTH, Cue.STEP, Cue.EARLIER) || it.says("fastest growing"));
        boolean compared = sentence.all(Cue.VERSUS).stream()
                .anyMatch(versus -> isEarlier(sentence.next(versus, Cue.LINK, Cue.IS)));
        if ((growth.is(Cue.END) && !compared) || sentence.has(Cue.STEP) || sentence.has(Phrase::isTime)) {
            joinRanges();
        }
        if (growth.is(Cue.END) && !compared && !sentence.has(Cue.ABSENT, Cue.NOT, Cue.TEST)) {
            secondPeriod(implied);
        }
        if (implied && !sentence.has(Cue.PERIOD, Cue.ALL_TIME)) {
            sentence.prepend(new Phrase(Cue.PERIOD, Term.END, 0, Span.REPORT));
        }
        if (!growth.is(Cue.END) || compared) {
            new Changes(sentence, request).read();
        }
    }

    /** In "revenue vs last year", the one period is what another is set against. */
    private void onlyEarlier(boolean implied) {
        Phrase period = sentence.first(Cue.PERIOD);
        if (sentence.all(Cue.PERIOD).size() != 1
                || !sentence.previous(period, Cue.LINK).is(Cue.VERSUS)
                || sentence.has(Cue.EARLIER)
                || (period.word().says("(previous|prior) .*") && sentence.has(Phrase::isTime))) {
            return;
        }
        if (!implied || !period.span().phrase().equals("last year")) {
            throw Refusal.because("Name the period that is set against \"%s\", as in \"this year vs last year\"."
                    .formatted(period.word().text()));
        }
        sentence.insertAfter(period, new Phrase(new Term(period.word().text(), Cue.EARLIER, "year")));
        sentence.remove(period);
    }

    /** In "shipped last month, by ship date" and "monthly, by ship date", the date is no breakdown. */
    private void namesDate(Phrase by) {
        boolean date = by.isTime()
                && by.word().says("by")
                && (by.noun().text().matches("(?i).*\\bdate")
                        || by.noun().isColumn(field -> field.type().isDated()));
        boolean echoes =
                sentence.has(it -> it.is(Cue.VERB) && sentence.isBefore(it, by) && !it.is(Cue.VERB, "light|trade"));
        if (date
                && (sentence.has(it -> it.isTime() && !it.equals(by))
                        || (sentence.previous(by, Cue.AND).is(Cue.PERIOD)
                                && (echoes || sentence.previous(by).says(","))))) {
            sentence.remove(by);
        }
    }

    /** Of several verbs, the one beside the period says which date it goes by. */
    private void leadVerb(Phrase period) {
        Phrase verb = sentence.previous(period, Cue.LINK);
        if (verb.is(Cue.VERB)
                && sentence.all(Cue.VERB).size() > 1
                && sentence.all(Cue.MEASURE).size() < 2
                && !sentence.has(Cue.ABSENT, Cue.NOT, Cue.TEST, Cue.SHARE, Cue.VERSUS)
                && sentence.all(Cue.PERIOD).size() == 1) {
            request.verbs.add(verb.word());
        }
    }

    /** In "revenue last month from customers who signed up in 2024", the year is a condition on another date. */
    private void secondPeriod(boolean implied) {
        List<Phrase> periods = sentence.all(Cue.PERIOD);
        boolean timed = periods.size() == 2 || implied || sentence.has(Cue.ALL_TIME) || sentence.has(Phrase::isTime);
        for (Phrase period : periods) {
            Phrase word = sentence.previous(period, Cue.LINK, Cue.IS);
            Phrase things = sentence.previous(word, Cue.LINK, Cue.IS, Cue.WHO, Cue.CONDITION);
            boolean other =
                    things.is(Cue.THING) && sentence.has(it -> it.is(Cue.MEASURE) && sentence.isBefore(it, things));
            if (word.is(Cue.VERB, Cue.DATE)
                    && !word.is(Cue.VERB, "trade|light")
                    && !period.span().equals(Span.REPORT)
                    && (periods.size() == 2
                            || (timed && other)
                            || (things.isTable()
                                    && word.is(Cue.VERB, "begins")
                                    && sentence.following(period).stream()
                                            .anyMatch(it -> it.is(Cue.MEASURE)
                                                    && it.noun().isMetric())))) {
                sentence.remove(word);
                sentence.replace(
                        period,
                        Cue.CONDITION,
                        new Request.Dated(word.word(), word.is(Cue.DATE) ? word.noun() : things.noun(), period.span()));
                return;
            }
        }
    }

    private static boolean isEarlier(Phrase phrase) {
        return phrase.is(Cue.PERIOD) || phrase.says("last");
    }

    private void bound(Phrase period) {
        Phrase before = sentence.previous(period);
        Phrase after = sentence.next(period);
        String phrase = period.span().phrase();
        boolean continues = sentence.previous(before).is(Cue.PERIOD)
                || (isJoiner(after) && sentence.next(after).is(Cue.PERIOD));
        if (after.is(Cue.ONWARDS)
                && after.says("and .*")
                && sentence.next(after).is(Cue.VERB, Cue.CONDITION)) {
            throw Refusal.misplaced(after.toString());
        }
        if (before.says("starting( from)?") && (phrase.isEmpty() || continues)) {
            // "Leases starting from $st to $ed" begin within both ends.
            if (sentence.previous(before).noun().isEntity()) {
                sentence.insertAfter(before, new Phrase(new Term("starting", Cue.VERB, "begins")));
            }
            sentence.remove(before);
        } else if (after.is(Cue.ONWARDS) || (before.is(Cue.BOUND) && !continues)) {
            Phrase word = after.is(Cue.ONWARDS) ? after : before;
            Span.Bound bound = Span.Bound.valueOf(word.word().argument());
            sentence.replace(period, Cue.PERIOD, period.span().bounded(word.says("as .*") ? Span.Bound.AS_OF : bound));
            sentence.remove(word);
        } else if (!continues
                && !phrase.isEmpty()
                && before.says("through|thru|up to|by")
                && !(before.says("through|thru")
                        && sentence.previous(before).isTime()
                        && period.span()
                                .holdsSeveral(requireNonNull(
                                        sentence.previous(before).grouping().grain())))
                && !(before.says("by") && (after.isQuantity() || after.isTable()))) {
            sentence.replace(period, Cue.PERIOD, period.span().bounded(Span.Bound.UNTIL));
            sentence.remove(before);
        } else if (!continues && phrase.matches("\\$(st|ed)") && !before.says("on")) {
            sentence.replace(
                    period,
                    Cue.PERIOD,
                    period.span()
                            .bounded(
                                    phrase.equals("$st") && before.says("from") ? Span.Bound.SINCE : Span.Bound.AS_OF));
        } else if (before.says("over")) {
            sentence.remove(before);
        }
    }

    private void joinRanges() {
        for (Phrase joiner : sentence.all()) {
            Phrase first = sentence.previous(joiner);
            Phrase last = sentence.next(joiner);
            if (first.is(Cue.PERIOD) && last.is(Cue.PERIOD) && (isJoiner(joiner) || joiner.is(Cue.AND, Cue.OR))) {
                boolean between = sentence.previous(first).is(Cue.BETWEEN, Cue.BOUND);
                boolean listed = !isJoiner(joiner) && !between;
                if (!listed
                        || (first.span().adjoins(last.span()) && (joiner.is(Cue.OR) || sentence.has(Phrase::isTime)))) {
                    sentence.remove(joiner, last, between ? sentence.previous(first) : joiner);
                    sentence.replace(first, Cue.PERIOD, first.span().through(last.span()));
                }
            }
        }
    }

    private static boolean isJoiner(Phrase word) {
        return word.says("to|through|thru|until|till|→|-|\\.\\.");
    }
}
