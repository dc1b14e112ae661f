package dev.daybrief.calendar;

import static dev.daybrief.calendar.Words.GRAIN;
import static java.util.Objects.requireNonNullElse;

import dev.daybrief.calendar.RelativePeriod.Kind;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.Nearest;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;

/** Reads the forms of a period. */
final class PeriodParser {
    private static final int MAX_YEARS = 100;
    private static final String FORMS = "is not a period. Use today, yesterday, last week, this month, year to date,"
            + " last 30 days, last 3 months, last fiscal quarter, 2026, 2026-03, 2026-Q1, 2026-W09"
            + " or 2026-03-01..2026-03-15.";

    private PeriodParser() {}

    static PeriodPhrase parse(String text) {
        String words = Words.tidy(text, "period");
        return relative(words.replaceAll("(?<=[a-z0-9])[-_](?=[a-z])|_", " "))
                .or(() -> latest(words))
                .or(() -> unit(words).or(() -> range(words)).map(FixedPeriod::new))
                .orElseThrow(() -> unknown(words));
    }

    private static Optional<PeriodPhrase> relative(String words) {
        String plain = switch (words) {
            case "today" -> "this day";
            case "yesterday" -> "last day";
            case "tomorrow" -> "next day";
            case "wtd" -> "week to date";
            case "mtd" -> "month to date";
            case "qtd" -> "quarter to date";
            case "ytd" -> "year to date";
            case "fiscal qtd" -> "fiscal quarter to date";
            case "fiscal ytd" -> "fiscal year to date";
            default -> words.replaceFirst("^the ", "");
        };
        return Words.match("(?:this|current) (" + GRAIN + ")", plain)
                .<PeriodPhrase>map(found -> new RelativePeriod(Kind.THIS, Words.grain(found.group(1)), 1))
                .or(() -> Words.match("(?:this |current )?(" + GRAIN + ")(?<!day) to date", plain)
                        .map(found -> new RelativePeriod(Kind.TO_DATE, Words.grain(found.group(1)), 1)))
                .or(() -> Words.match("(?:last|previous|prior) (" + GRAIN + ")", plain)
                        .map(found -> new RelativePeriod(Kind.LAST, Words.grain(found.group(1)), 1)))
                .or(() -> Words.match("(?:last|previous|prior|past(?= \\d+ ?day)) (\\d+) ?(" + GRAIN + ")s?", plain)
                        .map(found -> counted(Kind.LAST, words, found.group(1), Words.grain(found.group(2)))))
                .or(() -> Words.match("next (?:(\\d+) ?)?(" + GRAIN + ")s?", plain)
                        .filter(found -> found.group(1) != null || !plain.endsWith("s"))
                        .map(found -> counted(
                                Kind.NEXT,
                                words,
                                requireNonNullElse(found.group(1), "1"),
                                Words.grain(found.group(2)))));
    }

    private static Optional<PeriodPhrase> latest(String words) {
        return Words.match("(?:the )?latest q([1-4])", words)
                .<PeriodPhrase>map(found ->
                        new LatestPeriod(Grain.QUARTER, Month.of(Integer.parseInt(found.group(1)) * 3 - 2)))
                .or(() -> Words.match("(?:the )?latest ([a-z]+)", words)
                        .flatMap(found -> Words.named(Month.values(), found.group(1)))
                        .map(month -> new LatestPeriod(Grain.MONTH, month)));
    }

    private static PeriodPhrase counted(Kind kind, String words, String digits, Grain grain) {
        int most = MAX_YEARS * (grain == Grain.DAY ? 366 : grain == Grain.WEEK ? 53 : 12 / grain.months());
        int count = digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
        if (count == 0) {
            throw Words.refuse(words, "holds no day.", new RelativePeriod(Kind.THIS, grain, 1).toString());
        }
        if (count > most) {
            throw Words.refuse(
                    words, "is too long: a period counts at most %s years.".formatted(MAX_YEARS), "last 10 years");
        }
        return new RelativePeriod(kind, grain, count);
    }

    private static Optional<Period> range(String words) {
        return Words.match("(?:from )?(.+?)(?: ?\\.\\. ?| (?:to|through|-) | ?– ?)(.+)", words)
                .flatMap(found -> unit(found.group(1))
                        .flatMap(first -> unit(found.group(2)).map(last -> joined(words, first, last))));
    }

    private static Period joined(String words, Period first, Period last) {
        if (last.end().isBefore(first.start())) {
            throw Words.refuse(words, "ends before it starts.", new Period(last.start(), first.end()).toString());
        }
        return new Period(first.start(), last.end());
    }

    private static Optional<Period> unit(String words) {
        return Days.find(words)
                .map(day -> new Units(Grain.DAY, day, 1))
                .or(() -> Words.match("\\d{4}", words)
                        .map(found -> new Units(Grain.YEAR, LocalDate.of(Days.year(words, words), 1, 1), 1)))
                .or(() -> part(words, "q\\d").map(found -> quarter(words, found)))
                .or(() -> part(words, "w(?:eek )?\\d{1,2}").map(found -> week(words, found)))
                .or(() -> part(words, "(?<!\\d)\\d{1,2}(?!\\d)|[a-z]+")
                        .flatMap(found -> Days.month(words, found.year(), found.name()))
                        .map(month -> new Units(Grain.MONTH, month.atDay(1), 1)))
                .map(Units::period);
    }

    private record Part(String year, String name) {
        int number() {
            return Integer.parseInt(name.replaceAll("\\D", ""));
        }
    }

    /** A part of a year, written after the year or before it. */
    private static Optional<Part> part(String words, String pattern) {
        return Words.match("(\\d{4})[-/ ]?(" + pattern + ")", words)
                .map(found -> new Part(found.group(1), found.group(2)))
                .or(() -> Words.match("(" + pattern + "),?[-/ ](\\d{4})", words)
                        .map(found -> new Part(found.group(2), found.group(1))));
    }

    private static Units quarter(String words, Part part) {
        if (part.number() < 1 || part.number() > 4) {
            throw Words.refuse(words, "does not exist: quarters run from Q1 to Q4.");
        }
        return new Units(Grain.QUARTER, LocalDate.of(Days.year(words, part.year()), part.number() * 3 - 2, 1), 1);
    }

    private static Units week(String words, Part part) {
        LocalDate inFirstWeek = LocalDate.of(Days.year(words, part.year()), 1, 4);
        long weeks = inFirstWeek.range(IsoFields.WEEK_OF_WEEK_BASED_YEAR).getMaximum();
        if (part.number() < 1 || part.number() > weeks) {
            throw Words.refuse(words, "does not exist: %s has weeks 1 to %s.".formatted(part.year(), weeks));
        }
        return new Units(Grain.WEEK, inFirstWeek.with(DayOfWeek.MONDAY).plusWeeks(part.number() - 1L), 1);
    }

    private static Failure unknown(String words) {
        if (Words.match(".*(?:fy|fiscal)\\D*\\d{2,4}(?:\\W?q\\d)?", words).isPresent()) {
            return Words.refuse(
                    words,
                    "is ambiguous: some name a fiscal year after its start, others after its end."
                            + " Give its months, as in 2026-04..2027-03.",
                    "last fiscal year",
                    "this fiscal year");
        }
        Optional<MatchResult> past = Words.match("(?:the )?past (.+)", words);
        if (past.isPresent()) {
            return Words.refuse(
                    words,
                    "is ambiguous: it may mean whole units of the calendar, or the days up to yesterday.",
                    "last " + past.get().group(1),
                    "last 30 days");
        }
        return Words.refuse(words, FORMS, Nearest.to(words, spellings(words.replaceAll("\\D", ""))));
    }

    private static List<String> spellings(String digits) {
        List<String> spellings = new ArrayList<>();
        for (Grain grain : Grain.values()) {
            if (!digits.isEmpty()) {
                spellings.add("last %s %ss".formatted(digits, grain.words()));
                continue;
            }
            spellings.add(new RelativePeriod(Kind.LAST, grain, 1).toString());
            spellings.add(new RelativePeriod(Kind.THIS, grain, 1).toString());
            if (grain != Grain.DAY) {
                spellings.add(new RelativePeriod(Kind.TO_DATE, grain, 1).toString());
            }
        }
        return spellings;
    }
}
