package dev.daybrief.compile.builtin;

import java.util.ArrayList;
import java.util.List;

/** A position among the terms of a question. */
final class Cursor {
    private final List<Term> terms;
    private final List<Phrase> asides = new ArrayList<>();
    private int at;

    Cursor(List<Term> terms) {
        this.terms = terms;
    }

    /** The term so many places on; -1 is the one last taken. */
    Term peek(int ahead) {
        return at + ahead >= 0 && at + ahead < terms.size() ? terms.get(at + ahead) : Term.END;
    }

    boolean sees(Cue... cues) {
        return peek(0).is(cues);
    }

    Term take() {
        at++;
        return peek(-1);
    }

    boolean skip(Cue... cues) {
        boolean seen = sees(cues);
        if (seen) {
            at++;
        }
        return seen;
    }

    /** How many terms of these kinds lie just ahead. */
    int run(Cue... cues) {
        int length = 0;
        while (peek(length).is(cues)) {
            length++;
        }
        return length;
    }

    void advance(int count) {
        at += count;
    }

    boolean seesPeriod() {
        return seesPeriod(0);
    }

    boolean seesPeriod(int ahead) {
        boolean vintage = peek(ahead + 1).says("vintage|model year")
                && peek(ahead + 1).noun().isQuantity();
        return peek(ahead).is(Cue.PERIOD)
                || (peek(ahead).is(Cue.NUMBER) && PeriodWords.isYear(peek(ahead).text()) && !vintage);
    }

    Phrase period() {
        Term term = take();
        return new Phrase(Cue.PERIOD, term, term.end(), new Span(term.argument()));
    }

    boolean seesUnit() {
        return sees(Cue.UNIT, Cue.NAME, Cue.GRAIN, Cue.SHARE, Cue.AGGREGATE)
                && !peek(0).noun().isEntity()
                && Unit.named(peek(0).text()).isPresent();
    }

    /** Keeps a phrase that stands inside another, as the year does in "total 2024 revenue". */
    void aside(Phrase phrase) {
        asides.add(phrase);
    }

    List<Phrase> asides() {
        List<Phrase> taken = List.copyOf(asides);
        asides.clear();
        return taken;
    }

    boolean laterSees(Cue cue) {
        return terms.stream().skip(at).anyMatch(term -> term.is(cue));
    }

    /** {@code noun := (TABLE 's?)* NAME}, as in "customer's support rep city". */
    Noun noun() {
        if (!sees(Cue.NAME)) {
            throw Refusal.misplaced(sees(Cue.END) ? peek(-1).text() : peek(0).text());
        }
        Noun noun = take().noun();
        while (noun.isEntity()) {
            int gap = peek(0).text().matches("['’]s") ? 1 : 0;
            Noun next = peek(gap).noun();
            boolean clause = gap == 0
                    && next.isEntity()
                    && Words.isPlural(noun.text())
                    && next.entities().stream().noneMatch(it -> it.via().isEmpty());
            boolean predicate = gap == 0
                    && (Words.isPlural(noun.text()) || peek(0).says(".* by"))
                    && (peek(0).says("\\p{L}+(ed|ing|en)( .*)?")
                            || (next.isColumn(Field::isFlag) && peek(1).is(Cue.END, Cue.STOP))
                            || peek(1).is(Cue.VALUE, Cue.NUMBER, Cue.COMPARISON, Cue.BETWEEN, Cue.PARAMETER));
            boolean apart = gap == 0 && peek(-2).is(Cue.BY, "each") && peek(0).start() > peek(-1).end() + 5;
            if (!peek(gap).is(Cue.NAME)
                    || apart
                    || clause
                    || predicate
                    || (next.isMetric() && next.fields().isEmpty())) {
                break;
            }
            advance(gap);
            noun = take().noun().of(noun);
        }
        return noun;
    }
}
