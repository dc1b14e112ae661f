package dev.daybrief.query;

import static java.util.Objects.requireNonNullElse;

import dev.daybrief.database.dialect.Dialect;
import dev.daybrief.database.dialect.Meaning;
import dev.daybrief.database.dialect.Trait;
import dev.daybrief.query.syntax.Refusal;
import dev.daybrief.query.syntax.Riders.Place;
import dev.daybrief.query.syntax.SyntaxTree;
import dev.daybrief.query.syntax.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.AnalyticExpression;
import net.sf.jsqlparser.expression.AnalyticType;
import net.sf.jsqlparser.expression.AnyComparisonExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.ExtractExpression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.LambdaExpression;
import net.sf.jsqlparser.expression.TrimFunction;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.statement.select.AllColumns;
import org.jspecify.annotations.Nullable;

/** Checks calls against the dialect's allowlist, and prints them. */
final class Calls {
    static final String LOCAL = "$local";

    private static final String SECONDS = "$seconds";
    private static final Set<String> QUANTIFIERS = Set.of("any", "some", "all");

    private final Translation translation;
    private final Dialect dialect;
    private final Scope scope;
    private final Expressions expressions;

    Calls(Translation translation, Scope scope) {
        this.translation = translation;
        this.dialect = translation.dialect;
        this.scope = scope;
        this.expressions = new Expressions(translation, scope);
    }

    static boolean isQuantifier(Expression expression, SyntaxTree tree) {
        return expression instanceof AnyComparisonExpression || QUANTIFIERS.contains(FunctionName.of(expression, tree));
    }

    static List<? extends Expression> arguments(Function function) {
        List<? extends Expression> named = function.getNamedParameters();
        List<? extends Expression> plain = function.getParameters();
        if (plain instanceof ParenthesedExpressionList<?> row) {
            return List.of(row);
        }
        return named != null ? named : plain != null ? plain : List.of();
    }

    Term of(Function function) {
        FunctionName called = FunctionName.of(function.getName(), translation.tree);
        String name = called.name();
        List<? extends Expression> arguments = arguments(function);
        if (arguments.size() == 1
                && !called.quoted()
                && (name.isEmpty() || name.equals(LOCAL) || name.equals("array") || QUANTIFIERS.contains(name))) {
            Term value = expressions.of(arguments.get(0));
            if (name.isEmpty()) {
                String unit = translation.tree.token(function.getName()).text();
                return Arithmetic.interval(dialect.interval(value.sql(), unit), value, unit);
            }
            if (name.equals(LOCAL)) {
                Term local = translation.zones.wallClock(value);
                return arguments.get(0) instanceof Column ? local : local.as("(" + local.sql() + ")");
            }
            return value.varying().as(name.toUpperCase(Locale.ROOT) + "(" + value.sql() + ")");
        }
        if (name.equals(SECONDS) && !called.quoted()) {
            if (arguments.size() != 2 || !isPlain(function)) {
                throw new Refusal("$seconds takes two dates or times, as in $seconds(opened_at, closed_at).");
            }
            boolean shown = arguments.stream()
                    .anyMatch(it -> FunctionName.of(it, translation.tree).equals(LOCAL));
            return translation.zones.seconds(expressions.of(arguments.get(0)), expressions.of(arguments.get(1)), shown);
        }
        if (name.equals("row") && !called.quoted() && dialect.has(Trait.ROW_CONSTRUCTORS) && isPlain(function)) {
            List<Term> members = expressions.all(arguments);
            return Expressions.row("ROW(" + Term.list(members) + ")", members);
        }
        List<String> words = function.getNamedParameters() == null
                ? null
                : function.getNamedParameters().getNames();
        if (QUANTIFIERS.contains(name) && !called.quoted()) {
            List<Term> choices = translation.zones.aligned(expressions.all(arguments));
            return translation.zones.anyOf(name.toUpperCase(Locale.ROOT) + "(" + Term.list(choices) + ")", choices);
        }
        Supplier<Term> call = () -> call(
                called,
                function.isDistinct(),
                arguments,
                words,
                Expressions.order(function.getOrderByElements(), expressions::sql) + separator(function),
                new Windows(translation, expressions).keep(function.getKeep()));
        boolean mayAggregate = dialect.vocabulary().isAggregate(name)
                || dialect.vocabulary().function(name).isEmpty();
        translation.outline.aggregates(mayAggregate);
        return mayAggregate ? scope.withoutResults(call) : call.get();
    }

    private static boolean isPlain(Function function) {
        return !function.isDistinct() && function.getNamedParameters() == null && function.getOrderByElements() == null;
    }

    private Term call(
            FunctionName called,
            boolean distinct,
            List<? extends Expression> arguments,
            @Nullable List<String> words,
            String tail,
            String after) {
        FunctionName.Allowed function = called.allowed(dialect, translation.catalog.functions());
        if (distinct && arguments.stream().anyMatch(AllColumns.class::isInstance)) {
            throw Refusal.unsupported("a whole row as one value");
        }
        String owner = called.standIn();
        String end = tail + translation.riders.after(owner, Place.ORDER) + ")"
                + translation.riders.after(owner, Place.CALL) + after;
        return apply(new Call(
                function.name(),
                function.meaning(),
                terms(function.name(), arguments, distinct),
                last -> function.sql() + "(" + (distinct ? "DISTINCT " : "") + list(owner, last, words) + end));
    }

    /** A call that stands in FROM, whose name has been allowed there. */
    Term rows(Function function) {
        String name = FunctionName.of(function, translation.tree);
        if (dialect.vocabulary().function(name).isPresent()) {
            return of(function);
        }
        List<Term> arguments = expressions.all(arguments(function));
        String sql = name + "(" + Term.list(arguments) + ")";
        // What is known of a list is known of its elements.
        return name.equals("unnest") && arguments.size() == 1
                ? arguments.get(0).varying().as(sql)
                : Term.of(sql);
    }

    Term of(AnalyticExpression call) {
        FunctionName called = FunctionName.of(call.getName(), translation.tree);
        String name = called.name();
        Supplier<Term> printing = () -> call(
                called,
                call.isDistinct(),
                Stream.of(call.getExpression(), call.getOffset(), call.getDefaultValue())
                        .filter(Objects::nonNull)
                        .toList(),
                null,
                Expressions.order(call.getFuncOrderBy(), expressions::sql),
                new Windows(translation, expressions).after(call));
        Term result = dialect.has(Trait.ALIASES_FIRST) ? printing.get() : scope.withoutResults(printing);
        // These give one of the values that they sort.
        if (call.getType() == AnalyticType.WITHIN_GROUP
                && Set.of("mode", "percentile_disc").contains(name)) {
            return expressions
                    .of(call.getOrderByElements().get(0).getExpression())
                    .varying()
                    .as(result.sql());
        }
        return result;
    }

    Term of(ExtractExpression extract) {
        String part = translation.tree.token(extract.getName()).lower();
        if (!part.matches("[a-z_]+(\\([a-z]+\\))?")) {
            throw Refusal.unsupported("EXTRACT of \"%s\"".formatted(Refusal.excerpt(part)));
        }
        List<Term> terms = List.of(Term.of(part).holding(part), expressions.of(extract.getExpression()));
        return apply(new Call(
                "extract",
                new FunctionName("extract", "", false)
                        .allowed(dialect, List.of())
                        .meaning(),
                terms,
                last -> "EXTRACT(%s FROM %s)".formatted(part, last.get(1).sql())));
    }

    Term of(TrimFunction trim) {
        List<Term> terms = expressions.all(Stream.of(trim.getExpression(), trim.getFromExpression())
                .filter(Objects::nonNull)
                .toList());
        String head = (trim.getTrimSpecification() == null ? "" : trim.getTrimSpecification() + " ")
                + (trim.getExpression() == null ? "FROM " : "");
        List<String> words = trim.isUsingFromKeyword() ? List.of("", "FROM") : null;
        return apply(new Call("trim", Meaning.PLAIN, terms, last -> "trim(" + head + list("", last, words) + ")"));
    }

    /** {@code CURRENT_DATE} and its kin, which need no brackets. */
    Optional<Term> bare(Token word) {
        String name = word.lower();
        return dialect.vocabulary()
                .function(name)
                .filter(meaning -> dialect.vocabulary().isBare(name))
                .map(meaning -> apply(new Call(name, meaning, List.of(), none -> name.toUpperCase(Locale.ROOT))));
    }

    private Term apply(Call call) {
        var modified = new ModifiedTimes(translation);
        Call sent = dialect.vocabulary()
                .instead(call.name())
                .map(sql -> new Call(call.name(), call.meaning(), List.of(), none -> sql))
                .orElse(call);
        return modified.covers(sent) ? modified.of(sent) : translation.timeFunctions.of(sent);
    }

    private List<Term> terms(String name, List<? extends Expression> arguments, boolean distinct) {
        List<Term> terms = new ArrayList<>();
        for (Expression argument : arguments) {
            Optional<Term> row =
                    distinct ? Optional.empty() : new WholeRows(translation, scope).argument(name, argument);
            if (row.isPresent()) {
                terms.add(row.get());
            } else if (name.matches("count(_big)?") && argument.getClass() == AllColumns.class) {
                terms.add(Term.of("*"));
            } else if (dialect.vocabulary().takesUnit(name, terms.size(), arguments.size())) {
                terms.add(unit(name, argument));
            } else {
                terms.add(argument instanceof LambdaExpression lambda ? lambda(lambda) : expressions.of(argument));
            }
        }
        return terms;
    }

    private Term lambda(LambdaExpression lambda) {
        var inner = new Scope(translation, scope);
        for (String parameter : lambda.getIdentifiers()) {
            inner.fields.add(
                    new Scope.Field(translation.names.of(parameter), Term.of(translation.names.variable()), null));
        }
        String parameters =
                Term.list(inner.fields.stream().map(Scope.Field::term).toList());
        return Term.of((inner.fields.size() == 1 ? parameters : "(" + parameters + ")") + " -> "
                + new Expressions(translation, inner).sql(lambda.getExpression()));
    }

    private Term unit(String function, Expression argument) {
        Token token = translation.tree.token(argument).orElse(null);
        if (token != null && token.kind() == Token.Kind.TEXT) {
            return expressions.of(argument);
        }
        if (token == null
                || token.kind() != Token.Kind.WORD
                || dialect.vocabulary().unit(token.lower()).isEmpty()) {
            throw new Refusal("%s() takes a unit, such as DAY. Put it in its place.".formatted(function));
        }
        return Term.of(token.lower()).holding(token.lower());
    }

    private String separator(Function function) {
        var sql = new StringBuilder();
        for (var argument : requireNonNullElse(function.getKeywordArguments(), List.<Function.KeywordArgument>of())) {
            if (!argument.getKeyword().equalsIgnoreCase("separator")) {
                throw new Refusal("The arguments of %s() cannot be read. Look for a missing comma."
                        .formatted(FunctionName.of(function, translation.tree)));
            }
            sql.append(" SEPARATOR ").append(expressions.sql(argument.getExpression()));
        }
        return sql.toString();
    }

    /** With commas between them, or with keywords such as FROM and FOR, and with their riders. */
    private String list(String owner, List<Term> arguments, @Nullable List<String> words) {
        var sql = new StringBuilder();
        for (int i = 0; i < arguments.size(); i++) {
            if (i > 0) {
                String joint = words == null ? translation.riders.take(owner, Place.JOINT, i - 1) : words.get(i);
                sql.append(joint.isEmpty() ? ", " : " " + joint + " ");
            }
            String rider = translation.riders.take(owner, Place.ARGUMENT, i);
            sql.append(arguments.get(i).sql()).append(rider.isEmpty() ? "" : " " + rider);
        }
        return sql.toString();
    }
}
