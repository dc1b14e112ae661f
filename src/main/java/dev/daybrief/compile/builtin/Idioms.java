package dev.daybrief.compile.builtin;

import java.util.List;

/** Rewrites turns of phrase as the plain phrases that they stand for. */
record Idioms(Sentence sentence, Subject subject) {
    void rewrite() {
        sentence.all(Cue.THING, Cue.MEASURE).forEach(this::stock);
        sentence.all(Cue.THING).forEach(this::matrix);
        sentence.all(Cue.MEASURE, Cue.THING).forEach(this::typical);
        new Deeds(sentence, subject).expand();
        sentence.all(Cue.THING).forEach(this::owner);
        howMuch();
        var last = new LastDates(sentence, subject);
        last.whenDid();
        last.dateOf();
        last.latestDate();

        sentence.all().forEach(this::refuseAddition);
        sentence.all(Cue.THING).forEach(this::worth);

        sentence.all(Cue.DISTINCT).forEach(this::distinct);
    }

    /** "In stock" and "out of stock" test the stock. */
    private void stock(Phrase column) {
        Phrase word = sentence.previous(column);
        if (!word.says("in|out of|no|without")
                || !Words.key(column.noun().text()).equals("stock")) {
            return;
        }
        Phrase units = Sentence.first(sentence.preceding(column), Idioms::isPieces);
        boolean held = sentence.previous(word).says("do we have") && sentence.has(Cue.MEASURE);
        if (column.is(Cue.MEASURE) || column.isTable() || !units.is(Cue.END) || held) {
            throw Refusal.unplaced(
                    "Cannot tell how \"%s stock\" is tested here. Ask for the stock itself, or name the test as a filter."
                            .formatted(word),
                    Refusal.filter(word + " stock"));
        }
        if (column.isQuantity() && word.says("in|out of")) {
            var zero = new Request.Operand(new Term("0", Cue.NUMBER, "0"), "");
            sentence.replace(
                    column,
                    Cue.CONDITION,
                    new Request.Compared(column.amount(), word.says("in") ? ">" : "<=", List.of(zero)));
        }
    }

    /** As "units" and "how many beds" are. */
    private static boolean isPieces(Phrase measure) {
        return measure.is(Cue.MEASURE)
                && (measure.noun().isMetric()
                        || measure.amount().own().stream()
                                .anyMatch(own -> own instanceof Request.Among among
                                        && among.values().get(0).isKind()));
    }

    /** "What did we earn" is "how much did we earn". */
    private void howMuch() {
        Phrase what = Sentence.first(sentence.all(), it -> true);
        boolean money = sentence.has(it -> it.says("(come|add up|amount) to")
                        || (it.is(Cue.THING) && it.noun().text().endsWith(" cost")))
                || sentence.has(it -> it.is(Cue.VERB)
                        && (it.says("(earn|pay|spend|cost|bring in|take in)( us| out)?")
                                || (sentence.next(it).says("in")
                                        && sentence.next(it, Cue.LINK).noun().isColumn(Field::isAdditive))));
        boolean ours = sentence.next(what).says("(did|have) we (make|take|made)");
        if (what.says("what")
                && (ours || (sentence.next(what).says("did|do|does|have|has") && money))
                && (sentence.has(Cue.THING)
                        || !sentence.has(
                                it -> it.is(Cue.VERB) && it.word().noun().isMetric()))
                && !sentence.has(it -> it.is(Cue.MEASURE, Cue.SUPERLATIVE)
                        || (it.says("on|for") && sentence.next(it).is(Cue.END, Cue.STOP, Cue.LINK, Cue.PERIOD)))) {
            sentence.replace(what, Cue.MEASURE, new Request.Amount("sum", Noun.NONE));
        }
    }

    /** "Which supplier's products sold the most" asks for the supplier. */
    private void owner(Phrase things) {
        Noun noun = things.noun();
        Noun owner = noun.owner();
        if (owner != null
                && things.isTable()
                && Words.isPlural(noun.text())
                && sentence.previous(things).is(Cue.WHICH)
                && sentence.has(Cue.SUPERLATIVE)
                && things.end() - things.word().end() - noun.text().length() > 1
                && subject.isParent(new Noun(noun.text(), noun.meanings(), null), owner)) {
            sentence.replace(
                    things,
                    Cue.THING,
                    new Request.Grouping(new Noun(Words.singular(owner.text()), owner.meanings(), null), null, ""));
        }
    }

    /** What "the average customer" does is an average per customer. */
    private void typical(Phrase one) {
        Noun noun = one.noun();
        boolean said = sentence.has(Cue.ON_AVERAGE);
        if ((one.is(Cue.THING)
                        ? said
                                && sentence.has(it -> it.is(Cue.MEASURE)
                                        && it.amount().function().equals("count"))
                        : one.amount().function().equals("avg"))
                && noun.isEntity()
                && !Words.isPlural(noun.text())
                && (sentence.previous(one).says("does|did")
                        || (one.is(Cue.THING)
                                && sentence.previous(one).says("in")
                                && sentence.next(one).is(Cue.END, Cue.STOP)))) {
            if (!said) {
                sentence.insertAfter(one, new Phrase(new Term("on average", Cue.ON_AVERAGE, "")));
            }
            one.amount().own().forEach(own -> sentence.insertAfter(one, one.as(Cue.CONDITION, own)));
            sentence.replace(one, Cue.BREAKDOWN, new Request.Grouping(noun, null, "per"));
        }
    }

    /** What is "earned in royalties" or "spent on ads" is the sum of their amounts, unless the verb is a metric's own name. */
    private void worth(Phrase table) {
        Phrase link = sentence.previous(table, Cue.CONDITION);
        Phrase verb = sentence.previous(link, Cue.SUPERLATIVE);
        boolean asked = sentence.has(it -> it.is(Cue.MEASURE)
                        && it.noun().isNone()
                        && it.amount().function().equals("sum"))
                || sentence.previous(link).says("most|least");
        boolean paid = link.says("in")
                ? verb.says("earn(ed)?|(pay|paid)( out)?")
                : link.says("on")
                        && verb.says("spen[dt]|(pay|paid)( out)?")
                        && !verb.word().noun().isMetric();
        if (asked
                && paid
                && table.isTable()
                && !table.noun().isMetric()
                && Words.isPlural(table.noun().text())
                && table.noun().entities().stream()
                        .allMatch(it -> subject.amount(it.table()).isPresent())) {
            sentence.replace(table, Cue.MEASURE, new Request.Amount(Measures.WORTH, table.noun()));
            sentence.remove(verb.is(Cue.VERB, "money") && sentence.has(Cue.PERIOD) ? Phrase.END : verb);
        }
    }

    /** "Revenue including VAT" adds to a measure, and in "fees billed and collected" the verb is a second one. */
    private void refuseAddition(Phrase word) {
        Phrase measure = sentence.first(Cue.MEASURE);
        Phrase next = sentence.next(word);
        boolean totalled =
                sentence.isBefore(measure, word) && !measure.amount().function().equals("count");
        if (totalled
                && (word.says("including")
                        || (word.says("with") && measure.noun().isNone() && next.isQuantity()))) {
            throw Refusal.unplaced(
                    "\"%s %s\" adds to a measure, which takes a metric of its own.".formatted(word, next),
                    Refusal.metric(measure + " " + word + " " + next));
        }
        if ((word.says("and") || word.is(Cue.VERSUS))
                && sentence.previous(word).is(Cue.MEASURE)
                && next.is(Cue.VERB)
                && sentence.next(next, Cue.LINK).is(Cue.BREAKDOWN, Cue.PERIOD, Cue.END)) {
            if (!next.word().noun().isMetric()) {
                throw Refusal.misplaced(next.toString());
            }
            sentence.replace(
                    next, Cue.MEASURE, new Request.Amount("", next.word().noun()));
        }
    }

    /** "Unique buyers" are the metric "buyers", where that counts different things. */
    private void distinct(Phrase word) {
        if (subject.isDistinctCount(sentence.next(word))) {
            sentence.remove(word);
        }
    }

    /** "Revenue, region by channel" has two breakdowns. */
    private void matrix(Phrase first) {
        Phrase second = sentence.next(first);
        if (sentence.previous(first).says("[,:-]")
                && sentence.preceding(first).stream().anyMatch(it -> it.is(Cue.MEASURE))
                && second.is(Cue.BREAKDOWN)
                && second.word().says("by")
                && !first.isQuantity()
                && !Words.isPlural(first.noun().text())) {
            sentence.replace(first, Cue.BREAKDOWN, first.grouping());
        }
    }
}
