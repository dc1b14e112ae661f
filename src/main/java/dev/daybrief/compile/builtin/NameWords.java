package dev.daybrief.compile.builtin;

import dev.daybrief.result.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what a run of tokens names in the schema or the knowledge. */
record NameWords(Tokens tokens, Vocabulary vocabulary) {
    /** "Issue date" is what "issued_on" holds. */
    List<Meaning> meanings(int from, int to) {
        if (!isName(from, to)) {
            return List.of();
        }
        List<Meaning> named = vocabulary.meanings(tokens.text(from, to));
        if (named.isEmpty() && to == from + 2) {
            named = qualified(tokens.word(from), tokens.text(from + 1, to));
        }
        if (named.isEmpty() && to > from + 2 && Words.fit(tokens.words(from, from + 2), "(type|kind)s? of")) {
            return vocabulary.meanings(tokens.text(from + 2, to) + " type");
        }
        if (named.isEmpty() && to == from + 2 && tokens.word(from + 1).equals("size")) {
            return vocabulary.meanings(tokens.word(from) + " amount");
        }
        if (named.isEmpty()
                && to == from + 3
                && tokens.word(from + 1).equals("of")
                && Unit.named(tokens.word(from)).isPresent()) {
            // "Gallons of water" are what "water_gallons" holds.
            return vocabulary.meanings(tokens.word(from + 2) + " " + tokens.word(from));
        }
        if (named.isEmpty() && Words.fit(tokens.words(from, to), "date \\p{L}+(ed|paid)")) {
            return dates(tokens.word(from + 1));
        }
        boolean dated = named.isEmpty()
                && Words.fit(tokens.words(from, to), "(?!first|last)(\\S{4,}|due|end) (date|time)s?")
                && vocabulary.meanings(tokens.word(from)).isEmpty();
        return dated ? dates(tokens.word(from)) : named;
    }

    /** "Support tickets" are tickets where the table is "support_cases", and its "category" is the support category. */
    private List<Meaning> qualified(String word, String name) {
        return vocabulary.meanings(name).stream()
                .filter(it -> {
                    String table = it instanceof Meaning.Entity entity
                            ? entity.place().table()
                            : it instanceof Meaning.Attribute column
                                            && column.exact()
                                            && column.field().type() == ValueType.TEXT
                                    ? column.field().table()
                                    : "";
                    List<String> words = Words.of(Tables.noun(table));
                    return isShortened(word, it)
                            || (words.size() == 2
                                    && Words.key(words.get(0)).equals(Words.key(word))
                                    && vocabulary.tables(word).isEmpty());
                })
                .toList();
    }

    private List<Meaning> dates(String verb) {
        return Noun.of("", vocabulary.datesAkin(verb)).meanings();
    }

    /** "Minimum salary" is the column "min_salary", in a question that names its table. */
    List<Meaning> bound(int from, int to) {
        Optional<Term> function = Phrasings.find(tokens.word(from))
                .filter(it -> it.is(Cue.AGGREGATE, "min|max|avg")
                        && to > from + 1
                        && isName(from, to)
                        && !Words.fit(tokens.words(Math.max(0, from - 2), from), "(with|has|have|had) the"));
        List<Meaning> columns = function.map(it -> vocabulary.meanings(it.sense() + " " + tokens.text(from + 1, to)))
                .orElse(List.of());
        return columns.stream()
                .filter(it -> it instanceof Meaning.Attribute column
                        && column.exact()
                        && IntStream.range(0, tokens.size())
                                .anyMatch(at -> vocabulary
                                        .tables(tokens.word(at))
                                        .contains(column.field().table())))
                .toList();
    }

    /** What some words mean as a name, or else as another word for one. */
    static List<Meaning> named(String words, Vocabulary vocabulary) {
        Stream<String> aliases = Phrasings.find(Words.spaced(words)).filter(it -> it.is(Cue.ALIAS)).stream()
                .flatMap(alias -> Arrays.stream(alias.argument().split(" ", -1)));
        return Stream.concat(Stream.of(words), aliases)
                .map(vocabulary::meanings)
                .filter(meanings -> !meanings.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private boolean isName(int from, int to) {
        if (to == from + 1 && tokens.word(from).startsWith("`")) {
            return true;
        }
        return tokens.isWord(from)
                && tokens.isWord(to - 1)
                && (to > from + 1 || tokens.number(from).isEmpty())
                && IntStream.range(from, to).allMatch(at -> tokens.isWord(at) || tokens.says(at, "[-/&]"));
    }

    /** "Payment method" is what "pay_method" stands for. */
    private boolean isShortened(String word, Meaning meaning) {
        List<String> words = meaning instanceof Meaning.Attribute column
                ? Words.of(column.field().name())
                : List.of();
        return words.size() == 2
                && words.get(0).length() > 2
                && word.length() > words.get(0).length() + 2
                && word.startsWith(words.get(0))
                && (!Words.isParticiple(word) || word.matches(words.get(0) + ".?ing"))
                && Phrasings.find(word).isEmpty()
                && vocabulary.meanings(word).isEmpty();
    }
}
