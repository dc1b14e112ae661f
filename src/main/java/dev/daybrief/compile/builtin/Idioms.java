package dev.daybrief.compile.builtin;

import java.util.List;

/** Rewrites turns of phrase as the plain phrases that they stand for. */
record Idioms(Sentence sentence, Subject subject) {
    void rewrite() {
        sentence.all(Cue.THING).forEach(this::stock);
        sentence.all(Cue.THING).forEach(this::matrix);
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
