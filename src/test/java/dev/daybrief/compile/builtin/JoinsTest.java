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
import org.junit.jupiter.params.provider.ValueSource;

/** A library, where a book has several topics and a loan leads to two branches: the book's and the reader's. */
class JoinsTest {
    private static final String FEES = "metrics: {fees: {sql: sum(loans.fee)}}\n";
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE topics (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE readers (id INTEGER PRIMARY KEY, name TEXT, active TEXT, branch_id INTEGER REFERENCES branches);
            CREATE TABLE books (id INTEGER PRIMARY KEY, title TEXT, branch_id INTEGER REFERENCES branches);
            CREATE TABLE book_topics (
              book_id INTEGER REFERENCES books, topic_id INTEGER REFERENCES topics, PRIMARY KEY (book_id, topic_id));
            CREATE TABLE loans (
              id INTEGER PRIMARY KEY, book_id INTEGER REFERENCES books, reader_id INTEGER REFERENCES readers, fee INTEGER);
            INSERT INTO branches VALUES (1, 'Harbour'), (2, 'Hill');
            INSERT INTO topics VALUES (1, 'Birds'), (2, 'Travel'), (3, 'Chess');
            INSERT INTO readers VALUES (1, 'Ann', 'Y', 2), (2, 'Bo', 'N', 2);
            INSERT INTO books VALUES (1, 'Terns', 1), (2, 'Maps', 2);
            INSERT INTO book_topics VALUES (1, 1), (1, 2), (2, 2);
            INSERT INTO loans VALUES (1, 1, 1, 3), (2, 2, 1, 5), (3, 2, 2, 2)""");

    @TempDir
    Path root;

    private String rows(String question, String knowledge) {
        return Shop.answer(root, DATABASE, knowledge, question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fees by topic                  | Travel,10; Birds,3
            fees for Birds or Travel       | 10
            share of fees by topic         | Travel,10,1; Birds,3,0.3
            different readers per topic    | Travel,2; Birds,1
            topics with fees over 5        | Travel,10
            topics with no loans           | Chess
            fees by reader branch          | Hill,10
            how many active readers        | 1
            """)
    void aRowCountsOnceForEachOfItsPartners(String question, String rows) {
        assertThat(rows(question, FEES)).isEqualTo(rows);
    }

    @Test
    void twoWaysToATableAreATie() {
        assertThatThrownBy(() -> rows("fees by branch", FEES))
                .hasMessageContainingAll("books > branches", "readers > branches", "joins: [");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"joins: [books.branch_id = branches.id]", "notes: [A loan belongs to the branch of its book.]"})
    void theKnowledgeSettlesWhichWayIsMeant(String lines) {
        assertThat(rows("fees by branch", FEES + lines)).isEqualTo("Hill,7; Harbour,3");
    }
}
