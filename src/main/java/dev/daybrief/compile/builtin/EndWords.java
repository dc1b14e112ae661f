package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.toSet;

import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the words for the two dates that a length of time lies between, and makes a name of them.
 *
 * <pre>
 * ends := ("from" | "between") event ("to" | "and") event | "to" event ("after" event)?
 * </pre>
 */
final class EndWords {
    static final String UNIT = "(second|minute|hour|day|week)s?";

    private static final String BEFORE_EVENT =
            "the|its|their|an?|being|be|get(ting)?( an?| the)?|reach an?|(when )?(it|they|we)( (is|are|was|were|has been|have been))?";

    private final Tokens tokens;
    private final Subject subject;
    private @Nullable ElapsedEnds finder;

    /** The dates that the tokens before {@code next} stand for. */
    record Found(List<Field> dates, int next, Elapsed.Side side) {
        Found(List<Field> dates, int next) {
            this(dates, next, Elapsed.Side.SIGNED);
        }
    }

    EndWords(Tokens tokens, Subject subject) {
        this.tokens = tokens;
        this.subject = subject;
    }

    Optional<Found> whole(int at) {
        return finder().whole()
                .filter(it -> !tokens.says(at, "to|from|between|until|after|before")
                        || (tokens.says(at, "from|between") && tokens.says(at + 1, "\\$st")))
                .map(pair -> new Found(pair, at));
    }

    Optional<Found> stay(int at) {
        return finder().stay().map(pair -> new Found(pair, at));
    }

    /** The ends of "paid … after they were issued", of "paid … late", and, where it is {@code bounded}, of "paid within …". */
    Optional<Found> since(String verb, int at, boolean bounded) {
        List<Field> reached = (Words.isParticiple(Words.of(verb).get(0)) || verb.matches("made|came .*"))
                        && !verb.matches("\\S+ing( .*)?")
                ? finder().reached(verb)
                : List.of();
        if (tokens.says(at, "late|overdue")) {
            return finder().between(verb, finder().deadlines(reached), reached)
                    .map(pair -> new Found(pair, at + 1, Elapsed.Side.LATE));
        }
        int ahead = tokens.after(at, "ahead|in advance");
        if (ahead > at && !tokens.says(ahead, "of")) {
            return finder().ahead(verb, verb.equals("made") ? finder().dates("booked") : reached)
                    .map(pair -> new Found(pair, ahead, Elapsed.Side.AFTER));
        }
        if (tokens.says(at, "of|after|from|before|ahead|early")) {
            boolean back = tokens.says(at, "before");
            return event(at + 1)
                    .filter(other -> tokens.says(at, "after|from|before")
                            || (tokens.says(at, "of") && other.dates().stream().noneMatch(Dates::isPlanned)))
                    .flatMap(other -> finder().between(
                                    verb, back ? reached : other.dates(), back ? other.dates() : reached)
                            .map(pair -> new Found(
                                    pair,
                                    other.next(),
                                    tokens.says(at, "of|from") ? Elapsed.Side.EITHER : Elapsed.Side.AFTER)));
        }
        return until(verb, bounded ? reached : List.of(), at);
    }

    Optional<Found> ends(int at) {
        Optional<Found> first = tokens.says(at, "from|between|to|until")
                        || (tokens.says(at, "before") && tokens.says(at - 1, "last|stay"))
                ? event(at + 1)
                : Optional.empty();
        if (first.isEmpty()) {
            return first;
        }
        int next = first.get().next();
        String words = tokens.text(at, next);
        if (tokens.says(at, "from|between")) {
            int joiner = tokens.after(next, "(for )?(an?|the) \\p{L}+");
            return Optional.of(joiner)
                    .filter(it -> tokens.says(it, "to|and|until|till|-|→"))
                    .flatMap(it -> event(it + 1))
                    .flatMap(last -> finder().between(words, first.get().dates(), last.dates())
                            .map(pair -> new Found(
                                    pair,
                                    tokens.after(last.next(), "it|them"),
                                    tokens.says(at, "between") ? Elapsed.Side.EITHER : Elapsed.Side.SIGNED)));
        }
        int object = tokens.after(next, "(an?|the) \\p{L}+");
        Optional<Found> start = tokens.says(object, "after|once|from") ? event(object + 1) : Optional.empty();
        return start.flatMap(it -> finder().between(
                                words, it.dates(), first.get().dates())
                        .map(pair -> new Found(pair, tokens.after(it.next(), "it|them"))))
                .or(() -> until(words, first.get().dates(), next));
    }

    Optional<Found> until(String words, List<Field> reached, int next) {
        return finder().until(words, reached).map(pair -> new Found(pair, next));
    }

    /** The longest run that stands for a date. In "order placed" the table only says whose date it is. */
    Optional<Found> event(int start) {
        int at = tokens.after(start, BEFORE_EVENT);
        for (int to = Math.min(at + 4, tokens.size()); to > at; to--) {
            String words = tokens.words(at, to);
            List<Field> dates =
                    Words.fit(words, "[\\p{L}\\p{N}_ -]+") ? finder().reached(words.replace(" - ", " ")) : List.of();
            for (int deed = at + 1; dates.isEmpty() && deed < to && Words.fit(words, "[\\p{L}_ ]+"); deed++) {
                List<String> owners = subject.vocabulary().tables(tokens.words(at, deed));
                dates = finder().dates(tokens.words(deed, to).replaceFirst("^(being|is|was|getting) ", "")).stream()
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
    Optional<Term> name(Found ends, String unitWord, int words) {
        Field from = ends.dates().get(0);
        Field to = ends.dates().get(1);
        boolean timed = Elapsed.isTimed(from, to);
        ChronoUnit unit = Words.fit(unitWord, UNIT)
                ? ChronoUnit.valueOf(unitWord.replaceFirst("s?$", "s").toUpperCase(Locale.ROOT))
                : timed ? ChronoUnit.HOURS : ChronoUnit.DAYS;
        if (finder().isKnown(to) && !tokens.says(words, "from|between")) {
            return Optional.empty();
        }
        if (unit.isTimeBased() && !timed) {
            throw Refusal.because("%s and %s do not both have a time of day. Ask for days.".formatted(from, to));
        }
        var elapsed = new Elapsed(from, to, unit, ends.side());
        String name = elapsed.words() + " "
                + (tokens.says(words, "from|between|to|until") && ends.next() > words
                        ? Words.spaced(tokens.words(words, ends.next()))
                        : "to " + Words.spaced(to.name()));
        var field = new Field(finder().table(from, to).orElseThrow(), name, elapsed);
        return Optional.of(
                new Term(name, Cue.NAME, Noun.of(name, List.of(field)).meanings()));
    }

    /** Made at the first need, since most questions have none. */
    ElapsedEnds finder() {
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
}
