package dev.daybrief.compile.builtin;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the table that "who", "people" or "visitors" speak of, where the question leads to only one of persons. */
record People(Tagged question, Subject subject, Set<String> scope) {
    private static final Set<String> BUYERS = Words.stems(
            "customer client member guest user patient passenger donor subscriber buyer account player rider student");

    static boolean isBuyer(String table, Subject subject) {
        return subject.tables().names(table).anyMatch(name -> Words.hasAny(name, BUYERS));
    }

    /** Names the table after a leading "who", unless the question does. */
    void readWho() {
        boolean named = IntStream.range(0, question.size())
                .filter(at -> !question.term(at - 1).is(Cue.BY, "each"))
                .mapToObj(question::term)
                .anyMatch(term -> term.is(Cue.NAME)
                        && term.noun().entities().stream()
                                .anyMatch(place -> subject.isParty(place.table())
                                        || !place.via().isEmpty()));
        int who = question.term(0).is(Cue.BY, "each") && question.term(2).says(",") ? 3 : 0;
        Term verb = question.terms()
                .skip(who + 1)
                .filter(term -> !term.is(Cue.IS, Cue.LINK, Cue.FILLER, Cue.NOT, Cue.ABSENT))
                .findFirst()
                .orElse(Term.END);
        if (question.term(who).is(Cue.WHO)
                && (verb.is(Cue.VERB, Cue.UNKNOWN, Cue.COMPARISON, Cue.SUPERLATIVE)
                        || (verb.noun().isMetric() && verb.says("\\p{L}+ed")))
                && !named
                && !(question.term(who + 1).is(Cue.IS) && verb.is(Cue.SUPERLATIVE))) {
            List<String> dated = doers(verb);
            boolean buys = verb.says("bought|spent|paid|purchased|ordered|rented|borrowed|visited|donated|gave|booked");
            boolean works =
                    question.terms().anyMatch(it -> it.says("recorded|logged|worked|handled|sold|closed|resolved"));
            only(!dated.isEmpty() ? dated : buys ? buyers(scope) : works ? staff() : scope)
                    .or(() -> only(verb.says("works?|working") ? employees() : List.of()))
                    .ifPresent(table -> question.insertAfter(who, name("person", table)));
        }
    }

    /** Whether the word is one for people, and has been given their table and what they do. */
    boolean read(int at) {
        String word = question.term(at).text().toLowerCase(Locale.ROOT);
        if (word.matches("people|persons?|individuals?|everyone|everybody|anyone")) {
            only(scope)
                    .or(() -> only(doers(question.term(at + 1))))
                    .ifPresent(
                            table -> question.merge(at, at + 1, name(word.endsWith("one") ? "people" : word, table)));
            return question.term(at).is(Cue.NAME);
        }
        List<String> holders = question.term(at - 1).findings().stream()
                .map(it -> it.field().table())
                .toList();
        if (word.equals("members") && only(holders).isPresent()) {
            // "Gold members" are the customers of that tier.
            question.merge(at, at + 1, name(word, only(holders).get()));
            return true;
        }
        String deed = word.replaceFirst("[eo]rs?$", "ed");
        boolean spends = word.startsWith("spender");
        List<Meaning> revenue = spends
                ? Stream.of("spend", "revenue", "sales")
                        .flatMap(name -> subject.vocabulary().meanings(name).stream())
                        .filter(Meaning.Metric.class::isInstance)
                        .limit(1)
                        .toList()
                : List.of();
        List<String> deeds = spends
                ? revenue.stream()
                        .flatMap(it ->
                                subject
                                        .definitions()
                                        .metric(((Meaning.Metric) it).name())
                                        .all(Sql.Aggregate.class)
                                        .stream())
                        .map(Sql.Aggregate::table)
                        .toList()
                : subject.vocabulary().tablesAkin(deed);
        Optional<String> table = deeds.size() == 1 && !deed.equals(word)
                ? only(buyers(subject.joins().reach(deeds.get(0)))).filter(it -> Words.hasAny(it, BUYERS))
                : Optional.empty();
        table.ifPresent(found -> {
            question.merge(at, at + 1, name(word, found));
            question.insertAfter(at, new Term(deed, Cue.VERB, spends ? "light" : "", revenue, List.of()));
        });
        return table.isPresent();
    }

    /** The persons who have a date for what the verb does, or who are called after it, as drivers are. */
    private List<String> doers(Term verb) {
        Stream<String> dated =
                subject.vocabulary().datesAkin(verb.text()).stream().map(Field::table);
        Stream<String> called = scope.stream()
                .filter(table -> Words.fit(Words.head(table), ".*[eo]r")
                        && verb.says("\\p{L}+")
                        && Words.hasRoot(table, verb.text()));
        return Stream.concat(dated, called).filter(subject::isParty).distinct().toList();
    }

    private static List<String> buyers(Set<String> tables) {
        return Nouns.prefer(
                List.copyOf(tables),
                table -> Words.hasAny(table, BUYERS) && !Words.stems(table).contains("staff"));
    }

    private List<String> employees() {
        return Stream.of("employees", "technician", "consultant", "agent")
                .map(name -> subject.named(name).entities().stream()
                        .map(Place::table)
                        .toList())
                .filter(tables -> !tables.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<String> staff() {
        return scope.stream().filter(table -> !Words.hasAny(table, BUYERS)).toList();
    }

    private Optional<String> only(Collection<String> tables) {
        List<String> parties = tables.stream().filter(subject::isParty).toList();
        return parties.stream().filter(table -> parties.size() == 1).findFirst();
    }

    private static Term name(String text, String table) {
        return new Term(text, Cue.NAME, Noun.of(table).meanings());
    }
}
