package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.daybrief.contract.Shop;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A ferry line whose schema shortens its words. */
class FerryTest {
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE ports (id INTEGER PRIMARY KEY, port_nm TEXT, ctry TEXT, opened_dt DATE, floor_sqm INTEGER, budget INTEGER);
            CREATE TABLE vsl (id INTEGER PRIMARY KEY, vsl_nm TEXT, vsl_typ TEXT, built_yr INTEGER, hybrid_flg INTEGER, stat TEXT);
            CREATE TABLE staff (id INTEGER PRIMARY KEY, fst_nm TEXT, lst_nm TEXT, job TEXT, hourly_rate INTEGER, port_id INTEGER REFERENCES ports);
            CREATE TABLE shifts (id INTEGER PRIMARY KEY, staff_id INTEGER REFERENCES staff, shift_dt DATE, hrs INTEGER);
            CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, ctry TEXT, tier TEXT, joined_dt DATE, left_dt DATE);
            CREATE TABLE sailings (
              id INTEGER PRIMARY KEY, vsl_id INTEGER REFERENCES vsl, origin_port_id INTEGER REFERENCES ports,
              sched_dep_dt DATE, wait_secs INTEGER, fuel_ltr INTEGER);
            CREATE TABLE tickets (
              id INTEGER PRIMARY KEY, sailing_id INTEGER REFERENCES sailings, customer_id INTEGER REFERENCES customers,
              sold_dt DATE, fare_cls TEXT, fare_amt INTEGER);
            CREATE TABLE onboard_sales (id INTEGER PRIMARY KEY, sailing_id INTEGER REFERENCES sailings, sale_dt DATE, amt INTEGER);
            CREATE TABLE expenses (id INTEGER PRIMARY KEY, incurred_dt DATE, amount INTEGER);
            CREATE TABLE yards (id INTEGER PRIMARY KEY, name TEXT, trade TEXT, berths INTEGER);
            CREATE TABLE repairs (
              id INTEGER PRIMARY KEY, yard_id INTEGER REFERENCES yards, reported_by INTEGER NOT NULL REFERENCES staff, category TEXT,
              stat TEXT, opened_dt DATE, promised_dt DATE, compl_dt DATE, cost INTEGER);
            CREATE TABLE charters (id INTEGER PRIMARY KEY, stat TEXT, created_dt DATE, start_dt DATE, closed_dt DATE, deposit INTEGER);
            CREATE TABLE ramps (id INTEGER PRIMARY KEY, serial_no TEXT, installed_dt DATE);
            CREATE TABLE faults (id INTEGER PRIMARY KEY, ramp_id INTEGER NOT NULL REFERENCES ramps, fault_dt DATE);
            CREATE TABLE ads (
              id INTEGER PRIMARY KEY, ad_no TEXT, stat TEXT, from_town TEXT, to_town TEXT, booked_dt DATE, run_dt DATE, paid_dt DATE);
            CREATE TABLE auctions (id INTEGER PRIMARY KEY, auction_dt DATE);
            CREATE TABLE lots (id INTEGER PRIMARY KEY, auction_id INTEGER NOT NULL REFERENCES auctions, rcvd_dt DATE, lot_sts TEXT);
            INSERT INTO ports VALUES (1, 'Kiel', 'Germany', '2001-01-01', 10, 500), (2, 'Visby', 'Sweden', '2002-01-01', 20, 400);
            INSERT INTO vsl VALUES (1, 'Tern', 'fast', 2010, 1, 'available'), (2, 'Auk', 'slow', 1990, 0, 'maintenance');
            INSERT INTO staff VALUES (1, 'Ann', 'Ek', 'Deckhand', 10, 1), (2, 'Bo', 'Li', 'Purser', 30, 1);
            INSERT INTO shifts VALUES (1, 1, '2025-01-05', 8), (2, 2, '2025-01-05', 6);
            INSERT INTO customers VALUES
              (1, 'Cy', 'Sweden', 'Gold', '2024-01-01', '2025-06-01'), (2, 'Di', 'Germany', 'Gold', '2025-01-01', NULL),
              (3, 'Ed', 'Germany', 'Blue', '2025-02-01', NULL);
            INSERT INTO sailings VALUES (1, 1, 1, '2025-01-05', 60, 100), (2, 2, 2, '2025-02-05', 180, 300), (3, 2, 2, '2024-02-05', 0, 0);
            INSERT INTO tickets VALUES
              (1, 1, 1, '2025-01-01', 'flex', 50), (2, 2, 2, '2025-02-01', 'saver', 10), (3, 2, NULL, '2025-02-02', 'saver', 30);
            INSERT INTO onboard_sales VALUES (1, 1, '2025-01-05', 7);
            INSERT INTO expenses VALUES (1, '2025-01-09', 25), (2, '2024-01-09', 1);
            INSERT INTO yards VALUES (1, 'Norrvarv', 'Hull', 2), (2, 'Sydvarv', 'Engine', 2);
            INSERT INTO repairs VALUES
              (1, 1, 1, 'Engine', 'Completed', '2024-12-20', '2024-12-30', '2025-01-03', 100),
              (2, 2, 1, 'Engine', 'Completed', '2025-01-20', '2025-03-01', '2025-02-03', 300),
              (3, 2, 2, 'Hull', 'Open', '2025-01-25', '2025-03-01', NULL, NULL);
            INSERT INTO charters VALUES
              (1, 'Won', '2024-12-01', '2025-02-01', '2025-01-01', 5), (2, 'fell through', '2025-01-01', '2025-09-01', '2025-02-01', 9);
            INSERT INTO ramps VALUES (1, 'R1', '2010-01-01'), (2, 'R2', '2025-01-01');
            INSERT INTO faults VALUES (1, 1, '2025-02-01'), (2, 1, '2025-03-01'), (3, 2, '2025-03-01');
            INSERT INTO ads VALUES
              (1, 'A1', 'pending', 'Lund', 'Malmo', '2024-12-01', '2025-01-10', NULL),
              (2, 'A2', 'live', 'Malmo', 'Lund', '2024-12-02', '2024-12-20', '2025-01-01');
            INSERT INTO auctions VALUES (1, '2025-03-01');
            INSERT INTO lots VALUES (1, 1, '2024-12-01', 'sold'), (2, 1, '2025-01-01', 'rejected')""");
    private static final String KNOWLEDGE = """
            tables:
              customers: {date: joined_dt}
              sailings: {date: sched_dep_dt}
              ports: {date: opened_dt}
              tickets: {date: sold_dt}
              repairs: {date: opened_dt}
              charters: {date: created_dt}
              ads: {date: booked_dt}
              auctions: {date: auction_dt}
            metrics:
              revenue: {sql: sum(tickets.fare_amt), format: currency EUR}
              hours worked: {sql: sum(shifts.hrs)}
              paid fares: {sql: sum(tickets.fare_amt), where: "sailings.wait_secs > 0"}
              repair cost: {sql: sum(repairs.cost), format: currency EUR}
            """;

    @TempDir
    Path root;

    private String rows(String question) {
        return Shop.answer(root, DATABASE, KNOWLEDGE, question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            revenue by fare class                                | flex,50; saver,40
            revenue by vessel type                               | fast,50; slow,40
            how many vessels are hybrid                          | 1
            total litres of fuel                                 | 400
            total wait time in minutes                           | 4
            first names of staff                                 | Ann; Bo
            number of repairs completed in January 2025          | 1
            what is our oldest vessel                            | Auk,1990
            """)
    void shortenedNamesAreRead(String question, String expected) {
        assertThat(rows(question)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            how many tickets did we sell in February 2025                    | 2
            how many customers have never bought a ticket                    | 1
            Gold customers from Sweden                                       | Cy
            number of sailings with no onboard sales in 2025                 | 1
            number of lots sold                                              | 1
            how many won charters in 2025                                    | 1
            total deposit of won charters in 2025                            | 5
            number of charters starting from 2025-01-01 to 2025-03-31        | 1
            which yards didn't complete any repairs in January 2025          | Sydvarv
            how many Engine repairs                                          | 2
            who are the deckhands at Kiel                                    | Ann,Ek
            which staff reported the most repairs                            | Ann Ek,2
            which staff are paid above the average hourly rate               | Bo,Li,30
            number of available vessels                                      | 1
            how many vessels are under maintenance                           | 1
            how many customers joined and how many left in 2025              | 2,1
            who worked the most hours                                        | Ann Ek,8
            what did we spend on repairs in 2025                             | 300
            which yard cost us the most in repairs                           | Sydvarv,300
            list the repairs that are open. Include the yard                 | 3,Sydvarv
            what share of revenue was earned by hybrid vessels               | 0.5555556
            how many ads ran in 2025                                         | 1
            how many ads went from Lund to Malmo                             | 1
            ads that have not been paid: ad number and status                | 1,A1,pending
            pending ads booked in 2024                                       | 1,2024-12-01
            revenue for flex and for saver                                   | flex,50; saver,40
            number of yards with "Norr" in the name                          | 1
            date of the last won charter for each status                     | Won,2025-01-01
            which yards did not open any repairs in 2024                     | Sydvarv
            which yard has the most berths                                   | 2,Norrvarv; 2,Sydvarv
            total staff hours                                                | 14
            date of the latest sailing for each vessel                       | Auk,2025-02-05; Tern,2025-01-05
            how many repairs were completed late                             | 1
            how many repairs were completed after the promised date          | 1
            revenue and new customers in 2025                                | 90,2
            what do the deposits of charters add up to                       | 14
            total deposit of charters that fell through                      | 9
            what have repairs cost us in 2025                                | 300
            how much did we receive in onboard sales in 2025                 | 7
            average expense size                                             | 13
            how long is the average shift, in minutes                        | 420
            how many minutes does a shift last on average                    | 420
            who works at port Kiel                                           | Ann,Ek; Bo,Li
            which vessels are hybrid, and of which type                      | Tern,fast
            which sailings were in 2024, and from which port                 | 3,Visby
            vessels with built_yr before 2000                                | Auk,1990
            number of repairs, completed repairs and number of tickets       | 3,2,3
            tickets with a fare amount over 40                               | 1,2025-01-01,50
            """)
    void eachWordIsSaidOfTheRightRows(String question, String expected) {
        assertThat(rows(question)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            revenue less expenses in 2025                        | 90,25,65
            revenue and expenses in 2025                         | 90,25
            paid fares per sailing                               | 45
            average number of faults per ramp in 2025            | 1.5
            average repair cost                                  | 200
            tickets per 100 sailings in 2025                     | 150
            revenue per paying customer                          | 30
            revenue per customer by tier                         | Gold,30
            what share of revenue comes from Gold customers      | 0.6666667
            revenue net of expenses in 2025                      | 90,25,65
            revenue per square metre by port in 2025             | Kiel,5; Visby,2
            """)
    void measuresAreCombined(String question, String expected) {
        assertThat(rows(question)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            what did fuel cost us in 2025                                   | no amount of money
            revenue as a percentage of budget in 2025                       | which part of
            how many customers joined and how many repairs were open in 2025 | conditions near
            the most expensive repair to maintain                           | needs a measure
            number of lots at rejection                                     | Cannot place "rejection"
            tickets per 100 customers in 2025                               | only tells when a row began
            how many customers joined and how many were seen in 2025        | "seen"
            how many repairs were completed late and how many were open     | one count at a time
            how many repairs were opened late                               | Cannot place "late"
            fare amount per square metre                                    | many times for one area
            oldest vessel and average built_yr by vessel type               | beside a ranked row
            lots sold in 2025                                               | could mean lots.rcvd_dt or auctions.auction_dt
            revenue per customer by fare class                              | a row for each or an average
            revenue by fare grade                                           | Cannot place "grade"
            revenue by fare stand                                           | Cannot place "stand"
            staff with an hourly rate above the average cost                | the average of something else
            how many sailings were at a port other than the origin port     | compared with another
            """)
    void whatHasASecondReadingIsRefused(String question, String reason) {
        assertThatThrownBy(() -> rows(question)).hasMessageContaining(reason);
    }
}
