package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.daybrief.contract.Shop;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A concert hall with a bar. Each question has a second reading that gives other rows. */
class VenueTest {
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, has_pass INTEGER);
            CREATE TABLE shows (
              id INTEGER PRIMARY KEY, title TEXT, status TEXT, show_date DATE, withdrawn_on DATE, complaints INTEGER);
            CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, ordered_on DATE);
            CREATE TABLE tickets (
              id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders, show_id INTEGER REFERENCES shows, price INTEGER);
            CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category_id INTEGER REFERENCES categories, vintage_year INTEGER);
            CREATE TABLE order_items (
              id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders, product_id INTEGER REFERENCES products, quantity INTEGER);
            CREATE TABLE payments (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders, paid_on DATE, method TEXT, amount INTEGER);
            CREATE TABLE faults (
              id INTEGER PRIMARY KEY, priority TEXT, area TEXT, reported_on DATE, repaired_on DATE, repair_cost INTEGER);
            INSERT INTO customers VALUES (1, 'Ada', 22, 1), (2, 'Bob', 70, 0), (3, 'Cyd', 40, 0);
            INSERT INTO shows VALUES
              (1, 'Aria', 'played', '2025-02-01', NULL, 1), (2, 'Blues', 'on hold', '2026-02-01', NULL, 9),
              (3, 'Carols', 'withdrawn', '2024-12-01', '2025-01-05', 4);
            INSERT INTO orders VALUES (1, 1, '2024-12-10'), (2, 2, '2025-01-10'), (3, 2, '2025-06-01');
            INSERT INTO tickets VALUES (1, 1, 1, 10), (2, 2, 1, 20), (3, 3, 2, 40);
            INSERT INTO categories VALUES (1, 'Wine'), (2, 'Pastries');
            INSERT INTO products VALUES (1, 'Rioja', 1, 2019), (2, 'Soave', 1, 2023), (3, 'Bun', 2, NULL);
            INSERT INTO order_items VALUES (1, 1, 1, 2), (2, 2, 2, 5), (3, 2, 3, 1);
            INSERT INTO payments VALUES
              (1, 1, '2025-01-02', 'card', 90), (2, 2, '2025-01-10', 'cash', 5), (3, 3, '2025-06-01', 'card', 6);
            INSERT INTO faults VALUES
              (1, 'high', 'foyer', '2024-12-01', '2025-01-03', 100), (2, 'high', 'foyer', '2025-03-01', NULL, 7),
              (3, 'low', 'stage', '2025-04-01', '2025-04-02', 30)""");
    private static final String KNOWLEDGE = """
            tables:
              shows: {date: show_date}
              orders: {date: ordered_on}
              faults: {date: reported_on}
            metrics:
              revenue: {sql: sum(tickets.price)}
              units sold: {sql: sum(order_items.quantity)}
              buyers: {sql: count(distinct orders.customer_id)}
              complaint total: {sql: sum(shows.complaints)}
            """;

    @TempDir
    Path root;

    private String rows(String question) {
        return Shop.answer(root, DATABASE, KNOWLEDGE, question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            revenue in 2025                                        | 60
            revenue from shows in 2025                             | 30
            revenue from shows taking place in 2026                | 40
            total amount of payments for orders placed in 2025     | 11
            top 1 customer by 2025 revenue                         | Bob,60
            number of shows withdrawn in 2025                      | 1
            total repair cost of faults repaired in 2025           | 130
            number of orders without order items in 2024           | 0
            unique buyers in 2025                                  | 1
            how many orders had no order items in 2024             | 0
            new faults and number of orders in 2025                | 2,2
            """)
    void aPeriodBelongsToWhatItStandsBeside(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            titles of shows on hold                                | Blues
            how many high priority foyer faults                    | 2
            how many customers with a pass are there               | 1
            number of products with vintage year 2020 or older     | 1
            how many wines did we sell                             | 7
            pastry units sold                                      | 1
            units sold of 2020 vintage year or older               | 2
            what did we take in 2025 excluding Aria                | 40
            Wine units sold and total units sold                   | 7,8
            percent of units sold from Wine by year                | 2024-01-01,1; 2025-01-01,0.8333333
            customers without a pass had revenue over 15           | Bob,60
            payments per order                                     | 33.66667
            wines sold                                             | 7
            how many wine units did we sell                        | 7
            number of payments worth more than 50                  | 1
            number of tickets, orders and payments                 | 3,3,3
            payments by method: count and total amount             | card,2,96; cash,1,5
            which customer paid the most                           | Ada,90
            the worst show by complaint total                      | Blues,9
            number of customers over 65                            | 1
            lowest, highest and average age                        | 22,70,44
            """)
    void noWordIsDroppedOrTurnedRound(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            revenue by customers over 65                           | their age
            customers who only bought Wine                         | all the rows
            revenue from new customers in 2025                     | new customers
            number of wine products but not pastries               | second value
            units sold per product by category                     | a row for each
            the best ticket by price                               | highest price
            """)
    void whatMayGoEitherWayIsRefused(String question, String reason) {
        assertThatThrownBy(() -> rows(question)).hasMessageContaining(reason);
    }
}
