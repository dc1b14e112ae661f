package dev.daybrief.compile.builtin;

import dev.daybrief.compile.Question;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.Nearest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Explains the words that are neither English of the grammar nor names: as values in the data, or as verbs. */
final class Leftovers {
    private static final int MOST_SLIPS = 8;

    private final Tagged question;
    private final Tagger tagger;
    private final Subject subject;
    private final Values values;
    private final Set<String> scope = new LinkedHashSet<>();
    private final ValueWords valueWords;
    private final CycleWords cycleWords;
    private final VerbSigns verbs;

    /** A text with its slips mended, and its terms. */
    record Explained(String text, List<Term> terms) {}

    private Leftovers(String text, Question asked, Subject subject, Values values) {
        var tokens = new Tokens(text);
        this.tagger = new Tagger(tokens, subject.vocabulary(), asked.trial().parameters());
        this.question = new Tagged(tokens, tagger, new ElapsedWords(tokens, subject).read());
        this.subject = subject;
        this.values = values;
        this.cycleWords = new CycleWords(question, subject, asked.trial().calendar());
        this.valueWords = new ValueWords(question, subject, values, scope);
        this.verbs = new VerbSigns(question, subject, valueWords, scope, asked.periodImplied());
    }

    /** The terms of a text, with none left unknown. Values are also sought in the tables that a {@code context} names. */
    static Explained explain(String text, List<Term> context, Question asked, Subject subject, Values values) {
        var leftovers = new Leftovers(text, asked, subject, values);
        for (int slips = 0; ; slips++) {
            Optional<String> mended = leftovers.explain(context, slips < MOST_SLIPS);
            if (mended.isEmpty()) {
                return new Explained(
                        leftovers.question.tokens().question(), leftovers.tagger.terms(leftovers.question.stretches()));
            }
            leftovers = new Leftovers(mended.get(), asked, subject, values);
        }
    }

    /** Stops at a slip of the pen, and gives the text with that mended. */
    private Optional<String> explain(List<Term> context, boolean mends) {
        new Derivatives(question, subject, scope).joinMetrics();
        new Derivatives(question, subject, scope).joinFilters(verbs.isTimed());
        new ProductWords(question, subject).read();
        new Durations(question, subject).read();
        new UsualMetrics(question, subject).perArea();
        new UsualMetrics(question, subject).spending();
        cycleWords.readBreakdowns();
        new Ellipses(question, subject.vocabulary()).restore();
        Stream.concat(context.stream(), question.terms()).forEach(this::widenScope);
        new People(question, subject, scope).readWho();
        for (int at = 0; at < question.size(); at++) {
            if (question.isSettled(at)) {
                continue;
            }
            new GrammarWords(question, subject).settle(at);
            if (readEarly(at)) {
                continue;
            }
            if (isSearch(at)) {
                question.merge(at, at + 1, new Term(question.text(at, at + 1), Cue.TEXT, ""));
            } else if (isUnit(at)) {
                question.retag(at, Cue.UNIT);
            } else if (verbs.isNoun(at)) {
                int word = at;
                at = valueWords.read(at, false).orElseThrow(() -> unknown(word));
            } else if (verbs.isDateVerb(at) || verbs.isPassed(at) || verbs.isDeed(at)) {
                question.merge(at, at + 1, new Term(term(at).text(), Cue.VERB, ""));
            } else if (term(at).is(Cue.UNKNOWN, Cue.UNSUPPORTED) || valueWords.mayBeValue(at)) {
                Set<String> narrow = Set.copyOf(scope);
                Optional<Integer> value = valueWords.read(
                        at,
                        verbs.isVerb(at)
                                || verbs.isEventName(at)
                                || (Phrasings.verb(term(at).text()).isPresent() && !term(at).says("attended")));
                scope.retainAll(value.isEmpty() ? narrow : scope);
                if (value.isEmpty()
                        && term(at).is(Cue.UNKNOWN)
                        && !verbs.isVerb(at)
                        && !cycleWords.readDays(at)
                        && !cycleWords.readLatest(at)
                        && !new Durations(question, subject).readTotal(at)
                        && !new UsualMetrics(question, subject).read(at)
                        && !new UsualFilters(question, subject).read(at)
                        && !new Derivatives(question, subject, scope).read(at)
                        && !new People(question, subject, scope).read(at)) {
                    int word = at;
                    return Optional.of(mended(at).filter(text -> mends).orElseThrow(() -> unknown(word)));
                }
                if (value.isEmpty() && term(at).is(Cue.UNSUPPORTED)) {
                    throw Refusal.beyond(term(at).text(), term(at).argument());
                }
                at = value.orElse(at);
                if (term(at).is(Cue.UNKNOWN)) {
                    question.merge(at, at + 1, new Term(term(at).text(), Cue.VERB, term(at).meanings()));
                }
            }
        }
        return Optional.empty();
    }

    /** Words whose usual meaning comes before a part of a column's name, or a value: "cancellation rate", "hires", "bought both". */
    private boolean readEarly(int at) {
        Term term = term(at);

        if (term.says("both")
                && (term(at - 1).is(Cue.VERB, Cue.UNKNOWN) || term(at - 1).is(Cue.LINK, "have"))) {
            question.merge(at, at + 1, new Term(term.text(), Cue.LINK, "both"));
            return true;
        }
        return (term.isPartOfName() && new UsualMetrics(question, subject).rate(at))
                || (term.is(Cue.UNKNOWN)
                        && term.says("hires")
                        && new Derivatives(question, subject, scope).event(at, "hires"));
    }

    private Optional<String> mended(int at) {
        String word = at == 0 ? term(at).text().toLowerCase(Locale.ROOT) : term(at).text();
        return Typos.mend(word, subject.vocabulary()::hasWord)
                .filter(meant -> !subject.vocabulary().hasWord(word))
                .or(() -> Typos.contraction(word, subject.vocabulary()::hasWord))
                .or(() -> Particles.asEnglish(word))
                .or(() -> Optional.of(word.replaceFirst("al$", ""))
                        .filter(noun -> !noun.equals(word)
                                && !subject.vocabulary().meanings(noun).isEmpty())
                        .map(noun -> "by " + noun + " ,"))
                .map(meant ->
                        question.tokens().replace(question.stretches().get(at).from(), meant));
    }

    private void widenScope(Term term) {
        tablesOf(term).forEach(table -> {
            scope.addAll(subject.joins().reach(table));
            subject.joins().paired(table).forEach(scope::add);
        });
    }

    private boolean isSearch(int at) {
        Term before = question.before(at);
        return question.isQuoted(at)
                ? before.is(Cue.MATCH)
                        || before.says("contain(s|ing)?|includ(es?|ing)")
                        || (before.is(Cue.LINK, "have|some")
                                && term(at + 1).says("in")
                                && (term(at + 2).is(Cue.LIST, "their")
                                        || term(at + 2).says("the")))
                : term(at - 1).is(Cue.MATCH)
                        && (term(at).is(Cue.UNKNOWN) || term(at - 1).says("the letter"))
                        && term(at).says("\\p{L}+")
                        && !term(at + 1).is(Cue.UNKNOWN, Cue.NAME);
    }

    private boolean isUnit(int at) {
        boolean led = term(at - 1).is(Cue.NUMBER, Cue.PARAMETER) || term(at - 1).says("in");
        boolean deed = term(at).says("won") && term(at + 1).is(Cue.NAME);
        return term(at).is(Cue.UNKNOWN)
                && led
                && !deed
                && Unit.named(term(at).text()).isPresent();
    }

    private List<String> tablesOf(Term term) {
        Noun noun = term.is(Cue.PARAMETER)
                ? new Noun(term.text(), subject.vocabulary().meanings(term.text()), null)
                : term.noun();
        List<Sql> expressions = new ArrayList<>();
        noun.all(Meaning.Metric.class)
                .forEach(metric -> expressions.add(subject.definitions().metric(metric.name())));
        noun.all(Meaning.Filter.class)
                .forEach(filter -> expressions.add(subject.definitions().filter(filter.name())));
        List<String> tables = new ArrayList<>(Definitions.tablesIn(expressions));
        expressions.forEach(sql -> sql.all(Sql.Aggregate.class).forEach(aggregate -> tables.add(aggregate.table())));
        noun.entities().forEach(place -> tables.add(place.table()));
        List<Field> fields = Nouns.prefer(
                noun.fields(), field -> !subject.tables().get(field.table()).view());
        if (tables.isEmpty() && fields.size() <= ValueWords.FEW_TABLES) {
            fields.forEach(field -> tables.add(field.table()));
        }
        if (term.is(Cue.VERB, Cue.UNKNOWN) && term.says("\\p{L}+")) {
            subject.vocabulary()
                    .tablesAkin(term.text().replaceFirst("[eo]rs?$", "ed"))
                    .forEach(tables::add);
            List<String> deeds = Verbs.tables(term, subject);
            subject.tables().ids().stream()
                    .filter(table -> !deeds.isEmpty()
                            && !Collections.disjoint(subject.joins().own(table), deeds))
                    .forEach(tables::add);
        }
        return tables;
    }

    private Failure unknown(int at) {
        int end = at + 1;
        while (term(end).is(Cue.UNKNOWN)) {
            end++;
        }
        String text = question.text(at, end);
        List<String> known = Stream.concat(
                        subject.vocabulary().names().stream(),
                        Phrasings.all().stream().filter(Leftovers::isWorthSuggesting))
                .toList();
        List<String> nearest = Stream.concat(values.nearest(text).stream(), Nearest.to(text, known).stream())
                .distinct()
                .limit(4)
                .toList();
        String reason = "Cannot place \"%s\": it is no table, column, metric or filter%s.%s"
                .formatted(
                        text, scope.isEmpty() ? "" : ", and no value in " + String.join(", ", scope), values.caveat());
        String name = Words.spaced(text);
        String table = scope.stream().findFirst().orElse("TABLE");
        String lines = String.join(
                "\n# or\n", Refusal.synonym(table, "COLUMN", name), Refusal.metric(name), Refusal.filter(name));
        return name.isEmpty() ? Refusal.suggesting(nearest, reason) : Refusal.unplaced(reason, lines, nearest);
    }

    private static boolean isWorthSuggesting(String phrasing) {
        return phrasing.length() > 5
                && Phrasings.find(phrasing)
                        .filter(it ->
                                it.is(Cue.FILLER, Cue.VERB, Cue.LINK, Cue.ALIAS, Cue.SUFFIX, Cue.LIST, Cue.UNSUPPORTED))
                        .isEmpty();
    }

    private Term term(int at) {
        return question.term(at);
    }
}
