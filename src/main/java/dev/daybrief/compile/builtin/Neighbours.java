package dev.daybrief.compile.builtin;

import java.util.List;

/** Settles, by the terms beside it, a word that has two parts in the grammar, or that is also a name: "max", "over", "total". */
final class Neighbours {
    private Neighbours() {}

    static List<Term> settle(List<Term> terms) {
        for (int at = terms.size() - 1; at >= 0; at--) {
            terms.set(at, settle(terms, at));
        }
        return terms;
    }

    private static Term settle(List<Term> terms, int at) {
        Term term = terms.get(at);
        Term before = at > 0 ? terms.get(at - 1) : Term.END;
        Term after = terms.subList(at + 1, terms.size()).stream()
                .filter(next -> !next.is(Cue.OF))
                .findFirst()
                .orElse(Term.END);
        boolean chooses = before.is(Cue.LINK, "have")
                && at > 1
                && terms.get(at - 2).is(Cue.NAME, Cue.WHO, Cue.WHICH, Cue.LINK)
                && !terms.get(at - 2).text().endsWith("s");
        if (term.is(Cue.AGGREGATE, "min|max") && chooses && after.is(Cue.NAME, Cue.COUNT)) {
            return new Term(term.text(), Cue.SUPERLATIVE, term.sense().equals("max") ? "high" : "low")
                    .at(term.start(), term.end());
        }
        boolean beside = (after.is(Cue.AND)
                        && terms.stream()
                                .skip(at + 1)
                                .dropWhile(it -> it.is(Cue.AND))
                                .limit(1)
                                .anyMatch(it -> it.is(Cue.AGGREGATE, "avg|median|min|max")))
                || (before.is(Cue.AND) && at > 1 && terms.get(at - 2).is(Cue.AGGREGATE, "avg|median|min|max"))
                || (before.says("and")
                        && at > 2
                        && terms.get(at - 3).is(Cue.AGGREGATE)
                        && terms.stream()
                                .skip(at)
                                .limit(3)
                                .anyMatch(it -> it.noun().isQuantity())
                        && terms.stream()
                                .noneMatch(it -> it.is(Cue.WHICH, Cue.WHO, Cue.NUMBER)
                                        || (it.is(Cue.SUPERLATIVE) && !it.equals(term))
                                        || it.says("with|has")));
        if (beside
                && term.says(
                        "highest|lowest|largest|smallest|longest|shortest|heaviest|lightest|cheapest|dearest|priciest")) {
            return new Term(term.text(), Cue.AGGREGATE, term.sense().equals("high") ? "max" : "min")
                    .at(term.start(), term.end());
        }
        if (term.says("without")
                && after.is(Cue.VALUE)
                && terms.subList(0, at).stream().noneMatch(it -> it.noun().isEntity())) {
            return term.as(Cue.NOT);
        }
        if (term.says("over") && before.is(Cue.TREND, Cue.GRAIN) && PeriodWords.isYear(after.text())) {
            return term.as(Cue.LINK);
        }
        if (term.says("over") && before.isPeriod() && (after.isPeriod() || after.is(Cue.EARLIER))) {
            return term.as(Cue.VERSUS);
        }
        if (term.is(Cue.AGGREGATE, Cue.COUNT) && !term.meanings().isEmpty()) {
            boolean leads = after.is(Cue.NAME, Cue.FILTER, Cue.VALUE, Cue.COUNT, Cue.DISTINCT, Cue.NUMBER, Cue.TREND);
            boolean follows = before.is(Cue.NAME) && before.noun().isMetric();
            boolean listed = after.is(Cue.AND)
                    && at + 2 < terms.size()
                    && terms.get(at + 2).is(Cue.AGGREGATE)
                    && !before.is(Cue.NAME, Cue.OF, Cue.AGGREGATE);
            return leads || follows || listed ? term : term.as(Cue.NAME);
        }
        if (term.is(Cue.COUNT) && term.says("수|개수|건수")) {
            return new Term("count", Cue.COUNT, "").at(term.start(), term.end());
        }
        boolean compared = after.is(Cue.NUMBER, Cue.COMPARISON, Cue.BETWEEN)
                && !term.meanings().isEmpty();
        return term.is(Cue.GRAIN) && compared ? term.as(Cue.NAME) : term;
    }
}
