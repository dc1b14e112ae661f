package dev.daybrief.compile.builtin;

import dev.daybrief.result.ValueType;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A column of the table with the given id; {@code words} are those of its name and its synonyms. */
record Field(
        String table,
        String name,
        ValueType type,
        boolean nullable,
        String words,
        boolean isCalledLikeFlag,
        @Nullable Derived derived) {
    private static final Set<String> ADDITIVE = Words.stems("""
            amount total subtotal quantity units revenue sales cost fee charge freight tax profit spend count num hours
            minutes seats clicks impressions views visits tip commission income earnings volume vat kg tonnes miles km distance weight
            gallons liters litres kwh nights points calories pages sessions budget stock bonus payout paid spent""");
    private static final Set<String> RELATIVE = Words.stems(
            "price rate per percent pct ratio avg average min max list standard level id capacity limit odometer mileage");
    private static final Pattern FLAG = Pattern.compile(
            "(is|has|was|can) .*|.* (flag|flg|yn)|\\w*(ive|[^e]ed)|\\w+ed (in|out)|.*opt (in|out)|under \\w+|in (?!stock)\\w+|.*[^s] (included|required|enabled|allowed|verified)|.*s included|billable|taxable|available|eligible|visible|.*accessible|(re)?(fund|turn|new|cycl)able|.*여부");

    Field(String table, String name, ValueType type, boolean nullable, String words) {
        this(
                table,
                name,
                type,
                nullable,
                words,
                words.endsWith(" flag") || FLAG.matcher(Words.spaced(name)).matches(),
                null);
    }

    Field(String table, String name, Derived derived) {
        this(table, name, derived.isWhole() ? ValueType.INTEGER : ValueType.FLOAT, true, "", false, derived);
    }

    @Nullable
    Elapsed elapsed() {
        return derived instanceof Elapsed elapsed ? elapsed : null;
    }

    /** Whether its name says that it is meant to be added up. */
    boolean isAdditive() {
        if (derived != null) {
            return derived instanceof Product;
        }
        return type.isNumber()
                && !Words.hasAny(name, RELATIVE)
                && !Words.of(name).contains("unit")
                && (Words.hasAny(name, ADDITIVE)
                        || (type == ValueType.INTEGER
                                && Words.fit(Words.spaced(name), "\\w+[^su]s \\w+ed")
                                && Unit.named(Words.of(name).get(0)).isEmpty())
                        || (Words.fit(Words.spaced(name), "(.* )?pay")
                                && Words.fit(Words.spaced(table), ".*(slip|payroll|stub|shift|timesheet).*"))
                        || name.matches(".*(금액|수량|매출|합계|비|료)")
                        || (Words.hasAny(words, ADDITIVE) && !Words.hasAny(words, RELATIVE)));
    }

    /** Whether its name says that it holds how many there are of something. */
    boolean isCount() {
        return Words.fit(Words.spaced(name), ".+ (count|cnt)|(num|no|number|count) of .+|num .+");
    }

    /** Whether it is a date that is called after the verb, in short. */
    boolean isShortFor(String verb) {
        List<String> words = Words.of(name);
        return type.isDated()
                && words.size() == 2
                && Words.fit(words.get(1), "dt|date|ts")
                && Words.isShortFor(words.get(0), Words.spaced(verb));
    }

    boolean isStatus() {
        return Words.head(name).equals(Words.key("status"));
    }

    boolean isFractional() {
        return type == ValueType.DECIMAL || type == ValueType.FLOAT;
    }

    /** Whether it says yes or no. */
    boolean isFlag() {
        return type == ValueType.BOOLEAN || (type == ValueType.INTEGER && isCalledLikeFlag());
    }

    /** A record's own is slow, and a word may name a column in each of hundreds of tables. */
    @Override
    public int hashCode() {
        return 31 * table.hashCode() + name.hashCode();
    }

    @Override
    public String toString() {
        return derived == null ? table + "." + name : derived.toString();
    }
}
