package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.daybrief.contract.Shop;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A workshop that repairs by appointment: lengths of time, days of the week, averages over time and rates. */
class WorkshopTest {
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, city TEXT, credit_limit INTEGER, joined_on DATE);
            CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE appointments (
              id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, branch_id INTEGER REFERENCES branches, status TEXT,
              booked_on DATE, starts_at TIMESTAMP, ends_at TIMESTAMP, cancelled_on DATE);
            CREATE TABLE repairs (
              id INTEGER PRIMARY KEY, branch_id INTEGER REFERENCES branches, opened_at TIMESTAMP, resolved_at TIMESTAMP, labor_hours INTEGER);
            CREATE TABLE invoices (
              id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, status TEXT, pay_method TEXT, amount INTEGER, tax INTEGER,
              issued_on DATE, due_on DATE, paid_on DATE);
            CREATE TABLE quotes (
              id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, stage TEXT, price INTEGER, created_on DATE, closed_on DATE);
            INSERT INTO quotes VALUES
              (1, 1, 'Won', 80, '2025-12-01', '2026-03-02'), (2, 2, 'Won', 20, '2026-03-01', '2026-04-02'), (3, 2, 'Lost', 90, '2026-03-01', '2026-03-09');
            INSERT INTO customers VALUES (1, 'Ada', 'Oslo', 500, '2025-01-01'), (2, 'Bob', 'Bern', 100, '2025-02-01');
            INSERT INTO branches VALUES (1, 'Dock'), (2, 'Hill');
            INSERT INTO appointments VALUES
              (1, 1, 1, 'done', '2026-02-20', '2026-03-02 09:00:00', '2026-03-02 09:30:00', NULL),
              (2, 1, 2, 'cancelled', '2026-02-01', '2026-03-07 09:15:00', '2026-03-07 10:45:00', '2026-02-10'),
              (3, 2, 1, 'cancelled', '2026-03-06', '2026-03-08 14:00:00', '2026-03-08 15:00:00', '2026-03-07'),
              (4, 2, 1, 'planned', '2026-04-10', '2026-04-21 14:00:00', '2026-04-21 15:00:00', NULL);
            INSERT INTO repairs VALUES
              (1, 1, '2026-03-02 08:00:00', '2026-03-07 08:00:00', 2), (2, 2, '2026-03-03 08:00:00', '2026-03-03 20:00:00', 9),
              (3, 2, '2026-03-04 08:00:00', NULL, 1);
            INSERT INTO invoices VALUES
              (1, 1, 'paid', 'card', 310, 31, '2026-01-10', '2026-02-09', '2026-01-20'),
              (2, 2, 'paid', 'cash', 124, 0, '2026-02-01', '2026-03-03', '2026-03-05'),
              (3, NULL, 'open', 'card', 62, 0, '2026-03-25', '2026-04-24', NULL),
              (4, 1, 'void', 'card', 900, 90, '2026-03-26', '2026-06-01', NULL)""");
    private static final String KNOWLEDGE = """
            tables:
              appointments: {date: starts_at}
              repairs: {date: opened_at}
              invoices: {date: issued_on}
              quotes: {date: created_on}
            metrics:
              revenue: {sql: sum(invoices.amount), where: "invoices.status <> 'void'"}
              cash takings: {sql: sum(invoices.amount), where: "invoices.status <> 'void' and invoices.pay_method = 'cash'"}
            """;

    @TempDir
    Path root;

    private String rows(String question) {
        return Shop.answer(root, DATABASE, KNOWLEDGE, question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            average days to pay                                             | 21
            how long does it take customers to pay                          | 21
            average days from issue to payment by city                      | Bern,32; Oslo,10
            the best customer by average days to pay                        | Ada,10
            how many invoices were paid within 30 days                      | 1
            how many invoices were paid less than 5 days late               | 1
            how many invoices were paid more than 1 day late last month     | 1
            how many appointments were booked within 3 days of the start    | 1
            average days between appointment and booking                    | 14.25
            average resolution time                                         | 66
            how many repairs took more than 2 days                          | 1
            average duration of appointments                                | 60
            number of appointments longer than 1 hour                       | 1
            """)
    void theTimeBetweenTwoDatesIsAColumn(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            appointments by day of week                                     | Monday,1; Tuesday,1; Saturday,1; Sunday,1
            appointments by hour                                            | 9,2; 14,2
            how many appointments on weekends                               | 2
            how many repairs were resolved on weekends                      | 1
            how many repairs on weekends                                    | 0
            growth in appointments this week vs next week                   | 1,0,null
            how many appointments next week                                 | 1
            how many invoices are due within 30 days                        | 1
            total amount of invoices due in the next 2 months               | 900
            average daily revenue last month                                | 2
            average monthly revenue from 2026-01-01 to 2026-02-14           | 289.3333
            average number of appointments a day this month                 | 0
            how many quotes with a price over 50 did we win last month      | 1
            when did each customer last pay an invoice                      | Bob,2026-03-05; Ada,2026-01-20
            """)
    void daysGoByTheDateThatIsMeant(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cancellation rate last month                                    | 0.6666667
            the worst branch by cancellation rate                           | Hill,1
            tax as a % of revenue                                           | 0.0625
            repairs as a % of appointments by branch                        | Hill,2; Dock,0.3333333
            customers with revenue above their credit limit                 | Bob,124
            customers with appointments at more than one branch             | Ada,2
            what share of revenue came from cash takings                     | 0.25
            invoice count, total tax and largest amount                     | 4,121,900
            revenue minus cash takings                                      | 496,124,372
            appointments booked and revenue in February 2026                | 2,124
            how many branches opened at least 2 repairs                     | 1
            revenue by payment method                                       | card,372; cash,124
            revenue by customer                                             | Ada,310; Bob,124; null,62
            revenue for each customer                                       | Ada,310; Bob,124
            """)
    void bothSidesOfARatioOrATestAreOfTheSameRows(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            repairs _ within 3 days                                         | Cannot tell
            what caused the cancellations                                   | a cause
            number of invoices minus revenue                                | Only two sums
            which invoices were paid, and when                              | "when" asks for
            invoices with both card and cash                                | two values of one row
            revenue next month                                              | forecast
            how many repairs next week                                      | forecast
            average hours from issue to payment                             | time of day
            revenue by hour of day                                          | time of day
            how many appointments on Monday                                 | Monday
            customers with no appointments on weekends                      | days of the week
            average number of customers per day last month                  | only tells when a row began
            average daily revenue by month                                  | more than an average
            customers with appointments at all branches                     | at all
            """)
    void whatMayGoEitherWayIsRefused(String question, String reason) {
        assertThatThrownBy(() -> rows(question)).hasMessageContaining(reason);
    }
}
