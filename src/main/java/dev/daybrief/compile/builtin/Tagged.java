package dev.daybrief.compile.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The tokens of a question with the term that each belongs to so far. */
final class Tagged {
    private final Tokens tokens;
    private final List<Tagger.Stretch> known;
    private final List<Tagger.Stretch> stretches = new ArrayList<>();

    /** The tagger takes the tokens that the {@code known} stretches leave. */
    Tagged(Tokens tokens, Tagger tagger, List<Tagger.Stretch> known) {
        this.tokens = tokens;
        this.known = known;
        int at = 0;
        for (Tagger.Stretch stretch : known) {
            stretches.addAll(tagger.tag(at, stretch.from()));
            stretches.add(stretch);
            at = stretch.to();
        }
        stretches.addAll(tagger.tag(at, tokens.size()));
    }

    Tokens tokens() {
        return tokens;
    }

    List<Tagger.Stretch> stretches() {
        return stretches;
    }

    int size() {
        return stretches.size();
    }

    Term term(int at) {
        return at >= 0 && at < size() ? stretches.get(at).term() : Term.END;
    }

    Stream<Term> terms() {
        return stretches.stream().map(Tagger.Stretch::term);
    }

    /** The nearest term before this one that says something. */
    Term before(int at) {
        int found = at - 1;
        while (term(found).is(Cue.FILLER)) {
            found--;
        }
        return term(found);
    }

    /** The nearest term after this one that says something. */
    Term after(int at) {
        return terms().skip(at + 1L)
                .filter(term -> !term.is(Cue.FILLER))
                .findFirst()
                .orElse(Term.END);
    }

    /** Whether the term was known before the tagger came to it. */
    boolean isSettled(int at) {
        return known.contains(stretches.get(at));
    }

    boolean isQuoted(int at) {
        return tokens.isQuoted(stretches.get(at).from());
    }

    /** As typed, from one term up to but not including another, and without the quotes around it. */
    String text(int from, int to) {
        String typed =
                tokens.text(stretches.get(from).from(), stretches.get(to - 1).to());
        return to == from + 1 && isQuoted(from) ? typed.substring(1, typed.length() - 1) : typed;
    }

    /** Makes the terms stand for a column, if there is just one, and tells whether there was. */
    boolean readAs(int from, int to, String text, Cue cue, List<Field> columns) {
        if (columns.size() == 1) {
            merge(from, to, new Term(text, cue, Noun.of(text, columns).meanings()));
        }
        return columns.size() == 1;
    }

    void retag(int at, Cue cue) {
        merge(at, at + 1, term(at).as(cue));
    }

    /** A term that the words of another also stand for. */
    void insertAfter(int at, Term term) {
        stretches.add(
                at + 1,
                new Tagger.Stretch(stretches.get(at).from(), stretches.get(at).to(), term));
    }

    void merge(int from, int to, Term term) {
        var merged = new Tagger.Stretch(
                stretches.get(from).from(), stretches.get(to - 1).to(), term);
        stretches.subList(from, to).clear();
        stretches.add(from, merged);
    }
}
