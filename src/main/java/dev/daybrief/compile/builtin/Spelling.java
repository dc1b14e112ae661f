package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.Grain;
import dev.daybrief.calendar.ReportCalendar;
import dev.daybrief.database.dialect.Dialect;
import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes expressions in a dialect, leaving to its caller those that depend on the tables at hand. */
record Spelling(Dialect dialect, ReportCalendar calendar) {
    /** {@code known} gives the text of an expression, or null to have it written from its parts. */
    String write(Sql sql, Function<Sql, @Nullable String> known) {
        String text = known.apply(sql);
        if (text != null) {
            return text;
        }
        Function<Sql, String> write = part -> write(part, known);
        if (sql instanceof Sql.Sequence sequence) {
            return sequence.parts().stream().map(write).collect(joining());
        }
        if (sql instanceof Sql.Unportable unportable) {
            return write.apply(unportable.sql());
        }
        if (sql instanceof Sql.Quotient quotient) {
            return dialect.divide(write.apply(quotient.dividend()), write.apply(quotient.divisor()));
        }
        if (sql instanceof Sql.Label label) {
            return "NULLIF(%s, '')"
                    .formatted(dialect.joinWords(
                            label.columns().stream().map(write).toList()));
        }
        if (sql instanceof Sql.Happened happened) {
            return write.apply(happened.date()) + " IS NOT NULL";
        }
        if (sql instanceof Sql.Start start) {
            return later(
                    dialect.startOf(start.grain(), write.apply(start.time()), calendar), start.count(), start.step());
        }
        if (sql instanceof Sql.Window window) {
            return "SUM(%s) OVER (%s)".formatted(write.apply(window.value()), frame(window, write));
        }
        if (sql instanceof Sql.WeekOrder order) {
            return days(
                    write.apply(order.name()),
                    this::name,
                    day -> Math.floorMod(day.getValue() - calendar.weekStart().getValue(), 7));
        }
        return constant(sql);
    }

    /** Of a wall-clock time. */
    String cycle(Sql.Cycle cycle, String time) {
        String day = dialect.startOf(Grain.DAY, time, calendar);
        String number =
                "$seconds(%s, %s) / 86400".formatted(dialect.startOf(Grain.WEEK, time, ReportCalendar.DEFAULT), day);
        return switch (cycle) {
            case DAY_NUMBER -> number;
            case DAY_NAME -> days(number, Sql.Cycle::number, this::name);
            case HOUR -> "FLOOR($seconds(%s, %s) / 3600)".formatted(day, time);
        };
    }

    private String name(DayOfWeek day) {
        return dialect.text(day.getDisplayName(TextStyle.FULL, Locale.ENGLISH));
    }

    private static String days(String value, Function<DayOfWeek, Object> when, Function<DayOfWeek, Object> then) {
        return Arrays.stream(DayOfWeek.values())
                .map(day -> "WHEN %s THEN %s".formatted(when.apply(day), then.apply(day)))
                .collect(joining(" ", "CASE " + value + " ", " END"));
    }

    private String later(String day, int count, Grain step) {
        int length = step == Grain.WEEK ? 7 : Math.max(1, step.months());
        return count == 0
                ? day
                : dialect.plus(
                        day, String.valueOf(count * length), step.months() == 0 ? ChronoUnit.DAYS : ChronoUnit.MONTHS);
    }

    private String frame(Sql.Window window, Function<Sql, String> write) {
        Sql upTo = window.upTo();
        String order = upTo == null
                ? ""
                : "ORDER BY %s ROWS UNBOUNDED PRECEDING".formatted(dialect.order(write.apply(upTo), false));
        return (clause("PARTITION BY", window.within().stream().map(write)) + " " + order).strip();
    }

    private String constant(Sql sql) {
        if (sql instanceof Sql.Truth truth) {
            return dialect.truth(truth.value());
        }
        if (sql instanceof Sql.Day day) {
            return dialect.date(day.date());
        }
        return sql instanceof Sql.Literal literal ? dialect.text(literal.value()) : ((Sql.Text) sql).text();
    }

    /** On a new line, or nothing if there are no items. */
    static String clause(String keyword, Stream<String> items) {
        String list = items.distinct().collect(joining(", "));
        return list.isEmpty() ? "" : "\n" + keyword + " " + list;
    }

    static String select(List<String> items) {
        return (items.size() == 1 ? "SELECT " : "SELECT\n  ") + String.join(",\n  ", items) + "\n";
    }

    /** A query in brackets. No text in it is changed, whatever line breaks it holds. */
    static String nested(String query) {
        return "(\n  "
                + Pattern.compile("'[^']*'|\n")
                        .matcher(query)
                        .replaceAll(found -> found.group().equals("\n") ? "\n  " : "$0")
                + "\n)";
    }
}
