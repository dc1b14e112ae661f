package dev.daybrief.calendar;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/** Whole days; both {@code start} and {@code end} belong to it. */
public record Period(LocalDate start, LocalDate end) {
    public Period {
        if (end.isBefore(start)) {
            throw new IllegalArgumentException("A period cannot end before it starts: %s to %s".formatted(start, end));
        }
    }

    boolean contains(LocalDate day) {
        return !day.isBefore(start) && !day.isAfter(end);
    }

    public long days() {
        return ChronoUnit.DAYS.between(start, end) + 1;
    }

    /** The form that {@link PeriodPhrase#parse} reads. */
    @Override
    public String toString() {
        return start.equals(end) ? start.toString() : start + ".." + end;
    }
}
