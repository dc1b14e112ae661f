package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Nearest;
import dev.daybrief.workspace.Parameter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;

/** Writes the numbers and parameters that a question compares with. */
record Operands(Tables tables, Map<String, Object> parameters) {
    /** What follows the measure in SQL, with each number in the measure's own unit. */
    String test(Request.Compared compared, Plan.Measure measure) {
        String unit = compared.operands().stream()
                .map(Request.Operand::unit)
                .filter(word -> !word.isEmpty())
                .findFirst()
                .orElse("");
        BigDecimal factor = unit.isEmpty() ? BigDecimal.ONE : Unit.factor(unit, measure, tables);
        List<String> numbers = compared.operands().stream()
                .map(operand -> scaled(number(operand.term()), factor))
                .toList();
        if (compared.operator().matches("=|<>") && numbers.size() > 1) {
            return (compared.operator().equals("=") ? " IN (" : " NOT IN (") + String.join(", ", numbers) + ")";
        }
        return " " + compared.operator() + " " + String.join(" AND ", numbers);
    }

    /** Whether a total of nothing passes the test. A parameter is taken to be above zero. */
    boolean passesZero(Request.Compared compared) {
        List<Integer> signs = compared.operands().stream()
                .map(operand -> number(operand.term()))
                .map(number -> number.startsWith("$") ? 1 : new BigDecimal(number).signum())
                .toList();
        int first = signs.get(0);
        return switch (compared.operator()) {
            case "<" -> first > 0;
            case "<=" -> first >= 0;
            case ">" -> first < 0;
            case ">=" -> first <= 0;
            case "BETWEEN" -> first <= 0 && signs.get(1) >= 0;
            default -> signs.contains(0) == compared.operator().equals("=");
        };
    }

    private static String scaled(String number, BigDecimal factor) {
        if (factor.compareTo(BigDecimal.ONE) == 0) {
            return number;
        }
        return number.startsWith("$")
                ? number + " * " + factor.toPlainString()
                : new BigDecimal(number)
                        .multiply(factor)
                        .round(new MathContext(15))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** "The best product" is each of those that tie. "Top 1" is one row, and so is what is {@code single}: the largest order, or the newest product. */
    Plan.Limit limit(Request.Ranking ranking, List<Plan.Dimension> within, boolean single) {
        Term term = ranking.limit();
        String limit = term == null ? "1" : number(term.as(term.text().startsWith("$") ? Cue.PARAMETER : Cue.NUMBER));
        if (!limit.matches("\\$.*|[1-9]\\d{0,8}")) {
            throw Refusal.because("%s is no number of rows to show.".formatted(limit));
        }
        return new Plan.Limit(limit, within, term == null && !single);
    }

    /** A number, or the placeholder of a parameter that is one. */
    private String number(Term term) {
        if (!term.is(Cue.NUMBER, Cue.PARAMETER)) {
            throw Refusal.beyond(term.text(), "a total that is compared with another");
        }
        if (term.is(Cue.PARAMETER) && !(value(term) instanceof BigDecimal)) {
            throw Refusal.because(
                    "%s is used as a number here. Declare it with \"type: number\".".formatted(term.text()));
        }
        return term.is(Cue.PARAMETER) ? term.text() : term.argument();
    }

    Object value(Term parameter) {
        Parameter.clash(parameter.text().substring(1)).ifPresent(clash -> {
            throw Refusal.because(clash);
        });
        Object value = parameters.get(parameter.text().substring(1));
        if (value == null) {
            throw Refusal.suggesting(
                    Nearest.to(
                            parameter.text(),
                            parameters.keySet().stream().map(name -> "$" + name).toList()),
                    "%s has no value. Declare it under \"parameters\", or pass it with --set."
                            .formatted(parameter.text()));
        }
        return value;
    }
}
