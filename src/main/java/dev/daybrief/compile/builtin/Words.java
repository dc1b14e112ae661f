package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.daybrief.text.Folding;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.ConcurrentLruCache;

/** The rules of English spelling by which a question's words meet names and values. */
final class Words {
    private static final Pattern BOUNDARY =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+|(?<=[\\p{Ll}\\p{N}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");
    private static final Pattern PLURAL = Pattern.compile("(?<=..[sxzhio])es?$|(?<=.[^s])s$");
    private static final Pattern SUFFIX =
            Pattern.compile("(?<=...)(((?<!(tr|[shfbp])e)at)?(ed|ing|ion|e)|(?<=duc)tion|ment|al|er)$");
    private static final Pattern DOUBLED = Pattern.compile("(.)\\1$");
    private static final Map<String, String> IRREGULAR_NOUNS = pairs("""
  people=person children=child salespeople=salesperson spent=spend spending=spend""");
    private static final Map<String, String> ABBREVIATIONS = pairs(Wordlists.read("abbreviations.txt"));
    private static final Map<String, String> IRREGULAR_VERBS = pairs("""
  finish=complete finished=complete withdrawn=withdraw withdrew=withdraw withheld=withhold ridden=ride rode=ride written=write wrote=write built=build left=leave  paid=pay born=birth sent=send signup=sign signups=sign delivery=deliver deliveries=deliver won=win lost=loss
ran=run began=begin
  lent=loan lend=loan borrow=loan borrowed=loan borrowing=loan flew=flight flown=flight fly=flight taught=teach drove=drive driven=drive""");

    private static final Map<String, String> DEEDS = pairs("""
admission=admitted application=applied closure=close complaint=complain decision=decide departure=depart expiry=expire publication=published receipt=received response=respond submission=submitted""");
    /** What dates are often called after. */
    private static final Set<String> DATED = Set.copyOf(split("""
            activated approved arrived assigned canceled cancelled collected completed converted delivered departed dispatched
            enrolled expired graduated inspected installed invoiced onboarded processed published purchased received recorded refunded
            registered renewed requested resolved returned scheduled shipped submitted suspended terminated verified"""));

    private static final Map<String, String> COUNTRIES = pairs("""
  american=usa british=uk dutch=netherlands french=france irish=ireland polish=poland spanish=spain swiss=switzerland
  danish=denmark finnish=finland norwegian=norway portuguese=portugal turkish=turkey belgian=belgium""");

    private static final Map<String, String> PARTICIPLES = pairs(
            "women=female men=male teach=taught failure=failed denial=denied lose=lost win=won wins=won losses=lost pay=paid send=sent sell=sold write=written");

    /** A word of a question may name a column in each of hundreds of tables, and each is looked at many times. */
    private static final ConcurrentLruCache<String, List<String>> SPLIT = new ConcurrentLruCache<>(8192, Words::split);

    private static final ConcurrentLruCache<String, String> STEMS = new ConcurrentLruCache<>(8192, Words::stemmed);
    private static final ConcurrentLruCache<String, String> ROOTS = new ConcurrentLruCache<>(8192, Words::rooted);

    private static final ConcurrentLruCache<String, Pattern> PATTERNS =
            new ConcurrentLruCache<>(1024, Pattern::compile);

    private Words() {}

    /** As {@link String#matches}, which would compile the pattern for each stretch of each question. */
    static boolean fit(String text, String pattern) {
        return PATTERNS.get(pattern).matcher(text).matches();
    }

    /** The words of a snake_case, CamelCase or spaced name, in lower case. */
    static List<String> of(String name) {
        return SPLIT.get(name);
    }

    private static List<String> split(String name) {
        return BOUNDARY.splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    static String spaced(String name) {
        return String.join(" ", of(name));
    }

    /** The same for every spelling of a name, singular or plural. */
    static String key(String name) {
        return of(name).stream().map(Words::stem).collect(joining());
    }

    /** The last word of a name, which says what kind of thing it is. */
    static String head(String name) {
        List<String> words = of(name);
        return words.isEmpty() ? "" : stem(words.get(words.size() - 1));
    }

    /** "Net_present_value_NPV" only repeats itself at its end. */
    static String withoutInitials(String name) {
        List<String> words = of(name);
        List<String> spelt = words.subList(0, Math.max(0, words.size() - 1));
        String initials = spelt.stream().map(word -> word.substring(0, 1)).collect(joining());
        return spelt.size() > 1 && initials.equals(words.get(spelt.size())) ? String.join(" ", spelt) : name;
    }

    static Set<String> stems(String words) {
        return of(words).stream().map(Words::stem).collect(toSet());
    }

    static boolean hasAny(String name, Set<String> stems) {
        return !Collections.disjoint(stems(name), stems);
    }

    /** What a verb shares with the nouns made from it: shipped, shipping and shipment have one root. */
    static String root(String word) {
        return ROOTS.get(word);
    }

    private static String rooted(String word) {
        String root = stem(IRREGULAR_VERBS.getOrDefault(word, DEEDS.getOrDefault(singular(word), word)))
                .replaceFirst("(?<=..al)(ed|ing)$", "")
                .replaceFirst("scription$", "scrib")
                .replaceFirst("stration$", "ster")
                .replaceFirst("(?<=solu)tion$", "")
                .replaceFirst("solu$", "solv");
        for (int suffixes = 0; suffixes < 2; suffixes++) {
            root = SUFFIX.matcher(root).replaceFirst("");
        }
        return stem(DOUBLED.matcher(root).replaceFirst("$1"));
    }

    static boolean hasRoot(String name, String verb) {
        String root = root(of(verb).get(0));
        return of(name).stream().map(Words::root).anyMatch(root::equals);
    }

    /** As "term" is for "terminated", and "recvd" for "received". */
    static boolean isShortFor(String word, String verb) {
        return DATED.contains(verb)
                && word.length() > 2
                && verb.length() > word.length() + 2
                && (verb.startsWith(word)
                        || (fit(word, "[a-z]{1,2}[b-df-hj-np-tv-z]{3,}")
                                && verb.matches(String.join(".*", word.split("", -1)))));
    }

    /** Of a verb in its plain form. */
    static String participle(String verb) {
        return PARTICIPLES.getOrDefault(verb, verb.replaceFirst("e?$", "") + "ed");
    }

    static boolean isParticiple(String word) {
        return word.endsWith("ed") || word.endsWith("ing") || IRREGULAR_VERBS.containsKey(word);
    }

    /** The other forms in which the data may hold a word: "cancellations" are "cancelled", and "Japanese" is "Japan". */
    static List<String> forms(String text, boolean mayBeVerb) {
        String lower = text.toLowerCase(Locale.ROOT);
        String base = lower.replaceFirst("(ations?|(?<=ct)ions?|ing|ed|s)$", "");
        if (isNationality(text)) {
            String land = lower.replaceFirst("(ese|ian|an|ish|i)s?$", "");
            return Stream.concat(
                            Stream.ofNullable(COUNTRIES.get(lower)),
                            Stream.of("", "a", "ia", "y", "any", "e", "en", "o").map(ending -> land + ending))
                    .toList();
        }
        return Stream.of(
                        PARTICIPLES.getOrDefault(lower, lower),
                        isPlural(text) ? singular(text) : lower + "s",
                        lower.replaceFirst("(?<=[^aeiou])y$", "i") + "es",
                        base.replaceFirst("(?<=[^aeiou])y$", "i") + "ed",
                        base + "d",
                        lower.endsWith("ed") && base.matches("fail|pass|void") ? base : lower,
                        base + "led",
                        base.replaceFirst("ll$", "l") + "ed")
                .filter(form -> mayBeVerb || !base.equals(lower) || form.endsWith("s"))
                .filter(form -> !lower.endsWith("ing") || !form.endsWith("ed"))
                .filter(form -> !form.equals(lower))
                .distinct()
                .toList();
    }

    static boolean isNationality(String word) {
        return fit(word, "\\p{Lu}\\p{Ll}+(ese|an|ish|ch|ss|i)s?");
    }

    static boolean isAbbreviation(String word) {
        return ABBREVIATIONS.containsKey(singular(word));
    }

    static boolean isPlural(String phrase) {
        return fit(spaced(phrase), ".*([^sui]s|people|children)|\\w+[^sui]s of .*");
    }

    static String singular(String name) {
        return spaced(name).replaceFirst("(?<=[^v])ies$", "y").replaceFirst("(?<=ss|x|ch|sh)es$|(?<=.[^sui])s$", "");
    }

    private static String stem(String word) {
        return STEMS.get(word);
    }

    private static String stemmed(String word) {
        String stem = Folding.of(IRREGULAR_NOUNS.getOrDefault(
                word,
                ABBREVIATIONS.getOrDefault(
                        word.endsWith("s") && !ABBREVIATIONS.containsKey(word)
                                ? word.substring(0, word.length() - 1)
                                : word,
                        word)));
        // Twice, for "statuses" to meet "status".
        stem = PLURAL.matcher(PLURAL.matcher(stem).replaceFirst("")).replaceFirst("");
        return stem.endsWith("y") ? stem.substring(0, stem.length() - 1) + "i" : stem;
    }

    /** From words such as "paid=pay". */
    static Map<String, String> pairs(String text) {
        return Pattern.compile("(\\w+)=(\\w+)")
                .matcher(text)
                .results()
                .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2)));
    }

    /** With each abbreviation written out. */
    static String spelt(String name) {
        return of(name).stream()
                .map(word -> ABBREVIATIONS.getOrDefault(word, word))
                .collect(joining(" "));
    }
}
