package dev.daybrief.compile.builtin;

import java.util.List;

/** Rewrites turns of phrase as the plain phrases that they stand for. */
record Idioms(Sentence sentence, Subject subject) {
    void rewrite() {
        sentence.all(Cue.THING).forEach(this::stock);
        sentence.all(Cue.THING).forEach(this::matrix);
        sentence.all(Cue.MEASURE).forEach(this::typical);
        howMuch();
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
        if (what.says("what")
                && sentence.next(what).says("did|do|does")
                && sentence.has(it -> it.is(Cue.VERB) && it.says("(earn|pay|spend|cost|bring in|take in)( us| out)?"))
                && sentence.has(Cue.THING)
                && !sentence.has(it -> it.is(Cue.MEASURE, Cue.SUPERLATIVE)
                        || (it.says("on|for") && sentence.next(it).is(Cue.END, Cue.STOP, Cue.LINK, Cue.PERIOD)))) {
            sentence.replace(what, Cue.MEASURE, new Request.Amount("sum", Noun.NONE));
        }
    }

    /** What "the average customer" does is an average per customer. */
    private void typical(Phrase one) {
        Noun noun = one.noun();
        if (one.amount().function().equals("avg")
                && noun.isEntity()
                && !Words.isPlural(noun.text())
                && sentence.previous(one).says("does|did")) {
            sentence.insertAfter(one, new Phrase(new Term("on average", Cue.ON_AVERAGE, "")));
            sentence.replace(one, Cue.BREAKDOWN, new Request.Grouping(noun, null, "per"));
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
