package dev.daybrief.compile.builtin;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A stretch of a question, as it was typed and as it is understood.
 *
 * @param argument what the cue needs besides: a sense, an operator, a grain, a number or a period's phrase
 * @param meanings those of a name; of a value, the tables whose rows it names
 * @param findings where a value is in the data
 * @param start its place in the question, up to but not including {@code end}
 */
record Term(
        String text,
        Cue cue,
        String argument,
        List<Meaning> meanings,
        List<Values.Finding> findings,
        int start,
        int end) {
    static final Term END = new Term("", Cue.END, "");
    /** The argument of a parameter that is a number. */
    static final String NUMERIC = "number";
    /** The sense of a value that is the name of a row. A value of a class goes on with the table of its members. */
    static final String LABEL = "label";

    Term(String text, Cue cue, String argument) {
        this(text, cue, argument, List.of(), List.of());
    }

    Term(String text, Cue cue, List<Meaning> meanings) {
        this(text, cue, "", meanings, List.of());
    }

    Term(String text, Cue cue, String argument, List<Meaning> meanings, List<Values.Finding> findings) {
        this(text, cue, argument, meanings, findings, 0, 0);
    }

    boolean is(Cue... cues) {
        return Arrays.asList(cues).contains(cue);
    }

    /** Whether it has that cue and one of the senses. */
    boolean is(Cue other, String senses) {
        return cue == other && Words.fit(sense(), senses);
    }

    /** Whether it is a word of the grammar that is spelt as the pattern says. */
    boolean says(String pattern) {
        return !is(Cue.VALUE, Cue.TEXT) && Words.fit(text.toLowerCase(Locale.ROOT), pattern);
    }

    Term as(Cue other) {
        return new Term(text, other, argument, meanings, findings, start, end);
    }

    Term at(int otherStart, int otherEnd) {
        return new Term(text, cue, argument, meanings, findings, otherStart, otherEnd);
    }

    /** The argument's first word: the direction or operator of an adjective. */
    String sense() {
        return argument.split(" ", 2)[0];
    }

    /** The column that an adjective measures: the length for "longest". */
    Optional<Noun> measured() {
        return Arrays.stream(argument.split(" ", -1)).skip(1).findFirst().map(name -> new Noun(name, meanings, null));
    }

    Noun noun() {
        return new Noun(text, meanings, null);
    }

    /** Also a year that may yet be a number, and a month that may yet be a value. */
    boolean isPeriod() {
        return is(Cue.PERIOD) || PeriodWords.isYear(text) || (is(Cue.UNKNOWN) && PeriodWords.isYearless(text));
    }

    /** Whether it is only part of the name of each column that it may mean. */
    boolean isPartOfName() {
        return is(Cue.NAME)
                && meanings.stream().allMatch(it -> it instanceof Meaning.Attribute column && !column.exact());
    }

    boolean isLabel() {
        return is(Cue.PARAMETER) || is(Cue.VALUE, LABEL);
    }

    /** Whether it is a value that can stand for the rows that hold it, as "nurses" and "no-shows" do. */
    boolean isKind() {
        return is(Cue.VALUE) && Words.isPlural(text) && findings.size() == 1 && !argument.equals(LABEL);
    }

    /** The table of those rows. */
    Noun kind() {
        return Noun.of(
                argument.contains(" ")
                        ? argument.split(" ", 2)[1]
                        : findings.get(0).field().table());
    }
}
