package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.daybrief.contract.Shop;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A shop that sells gear, gives lessons and has subscribers, where most tables have several dates. */
class HireShopTest {
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE brands (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
            CREATE TABLE products (
              id INTEGER PRIMARY KEY, name TEXT, brand_id INTEGER REFERENCES brands, features TEXT, list_price INTEGER,
              unit_cost INTEGER, qty_on_hand INTEGER, reorder_level INTEGER);
            CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, registered_on DATE, left_on DATE);
            CREATE TABLE orders (
              id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members, status TEXT, channel TEXT, shipping_fee INTEGER,
              ordered_on DATE, promised_on DATE, shipped_on DATE, delivered_on DATE);
            CREATE TABLE order_ln (
              id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders, product_id INTEGER REFERENCES products,
              quantity INTEGER, unit_price INTEGER);
            CREATE TABLE invoices (
              id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders, issued_on DATE, paid_on DATE, tax_amount INTEGER);
            CREATE TABLE subscriptions (
              id INTEGER PRIMARY KEY, status TEXT, start_date DATE, cancelled_on DATE, cancel_reason TEXT);
            CREATE TABLE payments (
              id INTEGER PRIMARY KEY, subscription_id INTEGER REFERENCES subscriptions, status TEXT, due_on DATE, paid_on DATE,
              amount INTEGER);
            CREATE TABLE lessons (
              id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members, booked_on DATE, lesson_date DATE,
              duration_minutes INTEGER, status TEXT, rebooked_on DATE, rebooked_by TEXT);
            CREATE TABLE costs (id INTEGER PRIMARY KEY, incurred_on DATE, amount INTEGER);
            CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE boats (id INTEGER PRIMARY KEY, branch_id INTEGER REFERENCES branches, warranty_end DATE, term_dt DATE);
            CREATE TABLE staff (id INTEGER PRIMARY KEY, name TEXT, branch_id INTEGER REFERENCES branches);
            CREATE TABLE rentals (
              id INTEGER PRIMARY KEY, boat_id INTEGER REFERENCES boats, staff_id INTEGER REFERENCES staff,
              member_id INTEGER REFERENCES members, rental_date DATE);
            CREATE TABLE washes (id INTEGER PRIMARY KEY, boat_id INTEGER REFERENCES boats, staff_id INTEGER REFERENCES staff);
            CREATE TABLE checks (id INTEGER PRIMARY KEY, boat_id INTEGER REFERENCES boats, staff_id INTEGER REFERENCES staff);
            INSERT INTO brands VALUES (1, 'Nord', 'Norway'), (2, 'Sud', 'Italy');
            INSERT INTO products VALUES
              (1, 'Oar', 1, 'Carbon', 30, 10, 2, 5), (2, 'Vest', 2, 'Carbon,Whistle', 15, 5, 10, 5), (3, 'Horn', 2, 'Whistle', 8, 25, 0, 0);
            INSERT INTO members VALUES (1, 'Ann', '2024-01-01', '2024-01-11'), (2, 'Bo', '2026-03-01', NULL), (3, 'Cy', '2026-03-02', NULL);
            INSERT INTO orders VALUES
              (1, 1, 'delivered', 'in-app', 0, '2026-02-01', '2026-02-05', '2026-02-02', '2026-02-12'),
              (2, 2, 'shipped', 'web', 4, '2026-03-01', '2026-03-09', '2026-03-02', NULL),
              (3, NULL, 'delivered', 'web', 4, '2026-03-05', '2026-03-09', '2026-03-06', '2026-03-09'),
              (4, 2, 'cancelled', 'web', 4, '2026-03-06', '2026-03-19', NULL, NULL);
            INSERT INTO order_ln VALUES (1, 1, 1, 1, 30), (2, 2, 2, 2, 15), (3, 3, 3, 5, 8), (4, 4, 1, 9, 30);
            INSERT INTO invoices VALUES (1, 1, '2026-02-12', '2026-03-03', 6), (2, 2, '2026-03-02', NULL, 7);
            INSERT INTO subscriptions VALUES
              (1, 'cancelled', '2025-01-01', '2026-03-10', 'moved'), (2, 'active', '2026-03-01', NULL, NULL), (3, 'active', '2025-01-01', NULL, NULL);
            INSERT INTO payments VALUES
              (1, 2, 'failed', '2026-03-01', NULL, 9), (2, 2, 'settled', '2026-03-01', '2026-03-04', 9),
              (3, 3, 'settled', '2026-02-27', '2026-03-01', 19), (4, 3, 'settled', '2026-03-27', '2026-03-28', 29);
            INSERT INTO lessons VALUES
              (1, 2, '2026-03-01', '2026-03-03', 90, 'no show', NULL, NULL), (2, 2, '2026-03-01', '2026-03-11', 30, 'no show', NULL, NULL),
              (3, 3, '2026-03-05', '2026-03-08', 60, 'held', '2026-03-06', 'coach');
            INSERT INTO costs VALUES (1, '2026-03-01', 40), (2, '2026-03-02', 2);
            INSERT INTO branches VALUES (1, 'Pier'), (2, 'Lake');
            INSERT INTO boats VALUES (1, 1, '2020-01-01', '2026-01-01'), (2, 2, '2040-01-01', NULL);
            INSERT INTO staff VALUES (1, 'Di', 1), (2, 'Ed', 2);
            INSERT INTO rentals VALUES (1, 1, 1, 2, '2026-03-01'), (2, 1, 1, 2, '2026-03-02'), (3, 2, 2, 3, '2026-03-02');
            INSERT INTO washes VALUES (1, 1, 1), (2, 1, 2)""");
    private static final String KNOWLEDGE = """
            tables:
              orders: {date: ordered_on}
              invoices: {date: issued_on}
              payments: {date: paid_on}
              subscriptions: {date: start_date}
              members: {date: registered_on}
              lessons: {date: lesson_date}
            metrics:
              revenue: {sql: sum(order_ln.quantity * order_ln.unit_price), where: "orders.status <> 'cancelled'", synonyms: [sales]}
              tax: {sql: sum(invoices.tax_amount)}
              delivered fees: {sql: sum(orders.shipping_fee), where: "orders.status = 'delivered'"}
            filters:
              open orders: {where: "orders.status NOT IN ('delivered', 'cancelled')", synonyms: [backlog]}
            """;

    @TempDir
    Path root;

    private String rows(String question) {
        return Shop.answer(root, DATABASE, KNOWLEDGE, question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number of failed payments last month                             | 1
            tax collected last month                                         | 6
            number of subscriptions by cancel reason last month              | moved,1
            average number of payments per subscription last month           | 1.5
            how many orders have shipped                                     | 3
            how many orders have not shipped yet                             | 1
            what percentage of orders have been shipped                      | 0.75
            how many orders were delivered on time                           | 1
            how many orders took more than 7 days to arrive                  | 1
            how many orders were delivered more than 7 days after they shipped | 1
            how many days ahead do people book a lesson, on average          | 5
            how many lessons were booked less than 3 days in advance         | 1
            on average, how many days after issue do invoices get paid       | 19
            how many days did members stay with us on average                | 10
            when was the most recent order delivered                         | 2026-03-09
            signups last month                                               | 2
            number of signups                                                | 3
            when was the last open order                                     | 2026-03-01
            what percentage of delivered orders arrived by the promised date | 0.5
            how many members took a lesson on 2026-03-11                     | 1
            orders shipped and invoices issued last month                    | 2,1
            revenue so far this year                                         | 100
            latest lesson date for each member                               | Bo,2026-03-11; Cy,2026-03-08
            what share of members have left                                  | 0.3333333
            number of boats whose warranty ends in 2040                      | 1
            what percentage of payments last month were failed               | 0.3333333
            number of subscriptions with no cancel reason last month         | 1
            number of orders by month through March 2026                     | 2026-02-01,1; 2026-03-01,3
            number of boats terminated in 2026                               | 1
            number of orders in March                                        | 3
            """)
    void rowsGoByTheDateThatIsMeant(String question, String expected) {
        assertThat(rows(question)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            what is our stock worth at cost                                  | 70
            value of the inventory at list price by brand                    | Sud,150; Nord,60
            products below their reorder level                               | Oar,2,5
            products under $10                                               | Horn,8
            how many products have Whistle                                   | 2
            products with Carbon and Whistle                                 | Vest
            products without Whistle                                         | Oar
            units sold                                                       | 8
            top 1 orders by value                                            | 3,40
            in-app revenue                                                   | 30
            revenue from anywhere but web                                    | 30
            how many orders had free shipping                                | 1
            shipping fees on web orders                                      | 12
            what percentage of revenue came from members                     | 0.6
            share of cancelled orders by month in Q1 2026                    | 2026-01-01,null; 2026-02-01,0; 2026-03-01,0.3333333
            what were our costs last month                                   | 42
            smallest and largest settled payment                             | 9,29
            how many hours of lessons did we have in March 2026              | 3
            members who have been a no show at least twice                   | Bo,2
            unique renters in 2026                                           | 2
            number of active subscriptions and number of lessons             | 2,3
            how many current members do we have                              | 2
            settled payments last month                                      | 57,3
            combined list price of products                                  | 53
            ratio of revenue to shipping fee                                 | 12.5
            number of orders with a shipping fee                             | 3
            revenue from orders with shipping fees                           | 70
            how many different products did we sell in March 2026            | 2
            units on hand by brand                                           | Sud,10; Nord,2
            best channel by cancelled orders                                 | web,1
            which brand's products brought in the most revenue               | Sud,70
            total amount across the payments that are settled                | 57
            percentage of orders delivered by channel                        | in-app,1; web,0.3333333
            number of rentals by branch                                      | Pier,2; Lake,1
            """)
    void eachFigureIsOfTheRightRows(String question, String expected) {
        assertThat(rows(question)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number of washes by branch                                       | could mean boats > branches or staff > branches
            number of checks by branch                                       | could mean boats > branches or staff > branches
            revenue vs last year                                             | Name the period that is set against
            revenue in March vs April 2026                                   | Write the year
            number of payments due in May                                    | Write the year
            how many active subscriptions last month                         | only tells when a row began
            how many subscriptions did we have last month                    | only tells when a row began
            total members by month                                           | only tells when a row began
            backlog last week                                                | how things stand today
            how many boats are out of warranty                               | Cannot place "warranty"
            shipping revenue last month                                      | Cannot place "shipping"
            sales paid last month                                            | does not lead to
            revenue by country                                               | where the goods come from
            delivered fees for open orders                                   | leaves out the rows
            percentage of orders delivered on time                           | or those that were late
            median revenue                                                   | aggregate already
            median amount per subscription                                   | the median of their totals
            members whose first order was in 2026 by month                   | the day of one row
            payments last month                                              | is a table
            how many lessons did members rebook last month                   | who did that
            revenue in March so far                                          | Write the year
            revenue for product $zone                                        | $zone is built in
            which products are going to sell                                 | a forecast
            products above the average list price of their brand             | conditions after "average"
            most popular features                                            | needs a measure
            how many members did we have last month                          | only tells when a row began
            how many lessons are booked for September                        | Write the year
            revenue until December                                           | Write the year
            how many members placed their first order in 2026 by channel     | the day of one row
            products with revenue above average for the brand                | conditions after "average"
            members with duration above average                              | that of each row
            average stock value at cost per brand                            | an aggregate of aggregates
            number of products for Carbon vs Whistle                         | several of
            put Oar on order                                                 | a change to the data
            products with revenue under 50, among those with any             | "with any"
            """)
    void whatHasASecondReadingIsRefused(String question, String reason) {
        assertThatThrownBy(() -> rows(question)).hasMessageContaining(reason);
    }
}
