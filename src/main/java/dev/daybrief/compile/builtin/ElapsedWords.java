package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.toSet;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the time between two dates as one name, which the rest of the grammar takes as a column of numbers.
 *
 * <pre>
 * length := ("how many" UNIT | "how long" | UNIT | "time") "does it take"? ends
 * test   := "took" COMPARISON NUMBER UNIT ends | event COMPARISON NUMBER UNIT ("after" event | "late")?
 * ends   := ("from" | "between") event ("to" | "and") event | "to" event ("after" event)?
 * </pre>
 */
final class ElapsedWords {
    private static final int LONGEST = 5;
    private static final String UNIT = "(second|minute|hour|day|week)s?";
    private static final String LASTING = "took|takes?|taken|taking|last(s|ed|ing)?";
    private static final String TAKING =
            "it|there|us|for|does|did|do|has|have|is|are|was|were|take|takes|took|taken|pass|passes|passed|elapsed?|wait|waits|waited|stay|stays|stayed|typically|usually|an?|the|our";
    private static final String BEFORE_EVENT =
            "the|its|their|an?|being|be|get|getting|(when )?(it|they) (is|are|was|were|has been|have been)";

    private static final String FULFILLED =
            "paid|settled|delivered|shipped|dispatched|received|arrived|came|returned|completed|finished|resolved|fixed|closed";

    private final Tokens tokens;
    private final Subject subject;
    private final List<Tagger.Stretch> stretches = new ArrayList<>();
    private @Nullable ElapsedEnds finder;

    /** The dates that the tokens before {@code next} stand for. */
    private record Found(List<Field> dates, int next, Elapsed.Side side) {
        Found(List<Field> dates, int next) {
            this(dates, next, Elapsed.Side.SIGNED);
        }
    }

    ElapsedWords(Tokens tokens, Subject subject) {
        this.tokens = tokens;
        this.subject = subject;
    }

    /** The stretches of the question that it explains, in their order. */
    List<Tagger.Stretch> read() {
        for (int at = 0; at < tokens.size(); at++) {
            if (length(at) || test(at) || late(at) || compound(at)) {
                at = stretches.get(stretches.size() - 1).to() - 1;
            }
        }
        return stretches;
    }

    private boolean length(int at) {
        int head = after(
                at,
                "how long|how many " + UNIT + "|(number of )?(" + UNIT
                        + ")|(lead |turnaround |waiting )?time|gap|lag|delay");
        if (head == at
                || tokens.number(at - 1).isPresent()
                || tokens.isParameter(at - 1)
                || (says(at - 1, "by|per|each|every") && !says(at, ".*s|time"))) {
            return false;
        }
        int tail = head;
        List<Integer> idle = new ArrayList<>();
        for (int next = glue(tail); next > tail; next = glue(tail)) {
            if (says(tail, TAKING + "|in|last")) {
                IntStream.range(tail, next).forEach(idle::add);
            }
            tail = next;
        }
        int end = tail;
        boolean taking = says(at, "how") && IntStream.range(head, tail).anyMatch(it -> says(it, LASTING));
        Optional<Found> ends = ends(tail).or(() -> whole(end).filter(it -> taking));
        if (ends.isEmpty() || isName(at, ends.get().next())) {
            return false;
        }
        int next = ends.get().next();
        int spelt = IntStream.range(head, tokens.size())
                .filter(it -> says(it, "in") && says(it + 1, UNIT) && !says(it + 2, "of"))
                .findFirst()
                .orElse(-2);
        Optional<Term> name = name(ends.get(), tokens.word(says(head - 1, UNIT) ? head - 1 : spelt + 1), tail);
        if (name.isEmpty()) {
            return false;
        }
        if (says(at, "how") && IntStream.range(0, tokens.size()).noneMatch(it -> says(it, "average|total"))) {
            add(at, head, Cue.AGGREGATE, "avg");
        }
        stretches.add(new Tagger.Stretch(at, head, name.get()));
        idle.forEach(it -> add(it, it + 1, Cue.LINK, ""));
        if (next > tail) {
            add(tail, next, Cue.LINK, "");
        }
        if (spelt >= next && !says(head - 1, UNIT)) {
            add(spelt, spelt + 2, Cue.FILLER, "");
        }
        return true;
    }

    /** As in "does it take customers on average", of which the table and the average are for the tagger. */
    private int glue(int at) {
        for (int to = at + 2; to > at; to--) {
            if (to <= tokens.size()
                    && !subject.vocabulary().tables(tokens.words(at, to)).isEmpty()
                    && says(at - 1, TAKING + "|each")) {
                return to;
            }
        }
        if ((says(at - 1, "each") || says(at - 2, "each")) && says(at + 1, "take")) {
            return at + 1;
        }
        return after(
                at,
                TAKING + "|each|on average|in " + UNIT + (says(at + 1, "on|[;,]|from|before|until|") ? "|last" : ""));
    }

    private boolean test(int at) {
        boolean taking = says(at, LASTING + "|waited") && !says(at, "last");
        int word = after(at + 1, "up|out|off");
        int number = IntStream.rangeClosed(word + 1, word + LONGEST)
                .filter(it -> says(it + 1, UNIT)
                        && (tokens.number(it).isPresent() || tokens.isParameter(it) || says(it, "an?")))
                .findFirst()
                .orElse(-1);
        if (number < 0 || !says(at, "\\p{L}+")) {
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
                        ? ends(number + 2).or(() -> whole(number + 2).filter(it -> !says(at, "waited")))
                        : since(tokens.words(at, word), number + 2, Words.fit(words, "(within|in|after)\\b.*"));
        Optional<Term> name = ends.flatMap(it -> name(it, tokens.word(number + 1), at));
        if (name.isEmpty()) {
            return false;
        }
        stretches.add(new Tagger.Stretch(at, word, new Term("with", Cue.LINK, "have")));
        stretches.add(new Tagger.Stretch(at, word, name.get()));
        add(word, number, Cue.COMPARISON, operator.orElseThrow());
        if (says(number, "an?")) {
            stretches.add(new Tagger.Stretch(number, number + 1, new Term("1", Cue.NUMBER, "1")));
        }
        int next = ends.get().next();
        add(number + 1, next, Cue.FILLER, "");
        if (!taking && isDated(next)) {
            // The period of "paid late last month" is that of the paying.
            stretches.add(new Tagger.Stretch(next - 1, next, new Term(tokens.text(at, word), Cue.VERB, "")));
        }
        return true;
    }

    /** "Paid late" and "arrived after the promised date" are more than no time past the deadline. */
    private boolean late(int at) {
        int word = after(at + 1, "in|back");
        int end = says(word, "after|past")
                ? after(
                        after(word + 1, "the|its|their"),
                        "(\\p{L}+ ('s )?)?(due|promised|required|expected)( \\p{L}+)? date")
                : after(word, "late");
        if (!says(end - 1, "late|date")
                || end == word
                || !says(at, FULFILLED)
                || !subject.vocabulary()
                        .meanings(tokens.word(word) + " " + tokens.word(end))
                        .isEmpty()) {
            return false;
        }
        String verb = tokens.words(at, word);
        List<Field> reached = finder().reached(verb);
        List<Field> deadlines = finder().deadlines(reached).stream()
                .filter(date -> says(word, "late")
                        || IntStream.range(word, end)
                                .anyMatch(it -> says(it, "due|promised|required|expected")
                                        && Words.hasRoot(date.name(), tokens.word(it))))
                .toList();
        boolean defined = says(word, "late")
                && subject.knowledge().filters().keySet().stream()
                        .anyMatch(name -> Words.of(name).contains("late"));
        Optional<Term> name = defined
                ? Optional.empty()
                : finder().between(verb, deadlines, reached).flatMap(pair -> name(new Found(pair, end), "days", at));
        if (name.isEmpty()) {
            return false;
        }
        stretches.add(new Tagger.Stretch(at, word, new Term("with", Cue.LINK, "have")));
        stretches.add(new Tagger.Stretch(at, word, name.get()));
        stretches.add(new Tagger.Stretch(word, end, new Term("over", Cue.COMPARISON, ">")));
        stretches.add(new Tagger.Stretch(word, end, new Term("0", Cue.NUMBER, "0")));
        if (isDated(end)) {
            stretches.add(new Tagger.Stretch(
                    end - 1,
                    end,
                    new Term(verb, Cue.VERB, "", Noun.of(verb, reached).meanings(), List.of())));
        }
        return true;
    }

    /** Whether a period follows, in a question about no share, whose whole has rows without that date. */
    private boolean isDated(int next) {
        int at = after(next, "in|during|for|from");
        boolean period = PeriodWords.isYear(tokens.word(at))
                || IntStream.rangeClosed(at + 1, Math.min(at + LONGEST, tokens.size()))
                        .anyMatch(to -> PeriodWords.phrase(tokens, at, to).isPresent());
        return period
                && IntStream.range(0, tokens.size())
                        .noneMatch(it -> Phrasings.find(tokens.word(it))
                                .filter(word -> word.is(Cue.SHARE))
                                .isPresent());
    }

    /** As in "average resolution time". */
    private boolean compound(int at) {
        if (!says(at - 1, "average|avg|mean|maximum|minimum|max|min|longest|shortest")
                || !says(at + 1, "times?")
                || !says(at, "\\p{L}+(tion|y|ing|ment|al)")
                || isName(at, at + 2)) {
            return false;
        }
        Optional<Term> name = until(tokens.text(at, at + 2), finder().dates(tokens.word(at)), at + 2)
                .filter(it -> !finder().hasStages(it.dates().get(1)))
                .flatMap(it -> name(it, "", at));
        name.ifPresent(it -> stretches.add(new Tagger.Stretch(at, at + 2, it)));
        return name.isPresent();
    }

    private Optional<Found> whole(int at) {
        return finder().whole()
                .filter(it -> !says(at, "to|from|between|until|after|before")
                        || (says(at, "from|between") && says(at + 1, "\\$st")))
                .map(pair -> new Found(pair, at));
    }

    /** The ends of "paid … after they were issued", of "paid … late", and, where it is {@code bounded}, of "paid within …". */
    private Optional<Found> since(String verb, int at, boolean bounded) {
        List<Field> reached = (Words.isParticiple(Words.of(verb).get(0)) || verb.matches("made|came .*"))
                        && !verb.matches("\\S+ing( .*)?")
                ? finder().reached(verb)
                : List.of();
        if (says(at, "late|overdue")) {
            return finder().between(verb, finder().deadlines(reached), reached)
                    .map(pair -> new Found(pair, at + 1, Elapsed.Side.LATE));
        }
        if (says(at, "of|after|from|before|ahead|early")) {
            boolean back = says(at, "before");
            return event(at + 1)
                    .filter(other -> says(at, "after|from|before")
                            || (says(at, "of") && other.dates().stream().noneMatch(Dates::isPlanned)))
                    .flatMap(other -> finder().between(
                                    verb, back ? reached : other.dates(), back ? other.dates() : reached)
                            .map(pair -> new Found(
                                    pair,
                                    other.next(),
                                    says(at, "of|from") ? Elapsed.Side.EITHER : Elapsed.Side.AFTER)));
        }
        return until(verb, bounded ? reached : List.of(), at);
    }

    private Optional<Found> ends(int at) {
        Optional<Found> first = says(at, "from|between|to|until") || (says(at, "before") && says(at - 1, "last|stay"))
                ? event(at + 1)
                : Optional.empty();
        if (first.isEmpty()) {
            return first;
        }
        int next = first.get().next();
        String words = tokens.text(at, next);
        if (says(at, "from|between")) {
            int joiner = after(next, "(an?|the) \\p{L}+");
            return Optional.of(joiner)
                    .filter(it -> says(it, "to|and|until|till|-|→"))
                    .flatMap(it -> event(it + 1))
                    .flatMap(last -> finder().between(words, first.get().dates(), last.dates())
                            .map(pair -> new Found(
                                    pair,
                                    after(last.next(), "it|them"),
                                    says(at, "between") ? Elapsed.Side.EITHER : Elapsed.Side.SIGNED)));
        }
        int object = after(next, "(an?|the) \\p{L}+");
        Optional<Found> start = says(object, "after|once|from") ? event(object + 1) : Optional.empty();
        return start.flatMap(
                        it -> finder().between(words, it.dates(), first.get().dates())
                                .map(pair -> new Found(pair, it.next())))
                .or(() -> until(words, first.get().dates(), next));
    }

    private Optional<Found> until(String words, List<Field> reached, int next) {
        return finder().until(words, reached).map(pair -> new Found(pair, next));
    }

    /** The longest run that stands for a date. In "order placed" the table only says whose date it is. */
    private Optional<Found> event(int start) {
        int at = after(start, BEFORE_EVENT);
        for (int to = Math.min(at + 3, tokens.size()); to > at; to--) {
            String words = tokens.words(at, to);
            List<String> owners = subject.vocabulary().tables(tokens.word(at));
            List<Field> dates =
                    Words.fit(words, "[\\p{L}\\p{N}_ -]+") ? finder().dates(words.replace(" - ", " ")) : List.of();
            if (dates.isEmpty() && to > at + 1 && Words.fit(words, "[\\p{L}_ ]+")) {
                dates = finder().dates(tokens.words(at + 1, to).replaceFirst("^(being|is|was|getting) ", "")).stream()
                        .filter(it -> owners.contains(it.table()))
                        .toList();
            }
            if (!dates.isEmpty()) {
                return Optional.of(new Found(dates, to));
            }
        }
        return Optional.empty();
    }

    /** Empty where the knowledge or the table has a figure of its own for that time. */
    private Optional<Term> name(Found ends, String unitWord, int words) {
        Field from = ends.dates().get(0);
        Field to = ends.dates().get(1);
        boolean timed = Elapsed.isTimed(from, to);
        ChronoUnit unit = Words.fit(unitWord, UNIT)
                ? ChronoUnit.valueOf(unitWord.replaceFirst("s?$", "s").toUpperCase(Locale.ROOT))
                : timed ? ChronoUnit.HOURS : ChronoUnit.DAYS;
        if (finder().isKnown(to) && !says(words, "from|between")) {
            return Optional.empty();
        }
        if (unit.isTimeBased() && !timed) {
            throw Refusal.because("%s and %s do not both have a time of day. Ask for days.".formatted(from, to));
        }
        var elapsed = new Elapsed(from, to, unit, ends.side());
        String name = elapsed.words() + " "
                + (says(words, "from|between|to|until") && ends.next() > words
                        ? Words.spaced(tokens.words(words, ends.next()))
                        : "to " + Words.spaced(to.name()));
        var field = new Field(finder().table(from, to).orElseThrow(), name, elapsed);
        return Optional.of(
                new Term(name, Cue.NAME, "", Noun.of(name, List.of(field)).meanings(), List.of()));
    }

    private boolean isName(int from, int to) {
        return IntStream.rangeClosed(Math.max(0, from - 1), from + 1)
                .anyMatch(it -> subject.named(tokens.words(it, to)).isQuantity());
    }

    /** Made at the first need, since most questions have none. */
    private ElapsedEnds finder() {
        if (finder == null) {
            finder = new ElapsedEnds(
                    subject,
                    IntStream.range(0, tokens.size())
                            .boxed()
                            .flatMap(at -> IntStream.rangeClosed(at + 1, at + 2).mapToObj(to -> tokens.words(at, to)))
                            .flatMap(words -> subject.vocabulary().tables(words).stream())
                            .collect(toSet()));
        }
        return finder;
    }

    /** The place after the longest run from here that fits; the same place if none does. */
    private int after(int at, String pattern) {
        return IntStream.rangeClosed(at + 1, Math.min(at + LONGEST, tokens.size()))
                .filter(to -> Words.fit(tokens.words(at, to), pattern))
                .max()
                .orElse(at);
    }

    private boolean says(int at, String pattern) {
        return Words.fit(tokens.word(at), pattern);
    }

    private void add(int from, int to, Cue cue, String argument) {
        stretches.add(new Tagger.Stretch(from, to, new Term(tokens.text(from, to), cue, argument)));
    }
}
