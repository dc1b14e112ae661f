package dev.daybrief.compile.builtin;

import dev.daybrief.calendar.Grain;
import dev.daybrief.result.ChartType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a question asks for, in its own nouns. The parser fills it in. */
final class Request {
    /**
     * Something to measure.
     *
     * @param function empty if the question names none; "rows" counts the rows that hold a column
     * @param own conditions on this amount alone
     */
    record Amount(
            String function,
            boolean distinct,
            Noun noun,
            List<Restriction> own,
            @Nullable Amount divisor) {
        Amount(String function, Noun noun) {
            this(function, false, noun, List.of(), null);
        }

        Amount with(String otherFunction, Noun otherNoun) {
            return new Amount(otherFunction, distinct, otherNoun, own, divisor);
        }

        Amount owning(List<Restriction> conditions) {
            return new Amount(function, distinct, noun, conditions, divisor);
        }

        Amount over(Amount other) {
            return new Amount(function, distinct, noun, own, other);
        }

        boolean isBare() {
            return function.isEmpty() && !distinct && divisor == null;
        }

        /** Whether it is the part of some rows that meets its conditions. */
        boolean isRate() {
            return divisor != null
                    && function.equals("count")
                    && !own.isEmpty()
                    && divisor.own.isEmpty()
                    && divisor.counts(noun);
        }

        boolean counts(Noun things) {
            return function.equals("count") && divisor == null && noun.isSame(things);
        }

        /** Whether the other only speaks of this one again. */
        boolean covers(Amount other) {
            return noun.isSame(other.noun)
                    && (other.own.isEmpty() ? own.isEmpty() || other.isBare() : own.equals(other.own))
                    && Objects.equals(divisor, other.divisor)
                    && (function.equals(other.function)
                            || other.isBare()
                            || (isBare() && noun.isMetric() && other.function.equals("sum")));
        }
    }

    /** A breakdown by a noun, or by a unit of time, which may also be the name of a column. {@code by} is its word's sense. */
    record Grouping(Noun noun, @Nullable Grain grain, String by) {
        boolean isSame(Grouping other) {
            return grain == other.grain && (grain != null || noun.isSame(other.noun));
        }

        boolean isTable() {
            return grain == null && noun.isEntity();
        }
    }

    /** The first of some things by an amount, within each of the other breakdowns. */
    record Ranking(
            String words, boolean descending, @Nullable Term limit, Grouping things, Amount by) {
        Ranking by(Amount other) {
            return new Ranking(words, descending, limit, things, other);
        }
    }

    /** Each measure as a fraction: the {@code part} that meets some conditions, or with none, each group's. */
    record Share(List<Restriction> part) {}

    /** Each measure beside its value in an {@code earlier} period, or one {@code step} before each bucket. */
    record Growth(@Nullable Span earlier, @Nullable Grain step, boolean relative) {}

    /** A number or parameter, with the word for its unit; or a column, or the word "average". */
    record Operand(Term term, String unit) {}

    /** A condition on rows. */
    sealed interface Restriction {}

    /** A filter of the knowledge. */
    record Named(Noun name, boolean negated) implements Restriction {}

    /** A column that says yes or no. */
    record Flag(Noun column, boolean negated) implements Restriction {}

    /** A column or a reference that is empty. */
    record Missing(Noun column, boolean negated) implements Restriction {}

    /** A column that holds a text; the pattern has {@code ?} in its place. */
    record Matching(Noun column, String pattern, String text, boolean negated) implements Restriction {}

    /** An amount against one operand, or between two. */
    record Compared(Amount amount, String operator, List<Operand> operands) implements Restriction {
        Compared of(Amount other) {
            return new Compared(other, operator, operands);
        }
    }

    /**
     * One of some values or parameters.
     *
     * @param named the noun right beside them, which says where they are
     * @param near a table that they may describe, as in "customers in Germany"
     * @param firm whether {@code near} is there for no other purpose
     * @param each whether "and" joins them, which over related rows may ask for each of them
     */
    record Among(
            List<Term> values,
            @Nullable Noun named,
            @Nullable Noun near,
            boolean firm,
            boolean negated,
            boolean each) implements Restriction {}

    /** The rows of one measure among several that a verb speaks of: "tickets opened and tickets closed". */
    record Done(Term verb, Noun things) implements Restriction {}

    /** A period besides the question's own, on the date that a verb or a noun names. */
    record Dated(Term verb, Noun date, Span span) implements Restriction {}

    /** Some days of the week, on the date that the rows go by. */
    record Weekdays(Term days, boolean negated) implements Restriction {}

    /** Either of two conditions. */
    record Either(Restriction one, Restriction other) implements Restriction {}

    /** Things that have some of the {@code rows} or none; or, with a {@code test}, whose total over them passes it. */
    record Related(
            Noun things,
            Request rows,
            boolean negated,
            @Nullable Compared test) implements Restriction {}

    final List<Amount> amounts = new ArrayList<>();
    final List<Grouping> groupings = new ArrayList<>();
    final List<Restriction> restrictions = new ArrayList<>();
    /** Tests of the groups' totals. */
    final List<Compared> thresholds = new ArrayList<>();

    final List<Term> verbs = new ArrayList<>();
    /** Tables that are named for no other purpose: "revenue from orders". */
    final List<Noun> mentions = new ArrayList<>();
    /** Columns to show in a list or beside a breakdown. */
    final List<Noun> details = new ArrayList<>();

    /** Whether it asks for rows and not for totals. */
    boolean list;
    /** The table of a list, if the question names it. */
    @Nullable
    Noun listed;

    boolean distinct;

    /** Whether a list is to have all of its table's columns. */
    boolean everything;

    /** Whether it only says which rows a clause speaks of. */
    boolean clause;
    /** Whether it asks only how many groups there are. */
    boolean tally;

    @Nullable
    Span span;

    boolean allTime;

    @Nullable
    Noun date;

    @Nullable
    Ranking ranking;

    @Nullable
    Term order;

    @Nullable
    Amount sortedBy;

    @Nullable
    Share share;

    @Nullable
    Growth growth;

    boolean running;

    /** "Plus" or "minus", if it asks for one more measure that is made so of its two. */
    String combined = "";

    /** The unit of time that each total is divided by the number of. */
    @Nullable
    Grain averagedOver;

    /** Whether it asks what there was or what was done, and not what came. */
    boolean possessed;

    /** The number of things that a ratio is "per", if it names one. */
    String scale = "";

    /** What the things that a ratio is "per" must have done. */
    @Nullable
    Term doer;

    /** Whether a ratio is shown as a percentage. */
    boolean percent;

    /** The word for the unit that amounts are wanted in. */
    String unit = "";

    @Nullable
    ChartType chart;

    void span(Span other) {
        if (span != null && !span.equals(other)) {
            throw Refusal.because(
                    ("The question has two periods: %s, and %s. Keep one, or compare them as in" + " \"2025 vs 2024\".")
                            .formatted(span, other));
        }
        span = other;
    }

    void date(Noun column) {
        if (Words.key(column.text()).equals(Words.key("birthday"))) {
            throw Refusal.beyond(column.text(), "a day of any year");
        }
        if (date != null && !date.meanings().equals(column.meanings())) {
            throw Refusal.tie("date", List.of(date.toString(), column.toString()), "Name one date.");
        }
        date = column;
    }

    /** Adds it unless it is there already, and returns the one that is. */
    Amount measure(Amount amount) {
        Optional<Amount> known =
                amounts.stream().filter(other -> other.covers(amount)).findFirst();
        if (known.isEmpty()) {
            amounts.add(amount);
        }
        return known.orElse(amount);
    }

    void group(Grouping grouping) {
        if (groupings.stream().noneMatch(grouping::isSame)) {
            groupings.add(grouping);
        }
    }

    /** Whether it is broken down by a unit of time, the day of the week or the hour. */
    boolean isByDate() {
        return groupings.stream().anyMatch(it -> it.grain() != null || it.noun().isCycle());
    }

    /** Whether a ranking or a test of their totals keeps only some of the groups. */
    boolean choosesGroups() {
        return ranking != null || !thresholds.isEmpty();
    }
}
