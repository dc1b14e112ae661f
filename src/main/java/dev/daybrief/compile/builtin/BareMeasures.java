package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds what "how much", "how many" and "count" measure, where no noun follows them. */
record BareMeasures(Sentence sentence, Subject subject, Request request) {
    /** "How much" and "how many" are of what the sentence names elsewhere. */
    void complete(Phrase measure) {
        Request.Amount amount = measure.amount();
        boolean count = amount.function().equals("count");
        List<Phrase> others = sentence.all(Cue.MEASURE, Cue.THING).stream()
                .filter(it -> !it.noun().isNone()
                        && (count
                                ? it.is(Cue.MEASURE)
                                        || (it.isTable()
                                                && (Words.isPlural(it.noun().text())
                                                        || sentence.next(it).equals(measure))
                                                && !isRanked(it))
                                : it.isQuantity()))
                .toList();
        Phrase verb = Sentence.first(
                Nouns.prefer(
                        sentence.all(Cue.VERB), it -> !count && it.word().noun().isMetric()),
                it -> true);
        List<String> deeds = verb.is(Cue.END) ? List.of() : Verbs.tables(verb.word(), subject);
        List<String> holders = sentence.all(Cue.CONDITION).stream()
                .flatMap(it -> it.word().findings().stream())
                .map(it -> it.field().table())
                .distinct()
                .toList();
        Phrase beside = Sentence.first(
                List.of(sentence.next(measure, Cue.AND), sentence.previous(measure, Cue.AND)),
                it -> it.is(Cue.MEASURE) && !it.amount().function().equals("count"));
        if (!count
                && request.ranking != null
                && measure.word().says("how much")
                && sentence.previous(measure).is(Cue.AND)
                && sentence.next(measure).is(Cue.END, Cue.STOP)) {
            // A ranking shows its measure anyway.
            drop(measure);
            return;
        }
        if (count
                && !beside.is(Cue.END)
                && !measure.word().says("how many")
                && (sentence.next(measure).is(Cue.AND)
                        || sentence.previous(measure).is(Cue.AND))) {
            // In "payouts by type: count and total amount", the count is a measure of its own.
            List<Phrase> tables = others.stream().filter(Phrase::isTable).toList();
            if (tables.size() != 1) {
                throw unmeasured(measure);
            }
            sentence.replace(
                    measure, Cue.MEASURE, amount.with("count", tables.get(0).noun()));
            sentence.remove(tables);
            return;
        }
        if (count
                && sentence.all().get(0).says("what")
                && sentence.next(sentence.all().get(0)).says("do|does|did")) {
            // "What do people buy? Count by category" does not count people.
            throw unmeasured(measure);
        }
        if (count
                && sentence.previous(measure).is(Cue.AND)
                && sentence.next(measure, Cue.IS).is(Cue.VERB)
                && others.size() == 1
                && others.get(0).noun().isEntity()) {
            // "How many members joined and how many left" are two counts.
            sentence.replace(
                    measure, Cue.MEASURE, amount.with("count", others.get(0).noun()));
            return;
        }
        if (count
                && sentence.previous(measure).says("and")
                && !sentence.next(measure).is(Cue.END, Cue.STOP)
                && others.stream().anyMatch(it -> it.word().says("how many") && sentence.isBefore(it, measure))) {
            throw Refusal.because(
                    "Name what the second \"%s\" counts, or ask for one count at a time.".formatted(measure));
        }
        if (measure.word().says(".* (times|often)") && deeds.size() == 1) {
            sentence.replace(measure, Cue.MEASURE, amount.with("count", Noun.of(deeds.get(0))));
            sentence.remove(verb);
            return;
        }
        var sales = subject.named("sales");
        Optional<Request.Amount> worth = amount.function().equals("sum") ? worth(measure) : Optional.empty();

        if (sentence.next(measure).is(Cue.VERB) && sentence.next(measure).says(".*s")) {
            throw Refusal.misplaced(sentence.next(measure).toString());
        }
        if (count
                && sentence.previous(measure).is(Cue.THING)
                && others.stream().anyMatch(it -> it.is(Cue.MEASURE))
                && !isRanked(sentence.previous(measure))) {
            throw Refusal.misplaced(measure.toString());
        }
        if (others.stream().anyMatch(it -> it.is(Cue.MEASURE))
                && amount.function().matches("sum|count")
                && !(sentence.previous(measure).is(Cue.AND)
                        && sentence.next(measure).is(Cue.VERB)
                        && !count)) {
            drop(measure);
        } else if (!count && !request.thresholds.isEmpty()) {
            drop(measure);
        } else if (others.size() == 1
                && !sentence.next(measure).is(Cue.VERB)
                && others.get(0).is(Cue.MEASURE)
                && !others.get(0).amount().isBare()) {
            sentence.replace(
                    measure,
                    Cue.MEASURE,
                    amount.with(amount.function(), others.get(0).noun()));
        } else if (others.size() == 1 && !others.get(0).is(Cue.MEASURE)) {
            sentence.replace(
                    others.get(0),
                    Cue.MEASURE,
                    amount.with(amount.function(), others.get(0).noun()));
            sentence.remove(measure);
        } else if (count && verb.is(Cue.VERB, "trade") && !amount.own().isEmpty()) {
            sentence.replace(measure, Cue.MEASURE, amount.with("", units(measure)));
        } else if (amount.function().equals("sum")
                && verb.word().noun().isMetric()
                && !(verb.is(Cue.VERB, "money")
                        && deeds.size() == 1
                        && !subject.tablesOfMetric("sales").equals(deeds)
                        && subject.amount(deeds.get(0)).isPresent())) {
            sentence.replace(measure, Cue.MEASURE, amount.with("", verb.word().noun()));
            boolean dated = !subject.vocabulary().datesAkin(verb.word().text()).isEmpty();
            sentence.remove(verb.is(Cue.VERB, "|debt") && !dated ? verb : Phrase.END);
        } else if (amount.function().equals("sum")
                && (verb.is(Cue.VERB, "money")
                        || verb.says("spen[dt]")
                        || (verb.is(Cue.END)
                                && sentence.previous(sentence.first(Cue.CONDITION))
                                        .says("did|do")
                                && !sentence.first(Cue.CONDITION).word().isLabel()
                                && sentence.all(Cue.CONDITION).size() == 1))
                && holders.size() == 1
                && subject.amount(holders.get(0)).isPresent()) {
            sentence.replace(measure, Cue.MEASURE, amount.with(Measures.WORTH, Noun.of(holders.get(0))));
            sentence.remove(verb);
        } else if (amount.function().equals("sum") && verb.says("sell|sold") && sales.isMetric()) {
            sentence.replace(measure, Cue.MEASURE, amount.with("", sales));

        } else if (worth.isPresent()) {
            sentence.take(Cue.THING);
            sentence.remove(verb.is(Cue.VERB, "debt") ? verb : Phrase.END);
            sentence.replace(measure, Cue.MEASURE, worth.get().owning(amount.own()));
        } else if (measure.word().says("head ?count") && staff().isPresent()) {
            sentence.replace(measure, Cue.MEASURE, amount.with("count", staff().get()));
        } else if (count
                && others.size() > 1
                && sentence.next(measure, Cue.LINK).is(Cue.END, Cue.STOP, Cue.BREAKDOWN, Cue.PERIOD)
                && sentence.previous(measure).says("[-,:;]")
                && sentence.all(Cue.AND, Cue.VERSUS).stream().allMatch(sentence.previous(measure)::equals)) {
            sentence.replace(
                    others.get(0),
                    Cue.MEASURE,
                    amount.with("count", others.get(0).noun()));
            sentence.remove(measure);
        } else if (deeds.size() == 1
                && !(count
                        && amount.own().stream()
                                .anyMatch(it -> it instanceof Request.Among among
                                        && among.values().get(0).isLabel()
                                        && Words.isPlural(among.values().get(0).text())))) {
            sentence.replace(
                    measure,
                    Cue.MEASURE,
                    amount.with(
                            amount.function().equals("sum") ? Measures.WORTH : amount.function(),
                            Noun.of(deeds.get(0))));
            sentence.remove(verb);
        } else if (!count
                && amount.function().equals("sum")
                && sentence.has(it -> it.is(Cue.CONDITION) && it.restriction() instanceof Request.Related)) {
            drop(measure);
        } else {
            throw unmeasured(measure);
        }
    }

    /** "How much did we receive in donations" and "what have remakes cost us" add up the money of the one table that is named. */
    private Optional<Request.Amount> worth(Phrase measure) {
        List<Phrase> things = sentence.all(Cue.THING);
        if (things.size() != 1
                || things.get(0).noun().entities().size() != 1
                || sentence.all(Cue.MEASURE).size() > 1) {
            return Optional.empty();
        }
        Noun rows = things.get(0).noun();
        String table = rows.entities().get(0).table();
        if (sentence.has(it -> it.says("costs? us"))) {
            List<Field> costs = subject.tables().fields(table).stream()
                    .filter(field ->
                            field.isAdditive() && Words.head(field.name()).equals("cost") && !Subject.isExtra(field))
                    .toList();
            return Optional.of(new Request.Amount("sum", Noun.of("cost", costs)))
                    .filter(it -> costs.size() == 1);
        }
        boolean owed = sentence.has(it -> it.is(Cue.CONDITION) && it.word().says("(unpaid|outstanding|overdue) .*"));
        boolean plain = sentence.all(Cue.VERB).stream()
                .allMatch(verb -> verb.says("given away|sitting")
                        || (verb.says("received?|collect(ed)?") && !subject.hasStatus(table))
                        || (owed && verb.is(Cue.VERB, "debt")));
        boolean money = measure.word().says("how much money")
                || Aggregates.isMoney(rows)
                || owed
                || sentence.has(it -> it.says("(add up|come) to"));
        return Optional.of(new Request.Amount(Measures.WORTH, rows)).filter(it -> plain && money);
    }

    /** Its conditions stay. */
    private void drop(Phrase measure) {
        measure.amount().own().forEach(own -> sentence.insertAfter(measure, measure.as(Cue.CONDITION, own)));
        sentence.remove(measure);
    }

    private static Failure unmeasured(Phrase word) {
        return Refusal.because(
                "Say what \"%s\" measures: name a table, a column or a metric after it.".formatted(word));
    }

    /** The table of employees, unless some of its rows may be of those who have left. */
    private Optional<Noun> staff() {
        var staff = subject.named("employees");
        return Optional.of(staff)
                .filter(it -> it.entities().size() == 1
                        && subject.tables().fields(it.entities().get(0).table()).stream()
                                .noneMatch(field -> Words.fit(
                                        Words.spaced(field.name()),
                                        ".*\\b(status|active|left|leav|term|end|exit|depart(ed|ure)).*")));
    }

    private boolean isRanked(Phrase thing) {
        return request.ranking != null
                && thing.noun().isSame(request.ranking.things().noun());
    }

    /** The one metric that counts the pieces that were traded, which "how many teas did we sell" asks for. */
    Noun units(Phrase count) {
        List<String> names = Nouns.prefer(
                subject.knowledge().metrics().entrySet().stream()
                        .filter(metric -> metric.getValue().sql().matches("(?i)sum\\([^()*]*(quantity|qty)\"?\\)"))
                        .map(Map.Entry::getKey)
                        .toList(),
                name -> Words.fit(Words.spaced(name), ".*\\b(sold|ordered|bought|purchased)"));
        if (names.size() != 1) {
            throw Refusal.because("Say whether \"%s\" counts orders or pieces: name the table or the column."
                    .formatted(count.word().text()));
        }
        return new Noun(names.get(0), List.of(new Meaning.Metric(names.get(0))), null);
    }
}
