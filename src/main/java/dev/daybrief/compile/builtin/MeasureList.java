package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.List;
import java.util.stream.Stream;

/** Reads the measures of a sentence, each with the conditions and the verb that are its own. */
record MeasureList(Sentence sentence, Subject subject, Request request) {
    void read(List<Phrase> breakdowns) {
        List<Phrase> measures = sentence.all(Cue.MEASURE);
        boolean verbs = measures.size() > 1
                && measures.stream().allMatch(it -> !verbOf(it).is(Cue.END))
                && measures.stream().map(it -> verbOf(it).toString()).distinct().count() > 1;
        // "Web revenue and total revenue" are two.
        boolean widened = measures.size() == 2
                && sentence.previous(measures.get(0)).is(Cue.CONDITION)
                && measures.get(1).word().says("total")
                && sentence.previous(measures.get(1)).is(Cue.AND, Cue.VERSUS);
        boolean several = verbs
                || widened
                || (measures.size() > 1 && measures.stream().anyMatch(this::hasOwnVerb))
                || measures.stream()
                        .anyMatch(it -> !measures.get(0).amount().covers(it.amount())
                                || (!it.equals(measures.get(0))
                                        && sentence.previous(it).is(Cue.CONDITION)));
        if (!several
                && !measures.isEmpty()
                && measures.get(0).amount().divisor() == null
                && request.thresholds.isEmpty()) {
            request.restrictions.addAll(measures.get(0).amount().own());
            request.measure(measures.get(0).amount().owning(List.of()));
            return;
        }
        if (!verbs && measures.stream().skip(1).anyMatch(it -> it.word().says("how (many|much)"))) {
            // In "how many clients registered and how many sessions were attended", each half speaks of its own rows.
            measures.stream()
                    .filter(it -> !hasOwnVerb(it)
                            && sentence.next(it, Cue.IS).is(Cue.VERB, Cue.CONDITION)
                            && !sentence.next(it, Cue.IS).is(Cue.VERB, "light|trade|plain"))
                    .findFirst()
                    .ifPresent(it -> {
                        throw separateConditions(it);
                    });
        }
        Phrase previous = Phrase.END;
        for (Phrase measure : measures) {
            boolean adjective = sentence.previous(measure).is(Cue.CONDITION);
            if (previous.is(Cue.END)
                    && adjective
                    && measures.size() > 1
                    && several
                    && !isOwnState(measure, measures)
                    && !sentence.previous(measures.get(1)).is(Cue.CONDITION)
                    && !measures.get(1).noun().isSame(measure.noun())
                    && !(Words.isParticiple(Words.spaced(
                                    sentence.previous(measure).word().text()))
                            && measures.stream()
                                    .allMatch(it -> it.noun().isEntity()
                                            && it.amount().function().equals("count")))) {
                throw separateConditions(measure);
            }
            Request.Amount described = several ? sentence.described(measure) : measure.amount();
            Request.Amount amount = verbs || (several && hasOwnVerb(measure)) ? done(measure, described) : described;
            List<Phrase> between = sentence.between(previous, measure);
            boolean fresh = request.amounts.stream().noneMatch(it -> it.covers(amount));
            if (fresh && between.stream().anyMatch(it -> it.is(Cue.CONDITION, Cue.PERIOD)) && request.ranking == null) {
                throw separateConditions(measure);
            }
            if (fresh
                    && !previous.is(Cue.END)
                    && request.ranking == null
                    && between.stream()
                            .noneMatch(it -> it.is(Cue.AND, Cue.VERSUS, Cue.LIST, Cue.STOP) || it.says("with|/"))) {
                throw Refusal.misplaced(measure.toString());
            }
            if (fresh
                    && between.stream().anyMatch(it -> it.is(Cue.BREAKDOWN))
                    && breakdowns.stream()
                            .anyMatch(it -> sentence.isBefore(measure, it)
                                    && between.stream()
                                            .noneMatch(other -> other.is(Cue.BREAKDOWN)
                                                    && other.grouping().isSame(it.grouping())))) {
                throw Refusal.beyond(measure.toString(), "two different breakdowns");
            }
            request.measure(amount);
            previous = measure;
        }
    }

    /** In "active subscriptions and downtime", no outage has a subscription that could be active. */
    private boolean isOwnState(Phrase counted, List<Phrase> measures) {
        List<String> holders = sentence.previous(counted).word().findings().stream()
                .map(it -> it.field().table())
                .toList();
        List<String> own = tables(counted);
        return counted.noun().isEntity()
                && !holders.isEmpty()
                && holders.stream().anyMatch(own::contains)
                && measures.stream()
                        .filter(it -> !it.equals(counted))
                        .map(this::tables)
                        .allMatch(tables -> !tables.isEmpty()
                                && tables.stream()
                                        .noneMatch(table -> holders.stream()
                                                .anyMatch(holder ->
                                                        subject.joins().reaches(table, holder))));
    }

    private List<String> tables(Phrase measure) {
        Noun noun = measure.noun();
        return noun.isMetric()
                ? subject.tablesOfMetric(noun.text())
                : Stream.concat(
                                noun.entities().stream().map(Place::table),
                                noun.fields().stream().map(Field::table))
                        .toList();
    }

    /** In "new customers and orders", only the customers are new, and in "cars acquired and revenue" only the cars are acquired. */
    private boolean hasOwnVerb(Phrase measure) {
        Phrase verb = verbOf(measure);
        boolean own = sentence.isBefore(verb, measure)
                ? verb.says("new|\\p{L}+s")
                : sentence.next(verb).is(Cue.AND, Cue.VERSUS)
                        && sentence.next(sentence.next(verb)).noun().isMetric();
        return own && measure.noun().isEntity();
    }

    private Phrase verbOf(Phrase measure) {
        return Sentence.first(
                List.of(sentence.next(measure, Cue.IS), sentence.previous(measure)),
                it -> it.is(Cue.VERB) && !measure.noun().isMetric());
    }

    private Request.Amount done(Phrase measure, Request.Amount amount) {
        Phrase verb = verbOf(measure);
        sentence.remove(verb);
        return amount.owning(
                Stream.concat(amount.own().stream(), Stream.of(new Request.Done(verb.word(), measure.noun())))
                        .toList());
    }

    private static Failure separateConditions(Phrase measure) {
        return Refusal.because(
                ("Cannot tell which measures the conditions near \"%s\" apply to. Put them last if they apply to all,"
                                + " or else before their noun, as in \"number of open ORDERS\".")
                        .formatted(measure));
    }
}
