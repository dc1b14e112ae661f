package dev.daybrief.query.syntax;

import dev.daybrief.database.dialect.Dialect;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SelectItem;

/** Exactly one query, whose names and values are stand-ins for {@link Token}s. */
public final class SyntaxTree {
    private static final Set<String> QUERIES = Set.of("select", "with", "values", "(");
    private static final Set<String> WRITES = Set.of("insert", "update", "delete", "merge");
    private static final Pattern STAND_IN = Pattern.compile("\\bt\\d+\\b");

    private static final Pattern PIVOT = Pattern.compile("pivot ");

    private final String sql;
    private final Skeleton skeleton;
    private final Riders riders;
    private final Select query;

    public SyntaxTree(String sql, Dialect dialect) {
        this(sql, Scanner.scan(sql, dialect), dialect);
    }

    /** Of some of the SQL's tokens. */
    SyntaxTree(String sql, List<Token> tokens, Dialect dialect) {
        this.sql = sql;
        this.skeleton = new Skeleton(ClauseOrder.forParser(oneQuery(tokens)));
        this.riders = new Riders(skeleton, dialect);
        new SkeletonWriter(skeleton, dialect, riders).readAll();
        this.query = parse();
    }

    public Select query() {
        return query;
    }

    /** The parser takes a PIVOT or UNPIVOT in places where none is printed, and keeps only the last of several. */
    public long pivots() {
        return PIVOT.matcher(skeleton.text()).results().count();
    }

    public Riders riders() {
        return riders;
    }

    public Token token(String standIn) {
        return skeleton.behind(standIn);
    }

    /** The token of an expression that is a single unqualified name, value or placeholder. */
    public Optional<Token> token(Expression expression) {
        return expression instanceof Column column && column.getTable() == null && column.getArrayConstructor() == null
                ? Optional.of(token(column.getColumnName()))
                : Optional.empty();
    }

    /** Whether a text was written as {@code N'…'}. */
    public boolean isNational(Token text) {
        return Character.toLowerCase(sql.charAt(text.start())) == 'n';
    }

    /** As the user wrote it. */
    public String source(SelectItem<?> item) {
        Node node = item.getASTNode();
        return sql.substring(
                skeleton.origin(node.jjtGetFirstToken().beginColumn).start(),
                skeleton.origin(node.jjtGetLastToken().beginColumn).end());
    }

    /** What a node of a tree holds: other nodes, lists of them, and plain values. */
    public static List<Object> children(Object node) {
        return Nodes.children(node);
    }

    /** Without the brackets around all of it. */
    public static Expression unbracketed(Expression expression) {
        return expression instanceof ParenthesedExpressionList<?> brackets && brackets.size() == 1
                ? unbracketed(brackets.get(0))
                : expression;
    }

    /** A name as the parser holds it, such as a function's, as it was written but in lower case. */
    public String lowerCase(String name) {
        return STAND_IN.matcher(name)
                .replaceAll(standIn ->
                        Matcher.quoteReplacement(token(standIn.group()).text()))
                .toLowerCase(Locale.ROOT);
    }

    /** The same for two expressions only if they are written with the same tokens. */
    public String spelling(Expression expression) {
        return STAND_IN.matcher(expression.toString()).replaceAll(standIn -> {
            Token token = token(standIn.group());
            return Matcher.quoteReplacement(
                    token.kind() + "\0" + (token.kind() == Token.Kind.WORD ? token.lower() : token.text()) + "\0");
        });
    }

    private static List<Token> oneQuery(List<Token> all) {
        int end = all.size();
        while (end > 0 && all.get(end - 1).is(";")) {
            end--;
        }
        List<Token> tokens =
                all.subList(0, end).stream().dropWhile(token -> token.is(";")).toList();
        if (tokens.isEmpty()) {
            throw new Refusal("There is no query. Write one that starts with SELECT or WITH.");
        }
        if (!QUERIES.contains(tokens.get(0).bare())) {
            throw notAQuery(tokens.get(0));
        }
        for (int i = 1; i < tokens.size(); i++) {
            requireReading(tokens.get(i - 1), tokens.get(i), tokens.get(Math.min(i + 1, tokens.size() - 1)));
        }
        return tokens;
    }

    private static void requireReading(Token before, Token token, Token after) {
        String word = token.bare();
        if (word.equals(";")) {
            throw new Refusal("Only one statement may run at a time. Remove what follows the semicolon.");
        }
        if (word.equals("into") && !before.is(".")) {
            throw new Refusal("INTO would write, and a query only reads. Remove it.");
        }
        if ((before.is("for") && Set.of("update", "share", "no", "key").contains(word))
                || (before.is("lock") && word.equals("in") && after.is("share"))) {
            throw new Refusal("The query would lock rows, and a query only reads. Remove its locking clause.");
        }
        if (WRITES.contains(word) && (before.is("(") || before.is(")")) && after.kind() == Token.Kind.WORD) {
            throw notAQuery(token);
        }
        if (before.kind() == Token.Kind.TEXT && token.kind() == Token.Kind.TEXT) {
            throw new Refusal("Two texts stand side by side. Join them, or put a comma or AS between them.");
        }
    }

    private static Refusal notAQuery(Token token) {
        return new Refusal(
                "Here Daybrief only reads, and %s does not start a query. Write one that starts with SELECT or WITH."
                        .formatted(Refusal.excerpt(token.text()).toUpperCase(Locale.ROOT)));
    }

    private Select parse() {
        try {
            return Parser.parse(skeleton.text());
        } catch (Parser.Unreadable stop) {
            int start = skeleton.origin(stop.column).start();
            throw new Refusal("Cannot read the query at \"%s\" (%s). Correct it, or write it another way."
                    .formatted(Refusal.excerpt(sql.substring(start)), Scanner.place(sql, start)));
        }
    }
}
