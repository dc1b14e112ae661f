package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.Comparison;
import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.Period;
import dev.daybrief.calendar.PeriodPhrase;
import dev.daybrief.calendar.ReportCalendar;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The days that a question is about.
 *
 * @param phrase a period's; empty for the report's own, and {@code $a} or {@code $a..$b} for placeholders of days
 * @param shift sets it back to the period that it is compared with
 */
record Span(String phrase, Bound bound, Comparison shift) {
    static final Span REPORT = new Span("");

    /** Where the days lie, as seen from the phrase's. */
    enum Bound {
        IN,
        SINCE,
        AFTER,
        BEFORE,
        UNTIL,
        /** The state on a day, which only a metric or filter can define. */
        AS_OF
    }

    Span(String phrase) {
        this(phrase, Bound.IN, Comparison.NONE);
    }

    /** Whether {@code $buckets} can be given these days. */
    static boolean isClosed(@Nullable Span span) {
        return span != null && span.bound == Bound.IN && !span.isPlaceholder();
    }

    /** The table of its buckets, or else of all that there may be. */
    static String buckets(Grain grain, @Nullable Span span) {
        String period = isClosed(span) ? requireNonNull(span).phrase : "all time";
        return "$buckets(%s%s)".formatted(grain.words(), period.isEmpty() ? "" : ", " + period);
    }

    Span bounded(Bound other) {
        return new Span(phrase, other, shift);
    }

    /** The days before it or after it, unless it is open at that end. */
    Optional<Span> beyond(boolean before) {
        return Optional.ofNullable(
                        switch (bound) {
                            case IN, AS_OF -> before ? Bound.BEFORE : Bound.AFTER;
                            case SINCE -> before ? Bound.BEFORE : null;
                            case AFTER -> before ? Bound.UNTIL : null;
                            case BEFORE -> before ? null : Bound.SINCE;
                            case UNTIL -> before ? null : Bound.AFTER;
                        })
                .map(this::bounded);
    }

    Span earlier(Comparison comparison) {
        if (bound != Bound.IN || isPlaceholder()) {
            throw Refusal.because(
                    "No period comes before \"%s\". Name two periods, as in \"2025 vs 2024\".".formatted(this));
        }
        return new Span(phrase, bound, comparison);
    }

    /** From its first day to the other's last. */
    Span through(Span other) {
        if (isPlaceholder() && other.isPlaceholder()) {
            return new Span(phrase + ".." + other.phrase);
        }
        Period first = fixed().orElseThrow(
                        () -> Refusal.beyond(phrase + " to " + other.phrase, "a range of periods that are not fixed"));
        Period last = other.fixed()
                .orElseThrow(
                        () -> Refusal.beyond(phrase + " to " + other.phrase, "a range of periods that are not fixed"));
        return new Span(PeriodWords.checked(first.start() + ".." + last.end()));
    }

    boolean adjoins(Span next) {
        return fixed().map(days -> days.end().plusDays(1))
                .filter(day -> next.fixed().map(Period::start).equals(Optional.of(day)))
                .isPresent();
    }

    boolean precedes(Span other) {
        boolean relative = (phrase + ", " + other.phrase)
                .matches("last (.+), (this|next) \\1|this (.+), next \\3|(yesterday|today), tomorrow");
        return relative
                || fixed().flatMap(
                                days -> other.fixed().filter(later -> days.end().isBefore(later.start())))
                        .isPresent();
    }

    /** The report's own period is taken to hold several months, weeks or days, but not years. */
    boolean holdsSeveral(Grain grain) {
        if (phrase.isEmpty() || isPlaceholder() || bound != Bound.IN) {
            return grain != Grain.YEAR || bound != Bound.IN;
        }
        Period days = PeriodPhrase.parse(phrase)
                .resolve(LocalDate.of(2000, 12, 31), ReportCalendar.DEFAULT)
                .period();
        return days.days() > (grain.months() > 0 ? 31L * grain.months() : grain == Grain.WEEK ? 7 : 1);
    }

    /** Only a date that is set ahead has rows in days to come. */
    private void requireKnown(Field date) {
        if (isAhead() && !Dates.isSetAhead(date)) {
            throw Refusal.beyond(phrase, "a forecast");
        }
        if (phrase.startsWith("latest ") && (Dates.isSetAhead(date) || Words.hasRoot(date.name(), "birth"))) {
            throw Refusal.because("Write the year after \"%s\", since %s may lie in any."
                    .formatted(phrase.replace("latest ", ""), date));
        }
    }

    boolean isAhead() {
        return phrase.matches("next .*|tomorrow");
    }

    boolean isYears() {
        return fixed().filter(days -> days.start().getDayOfYear() == 1
                        && days.end().plusDays(1).getDayOfYear() == 1)
                .isPresent();
    }

    boolean isPlaceholder() {
        return phrase.startsWith("$");
    }

    /** Its days, if they are the same for every run. */
    Optional<Period> fixed() {
        return phrase.isEmpty() || isPlaceholder() || shift != Comparison.NONE
                ? Optional.empty()
                : Optional.of(PeriodPhrase.parse(phrase))
                        .filter(period -> !period.isRelative())
                        .map(period -> period.resolve(LocalDate.EPOCH, ReportCalendar.DEFAULT)
                                .period());
    }

    /** An open end is written as a date where it can be, since a placeholder would name the report's period. */
    Sql test(Sql.Column date) {
        requireKnown(date.field());
        Optional<Period> days = fixed();
        Optional<Sql> first = days.map(period -> new Sql.Day(period.start()));
        Optional<Sql> next = days.map(period -> new Sql.Day(period.end().plusDays(1)));
        return switch (bound) {
            case IN -> Sql.of(date, " BETWEEN ", first(), " AND ", last());
            case SINCE -> Sql.of(date, " >= ", first.orElse(first()));
            case BEFORE -> Sql.of(date, " < ", first.orElse(first()));
            case AS_OF ->
                throw Refusal.because(
                        "Cannot tell which rows count at %s. Write \"between $st and $ed\" or \"until %s\", or define a metric whose \"where\" uses $ed."
                                .formatted(phrase, phrase));
            case AFTER -> next.map(day -> Sql.of(date, " >= ", day)).orElse(Sql.of(date, " > ", last()));
            case UNTIL -> next.map(day -> Sql.of(date, " < ", day)).orElse(Sql.of(date, " <= ", last()));
        };
    }

    /** Beside the question's own period, fixed days must not move with a comparison nor widen the period's name. */
    Sql asCondition(Sql.Column date) {
        return bound == Bound.IN && fixed().isPresent()
                ? Sql.of(
                        bounded(Bound.SINCE).test(date),
                        " AND ",
                        bounded(Bound.UNTIL).test(date))
                : test(date);
    }

    Sql first() {
        return new Sql.Text(isPlaceholder() ? phrase.replaceFirst("\\.\\..*", "") : "$st" + argument());
    }

    Sql last() {
        return new Sql.Text(isPlaceholder() ? phrase.replaceFirst(".*\\.\\.", "") : "$ed" + argument());
    }

    private String argument() {
        String words =
                Stream.of(phrase, earlier()).filter(part -> !part.isEmpty()).collect(joining(", "));
        return words.isEmpty() ? "" : "(" + words + ")";
    }

    private String earlier() {
        return switch (shift) {
            case NONE -> "";
            case PREVIOUS_PERIOD -> "a period earlier";
            case PREVIOUS_YEAR -> "a year earlier";
        };
    }

    @Override
    public String toString() {
        return "%s %s %s"
                .formatted(Words.spaced(bound.name()), phrase.isEmpty() ? "the period" : phrase, earlier())
                .strip();
    }
}
