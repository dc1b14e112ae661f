package dev.daybrief.compile.builtin;

import java.util.List;

/** Rewrites turns of phrase as the plain phrases that they stand for. */
record Idioms(Sentence sentence, Subject subject) {
    void rewrite() {
        sentence.all(Cue.THING).forEach(this::stock);
        sentence.all(Cue.THING).forEach(this::matrix);
        sentence.all(Cue.MEASURE, Cue.THING).forEach(this::typical);
        howMuch();
        sentence.all(Cue.THING).forEach(this::worth);
        sentence.all(Cue.PERIOD).forEach(this::happened);
        sentence.all(Cue.DISTINCT).forEach(this::distinct);
    }

    /** "In stock" and "out of stock" test the stock. */
    private void stock(Phrase column) {
        Phrase word = sentence.previous(column);
        if (column.isQuantity()
                && word.says("in|out of")
                && Words.key(column.noun().text()).equals("stock")) {
            var zero = new Request.Operand(new Term("0", Cue.NUMBER, "0"), "");
            sentence.replace(
                    column,
                    Cue.CONDITION,
                    new Request.Compared(column.amount(), word.says("in") ? ">" : "<=", List.of(zero)));
        }
    }

    /** "What did we earn" is "how much did we earn". */
    private void howMuch() {
        Phrase what = Sentence.first(sentence.all(), it -> true);
        boolean money = sentence.has(it -> it.is(Cue.VERB)
                && (it.says("(earn|pay|spend|cost|bring in|take in)( us| out)?")
                        || (sentence.next(it).says("in")
                                && sentence.next(it, Cue.LINK).noun().isColumn(Field::isAdditive))));
        if (what.says("what")
                && sentence.next(what).says("did|do|does|have|has")
                && money
                && (sentence.has(Cue.THING)
                        || !sentence.has(
                                it -> it.is(Cue.VERB) && it.word().noun().isMetric()))
                && !sentence.has(it -> it.is(Cue.MEASURE, Cue.SUPERLATIVE)
                        || (it.says("on|for") && sentence.next(it).is(Cue.END, Cue.STOP, Cue.LINK, Cue.PERIOD)))) {
            sentence.replace(what, Cue.MEASURE, new Request.Amount("sum", Noun.NONE));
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
                && sentence.previous(one).says("does|did")) {
            if (!said) {
                sentence.insertAfter(one, new Phrase(new Term("on average", Cue.ON_AVERAGE, "")));
            }
            sentence.replace(one, Cue.BREAKDOWN, new Request.Grouping(noun, null, "per"));
        }
    }

    /** "Refunds on orders placed in 2025" go by the date of the orders, and so does an undated measure with no such verb. */
    private void happened(Phrase period) {
        Phrase verb = sentence.previous(period, Cue.LINK, Cue.BETWEEN);
        Phrase table = verb.is(Cue.VERB) ? sentence.previous(verb, Cue.IS, Cue.LINK, Cue.WHICH) : verb;
        Phrase measure = sentence.first(Cue.MEASURE);
        if (!table.is(Cue.THING)
                || !isDatedEvent(table.noun())
                || !sentence.isBefore(measure, table)
                || sentence.has(it -> it.is(Cue.DATE) || it.isTime())) {
            return;
        }
        boolean placed = verb.says("placed|made|held|raised|\\w+ place|happen(ed|ing)|occurr(ed|ing)|ran")
                && subject.vocabulary().akin(verb.word().text()).isEmpty()
                && sentence.previous(table, Cue.CONDITION).says("from|for|on|of");
        List<String> homes = subject.tablesOfMetric(measure.noun().text());
        boolean undated = verb.equals(table)
                && sentence.previous(table).says("from|for|of")
                && !homes.isEmpty()
                && homes.stream().allMatch(home -> new Dates(subject).all(home).isEmpty());
        if (placed || undated) {
            sentence.insertAfter(verb, new Phrase(Cue.DATE, verb.word(), verb.end(), table.noun()));
        }
    }

    private boolean isDatedEvent(Noun noun) {
        return noun.entities().size() == 1
                && subject.isEvent(noun.entities().get(0).table())
                && !new Dates(subject).all(noun.entities().get(0).table()).isEmpty();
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
                        && verb.says("spen[dt]|pay|paid")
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

    /** "Unique buyers" are the metric "buyers", where that counts different things. */
    private void distinct(Phrase word) {
        Phrase next = sentence.next(word);
        if (next.is(Cue.MEASURE)
                && next.amount().isBare()
                && next.noun().all(Meaning.Metric.class).stream()
                        .allMatch(metric -> subject.definitions().metric(metric.name()) instanceof Sql.Aggregate it
                                && it.distinct())) {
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
