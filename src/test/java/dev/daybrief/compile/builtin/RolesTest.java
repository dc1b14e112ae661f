package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.daybrief.contract.Shop;
import dev.daybrief.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A chain of stores with no knowledge file, so that the names of its columns alone say what each is for. */
class RolesTest {
    private static final TestDatabase DATABASE = Shop.sqlite("""
            CREATE TABLE stores (id INTEGER PRIMARY KEY, name TEXT, city TEXT, postcode TEXT);
            CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE brands (id INTEGER PRIMARY KEY, brand TEXT, full_name TEXT, net_promoter_score_nps INTEGER);
            CREATE TABLE sales (
              id INTEGER PRIMARY KEY, store_id INTEGER REFERENCES stores, amount INTEGER, checked_by TEXT, remark TEXT);
            CREATE TABLE transfers (
              id INTEGER PRIMARY KEY, from_store_id INTEGER REFERENCES stores, to_store_id INTEGER REFERENCES stores,
              units INTEGER, approved_by INTEGER REFERENCES users);
            INSERT INTO stores VALUES
              (1, 'Quay', 'Oslo', 'A1'), (2, 'Hill', 'Bergen', 'B2'), (3, 'Mill', 'Oslo', 'A3'), (4, 'Dock', 'Bodo', 'C4');
            INSERT INTO users VALUES (1, 'Ann'), (2, 'Bo'), (3, 'Cy');
            INSERT INTO brands VALUES (1, 'NW', 'Northern Wool', 40);
            INSERT INTO sales VALUES
              (1, 1, 10, 'Kim', 'gift'), (2, 2, 20, 'Kim', 'gift'), (3, 3, 40, 'Lee', NULL), (4, 1, 80, 'Lee', 'worn');
            INSERT INTO transfers VALUES (1, 1, 2, 1, 1), (2, 2, 1, 2, 1), (3, 2, 3, 4, 2), (4, 2, 4, 8, 1), (5, 4, 1, 16, 1)""");

    @TempDir
    Path root;

    private String rows(String question) {
        return Shop.answer(root, DATABASE, "notes: []", question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            total units from Hill                        | 14
            total units to Quay                          | 18
            number of transfers from Bergen to Oslo      | 2
            total units to city Oslo                     | 22
            total units arriving in Oslo city            | 22
            total units from Hill or Dock                | 30
            total units from Dock or to Hill             | 17
            total units from Hill and to Quay            | 2
            total units by destination city              | Oslo,22; Bodo,8; Bergen,1
            total amount of sales from Quay              | 90
            number of sales from city Oslo               | 3
            """)
    void fromAndToAreTheEndsOfWhatHasThem(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            total units by approver                      | Ann,27; Bo,4
            total amount by checker                      | Lee,120; Kim,30
            average net promoter score                   | 40
            zip code of Hill                             | B2
            zip code of the store named ''Hill''         | B2
            list brands                                  | Northern Wool,NW
            list remarks                                 | gift; gift; worn
            list cities in reverse lexicographical order | Oslo; Bodo; Bergen
            cities shared by at least two stores         | Oslo,2
            which of the stores has the most sales       | Quay,90
            the different cities and the number of stores in each city | Oslo,2; Bergen,1; Bodo,1
            """)
    void aColumnIsFoundByWhatPeopleCallIt(String question, String rows) {
        assertThat(rows(question)).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number of transfers to and from Hill         | both ends
            total amount of sales by destination         | does not lead to
            """)
    void anEndThatIsNotClearIsRefused(String question, String reason) {
        assertThatThrownBy(() -> rows(question)).hasMessageContaining(reason);
    }
}
