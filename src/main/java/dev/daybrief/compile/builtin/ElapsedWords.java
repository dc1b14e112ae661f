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
 * </pre>
 */
final class ElapsedWords {
    static final String LASTING = "took|takes?|taken|taking|last(s|ed|ing)?";
    private static final String TAKING =
            "it|there|us|for|does|did|do|has|have|is|are|was|were|take|takes|took|taken|pass|passes|passed|elapsed?|wait|waits|waited|stay|stays|stayed|typically|usually|an?|the|our";

    private final Tokens tokens;
    private final Subject subject;
    private final List<Tagger.Stretch> stretches = new ArrayList<>();
    private final EndWords endWords;
    private final ElapsedTests tests;

    ElapsedWords(Tokens tokens, Subject subject) {
        this.tokens = tokens;
        this.subject = subject;
        this.endWords = new EndWords(tokens, subject);
        this.tests = new ElapsedTests(tokens, subject, endWords, stretches);
    }

    /** The stretches of the question that it explains, in their order. */
    List<Tagger.Stretch> read() {
        for (int at = 0; at < tokens.size(); at++) {
            if (lead(at) || length(at) || tests.read(at) || compound(at)) {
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
        idle.forEach(it -> stretches.add(tokens.stretch(it, it + 1, Cue.LINK, "")));
        if (next > tail) {
            stretches.add(tokens.stretch(tail, next, Cue.LINK, ""));
        }
        if (spelt >= next && !tokens.says(head - 1, UNIT)) {
            stretches.add(tokens.stretch(spelt, spelt + 2, Cue.FILLER, ""));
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
        boolean anyone = tokens.says(verb, "people|they|we")
                || subject.vocabulary().tables(tokens.word(verb)).stream().anyMatch(subject::isParty);
        int named = anyone ? verb + 1 : table(verb);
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
        stretches.add(tokens.stretch(side, anyone ? named : verb, Cue.LINK, ""));
        stretches.add(tokens.stretch(named, deed + 1, Cue.LINK, ""));
        return true;
    }

    /** "How long" asks for the average, unless the question names a function. */
    private void asked(int at, int head, Term length) {
        if (tokens.says(at, "how")
                && IntStream.range(0, tokens.size()).noneMatch(it -> tokens.says(it, "average|median|total"))) {
            stretches.add(tokens.stretch(at, head, Cue.AGGREGATE, "avg"));
        }
        stretches.add(new Tagger.Stretch(at, head, length));
    }

    /** As in "does it take customers on average", of which the table and the average are for the tagger. */
    private int glue(int at) {
        int named = tokens.says(at - 1, TAKING + "|each") ? table(at) : at;
        if (named > at) {
            return named;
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

    /** The place after the name of a table; the same place if none begins here. */
    private int table(int at) {
        return IntStream.of(at + 2, at + 1)
                .filter(to -> to <= tokens.size()
                        && !subject.vocabulary().tables(tokens.words(at, to)).isEmpty())
                .findFirst()
                .orElse(at);
    }

    private boolean isLasting(int at) {
        return tokens.says(at, "last") && tokens.says(at + 1, "on|[;,]|from|before|until|");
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
}
