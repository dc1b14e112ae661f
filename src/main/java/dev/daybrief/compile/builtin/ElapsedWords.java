package dev.daybrief.compile.builtin;

import static dev.daybrief.compile.builtin.EndWords.UNIT;

import dev.daybrief.compile.builtin.EndWords.Found;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads the time between two dates as one name, which the rest of the grammar takes as a column of numbers.
 *
 * <pre>
 * length := ("how many" UNIT | "how long" | UNIT | "time") "does it take"? ends
 * lead   := "how many" UNIT ("ahead" | ("before" | "after") event) "do people" event
 * test   := "took" COMPARISON NUMBER UNIT ends | event COMPARISON NUMBER UNIT ("after" event | "late")?
 * late   := event ("late" | "on time" | "after the due date")
 * </pre>
 */
final class ElapsedWords {
    private static final String LASTING = "took|takes?|taken|taking|last(s|ed|ing)?";
    private static final String TAKING =
            "it|there|us|for|does|did|do|has|have|is|are|was|were|take|takes|took|taken|pass|passes|passed|elapsed?|wait|waits|waited|stay|stays|stayed|typically|usually|an?|the|our";

    private static final String DEADLINE = "due|promised|required|expected";
    private static final String FULFILLED =
            "paid|settled|delivered|shipped|dispatched|received|arrived|came|returned|completed|finished|resolved|fixed|closed";

    private final Tokens tokens;
    private final Subject subject;
    private final List<Tagger.Stretch> stretches = new ArrayList<>();
    private final EndWords endWords;

    ElapsedWords(Tokens tokens, Subject subject) {
        this.tokens = tokens;
        this.subject = subject;
        this.endWords = new EndWords(tokens, subject);
    }

    /** The stretches of the question that it explains, in their order. */
    List<Tagger.Stretch> read() {
        for (int at = 0; at < tokens.size(); at++) {
            if (lead(at) || length(at) || test(at) || late(at) || compound(at)) {
                at = stretches.get(stretches.size() - 1).to() - 1;
            }
        }
        return stretches;
    }

    private boolean length(int at) {
        int head = tokens.after(
                at,
                "how long|how many " + UNIT + "|(number of )?(" + UNIT
                        + ")|(lead |turnaround |waiting )?time|gap|lag|delay|wait|turnaround");
        if (head == at
                || tokens.number(at - 1).isPresent()
                || tokens.isParameter(at - 1)
                || (tokens.says(at - 1, "by|per|each|every") && !tokens.says(at, ".*s|time"))) {
            return false;
        }
        int tail = head;
        List<Integer> idle = new ArrayList<>();
        for (int next = glue(tail); next > tail; next = glue(tail)) {
            if (tokens.says(tail, TAKING + "|in|last|with|,")) {
                IntStream.range(tail, next).forEach(idle::add);
            }
            tail = next;
        }
        int end = tail;
        boolean taking = tokens.says(at, "how") && IntStream.range(head, tail).anyMatch(it -> tokens.says(it, LASTING));
        boolean stayed = tokens.says(at, "how") && Words.fit(tokens.words(head, tail), ".*\\bdid .*\\bstay\\b.*");
        Optional<Found> ends = endWords.ends(tail)
                .or(() -> endWords.whole(end).filter(it -> taking))
                .or(() -> endWords.stay(end).filter(it -> stayed));
        if (ends.isEmpty() || isName(at, ends.get().next())) {
            return false;
        }
        int next = ends.get().next();
        int spelt = IntStream.range(head, tokens.size())
                .filter(it -> tokens.says(it, "in") && tokens.says(it + 1, UNIT) && !tokens.says(it + 2, "of"))
                .findFirst()
                .orElse(-2);
        Optional<Term> name =
                endWords.name(ends.get(), tokens.word(tokens.says(head - 1, UNIT) ? head - 1 : spelt + 1), tail);
        if (name.isEmpty()) {
            return false;
        }
        asked(at, head, name.get());
        idle.forEach(it -> add(it, it + 1, Cue.LINK, ""));
        if (next > tail) {
            add(tail, next, Cue.LINK, "");
        }
        if (spelt >= next && !tokens.says(head - 1, UNIT)) {
            add(spelt, spelt + 2, Cue.FILLER, "");
        }
        return true;
    }

    /** As in "how many days before the event do people register" and "how many days ahead do guests book". */
    private boolean lead(int at) {
        int head = tokens.after(at, "how many " + UNIT + "|how far");
        int side = tokens.after(head, "on average");
        int other = tokens.after(side, "before|after|(ahead|in advance)( of)?");
        if (head == at || other == side) {
            return false;
        }
        Optional<Found> stated = tokens.says(other - 1, "ahead|advance") ? Optional.empty() : endWords.event(other);
        int doer = stated.map(Found::next).orElse(other);
        int verb = tokens.after(doer, "(do|does|did|is|are|was|were)( an?| the| our)?");
        if (verb == doer || (stated.isEmpty() && !tokens.says(other - 1, "ahead|advance"))) {
            return false;
        }
        int rows = verb;
        boolean anyone = tokens.says(rows, "people|they|we")
                || subject.vocabulary().tables(tokens.word(rows)).stream().anyMatch(subject::isParty);
        int named = anyone || !subject.vocabulary().tables(tokens.word(rows)).isEmpty() ? rows + 1 : rows;
        int deed = tokens.after(named, "(usually |typically )?get|usually|typically");
        List<Field> done = endWords.finder().reached(tokens.word(deed));
        String words = tokens.text(at, other);
        Optional<List<Field>> pair = stated.isEmpty()
                ? endWords.finder().ahead(words, done)
                : tokens.says(other - 1, "after")
                        ? endWords.finder().between(words, stated.get().dates(), done)
                        : endWords.finder().between(words, done, stated.get().dates());
        Optional<Term> name = pair.flatMap(it -> endWords.name(new Found(it, deed), tokens.word(head - 1), at));
        if (name.isEmpty()) {
            return false;
        }
        asked(at, head, name.get());
        add(side, anyone ? named : rows, Cue.LINK, "");
        add(named, deed + 1, Cue.LINK, "");
        return true;
    }

    /** "How long" asks for the average, unless the question names a function. */
    private void asked(int at, int head, Term length) {
        if (tokens.says(at, "how")
                && IntStream.range(0, tokens.size()).noneMatch(it -> tokens.says(it, "average|median|total"))) {
            add(at, head, Cue.AGGREGATE, "avg");
        }
        stretches.add(new Tagger.Stretch(at, head, length));
    }

    /** As in "does it take customers on average", of which the table and the average are for the tagger. */
    private int glue(int at) {
        for (int to = at + 2; to > at; to--) {
            if (to <= tokens.size()
                    && !subject.vocabulary().tables(tokens.words(at, to)).isEmpty()
                    && tokens.says(at - 1, TAKING + "|each")) {
                return to;
            }
        }
        int next = tokens.after(
                at,
                TAKING + "|each|on average|with us|in " + UNIT
                        + (tokens.says(at + 1, "from|between") ? "|," : "")
                        + (isLasting(at) ? "|last" : ""));
        if (next > at
                || !Words.fit(
                        tokens.words(Math.max(0, at - 3), at),
                        ".*\\b(does|did|do)( (an?|the|our|each))?( (?!take|stay|last)\\S+)?")) {
            return next;
        }
        // Whatever stands between "does" and its verb says which rows are meant.
        return IntStream.rangeClosed(at + 1, at + Tokens.LONGEST_RUN)
                .filter(it -> tokens.says(it, "take|stay") || isLasting(it))
                .findFirst()
                .orElse(at);
    }

    private boolean isLasting(int at) {
        return tokens.says(at, "last") && tokens.says(at + 1, "on|[;,]|from|before|until|");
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
        add(word, number, Cue.COMPARISON, operator.orElseThrow());
        if (tokens.says(number, "an?")) {
            stretches.add(new Tagger.Stretch(number, number + 1, new Term("1", Cue.NUMBER, "1")));
        }
        int next = ends.get().next();
        add(number + 1, next, Cue.FILLER, "");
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
        int end = tokens.says(word, "after|past")
                ? tokens.after(
                        tokens.after(word + 1, "the|its|their"), "(\\p{L}+ ('s )?)?(" + DEADLINE + ")( \\p{L}+)? date")
                : tokens.after(word, "late|on (- )?time|later than (" + DEADLINE + ")( date)?");
        boolean punctual = tokens.says(word, "on");
        // The part that was on time may be of all the rows, or of those that are done.
        if (!tokens.says(end - 1, "late|date|time|" + DEADLINE)
                || (punctual && isShare())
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
        stretches.add(new Tagger.Stretch(end - 1, end, new Term(verb, Cue.VERB, "", dates, List.of())));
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

    /** As in "average resolution time". */
    private boolean compound(int at) {
        int time = tokens.says(at, "first") ? at + 2 : at + 1;
        if (!tokens.says(at - 1, "average|avg|mean|median|maximum|minimum|max|min|longest|shortest")
                || !tokens.says(time, "times?")
                || !tokens.says(time - 1, "\\p{L}+(tion|y|ing|ment|al)|response")
                || isName(at, time + 1)) {
            return false;
        }
        Optional<Term> name = endWords.until(
                        tokens.text(at, time + 1), endWords.finder().dates(tokens.words(at, time)), time + 1)
                .filter(it -> !endWords.finder().hasStages(it.dates().get(1)))
                .flatMap(it -> endWords.name(it, "", at));
        name.ifPresent(it -> stretches.add(new Tagger.Stretch(at, time + 1, it)));
        return name.isPresent();
    }

    private boolean isName(int from, int to) {
        return IntStream.rangeClosed(Math.max(0, from - 1), from + 1)
                .anyMatch(it -> subject.named(tokens.words(it, to)).isQuantity());
    }

    private void add(int from, int to, Cue cue, String argument) {
        stretches.add(new Tagger.Stretch(from, to, new Term(tokens.text(from, to), cue, argument)));
    }

    /** Reads the verb of a test as "with" and the length that is tested. */
    private void with(int from, int to, Term length) {
        stretches.add(new Tagger.Stretch(from, to, new Term("with", Cue.LINK, "have")));
        stretches.add(new Tagger.Stretch(from, to, length));
    }
}
