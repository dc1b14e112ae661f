package dev.daybrief.compile.builtin;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The English that the grammar reads, from {@code phrasings.txt}. */
final class Phrasings {
    private static final Map<String, Term> PHRASES = read();

    private static final Map<String, Term> VERBS = PHRASES.values().stream()
            .filter(term -> term.is(Cue.VERB) && term.says("[a-z]+"))
            .collect(Collectors.toMap(term -> base(term.text()), term -> term, (first, other) -> first));

    private Phrasings() {}

    /** The phrase is in lower case, with one space between its tokens, or a hyphen as in "month-by-month". */
    static Optional<Term> find(String phrase) {
        return Optional.ofNullable(PHRASES.getOrDefault(phrase, PHRASES.get(phrase.replace(" - ", " "))));
    }

    /** The verb that a word is another form of: "handling" of "handle". */
    static Optional<Term> verb(String word) {
        return Optional.ofNullable(VERBS.get(base(word)));
    }

    private static String base(String word) {
        return word.replaceFirst("(?<=...)(ie[sd]|y|ying|e[sd]?|ing|s)$", "").replaceFirst("(.)\\1$", "$1");
    }

    static Set<String> all() {
        return PHRASES.keySet();
    }

    private static Map<String, Term> read() {
        Map<String, Term> phrases = new LinkedHashMap<>();
        Wordlists.read("phrasings.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .forEach(line -> {
                    String[] sides = line.split(": ", 2);
                    String[] head = sides[0].split(" ", 2);
                    for (String phrase : sides[1].split("\\|", -1)) {
                        phrases.put(phrase, new Term(phrase, Cue.valueOf(head[0]), head.length > 1 ? head[1] : ""));
                    }
                });
        return phrases;
    }
}
