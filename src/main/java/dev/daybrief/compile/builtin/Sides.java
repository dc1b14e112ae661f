package dev.daybrief.compile.builtin;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Reads "online vs retail revenue" and "tickets opened vs closed" as a measure for each side. */
record Sides(Sentence sentence, Subject subject) {
    void read() {
        sentence.all(Cue.VERSUS, Cue.AND).forEach(this::split);
    }

    private void split(Phrase joiner) {
        Phrase last = sentence.previous(joiner);
        // The table that a filter's name brings along has no words of its own.
        boolean echo = last.is(Cue.THING) && last.word().start() == last.word().end() && sentence.has(Cue.MEASURE);
        Phrase one = echo ? sentence.previous(last) : last;
        Phrase other = sentence.next(joiner, Cue.IS);
        if ((one.word().noun().isMetric() && other.word().noun().isMetric())
                || !one.is(Cue.CONDITION, Cue.VERB)
                || !other.is(Cue.CONDITION, Cue.VERB)
                || !(joiner.is(Cue.VERSUS) || isApart(one, joiner, other))) {
            return;
        }
        List<Phrase> measures = Nouns.prefer(
                sentence.all().stream()
                        .filter(it -> it.is(Cue.MEASURE, Cue.THING)
                                && (it.isQuantity() || it.isTable())
                                && !it.noun().isNone())
                        .toList(),
                Phrase::isQuantity);
        if (sentence.isBefore(Sentence.first(measures, it -> true), one)
                && sentence.next(other).is(Cue.MEASURE, Cue.THING)) {
            return;
        }
        if (measures.size() != 1 || sentence.has(Cue.SUPERLATIVE, Cue.TEST, Cue.WHICH, Cue.WHO)) {
            throw Refusal.misplaced(joiner.toString());
        }
        Phrase measure = measures.get(0);
        Phrase first = sentence.replace(measure, Cue.MEASURE, side(measure, one));
        sentence.remove(one, last, joiner, other);
        sentence.insertAfter(first, measure.as(Cue.MEASURE, side(measure, other)));
        sentence.insertAfter(first, joiner);
    }

    /** Whether "and" joins two sides, and not two things that are true of one row. */
    private boolean isApart(Phrase one, Phrase joiner, Phrase other) {
        if (!joiner.says("and|&")) {
            return false;
        }
        if (!one.is(Cue.VERB) || !other.is(Cue.VERB)) {
            return (one.word().is(Cue.FILTER) || other.word().is(Cue.FILTER))
                    && !Collections.disjoint(columns(one), columns(other));
        }
        if (!sentence.next(other, Cue.LINK, Cue.BETWEEN).is(Cue.PERIOD, Cue.BREAKDOWN, Cue.END, Cue.STOP)) {
            return false;
        }
        if (!sentence.has(Phrase::isTime) && sentence.has(Cue.PERIOD)) {
            throw Refusal.tie(
                    one + " and " + other,
                    List.of("the rows of which both are true", "a figure for each"),
                    "Write \"vs\" for the second, and give each verb its period for the first.");
        }
        return sentence.has(Phrase::isTime);
    }

    private List<Field> columns(Phrase condition) {
        Stream<Field> filtered = condition.word().noun().all(Meaning.Filter.class).stream()
                .flatMap(filter -> subject.definitions().filter(filter.name()).all(Sql.Column.class).stream())
                .map(Sql.Column::field);
        return Stream.concat(filtered, condition.word().findings().stream().map(Values.Finding::field))
                .toList();
    }

    private static Request.Amount side(Phrase measure, Phrase side) {
        Request.Amount amount = measure.amount();
        Request.Restriction own =
                side.is(Cue.VERB) ? new Request.Done(side.word(), measure.noun()) : side.restriction();
        return amount.owning(
                Stream.concat(amount.own().stream(), Stream.of(own)).toList());
    }
}
