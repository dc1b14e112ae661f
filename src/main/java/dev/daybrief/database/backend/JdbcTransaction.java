package dev.daybrief.database.backend;

import dev.daybrief.result.ResultColumn;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** It has a session to itself, so that no session of the pool is ever able to write. */
record JdbcTransaction(Vendor vendor, Connection session) implements Transaction {
    private static final Cursor NO_ROWS = new Cursor() {
        @Override
        public List<ResultColumn> columns() {
            return List.of();
        }

        @Override
        public boolean next(@Nullable Object[] row) {
            return false;
        }
    };

    @Override
    public long run(Query query, Backend.Work<Backend.Pending, ?> work) throws SQLException {
        try (PreparedStatement statement = vendor.prepareToRun(session, query)) {
            long[] changed = {-1};
            work.with(new Backend.Pending() {
                @Override
                public Cursor start() throws SQLException {
                    if (statement.execute()) {
                        return vendor.cursor(statement.getResultSet(), query.zone());
                    }
                    changed[0] = Math.max(0, statement.getLargeUpdateCount());
                    return NO_ROWS;
                }

                @Override
                public void cancel() throws SQLException {
                    vendor.cancel(session, statement);
                }
            });
            return changed[0];
        }
    }

    @Override
    public void commit() throws SQLException {
        session.commit();
    }

    /** Oracle would commit on closing. Where the link is lost, the server rolls back by itself. */
    @Override
    public void close() {
        try (session) {
            session.rollback();
        } catch (SQLException e) {
            LoggerFactory.getLogger(JdbcTransaction.class).debug("Could not end a session", vendor.loggable(e));
        }
    }
}
