package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the figures that mean the same in every business, where the knowledge does not define them. */
record UsualMetrics(Tagged question, Subject subject) {

    private static final String OUTCOMES =
            "(?i)win|won|lo(ss|st)|churn.*|conver.*|accept.*|approv.*|den[iy].*|renew.*|clos.*|pass.*|success.*";

    /** Whether the term is the last word of one, and has been given its meaning. */
    boolean read(int at) {
        return rate(at)
                || orderValue(at)
                || piecesSold(at)
                || worth(at)
                || stars(at)
                || quantitySold(at)
                || unitsHeld(at);
    }

    /** The "cancellation rate" is the part of the rows that are cancelled. */
    boolean rate(int at) {
        if (!question.term(at).says("rates?")) {
            return false;
        }
        Term state = question.term(at - 1);
        Stream<String> filtered = state.noun().all(Meaning.Filter.class).stream()
                .flatMap(
                        it -> subject
                                .definitions()
                                .tableOf(List.of(subject.definitions().filter(it.name())))
                                .stream());
        List<String> tables = Stream.concat(
                        filtered,
                        Stream.concat(
                                        state.findings().stream().map(Values.Finding::field),
                                        state.noun().fields().stream().filter(Field::isFlag))
                                .map(Field::table))
                .distinct()
                .toList();
        List<String> named = question.terms()
                .flatMap(it -> it.noun().entities().stream())
                .map(Place::table)
                .toList();
        List<String> own = question.term(at - 2).noun().entities().stream()
                .map(Place::table)
                .toList();
        List<String> meant = Nouns.prefer(Nouns.prefer(tables, own::contains), named::contains);
        // The rate of what runs on may be of those that were there at the start.
        if (meant.size() != 1
                || state.isLabel()
                || Words.fit(state.text(), OUTCOMES)
                || !subject.isEvent(meant.get(0))
                || subject.runsOn(meant.get(0))) {
            return false;
        }
        question.merge(at, at + 1, new Term("rate", Cue.RATE, " " + meant.get(0)));
        if (own.equals(meant) && !Words.isPlural(question.term(at - 2).text())) {
            question.retag(at - 2, Cue.FILLER);
        }
        return true;
    }

    /** The "average order value" is the revenue per order, where an order has no amount but its lines'. */
    private boolean orderValue(int at) {
        Term order = question.term(at - 1);
        List<Place> named = order.noun().entities();
        if (!question.term(at).says("value")
                || !question.term(at - 2).is(Cue.AGGREGATE, "avg")
                || named.size() != 1
                || !subject.orders().equals(Optional.of(named.get(0).table()))) {
            return false;
        }
        question.merge(
                at - 1, at, new Term("revenue", Cue.NAME, subject.named("sales").meanings()));
        question.merge(at, at + 1, new Term("per", Cue.BY, "per"));
        question.insertAfter(at, order);
        return true;
    }

    /** "Units" are the "units sold", unless something else is done to them. */
    private boolean piecesSold(int at) {
        String word = question.term(at).text();
        Noun sold = subject.named(word + " sold");
        boolean traded = question.terms().anyMatch(it -> it.is(Cue.VERB, "trade"))
                || question.term(at + 1).is(Cue.BY);
        if (!sold.isMetric()
                || !Words.isPlural(word)
                || !traded
                || question.terms().anyMatch(it -> it.is(Cue.VERB) && !it.is(Cue.VERB, "trade"))
                || !question.term(at + 1).is(Cue.BY, Cue.END, Cue.STOP, Cue.PERIOD, Cue.BETWEEN)
                || question.term(at - 1).is(Cue.VALUE, Cue.FILTER, Cue.NAME)) {
            return false;
        }
        question.merge(at, at + 1, new Term(word + " sold", Cue.NAME, sold.meanings()));
        return true;
    }

    /** With no metric for them, the "units sold" are the quantity in the rows of sales. */
    private boolean quantitySold(int at) {
        Noun quantity = subject.named("quantity");
        return question.term(at).says("units")
                && question.term(at + 1).says("sold")
                && !quantity.isMetric()
                && question.readAs(
                        at,
                        at + 1,
                        "units",
                        Cue.NAME,
                        quantity.fields().stream()
                                .filter(field -> quantity.namesExactly(field)
                                        && subject.tablesOfMetric("sales").equals(List.of(field.table())))
                                .toList());
    }

    private boolean unitsHeld(int at) {
        return question.term(at).says("units")
                && Words.fit(
                        question.term(at + 1).text() + " "
                                + question.term(at + 2).text(),
                        "on hand|in stock")
                && question.readAs(at, at + 3, "units held", Cue.NAME, subject.held());
    }

    /** What the inventory is "worth" is the metric "inventory value". */
    private boolean worth(int at) {
        String name = question.term(at - 1).text() + " value";
        boolean known = question.term(at).says("worth") && subject.named(name).isMetric();
        if (known) {
            question.merge(
                    at - 1, at, new Term(name, Cue.NAME, subject.named(name).meanings()));
            question.retag(at, Cue.FILLER);
        }
        return known;
    }

    /** A "5-star" review has that rating. */
    private boolean stars(int at) {
        Noun rating = subject.named("rating");
        boolean known = question.term(at).says("stars?")
                && rating.isQuantity()
                && !rating.isMetric()
                && (question.term(at - 1).is(Cue.NUMBER)
                        || (question.term(at - 1).says("-")
                                && question.term(at - 2).is(Cue.NUMBER)));
        if (known) {
            question.merge(at, at + 1, new Term("rating", Cue.NAME, rating.meanings()));
        }
        return known;
    }

    /** "Per square foot" divides by the one column that holds an area in that unit, unless it is that of a type of thing. */
    void perArea() {
        for (int at = 1; at + 1 < question.size(); at++) {
            if (question.term(at - 1).says("per")
                    && question.term(at).says("square|sq")
                    && question.term(at + 1).says("foot|met(re|er)")) {
                String unit = question.term(at + 1).says("foot") ? "sqft" : "sqm";
                List<Field> areas = subject.tables().ids().stream()
                        .flatMap(table -> subject.tables().fields(table).stream())
                        .filter(field -> field.type().isNumber() && Unit.measures(field, unit, subject.tables()))
                        .toList();
                int end = at + 2;
                if (question.term(end).is(Cue.OF)
                        && areas.equals(question.term(end + 1).noun().fields())) {
                    end += 2;
                }
                if (areas.size() == 1 && subject.members(areas.get(0).table()).isEmpty()) {
                    question.merge(
                            at,
                            end,
                            new Term(unit, Cue.NAME, Noun.of(unit, areas).meanings()));
                }
            }
        }
    }

    /** What we "spend on maintenance" and what something "costs us in maintenance" is the maintenance cost. */
    void spending() {
        for (int verb = 0; verb < question.size(); verb++) {
            boolean ours = question.term(verb).says("costs? us")
                    || (question.term(verb).says("spen[dt]")
                            && question.term(verb - 1).says("(.* )?we"));
            int link = question.term(verb + 2).is(Cue.SUPERLATIVE) ? verb + 3 : verb + 1;
            if (!ours || !question.term(link).says("on|in")) {
                continue;
            }
            Term object = question.term(link + 1);
            String name = object.noun().isMetric() && Words.head(object.text()).matches("fee|cost|wage")
                    ? object.text()
                    : Words.singular(object.text()) + " cost";
            Noun cost = subject.named(name);
            if (cost.isQuantity() && (cost.isMetric() || cost.fields().size() == 1)) {
                question.merge(link, link + 2, new Term(name, Cue.NAME, cost.meanings()));
                question.merge(verb, verb + 1, new Term("have", Cue.LINK, "have"));
            }
        }
    }
}
