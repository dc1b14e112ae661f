package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import dev.daybrief.result.ValueType;
import dev.daybrief.workspace.Knowledge;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the date column that a period or a trend goes by. */
final class Dates {
    /** Dates that say nothing about when a row happened. */
    private static final Pattern INCIDENTAL = Pattern.compile(
            ".*\\b(last|update\\w*|modifi\\w*|delet\\w*|birth\\w*|dob|born|expir\\w*|sync\\w*|load\\w*|etl)\\b.*");

    /** Dates on which a lasting thing began, and which say nothing about the rows that refer to it. */
    private static final Pattern BEGINNING =
            Pattern.compile(".*\\b(creat|add|hire|sign|join|open|regist|found|launch|releas|since|start|first).*");

    private static final Pattern LASTING = Pattern.compile(
            ".*\\b(hire|sign|join|regist|founded|launch|releas|since|onboard|acquir|subscribed|in service|listed).*");
    private static final Set<String> ASSETS =
            Words.stems("vehicle car truck bike asset equipment machine device instrument");
    private static final Pattern SEQUEL = Pattern.compile(
            ".*\\b(paid|payment|ship|deliver|clos|resolv|cancel|complet|return|refund|settl|approv|fill|end|due).*");
    private static final Pattern DATED_BY =
            Pattern.compile("(?i)\\b(dated|dates?|periods? go(es)?) (by|of|from|with|is)\\b[^.;]*");

    private static final Pattern WHEN = Pattern.compile(
            "\\b(?:count|dat|recogni[sz]|book)\\w* (?:when|on the day)(?: \\w+){0,3}? (\\w+ed|paid)\\b");

    private static final Map<String, String> OUTCOMES = Words.pairs(
            "won=closed_decided lost=closed_decided denied=decided rejected=decided accepted=decided declined=decided resigned=terminated_left");

    private final Tables tables;
    private final Joins joins;

    Dates(Subject subject) {
        this.tables = subject.tables();
        this.joins = subject.joins();
    }

    List<Field> all(String table) {
        return tables.fields(table).stream()
                .filter(field -> field.type().isDated())
                .toList();
    }

    /** The dates that rows of the tables may lack, since they come after the one that a row goes by. */
    List<Field> later(List<String> homes) {
        return homes.stream()
                .flatMap(home -> joins.own(home).stream())
                .flatMap(table -> all(table).stream())
                .filter(field -> field.nullable()
                        && !begins(field)
                        && !isPlanned(field)
                        && !own(field.table()).equals(List.of(field)))
                .toList();
    }

    /** Whether its rows run from one day to another, as leases do. */
    boolean hasTerm(String table) {
        return sensible(table)
                .filter(date -> Words.hasRoot(date.name(), "start") && date.type() == ValueType.DATE)
                .isPresent();
    }

    /** Those on which a person left. */
    List<Field> leaving(String table) {
        return all(table).stream()
                .filter(date -> Words.fit(Words.spelt(date.name()), "(left|leav|terminat|term date|withdr|churn).*"))
                .toList();
    }

    /** Those on which a row of the table may have begun. */
    List<Field> beginnings(String table) {
        return Nouns.prefer(own(table), Dates::begins);
    }

    Optional<Field> sensible(String table) {
        return candidates(table).stream().findFirst();
    }

    Field of(String table) {
        List<Field> candidates = candidates(table);
        if (candidates.isEmpty()) {
            throw Refusal.unplaced(
                    "No date tells when a row of %s happened, and the question names none.".formatted(table),
                    Refusal.date(
                            table,
                            all(table).stream().map(Field::name).findFirst().orElse("COLUMN")));
        }
        if (candidates.size() > 1) {
            Failure tie = Refusal.tie(
                    "the date of " + table,
                    candidates.stream().map(Field::toString).toList(),
                    "Name one in the question.");
            throw Refusal.unplaced(
                    tie.detail(),
                    Refusal.date(candidates.get(0).table(), candidates.get(0).name()),
                    tie.suggestions());
        }
        return candidates.get(0);
    }

    private List<Field> candidates(String table) {
        Optional<Link> whole = joins.whole(table);
        List<Field> own = own(table);
        if (whole.isPresent()
                && (own.isEmpty() || (stated(table).isEmpty() && own.stream().allMatch(Dates::begins)))) {
            return own(whole.get().to());
        }
        List<Field> inherited = inherited(table);
        if (own.isEmpty() || stated(table).isPresent() || inherited.isEmpty()) {
            return own.isEmpty() ? inherited : own;
        }
        String description =
                tables.knowledge(table).map(Knowledge.Table::description).orElse("");
        Matcher datedBy = DATED_BY.matcher(description);
        List<Field> described = inherited.stream()
                .filter(field -> datedBy.find(0)
                        && Words.stems(datedBy.group()).contains(Words.head(Tables.noun(field.table()))))
                .toList();
        if (!described.isEmpty()) {
            return described;
        }
        if (own.stream().allMatch(Dates::isSequel)) {
            return inherited;
        }
        // A lot may go by the day on which it was received, or by that of its auction.
        boolean stage = own.stream()
                        .allMatch(date ->
                                !isCalledAfter(date) && Words.fit(Words.spelt(date.name()), "(receiv|arriv|enter).*"))
                && !Aggregates.isMoney(Noun.of(table));
        return stage ? Stream.concat(own.stream(), inherited.stream()).toList() : own;
    }

    /** A row that is not paid or closed yet has happened all the same. */
    private static boolean isSequel(Field field) {
        return field.nullable() && SEQUEL.matcher(Words.spelt(field.name())).matches() && !isCalledAfter(field);
    }

    /** Those of the events that a row belongs to. */
    List<Field> inherited(String table) {
        List<Field> dates = joins.from(table).stream()
                .filter(link -> !link.to().equals(table) && !tables.isNamed(link.to()))
                .filter(link -> !link.optional()
                        || hasAmounts(table)
                        || stated(link.to()).isPresent())
                .map(link -> own(link.to()))
                .filter(own -> own.stream().anyMatch(this::passesOn))
                .flatMap(List::stream)
                .filter(field -> !lasts(field) && !isSequel(field))
                .distinct()
                .toList();
        // A ticket is sold on the day of its order, whenever its show is.
        return Nouns.prefer(
                Nouns.prefer(dates, field -> stated(field.table()).isPresent()), field -> Verbs.isTrade(field.table()));
    }

    private boolean passesOn(Field date) {
        return !lasts(date)
                && !isSequel(date)
                && (!begins(date) || stated(date.table()).isPresent() || Verbs.isTrade(date.table()));
    }

    private static boolean isCalledAfter(Field field) {
        return Words.hasRoot(field.name(), Words.head(Tables.noun(field.table())));
    }

    /** Those that are called after a word of the values, as "closed_on" is after "Closed Won", or else after what they are an outcome of. */
    List<Field> akin(String table, List<String> values) {
        List<String> words = values.stream().flatMap(Dates::deeds).toList();
        List<Field> called = calledAfter(table, words);
        return called.isEmpty()
                ? calledAfter(
                        table,
                        words.stream()
                                .flatMap(word -> Stream.ofNullable(OUTCOMES.get(word)))
                                .flatMap(deeds -> Words.of(deeds).stream())
                                .toList())
                : called;
    }

    /** Whether a row with this value is decided, and so belongs to the day of the decision. */
    static boolean isOutcome(String value) {
        return Words.fit(Words.spaced(value), "(closed )?(won|lost)");
    }

    private List<Field> calledAfter(String table, List<String> words) {
        return all(table).stream()
                .filter(date -> isPlain(date)
                        && words.stream().anyMatch(word -> Words.hasRoot(date.name(), word) || date.isShortFor(word)))
                .toList();
    }

    /** The one value that each of the conditions asks for, where it does. */
    static List<String> values(List<Sql> conditions) {
        return conditions.stream()
                .filter(it -> it.all(Sql.Literal.class).size() == 1 && !Contradictions.excludes(it))
                .map(it -> it.all(Sql.Literal.class).get(0).value())
                .toList();
    }

    /** Whether it is the day of something that is then over, as "order_date" and "issued_on" are. */
    static boolean isOfOneDay(Field date) {
        return isCalledAfter(date)
                || telling(date)
                        .allMatch(word -> Words.fit(
                                word,
                                "issued?|received|sched(uled)?|dep(arture)?|placed|occurred|posted|sold|ordered"));
    }

    /** Whether it is the day on which a row's term is up. */
    static boolean isEnd(Field date) {
        return Words.fit(Words.spaced(date.name()), ".*\\b(expir\\w*|ends?|closed|settled|decided|matur\\w*)\\b.*");
    }

    /** Whether it is set ahead of its day, so that having one says nothing. */
    static boolean isPlanned(Field date) {
        return Words.fit(
                Words.spaced(date.name()), ".*\\b(expir\\w*|due|promised|expected|required|ends|matur\\w*)\\b.*");
    }

    /** Whether its day may be one to come, as that of an appointment may. */
    static boolean isSetAhead(Field date) {
        return isPlanned(date)
                || Words.fit(
                        Words.spaced(date.name()),
                        ".*\\b(end\\b|schedul|planned|renew|appointment|appt|check ?(in|out)).*")
                || (Words.fit(
                                Words.spaced(date.table()),
                                ".*\\b(appointment|booking|reservation|flight|shift|lesson|screening)s?")
                        && Words.fit(Words.spaced(date.name()), ".*\\b(start|arriv|depart|visit|shift).*"));
    }

    /** Whether prose says that something goes by the date. */
    static boolean isNamedIn(String prose, Field date, Tables tables) {
        String text = Words.spaced(prose);
        boolean named = Stream.concat(
                        Stream.of(date.name()), tables.knowledge(date).stream().flatMap(it -> it.synonyms().stream()))
                .anyMatch(name -> text.matches(".*\\b(by|on|per|use[sd]?|using)( the| their| its)?( %s)? %s\\b.*"
                        .formatted(Words.spaced(date.table()), Words.spaced(name))));
        return named
                || WHEN.matcher(text)
                        .results()
                        .anyMatch(deed -> Words.hasRoot(date.name(), deed.group(1)) && isPlain(date));
    }

    /** As "closed_on" is, and "expected_close_on" is not. */
    static boolean isPlain(Field date) {
        return telling(date).count() == 1;
    }

    static Stream<String> telling(Field date) {
        return Words.of(date.name()).stream()
                .filter(word -> !Words.fit(word, "date|dt|time|datetime|timestamp|ts|at|on|of"));
    }

    /** Whether it is a day on which something that lasts began. */
    static boolean lasts(Field field) {
        boolean event = Words.fit(Words.head(Tables.noun(field.table())), "registration|signup");
        return (!event && LASTING.matcher(Words.spaced(field.name())).matches())
                || (Words.hasRoot(field.name(), "installed")
                        && !Words.fit(Tables.noun(field.table()), ".*(install|job|order|project|player|user).*"))
                || (ASSETS.contains(Words.head(Tables.noun(field.table())))
                        && Words.fit(Words.spaced(field.name()), ".*\\b(purchas|bought).*"));
    }

    private boolean hasAmounts(String table) {
        return tables.fields(table).stream().anyMatch(Field::isAdditive);
    }

    static boolean begins(Field field) {
        return BEGINNING.matcher(Words.spaced(field.name())).matches();
    }

    private Optional<Field> stated(String table) {
        return tables.knowledge(table).map(Knowledge.Table::date).flatMap(name -> tables.field(table, name));
    }

    /** The knowledge's date, else one called after the table or just "date", else all that may be it. */
    List<Field> own(String table) {
        List<Field> dates = all(table).stream()
                .filter(field -> !INCIDENTAL.matcher(Words.spaced(field.name())).matches())
                .toList();
        String head = Words.root(Words.head(Tables.noun(table)));
        return stated(table)
                .map(List::of)
                .orElseGet(() -> Nouns.prefer(
                        Nouns.prefer(dates, field -> !isSequel(field)),
                        field ->
                                telling(field).allMatch(word -> Words.root(word).equals(head))));
    }

    /** Whether only the rows that came to a good end have it. */
    static boolean isFulfilment(Field date) {
        return Words.fit(
                Words.spelt(date.name()), "(paid|fund|disburs|ship|deliver|complet|settl|approv|clear|publish).*");
    }

    /** What is "paid off" has a day of payoff. */
    private static Stream<String> deeds(String value) {
        List<String> words = Words.of(value);
        return words.size() == 2 && words.get(1).matches("off|out|up")
                ? Stream.of(words.get(0), Words.root(words.get(0)).replace("pai", "pay") + words.get(1))
                : words.stream();
    }

    /** Whether it is the day of something that people book, such as a class. */
    static boolean isOccasion(Field date) {
        return isCalledAfter(date) || Words.fit(Words.spelt(date.name()), "(start|schedul|held).*");
    }
}
