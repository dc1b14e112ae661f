package dev.daybrief.database.backend;

import com.zaxxer.hikari.HikariConfig;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** What differs between JDBC drivers. An instance serves one connection file, and loads its driver on first use. */
public interface Vendor {
    /** Where the database is, for messages. */
    String address();

    /** A session that the engine itself holds to reading, as far as it can. */
    Connection open() throws SQLException;

    /**
     * Changes what does not suit it of the pool's settings: read-only sessions, each use a transaction that is rolled
     * back, and ten seconds to connect ({@code setConnectionTimeout}). {@link #open} must end by itself in that time.
     */
    default void adjust(HikariConfig pool) {}

    /** Sets up the transaction in which one query runs. */
    default void begin(Connection session, ZoneId zone) throws SQLException {}

    /** A session for one write, which never joins the pool. */
    default Connection openToWrite() throws SQLException {
        return open();
    }

    /** Sets up its transaction, and lifts what holds it to reading. */
    default void beginWriting(Connection session, ZoneId zone) throws SQLException {}

    default PreparedStatement prepare(Connection session, String sql, List<Object> parameters) throws SQLException {
        PreparedStatement statement = session.prepareStatement(sql);
        for (int i = 0; i < parameters.size(); i++) {
            bind(statement, i + 1, parameters.get(i));
        }
        return statement;
    }

    /** For a statement whose rows go to a {@link #cursor}. */
    default PreparedStatement prepareToRun(Connection session, Query query) throws SQLException {
        return prepare(session, query.sql(), query.parameters());
    }

    /** Called from another thread. A session that it has reached is not used again. */
    default void cancel(Connection session, Statement statement) throws SQLException {
        statement.cancel();
    }

    default void bind(PreparedStatement statement, int index, Object value) throws SQLException {
        statement.setObject(index, value);
    }

    /** Has the database check the query without running it. */
    default void plan(Connection session, Query query) throws SQLException {
        try (PreparedStatement statement = prepare(session, "EXPLAIN " + query.sql(), query.parameters())) {
            statement.executeQuery().close();
        }
    }

    /** See {@link Backend#estimate}. A connection file cannot set a limit for a type that gives none. */
    default double estimate(Connection session, Query query) throws SQLException {
        throw new SQLFeatureNotSupportedException("this database gives no estimates");
    }

    /** How many rows to ask for at first. */
    default int fetchSize() {
        return 2_000;
    }

    Cursor cursor(ResultSet results, ZoneId zone) throws SQLException;

    Catalog catalog(Connection session) throws SQLException;

    /** The database's words for what went wrong, without the driver's trimmings. */
    String message(SQLException e);

    /** Why the database cannot be reached; empty if it is only the query that failed. */
    default Optional<Fault> fault(SQLException e) {
        return Fault.of(e);
    }

    /** A sentence that names the keys to look at. */
    default String remedy(Fault fault) {
        return fault.remedy();
    }

    /** The exception as a failure may keep it for the debug log. */
    default SQLException loggable(SQLException e) {
        return e;
    }

    /** Lets go of what its sessions shared, once they are closed. */
    default void close() {}

    static void execute(Connection session, String... statements) throws SQLException {
        for (String sql : statements) {
            try (Statement statement = session.createStatement()) {
                statement.execute(sql);
            }
        }
    }
}
