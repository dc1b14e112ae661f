package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.daybrief.contract.Shop;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A holiday park, asked about in words that its schema does not use, or that can be read in two ways. */
class WordingsTest {
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE guests (
              id INTEGER PRIMARY KEY, fname TEXT, lname TEXT, sex TEXT, nationality TEXT, age INTEGER);
            CREATE TABLE friends (guest_id INTEGER REFERENCES guests, friend_id INTEGER REFERENCES guests);
            CREATE TABLE cabins (
              id INTEGER PRIMARY KEY, name TEXT, cabin_type TEXT, wifi TEXT, beds INTEGER, tariff INTEGER);
            CREATE TABLE stays (
              id INTEGER PRIMARY KEY, guest_id INTEGER REFERENCES guests, cabin_id INTEGER REFERENCES cabins,
              stay_start_date DATE, stay_end_date DATE, stay_status_code TEXT, agreed_rent INTEGER);
            CREATE TABLE payments (
              id INTEGER PRIMARY KEY, stay_id INTEGER REFERENCES stays, paid_on DATE, method TEXT, amount INTEGER);
            CREATE TABLE returns (id INTEGER PRIMARY KEY, payment_id INTEGER REFERENCES payments, amount INTEGER);
            CREATE TABLE jobs (id INTEGER PRIMARY KEY, title TEXT, min_salary INTEGER, max_salary INTEGER);
            CREATE TABLE sections (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE dishes (id INTEGER PRIMARY KEY, name TEXT, section_id INTEGER REFERENCES sections, stock INTEGER);
            CREATE TABLE visitors (day DATE, gate TEXT, visitors INTEGER);
            INSERT INTO guests VALUES
              (1, 'Ada', 'Roe', 'F', 'Peru', 30), (2, 'Bob', 'Ng', 'M', 'Chile', 45), (3, 'Cyd', 'Orr', 'F', 'Peru', 60);
            INSERT INTO friends VALUES (1, 2), (2, 3);
            INSERT INTO cabins VALUES
              (1, 'Fir', 'lodge', 'yes', 2, 50), (2, 'Oak', 'lodge', 'no', 4, 70), (3, 'Elm', 'yurt', 'yes', 6, 90);
            INSERT INTO stays VALUES
              (1, 1, 1, '2025-01-05', '2025-01-07', 'confirmed', 45), (2, 2, 1, '2025-02-01', '2025-02-03', 'cancelled', 50),
              (3, 1, 2, '2025-03-01', '2025-03-09', 'confirmed', 65);
            INSERT INTO payments VALUES
              (1, 1, '2025-01-05', 'cash', 100), (2, 3, '2025-03-01', 'card', 400),
              (3, 3, '2025-03-02', 'cash', 20), (4, 3, '2025-03-03', 'card', 80);
            INSERT INTO returns VALUES (1, 2, 30), (2, 1, 5);
            INSERT INTO jobs VALUES (1, 'Cook', 10, 20), (2, 'Guide', 15, 30);
            INSERT INTO sections VALUES (1, 'Desserts'), (2, 'Soups');
            INSERT INTO dishes VALUES (1, 'Flan', 1, 0), (2, 'Tart', 1, 3), (3, 'Broth', 2, 5);
            INSERT INTO visitors VALUES ('2025-03-01', 'North', 40), ('2025-03-02', 'North', 60)""");
    private static final String KNOWLEDGE = """
            metrics:
              refunded: {sql: sum(returns.amount)}
              cash collected: {sql: sum(payments.amount)}
              quoted rent: {sql: sum(cabins.tariff)}
            """;

    @TempDir
    Path root;

    private String rows(String question) {
        return Shop.answer(root, DATABASE, KNOWLEDGE, question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            first and last names of guests from Chile              | Bob,Ng
            start and end dates of cancelled stays                 | 2025-02-01,2025-02-03
            number of guests by gender                             | F,2; M,1
            number of guests by country                            | Peru,2; Chile,1
            number of guests over 40 years old                     | 2
            number of stays by status                              | confirmed,2; cancelled,1
            number of cabins by type of cabin                      | lodge,2; yurt,1
            title and minimum salary of jobs                       | Cook,10; Guide,15
            all information about the job titled Cook              | Cook,1,10,20
            refunded by method                                     | card,30; cash,5
            in which month did we collect the most cash            | 2025-03-01,500
            """)
    void aNameIsFoundInOtherWords(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Good morning, could I have the number of cabins? Many thanks | 3
            number of cabins with wifi                             | 2
            number of cabins without wifi                          | 1
            number of dishes out of stock                          | 1
            number of dishes in stock                              | 2
            names of cabins with "l" in their name                 | Elm
            number of cabins with beds above 5 or below 3          | 2
            number of cabins with beds in the 3 to 5 range         | 1
            number of cabins across the whole estate               | 3
            guest headcount                                        | 3
            what percent of payments were cash                     | 0.5
            cash collected, cabin by method                        | Oak,card,480; Fir,cash,100; Oak,cash,20
            cash collected by cabin, smallest at the top           | Fir,100; Oak,500
            which desserts are out of stock                        | Flan,0
            """)
    void aTurnOfPhraseIsReadAsItsPlainForm(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number of visitors                                     | the sum of visitors.visitors
            total rent                                             | quoted rent
            number of cabins with beds above 5 and below 3         | beds
            names of the friends of Bob                            | friend
            names of visitors                                      | name
            please cancel all stays                                | cancel
            cash collected net of returns                          | net
            the names of cabins and dishes                         | two tables
            """)
    void aWordingWithASecondReadingIsRefused(String question, String reason) {
        assertThatThrownBy(() -> rows(question)).hasMessageContaining(reason);
    }
}
