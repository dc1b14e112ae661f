package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Explains words that are made from the name of a column: "arrivals" from its date, "unassigned" from its assignee. */
record Derivatives(Tagged question, Subject subject, Set<String> scope) {
    /** Whether the term is one, and has been given its meaning. */
    boolean read(int at) {
        String word = question.term(at).text().toLowerCase(Locale.ROOT);
        if (question.term(at + 1).says("-") && question.term(at + 2).says("ups|ins|outs")) {
            String joined = word + question.term(at + 2).text();
            question.merge(at, at + 3, new Term(joined, Cue.UNKNOWN, ""));
            return event(at, joined);
        }
        List<Field> ending = question.term(at + 1).says("expires?|expired|ends|ended")
                ? akin(
                        word,
                        field -> field.type().isDated()
                                && Words.hasRoot(
                                        field.name(), question.term(at + 1).text()))
                : List.of();
        if (question.readAs(at, at + 2, word + " date", Cue.NAME, ending)) {
            // Those whose "licence expires" have a date for that.
            return true;
        }
        if (question.term(at + 1).says("by") && role(at, word)) {
            return true;
        }
        Optional<Term> verb = Phrasings.verb(word)
                .filter(it -> !word.matches("planned|scheduled"))
                .filter(it -> word.matches(".*(ed|ing)")
                        || question.term(at - 1).is(Cue.VALUE, Cue.WHO)
                        || (question.term(at - 1).is(Cue.NAME)
                                && (!question.term(at - 1).noun().isColumn(field -> true)
                                        || question.term(at + 1).says("the|most|least")))
                        || question.term(at - 1).says("we|they|to|that"));
        if (verb.isPresent()) {
            question.merge(
                    at,
                    at + 1,
                    new Term(question.term(at).text(), Cue.VERB, verb.get().sense()));
            return true;
        }
        if (isBesideTime(at)
                && !word.equals("open")
                && !Words.isPlural(word)
                && !akin(word, field -> field.type().isDated()).isEmpty()) {
            question.retag(at, Cue.VERB);
            return true;
        }
        List<Field> flags = akin(word, field -> field.isFlag() && Words.fit(Words.spaced(field.name()), "is \\w+er"));
        if (flags.size() == 1 && !word.endsWith("ed")) {
            // Those who "smoke" are smokers.
            question.merge(
                    at, at + 1, new Term(word, Cue.NAME, Noun.of(word, flags).meanings()));
            return true;
        }
        if (word.matches("un\\p{L}+(ed|paid|sent)")) {
            return lacking(at, word.substring(2));
        }
        if (word.matches("\\p{L}+ed") && question.term(at + 1).says("up|out|off|back|in")) {
            return phrasal(at, word + " " + question.term(at + 1).text());
        }
        return word.matches("\\p{L}+(tion|al|ment|y|up|s)") && !isDoer(word) && event(at, word);
    }

    /** "Renters" are no rentals, while "starters" are the staff who started. */
    private boolean isDoer(String word) {
        return word.matches(".*[eo]rs")
                && akin(word, field -> field.type().isDated()).stream()
                        .noneMatch(date -> subject.isParty(date.table()));
    }

    /** As in "due last week" and "by close month". */
    private boolean isBesideTime(int at) {
        int time = question.term(at + 1).says("in|on|from|during|between|before|after|since|within") ? at + 2 : at + 1;
        Term next = question.term(question.term(time).says("the") ? time + 1 : time);
        return question.term(at - 1).is(Cue.GRAIN) || next.is(Cue.GRAIN) || next.isPeriod();
    }

    /** In "how many shipments were late", the word is half of the filter "late shipments". A verb may speak of a date instead. */
    void joinFilters(boolean timed) {
        List<Place> named = question.terms()
                .flatMap(term -> term.is(Cue.FILTER)
                        ? subject.vocabulary().tables(Words.head(term.text())).stream()
                                .map(Place::new)
                        : term.noun().entities().stream())
                .toList();
        for (int at = 0; at < question.size(); at++) {
            Term term = question.term(at);
            boolean partial = question.term(at - 1).is(Cue.IS) && term.isPartOfName();
            if ((term.is(Cue.UNKNOWN) || partial)
                    && !(timed
                            && Words.isParticiple(Words.spaced(term.text()))
                            && !question.before(at).is(Cue.END, Cue.COUNT))) {
                List<Meaning> filters = named.stream()
                        .distinct()
                        .flatMap(place -> subject.tables().names(place.table()))
                        .flatMap(table -> subject.vocabulary().meanings(term.text() + " " + table).stream())
                        .filter(Meaning.Filter.class::isInstance)
                        .distinct()
                        .toList();
                if (filters.size() == 1
                        && (!question.term(at + 1).is(Cue.UNKNOWN)
                                || question.term(at + 2).noun().isEntity())
                        && !question.term(at - 1).is(Cue.UNKNOWN)) {
                    question.merge(at, at + 1, new Term(term.text(), Cue.FILTER, filters));
                }
            }
        }
    }

    /** The two words of a metric may stand apart: "produced the fewest units" for "units produced". */
    void joinMetrics() {
        for (int at = 0; at < question.size(); at++) {
            joinPlace(at);
            for (int other = 0; other < question.size() && isVerb(at); other++) {
                Term part = question.term(other);
                boolean onIt =
                        question.term(other - 1).says("on") && question.term(at).says("spen[dt]");
                boolean counted = question.term(at).says("sell|sold")
                        && question.term(other - 1).is(Cue.COUNT, Cue.NUMBER)
                        && !question.term(other - 2).is(Cue.SUPERLATIVE);
                String word = question.term(at).text();
                List<Meaning> metric = Stream.of(word, Words.participle(word))
                        .flatMap(form -> Stream.of(form + " " + part.text(), part.text() + " " + form))
                        .flatMap(name -> subject.vocabulary().meanings(name).stream())
                        .filter(meaning -> meaning instanceof Meaning.Metric
                                && part.is(Cue.UNKNOWN, Cue.VERB, Cue.NAME)
                                && (!part.noun().isEntity() || onIt || counted))
                        .distinct()
                        .toList();
                if (!metric.isEmpty()) {
                    question.merge(at, at + 1, new Term(word, Cue.NAME, metric));
                    question.merge(other, other + 1, new Term(part.text(), Cue.LINK, "part"));
                }
            }
        }
    }

    private boolean isVerb(int at) {
        return question.term(at).is(Cue.UNKNOWN, Cue.VERB)
                || (question.term(at).noun().isEntity() && question.term(at - 1).says("we"));
    }

    /** As in "how many units do we have in stock". */
    private void joinPlace(int at) {
        for (int other = at + 2;
                other < question.size() - 1 && question.term(at).is(Cue.NAME);
                other++) {
            String name = question.term(at).text() + " " + question.text(other, other + 2);
            List<Meaning> metric = question.term(other).says("in|on")
                            && question.term(other + 1).says("\\p{L}+")
                    ? subject.vocabulary().meanings(name)
                    : List.of();
            if (metric.stream().anyMatch(Meaning.Metric.class::isInstance)
                    && question.term(other - 1).is(Cue.LINK, Cue.IS, Cue.FILLER, Cue.VERB)) {
                question.merge(at, at + 1, new Term(name, Cue.NAME, metric));
                question.merge(other, other + 2, new Term(question.text(other, other + 2), Cue.LINK, "part"));
            }
        }
    }

    /** "Advised by" leads to the advisor. */
    private boolean role(int at, String participle) {
        List<Meaning> roles = Stream.of("er", "or")
                .flatMap(ending -> subject.vocabulary().meanings(participle.replaceFirst("ed$", ending)).stream())
                .filter(it -> participle.endsWith("ed"))
                .toList();
        if (!roles.isEmpty()) {
            question.merge(at, at + 2, new Term(question.text(at, at + 2), Cue.NAME, roles));
        }
        return !roles.isEmpty();
    }

    private boolean lacking(int at, String participle) {
        List<Field> flags = akin(
                participle,
                field -> field.isFlag() && Words.fit(Words.spaced(field.name()), "(is )?\\w+( flag| flg| yn)?"));
        if (flags.size() == 1) {
            question.merge(at, at + 1, new Term("not", Cue.NOT, ""));
            question.insertAfter(
                    at,
                    new Term(participle, Cue.NAME, Noun.of(participle, flags).meanings()));
            return true;
        }
        List<Field> columns = akin(
                participle,
                field -> field.nullable()
                        && (field.type().isDated() || subject.joins().isKey(field)));
        if (!columns.isEmpty()) {
            question.merge(
                    at,
                    at + 1,
                    new Term(
                            participle,
                            Cue.LACKING,
                            Noun.of(participle, columns).meanings()));
        }
        return !columns.isEmpty();
    }

    /** "Picked up" speaks of the pickup date. */
    private boolean phrasal(int at, String verb) {
        String joined = Words.root(Words.of(verb).get(0)) + Words.of(verb).get(1);
        if (!subject.vocabulary().tablesAkin(verb).isEmpty()) {
            question.merge(at, at + 2, new Term(verb, Cue.VERB, ""));
            return true;
        }
        List<Field> dates = Stream.concat(
                        akin(joined, field -> field.type().isDated()).stream(),
                        akin(
                                verb,
                                field -> field.type().isDated()
                                        && Words.of(field.name())
                                                .contains(Words.of(verb).get(1)))
                                .stream())
                .distinct()
                .toList();
        if (!dates.isEmpty()) {
            question.merge(
                    at, at + 2, new Term(verb, Cue.VERB, Noun.of(verb, dates).meanings()));
        }
        return !dates.isEmpty();
    }

    /** "Deliveries" are the shipments that were delivered. */
    boolean event(int at, String word) {
        List<Field> dates = akin(word, field -> field.type().isDated() && !word.equals("dues"));
        // A failed delivery has no day of delivery.
        if (dates.size() != 1
                || Words.fit(question.term(at - 1).text(), "(?i)failed|missed|pending|rejected|cancell?ed")) {
            return false;
        }
        Noun table = Noun.of(dates.get(0).table());
        question.merge(at, at + 1, new Term(word, Cue.VERB, Noun.of(word, dates).meanings()));
        boolean named = question.terms()
                .anyMatch(term -> term.is(Cue.NAME)
                        && ((term.noun().isSame(table)
                                        && !subject.vocabulary()
                                                .meanings(term.text())
                                                .isEmpty())
                                || term.noun().isMetric()));
        if ((!named
                        || question.term(at - 1).is(Cue.VERSUS)
                        || question.term(at - 1).says("and")
                        || question.term(at + 1).is(Cue.VERSUS)
                        || question.term(at + 1).says("and"))
                && Words.isPlural(word)) {
            question.insertAfter(at, new Term(word, Cue.NAME, table.meanings()));
        }
        return true;
    }

    private List<Field> akin(String word, Predicate<Field> kind) {
        return subject.vocabulary().akin(word).stream()
                .filter(kind)
                .filter(field -> scope.isEmpty()
                        || scope.contains(field.table())
                        || (Words.isPlural(word)
                                && subject.joins().reach(field.table()).containsAll(scope)))
                .toList();
    }
}
