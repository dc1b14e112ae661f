package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.daybrief.result.ValueType;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the runs of a question's words that are values in the data of the tables in {@code scope}. */
record ValueWords(Tagged question, Subject subject, Values values, Set<String> scope) {
    static final int FEW_TABLES = 3;

    /** The more values a column has, the likelier it holds a plain word by chance, as the title of a song. */
    private static final int FEW_VALUES = 60;

    private static final int MANY_VALUES = 500;
    private static final int SMALL_SCHEMA = 30;

    private static final Pattern FUNCTION_WORD = Pattern.compile(
            "(?i).{1,3}|.* .*|back|your|please|there|also|just|only|what's|whats|they|them|those|these|being|then|some|from|that|does|been|where|whose|when|with|have|having|during|within|into|through|using|overall|currently|thanks");

    /** Makes a value of the longest run around the term that is one, and returns the place of that. */
    Optional<Integer> read(int at, boolean verb) {
        return readIn(at)
                .or(() -> (isOpen(at) || (term(at).says("no") && term(at + 1).says("-"))) && !verb && widen()
                        ? readIn(at)
                        : Optional.empty());
    }

    /** "Customers who used mobile" names a value of the rows that refer to them. Tells whether there are any such. */
    private boolean widen() {
        Set<String> finer = new LinkedHashSet<>();
        subject.tables().ids().stream()
                .filter(table -> !subject.tables().get(table).view()
                        && !Collections.disjoint(subject.joins().reach(table), scope))
                .forEach(table -> finer.addAll(subject.joins().reach(table)));
        return finer.size() <= SMALL_SCHEMA && scope.addAll(finer);
    }

    private Optional<Integer> readIn(int at) {
        for (int length = question.isQuoted(at) ? 1 : Tagger.LONGEST; length > 0; length--) {
            for (int first = Math.max(0, at - length + 1); first <= at && first + length <= question.size(); first++) {
                List<Values.Finding> findings = findings(at, first, first + length);
                if (!findings.isEmpty()) {
                    new ValueTies(question, subject, values, this).check(findings, first, first + length);
                    boolean label = findings.stream()
                            .anyMatch(it ->
                                    subject.tables().label(it.field().table()).equals(it.fields()));
                    question.merge(
                            first,
                            first + length,
                            new Term(
                                    question.text(first, first + length),
                                    Cue.VALUE,
                                    (label ? Term.LABEL : "")
                                            + subject.members(findings.get(0)
                                                            .field()
                                                            .table())
                                                    .map(table -> " " + table)
                                                    .orElse(""),
                                    List.of(),
                                    findings));
                    findings.forEach(found ->
                            scope.addAll(subject.joins().reach(found.field().table())));
                    return Optional.of(first);
                }
            }
        }
        return Optional.empty();
    }

    /** A description such as "F for female" or "female (F)" says how the data writes a word. */
    private Stream<String> codes(String word) {
        String spelt = Words.of(word).stream().map(Pattern::quote).collect(joining("[ -]"));
        var described = Pattern.compile("(?i)(?:^|[,;:(]|\\b(?:or|and))\\s*'?(\\w{1,4})'?\\s*(?:for|=|is|means)\\s*"
                + spelt + "\\b(?![ -]time\\b)|\\b" + spelt + "\\s*\\('?(\\w{1,4})'?\\)");
        return scope.stream()
                .flatMap(table -> subject.tables().texts(table).stream())
                .flatMap(field -> subject.tables().description(field).stream())
                .flatMap(description -> described.matcher(description).results())
                .map(found -> requireNonNullElse(found.group(1), found.group(2)));
    }

    private List<Values.Finding> findings(int at, int first, int end) {
        String text = question.text(first, end);
        if (question.isQuoted(at)) {
            return find(text, Integer.MAX_VALUE);
        }
        List<Field> flags = flags(at);
        if (end == first + 1 && !flags.isEmpty()) {
            // A flag that is held as text says yes in one of a few ways.
            return Stream.of("1", "y", "t", "yes", "true")
                    .flatMap(yes -> find(yes, 3).stream())
                    .filter(found -> flags.contains(found.field()))
                    .toList();
        }
        if (!isRun(first, end)) {
            return List.of();
        }
        List<Values.Finding> findings = find(text, end > first + 1 ? Integer.MAX_VALUE : mostValues(first));
        if (PeriodWords.isYearless(text) && term(first - 1).says("in|during|since")) {
            // "In May" speaks of nobody who is called so.
            return findings.stream()
                    .filter(it -> !subject.isParty(it.field().table()))
                    .toList();
        }
        if (end == first + 1 && isOpen(at) && Words.isNationality(text)) {
            return nationality(at, findings);
        }
        if (!findings.isEmpty()
                || !isOpen(at)
                || (text.length() < 4 && !text.matches("win|pay|men"))
                || !(isOpen(first) || isOpen(end - 1))) {
            return findings;
        }
        return Stream.concat(
                        Stream.concat(forms(first, text), Stream.of("the " + text)),
                        Stream.concat(codes(text), end == first + 1 ? completions(text) : Stream.of()))
                .map(form -> find(form, FEW_VALUES))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** "At discharge" is a moment, and not the rows that are discharged. */
    private Stream<String> forms(int at, String text) {
        return Words.forms(text, !question.before(at).is(Cue.END)).stream()
                .filter(form -> !form.endsWith("ed") || !term(at - 1).says("at|upon|after|before"));
    }

    /** "Spanish" may be a language or of Spain. The table that it describes tells which. */
    private List<Values.Finding> nationality(int at, List<Values.Finding> spelt) {
        String word = term(at).text();
        List<Values.Finding> land = Stream.concat(
                        Words.forms(word, false).stream(), Stream.concat(codes(word), completions(word)))
                .map(form -> find(form, FEW_VALUES))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        Predicate<Values.Finding> describes = it ->
                term(at + 1).noun().entities().contains(new Place(it.field().table()));
        if (land.stream().anyMatch(describes) && spelt.stream().noneMatch(describes)) {
            return land;
        }
        boolean elsewhere = !land.isEmpty()
                && subject.tables().ids().size() <= SMALL_SCHEMA
                && !values.find(word, subject.tables().ids(), FEW_VALUES).isEmpty();
        return spelt.isEmpty() && !elsewhere ? land : spelt;
    }

    /** The columns of text that the term names, and that say yes or no. */
    private List<Field> flags(int at) {
        return term(at).noun().fields().stream()
                .filter(field -> field.type() == ValueType.TEXT
                        && (field.isCalledLikeFlag()
                                || (isHad(at) && scope.contains(field.table()) && values.isFlag(field))))
                .toList();
    }

    /** As in "rooms with a balcony" and "without wifi". */
    private boolean isHad(int at) {
        return (question.before(at).is(Cue.ABSENT) || question.before(at).is(Cue.LINK, "have|some"))
                && !term(at + 1).is(Cue.IS, Cue.OF, Cue.UNKNOWN, Cue.ABSENT, Cue.COMPARISON)
                && !term(at).noun().isEntity();
    }

    /** "Dairy" is "Dairy Products", whose other word only says what kind of thing it is. */
    private Stream<String> completions(String word) {
        List<String> whole = values.nearest(word).stream()
                .filter(value -> Words.of(value).contains(Words.spaced(word)))
                .toList();
        return whole.stream()
                .filter(value -> whole.size() == 1
                        && Words.of(value).size() == 2
                        && Words.of(value).get(0).equals(Words.spaced(word)))
                .filter(value ->
                        !subject.vocabulary().tables(Words.of(value).get(1)).isEmpty()
                                || Words.of(value).get(1).matches("inc|ltd|llc|gmbh|corp|co"));
    }

    /** A question that names no table may be about any, if there are few. */
    List<Values.Finding> find(String text, int mostValues) {
        Set<String> tables = scope.isEmpty() && subject.tables().ids().size() <= SMALL_SCHEMA
                ? subject.tables().ids()
                : scope;
        return values.find(text, tables, mostValues);
    }

    private boolean isRun(int first, int end) {
        return term(first).says("[\\p{L}\\p{N}].*")
                && term(end - 1).says("[\\p{L}\\p{N}].*|['’]s")
                && IntStream.range(first, end)
                        .noneMatch(at -> term(at).is(Cue.VALUE, Cue.PARAMETER, Cue.TEXT) || question.isSettled(at));
    }

    /** A capital or a noun before it shows that a word is meant as a value, and a preposition suggests it. */
    private int mostValues(int at) {
        if (!term(at).is(Cue.UNKNOWN, Cue.NAME, Cue.NUMBER) && !isAfterColumn(at) && !isProper(at)) {
            return FEW_VALUES;
        }
        Term before = term(term(at - 1).is(Cue.IS) ? at - 2 : at - 1);
        boolean named = before.is(Cue.NAME) && !before.noun().isQuantity() && !Words.isPlural(before.text());
        if (named || (at > 0 && !Character.isLowerCase(term(at).text().codePointAt(0)))) {
            return Integer.MAX_VALUE;
        }
        boolean led = term(at - 1).is(Cue.LINK, Cue.OF, Cue.IS, Cue.NOT, Cue.BY, Cue.AND, Cue.OR);
        return led || term(at + 1).is(Cue.NAME) ? MANY_VALUES : FEW_VALUES;
    }

    /** Known words that stand where a value can: "placed orders", "status is open", "on hold", "the Growth plan". */
    boolean mayBeValue(int at) {
        Term term = term(at);
        Term next = term(at + 1);
        boolean describes = next.is(Cue.NAME) && !next.noun().isQuantity();
        if (isProper(at)
                || isOpen(at)
                || (isAfterColumn(at) && term.is(Cue.NAME, Cue.NUMBER, Cue.VERB, Cue.TREND, Cue.GROWTH, Cue.RUNNING))) {
            return true;
        }
        if (at == 0
                && term.is(Cue.FILLER, Cue.AND)
                && next.is(Cue.NAME)
                && term.says("plus|thank you|\\p{L}{6,}")
                && !FUNCTION_WORD.matcher(term.text().replace(" ", "")).matches()) {
            return true;
        }
        if (term.is(Cue.ABSENT, Cue.NOT) || (term.is(Cue.LINK) && term.says("in|on|at") && next.says("-"))) {
            // "No-show", "non-profit" and "in-app" may be values.
            return next.says("-");
        }
        if (term.says("under") && next.noun().isEntity()) {
            return true;
        }
        if (term.is(Cue.VERB)) {
            if (term(at - 1).says("and|or") && term(at - 2).is(Cue.VALUE)) {
                return true;
            }
            if (isOutcome(at) || isState(at) || next.is(Cue.VERSUS)) {
                return true;
            }
            boolean adjective = next.is(Cue.END, Cue.STOP)
                    || (term.says("new") && (next.is(Cue.VERSUS, Cue.OR) || next.says("and")))
                    || (next.is(Cue.NAME)
                            && !question.before(at).is(Cue.NAME, Cue.WHO, Cue.NOT, Cue.ABSENT, Cue.VALUE));
            boolean state = term(at - 1).says("is|are|end(s|ed)? up") && !next.is(Cue.PERIOD);
            return term.says(".*ed|paid|sold|new|done|sent|seen")
                    && (adjective || state)
                    && !question.before(at).is(Cue.ABSENT, Cue.ALL_TIME)
                    && !(term.says("new") && question.terms().anyMatch(it -> it.is(Cue.PERIOD, Cue.GRAIN, Cue.TREND)));
        }
        if (term.is(Cue.NAME) && !term.noun().isEntity() && !flags(at).isEmpty()) {
            return (describes || isHad(at) || term(at - 1).is(Cue.IS, Cue.NOT))
                    && !term(at - 1).is(Cue.BY);
        }
        if (term.is(Cue.NAME)) {
            if (term(at - 1).says("in|on") && term.noun().isEntity() && !Words.isPlural(term.text())) {
                return true;
            }
            boolean owner = term.noun().isEntity()
                    && (next.noun().isEntity()
                            || next.noun().within(term.noun()).owner() != null);
            boolean ownFlag = term.noun().isColumn(Field::isFlag)
                    && term.noun().within(next.noun()).owner() != null;
            return describes && !owner && !ownFlag;
        }
        if (term.is(Cue.FILLER, Cue.LINK)) {
            return at > 0
                    && (term.argument().matches("|have|noun") || (term.is(Cue.FILLER, "self") && describes))
                    && !FUNCTION_WORD.matcher(term.text()).matches();
        }
        return describes
                && (term.is(Cue.TREND, Cue.GROWTH, Cue.RUNNING, Cue.ALL_TIME, Cue.CHART)
                        || term.says("first|last|missing|top tier"));
    }

    /** A light verb adds nothing, unless it stands as an adjective and is a status: "available desks". */
    private boolean isState(int at) {
        return term(at).is(Cue.VERB, "light")
                && question.before(at).is(Cue.END, Cue.COUNT, Cue.OF, Cue.LIST, Cue.WHICH, Cue.IS)
                && (!question.before(at).is(Cue.IS) || question.after(at).is(Cue.END, Cue.STOP, Cue.BY))
                && isStatus(find(term(at).text(), FEW_VALUES).stream());
    }

    private static boolean isStatus(Stream<Values.Finding> findings) {
        return findings.anyMatch(it -> it.field().isStatus());
    }

    /** "Lots sold", "deals that fell through" and "children who left" are not all of them, where a status says so and no date does. */
    private boolean isOutcome(int at) {
        Term verb = term(at);
        Term rows = question.before(question.before(at).says("who|that|which|is|are|was|were") ? at - 1 : at);
        if (rows.noun().isEntity()
                && term(at + 1).says("through|out|off|back|over")
                && !find(question.text(at, at + 2), FEW_VALUES).isEmpty()) {
            return true;
        }
        return verb.says("\\p{L}+ed|sold|left|paid|sent|done|held")
                && rows.noun().isEntity()
                && term(at + 1).is(Cue.END, Cue.STOP, Cue.AND, Cue.LINK, Cue.BY, Cue.PERIOD, Cue.BETWEEN)
                && subject.vocabulary().datesAkin(verb.text()).stream()
                        .noneMatch(date -> rows.noun().entities().contains(new Place(date.table())))
                && isStatus(find(verb.text(), FEW_VALUES).stream()
                        .filter(it -> verb.says("left")
                                || rows.noun()
                                        .entities()
                                        .contains(new Place(it.field().table()))));
    }

    /** "Cats" are categories only where no row holds them. */
    private boolean isOpen(int at) {
        return term(at).is(Cue.UNKNOWN)
                || (term(at).is(Cue.NAME)
                        && Words.isAbbreviation(term(at).text())
                        && !subject.vocabulary().names().contains(Words.singular(term(at).text())));
    }

    private boolean isProper(int at) {
        Term term = term(at);
        return at > 0
                && term.text().matches("\\p{Lu}\\p{Ll}.*")
                && !term.is(Cue.PERIOD, Cue.VALUE)
                && !term(at - 1).is(Cue.STOP)
                && (question.before(at).is(Cue.LINK, Cue.IS, Cue.NOT, Cue.OR, Cue.VERSUS)
                        || (term(at + 1).is(Cue.NAME) && !term.is(Cue.AGGREGATE, Cue.SUPERLATIVE)));
    }

    boolean isAfterColumn(int at) {
        Term before = term(term(at - 1).is(Cue.IS) ? at - 2 : at - 1);
        return before.is(Cue.NAME)
                && !before.noun().isQuantity()
                && before.noun().isColumn(field -> field.type() == ValueType.TEXT);
    }

    private Term term(int at) {
        return question.term(at);
    }
}
