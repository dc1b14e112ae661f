package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.daybrief.contract.Shop;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sales pipeline, whose deals have several dates and whose knowledge says much in prose. */
class PipelineTest {
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE offices (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, office_id INTEGER REFERENCES offices);
            CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT, signup_date DATE, opted_out INTEGER);
            CREATE TABLE vouchers (id INTEGER PRIMARY KEY, name TEXT, list_price INTEGER, unit_cost INTEGER);
            CREATE TABLE deals (
              id INTEGER PRIMARY KEY, name TEXT, client_id INTEGER REFERENCES clients,
              seller_id INTEGER REFERENCES employees, approver_id INTEGER REFERENCES employees,
              voucher_id INTEGER REFERENCES vouchers, stage TEXT, amount INTEGER, rebate INTEGER, term_months INTEGER,
              created_on DATE, expected_close_on DATE, closed_on DATE);
            CREATE TABLE calls (
              id INTEGER PRIMARY KEY, deal_id INTEGER REFERENCES deals, called_on DATE, minutes INTEGER,
              rating INTEGER, objections INTEGER);
            CREATE TABLE invoices (
              id INTEGER PRIMARY KEY, deal_id INTEGER REFERENCES deals, invoice_date DATE, due_date DATE, amount INTEGER);
            INSERT INTO offices VALUES (1, 'Quay'), (2, 'Hill');
            INSERT INTO employees VALUES (1, 'Ann', 1), (2, 'Bo', 1), (3, 'Cy', 2);
            INSERT INTO clients VALUES (1, 'Apex', '2024-05-01', 0), (2, 'Birch', '2025-01-10', 1), (3, 'Cove', '2025-02-01', 0);
            INSERT INTO vouchers VALUES (1, 'Spring', 10, 9), (2, 'Autumn', 20, 1);
            INSERT INTO deals VALUES
              (1, 'One', 1, 1, 3, 1, 'won', 100, 10, 12, '2024-11-01', '2024-12-01', '2025-01-15'),
              (2, 'Two', 1, 2, 3, NULL, 'won', 300, 0, 24, '2025-02-01', '2025-03-01', '2025-03-20'),
              (3, 'Three', 2, 2, 3, NULL, 'lost', 50, 0, 12, '2024-03-01', '2025-03-05', '2024-06-01'),
              (4, 'Four', 3, 1, 3, NULL, 'live', 700, 0, 12, '2025-04-01', '2026-01-01', NULL);
            INSERT INTO calls VALUES
              (1, 1, '2024-11-02', 30, 5, 1), (2, 1, '2024-11-09', 90, 4, 2), (3, 2, '2025-02-02', 61, 2, 4),
              (4, 2, '2025-02-03', 10, 3, 0);
            INSERT INTO invoices VALUES (1, 1, '2024-12-20', '2025-01-20', 100), (2, 2, '2025-03-20', '2025-04-20', 250)""");
    private static final String KNOWLEDGE = """
            tables:
              deals: {date: created_on}
              calls: {columns: {rating: {synonyms: [stars]}, minutes: {synonyms: [length]}}}
            joins:
              - deals.seller_id = employees.id
            metrics:
              bookings:
                description: Won deals, dated by closed_on
                sql: sum(deals.amount)
                where: deals.stage = 'won'
              rebates:
                description: Counted when the deal is closed
                sql: sum(deals.rebate)
                where: deals.rebate > 0
              pipeline:
                description: Deals with no closed_on
                sql: sum(deals.amount)
                where: deals.closed_on is null
              win rate: {sql: "sum(case when deals.stage = 'won' then 1 else 0 end) / count(deals.id)"}
            filters:
              risky deals: {where: deals.amount > 250}
            """;

    @TempDir
    Path root;

    private String rows(String question) {
        return Shop.answer(root, DATABASE, KNOWLEDGE, question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bookings in 2025                                       | 400
            bookings created in 2025                               | 300
            how many deals were won in 2025                        | 2
            rebates in 2025                                        | 10
            pipeline in 2025                                       | 700
            bookings and number of deals in 2025                   | 400,2
            how many deals did we close in 2025                    | 2
            number of deals expected to close in 2024              | 1
            number of deals by expected close year                 | 2024-01-01,1; 2025-01-01,2; 2026-01-01,1
            number of invoices due in 2025                         | 2
            number of signups in 2025                              | 2
            """)
    void aPeriodGoesByTheDateThatTheQuestionOrItsMetricNames(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rebates as a % of bookings                             | 0.025
            % of deals with a voucher                              | 0.25
            calls per deal, on average                             | 2
            average bookings per voucher                           | 100
            how many calls does the average deal take              | 2
            clients with a win rate above 60%                      | Apex,1
            deals that average under 3 stars                       | Two,2.5
            how many more deals in 2025 than in 2024               | 2,2,0,0
            """)
    void aRatioIsReadInSeveralForms(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            how many live deals                                    | 1
            how many deals are live                                | 1
            how many deals are risky                               | 2
            how much did we invoice in 2025                        | 250
            how many clients had a rebate                          | 1
            how many clients have opted out                        | 1
            number of calls longer than an hour                    | 2
            average term                                           | 15
            how long does a call last on average                   | 47.75
            total of invoices due in 2025                          | 350
            average star rating                                    | 3.5
            objections by deal                                     | Two,4; One,3
            headcount by office                                    | Quay,2; Hill,1
            who works at Hill                                      | Cy
            bookings by employee                                   | Bo,300; Ann,100
            the 2 biggest deals                                    | Four,700; Two,300
            the most expensive voucher                             | Autumn,20
            which vouchers were never used                         | Autumn
            """)
    void aWordTakesThePartThatItsPlaceGivesIt(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            risky vs lost deal value                               | 1000,50
            risky vs non-risky deal value                          | 1000,150
            deals created vs closed by year                        | 2024-01-01,2,1; 2025-01-01,2,2
            deals created and closed by year                       | 2024-01-01,2,1; 2025-01-01,2,2
            """)
    void eachSideOfAComparisonHasItsOwnFigure(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            deals created and closed in 2025                       | a figure for each
            how many clients did we have in 2025                   | only tells when a row began
            how many clients did we see in 2025                    | only tells when a row began
            bookings % by client                                   | share of it
            number of deals in dollars                             | Cannot tell how "dollars"
            monthly bookings for the top 2 clients                 | ranked rows
            bookings including rebates                             | adds to a measure
            """)
    void aPeriodOrASumThatTheDataDoesNotHoldIsRefused(String question, String reason) {
        assertThatThrownBy(() -> rows(question)).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            how many direct deals                                  | Cannot place "direct"
            number of invoices due                                 | which rows "due" stands for
            """)
    void aWordThatWouldBeDroppedIsRefused(String question, String reason) {
        assertThatThrownBy(() -> rows(question)).hasMessageContaining(reason);
    }

    @Test
    void aLaterStateWithNoDateOfItsOwnIsRefused() {
        TestDatabase quotes = Shop.sqlite("""
                CREATE TABLE quotes (id INTEGER PRIMARY KEY, status TEXT, created_on DATE, expires_on DATE);
                INSERT INTO quotes VALUES
                  (1, 'accepted', '2024-12-20', '2025-02-01'), (2, 'accepted', '2025-03-01', '2025-04-01'),
                  (3, 'draft', '2025-03-02', '2025-04-02')""");

        assertThatThrownBy(() -> Shop.answer(
                        root, quotes, "tables: {quotes: {date: created_on}}", "how many quotes were accepted in 2025"))
                .hasMessageContaining("tells when a row was \"accepted\"");
    }
}
