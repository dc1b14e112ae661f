package dev.daybrief.contract;

import static java.time.format.DateTimeFormatter.ISO_LOCAL_DATE_TIME;
import static java.time.format.DateTimeFormatter.ISO_OFFSET_DATE_TIME;
import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.query.Bindings;
import dev.daybrief.query.Source;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Buckets and bounds on each kind of dated column, with answers from java.time. */
final class TimeCases {
    private static final ZoneId STORED = ZoneId.of("America/New_York");
    private static final String IN_NEW_YORK = "timestamps_in: " + STORED;
    private static final List<String> ZONES = List.of("UTC", "Pacific/Auckland", "America/Havana", "CET", "+05:45");
    /** Days on which one of the zones changes its clocks. */
    private static final List<LocalDate> CHANGES = Stream.of("2025-03-09", "2025-03-30", "2025-04-06", "2025-11-02")
            .map(LocalDate::parse)
            .toList();

    private static final List<Map.Entry<String, IntPredicate>> OPERATORS = List.of(
            Map.entry("<", order -> order < 0),
            Map.entry("<=", order -> order <= 0),
            Map.entry("=", order -> order == 0),
            Map.entry("<>", order -> order != 0),
            Map.entry(">=", order -> order >= 0),
            Map.entry(">", order -> order > 0));

    /** At and just before each hour and +05:45's midnight, leaving out the hour that the stored zone has twice. */
    private static final List<Instant> AROUND_CHANGES = CHANGES.stream()
            .flatMap(day -> IntStream.range(-96, 2 * 96)
                    .filter(quarter -> quarter % 4 == 0 || Math.floorMod(quarter, 96) == 73)
                    .mapToObj(quarter -> day.atStartOfDay(ZoneOffset.UTC)
                            .plusMinutes(15L * quarter)
                            .toInstant()))
            .flatMap(at -> Stream.of(at.minusMillis(1), at))
            .filter(at -> at.atZone(STORED).equals(at.atZone(STORED).withEarlierOffsetAtOverlap()))
            .toList();

    /** Over a leap day and two new years, at an hour when Auckland is a day ahead for half of the year. */
    private static final List<Instant> DAILY = IntStream.range(0, 400)
            .mapToObj(day -> Instant.parse("2023-12-20T11:30:00Z").plus(Duration.ofDays(day)))
            .toList();

    private static final Dataset EVENTS = dataset("events", AROUND_CHANGES);
    private static final Dataset VISITS = dataset("visits", DAILY);

    private TimeCases() {}

    static Stream<Case> all() {
        List<Case> cases = new ArrayList<>();
        for (Month month : Month.values()) {
            var calendar = new ReportCalendar(
                    ZoneId.of("Pacific/Auckland"), DayOfWeek.MONDAY.plus(month.getValue()), month, Set.of(), Set.of());
            Dated.each(calendar.zone()).forEach(column -> cases.add(buckets(column, calendar)));
        }
        for (String zone : ZONES) {
            ReportCalendar calendar = ReportCalendar.DEFAULT.withZone(ZoneId.of(zone));
            for (Dated column : Dated.each(calendar.zone())) {
                cases.add(casts(column, calendar));
                cases.add(bounds(column, calendar));
            }
        }
        ReportCalendar havana = ReportCalendar.DEFAULT.withZone(ZoneId.of("America/Havana"));
        Dated.each(havana.zone()).forEach(column -> cases.add(seconds(column, havana)));
        Bindings oslo = bindings(ReportCalendar.DEFAULT.withZone(ZoneId.of("Europe/Oslo")), Map.of());
        Function<Source, String> daily = Case.question("daily total freight this month, highest first", oslo);
        Function<Source, String> signedUp = source -> "SELECT id FROM customers WHERE signed_up_on = $ed(2026-03-02)";
        cases.add(
                new Case("a question in another zone", Shop.DATA, "timestamps_in: UTC", oslo, daily, "2026-04-01,12"));
        cases.add(new Case(
                "timestamps in the report's zone", Shop.DATA, "timestamps_in: local", oslo, daily, "2026-04-01,4"));
        cases.add(new Case(
                "timestamps in no known zone", Shop.DATA, "", oslo, daily, Case.REFUSED + "Set `timestamps_in`"));
        cases.add(new Case("a date in no known zone", Shop.DATA, "", oslo, signedUp, "2"));
        return cases.stream();
    }

    /** A column, what the connection says of it, and the zone whose days it shows. */
    private record Dated(String name, String settings, ZoneId shows) {
        static List<Dated> each(ZoneId report) {
            return List.of(
                    new Dated("plain", IN_NEW_YORK, report),
                    new Dated("zoned", IN_NEW_YORK, report),
                    new Dated("dated", "timestamps_in: local", STORED));
        }

        Stream<LocalDate> days(List<Instant> moments) {
            return moments.stream().map(at -> LocalDate.ofInstant(at, shows));
        }
    }

    private static Dataset dataset(String name, List<Instant> moments) {
        List<String> lines =
                new ArrayList<>(List.of(name + ": id integer key, plain timestamp, zoned zoned_timestamp, dated date"));
        for (Instant at : moments) {
            lines.add(String.join(
                    " | ",
                    String.valueOf(lines.size()),
                    ISO_LOCAL_DATE_TIME.format(at.atZone(STORED)),
                    ISO_OFFSET_DATE_TIME.format(at.atOffset(ZoneOffset.ofHours(lines.size() % 24 - 12))),
                    LocalDate.ofInstant(at, STORED).toString()));
        }
        return new Dataset(name, List.of(Dataset.table(lines)), "notes: []");
    }

    private static Case buckets(Dated column, ReportCalendar calendar) {
        List<Grain> grains = List.of(Grain.values());
        Function<Source, String> sql = source -> grains.stream()
                .map(grain -> startOf(source, grain, column, calendar) + " AS start_of_" + grain)
                .collect(joining(", ", "SELECT ", " FROM visits ORDER BY id"));
        String expected = column.days(DAILY)
                .map(day -> grains.stream()
                        .map(grain -> calendar.startOf(grain, day).toString())
                        .collect(joining(",")))
                .collect(joining("; "));
        String name = "buckets of %s from %s and %s"
                .formatted(column.name(), calendar.weekStart(), calendar.fiscalYearStart());
        return new Case(name, VISITS, column.settings(), bindings(calendar, Map.of()), sql, expected);
    }

    private static Case casts(Dated column, ReportCalendar calendar) {
        return new Case(
                "days of %s in %s".formatted(column.name(), calendar.zone()),
                EVENTS,
                column.settings(),
                bindings(calendar, Map.of()),
                source -> "SELECT %s AS bucket, %s AS cast_day FROM events ORDER BY id"
                        .formatted(
                                startOf(source, Grain.DAY, column, calendar),
                                source.dialect().cast(column.name(), "date", Meaning.DATE)),
                column.days(AROUND_CHANGES).map(day -> day + "," + day).collect(joining("; ")));
    }

    /** From each whole minute to one that is two days later, and from the start of its day by the report's clocks. */
    private static Case seconds(Dated column, ReportCalendar calendar) {
        int apart = 100;
        List<String> expected = new ArrayList<>();
        for (int at = 1; at + apart < AROUND_CHANGES.size(); at += 2) {
            ZonedDateTime from = AROUND_CHANGES.get(at).atZone(column.shows());
            ZonedDateTime to = AROUND_CHANGES.get(at + apart).atZone(column.shows());
            boolean twice = Stream.of(from, to, from.withZoneSameInstant(STORED), to.withZoneSameInstant(STORED))
                    .anyMatch(it -> !it.withEarlierOffsetAtOverlap().equals(it.withLaterOffsetAtOverlap()));
            if (!twice) {
                UnaryOperator<ZonedDateTime> held =
                        it -> column.name().equals("dated") ? it.truncatedTo(ChronoUnit.DAYS) : it;
                long shown = Duration.between(
                                held.apply(from).toLocalDateTime(),
                                held.apply(to).toLocalDateTime())
                        .toSeconds();
                expected.add("%s,%s,%s,%s"
                        .formatted(
                                at + 1,
                                column.name().equals("dated")
                                        ? shown
                                        : Duration.between(from, to).toSeconds(),
                                shown,
                                held.apply(from).toLocalTime().toSecondOfDay()));
            }
        }
        String ids =
                expected.stream().map(row -> row.substring(0, row.indexOf(','))).collect(joining(", "));
        return new Case(
                "seconds between %s in %s".formatted(column.name(), calendar.zone()),
                EVENTS,
                column.settings(),
                bindings(calendar, Map.of()),
                source ->
                        ("SELECT a.id, $seconds(%5$s, b.%1$s) AS passed, $seconds($local(a.%1$s), b.%1$s) AS shown, $seconds(%2$s, $local(a.%1$s)) AS of_day"
                                        + " FROM events a JOIN events b ON b.id = a.id + %3$s WHERE a.id IN (%4$s) ORDER BY a.id")
                                .formatted(
                                        column.name(),
                                        source.dialect()
                                                .startOf(Grain.DAY, "$local(a." + column.name() + ")", calendar),
                                        apart,
                                        ids,
                                        // Oracle's DATE is a time.
                                        column.name().equals("dated") ? "$local(a.dated)" : "a." + column.name()),
                String.join("; ", expected));
    }

    private static String startOf(Source source, Grain grain, Dated column, ReportCalendar calendar) {
        return source.dialect().startOf(grain, "$local(" + column.name() + ")", calendar);
    }

    /** Against each day as a placeholder and as a parameter, and against one that only the database gets to know. */
    private static Case bounds(Dated column, ReportCalendar calendar) {
        Map<String, Object> parameters = new HashMap<>();
        Map<String, LocalDate> bounds = new LinkedHashMap<>(Map.of("p.joined", CHANGES.get(0)));
        for (LocalDate day : CHANGES) {
            String parameter = "day" + parameters.size();
            parameters.put(parameter, day);
            bounds.put("$" + parameter, day);
            bounds.put("$ed(" + day + ")", day);
        }
        List<String> counts = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        bounds.forEach((bound, day) -> OPERATORS.forEach(operator -> {
            counts.add("count(CASE WHEN %s %s %s THEN 1 END) AS n%s"
                    .formatted(column.name(), operator.getKey(), bound, counts.size()));
            expected.add(String.valueOf(column.days(AROUND_CHANGES)
                    .filter(each -> operator.getValue().test(each.compareTo(day)))
                    .count()));
        }));
        String sql = "WITH p AS (SELECT $ed(%s) AS joined FROM events WHERE id = 1) SELECT %s FROM events CROSS JOIN p"
                .formatted(CHANGES.get(0), String.join(", ", counts));
        return new Case(
                "bounds on %s in %s".formatted(column.name(), calendar.zone()),
                EVENTS,
                column.settings(),
                bindings(calendar, parameters),
                source -> sql,
                String.join(",", expected));
    }

    private static Bindings bindings(ReportCalendar calendar, Map<String, Object> parameters) {
        return new Bindings(calendar, Shop.MARCH.due(), null, parameters);
    }
}
