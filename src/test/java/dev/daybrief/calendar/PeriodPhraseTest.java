package dev.daybrief.calendar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PeriodPhraseTest {
    private static final ReportCalendar APRIL = calendar(DayOfWeek.MONDAY, Month.APRIL);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            today                  | 2026-03-10 | 2026-03-10             | 2026-03-09             | 2025-03-10
            yesterday              | 2024-03-01 | 2024-02-29             | 2024-02-28             | 2023-02-28
            yesterday              | 2025-03-01 | 2025-02-28             | 2025-02-27             | 2024-02-28
            last week              | 2026-03-09 | 2026-03-02..2026-03-08 | 2026-02-23..2026-03-01 | 2025-03-03..2025-03-09
            last month             | 2026-05-29 | 2026-04-01..2026-04-30 | 2026-03-01..2026-03-31 | 2025-04-01..2025-04-30
            last month             | 2025-03-31 | 2025-02-01..2025-02-28 | 2025-01-01..2025-01-31 | 2024-02-01..2024-02-29
            last quarter           | 2026-01-01 | 2025-10-01..2025-12-31 | 2025-07-01..2025-09-30 | 2024-10-01..2024-12-31
            last year              | 2026-12-31 | 2025-01-01..2025-12-31 | 2024-01-01..2024-12-31 | 2024-01-01..2024-12-31
            this week              | 2026-03-11 | 2026-03-09..2026-03-15 | 2026-03-02..2026-03-03 | 2025-03-10..2025-03-11
            this month             | 2026-03-10 | 2026-03-01..2026-03-31 | 2026-02-01..2026-02-09 | 2025-03-01..2025-03-09
            this month             | 2026-03-01 | 2026-03-01..2026-03-31 | 2026-02-01             | 2025-03-01
            week to date           | 2026-03-09 | 2026-03-02..2026-03-08 | 2026-02-23..2026-03-01 | 2025-03-03..2025-03-09
            month to date          | 2026-03-31 | 2026-03-01..2026-03-30 | 2026-02-01..2026-02-28 | 2025-03-01..2025-03-30
            month to date          | 2026-03-01 | 2026-02-01..2026-02-28 | 2026-01-01..2026-01-31 | 2025-02-01..2025-02-28
            month to date          | 2024-02-29 | 2024-02-01..2024-02-28 | 2024-01-01..2024-01-28 | 2023-02-01..2023-02-28
            quarter to date        | 2026-05-16 | 2026-04-01..2026-05-15 | 2026-01-01..2026-02-14 | 2025-04-01..2025-05-15
            year to date           | 2025-03-01 | 2025-01-01..2025-02-28 | 2024-01-01..2024-02-28 | 2024-01-01..2024-02-29
            last 30 days           | 2026-05-01 | 2026-04-01..2026-04-30 | 2026-03-02..2026-03-31 | 2025-04-01..2025-04-30
            last 2 weeks           | 2026-03-11 | 2026-02-23..2026-03-08 | 2026-02-09..2026-02-22 | 2025-02-24..2025-03-09
            tomorrow               | 2026-02-28 | 2026-03-01             | 2026-02-28             | 2025-03-01
            next 30 days           | 2026-05-01 | 2026-05-01..2026-05-30 | 2026-04-01..2026-04-30 | 2025-05-01..2025-05-30
            latest June            | 2026-05-31 | 2025-06-01..2025-06-30 | 2025-05-01..2025-05-31 | 2024-06-01..2024-06-30
            latest jun             | 2026-06-11 | 2026-06-01..2026-06-30 | 2026-05-01..2026-05-10 | 2025-06-01..2025-06-10
            next 3 months          | 2026-03-20 | 2026-04-01..2026-06-30 | 2026-01-01..2026-03-31 | 2025-04-01..2025-06-30
            last 3 months          | 2026-04-20 | 2026-01-01..2026-03-31 | 2025-10-01..2025-12-31 | 2025-01-01..2025-03-31
            last fiscal year       | 2026-03-31 | 2024-04-01..2025-03-31 | 2023-04-01..2024-03-31 | 2023-04-01..2024-03-31
            fiscal year to date    | 2026-02-10 | 2025-04-01..2026-02-09 | 2024-04-01..2025-02-09 | 2024-04-01..2025-02-09
            last 2 fiscal quarters | 2026-04-01 | 2025-10-01..2026-03-31 | 2025-04-01..2025-09-30 | 2024-10-01..2025-03-31
            2024                   | 2026-03-10 | 2024-01-01..2024-12-31 | 2023-01-01..2023-12-31 | 2023-01-01..2023-12-31
            2026-03                | 2026-04-01 | 2026-03-01..2026-03-31 | 2026-02-01..2026-02-28 | 2025-03-01..2025-03-31
            2026-03                | 2026-03-10 | 2026-03-01..2026-03-31 | 2026-02-01..2026-02-09 | 2025-03-01..2025-03-09
            2026-Q1                | 2027-01-01 | 2026-01-01..2026-03-31 | 2025-10-01..2025-12-31 | 2025-01-01..2025-03-31
            2026-W09               | 2027-01-01 | 2026-02-23..2026-03-01 | 2026-02-16..2026-02-22 | 2025-02-24..2025-03-02
            2026-W01               | 2027-01-01 | 2025-12-29..2026-01-04 | 2025-12-22..2025-12-28 | 2024-12-30..2025-01-05
            2026-03-01..2026-03-15 | 2027-01-01 | 2026-03-01..2026-03-15 | 2026-02-14..2026-02-28 | 2025-03-01..2025-03-15
            """)
    void resolvesWithItsEarlierPeriods(String phrase, LocalDate due, String days, String before, String yearBefore) {
        Timeframe frame = PeriodPhrase.parse(phrase).resolve(due, APRIL);

        assertThat(frame.period()).hasToString(days);
        assertThat(frame.previousPeriod()).hasToString(before);
        assertThat(frame.previousYear()).hasToString(yearBefore);
    }

    @Test
    void theLatestQuarterIsRefusedWhereTheFiscalYearHasOthers() {
        LocalDate due = LocalDate.of(2026, 3, 10);
        PeriodPhrase second = PeriodPhrase.parse("latest q2");

        assertThat(second.resolve(due, ReportCalendar.DEFAULT).period()).hasToString("2025-04-01..2025-06-30");
        assertThatThrownBy(() -> second.resolve(due, APRIL)).hasMessageContaining("the fiscal year has other quarters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            last 12 months | last month | 2025-03-01..2026-02-28
            last 7 days    | 2025-06    | 2025-06-24..2025-06-30
            year to date   | 2025-06    | 2025-01-01..2025-06-30
            this month     | last month | 2026-02-01..2026-02-28
            last month     | this month | 2026-02-01..2026-02-28
            last 7 days    | this year  | 2026-03-03..2026-03-09
            latest March   | last month | 2025-03-01..2025-03-31
            2024-Q2        | last week  | 2024-04-01..2024-06-30
            """)
    void aPanelCountsBackFromTheEndOfItsReport(String panel, String report, String days) {
        LocalDate due = LocalDate.of(2026, 3, 10);
        Period whole = PeriodPhrase.parse(report).resolve(due, APRIL).period();

        assertThat(PeriodPhrase.parse(panel).resolveWithin(whole, due, APRIL).period())
                .hasToString(days);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  LAST   Fiscal YEAR '       | last fiscal year
            previous month                | last month
            last 1 day                    | yesterday
            last fiscal month             | last month
            Year-to-date                  | year to date
            last_30_days                  | last 30 days
            MTD                           | month to date
            Q1 2026                       | 2026-Q1
            2026q1                        | 2026-Q1
            March 2026                    | 2026-03
            APRIL 2026                    | 2026-04
            2026-3                        | 2026-03
            2026-w9                       | 2026-W09
            2026-3-1                      | 2026-03-01
            2026/03/01                    | 2026-03-01
            1st March 2026                | 2026-03-01
            Mar 1, 2026                   | 2026-03-01
            2026-03-01 to 2026-03-15      | 2026-03-01..2026-03-15
            2026.03.01 .. 2026.03.15      | 2026-03-01..2026-03-15
            from Jan 2026 to Feb 2026     | 2026-01-01..2026-02-28
            2026-03-01..2026-03-31        | 2026-03
            """)
    void forgivesUnambiguousSpellings(String written, String spelling) {
        assertThat(PeriodPhrase.parse(written)).hasToString(spelling).isEqualTo(PeriodPhrase.parse(spelling));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01/02/2026                 | is ambiguous          | 2026-02-01
            01/02/2026 to 03/04/2026   | is ambiguous          | 2026-01-02
            FY2026                     | is ambiguous          | last fiscal year
            past month                 | is ambiguous          | last month
            lst week                   | is not a period       | last week
            last 30 dyas               | is not a period       | last 30 days
            last 0 days                | holds no day          | today
            last 99999999999999 months | is too long           | last 10 years
            2026-03-15..2026-03-01     | ends before it starts | 2026-03-01..2026-03-15
            """)
    void refusesByNameWithASuggestion(String written, String why, String suggestion) {
        Failure failure = catchThrowableOfType(Failure.class, () -> PeriodPhrase.parse(written));

        assertThat(failure).hasMessageContaining(why);
        assertThat(failure.code()).isEqualTo(Code.INVALID_CALL);
        assertThat(failure.suggestions()).contains(suggestion);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "march",
                "2026-13",
                "2026-02-30",
                "2026-Q5",
                "2025-W53",
                "0001",
                "last -3 days",
                "last months"
            })
    void refusesWhatDoesNotExist(String written) {
        assertThatThrownBy(() -> PeriodPhrase.parse(written)).isInstanceOf(Failure.class);
    }

    @Test
    void readsADayButNoLongerPeriod() {
        assertThat(Days.parse(" 2026/3/1 ")).isEqualTo("2026-03-01");
        assertThatThrownBy(() -> Days.parse("2026-03")).hasMessageContaining("is not a date");
        assertThatThrownBy(() -> Days.parse("25.12.2026")).hasMessageContaining("Put the year first");
        assertThatThrownBy(() -> Days.parse("1".repeat(1000))).hasMessageContaining("at most 200 characters");
    }

    @Test
    void relativePeriodsTileTheCalendar() {
        var random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            ReportCalendar calendar = calendar(DayOfWeek.of(1 + random.nextInt(7)), Month.of(1 + random.nextInt(12)));
            LocalDate due = LocalDate.of(2019, 1, 1).plusDays(random.nextInt(4000));
            Grain grain = List.of(Grain.values()).get(1 + random.nextInt(6));
            Timeframe current = PeriodPhrase.parse("this " + grain.words()).resolve(due, calendar);
            Timeframe toDate = PeriodPhrase.parse(grain.words() + " to date").resolve(due, calendar);
            PeriodPhrase phrase = PeriodPhrase.parse("last " + (1 + random.nextInt(13)) + " " + grain.words() + "s");
            Timeframe last = phrase.resolve(due, calendar);

            assertThat(due).isBetween(current.period().start(), current.period().end());
            assertThat(last.period().end().plusDays(1))
                    .isEqualTo(current.period().start());
            assertThat(last.previousPeriod())
                    .isEqualTo(phrase.resolve(last.period().start(), calendar).period());
            assertThat(toDate.period().end()).isEqualTo(due.minusDays(1));
            assertThat(toDate.previousPeriod().end()).isBefore(toDate.period().start());
            assertThat(toDate.previousYear().days())
                    .isBetween(toDate.period().days() - 1, toDate.period().days() + 1);
            assertThat(PeriodPhrase.parse(phrase.toString())).isEqualTo(phrase);
            PeriodPhrase fixed = PeriodPhrase.parse(last.period().toString());
            assertThat(PeriodPhrase.parse(fixed.toString())
                            .resolve(due, calendar)
                            .period())
                    .isEqualTo(last.period());
        }
    }

    private static ReportCalendar calendar(DayOfWeek weekStart, Month fiscalYearStart) {
        return new ReportCalendar(ZoneOffset.UTC, weekStart, fiscalYearStart, Set.of(), Set.of());
    }
}
