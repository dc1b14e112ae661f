package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sum or the difference of two measures. */
record Combination(Request request) {
    /** "Revenue minus costs" names two measures, and what to make of them. */
    void read(Sentence sentence, Subject subject) {
        Phrase word = Sentence.first(sentence.all(Cue.AND, Cue.NOT), it -> it.says("plus|minus|less|net of"));
        Phrase first = sentence.previous(word);
        Phrase second = sentence.next(word);
        if (first.is(Cue.MEASURE) && subject.isMoney(first.noun()) && subject.isSumOfMoney(second)) {
            second = sentence.replace(second, Cue.MEASURE, new Request.Amount(Measures.WORTH, second.noun()));
        }
        Predicate<Phrase> isSum = it -> (it.is(Cue.MEASURE)
                        && it.amount().function().matches("|sum|" + Measures.WORTH)
                        && it.amount().divisor() == null)
                || (it.is(Cue.THING) && (it.noun().isMetric() || it.noun().isColumn(Field::isAdditive)));
        if (isSum.test(first) && isSum.test(second)) {
            request.combined = word.word().says("plus") ? "plus" : "minus";
            sentence.insertAfter(word, new Phrase(new Term("and", Cue.AND, "")));
            sentence.remove(word);
        } else if (word.is(Cue.NOT) && first.isQuantity() && second.is(Cue.THING, Cue.MEASURE)) {
            throw unsubtracted("%s %s %s".formatted(first, word, second));
        }
    }

    /** Of the two measures. "Plus" may also mean "and", so it adds only money and hours. */
    Optional<Plan.Measure> of(List<Plan.Measure> measures) {
        if (request.combined.isEmpty()) {
            return Optional.empty();
        }
        Plan.Measure first = measures.get(0);
        Plan.Measure second = measures.get(measures.size() - 1);
        boolean plain = measures.size() == 2
                && request.amounts.size() == 2
                && request.sortedBy == null
                && request.thresholds.isEmpty()
                && first.sql().isAdditive()
                && second.sql().isAdditive()
                && (first.style() == null
                        || second.style() == null
                        || first.style().equals(second.style()));
        if (request.combined.equals("plus")
                && !(plain
                        && ((isMoney(first) && isMoney(second))
                                || Stream.of(first, second)
                                        .allMatch(it -> Words.head(it.name()).equals("hour"))))) {
            return Optional.empty();
        }
        if (!plain) {
            throw unsubtracted(first.name() + " minus " + second.name());
        }
        return Optional.of(new Plan.Measure(
                first.name() + " " + request.combined + " " + second.name(),
                "",
                Sql.of(
                        Sql.tight(first.sql()),
                        request.combined.equals("plus") ? " + " : " - ",
                        Sql.tight(second.sql())),
                first.style() == null ? second.style() : first.style()));
    }

    private static boolean isMoney(Plan.Measure measure) {
        return measure.style() == null
                ? Words.fit(
                        Words.spaced(measure.name()),
                        ".*\\b(revenue|sales|amount|fees?|tax|vat|tips?|costs?|freight|charges?|commission|spend)\\b.*")
                : measure.style().currency() != null;
    }

    private static Failure unsubtracted(String words) {
        return Refusal.unplaced(
                "Only two sums of one kind can be subtracted, and \"%s\" is not that.".formatted(words),
                Refusal.metric(words));
    }
}
