package dev.daybrief.database.postgresql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.daybrief.database.backend.Backend;
import dev.daybrief.database.backend.Catalog;
import dev.daybrief.database.backend.Cursor;
import dev.daybrief.database.backend.Fault;
import dev.daybrief.database.backend.LoopbackSockets;
import dev.daybrief.database.backend.Plans;
import dev.daybrief.database.backend.Query;
import dev.daybrief.database.backend.ServerCatalog;
import dev.daybrief.database.backend.ServerVendor;
import dev.daybrief.database.backend.SizedFetches;
import dev.daybrief.database.backend.Vendor;
import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.workspace.Connection;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.Properties;
import org.postgresql.PGConnection;
import org.postgresql.PGStatement;
import org.postgresql.util.GT;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

final class PostgreSqlVendor extends ServerVendor {
    private final Dialect dialect = new PostgreSqlDialect();

    PostgreSqlVendor(Connection settings, Path workspace) {
        super(settings, workspace, 5432);
    }

    @Override
    protected java.sql.Connection connect(int port) throws SQLException {
        Properties properties = credentials();
        properties.setProperty(
                "sslmode",
                switch (tls()) {
                    case VERIFY -> "verify-full";
                    case REQUIRE -> "require";
                    case OFF -> "disable";
                });
        Optional<String> caFile = checkedCaFile();
        if (caFile.isPresent()) {
            properties.setProperty("sslrootcert", caFile.get());
        } else if (tls() == Connection.Tls.VERIFY) {
            // Java's trust store, as for every other server, instead of ~/.postgresql/root.crt.
            properties.setProperty("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
        }
        // No client certificate from ~/.postgresql.
        properties.setProperty("sslcert", "");
        properties.setProperty("sslkey", "");
        if (tunnelled()) {
            properties.setProperty("socketFactory", LoopbackSockets.class.getName());
        }
        properties.setProperty("ApplicationName", "Daybrief");
        properties.setProperty("connectTimeout", String.valueOf(Backend.CONNECT_SECONDS));
        properties.setProperty("loginTimeout", String.valueOf(Backend.CONNECT_SECONDS));
        properties.setProperty("socketTimeout", String.valueOf(Backend.CONNECT_SECONDS));
        // A text parameter then also fits an enum or a uuid column.
        properties.setProperty("stringtype", "unspecified");
        // No named statement may outlive its transaction, as a pooler then lends the session to others.
        properties.setProperty("prepareThreshold", "0");
        properties.setProperty("preparedStatementCacheQueries", "0");
        properties.setProperty("binaryTransfer", "false");
        properties.setProperty("binaryTransferEnable", PostgreSqlValues.BINARY);
        String url = "jdbc:postgresql://%s/%s"
                .formatted(hostAnd(port), URLEncoder.encode(requireNonNull(settings.database()), UTF_8));
        return requireNonNull(new org.postgresql.Driver().connect(url, properties));
    }

    @Override
    public void begin(java.sql.Connection session, ZoneId zone) throws SQLException {
        begin(session, zone, "READ ONLY");
    }

    @Override
    public void beginWriting(java.sql.Connection session, ZoneId zone) throws SQLException {
        begin(session, zone, "READ WRITE");
    }

    /** All settings are local to the transaction, so they hold behind a transaction pooler too. */
    private void begin(java.sql.Connection session, ZoneId zone, String access) throws SQLException {
        String setup = """
                SET TRANSACTION %s; SET LOCAL standard_conforming_strings = on;
                SET LOCAL extra_float_digits = 3; SET LOCAL intervalstyle = postgres;
                SET LOCAL statement_timeout = '%ss'; SET LOCAL search_path = %s; SET LOCAL TIME ZONE %s""";
        Vendor.execute(
                session,
                setup.formatted(access, Backend.backstopSeconds(settings), dialect.quote(schema()), timeZone(zone)));
    }

    /** PostgreSQL reads an offset in text with the POSIX sign, the opposite of ISO's; a number of hours is safe. */
    static String timeZone(ZoneId zone) {
        return zone.normalized() instanceof ZoneOffset offset
                ? String.valueOf(offset.getTotalSeconds() / 3600.0)
                : "'" + zone.getId() + "'";
    }

    private String schema() {
        return requireNonNull(settings.defaultSchema());
    }

    @Override
    public PreparedStatement prepareToRun(java.sql.Connection session, Query query) throws SQLException {
        PreparedStatement statement = super.prepareToRun(session, query);
        // The driver's way of asking for binary values at the first execution.
        statement.unwrap(PGStatement.class).setPrepareThreshold(-1);
        return statement;
    }

    /** A statement's own cancel does nothing while it waits for a lock to be described, or for its later rows. */
    @Override
    public void cancel(java.sql.Connection session, Statement statement) throws SQLException {
        session.unwrap(PGConnection.class).cancelQuery();
    }

    @Override
    public double estimate(java.sql.Connection session, Query query) throws SQLException {
        String plan = Plans.read(prepare(session, "EXPLAIN (FORMAT JSON) " + query.sql(), query.parameters()));
        return Plans.costs(Plans.member("Total Cost"), plan).findFirst().orElseThrow(Plans::noCost);
    }

    @Override
    public int fetchSize() {
        return SizedFetches.FIRST;
    }

    @Override
    public Cursor cursor(ResultSet results, ZoneId zone) throws SQLException {
        return new SizedFetches(results, PostgreSqlValues.cursor(results, zone));
    }

    /** {@code information_schema} hides the keys of tables on which the account has only SELECT. */
    @Override
    public Catalog catalog(java.sql.Connection session) {
        var queries = new ServerCatalog.Queries("""
                SELECT n.nspname, c.relname, c.relkind IN ('v', 'm'), obj_description(c.oid, 'pg_class')
                FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
                WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
                  AND n.nspname NOT IN ('pg_catalog', 'information_schema')
                  AND has_any_column_privilege(c.oid, 'SELECT')""", """
                SELECT c.relname, a.attname, coalesce(base.typname, t.typname), a.attnotnull, col_description(c.oid, a.attnum)
                FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid JOIN pg_namespace n ON n.oid = c.relnamespace
                  JOIN pg_type t ON t.oid = a.atttypid LEFT JOIN pg_type base ON base.oid = t.typbasetype
                WHERE n.nspname = ? AND c.relkind IN ('r', 'p', 'v', 'm', 'f') AND a.attnum > 0 AND NOT a.attisdropped
                  AND has_column_privilege(c.oid, a.attnum, 'SELECT')
                ORDER BY a.attnum""", """
                SELECT c.relname, k.conname, a.attname, fn.nspname, f.relname, fa.attname
                FROM pg_constraint k JOIN pg_class c ON c.oid = k.conrelid JOIN pg_namespace n ON n.oid = c.relnamespace
                  CROSS JOIN generate_subscripts(k.conkey, 1) AS place
                  JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum = k.conkey[place]
                  LEFT JOIN pg_class f ON f.oid = k.confrelid LEFT JOIN pg_namespace fn ON fn.oid = f.relnamespace
                  LEFT JOIN pg_attribute fa ON fa.attrelid = f.oid AND fa.attnum = k.confkey[place]
                WHERE n.nspname = ? AND k.contype IN ('p', 'f')
                ORDER BY k.conname, place""");
        return new ServerCatalog(session, schema(), queries, PostgreSqlValues::typeOf);
    }

    /** The driver translates its own messages, and gives several failures one state. */
    @Override
    protected Optional<Fault> refusal(SQLException e) {
        String state = String.valueOf(e.getSQLState());
        if (state.startsWith("08")
                && Fault.ofNetwork(e).isEmpty()
                && message(e).matches("(?s).*(SSL|HostnameVerifier).*")) {
            return Optional.of(Fault.TLS);
        }
        if (message(e).equals(GT.tr("Connection attempt timed out."))) {
            return Optional.of(Fault.SILENCE);
        }
        return switch (state) {
            case "08004" -> Optional.of(Fault.SIGN_IN);
            case "3D000" -> Optional.of(Fault.DATABASE);
            case "42501" -> Optional.of(Fault.RIGHTS);
            default -> Optional.empty();
        };
    }

    @Override
    public Optional<Fault> fault(SQLException e) {
        // The server is shutting down.
        return String.valueOf(e.getSQLState()).startsWith("57P0") ? Optional.of(Fault.OTHER) : Fault.of(e);
    }

    @Override
    public String message(SQLException e) {
        ServerErrorMessage server = e instanceof PSQLException own ? own.getServerErrorMessage() : null;
        if (server == null) {
            return String.valueOf(e.getMessage());
        }
        return server.getMessage() + (server.getHint() == null ? "" : ". " + server.getHint());
    }
}
