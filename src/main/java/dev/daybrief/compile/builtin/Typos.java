package dev.daybrief.compile.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Mends the slips that make no other word: two letters swapped, one doubled, or a vowel or one of a pair left out. A
 * wrong or added vowel counts only in a long word, since "trucks" are not "tracks".
 */
final class Typos {
    private static final int SHORTEST = 5;
    private static final int LONG = 7;
    private static final int LONGEST = 24;

    private Typos() {}

    /** The known word that is this one without its vowels, and perhaps without an n or a c: "vsl" for "vessel", "slg" for "sailing". */
    static Optional<String> contraction(String word, Predicate<String> isName) {
        String singular = Words.singular(word);
        if (!word.matches("[a-z]{%s,%s}".formatted(SHORTEST, LONGEST))) {
            return Optional.empty();
        }
        String bones = singular.replaceAll("(?<=.)[aeiou]", "").replaceAll("(.)\\1", "$1");
        return Stream.of(bones, bones.replaceFirst("(?<=.)[nc](?=.$)", ""))
                .filter(it -> it.length() > 2 && !Words.isAbbreviation(it) && isName.test(it))
                .map(it -> Words.isPlural(word) ? it + "s" : it)
                .findFirst();
    }

    /** The one known word that this is a slip for. */
    static Optional<String> mend(String word, Predicate<String> isName) {
        if (!word.matches("[a-z]{%s,%s}".formatted(SHORTEST, LONGEST))) {
            return Optional.empty();
        }
        Predicate<String> isGrammar = it -> Phrasings.find(it)
                .filter(term -> !term.is(Cue.VERB, Cue.FILLER, Cue.LINK))
                .isPresent();
        Set<String> found = new TreeSet<>();
        for (int at = 1; at < word.length(); at++) {
            String head = word.substring(0, at);
            String tail = word.substring(at);
            List<String> slips = new ArrayList<>(List.of(head + head.charAt(at - 1) + tail));
            if (tail.length() > 1) {
                slips.add(head + tail.charAt(1) + tail.charAt(0) + tail.substring(2));
            }
            if (tail.charAt(0) == head.charAt(at - 1)
                    || (word.length() > LONG && tail.length() > 2 && "aeiou".indexOf(tail.charAt(0)) >= 0)) {
                slips.add(head + tail.substring(1));
            }
            if (word.length() > LONG && "aeiou".indexOf(tail.charAt(0)) >= 0 && at > 2) {
                "aeiou".chars().forEach(vowel -> slips.add(head + (char) vowel + tail.substring(1)));
            }
            for (char letter = 'a'; letter <= 'z'; letter++) {
                String longer = head + letter + tail;
                if (isGrammar.test(longer)
                        || (word.length() > SHORTEST && "aeiou".indexOf(letter) >= 0 && !tail.equals("s"))) {
                    slips.add(longer);
                }
            }
            slips.stream().filter(isName.or(isGrammar)).forEach(found::add);
        }
        return found.stream()
                .filter(it -> found.stream().map(Words::key).distinct().count() == 1)
                .findFirst();
    }
}
