package dev.daybrief.compile.builtin;

import dev.daybrief.result.NumberStyle;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A unit of measurement. Only those of one {@code kind} convert into each other. */
record Unit(String kind, BigDecimal size) {
    private static final String TABLE = """
            time 0.001: ms millisecond milliseconds millis
            time 1: second seconds sec secs
            time 60: minute minutes min mins
            time 3600: hour hours hr hrs h
            time 86400: day days
            time 604800: week weeks
            age 1: month months
            age 12: year years yrs
            mass 0.001: gram grams g
            mass 1: kg kgs kilo kilos kilogram kilograms
            mass 1000: tonne tonnes
            pounds 1: lb lbs
            length 0.01: cm
            length 1: meter meters metre metres
            length 1000: km kms kilometer kilometers kilometre kilometres
            sqm 1: sqm sqmetres sqmeters
            sqft 1: sqft sqfeet
            feet 1: ft feet foot
            miles 1: mile miles mi
            bytes 1: byte bytes
            megabytes 1: mb megabytes
            gigabytes 1: gb gigabytes
            money 0.01: cent cents pence
            money 1: $ € £ dollar dollars usd euro euros eur gbp pound pounds quid won krw 원 bucks
            fraction 0.01: % percent percentage pct
            fraction 1: fraction
            volume 1: liter liters litre litres
            gallons 1: gallon gallons
            energy 1: kwh
            energy 1000: mwh
            """;
    private static final Map<String, Unit> UNITS = read();
    private static final Map<String, String> CURRENCIES = Map.of(
            "dollar",
            "USD|CAD|AUD|NZD|SGD|HKD",
            "usd",
            "USD",
            "euro",
            "EUR",
            "eur",
            "EUR",
            "gbp",
            "GBP",
            "pound",
            "GBP",
            "won",
            "KRW",
            "krw",
            "KRW");

    static Optional<Unit> named(String word) {
        return Optional.ofNullable(UNITS.get(joined(word.toLowerCase(Locale.ROOT))));
    }

    /** Whether the name or the description of a column gives it a unit of this kind. */
    static boolean measures(Field field, String word, Tables tables) {
        return named(word).flatMap(unit -> unit.in(field, tables)).isPresent();
    }

    /** Whether the name of a column ends in a unit of weight, length or volume. */
    static boolean isPhysical(Field field) {
        return !Words.of(field.name()).contains("per")
                && named(Words.spelt(field.name()).replaceFirst(".* ", ""))
                        .filter(unit -> unit.kind.matches("mass|pounds|length|miles|volume|gallons"))
                        .isPresent();
    }

    /** How many of the measure's own units make one of the word's. */
    static BigDecimal factor(String word, Plan.Measure measure, Tables tables) {
        Unit asked = named(isWeight(word, measure) ? "lb" : word).orElseThrow();
        NumberStyle style = measure.style();
        asked.requireCurrency(word, measure);
        Sql value = measure.sql() instanceof Sql.Aggregate it && !it.function().equals("count")
                ? it.argument()
                : measure.sql();
        Unit own = asked.in(measure.name())
                .or(() -> value instanceof Sql.Column column ? asked.in(column.field(), tables) : Optional.empty())
                .or(() -> tables.description(measure.name()).flatMap(asked::in))
                .orElse(null);
        boolean counted =
                measure.sql() instanceof Sql.Aggregate it && it.function().equals("count");
        boolean plain = (asked.kind.equals("money") && !counted)
                || (asked.kind.equals("age") && Words.stems(measure.name()).contains("age"));
        if (style == null ? own == null && isFraction(measure) : style.kind() == NumberStyle.Kind.PERCENT) {
            own = named("fraction")
                    .filter(fraction -> fraction.kind.equals(asked.kind))
                    .orElse(null);
        } else if (own == null && plain) {
            own = named(asked.kind.equals("age") ? "years" : "$").orElseThrow();
        }
        if (own == null) {
            throw Refusal.because(
                    "Cannot tell how \"%s\" relates to %s. Leave the unit out, or name that of the column in its \"description\" in the knowledge file."
                            .formatted(word, measure.reading()));
        }
        return asked.size.divide(own.size, MathContext.DECIMAL64).stripTrailingZeros();
    }

    /** One total over another or the average of a flag, with no factor such as 100. */
    private static boolean isFraction(Plan.Measure measure) {
        boolean ofFlag = measure.sql() instanceof Sql.Aggregate it
                && it.function().equals("avg")
                && ((it.argument() instanceof Sql.Column column
                                && column.field().isFlag())
                        || it.all(Sql.Text.class).stream()
                                .anyMatch(part -> part.text().matches("(?s).*THEN 1(\\.0)? ELSE 0(\\.0)? END")));
        return (ofFlag || !measure.sql().all(Sql.Quotient.class).isEmpty())
                && measure.sql().all(Sql.Text.class).stream()
                        .noneMatch(it -> it.text().matches("(?s).*\\d\\d.*"));
    }

    private static boolean isWeight(String word, Plan.Measure measure) {
        return Words.fit(word, "(?i)pounds?")
                && Words.hasAny(measure.name(), Words.stems("weight mass load lbs kg grams tonnes"));
    }

    private void requireCurrency(String word, Plan.Measure measure) {
        NumberStyle style = measure.style();
        String codes = CURRENCIES.get(Words.singular(word));
        if (codes != null
                && style != null
                && style.currency() != null
                && !style.currency().getCurrencyCode().matches(codes)) {
            throw Refusal.because(
                    "%s is in %s, and no rate of exchange is known.".formatted(measure.name(), style.currency()));
        }
    }

    private Optional<Unit> in(Field field, Tables tables) {
        return in(field.name()).or(() -> tables.description(field).flatMap(this::in));
    }

    /** The one unit of this kind that a text names. */
    private Optional<Unit> in(String text) {
        List<Unit> units = Words.of(Words.spelt(joined(text))).stream()
                .flatMap(word -> named(word).stream())
                .filter(unit -> unit.kind.equals(kind))
                .distinct()
                .toList();
        return units.stream().filter(unit -> units.size() == 1).findFirst();
    }

    private static String joined(String text) {
        return Words.spaced(text).isEmpty()
                ? text
                : Words.spaced(text).replace("square ", "sq").replace("sq ", "sq");
    }

    private static Map<String, Unit> read() {
        Map<String, Unit> units = new HashMap<>();
        TABLE.lines()
                .map(line -> List.of(line.split(":? ", -1)))
                .forEach(words -> words.stream()
                        .skip(2)
                        .forEach(word -> units.put(word, new Unit(words.get(0), new BigDecimal(words.get(1))))));
        return units;
    }
}
