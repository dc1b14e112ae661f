package dev.daybrief.compile.builtin;

import static dev.daybrief.compile.builtin.ElapsedWords.LASTING;
import static dev.daybrief.compile.builtin.EndWords.UNIT;

import dev.daybrief.compile.builtin.EndWords.Found;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads a test of the time between two dates as a comparison, and adds its terms to the {@code stretches}.
 *
 * <pre>
 * test := "took" COMPARISON NUMBER UNIT ends | event COMPARISON NUMBER UNIT ("after" event | "late" | "ahead")?
 * late := event ("late" | "on time" | ("after" | "by") "the due date")
 * </pre>
 */
record ElapsedTests(Tokens tokens, Subject subject, EndWords endWords, List<Tagger.Stretch> stretches) {
    private static final String DEADLINE = "due|promised|required|expected";
    private static final String FULFILLED =
            "paid|settled|delivered|shipped|dispatched|received|arrived|came|returned|completed|finished|resolved|fixed|closed";

    /** Whether one begins here. */
    boolean read(int at) {
        return test(at) || late(at);
    }

    private boolean test(int at) {
        boolean taking = tokens.says(at, LASTING + "|waited|had|with") && !tokens.says(at, "last");
        int word = tokens.after(at + 1, tokens.says(at, "came") ? "back|in" : "up|out|off");
        int number = IntStream.rangeClosed(word + 1, word + Tokens.LONGEST_RUN)
                .filter(it -> tokens.says(it + 1, UNIT)
                        && (tokens.number(it).isPresent() || tokens.isParameter(it) || tokens.says(it, "an?")))
                .findFirst()
                .orElse(-1);
        if (number < 0 || !tokens.says(at, "\\p{L}+")) {
            return false;
        }
        String words = tokens.words(word, number);
        Optional<String> operator = words.equals("within")
                ? Optional.of("<=")
                : Phrasings.find(words.replaceFirst("^(in|after) ", ""))
                        .filter(it -> it.is(Cue.COMPARISON))
                        .map(Term::sense);
        Optional<Found> ends = operator.isEmpty()
                ? Optional.empty()
                : taking
                        ? endWords.ends(number + 2)
                                .filter(it -> !tokens.says(at, "had|with") || tokens.says(number + 2, "between|from"))
                                .or(() -> endWords.whole(number + 2).filter(it -> tokens.says(at, LASTING)))
                        : endWords.since(
                                tokens.words(at, word), number + 2, Words.fit(words, "(within|in|after)\\b.*"));
        Optional<Term> name = ends.flatMap(it -> endWords.name(it, tokens.word(number + 1), at));
        if (name.isEmpty()) {
            return false;
        }
        with(at, word, name.get());
        stretches.add(tokens.stretch(word, number, Cue.COMPARISON, operator.orElseThrow()));
        if (tokens.says(number, "an?")) {
            stretches.add(new Tagger.Stretch(number, number + 1, new Term("1", Cue.NUMBER, "1")));
        }
        int next = ends.get().next();
        stretches.add(tokens.stretch(number + 1, next, Cue.FILLER, ""));
        if (!taking && isDated(next)) {
            dated(next, tokens.words(at, word));
        }
        return true;
    }

    /** "Paid late" and "arrived after the promised date" are more than no time past the deadline. */
    private boolean late(int at) {
        if (!tokens.says(at, FULFILLED)) {
            return false;
        }
        int word = tokens.after(at + 1, "in|back");
        int end = tokens.says(word, "after|past|by")
                ? tokens.after(
                        tokens.after(word + 1, "the|its|their"), "(\\p{L}+ ('s )?)?(" + DEADLINE + ")( \\p{L}+)? date")
                : tokens.after(word, "late|on (- )?time|later than (" + DEADLINE + ")( date)?");
        boolean punctual = tokens.says(word, "on")
                || (tokens.says(word, "by")
                        && (tokens.says(word + 1, "the|its|their") && tokens.says(at, "came|arrived|paid|delivered")));
        if (!tokens.says(end - 1, "late|date|time|" + DEADLINE)
                || (tokens.says(word, "by") && !punctual)
                || end == word
                || !subject.vocabulary()
                        .meanings(tokens.word(word) + " " + tokens.word(end))
                        .isEmpty()) {
            return false;
        }
        String verb = tokens.words(at, word);
        List<Field> reached = endWords.finder().reached(verb);
        List<Field> deadlines = endWords.finder().deadlines(reached).stream()
                .filter(date -> tokens.says(word, "late|on")
                        || IntStream.range(word, end)
                                .anyMatch(
                                        it -> tokens.says(it, DEADLINE) && Words.hasRoot(date.name(), tokens.word(it))))
                .toList();
        boolean defined = tokens.says(word, "late|on")
                && subject.knowledge().filters().keySet().stream()
                        .anyMatch(name -> Words.fit(Words.spaced(name), ".*\\b(late|on time)\\b.*"));
        Optional<Term> name = defined
                ? Optional.empty()
                : endWords.finder()
                        .between(verb, deadlines, reached)
                        .flatMap(pair -> endWords.name(new Found(pair, end), "days", at));
        if (name.isEmpty()) {
            return false;
        }
        boolean done = IntStream.range(0, at).anyMatch(it -> tokens.says(it, FULFILLED));
        if (punctual
                && !done
                && (isShare() || IntStream.range(0, at).anyMatch(it -> tokens.says(it, "not|never|.*n't")))) {
            throw Refusal.because(
                    "The rest may be all the other rows, or those that were late. Name the rows, as in \"of delivered ORDERS\", or ask for the late ones.");
        }
        with(at, word, name.get());
        stretches.add(new Tagger.Stretch(word, end, new Term("over", Cue.COMPARISON, punctual ? "<=" : ">")));
        stretches.add(new Tagger.Stretch(word, end, new Term("0", Cue.NUMBER, "0")));
        if (isDated(end)) {
            dated(end, verb);
        }
        return true;
    }

    /** The period of "paid late last month" is that of the paying. */
    private void dated(int end, String verb) {
        List<Meaning> dates = Noun.of(verb, endWords.finder().reached(verb)).meanings();
        stretches.add(new Tagger.Stretch(end - 1, end, new Term(verb, Cue.VERB, dates)));
    }

    /** Whether a period follows, in a question about no share, whose whole has rows without that date. */
    private boolean isDated(int next) {
        int at = tokens.after(next, "in|during|for|from");
        boolean period = PeriodWords.isYear(tokens.word(at))
                || PeriodWords.isYearless(tokens.word(at))
                || IntStream.rangeClosed(at + 1, Math.min(at + Tokens.LONGEST_RUN, tokens.size()))
                        .anyMatch(to -> PeriodWords.phrase(tokens, at, to).isPresent());
        return period && !isShare();
    }

    private boolean isShare() {
        return IntStream.range(0, tokens.size())
                .anyMatch(it -> Phrasings.find(tokens.word(it))
                        .filter(word -> word.is(Cue.SHARE))
                        .isPresent());
    }

    /** Reads the verb of a test as "with" and the length that is tested. */
    private void with(int from, int to, Term length) {
        stretches.add(new Tagger.Stretch(from, to, new Term("with", Cue.LINK, "have")));
        stretches.add(new Tagger.Stretch(from, to, length));
    }
}
