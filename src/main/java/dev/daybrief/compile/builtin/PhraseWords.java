package dev.daybrief.compile.builtin;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the phrasing that a run of tokens is, unless a name of the schema comes before it. */
record PhraseWords(Tokens tokens, Vocabulary vocabulary) {
    /** {@code meanings} are what the run names, and {@code exact} those that it names outright. */
    Optional<Term> find(int from, int to, List<Meaning> meanings, List<Meaning> exact) {
        return Phrasings.find(tokens.words(from, to))
                .filter(it -> (to > from + 1
                                ? !tokens.text(to - 1, to).equals("US") || !tokens.isCode(to - 1)
                                : !isCode(from))
                        && !isStrayCommand(it, from)
                        && !isFlag(it, meanings)
                        && !(it.is(Cue.VERB)
                                && it.says(".* by")
                                && Phrasings.find(tokens.word(to))
                                        .filter(next -> next.is(Cue.GRAIN))
                                        .isPresent()))
                .flatMap(it -> phrased(
                        new Term(tokens.text(from, to), it.cue(), it.argument(), exact, List.of()),
                        from,
                        !meanings.isEmpty()));
    }

    /** A phrasing with the names that it brings, as "longest" does the columns it measures; empty where a name comes first. */
    private Optional<Term> phrased(Term phrase, int from, boolean named) {
        boolean exact = !phrase.meanings().isEmpty();
        boolean yields = phrase.is(
                        Cue.UNSUPPORTED,
                        Cue.VERB,
                        Cue.TREND,
                        Cue.ALL_TIME,
                        Cue.SHARE,
                        Cue.GROWTH,
                        Cue.RATIO,
                        Cue.CHART,
                        Cue.RUNNING,
                        Cue.OVER_TIME,
                        Cue.STEP,
                        Cue.TIMES,
                        Cue.UNIT,
                        Cue.ABSENT)
                || (phrase.is(Cue.FILLER, Cue.LIST, Cue.LINK)
                        && !(phrase.says(".* (in|to|at)") && phrase.noun().isEntity())
                        && (from > 0
                                || tokens.says(from + 1, "count")
                                || phrase.is(Cue.LINK, "have")
                                || phrase.noun().isMetric())
                        && phrase.text().length() > 3
                        && !tokens.says(from - 1, "please|you|;"));
        if ((exact && yields)
                || (named && phrase.says("stock") && tokens.says(from - 1, "in|of|no"))
                || (named && (phrase.is(Cue.ALIAS, Cue.SUFFIX) || phrase.is(Cue.FILLER, "self")))) {
            return Optional.empty();
        }
        List<List<Meaning>> brought = Arrays.stream(phrase.argument().split(" ", -1))
                .skip(phrase.is(Cue.ALIAS) ? 0 : 1)
                .filter(name -> phrase.is(Cue.ALIAS, Cue.SUPERLATIVE, Cue.COMPARISON, Cue.VERB, Cue.LINK)
                        && !(phrase.says("spent|paid|pay")
                                && (Words.fit(tokens.words(0, from), ".*\\b(we|i)\\b.*")
                                        || (phrase.says("paid")
                                                && tokens.word(from + 1).equals("to")))))
                .map(vocabulary::meanings)
                .map(meanings -> meanings.stream()
                        .filter(it -> !(it instanceof Meaning.Entity) || !phrase.is(Cue.SUPERLATIVE, Cue.COMPARISON))
                        .toList())
                .filter(meanings -> !meanings.isEmpty())
                .toList();
        if (phrase.is(Cue.ALIAS)) {
            boolean verb = !phrase.says("costs?|costing")
                    || Words.fit(
                            tokens.word(from + 1), "more|less|over|under|above|below|between|at|exactly|[$€£]?\\d.*");
            return brought.stream()
                    .findFirst()
                    .filter(it -> verb)
                    .map(meanings -> new Term(phrase.text(), Cue.NAME, meanings));
        }
        List<Meaning> meanings = Stream.concat(
                        phrase.meanings().stream(), brought.stream().flatMap(List::stream))
                .distinct()
                .filter(it -> !isCostBesidePrice(it, phrase, brought))
                .toList();
        return Optional.of(new Term(phrase.text(), phrase.cue(), phrase.argument(), meanings, List.of()));
    }

    /** "Flagged" and "available" say nothing, unless a column says yes or no to them. */
    private static boolean isFlag(Term phrase, List<Meaning> meanings) {
        return phrase.is(Cue.FILLER, Cue.LINK, Cue.IS, Cue.VERB)
                && phrase.says("\\p{L}{4,}")
                && new Noun("", meanings, null).isColumn(Field::isFlag);
    }

    /** Of a table that has both a price and a cost, "dearest" goes by the price. */
    private static boolean isCostBesidePrice(Meaning meaning, Term adjective, List<List<Meaning>> brought) {
        return adjective.argument().contains(" price ")
                && meaning instanceof Meaning.Attribute column
                && !brought.isEmpty()
                && !brought.get(0).contains(meaning)
                && new Noun("", brought.get(0), null)
                        .fields().stream()
                                .anyMatch(field ->
                                        field.table().equals(column.field().table()));
    }

    /** "Show" and "return" ask for something only where a sentence can begin: not in "no show" or "return rate". */
    private boolean isStrayCommand(Term phrase, int from) {
        boolean command = (phrase.is(Cue.LIST, "show") && phrase.says("\\w+"))
                || phrase.argument().equals("command");
        if (phrase.says("rank|ranking")
                && (tokens.says(from - 1, "by|per|each")
                        || (tokens.says(from - 1, "and")
                                && tokens.word(from + 1).isEmpty()))) {
            return true;
        }
        if (phrase.says("where does")) {
            return !Words.fit(tokens.words(from, tokens.size()), ".* stand\\b.*");
        }
        if (phrase.says("where") && tokens.says(from + 1, "is|are|was|were|do|does|did")) {
            return !Words.fit(tokens.words(from, tokens.size()), ".*[;,] .*\\bby .*");
        }
        return command
                && from > 0
                && !tokens.says(from + 1, "me|us")
                && !(phrase.says("show|give") && Words.fit(tokens.words(0, from), "for (each|every) \\S+( \\S+)?"))
                && !Words.fit(
                        tokens.word(from - 1),
                        "[;,:-]|please|pls|kindly|you|we|i|to|and|just|only|also|then|me|let's|now|\\$ed");
    }

    /** "IN" after "in" is a state, while "OR" between two values is English. */
    private boolean isCode(int at) {
        boolean joins = tokens.says(at, "or|by|in|of|to") && at + 1 < tokens.size();
        return tokens.isCode(at) && (!joins || tokens.says(at - 1, "in|from|is|=|state|and|or|,"));
    }
}
