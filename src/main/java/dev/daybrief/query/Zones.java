package dev.daybrief.query;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.daybrief.database.Schema;
import dev.daybrief.database.Schema.Storage;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.database.dialect.ZoneShift;
import dev.daybrief.query.Term.Kind;
import dev.daybrief.query.syntax.Refusal;
import dev.daybrief.workspace.Connection.TimestampsIn;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows in which zone and form each moment is held, and brings moments into the report's zone. */
final class Zones {
    private final Dialect dialect;
    private final ZoneId report;
    private final @Nullable ZoneId stored;
    private final String connection;

    Zones(Dialect dialect, ZoneId report, @Nullable TimestampsIn timestampsIn, String connection) {
        this.dialect = dialect;
        this.report = report.normalized();
        this.connection = connection;
        if (timestampsIn == null) {
            stored = this.report.equals(ZoneOffset.UTC) ? this.report : null;
        } else {
            stored = requireNonNullElse(timestampsIn.zone(), report).normalized();
        }
    }

    ZoneId report() {
        return report;
    }

    Clock local() {
        return Clock.in(report);
    }

    /** That of timestamps without a zone. */
    Clock stored() {
        return Clock.in(stored);
    }

    /** That in which the session shows an instant. */
    Clock instant() {
        return dialect.has(Trait.SESSION_ZONE) || dialect.has(Trait.OWN_OFFSETS)
                ? new Clock(Storage.TEXT, report, true, Clock.Handling.NONE)
                : Clock.in(ZoneOffset.UTC);
    }

    Term column(String sql, Schema.Column column) {
        Storage storage = requireNonNullElse(column.stored(), Storage.TEXT);
        return switch (column.type()) {
            case INTEGER, DECIMAL, FLOAT -> Term.of(sql, Kind.NUMBER);
            case TEXT, BOOLEAN, TIME, BINARY -> Term.of(sql, Kind.TEXT);
            case DATE -> Term.of(sql, Kind.DATE);
            case TIMESTAMP -> Term.moment(sql, stored().as(storage));
            case ZONED_TIMESTAMP ->
                Term.moment(
                        sql,
                        storage == Storage.TEXT
                                ? instant()
                                : new Clock(
                                        storage, ZoneOffset.UTC, storage == Storage.TEXT_MIXED, Clock.Handling.NONE));
        };
    }

    /** The zone of a moment whose day is about to matter. */
    ZoneId zoneOf(Term moment) {
        Clock clock = requireNonNull(moment.clock());
        ZoneId zone = clock.converted() ? report : clock.zone();
        if (zone == null) {
            throw new Refusal(("\"%s\" is stored without a zone, and the report's is %s. Set `timestamps_in` of"
                            + " connection \"%s\" to the zone of such timestamps, such as UTC, or to `local`.")
                    .formatted(moment.subject(), report, connection));
        }
        if (clock.shifted() && !zone.equals(report)) {
            throw new Refusal(("Hours are added to \"%s\", which Daybrief also brings into the report's zone. Leave"
                            + " them out, or add them to $local(%s).")
                    .formatted(moment.subject(), moment.subject()));
        }
        return zone;
    }

    /** A moment as the database's date functions must get it to see the report's days; anything else as it is. */
    Term local(Term term) {
        requireOneClock(term);
        Clock clock = term.clock();
        if (clock == null) {
            return term;
        }
        boolean offsets = clock.zoned() && (clock.storage() == Storage.TEXT_MIXED || dialect.has(Trait.OWN_OFFSETS));
        return zoneOf(term).equals(report) && !clock.isCounted() && !offsets ? term : inReportZone(term);
    }

    /** For a function or operator that may read the digits of a date, but takes a number as a number. */
    Term readable(Term term) {
        return term.isCounted() ? term : local(term);
    }

    /** What {@code $local(…)} stands for. */
    Term wallClock(Term term) {
        Term local = local(term);
        return local.clock() != null && local.clock().zoned() ? plain(local) : local;
    }

    /** What {@code $seconds(…, …)} stands for: the time that passes between two moments, or else the one {@code shown} by the report's clocks. */
    Term seconds(Term from, Term to, boolean shown) {
        Stream.of(from, to)
                .filter(term -> term.kind() == Kind.NUMBER || term.kind() == Kind.TEXT)
                .forEach(term -> {
                    throw new Refusal(
                            "$seconds takes dates or times, and \"%s\" is neither.".formatted(term.subject()));
                });
        boolean moments = !shown && from.clock() != null && to.clock() != null;
        Function<Term, String> time = term -> moments
                ? universal(term)
                : wallClock(dialect.has(Trait.LOCALIZED_DATES) ? typedLiteral(term) : term)
                        .sql();
        return Term.of(dialect.secondsBetween(time.apply(from), time.apply(to)), Kind.NUMBER);
    }

    private String universal(Term moment) {
        if (moment.isInstant()
                && dialect.has(Trait.OWN_OFFSETS)
                && !requireNonNull(moment.clock()).converted()) {
            return dialect.wallClock(moment.sql(), ZoneOffset.UTC);
        }
        ZoneId zone = zoneOf(moment);
        String time = plain(moment).sql();
        return zone.equals(ZoneOffset.UTC) ? time : dialect.convertZone(time, zone, ZoneOffset.UTC);
    }

    /** A moment in the database's usual form, still in its own zone. */
    Term plain(Term term) {
        Clock clock = term.clock();
        if (clock == null || (clock.storage() == Storage.TEXT && !clock.zoned())) {
            return term;
        }
        String sql;
        if (clock.isCounted()) {
            sql = dialect.fromEpoch(clock.toSeconds(term.sql()));
        } else if (clock.zoned() && !clock.converted()) {
            sql = dialect.wallClock(term.sql(), report);
        } else {
            sql = dialect.convertZone(term.sql(), report, report);
        }
        return term.as(sql).as(clock.as(Storage.TEXT));
    }

    /** A counted moment in the report's zone, still counted. */
    private Term recounted(Term term) {
        Clock clock = requireNonNull(term.clock());
        ZoneId zone = zoneOf(term);
        if (zone.equals(report)) {
            return term;
        }
        String shift = ZoneShift.between(zone, report).asCase(clock.toSeconds(term.sql()));
        return term.as("(%s + %s)".formatted(term.sql(), clock.fromSeconds(shift)))
                .as(local().as(clock.storage()));
    }

    private Term inReportZone(Term moment) {
        if (moment.isCounted()) {
            return plain(recounted(moment));
        }
        ZoneId zone = zoneOf(moment);
        return zone.equals(report)
                ? plain(moment)
                : moment.as(dialect.convertZone(moment.sql(), zone, report)).as(local());
    }

    /** The terms, converted as far as it takes to compare them or choose among them. */
    List<Term> aligned(List<Term> terms) {
        terms.forEach(Zones::requireOneClock);
        List<Clock> clocks =
                terms.stream().map(Term::clock).filter(Objects::nonNull).toList();
        if (clocks.isEmpty()) {
            boolean dated = dialect.has(Trait.LOCALIZED_DATES)
                    && terms.stream().anyMatch(term -> term.kind() == Kind.DATE && term.constant() == null);
            return dated ? typed(terms) : terms;
        }
        Clock first = clocks.get(0);
        boolean dates =
                terms.stream().anyMatch(term -> term.kind() == Kind.DATE || (!first.isCounted() && mayBeDate(term)));
        boolean oneForm = clocks.stream().map(Clock::storage).distinct().count() == 1;
        // Without a session's zone, a database would take a wall-clock time that meets an instant as UTC.
        boolean oneKind = !dialect.has(Trait.OWN_OFFSETS)
                || clocks.stream().map(Clock::zoned).distinct().count() == 1;
        boolean oneZone =
                !dates && oneKind && clocks.stream().map(Clock::zone).distinct().count() == 1;
        UnaryOperator<Term> conversion;
        if (oneZone) {
            conversion = oneForm && first.storage() != Storage.TEXT_MIXED ? term -> term : this::plain;
        } else if (oneForm && first.isCounted() && !dates) {
            conversion = term -> recounted(unhandled(term));
        } else if (oneForm && (first.storage() != Storage.TEXT_MIXED || clocks.size() == 1)) {
            conversion = term -> local(dates ? term : unhandled(term));
        } else {
            conversion = term -> inReportZone(unhandled(term));
        }
        return typed(terms.stream()
                .map(term -> term.clock() == null ? term : conversion.apply(term))
                .toList());
    }

    /** Gives dates the type in which the database compares them rightly with the times among the terms. */
    private List<Term> typed(List<Term> terms) {
        if (dialect.has(Trait.LOCALIZED_DATES)) {
            return terms.stream().map(this::typedLiteral).toList();
        }
        boolean instants = dialect.has(Trait.STRICT_INSTANTS) && terms.stream().anyMatch(Term::isInstant);
        return !instants ? terms : terms.stream().map(this::asInstant).toList();
    }

    private Term asInstant(Term term) {
        boolean time = term.kind() == Kind.DATE || term.kind() == Kind.MOMENT;
        return time && !term.isInstant() && term.constant() == null
                ? term.as(dialect.cast(term.sql(), "TIMESTAMP", Meaning.INSTANT))
                : term;
    }

    private Term typedLiteral(Term term) {
        if (!(term.constant() instanceof String text)
                || !term.sql().equals(dialect.text(text))
                || term.kind() == Kind.TEXT) {
            return term;
        }
        try {
            return term.as(
                    term.kind() == Kind.DATE
                            ? dialect.date(LocalDate.parse(text))
                            : dialect.timestamp(LocalDateTime.parse(text.replace(' ', 'T'))));
        } catch (DateTimeException e) {
            throw new Refusal("'%s' is not a date or time. Correct it.".formatted(Refusal.excerpt(text)));
        }
    }

    private static boolean mayBeDate(Term term) {
        return term.kind() == Kind.UNKNOWN || term.word().matches("\\d{4}(-\\d\\d)?");
    }

    /** Between two moments only their true zones count: added hours are a length of time. */
    private static Term unhandled(Term moment) {
        Clock clock = requireNonNull(moment.clock());
        return moment.as(clock.after(Clock.Handling.NONE));
    }

    /** What is known of a value that may be any one of the terms. */
    Term anyOf(String sql, List<Term> choices) {
        List<Term> terms =
                choices.stream().filter(term -> term.kind() != Kind.NULL).toList();
        Set<Kind> kinds = terms.stream().map(Term::kind).collect(Collectors.toSet());
        List<Clock> clocks =
                terms.stream().map(Term::clock).filter(Objects::nonNull).toList();
        List<Day> days = terms.stream().map(Term::day).filter(Objects::nonNull).toList();
        Term any = Term.of(sql, kinds.size() == 1 ? terms.get(0).kind() : Kind.UNKNOWN);
        if (kinds.contains(Kind.MIXED_TIMES) || !agree(clocks, kinds.contains(Kind.DATE))) {
            return Term.of(sql, Kind.MIXED_TIMES);
        }
        if (!clocks.isEmpty()) {
            // Among moments, a day is only its midnight: that is right for the first, and drops most of any other.
            boolean drops = days.stream().anyMatch(day -> day.edge() != Day.Edge.FIRST);
            return any.as(clocks.stream().filter(Clock::shifted).findFirst().orElse(clocks.get(0)))
                    .on(drops ? Day.DERIVED : null)
                    .named(terms.get(0).name());
        }
        if (days.isEmpty()) {
            return any;
        }
        boolean whole = any.kind() == Kind.DATE && days.stream().allMatch(Day::whole);
        boolean oneEdge = days.stream().map(Day::edge).distinct().count() == 1;
        return any.on(new Day(oneEdge ? days.get(0).edge() : Day.Edge.NONE, whole, null, false));
    }

    private boolean agree(List<Clock> clocks, boolean withDates) {
        return clocks.stream()
                .allMatch(clock -> clock.storage() == clocks.get(0).storage()
                        && Objects.equals(clock.zone(), clocks.get(0).zone())
                        && (!withDates || ((clock.converted() || report.equals(clock.zone())) && !clock.isCounted())));
    }

    static void requireOneClock(Term term) {
        if (term.kind() == Kind.MIXED_TIMES) {
            throw new Refusal(
                    "\"%s\" mixes times of different zones or forms. Write $local(…) around each where they meet."
                            .formatted(term.subject()));
        }
    }
}
