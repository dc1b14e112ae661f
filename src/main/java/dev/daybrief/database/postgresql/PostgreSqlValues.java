package dev.daybrief.database.postgresql;

import dev.daybrief.database.backend.Cursor;
import dev.daybrief.database.backend.TypedCursor;
import dev.daybrief.result.ValueType;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** PostgreSQL's types, and how each is read exactly. */
final class PostgreSqlValues {
    /** The server sends these in a third of the time that it takes to spell them. All others come as its own text. */
    static final String BINARY = "int2,int4,int8,float4,float8,numeric,date,timestamp,timestamptz,bytea";

    private PostgreSqlValues() {}

    static Cursor cursor(ResultSet results, ZoneId zone) throws SQLException {
        return new TypedCursor(results, PostgreSqlValues::typeOf, (declared, type) -> switch (declared) {
            // A BigDecimal, or a Double for NaN and the infinities.
            case "numeric" -> ResultSet::getObject;
            case "float4" -> TypedCursor::single;
            case "time" -> PostgreSqlValues::time;
            case "money" -> new Money();
            case "date" -> dated(LocalDate.class, LocalDate.MIN, LocalDate.MAX, day -> day);
            case "timestamp" -> dated(LocalDateTime.class, LocalDateTime.MIN, LocalDateTime.MAX, time -> time);
            case "timestamptz" ->
                dated(
                        OffsetDateTime.class,
                        OffsetDateTime.MIN,
                        OffsetDateTime.MAX,
                        time -> TypedCursor.inZone(time, zone));
            default -> TypedCursor.standard(type, zone);
        });
    }

    static ValueType typeOf(String declared) {
        return switch (declared) {
            case "int2", "int4", "int8", "smallserial", "serial", "bigserial", "oid" -> ValueType.INTEGER;
            case "numeric", "money" -> ValueType.DECIMAL;
            case "float4", "float8" -> ValueType.FLOAT;
            case "bool" -> ValueType.BOOLEAN;
            case "date" -> ValueType.DATE;
            case "time" -> ValueType.TIME;
            case "timestamp" -> ValueType.TIMESTAMP;
            case "timestamptz" -> ValueType.ZONED_TIMESTAMP;
            case "bytea" -> ValueType.BINARY;
            default -> ValueType.TEXT;
        };
    }

    /** The driver gives the infinities as days a billion years away. */
    private static <T> TypedCursor.Reader dated(Class<T> type, T first, T last, UnaryOperator<T> finite) {
        return (results, column) -> {
            T time = results.getObject(column, type);
            if (time == null) {
                return null;
            }
            return time.equals(first) ? "-infinity" : time.equals(last) ? "infinity" : finite.apply(time);
        };
    }

    private static @Nullable Object time(ResultSet results, int column) throws SQLException {
        String text = results.getString(column);
        return text == null || text.startsWith("24") ? text : LocalTime.parse(text);
    }

    /** Money is text in the server's locale, such as {@code 1.234,50 €}; only the server knows how many decimals it has. */
    private static final class Money implements TypedCursor.Reader {
        private int scale = -1;

        @Override
        public @Nullable Object read(ResultSet results, int column) throws SQLException {
            String text = results.getString(column);
            if (text == null) {
                return null;
            }
            if (scale < 0) {
                try (Statement statement =
                                results.getStatement().getConnection().createStatement();
                        ResultSet one = statement.executeQuery("SELECT 1::money::numeric")) {
                    one.next();
                    scale = one.getBigDecimal(1).scale();
                }
            }
            BigDecimal amount = new BigDecimal(text.replaceAll("\\D", "")).movePointLeft(scale);
            return text.contains("-") || text.contains("(") ? amount.negate() : amount;
        }
    }
}
