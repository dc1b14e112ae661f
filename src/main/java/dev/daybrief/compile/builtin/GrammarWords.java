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
        if (isOurSpending(at)) {
            throw Refusal.unplaced(
                    "What we spend is not what customers do. Name the cost that is meant.",
                    Refusal.metric("our spend"));
        }
        if (isIdle(at)) {
            question.retag(at, Cue.FILLER);
        }
        if (isHowMuch(at)) {
            joinNext(at, term(at + 2).noun().isEntity() ? Cue.COUNT : Cue.FILLER, "");
        }
        if (isWorth(at)) {
            joinNext(at, Cue.AGGREGATE, "sum");
        }
        if (term(at).says("starting")
                && (term(at - 1).noun().isEntity() || term(at + 1).says("in|during|between.*"))) {
            question.merge(at, at + 1, new Term(term(at).text(), Cue.VERB, "begins"));
        }
        if (term(at).is(Cue.FILTER)
                && term(at + 1).is(Cue.SUFFIX)
                && term(at + 1).says("values?")) {
            // In "open deal value", the name of the filter holds that of the table.
            String table = Words.head(term(at).text());
            List<Field> amounts = subject.vocabulary().tables(table).stream()
                    .flatMap(it -> subject.amount(it).stream())
                    .toList();
            question.merge(
                    at + 1,
                    at + 2,
                    new Term(
                            table + " value",
                            amounts.size() == 1 ? Cue.NAME : Cue.UNKNOWN,
                            "",
                            Noun.of(table, amounts).meanings(),
                            List.of()));
        }
        if (term(at).is(Cue.NAME) && term(at + 1).is(Cue.SUFFIX) && term(at + 1).says("values?")) {
            value(at);
        }
        if (term(at).noun().isEntity()
                && term(at + 1).is(Cue.UNKNOWN)
                && term(at + 1)
                        .says(
                                Aggregates.isMoney(term(at).noun()) || term(at).says("gift|deal|loan|grant")
                                        ? "size|spend"
                                        : "spend")
                && !subject.isParty(term(at).noun().entities().get(0).table())) {
            value(at);
        }
        if (term(at).is(Cue.LINK, "from|to")
                && term(at).says("(arriv|depart|leav|land)\\w* \\w+")
                && term(at + 1).isPeriod()) {
            // "Arriving in August" is no place.
            question.merge(at, at + 1, new Term(Words.of(term(at).text()).get(0), Cue.VERB, ""));
        }
        subtraction(at);
        compareDates(at);
        if (term(at).says("and")
                && term(at - 1).is(Cue.VALUE)
                && term(at + 1).is(Cue.UNKNOWN, Cue.NAME, Cue.ABSENT)
                && !term(at + 1).noun().isQuantity()
                && (question.terms().limit(at).anyMatch(it -> it.says("compare"))
                        || (at == 1 && term(0).isKind() && !term(0).isLabel()))
                && question.terms().noneMatch(it -> it.is(Cue.VERSUS))) {
            question.retag(at, Cue.VERSUS);
        }
        if (isDeed(at)) {
            question.merge(at, at + 1, new Term(term(at).text(), Cue.VERB, ""));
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
            question.merge(at, at + 2, new Term(question.text(at, at + 2), Cue.NAME, "", shared(at), List.of()));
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

    /** The "loan value" is the amount of a loan, and the "stock value" is no quantity. */
    private void value(int at) {
        Noun noun = term(at).noun();
        List<Field> amounts = noun.entities().stream()
                .flatMap(it -> subject.amount(it.table()).stream())
                .toList();
        if (amounts.size() == 1 && !noun.isMetric()) {
            String text = question.text(at, at + 2);
            question.merge(
                    at,
                    at + 2,
                    new Term(text, Cue.NAME, "", Noun.of(text, amounts).meanings(), List.of()));
        } else if ((noun.isEntity() && !noun.isQuantity())
                || Words.fit(Words.spaced(noun.text()), ".*\\b(stock|inventory|units|quantity)\\b.*")) {
            question.retag(at + 1, Cue.UNKNOWN);
        }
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
                    new Term(term(at).text(), Cue.NAME, "", Noun.of("", dates).meanings(), List.of()));
        }
    }

    private void joinNext(int at, Cue cue, String argument) {
        question.merge(at, at + 2, new Term(question.text(at, at + 2), cue, argument));
    }

    private boolean namesDate(Term term) {
        return !term.noun().isQuantity()
                && !subject.vocabulary().datesAkin(term.text()).isEmpty();
    }

    /** In "how much did we invoice" and "jobs run", the name of a table is a verb. */
    private boolean isDeed(int at) {
        return term(at).is(Cue.NAME)
                && (term(at).noun().isEntity() || namesDate(term(at)))
                && !term(at).noun().isMetric()
                && !Words.isPlural(term(at).text())
                && ((term(at - 1).says("we") && term(at - 2).says("did|do"))
                        || (term(at).says("run")
                                && term(at - 1).noun().isEntity()
                                && Words.isPlural(term(at - 1).text())));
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

    /** "The value of" some rows is their sum, where no column is called so. */
    private boolean isWorth(int at) {
        boolean vague = term(at).is(Cue.NAME)
                && term(at).says("value")
                && term(at).noun().fields().stream().noneMatch(term(at).noun()::namesExactly)
                && !term(at).noun().isMetric();
        return (term(at).is(Cue.SUFFIX) || vague)
                && term(at).says("value|amount")
                && term(at + 1).is(Cue.OF)
                && !term(at - 1).is(Cue.NAME, Cue.VALUE, Cue.AGGREGATE, Cue.SUPERLATIVE);
    }

    /** As in "show both revenue and units" and "show how revenue moved". */
    private boolean isIdle(int at) {
        return (term(at).says("set")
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

    /** "The largest amount of" some rows is their number, where no column is called so. */
    private boolean isHowMuch(int at) {
        return term(at).is(Cue.SUFFIX)
                && term(at).says("amount")
                && term(at - 1).is(Cue.SUPERLATIVE)
                && term(at + 1).is(Cue.OF)
                && term(at + 2).is(Cue.NAME)
                && !Aggregates.isMoney(term(at + 2).noun());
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
