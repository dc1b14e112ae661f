package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.query.syntax.Token;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.sf.jsqlparser.JSQLParserException;
import net.sf.jsqlparser.expression.AnalyticExpression;
import net.sf.jsqlparser.expression.BooleanValue;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.expression.StringValue;
import net.sf.jsqlparser.expression.operators.arithmetic.Division;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.CCJSqlParserUtil;
import net.sf.jsqlparser.parser.TokenMgrException;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.schema.MultiPartName;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.util.deparser.ExpressionDeParser;
import org.jspecify.annotations.Nullable;

/**
 * Reads a piece of the knowledge's SQL into an expression in no dialect. A mistake in it is an INVALID_FILE failure;
 * sound SQL that cannot be moved into another query is a refusal.
 */
final class Formula extends ExpressionDeParser {
    private static final int MAX_LENGTH = 10_000;
    private static final int MAX_DEPTH = 20;
    private static final Set<String> AGGREGATES = Set.of("sum", "count", "avg", "min", "max");
    private static final Set<String> CLOCKS = Set.of("current_date", "current_timestamp", "localtimestamp");
    private static final Pattern REFERENCE = Pattern.compile("'[^']*'|\\{([^{}\"]*)}");

    /** What the names in a formula stand for. */
    interface Scope {
        Dialect dialect();

        Field field(@Nullable String table, String column);

        Sql metric(String name);

        Sql aggregate(String function, boolean distinct, @Nullable Sql argument);
    }

    private final Scope scope;
    private final Portability.Names names;
    private final Portability portability;
    private final List<Sql> parts = new ArrayList<>();

    private Formula(Scope scope, Portability.Names names, Portability portability) {
        this.scope = scope;
        this.names = names;
        this.portability = portability;
    }

    static Sql value(String text, Scope scope) {
        return read(text, false, scope);
    }

    static Sql condition(String text, Scope scope) {
        return read(text, true, scope);
    }

    private static Sql read(String text, boolean isCondition, Scope scope) {
        Expression expression = parse(text, scope.dialect());
        var resolved = new IdentityHashMap<Column, Sql>();
        Portability.Names names = name -> resolved.computeIfAbsent(name, it -> resolve(it, scope));
        var portability = new Portability(expression, isCondition, names, scope.dialect());
        Sql sql = new Formula(scope, names, portability).convert(expression);
        return portability
                .obstacle()
                .map(obstacle -> unportable(sql, text, obstacle))
                .orElse(sql);
    }

    /** An aggregate stays one, so the mark goes on its argument. */
    private static Sql unportable(Sql sql, String text, String obstacle) {
        return sql instanceof Sql.Aggregate call && call.argument() != null
                ? new Sql.Aggregate(
                        call.function(),
                        call.distinct(),
                        new Sql.Unportable(call.argument(), text, obstacle),
                        call.table(),
                        call.conditions())
                : new Sql.Unportable(sql, text, obstacle);
    }

    private static Expression parse(String text, Dialect dialect) {
        if (text.isBlank() || text.length() > MAX_LENGTH || CCJSqlParserUtil.getNestingDepth(text) > MAX_DEPTH) {
            throw invalid("SQL here must have 1 to %s characters and at most %s levels of brackets"
                    .formatted(MAX_LENGTH, MAX_DEPTH));
        }
        // A reference to a metric parses as a quoted name, and the parser ends a statement at blank lines.
        String sql = REFERENCE
                .matcher(text.replaceAll("\\n\\s*\\n", "\n"))
                .replaceAll(match -> match.group(1) == null ? "$0" : "\"$0\"");
        try {
            return CCJSqlParserUtil.parseCondExpression(
                    withQuotedNames(sql, dialect),
                    false,
                    parser -> parser.withSquareBracketQuotation(dialect.has(Trait.BRACKET_NAMES))
                            .withBackslashEscapeCharacter(dialect.has(Trait.BACKSLASH_ESCAPES)));
        } catch (JSQLParserException | TokenMgrException e) {
            throw invalid(
                    "\"%s\" is not one SQL expression; mend it, and write each column as table.column".formatted(text));
        }
    }

    /** The parser reserves words that databases do not, and would stop at a table called "returns". */
    private static String withQuotedNames(String sql, Dialect dialect) {
        var tokens = dev.daybrief.query.syntax.Span.of(sql, dialect);
        var quoted = new StringBuilder(sql);
        for (int at = tokens.size() - 1; at >= 0; at--) {
            Token token = tokens.at(at);
            boolean dotted = tokens.at(at - 1).is(".") || tokens.at(at + 1).is(".");
            boolean called = tokens.at(at + 1).is("(")
                    || (tokens.at(at + 1).is(".") && tokens.at(at + 3).is("("));
            if (token.kind() == Token.Kind.WORD
                    && dotted
                    && !called
                    && isKeyword(sql.substring(token.start(), token.end()))) {
                quoted.insert(token.end(), '"').insert(token.start(), '"');
            }
        }
        return quoted.toString();
    }

    private static boolean isKeyword(String word) {
        return Words.fit(word, "\\w+")
                && CCJSqlParserUtil.newParser(word).getNextToken().kind != CCJSqlParserConstants.S_IDENTIFIER;
    }

    static Failure invalid(String message) {
        return new Failure(Code.INVALID_FILE, message);
    }

    private Sql convert(Expression expression) {
        var inner = new Formula(scope, names, portability);
        expression.accept(inner, null);
        inner.flush();
        return inner.parts.size() == 1 ? inner.parts.get(0) : new Sql.Sequence(List.copyOf(inner.parts));
    }

    private void flush() {
        if (!getBuilder().isEmpty()) {
            parts.add(new Sql.Text(getBuilder().toString()));
            getBuilder().setLength(0);
        }
    }

    private StringBuilder add(Sql part) {
        flush();
        parts.add(part);
        return getBuilder();
    }

    private static Sql resolve(Column column, Scope scope) {
        String written = column.getFullyQualifiedName();
        if (written.startsWith("\"{")) {
            return scope.metric(written.substring(2, written.length() - 2).strip());
        }
        if (written.startsWith("$") || CLOCKS.contains(written.toLowerCase(Locale.ROOT))) {
            return new Sql.Text(written);
        }
        String table = Stream.of(column.getSchemaName(), column.getTableName())
                .filter(Objects::nonNull)
                .map(MultiPartName::unquote)
                .collect(joining("."));
        return new Sql.Column(scope.field(table.isEmpty() ? null : table, column.getUnquotedColumnName()));
    }

    @Override
    public <S> StringBuilder visit(Column column, S context) {
        Sql sql = names.of(column);
        return add(portability.isFlag(column) ? Sql.of(sql, " <> ", new Sql.Truth(false)) : sql);
    }

    @Override
    public <S> StringBuilder visit(LongValue number, S context) {
        return portability.isFlag(number) ? add(new Sql.Truth(number.getValue() == 1)) : super.visit(number, context);
    }

    @Override
    public <S> StringBuilder visit(BooleanValue truth, S context) {
        return add(new Sql.Truth(truth.getValue()));
    }

    @Override
    public <S> StringBuilder visit(StringValue text, S context) {
        return portability.isPlain(text)
                ? add(new Sql.Literal(text.getValue().replace("''", "'")))
                : super.visit(text, context);
    }

    @Override
    public <S> StringBuilder visit(Division division, S context) {
        return add(new Sql.Quotient(convert(division.getLeftExpression()), convert(division.getRightExpression())));
    }

    @Override
    public <S> StringBuilder visit(Function call, S context) {
        String name = String.valueOf(call.getName()).toLowerCase(Locale.ROOT);
        if (!AGGREGATES.contains(name)
                || call.getParameters() == null
                || call.getParameters().size() != 1) {
            return super.visit(call, context);
        }
        Expression argument = call.getParameters().get(0);
        return add(scope.aggregate(name, call.isDistinct(), argument instanceof AllColumns ? null : convert(argument)));
    }

    @Override
    public <S> StringBuilder visit(AnalyticExpression window, S context) {
        throw Refusal.beyond(window.toString(), "a window or a FILTER clause");
    }

    @Override
    public <S> StringBuilder visit(Select query, S context) {
        throw Refusal.beyond(query.toString(), "a subquery");
    }

    @Override
    public <S> StringBuilder visit(ParenthesedSelect query, S context) {
        return visit((Select) query, context);
    }
}
