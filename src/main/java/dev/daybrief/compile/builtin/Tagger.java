package dev.daybrief.compile.builtin;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Gives every token of a question its place in a term: a phrasing, a period, a name or a number; the longest wins. */
final class Tagger {
    static final int LONGEST = 8;

    private static final String YEAR_EARLIER =
            "same (period|time|days?|dates|week|month|quarter)( of| in)?( the| a| one)? ((last|previous|prior) year|year (earlier|ago|before))";

    private static final String OCCASION =
            "for (the|our|my|a) ((board|management|team|owner|finance|budget|investor) )?(reports?|pack|statements?|meeting|deck|presentation|slides)";

    /** A term and its tokens, up to but not including {@code to}. */
    record Stretch(int from, int to, Term term) {}

    private final Tokens tokens;
    private final Vocabulary vocabulary;
    private final Map<String, Object> parameters;

    Tagger(Tokens tokens, Vocabulary vocabulary, Map<String, Object> parameters) {
        this.parameters = parameters;
        this.tokens = tokens;
        this.vocabulary = vocabulary;
    }

    List<Stretch> tag(int from, int to) {
        List<Stretch> stretches = new ArrayList<>();
        for (int at = from; at < to; at = stretches.get(stretches.size() - 1).to()) {
            stretches.add(longest(at, to));
        }
        return stretches;
    }

    /** The terms that the grammar needs, with those that may be a phrasing or a name settled by their neighbours. */
    List<Term> terms(List<Stretch> stretches) {
        List<Term> terms = new ArrayList<>();
        for (Stretch stretch : stretches) {
            Term term = measuring(stretch.term()).at(tokens.start(stretch.from()), tokens.end(stretch.to() - 1));
            if (!term.is(Cue.FILLER, Cue.SUFFIX) && !isHyphen(stretch)) {
                terms.add(term);
            }
            // "open orders" names a filter, and the table that it filters.
            String last = tokens.word(stretch.to() - 1);
            if (term.is(Cue.FILTER)
                    && !vocabulary.tables(last).isEmpty()
                    && !tokens.word(stretch.to()).equals("rate")) {
                terms.add(new Term(last, Cue.NAME, vocabulary.meanings(last)).at(term.end(), term.end()));
            }
        }
        return Neighbours.settle(terms);
    }

    private Term measuring(Term term) {
        List<Meaning> metric =
                term.is(Cue.VERB) && term.meanings().isEmpty() ? vocabulary.metricAkin(term.text()) : List.of();
        return metric.isEmpty() ? term : new Term(term.text(), term.cue(), term.argument(), metric, List.of());
    }

    /** One that only joins two words, as in "best-selling" and "5-star". */
    private boolean isHyphen(Stretch stretch) {
        int at = stretch.from();
        return stretch.term().says("-")
                && at > 0
                && tokens.says(at + 1, "\\p{L}+")
                && tokens.end(at - 1) == tokens.start(at)
                && tokens.end(at) == tokens.start(at + 1);
    }

    private Stretch longest(int from, int limit) {
        // In "non-billable hours", only the first word is negated.
        boolean negated = from > 1
                && tokens.words(from - 2, from).equals("non -")
                && !vocabulary.meanings(tokens.word(from)).isEmpty();
        for (int to = Math.min(limit, from + (negated ? 1 : LONGEST)); to > from; to--) {
            Optional<Term> term = term(from, to);
            if (term.isPresent()
                    && (term.get().is(Cue.PERIOD)
                            ? !Words.fit(tokens.words(to - 1, to + 1), "period (before|just)")
                            : !cutsNext(from, to, limit))) {
                return new Stretch(from, to, term.get());
            }
        }
        String text = tokens.text(from, from + 1);
        Term single = tokens.isParameter(from)
                ? parameter(text)
                : tokens.number(from)
                        .map(number -> new Term(text, Cue.NUMBER, number))
                        .orElse(new Term(text, Cue.UNKNOWN, ""));
        boolean scaled = single.is(Cue.NUMBER) && from + 1 < limit && tokens.says(from + 1, "hundred|thousand|million");
        if (scaled) {
            var product = new BigDecimal(single.argument())
                    .multiply(new BigDecimal(tokens.number(from + 1).orElseThrow()));
            return new Stretch(
                    from, from + 2, new Term(tokens.text(from, from + 2), Cue.NUMBER, product.toPlainString()));
        }
        return new Stretch(from, from + 1, single);
    }

    private Term parameter(String text) {
        Object value = parameters.get(text.substring(1));
        if (Words.fit(text, "(?i)\\$(st|ed)") || value instanceof LocalDate) {
            return new Term(text, Cue.PERIOD, value instanceof LocalDate ? text : text.toLowerCase(Locale.ROOT));
        }
        return new Term(text, Cue.PARAMETER, value instanceof BigDecimal ? Term.NUMERIC : "");
    }

    /** "Number of orders" must not take the first word of "order lines", nor "reported at" that of "at least 2". */
    private boolean cutsNext(int from, int to, int limit) {
        if (to > from + 1
                && Words.fit(tokens.words(to - 1, to + 1), "at (least|most)")
                && tokens.number(to + 1).isPresent()) {
            return true;
        }
        if (to == limit
                || Phrasings.find(tokens.words(from, to - 1))
                        .filter(it -> !it.is(Cue.ALIAS))
                        .isEmpty()) {
            return false;
        }
        if (tokens.word(from).matches("or|and") && to == from + 2 && startsComparison(to)) {
            return true;
        }
        return Phrasings.find(tokens.words(from, to)).isPresent()
                ? longest(to - 1, limit).term().is(Cue.ALL_TIME)
                        || (longest(to - 1, limit).term().is(Cue.NAME)
                                && (longest(to - 1, limit).to() > to || tokens.says(to, "counts?|total")))
                : longest(to - 1, limit).to() > to;
    }

    /** In "under 5 or over 9", "or over" does not end the first test. */
    private boolean startsComparison(int at) {
        return tokens.word(at).equals("than")
                || (tokens.number(at).isPresent()
                        && tokens.isWord(at - 1)
                        && Phrasings.find(tokens.word(at - 1))
                                .filter(it -> it.is(Cue.COMPARISON))
                                .isPresent());
    }

    private Optional<Term> term(int from, int to) {
        String text = tokens.text(from, to);
        Optional<String> period = PeriodWords.phrase(tokens, from, to);
        if (period.isPresent()) {
            return Optional.of(new Term(text, Cue.PERIOD, period.get()));
        }
        if (Words.fit(tokens.words(from, to), "within \\d+ days")
                && tokens.says(from - 1, "due|expir(es?|ing)|ending|starting")) {
            return Optional.of(new Term(text, Cue.PERIOD, PeriodWords.checked("next " + tokens.words(from + 1, to))));
        }
        if (from == 0 && Words.fit(tokens.words(from, to), OCCASION) && tokens.says(to, ",|i|we|can|could|please")) {
            return Optional.of(new Term(text, Cue.FILLER, ""));
        }
        if (Words.fit(tokens.words(from, to), YEAR_EARLIER) || isSameOfYearBefore(from, to)) {
            return Optional.of(new Term(text, Cue.EARLIER, "year"));
        }
        var names = new NameWords(tokens, vocabulary);
        List<Meaning> meanings = names.meanings(from, to);
        List<Meaning> exact = meanings.stream()
                .filter(meaning -> !(meaning instanceof Meaning.Attribute attribute) || attribute.exact())
                .toList();
        Optional<Term> phrase = new PhraseWords(tokens, vocabulary).find(from, to, meanings, exact);
        if (phrase.isPresent()) {
            return phrase;
        }
        if (meanings.isEmpty() && Words.fit(text, "(?i)(full )?names?|ids?")) {
            return Optional.of(new Term(text, Cue.NAME, ""));
        }
        // Part of a column's name must not take a word from the grammar: "total amount" is not "line total amount".
        List<Meaning> bound = meanings.isEmpty() ? names.bound(from, to) : List.of();
        if (!bound.isEmpty()) {
            return Optional.of(new Term(text, Cue.NAME, bound));
        }
        boolean partial = exact.isEmpty()
                && to > from + 1
                && Phrasings.find(tokens.word(from))
                        .filter(it -> !it.is(Cue.VERB) || it.says(".*(ed|ing)"))
                        .filter(it -> !it.says("first|list")
                                || !new Noun(text, meanings, null)
                                        .isColumn(field ->
                                                it.says(Words.of(field.name()).get(0))))
                        .isPresent();
        // "Played" is what was done to "plays", before it is a part of "seconds_played".
        boolean deed = exact.isEmpty()
                && Words.fit(text, "(?i)\\p{L}+ed")
                && (!vocabulary.tablesAkin(text).isEmpty()
                        || tokens.says(from - 1, "were|was")
                        || (Words.isPlural(tokens.word(from - 1))
                                && !vocabulary.tables(tokens.word(from - 1)).isEmpty()
                                && !tokens.says(from + 1, "more|less|over|under|at|between|the")))
                && new Noun(text, meanings, null).isQuantity()
                && !tokens.says(from - 1, "total|sum|of|average|avg|much");
        if (meanings.isEmpty() || partial || deed) {
            return Optional.empty();
        }
        var noun = new Noun(text, meanings, null);
        if (noun.fields().size() == meanings.size()
                && noun.fields().stream().allMatch(it -> it.type().isDated())
                && Words.fit(text, "(?i)\\p{L}+ed( up| on| in| out)?")) {
            return Optional.of(new Term(text, Cue.VERB, meanings));
        }
        boolean filter = meanings.stream().anyMatch(Meaning.Filter.class::isInstance)
                && meanings.stream().noneMatch(Meaning.Metric.class::isInstance);
        return Optional.of(new Term(text, filter ? Cue.FILTER : Cue.NAME, meanings));
    }

    /** As in "Q3 2025 against the same quarter of 2024". */
    private boolean isSameOfYearBefore(int from, int to) {
        return Words.fit(tokens.words(from, to), "same (period|month|quarter)( of| in)? \\d{4}")
                && tokens.words(0, from).contains(String.valueOf(Integer.parseInt(tokens.word(to - 1)) + 1));
    }
}
