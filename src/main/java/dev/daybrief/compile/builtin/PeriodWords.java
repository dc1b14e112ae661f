package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.PeriodPhrase;
import dev.daybrief.failure.Failure;
import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns the ways in which a question words a period into the phrases that placeholders take. */
final class PeriodWords {
    private static final String UNIT = "((?:fiscal )?(?:week|month|quarter|year))";
    private static final String DAY = "(\\d{4}-\\d\\d-\\d\\d)";
    private static final String YEAR = "((?:19|20)\\d\\d)";
    private static final String TO = " (?:and|to|through|thru|until|till|-|\\.\\.) ";
    private static final String RANGE = " (?:to|through|thru|-) ";
    private static final String MONTH = Arrays.stream(Month.values())
            .map(month -> month.name().toLowerCase(Locale.ROOT))
            .map(name -> name + "|" + name.substring(0, 3))
            .collect(joining("|"));
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");

    private record Form(Pattern words, String phrase) {
        Form(String words, String phrase) {
            this(Pattern.compile(words), phrase);
        }
    }

    /** The empty phrase is the report's own period. */
    private static final List<Form> FORMS = forms();

    private PeriodWords() {}

    /** The phrase for exactly these tokens. */
    static Optional<String> phrase(Tokens tokens, int from, int to) {
        String words = IntStream.range(from, to)
                .mapToObj(at -> tokens.says(at, "[a-z]+") ? tokens.number(at).orElse(tokens.word(at)) : tokens.word(at))
                .collect(joining(" "));
        return FORMS.stream()
                .filter(form -> form.words().matcher(words).matches())
                .findFirst()
                .map(form -> checked(form.words().matcher(words).replaceFirst(form.phrase())));
    }

    /** Whether the word is a month or a quarter that needs a year, or else stands for the latest such. */
    static boolean isYearless(String word) {
        return Words.fit(word, "(?i)q[1-4]|" + MONTH);
    }

    static boolean isYear(String word) {
        return word.matches(YEAR);
    }

    static String checked(String phrase) {
        try {
            return phrase.isEmpty() ? phrase : PeriodPhrase.parse(phrase).toString();
        } catch (Failure failure) {
            throw Refusal.because("Cannot use \"%s\" as a period. %s".formatted(phrase, failure.detail()));
        }
    }

    private static List<Form> forms() {
        List<Form> forms = new ArrayList<>(List.of(
                new Form(
                        "(?:between )?\\$st" + TO
                                + "\\$ed|\\$st , \\$ed|(?:the|this|that|current) (?:reporting |report |selected |given )?period",
                        ""),
                new Form("today|yesterday|tomorrow", "$0"),
                new Form("next " + UNIT + "|next \\d+ (?:days|" + UNIT + "s)", "$0"),
                new Form("(?:last|previous|prior) (?:full |complete |calendar )*" + UNIT, "last $1"),
                new Form("(?:this|current) (?:calendar )?" + UNIT, "this $1"),
                new Form(
                        "(?:last|past|previous|prior|trailing) (\\d+) (?:full |complete |calendar )*(days|" + UNIT
                                + "s)",
                        "last $1 $2"),
                new Form("(?:this )?" + UNIT + "(?: -)? to(?: -)? date", "$1 to date"),
                new Form("this " + UNIT + " so far", "$1 to date"),
                new Form("so far this " + UNIT, "$1 to date"),
                new Form("지난 ?달", "last month"),
                new Form("지난 ?주", "last week"),
                new Form("이번 ?달", "this month"),
                new Form("작년", "last year"),
                new Form("올해", "this year"),
                new Form("어제", "yesterday"),
                new Form(YEAR + "년", "$1"),
                new Form(YEAR + "년 (\\d\\d?)월", "$1-$2"),
                new Form("ytd", "year to date"),
                new Form("qtd", "quarter to date"),
                new Form("mtd", "month to date"),
                new Form(DAY, "$1..$1"),
                new Form("(\\d{4})-q(\\d)", "$1-Q$2"),
                new Form("(\\d{4})-w(\\d+)", "$1-W$2"),
                new Form("\\d{4}-\\d\\d", "$0"),
                new Form("q(\\d)(?: of)? " + YEAR, "$2-Q$1"),
                new Form(YEAR + " q(\\d)", "$1-Q$2"),
                new Form("(?:the |calendar )?year(?: of)? " + YEAR, "$1"),
                new Form("(?:h1|first half)(?: of)? " + YEAR, "$1-01..$1-06"),
                new Form("(?:h2|second half)(?: of)? " + YEAR, "$1-07..$1-12"),
                new Form("q(\\d)" + RANGE + "q(\\d)(?: of)? " + YEAR, "$3-Q$1..$3-Q$2"),
                new Form("(" + MONTH + ")(?: of| ,)? " + YEAR, "$1 $2"),
                new Form(
                        "(?:between (?=.* and ))?(" + MONTH + ")(?:" + RANGE + "|(?<=between .{3,9}) and )(" + MONTH
                                + ") " + YEAR,
                        "$1 $3..$2 $3"),
                new Form("(\\d\\d?)" + RANGE + "(\\d\\d?) (" + MONTH + ") " + YEAR, "$1 $3 $4..$2 $3 $4"),
                new Form("(" + MONTH + ") (\\d\\d?)(?:st|nd|rd|th)?(?: ,)? " + YEAR, "$2 $1 $3"),
                new Form("(\\d\\d?)(?:st|nd|rd|th)?(?: of)? (" + MONTH + ")(?: ,)? " + YEAR, "$1 $2 $3")));
        for (String ordinal : ORDINALS) {
            forms.add(new Form(ordinal + " quarter(?: of)? " + YEAR, "$1-Q" + (ORDINALS.indexOf(ordinal) + 1)));
        }
        return forms;
    }
}
