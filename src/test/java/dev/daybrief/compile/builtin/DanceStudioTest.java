package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.daybrief.contract.Shop;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A studio whose places are booked in one month and taken up in the next. */
class DanceStudioTest {
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE lessons (id INTEGER PRIMARY KEY, starts_at DATE, status TEXT);
            CREATE TABLE bookings (id INTEGER PRIMARY KEY, lesson_id INTEGER NOT NULL REFERENCES lessons, booked_at DATE, status TEXT);
            CREATE TABLE videos (id INTEGER PRIMARY KEY, rec_dt DATE, pub_dt DATE);
            INSERT INTO lessons VALUES (1, '2026-03-03', 'Held'), (2, '2026-03-10', 'Cancelled'), (3, '2026-04-01', 'Held');
            INSERT INTO bookings VALUES
              (1, 1, '2026-02-20', 'Attended'), (2, 1, '2026-02-21', 'Attended'), (3, 1, '2026-02-22', 'No-show'),
              (4, 3, '2026-03-30', 'Attended');
            INSERT INTO videos VALUES (1, '2026-02-20', '2026-03-02'), (2, '2026-02-21', '2026-03-03'), (3, '2026-03-20', '2026-04-02')""");
    private static final String KNOWLEDGE = """
            tables:
              bookings: {date: booked_at}
              videos: {date: pub_dt}
            metrics:
              attendance: {sql: count(bookings.id), where: "bookings.status = 'Attended'"}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            attendance last month                    | 2
            number of no-show bookings last month    | 1
            number of bookings last month            | 1
            how many lessons were held last month    | 1
            number of lessons last month             | 2
            number of videos recorded last month     | 1
            number of videos last month              | 2
            number of bookings recorded last month   | 1
            """)
    void aStateOrAVerbChoosesTheRowsAndTheirDate(String question, String rows, @TempDir Path root) {
        assertThat(Shop.answer(root, DATABASE, KNOWLEDGE, question)).isEqualTo(rows);
    }
}
