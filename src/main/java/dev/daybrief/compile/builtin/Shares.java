package dev.daybrief.compile.builtin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Reads a question about a share or a ratio: what is the part, and what the whole. */
record Shares(Sentence sentence, Subject subject, Request request) {
    void read() {
        sentence.all(Cue.RATIO).stream().findFirst().ifPresent(this::ratio);
        Phrase word = sentence.first(Cue.SHARE);
        if (word.is(Cue.END)) {
            return;
        }
        for (Phrase other : sentence.all(Cue.MEASURE)) {
            if (other.noun().isNone() && other.amount().function().equals("sum")) {
                sentence.remove(other);
            }
        }
        if (word.says("%|percent|percentage|pct")
                && sentence.previous(word).isQuantity()
                && sentence.next(word).is(Cue.BREAKDOWN)) {
            throw Refusal.tie(
                    sentence.previous(word) + " " + word,
                    List.of("each group's share of it", "its ratio to another measure"),
                    "Write \"share of\" before it, or \"as a % of\" after it.");
        }
        Phrase base = sentence.next(word, Cue.OF);
        if (word.says("%|percent|percentage|pct")
                && base.isQuantity()
                && !base.is(Cue.BREAKDOWN)
                && parts().isBrokenDown()
                && !sentence.has(Cue.CONDITION)
                && !sentence.previous(word).isQuantity()
                && !base.word().says("total")
                && (Words.fit(Words.head(base.noun().text()), "goal|budget|quota|target|capaciti")
                        || (sentence.next(word).equals(base)
                                && Words.hasRoot(base.noun().text(), "discount")))) {
            throw Refusal.tie(
                    word + " " + base,
                    List.of("each group's share of it", "a ratio of two measures"),
                    "Write \"share of\" for the first, and \"MEASURE as a % of MEASURE\" for the second.");
        }
        Phrase dividend = sentence.previous(word, Cue.PERIOD, Cue.BREAKDOWN, Cue.AND);
        Phrase divisor = sentence.next(word, Cue.OF, Cue.LIST);
        if (word.says("as .*")
                && dividend.isQuantity()
                && divisor.isQuantity()
                && !divisor.is(Cue.BREAKDOWN)
                && !dividend.noun().isSame(divisor.noun())) {
            // "Refunds as a percentage of revenue".
            request.percent = true;
            Request.Amount ratio = summed(sentence.described(dividend)).over(summed(divisor.amount()));
            sentence.remove(sentence.between(word, divisor));
            sentence.remove(word, divisor);
            sentence.replace(dividend, Cue.MEASURE, ratio);
            return;
        }
        Phrase source = sentence.next(divisor, Cue.VERB, Cue.IS, Cue.LINK);
        if (divisor.is(Cue.MEASURE)
                && source.is(Cue.MEASURE)
                && !word.says("as .*")
                && sentence.previous(source).says("(.* )?from|is|was")
                && subject.isPartOf(source.noun(), divisor.noun())) {
            // "What part of revenue came from late fees".
            request.percent = true;
            sentence.remove(sentence.between(divisor, source));
            sentence.remove(word, divisor);
            sentence.replace(source, Cue.MEASURE, source.amount().over(divisor.amount()));
            return;
        }
        Phrase others = sentence.next(word, Cue.OF, Cue.CONDITION);
        if (word.says("as .*") && isCounted(dividend) && isCounted(others) && isApart(dividend, others)) {
            // "Refunds as a percentage of orders by region", and "lost deals as a percentage of won deals".
            request.percent = true;
            Request.Amount part = sentence.described(dividend);
            Request.Amount rest = sentence.described(others);
            sentence.remove(word, others);
            sentence.replace(
                    dividend, Cue.MEASURE, part.with("count", part.noun()).over(rest.with("count", rest.noun())));
            return;
        }
        Phrase whole = Sentence.first(sentence.following(word), Shares::isMeasurable);
        whole = whole.is(Cue.END)
                        || (whole.isTable()
                                && sentence.has(Cue.MEASURE)
                                && !sentence.between(word, whole).stream().allMatch(it -> it.is(Cue.OF, Cue.CONDITION)))
                ? Sentence.first(sentence.all(), Shares::isMeasurable)
                : whole;
        if (whole.is(Cue.END)) {
            throw Refusal.because("Say what \"%s\" is of, as in \"share of MEASURE by COLUMN\".".formatted(word));
        }
        Phrase each = sentence.next(word);
        if (each.is(Cue.BREAKDOWN)
                && each.word().says("of each")
                && sentence.all(Cue.BREAKDOWN).size() > 1) {
            // In "the share of each category by region", the regions are the wholes.
            sentence.all(Cue.BREAKDOWN)
                    .forEach(it -> sentence.replace(
                            it,
                            Cue.BREAKDOWN,
                            new Request.Grouping(it.noun(), it.grouping().grain(), it.equals(each) ? "" : "each")));
        }
        Phrase opening = sentence.all().get(0);
        Phrase named = opening.is(Cue.THING) && !sentence.has(Cue.BREAKDOWN, Cue.CONDITION)
                ? opening
                : sentence.previous(word);
        if (named.is(Cue.THING)
                && (named.noun().isSame(whole.noun())
                        || (named.isTable() && sentence.previous(named).is(Cue.CONDITION)))
                && !named.equals(whole)) {
            sentence.remove(named);
        } else if (named.is(Cue.THING)
                && !named.equals(whole)
                && !named.isQuantity()
                && !Words.isPlural(named.noun().text())) {
            sentence.replace(named, Cue.BREAKDOWN, named.grouping());
        }
        List<Phrase> part = parts().part(word, whole);
        // "What percent of payments were late" counts them.
        Phrase state = sentence.next(whole, Cue.PERIOD, Cue.LINK, Cue.VERB);
        boolean counted = whole.isTable()
                && !whole.noun().isMetric()
                && (word.is(Cue.SHARE, "percent")
                        || !Words.head(whole.noun().text()).equals("sale"))
                && (state.says("are|were")
                        || (state.is(Cue.CONDITION)
                                && Words.isParticiple(Words.spaced(state.word().text()))));
        Request.Amount amount = counted ? new Request.Amount("count", whole.noun()) : whole.amount();
        List<Request.Restriction> conditions =
                new ArrayList<>(part.stream().map(Phrase::restriction).toList());
        if (conditions.isEmpty() && !parts().isBrokenDown()) {
            conditions.addAll(amount.own());
            amount = amount.owning(List.of());
        }
        if (conditions.isEmpty()
                && (!parts().isBrokenDown()
                        || (word.is(Cue.SHARE, "percent")
                                && whole.isTable()
                                && sentence.next(whole, Cue.IS, Cue.LINK).is(Cue.VERB)))) {
            parts().unsaid(whole).ifPresent(conditions::add);
        }
        if (conditions.isEmpty() && !parts().isBrokenDown()) {
            throw Refusal.because(
                    "Say which part \"%s\" is asked for, or break it down \"by\" something.".formatted(word));
        }
        sentence.remove(part);
        sentence.replace(whole, Cue.MEASURE, amount);
        sentence.take(Cue.SHARE);
        request.share = new Request.Share(conditions);
    }

    private void ratio(Phrase word) {
        List<Phrase> both =
                sentence.all().stream().filter(Shares::isMeasurable).limit(2).toList();
        if (both.size() != 2
                || !sentence.between(both.get(0), both.get(1)).stream()
                        .allMatch(it -> it.says("to|over|/|-")
                                || it.is(Cue.RATIO, Cue.VERSUS)
                                || (it.is(Cue.CONDITION) && sentence.next(it).equals(both.get(1))))) {
            throw Refusal.because("Ask for a ratio as in \"ratio of MEASURE to MEASURE\".");
        }
        boolean totals = both.stream().anyMatch(it -> it.noun().isColumn(Field::isAdditive));
        List<Request.Amount> amounts = both.stream()
                .map(sentence::described)
                .map(it -> totals ? summed(it) : it)
                .toList();
        sentence.remove(sentence.between(both.get(0), both.get(1)));
        sentence.remove(word, both.get(1));
        sentence.replace(both.get(0), Cue.MEASURE, amounts.get(0).over(amounts.get(1)));
    }

    private static Request.Amount summed(Request.Amount amount) {
        return amount.isBare() ? amount.with("sum", amount.noun()) : amount;
    }

    private static boolean isMeasurable(Phrase phrase) {
        return phrase.is(Cue.MEASURE) || (phrase.is(Cue.THING) && (phrase.isQuantity() || phrase.isTable()));
    }

    private static boolean isCounted(Phrase table) {
        return table.is(Cue.THING) && table.isTable() && !table.noun().isMetric();
    }

    /** Whether the rows of the one are none of the other's. */
    private boolean isApart(Phrase one, Phrase other) {
        Function<Phrase, List<Field>> tested = table -> sentence.previous(table).word().findings().stream()
                .map(Values.Finding::field)
                .toList();
        return one.noun().isSame(other.noun())
                ? !Collections.disjoint(tested.apply(one), tested.apply(other))
                : parts().isBrokenDown();
    }

    private ShareParts parts() {
        return new ShareParts(sentence, subject);
    }
}
