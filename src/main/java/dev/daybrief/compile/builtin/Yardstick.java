package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what a superlative {@code word} ranks its things by. */
record Yardstick(Sentence sentence, Subject subject, Phrase word) {
    /** For things whose measure does not follow the word itself. */
    Request.Amount of(Phrase things, Noun noun) {
        List<Phrase> later = sentence.following(things);
        Phrase stated = Sentence.first(
                later,
                it -> (it.is(Cue.MEASURE) || it.isTable() || it.isQuantity())
                        && sentence.previous(it, Cue.CONDITION, Cue.ALL_TIME, Cue.PERIOD, Cue.DISTINCT, Cue.VERB)
                                .is(Cue.BY, Cue.GOING_BY, Cue.SORT_BY)
                        && !it.is(Cue.BREAKDOWN));
        if (stated.is(Cue.END)) {
            stated = Sentence.first(
                    later,
                    it -> it.is(Cue.BREAKDOWN)
                            && it.grouping().by().isEmpty()
                            && (it.isQuantity()
                                    || (it.isTable() && Words.isPlural(it.noun().text()))
                                    || (word.word().argument().matches(".* (age|date)")
                                            && it.noun()
                                                    .isColumn(field ->
                                                            field.type().isDated()))));
            if (stated.is(Cue.BREAKDOWN) && stated.isTime()) {
                sentence.remove(sentence.next(stated));
            }
        }
        if (!stated.is(Cue.END)) {
            Phrase deed = sentence.next(word, Cue.LIMIT);
            sentence.remove(deed.is(Cue.VERB) && word.says("most|least") ? deed : Phrase.END);
            sentence.remove(sentence.preceding(stated).stream()
                    .filter(it -> it.is(Cue.SORT_BY))
                    .toList());
            return taken(stated);
        }
        if (word.word().argument().matches(".* (age|date)") && sentence.has(Cue.DATE) && !sentence.has(Cue.PERIOD)) {
            return new Request.Amount("", sentence.take(Cue.DATE).get(0).noun());
        }
        if (word.is(Cue.COMMONEST)
                && noun.entities().size() == 1
                && !noun.entities().get(0).via().isEmpty()) {
            return new Request.Amount("count", Noun.of(noun.entities().get(0).anchor()));
        }
        boolean used = word.says("most|least")
                && sentence.previous(word).says("used?")
                && sentence.next(word).is(Cue.END, Cue.STOP, Cue.LINK, Cue.PERIOD, Cue.BETWEEN);
        if (word.says(".*popular")
                && noun.isColumn(field -> !subject.isOccasion(field.table())
                        && !subject.isParty(field.table())
                        && subject.joins().referring(field.table()).stream().anyMatch(subject::isEvent))) {
            // The most popular genre is not the one with the most titles.
            throw needsMeasure(things);
        }
        if (used || (word.is(Cue.COMMONEST) && !(word.says(".*popular") && noun.isEntity()))) {
            return new Request.Amount("rows", noun);
        }
        Phrase done = sentence.next(word, Cue.LIMIT);
        List<Field> days = noun.entities().stream()
                .flatMap(it -> new Dates(subject).all(it.table()).stream())
                .filter(date -> word.says("most recently") && Verbs.isAkin(done.word(), date) && Dates.isPlain(date))
                .toList();
        if (days.size() == 1) {
            sentence.remove(done);
            return new Request.Amount("", Noun.of(Words.spaced(days.get(0).name()), days));
        }
        Optional<Noun> adjective = word.word().measured();
        if (adjective.isPresent()) {
            Phrase deed = sentence.next(sentence.next(things));
            if (sentence.next(things).says("to") && deed.is(Cue.VERB)) {
                // The dearest "to maintain" are not the dearest.
                throw needsMeasure(things + " to " + deed);
            }
            Noun column = adjective.get();
            boolean own = noun.entities().stream().anyMatch(place -> subject.isOfRow(column, place.table()));
            List<Field> years = noun.entities().stream()
                    .filter(place -> !own
                            && word.says("oldest|newest|youngest")
                            && new Dates(subject).sensible(place.table()).isEmpty())
                    .flatMap(place -> subject.tables().fields(place.table()).stream())
                    .filter(Moments::isYear)
                    .toList();
            if (years.size() == 1) {
                return new Request.Amount("", Noun.of("year", years));
            }
            return word.word().argument().endsWith("date")
                            || (!own
                                    && word.says("oldest")
                                    && !noun.entities().stream().allMatch(it -> !subject.isEvent(it.table())))
                    ? new Request.Amount(Measures.WHEN, Noun.NONE)
                    : new Request.Amount("", column.meanings().isEmpty() ? lengths(noun) : column.within(noun));
        }
        List<Phrase> others = sentence.all().stream()
                .filter(it ->
                        it.isQuantity() && !it.equals(things) && !it.noun().isNone())
                .toList();
        if (others.size() == 1
                && (others.get(0).is(Cue.MEASURE)
                        || others.get(0).noun().isColumn(Field::isAdditive)
                        || word.says("top|bottom"))) {
            return taken(others.get(0));
        }
        return implied(things, noun);
    }

    private Noun lengths(Noun things) {
        List<Field> fields = things.entities().stream()
                .flatMap(place -> subject.tables().fields(place.table()).stream())
                .filter(field -> field.type().isNumber()
                        && word.says("longest|shortest|slowest|fastest|quickest")
                        && Stream.of("minutes", "km", "miles")
                                .anyMatch(unit -> Unit.measures(field, unit, subject.tables())))
                .toList();
        if (fields.isEmpty()) {
            throw needsMeasure(things);
        }
        return Noun.of(Words.spaced(fields.get(0).name()), fields);
    }

    /** "The highest rated" go by their rating, "the most booked" by their bookings and "the largest orders" by their amount. */
    private Request.Amount implied(Phrase things, Noun noun) {
        Phrase verb = Sentence.first(
                List.of(sentence.next(word, Cue.LIMIT), sentence.previous(word), sentence.next(things)),
                it -> it.is(Cue.VERB));
        Phrase link = sentence.next(word).equals(things) ? sentence.next(things) : sentence.next(word);
        if (word.says("busiest|quietest")
                && link.says("for|in")
                && sentence.next(link).isTable()
                && Words.isPlural(sentence.next(link).noun().text())) {
            return taken(sentence.next(link));
        }
        if (word.says("busiest|quietest") && noun.entities().size() == 1) {
            List<String> events =
                    subject.joins().referring(noun.entities().get(0).table());
            if (events.size() == 1 && subject.isEvent(events.get(0))) {
                return new Request.Amount("count", Noun.of(events.get(0)));
            }
        }
        List<Field> akin = subject.vocabulary().akin(verb.word().text()).stream()
                .filter(field -> field.type().isNumber() && !subject.joins().isKey(field))
                .filter(field ->
                        !verb.says("rated") || Words.of(field.words()).stream().anyMatch(it -> it.startsWith("rating")))
                .toList();
        List<String> deeds =
                verb.is(Cue.END) || verb.is(Cue.VERB, "trade") ? List.of() : Verbs.tables(verb.word(), subject);
        if (deeds.size() == 1 && word.says("most|least")) {
            // Who "paid the most" paid the largest sum.
            Noun deed = Noun.of(deeds.get(0));
            boolean much = sentence.isBefore(verb, word)
                    && (Aggregates.isMoney(deed)
                            || (verb.says("lent|lend|borrow(ed)?|invoiced?|bill(ed)?|claim(ed)?")
                                    && subject.amount(deeds.get(0)).isPresent()));
            if (!much && sentence.isBefore(verb, word) && verb.says("lent|lend|invoiced?|bill(ed)?|claim(ed)?")) {
                throw needsMeasure(things);
            }
            sentence.remove(verb);
            return new Request.Amount(much ? Measures.WORTH : "count", deed);
        }
        if (verb.word().noun().isMetric()) {
            // In "collect the most cash", the value may be a word of the metric's own name.
            boolean waged = verb.says("earns?|earned|paid")
                    && noun.entities().stream()
                            .flatMap(it -> subject.tables().fields(it.table()).stream())
                            .anyMatch(field ->
                                    Words.fit(Words.spaced(field.name()), ".*\\b(salary|wage|hourly|pay rate)\\b.*"));
            if (waged || sentence.next(word).is(Cue.CONDITION)) {
                throw needsMeasure(things);
            }

            sentence.remove(verb.is(Cue.VERB, "debt") ? verb : Phrase.END);
            return new Request.Amount("", verb.word().noun());
        }
        var sales = subject.named("sales");
        if (verb.says("sold|sells")
                && word.says("most|least")
                && sales.isMetric()
                && !sentence.next(word).is(Cue.CONDITION, Cue.THING)
                && noun.entities().stream().anyMatch(it -> subject.isParty(it.table()))) {
            return new Request.Amount("", sales);
        }
        Noun units = subject.named("units sold");
        if (verb.says("selling")
                && word.says("best|top|worst")
                && units.isMetric()
                && noun.entities().stream()
                        .anyMatch(it -> Words.fit(Words.head(Tables.noun(it.table())), "product|item"))) {
            // A best seller sells the most pieces.
            return new Request.Amount("", units);
        }
        if (!akin.isEmpty()) {
            sentence.remove(verb);
            return new Request.Amount("", Noun.of(Words.spaced(akin.get(0).name()), akin));
        }
        Noun size = new Noun("size", subject.vocabulary().meanings("size"), null).within(noun);
        if (word.says("largest|biggest|smallest") && size.owner() != null && size.isQuantity()) {
            return new Request.Amount("", size);
        }
        return noun.entities().stream()
                .filter(place -> word.says("largest|biggest|smallest|highest|lowest"))
                .flatMap(place -> subject
                        .amount(place.table())
                        .filter(field -> subject.isEvent(place.table())
                                || (word.says("largest|biggest|smallest")
                                        && Words.fit(Words.spaced(field.name()), "amount|value")))
                        .stream())
                .map(field -> new Request.Amount("", Noun.of(Words.spaced(field.name()), List.of(field))))
                .findFirst()
                .orElseThrow(() -> needsMeasure(things));
    }

    /** The measure stays in the sentence, in its place among the others. */
    Request.Amount taken(Phrase by) {
        Request.Amount amount = by.amount();
        if (amount.noun().isNone()) {
            throw Superlative.unranked(word);
        }
        sentence.replace(by, Cue.MEASURE, amount);
        return amount;
    }

    private Failure needsMeasure(Object things) {
        return Refusal.because("\"%s %s\" needs a measure: add \"by\" and its name.".formatted(word, things));
    }
}
