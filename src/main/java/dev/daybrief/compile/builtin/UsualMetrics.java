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
                || pieces(at)
                || current(at)
                || free(at)
                || signups(at);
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
                at - 1,
                at,
                new Term("revenue", Cue.NAME, "", subject.named("sales").meanings(), List.of()));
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
        question.merge(at, at + 1, new Term(word + " sold", Cue.NAME, "", sold.meanings(), List.of()));
        return true;
    }

    /** With no metric for them, the "units" that are sold are the quantity in the rows of sales. */
    private boolean pieces(int at) {
        List<Field> held = question.term(at).says("units")
                        && Words.fit(
                                question.term(at + 1).text() + " "
                                        + question.term(at + 2).text(),
                                "on hand|in stock")
                ? subject.tables().ids().stream()
                        .flatMap(table -> subject.held(table).stream())
                        .toList()
                : List.of();
        if (held.size() == 1) {
            question.merge(
                    at,
                    at + 3,
                    new Term("units held", Cue.NAME, "", Noun.of("", held).meanings(), List.of()));
            return true;
        }
        Noun quantity = subject.named("quantity");
        List<Field> sold = quantity.fields().stream()
                .filter(field -> quantity.namesExactly(field)
                        && subject.tablesOfMetric("sales").equals(List.of(field.table())))
                .toList();
        boolean known = question.term(at).says("units")
                && question.term(at + 1).says("sold")
                && sold.size() == 1
                && !quantity.isMetric();
        if (known) {
            question.merge(
                    at,
                    at + 1,
                    new Term("units", Cue.NAME, "", Noun.of("units", sold).meanings(), List.of()));
        }
        return known;
    }

    /** What the inventory is "worth" is the metric "inventory value". */
    private boolean worth(int at) {
        String name = question.term(at - 1).text() + " value";
        boolean known = question.term(at).says("worth") && subject.named(name).isMetric();
        if (known) {
            question.merge(
                    at - 1, at, new Term(name, Cue.NAME, "", subject.named(name).meanings(), List.of()));
            question.retag(at, Cue.FILLER);
        }
        return known;
    }

    /** The "current" staff are those with no day of leaving, where no status says otherwise. */
    private boolean current(int at) {
        List<Field> left = question.term(at + 1).noun().entities().stream()
                .map(Place::table)
                .filter(table ->
                        question.term(at).says("current") && subject.isParty(table) && !subject.hasStatus(table))
                .flatMap(table -> new Dates(subject).leaving(table).stream())
                .toList();
        if (left.size() == 1) {
            question.merge(
                    at,
                    at + 1,
                    new Term(
                            "current", Cue.LACKING, "", Noun.of("current", left).meanings(), List.of()));
        }
        return left.size() == 1;
    }

    /** "Free shipping" is no fee for it. */
    private boolean free(int at) {
        List<Field> fees = Stream.of("fee", "cost", "charge", "amount")
                .flatMap(fee -> Stream.of(
                                question.term(at + 1).text(),
                                question.term(at + 1).text().replaceFirst("ping$", ""))
                        .map(word -> subject.named(word + " " + fee)))
                .flatMap(noun -> noun.fields().stream().filter(noun::namesExactly))
                .distinct()
                .toList();
        boolean known = question.term(at).says("free")
                && question.term(at + 1).says("shipping|delivery")
                && question.term(at - 1).is(Cue.LINK, "have")
                && fees.size() == 1;
        if (known) {
            question.merge(
                    at,
                    at + 2,
                    new Term("free", Cue.LACKING, "", Noun.of("fee", fees).meanings(), List.of()));
        }
        return known;
    }

    /** "Signups" are the new rows of the one table of people who join or register. */
    private boolean signups(int at) {
        int end = question.term(at).says("sign")
                        && question.term(at + 1).says("-")
                        && question.term(at + 2).says("ups")
                ? at + 3
                : at + 1;
        if (!Words.fit(Words.spaced(question.text(at, end)), "sign ?ups|registrations")) {
            return false;
        }
        List<String> named = question.term(at - 1).noun().entities().stream()
                .map(Place::table)
                .toList();
        List<String> joining = subject.tables().ids().stream()
                .filter(table -> named.isEmpty() || named.contains(table))
                .filter(table -> !subject.isEvent(table)
                        && (!named.isEmpty() || People.isBuyer(table, subject))
                        && new Dates(subject)
                                .sensible(table)
                                .filter(date -> Words.fit(Words.spaced(date.name()), "(sign|reg|join|creat).*"))
                                .isPresent())
                .toList();
        if (joining.size() != 1) {
            return false;
        }
        int from = named.isEmpty() ? at : at - 1;
        String text = question.text(from, end);
        boolean dated = question.terms().anyMatch(it -> it.isPeriod() || it.is(Cue.GRAIN, Cue.TREND));
        question.merge(from, end, new Term(dated ? "new" : "added", Cue.VERB, "begins"));
        question.insertAfter(
                from, new Term(text, Cue.NAME, "", Noun.of(joining.get(0)).meanings(), List.of()));
        return true;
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
            question.merge(at, at + 1, new Term("rating", Cue.NAME, "", rating.meanings(), List.of()));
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
                            new Term(unit, Cue.NAME, "", Noun.of(unit, areas).meanings(), List.of()));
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
                question.merge(link, link + 2, new Term(name, Cue.NAME, "", cost.meanings(), List.of()));
                question.merge(verb, verb + 1, new Term("have", Cue.LINK, "have"));
            }
        }
    }
}
