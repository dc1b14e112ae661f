package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.daybrief.compile.Compiled;
import dev.daybrief.compile.Question;
import dev.daybrief.contract.Shop;
import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.InvalidFiles;
import dev.daybrief.failure.Problem;
import dev.daybrief.query.Source;
import dev.daybrief.result.ChartType;
import dev.daybrief.result.NumberStyle;
import dev.daybrief.testing.Answers;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInCompilerTest {
    private static final TestDatabase DATABASE = Shop.onSqlite();

    @TempDir
    Path root;

    private final BuiltInCompiler compiler = new BuiltInCompiler();

    private Compiled compile(String question, boolean periodImplied, String knowledge) {
        try (Source shop = Shop.open(root, DATABASE, knowledge)) {
            return compiler.compile(new Question(question, periodImplied, Shop.MARCH), shop);
        }
    }

    private Failure refusal(String question, String knowledge) {
        Failure failure = catchThrowableOfType(Failure.class, () -> compile(question, false, knowledge));
        assertThat(failure).as(question).isNotNull().extracting(Failure::code).isEqualTo(Code.QUESTION_REFUSED);
        return failure;
    }

    @Test
    void sqlIsWrittenForReview() {
        Compiled compiled = compile("revenue by region", true, Shop.KNOWLEDGE);

        assertThat(compiled.sql()).isEqualTo("""
                SELECT
                  c.region AS region,
                  COALESCE(SUM(ol.Quantity * ol.UnitPrice), 0) AS revenue
                FROM "Order Lines" ol
                LEFT JOIN orders o ON o.id = ol.order_id
                LEFT JOIN customers c ON c.id = o.customer_id
                WHERE o.ordered_at BETWEEN $st AND $ed
                  AND o.status <> 'cancelled'
                  AND o.channel <> 'test'
                GROUP BY c.region
                ORDER BY revenue DESC NULLS LAST, c.region NULLS LAST""");
        assertThat(compiled.reading()).isEqualTo("revenue by customers.region, orders.ordered_at in the period");
        assertThat(compiled.styles()).containsExactly(Map.entry("revenue", NumberStyle.parse("currency USD")));
    }

    @Test
    void relativePeriodsAndParametersStayPlaceholders() {
        assertThat(compile("top $n products by revenue in $region last month", true, Shop.KNOWLEDGE)
                        .sql())
                .contains("BETWEEN $st(last month) AND $ed(last month)", "c.region = $region", "LIMIT $n")
                .doesNotContain("2026", "North");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            profit by region                               | Cannot place "profit"
            delete the orders                              | Cannot place "delete"
            revenue by country                             | customers.country or products.country
            revenue in Norway                              | products.country or customers.country
            revenue from customers in Brazil               | No value "Brazil" was found in customers.country
            total distance by city                         | origin or destination
            total distance last month                      | trips.left_on or trips.arrived_on
            number of products last month                  | No date tells when
            total freight by category                      | counted several times
            how many products did we sell                  | number of different products or total quantity
            how many orders were shipped to customers in North or by web | Cannot tell what "or" does
            price by category                              | sum of price or average price
            revenue from cancelled orders                  | leaves out the rows
            average revenue                                | is a metric
            how many sales                                 | is a metric
            revenue growth                                 | Growth needs a period
            number of customers excluding web orders       | a test of all the rows
            top customers by revenue                       | Say how many
            top 0 customers by revenue                     | no number of rows
            revenue by region, channel, status and month   | more than three breakdowns
            revenue last month and number of customers     | which measures the conditions
            how many staff does Ida Berg manage            | that one row or the rows that refer to it
            average freight per day                        | an average of their totals
            region with the largest order                  | needs a measure
            how many customers placed only web orders      | a test of all the rows
            how many customers ordered every month         | a test of all the rows
            number of active orders                        | what "active" does
            customers with fewer than 2 orders and their revenue | also those that have none
            revenue for each customer with exactly 0 orders | also those that have none
            sum of customers                               | Name the column
            revenue trend                                  | which unit of time
            revenue in 2025 and 2026                       | two periods
            cumulative aov by month                        | does not add up
            running total of revenue                       | needs a unit of time
            share of aov by region                         | no sum or count
            percentage of cancelled orders by channel      | their part within each group
            what percent of revenue is from cancelled orders | leaves out the rows
            revenue as of $ed                              | which rows count at $ed
            products with a price over 5 kg                | how "kg" relates
            revenue in euros                               | no rate of exchange
            orders with freight over 4 last month          | number of orders or list orders
            cancel the orders of Idle                      | Cannot place "cancel"
            create orders for Idle                         | asks for a change
            how many staff worked last month               | which rows "worked" stands for
            customers whose first order was on the web     | other than themselves
            revenue in the first quarter                   | other than themselves
            average number of products per order           | rows are not clear
            revenue for North and South separately         | Cannot place "separately"
            total cost of products                         | Cannot place "cost"
            customers who bought Tea and Rye               | a test of all the rows
            revenue by county                              | Cannot place "county"
            revenue on 2026-02-30                          | as a period
            revenue for $nope                              | $nope has no value
            revenue for $who                               | which column $who is for
            ''                                             | nothing to measure
            """)
    void whatHasNoSingleReadingIsRefused(String question, String reason) {
        assertThat(refusal(question, Shop.KNOWLEDGE).detail()).contains(reason);
    }

    @Test
    void aRefusalSuggestsTheNearestNamesAndValues() {
        assertThat(refusal("revenu by region", Shop.KNOWLEDGE).suggestions()).contains("revenue");
        assertThat(refusal("revenue for Drunks", Shop.KNOWLEDGE).suggestions()).contains("Drinks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        profit by region          | metrics: {profit: {sql:
        revenue by country        | tables: {customers: {columns: {country: {synonyms:
        total distance last month | tables: {trips: {date: left_on}}
        total distance by region  | joins: [trips.COLUMN = customers.KEY]
        """)
    void aRefusalShowsTheKnowledgeThatWouldSettleIt(String question, String lines) {
        assertThat(refusal(question, Shop.KNOWLEDGE).detail()).contains(lines);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        reveune by regoin  | revenue by region
        revenue by quater  | revenue by quarter
        지역별 매출            | revenue by region
        월별 매출             | monthly revenue
        """)
    void slipsAndKoreanParticlesReadAsThePlainQuestion(String typed, String plain) {
        assertThat(compile(typed, false, Shop.KNOWLEDGE).reading())
                .isEqualTo(compile(plain, false, Shop.KNOWLEDGE).reading());
    }

    @Test
    void aQuestionMayNameItsChart() {
        assertThat(compile("revenue by region as a pie chart", false, Shop.KNOWLEDGE)
                        .chart())
                .isEqualTo(ChartType.PIE);
        assertThat(compile("revenue by region", false, Shop.KNOWLEDGE).chart()).isNull();
    }

    @Test
    void aUnitIsConvertedToThatOfItsColumn() {
        String knowledge = "tables: {trips: {columns: {distance: {description: In kilometres}}}}";

        assertThat(compile("number of trips with a distance over 500 metres", false, knowledge)
                        .sql())
                .contains("t.distance > 0.5");
        assertThat(compile("total distance in metres", false, knowledge).sql()).contains("NULLIF(0.001, 0)");
    }

    @Test
    void aMetricThatDatesItselfGetsNoSecondPeriod() {
        String knowledge = "metrics: {base: {sql: count(customers.id), where: customers.signed_up_on <= $ed}}";

        assertThat(compile("base as of $ed", true, knowledge).sql())
                .contains("<= $ed")
                .doesNotContain("$st");
        assertThat(refusal("base by month", knowledge).detail()).contains("defined by $st or $ed");
    }

    @Test
    void instructionsAreNotIgnored() {
        var question = new Question("revenue", false, Shop.MARCH, "Leave out the North.", null, List.of());

        try (Source shop = Shop.open(root, DATABASE, Shop.KNOWLEDGE)) {
            assertThatThrownBy(() -> compiler.compile(question, shop)).hasMessageContaining("cannot read prose");
        }
    }

    @Test
    void anOverlongQuestionIsRefused() {
        assertThat(refusal("revenue ".repeat(200), Shop.KNOWLEDGE).detail()).contains("at most 1000 characters");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Orders by staff must be left aside.", "{rule: Mind the refunds, tables: [orders]}"})
    void aRuleInProseStopsOnlyTheQuestionsOnItsTables(String note) {
        String knowledge = "notes:\n  - " + note;

        assertThat(refusal("total quantity", knowledge).detail()).contains("cannot read prose");
        assertThat(compile("number of products", false, knowledge).sql()).contains("COUNT(*)");
    }

    @Test
    void aRuleOnAnOptionalTableSparesRowsWithoutIt() {
        String knowledge = "notes: [{rule: Skip Spain, tables: [customers], where: \"country <> 'Spain'\"}]";
        try (Source shop = Shop.open(root, DATABASE, knowledge)) {
            String sql = compiler.compile(new Question("orders by region", false, Shop.MARCH), shop)
                    .sql();

            assertThat(Answers.text(Answers.rows(shop, sql, Shop.MARCH))).isEqualTo("North,3; null,3");
        }
    }

    @Test
    void mistakesInTheKnowledgeAreReportedTogether() {
        String knowledge = """
                tables:
                  ordres: {synonyms: [purchase]}
                  orders:
                    date: status
                    label: [numbr]
                    columns:
                      staus: {synonyms: [state]}
                joins:
                  - customers.id = orders.customer_id
                metrics:
                  revenue: {sql: sum(orders.frieght)}
                  twice: {sql: "2 * {revenu}"}
                  egg: {sql: "{hen}"}
                  hen: {sql: "{egg}"}
                  broken: {sql: "sum(orders.freight"}
                filters:
                  big: {where: "order.freight > 5"}
                """;
        try (Source shop = Shop.open(root, DATABASE, knowledge)) {
            List<Problem> problems = compiler.problems(shop);

            assertThat(problems)
                    .extracting(it -> it.where().line())
                    .containsExactly(2, 4, 5, 7, 9, 11, 12, 13, 14, 15, 17);
            assertThat(problems)
                    .flatExtracting(Problem::suggestions)
                    .contains("orders", "status", "freight", "revenue");
            assertThatThrownBy(() -> compiler.compile(new Question("number of orders", false, Shop.MARCH), shop))
                    .isInstanceOf(InvalidFiles.class)
                    .hasMessageContaining("egg > hen > egg");
        }
    }

    @Test
    void knowledgeBeyondThisCompilerRefusesOnlyTheQuestionsThatUseIt() {
        String knowledge = "filters: {repeat: {where: 'customers.id IN (SELECT customer_id FROM orders)'}}";

        assertThat(refusal("number of repeat customers", knowledge).detail()).contains("a subquery");
        assertThat(compile("number of customers", false, knowledge).reading()).isEqualTo("number of customers");
    }

    @Test
    void anyRunOfWordsIsRefusedOrRuns() {
        List<String> words = List.of(("revenue,aov,orders,customers,products,staff,manager,region,name,freight,price,"
                        + "status,by,by,per,of,and,or,not,in,is,top,most,cheapest,which,2,$n,$region,total,average,"
                        + "how many,different,month,monthly,last month,North,Acme,shipped,sold,vips,over,between,"
                        + "sorted by,descending,active,shipped_at,'s,\",count,or more,share of,percent,growth,vs,mom,cumulative,"
                        + "with,no,never,who,each,list,their,at least,since,2026,$st,ratio,to,first,latest,$day,date,twice,"
                        + "previous period,minutes,names,average,on average,how much,but,hmm,?")
                .split(",", -1));
        var random = new Random(1);
        int answered = 0;
        List<String> faults = new ArrayList<>();
        try (Source shop = Shop.open(root, DATABASE, Shop.KNOWLEDGE)) {
            for (int round = 0; round < Integer.getInteger("rounds", 3000); round++) {
                String question = random.ints(1 + random.nextInt(7), 0, words.size())
                        .mapToObj(words::get)
                        .collect(joining(" "));
                Throwable thrown = catchThrowable(() -> Answers.rows(
                        shop,
                        compiler.compile(new Question(question, false, Shop.MARCH), shop)
                                .sql(),
                        Shop.MARCH));
                answered += thrown == null ? 1 : 0;
                if (thrown != null && Failure.of(thrown).code() != Code.QUESTION_REFUSED) {
                    faults.add(question + ": " + thrown + " at "
                            + Arrays.stream(thrown.getStackTrace())
                                    .filter(at -> at.getClassName().contains("builtin"))
                                    .findFirst());
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(answered).isGreaterThan(20);
    }
}
