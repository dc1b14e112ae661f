package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gives a word of the grammar the part that it has where it stands, which may be none that is known. */
record GrammarWords(Tagged question, Subject subject) {
    void settle(int at) {
        if (isQuantifier(at)) {
            throw Refusal.beyond(term(at).text(), "a test of all the rows that refer to a row");
        }
        if (term(at).says("going to")
                && term(at - 1).is(Cue.IS)
                && term(at + 1).is(Cue.VERB, Cue.UNKNOWN, Cue.FILLER)
                && term(at + 1).text().matches("(?!the$)[a-z]+")) {
            throw Refusal.beyond(term(at).text(), "a forecast");
        }
        if (isOurSpending(at)) {
            throw Refusal.unplaced(
                    "What we spend is not what customers do. Name the cost that is meant.",
                    Refusal.metric("our spend"));
        }
        if (isIdle(at)) {
            question.retag(at, Cue.FILLER);
        }

        new WorthWords(question, subject).settle(at);
        new VerbWords(question, subject).settle(at);
        subtraction(at);
        compareDates(at);
        comparative(at);
        if (term(at).says("and")
                && term(at - 1).is(Cue.VALUE)
                && term(at + 1).is(Cue.UNKNOWN, Cue.NAME, Cue.ABSENT)
                && !term(at + 1).noun().isQuantity()
                && (question.terms().limit(at).anyMatch(it -> it.says("compare"))
                        || (at == 1 && term(0).isKind() && !term(0).isLabel()))
                && question.terms().noneMatch(it -> it.is(Cue.VERSUS))) {
            question.retag(at, Cue.VERSUS);
        }
        if (term(at).says("an?")
                && term(at - 1).is(Cue.COMPARISON)
                && Unit.named(term(at + 1).text()).isPresent()
                && !term(at - 1).says("over")) {
            question.merge(at, at + 1, new Term("1", Cue.NUMBER, "1"));
        }
        if (term(at).says("an?")
                && term(at + 1).is(Cue.GRAIN)
                && term(at - 1).is(Cue.NAME, Cue.VERB, Cue.LINK)
                && !term(at - 1).says("in|for|within|of|over|on")
                && question.terms().anyMatch(it -> it.is(Cue.ON_AVERAGE) || it.is(Cue.AGGREGATE, "avg"))) {
            question.merge(at, at + 1, new Term("per", Cue.BY, "per"));
        }
        if (term(at).says("or (fewer|less)")
                && term(at - 1).says("more")
                && term(at - 2).says("how (many|much)")) {
            question.retag(at, Cue.FILLER);
        }
        if (isMoreThanBefore(at)) {
            question.retag(at, term(at).says("than") ? Cue.VERSUS : Cue.FILLER);
        }
        if (isSaidTwice(at)) {
            question.merge(at, at + 2, new Term(question.text(at, at + 2), Cue.NAME, shared(at)));
        }
        if (new StrayWords(question, subject).isOutOfPlace(at)) {
            question.retag(at, Cue.UNKNOWN);
        }
    }

    /** "Revenue less costs" and "revenue net of refunds". */
    private void subtraction(int at) {
        int end = term(at).says("net") && term(at + 1).is(Cue.OF) ? at + 2 : at + 1;
        if ((end > at + 1 || term(at).says("less"))
                && term(at - 1).noun().isQuantity()
                && term(end).is(Cue.NAME)) {
            question.merge(at, end, new Term(question.text(at, end), Cue.NOT, ""));
        }
    }

    /** "More revenue than" is "revenue over", and "fewer orders than" is "number of orders under". */
    private void comparative(int at) {
        int noun = term(at + 1).says("in") ? at + 2 : at + 1;
        if (!term(at).says("more|less|fewer|higher|lower|bigger|larger|smaller|greater")
                || !term(noun).is(Cue.NAME)
                || !term(noun + 1).says("than")
                || (term(noun + 2).says("the") && !term(noun + 3).is(Cue.AGGREGATE, "avg"))
                || term(at - 1).says("how (many|much)")
                || question.terms()
                        .anyMatch(it ->
                                it.says("how (many|much)") && term(noun + 2).isPeriod())) {
            return;
        }
        Noun measure = term(noun).noun();
        boolean rows = measure.isEntity() && !measure.isMetric();
        if (rows ? !term(at).says("more|fewer") || Aggregates.isMoney(measure) : !measure.isQuantity()) {
            return;
        }
        question.merge(
                noun + 1,
                noun + 2,
                new Term("than", Cue.COMPARISON, term(at).says("less|fewer|lower|smaller") ? "<" : ">"));
        question.insertAfter(noun, new Term("is", Cue.IS, ""));
        question.merge(at, noun, new Term(term(at).text(), rows ? Cue.COUNT : Cue.FILLER, ""));
    }

    private boolean isOurSpending(int at) {
        return term(at).says("spend|spent")
                && term(at - 1).says("we")
                && term(at).noun().isMetric()
                && term(at).noun().all(Meaning.Metric.class).stream()
                        .allMatch(it -> Words.fit(Words.spaced(it.name()), ".*\\b(revenue|sales|gmv)"));
    }

    /** In "paid after their due date", the verb stands for its date. */
    private void compareDates(int at) {
        int other = term(at + 2).says("their|its|the") ? at + 3 : at + 2;
        if (!term(at).is(Cue.UNKNOWN, Cue.VERB)
                || !term(at + 1).says("after|before|(later|earlier) than")
                || !term(other).is(Cue.NAME)) {
            return;
        }
        List<Field> dates = subject.vocabulary().datesAkin(term(at).text()).stream()
                .filter(field -> term(other)
                        .noun()
                        .isColumn(it -> it.type().isDated()
                                && !it.equals(field)
                                && it.table().equals(field.table())))
                .toList();
        dates = Nouns.prefer(dates, Dates::isPlain);
        if (dates.size() == 1) {
            question.merge(at + 1, other, term(at + 1));
            question.merge(
                    at,
                    at + 1,
                    new Term(term(at).text(), Cue.NAME, Noun.of("", dates).meanings()));
        }
    }

    /** As in "how many more orders in 2025 than in 2024". */
    private boolean isMoreThanBefore(int at) {
        if (!term(at).says("more|than")) {
            return false;
        }
        boolean asked = IntStream.range(0, question.size())
                .anyMatch(it -> term(it).says("how (many|much)") && term(it + 1).says("more"));
        return asked
                && IntStream.range(0, question.size())
                        .filter(it -> term(it).says("than"))
                        .mapToObj(it -> term(it + 1).says("in|the") ? term(it + 2) : term(it + 1))
                        .anyMatch(it -> it.is(Cue.EARLIER) || it.isPeriod());
    }

    /** A "star rating" is the one column that both words name. */
    private boolean isSaidTwice(int at) {
        return term(at).is(Cue.NAME)
                && term(at + 1).is(Cue.NAME)
                && !term(at).noun().isEntity()
                && !Words.isPlural(term(at).text())
                && shared(at).size() == 1;
    }

    private List<Meaning> shared(int at) {
        return Noun.of(
                        "",
                        term(at).noun().fields().stream()
                                .filter(term(at + 1).noun().fields()::contains)
                                .toList())
                .meanings();
    }

    /** As in "show both revenue and units" and "show how revenue moved". */
    private boolean isIdle(int at) {
        return (term(at).says("back") && term(at - 1).says("due"))
                || (term(at).says("out")
                        && term(at - 1).says("rent(ed)?|len[dt]|loaned|hired?")
                        && !term(at - 1).is(Cue.VERB, "begins"))
                || (term(at).says("set")
                        && term(at - 1).is(Cue.NAME)
                        && term(at - 2).is(Cue.ABSENT)
                        && term(at + 1).is(Cue.END, Cue.STOP))
                || (term(at).says("under")
                        && term(at + 1).is(Cue.UNKNOWN)
                        && term(at + 1).says("maintenance|repair|review|construction|investigation"))
                || (term(at).says("under")
                        && term(at + 1).noun().isColumn(Field::isFlag)
                        && term(at + 1).noun().fields().stream().allMatch(Field::isFlag))
                || (term(at).says("long")
                        && term(at - 2).is(Cue.NUMBER, Cue.PARAMETER)
                        && Unit.named(term(at - 1).text()).isPresent())
                || (term(at).says("break|down")
                        && question.terms().filter(it -> it.says("break|down")).count() == 2
                        && question.before(at).is(Cue.END, Cue.NAME))
                || (term(at).says("money")
                        && term(at).is(Cue.SUFFIX)
                        && term(at - 1).says("most|least"))
                || (term(at).says("hand")
                        && term(at - 1).says("on")
                        && term(at - 2).says("stock|inventory"))
                || (term(at).says("amount")
                        && term(at + 1).noun().isMetric()
                        && Words.isParticiple(Words.of(term(at + 1).text()).get(0)))
                || (term(at).says("both|how") && question.before(at).is(Cue.LIST))
                || (term(at).says("both") && term(at + 1).says("as counts"))
                || (term(at).is(Cue.UNKNOWN)
                        && term(at).says("range|bracket|band")
                        && term(at - 1).is(Cue.NUMBER))
                || (term(at).says("across")
                        && term(at + 1).says("the|our")
                        && term(term(at + 2).says("whole|entire") ? at + 3 : at + 2)
                                .is(Cue.FILLER, "self"));
    }

    /** Elsewhere these words add nothing, but "bought only tea" and "ordered every month" are not "bought tea". */
    private boolean isQuantifier(int at) {
        Predicate<Term> relation =
                term -> term.is(Cue.VERB, "trade|plain") || term.says("have|has|had|with|placed?|made");
        return (term(at).says("only|just|all|all of|all the|every")
                        && relation.test(term(at - 1))
                        && !term(at + 1).is(Cue.NUMBER))
                || (term(at).says("shared by")
                        && !term(at + 1).is(Cue.COMPARISON, Cue.NUMBER)
                        && !question.terms().anyMatch(it -> it.is(Cue.SUPERLATIVE)))
                || (term(at).says("only")
                        && term(at - 1).says("who|that|have|has")
                        && !term(at + 1).is(Cue.NUMBER, Cue.COMPARISON)
                        && !term(at + 1).says("have|has|had"))
                || (term(at).says("only")
                        && relation.test(term(at + 1))
                        && !term(at + 1).says("with"));
    }

    private Term term(int at) {
        return question.term(at);
    }
}
