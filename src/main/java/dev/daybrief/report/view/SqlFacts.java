package dev.daybrief.report.view;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sf.jsqlparser.JSQLParserException;
import net.sf.jsqlparser.expression.CastExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.parser.CCJSqlParserUtil;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.SelectItem;
import org.springframework.util.ConcurrentLruCache;

/** What a query's text proves about its result. It errs towards "no", even on a word inside a string. */
public final class SqlFacts {
    private static final Pattern SELECTING =
            words("limit|top|fetch|offset|having|qualify|rownum|row_number|rank|dense_rank|ntile");
    private static final Pattern SUMMARISING = words("group|over");
    private static final Pattern FILTERING = words("where|join");
    private static final Pattern NOT_ADDING_UP = words("distinct|union|rollup|cube|grouping|avg|min|max");
    private static final Set<String> ADDING = Set.of("sum", "count");
    private static final Set<String> WRAPPING = Set.of("coalesce", "ifnull", "round");

    private static final Pattern FILLED = Pattern.compile(
            "(?s)WITH totals\\w* AS \\((.*?)\\), (?:series|filled)\\w* AS \\(.*\\sFROM \\$buckets.*\\sFROM filled\\w*\\s+GROUP BY [^()]*ORDER BY .*");

    /** Every recipient's report asks about the same queries. */
    private static final ConcurrentLruCache<String, List<Expression>> COLUMNS =
            new ConcurrentLruCache<>(100, SqlFacts::columns);

    private SqlFacts() {}

    /** Whether the rows may be a choice from more, as a top ten is. */
    public static boolean isSelection(String sql) {
        String outer = outermost(sql);
        boolean filtersGroups = SUMMARISING.matcher(sql).find()
                && FILTERING
                        .matcher(outer.replaceAll("(?i)\\b(left|cross)\\s+(outer\\s+)?join", ""))
                        .find()
                && !outer.toLowerCase(Locale.ROOT).contains("group");
        return filtersGroups || SELECTING.matcher(sql).find();
    }

    /** The trend under one that the built-in compiler has filled with empty buckets, which has the same columns. */
    static String unfilled(String sql) {
        Matcher filled = FILLED.matcher(sql);
        return filled.matches() ? filled.group(1) : sql;
    }

    /** Without all that stands in brackets. */
    private static String outermost(String sql) {
        var outer = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < sql.length(); i++) {
            char c = sql.charAt(i);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth <= 0) {
                outer.append(c);
            }
        }
        return outer.toString();
    }

    /** Whether a column's values add up to a total that means something. */
    static boolean addsUp(String sql, int column) {
        return !isSelection(sql)
                && !NOT_ADDING_UP.matcher(sql).find()
                && expression(sql, column).filter(SqlFacts::isSum).isPresent();
    }

    /** The SQL of a column, if the query tells which that is. */
    static Optional<String> selected(String sql, int column) {
        return expression(sql, column).map(Expression::toString);
    }

    private static Optional<Expression> expression(String sql, int column) {
        return COLUMNS.get(sql).stream().skip(column).findFirst();
    }

    private static List<Expression> columns(String sql) {
        try {
            return CCJSqlParserUtil.parse(sql) instanceof PlainSelect select
                            && select.getSelectItems().stream()
                                    .noneMatch(item -> item.getExpression() instanceof AllColumns)
                    ? select.getSelectItems().stream()
                            .<Expression>map(SelectItem::getExpression)
                            .toList()
                    : List.of();
        } catch (JSQLParserException e) {
            return List.of();
        }
    }

    private static boolean isSum(Expression expression) {
        if (expression instanceof CastExpression cast) {
            return isSum(cast.getLeftExpression());
        }
        if (expression instanceof ParenthesedExpressionList<?> list) {
            return list.size() == 1 && isSum(list.get(0));
        }
        if (expression instanceof Function function) {
            String name = function.getName().toLowerCase(Locale.ROOT);
            List<? extends Expression> arguments = function.getParameters();
            return ADDING.contains(name) || (WRAPPING.contains(name) && arguments != null && isSum(arguments.get(0)));
        }
        return false;
    }

    private static Pattern words(String alternatives) {
        return Pattern.compile("\\b(?:" + alternatives + ")\\b", Pattern.CASE_INSENSITIVE);
    }
}
