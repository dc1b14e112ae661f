package dev.daybrief.database.backend;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.regex.Pattern;

/** A database behind a JDBC driver and a pool. */
public final class JdbcBackend implements Backend {
    /** A deadlock, a conflict with a standby's recovery, or a lack of resources. */
    private static final Pattern PASSING = Pattern.compile("(40|53)...");

    private final String name;
    private final Vendor vendor;
    private final Pool pool;

    public JdbcBackend(String name, dev.daybrief.workspace.Connection settings, Vendor vendor) {
        this.name = name;
        this.vendor = vendor;
        this.pool = new Pool(name, vendor, settings.poolSize());
    }

    @Override
    public <T> T withCatalog(Work<Catalog, T> work) throws SQLException {
        return inSession(ZoneOffset.UTC, session -> work.with(vendor.catalog(session)));
    }

    @Override
    public void plan(Query query) throws SQLException {
        inSession(query.zone(), session -> {
            vendor.plan(session, query);
            return true;
        });
    }

    @Override
    public double estimate(Query query) throws SQLException {
        return inSession(query.zone(), session -> vendor.estimate(session, query));
    }

    @Override
    public <T> T withQuery(Query query, Work<Pending, T> work) throws SQLException {
        return inSession(query.zone(), session -> {
            try (PreparedStatement statement = vendor.prepareToRun(session, query)) {
                statement.setFetchSize(vendor.fetchSize());
                return work.with(new Pending() {
                    @Override
                    public Cursor start() throws SQLException {
                        return vendor.cursor(statement.executeQuery(), query.zone());
                    }

                    @Override
                    public void cancel() throws SQLException {
                        vendor.cancel(session, statement);
                    }
                });
            }
        });
    }

    @Override
    public Transaction begin(ZoneId zone) throws SQLException {
        var transaction = new JdbcTransaction(vendor, openToWrite());
        try {
            transaction.session().setAutoCommit(false);
            vendor.beginWriting(transaction.session(), zone);
            return transaction;
        } catch (SQLException e) {
            transaction.close();
            throw e;
        }
    }

    private Connection openToWrite() {
        try {
            return vendor.openToWrite();
        } catch (SQLException e) {
            throw pool.unavailable(e);
        }
    }

    private <T> T inSession(ZoneId zone, Work<Connection, T> work) throws SQLException {
        return pool.withSession(session -> {
            vendor.begin(session, zone);
            return work.with(session);
        });
    }

    @Override
    public Failure failure(SQLException e) {
        if (vendor.fault(e).isPresent()) {
            return pool.unavailable(e);
        }
        String words = Denial.is(e)
                ? Fault.RIGHTS.finding(vendor.message(e)) + ". " + Fault.RIGHTS.remedy()
                : vendor.message(e);
        return new Failure(
                        Code.QUERY_FAILED,
                        "Connection \"%s\" rejected the query: %s".formatted(name, words),
                        vendor.loggable(e))
                .passingIf(PASSING.matcher(String.valueOf(e.getSQLState())).matches());
    }

    @Override
    public void close() {
        pool.close();
    }
}
