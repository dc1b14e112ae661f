package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A question cut into words, numbers, quotations, parameters and signs. */
final class Tokens {
    static final int LONGEST_RUN = 5;

    private static final int MAX_LENGTH = 1000;
    private static final Pattern TOKEN = Pattern.compile("""
            (?<quoted> "[^"]+" | “[^”]+” | `[^`]+` | (?<![\\p{L}\\p{N}]) ['‘] .+? ['’] (?![\\p{L}\\p{N}]) )
            | \\$[\\p{L}_][\\p{L}\\p{N}_]*
            | \\d{4}-(?:\\d\\d-\\d\\d | \\d\\d | [QqWw]\\d+)(?!\\d)
            | (?:(?<!\\S)-)? [$€£]? (?:\\d{1,3}(?:,\\d{3})+ | \\d+ | (?<!\\S)(?=\\.\\d)) (?:\\.\\d+)? [kKM]? (?![\\p{N}_] | (?!(?:kg|km|mb|gb|h|ms|mins?|hrs?|lbs?|원)(?![a-z]))\\p{L})
            | (?i: (?:what|who|that|let|how)['’][sd] | (?:i|we|who)['’](?:d|m|re|ve) | (?<=\\d)\\+ | \\p{L}+n['’]t | ['’]s(?!\\p{L}) )
            | [\\p{L}\\p{M}\\p{N}_]+ [+\\#]*
            | \\.\\. | [<>!]= | <>
            | (?:[?!] | (?<!\\b(?:Dr|Mr|Mrs|Ms|St|vs|No))\\.)(?=\\s+\\p{Lu}) | [^\\s\\p{Z}.?!()'’]
            """, Pattern.COMMENTS);
    private static final Pattern DOUBLED_QUOTES = Pattern.compile("(?<!\\S)(?:``|'')([^'\"]+)''");
    private static final Pattern NUMBER = Pattern.compile("(-?)[$€£]?((?:\\d[\\d,]*)?\\.?\\d+)([km]?)");
    private static final Map<String, String> NUMERALS = Words.pairs("""
 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12 fifteen=15 twenty=20
 thirty=30 forty=40 fifty=50 hundred=100 thousand=1000 million=1000000 once=1 twice=2""");

    private static final Map<String, String> SHORT_FORMS = Words.pairs("""
 wk=week wks=weeks wkly=weekly mo=month mos=months mth=month mths=months mthly=monthly qtr=quarter qtrs=quarters
 qtrly=quarterly yr=year yrs=years yrly=yearly prev=previous chg=change tot=total cnt=count nbr=number diff=difference
 havent=not hasnt=not didnt=not dont=not doesnt=not isnt=not arent=not werent=not betw=between incl=including""");

    private record Token(int start, int end, String word, boolean quoted) {}

    private final String question;
    private final List<Token> tokens = new ArrayList<>();

    Tokens(String question) {
        if (question.length() > MAX_LENGTH) {
            throw Refusal.because("A question may have at most %s characters; shorten it.".formatted(MAX_LENGTH));
        }
        this.question = DOUBLED_QUOTES.matcher(question).replaceAll(" \"$1\" ");
        for (Matcher match = TOKEN.matcher(this.question); match.find(); ) {
            String word = match.group()
                    .toLowerCase(Locale.ROOT)
                    .replace('’', '\'')
                    .replaceAll("^[–—~]$", "-")
                    .replaceAll("^[.?!]$", ";");
            word = word.equals("+") && match.start() > 0 && !Character.isWhitespace(question.charAt(match.start() - 1))
                    ? "or more"
                    : word;
            word = SHORT_FORMS.getOrDefault(word, word);
            boolean placeholder = word.matches("'\\$\\w+'");
            int quotes = placeholder ? 1 : 0;
            if (!word.isEmpty()) {
                tokens.add(new Token(
                        match.start() + quotes,
                        match.end() - quotes,
                        word.substring(quotes, word.length() - quotes),
                        match.group("quoted") != null && !placeholder));
            }
        }
    }

    int start(int index) {
        return tokens.get(index).start();
    }

    int end(int index) {
        return tokens.get(index).end();
    }

    /** The question with another word in a token's place. */
    String replace(int index, String word) {
        return question.substring(0, start(index)) + word + question.substring(end(index));
    }

    String question() {
        return question;
    }

    int size() {
        return tokens.size();
    }

    /** As typed, from one token up to but not including another. */
    String text(int from, int to) {
        return question.substring(tokens.get(from).start(), tokens.get(to - 1).end());
    }

    /** In lower case; empty past the end. */
    String word(int index) {
        return index >= 0 && index < size() ? tokens.get(index).word() : "";
    }

    String words(int from, int to) {
        return IntStream.range(from, to).mapToObj(this::word).collect(joining(" "));
    }

    boolean isQuoted(int index) {
        return tokens.get(index).quoted();
    }

    boolean isWord(int index) {
        return Words.fit(word(index), "[\\p{L}\\p{M}\\p{N}_]+");
    }

    boolean isParameter(int index) {
        return word(index).matches("\\$[\\p{L}_].*");
    }

    /** Whether it is written like a code, such as the state IN or the tier A, which is no word of English. */
    boolean isCode(int index) {
        return text(index, index + 1).matches(index > 0 ? "[A-HJ-Z]|[A-Z]{2}" : "US|IT")
                && !question.equals(question.toUpperCase(Locale.ROOT));
    }

    /** The token as a number in SQL. */
    Optional<String> number(int index) {
        if (NUMERALS.containsKey(word(index))) {
            return Optional.ofNullable(NUMERALS.get(word(index)));
        }
        Matcher match = NUMBER.matcher(word(index));
        return match.matches()
                ? Optional.of(new BigDecimal(match.group(1) + match.group(2).replace(",", ""))
                        .movePointRight(
                                match.group(3).isEmpty() ? 0 : match.group(3).equals("k") ? 3 : 6)
                        .toPlainString())
                : Optional.empty();
    }

    /** The tokens as one term. */
    Tagger.Stretch stretch(int from, int to, Cue cue, String argument) {
        return new Tagger.Stretch(from, to, new Term(text(from, to), cue, argument));
    }

    boolean says(int at, String pattern) {
        return Words.fit(word(at), pattern);
    }

    /** The place after the longest run from here that fits; the same place if none does. */
    int after(int at, String pattern) {
        return IntStream.rangeClosed(at + 1, Math.min(at + LONGEST_RUN, size()))
                .filter(to -> Words.fit(words(at, to), pattern))
                .max()
                .orElse(at);
    }
}
