package dev.daybrief.compile.builtin;

import dev.daybrief.result.NumberStyle;
import dev.daybrief.result.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns a function and a noun into a metric, a count or an aggregate of a column. */
final class Aggregates {
    /** "Total payments" may be their number or their sum. */
    private static final Set<String> MONEY = Words.stems(
            "payment sale refund donation expense charge deposit withdrawal fee credit payout tip discount earning royalty commission rebate disbursement cost");

    /** Those that are their sum even without "total". */
    private static final Set<String> SUMS = Words.stems("sale expense earning royalty commission cost");

    private static final Set<String> MEASURED =
            Words.stems("rating score grade mark rank price rate reading salary weight temperature balance");

    private final Subject subject;
    private final Nouns nouns;
    private final boolean running;
    private final Metrics metrics;
    private final AmountColumns columns;

    Aggregates(Subject subject, Request request, Verbs verbs) {
        this.subject = subject;
        this.running = request.running;
        this.metrics = new Metrics(subject, request);
        this.nouns = new Nouns(subject, List.of());
        this.columns = new AmountColumns(subject, request, verbs);
    }

    /** {@code touched} are the columns that the question filters or breaks down by. */
    Plan.Measure of(Request.Amount amount, Set<Field> touched) {
        Noun noun = amount.noun();
        String function = amount.function();
        boolean count = function.equals("count");
        if (function.equals("rows")) {
            if (noun.isEntity()) {
                String table = nouns.place(noun).table();
                List<String> referring = subject.joins().referring(table);
                if (referring.size() != 1) {
                    throw Refusal.because(
                            "Say which rows to count for each of %s, as in \"by number of ORDERS\".".formatted(noun));
                }
                return rowsOf(referring.get(0), "count", touched);
            }
            return rowsOf(columns.column(noun, field -> true).field().table(), "count", touched);
        }
        Optional<Noun> lines =
                function.equals(Measures.WORTH) && noun.isEntity() ? subject.sumOfLines(noun) : Optional.empty();
        if (lines.isPresent()) {
            return metrics.metric(lines.get());
        }
        if (function.equals(Measures.WORTH)) {
            Field worth = subject.amount((noun.isEntity() ? nouns.place(noun) : filtered(noun)).table())
                    .orElseThrow(() -> Refusal.because("Name the column of %s to add up.".formatted(noun)));
            return AmountColumns.aggregate("sum", worth, false);
        }
        if (function.equals(Measures.AVERAGE_COUNT) || function.equals(Measures.WHEN)) {
            throw Refusal.because(
                    "Say what the average is taken over, or which rows are meant, as in \"ORDERS per CUSTOMER\".");
        }
        if (amount.distinct() && !count) {
            throw Refusal.misplaced("distinct " + noun);
        }
        if (noun.isMetric() && !(count && noun.isEntity()) && noun.owner() == null) {
            Plan.Measure metric = metrics.metric(noun);
            if (function.isEmpty()
                    || function.equals("sum")
                    || (metric.sql() instanceof Sql.Aggregate it
                            && function.equals("avg")
                            && it.function().equals("avg"))
                    || (count && (counts(metric, amount) || isScaled(metric, amount)))) {
                return metric;
            }
            if (function.matches("avg|median") && metric.sql() instanceof Sql.Aggregate sum && isOfEachRow(noun, sum)) {
                return new Plan.Measure(
                        AmountColumns.word(function) + " " + metric.name(),
                        "%s %s in each row of %s".formatted(AmountColumns.word(function), metric.name(), sum.table()),
                        new Sql.Aggregate(function, false, sum.argument(), sum.table(), sum.conditions()),
                        metric.style());
            }
            if (count || noun.fields().isEmpty()) {
                throw Refusal.because(
                        ("\"%s\" is a metric, which is an aggregate already. Ask for it as it is, or define its %s as"
                                        + " another metric in the knowledge file.")
                                .formatted(noun, AmountColumns.word(function)));
            }
        }
        boolean numeric = noun.fields().stream().anyMatch(field -> noun.namesExactly(field) && columns.isAmount(field));
        if ((noun.isEntity() && (count || !numeric))
                || !noun.all(Meaning.Filter.class).isEmpty()) {
            return rows(amount, touched);
        }
        return count ? values(amount) : metrics.defined(noun, metrics.sold(columns.aggregate(amount)));
    }

    /** The "repair cost" is that of a repair, so its average is over the repairs. */
    private boolean isOfEachRow(Noun metric, Sql.Aggregate sum) {
        List<String> words = Words.of(metric.text());
        return sum.function().equals("sum")
                && words.size() == 2
                && !Words.isPlural(metric.text())
                && subject.vocabulary().tables(words.get(0)).equals(List.of(sum.table()));
    }

    /** "How many tonnes" is a metric of that name, which may divide its kilograms. */
    private static boolean isScaled(Plan.Measure metric, Request.Amount amount) {
        return !amount.distinct()
                && metric.sql().isAdditive()
                && Words.of(amount.noun().text()).stream()
                        .anyMatch(
                                word -> Words.isPlural(word) && Unit.named(word).isPresent());
    }

    /** "How many units" is the metric, but "how many sales" is not a sum of money. */
    private static boolean counts(Plan.Measure metric, Request.Amount amount) {
        return metric.sql() instanceof Sql.Aggregate aggregate
                && (aggregate.function().equals("count")
                        || (!amount.distinct()
                                && (NumberStyle.INTEGER.equals(metric.style())
                                        || isQuantity(amount.noun().text())
                                        || (aggregate.function().equals("sum")
                                                && aggregate.argument() instanceof Sql.Column column
                                                && column.field().type() == ValueType.INTEGER
                                                && Words.isPlural(amount.noun().text())
                                                && metric.style() == null
                                                && Words.fit(
                                                        Words.spaced(
                                                                column.field().name()),
                                                        ".*\\b(size|count|cnt|qty|quantity|num|pax)\\b.*"))
                                        || Words.spaced(amount.noun().text())
                                                .matches(
                                                        ".*\\b(minutes|hours|days|nights|miles|tonnes|litres|points)\\b.*"))));
    }

    static boolean isMoney(Noun noun) {
        return MONEY.contains(Words.head(noun.text()));
    }

    static boolean isSum(Noun noun) {
        return SUMS.contains(Words.head(noun.text()));
    }

    static boolean isQuantity(String name) {
        return Words.spaced(name).matches(".*\\b(units|quantity|qty)\\b.*");
    }

    private Plan.Measure rows(Request.Amount amount, Set<Field> touched) {
        Noun noun = amount.noun();
        boolean count = amount.function().equals("count");
        boolean total =
                amount.function().equals("sum") || (running && amount.function().isEmpty() && isMoney(noun));
        boolean typical = amount.function().matches("avg|median")
                && !Words.isPlural(noun.text())
                && !Words.fit(Words.head(noun.text()), "stai|session|call|wait");
        Optional<Field> sum = noun.isEntity()
                ? isMoney(noun) || total || typical
                        ? subject.amount(nouns.place(noun).table())
                        : Optional.empty()
                : total ? subject.amount(filtered(noun).table()) : Optional.empty();
        boolean summed =
                isMoney(noun) && (total || (isSum(noun) && amount.function().isEmpty()));
        if (sum.isPresent() && (summed || amount.function().matches("avg|median|min|max"))) {
            return AmountColumns.aggregate(summed ? "sum" : amount.function(), sum.get(), false);
        }
        Noun revenue = subject.named("revenue");
        if (summed
                && sum.isEmpty()
                && Words.key(noun.text()).equals("sale")
                && revenue.isMetric()
                && subject.tablesOfMetric("revenue").stream()
                        .allMatch(it -> subject.joins()
                                .own(it)
                                .contains(nouns.place(noun).table()))) {
            return metrics.metric(revenue);
        }
        if (sum.isPresent() && total) {
            throw Refusal.tie(
                    "total " + noun,
                    List.of(
                            "number of " + noun,
                            "sum of %s %s"
                                    .formatted(
                                            Words.singular(noun.text()),
                                            Words.spaced(sum.get().name()))),
                    "Ask for one of them.");
        }
        if (!count && (isMoney(noun) || !List.of("", "sum").contains(amount.function()))) {
            throw Refusal.because(
                    ("\"%s\" is a table. Say \"number of %s\", name the column to use, or define a metric in the"
                                    + " knowledge file.")
                            .formatted(noun, noun));
        }
        Place place = noun.isEntity() ? nouns.place(new Noun(noun.text(), noun.meanings(), null)) : filtered(noun);
        Optional<Field> pieces = subject.tables().fields(place.table()).stream()
                .filter(field -> Words.fit(Words.spaced(field.name()), "quantity|qty"))
                .findFirst();
        if (pieces.isPresent()
                && metrics.isSold()
                && !amount.distinct()
                && Words.key(noun.text()).equals("item")
                && subject.joins().whole(place.table()).isPresent()) {
            return metrics.sold(AmountColumns.aggregate("sum", pieces.get(), true));
        }
        if (pieces.isPresent()
                && noun.isEntity()
                && !amount.distinct()
                && subject.vocabulary().meanings(noun.text()).isEmpty()
                && !noun.text().equals(Tables.noun(place.table()))) {
            throw Refusal.tie(
                    noun.text(),
                    List.of("number of " + Tables.noun(place.table()), "the sum of " + pieces.get()),
                    "Name what to measure.");
        }
        Optional<Field> stock = subject.stock(place.table());
        if (stock.isPresent() && Words.fit(Words.spaced(noun.text()), "stocks?|inventory")) {
            return AmountColumns.aggregate("sum", stock.get(), false);
        }
        String name = Words.singular(noun.text()) + " count";
        if (!place.via().isEmpty()) {
            return distinct(name, new Sql.Column(place.via().get(0).columns().get(0)));
        }
        // The different "parts used" are parts.
        List<String> words = Words.of(Tables.noun(place.table()));
        Optional<Link> done = subject.joins().from(place.table()).stream()
                .filter(link -> amount.distinct()
                        && words.size() == 2
                        && words.get(1).endsWith("ed")
                        && Words.key(link.role()).equals(Words.key(words.get(0))))
                .findFirst();
        if (done.isPresent()) {
            return distinct(name, new Sql.Column(done.get().columns().get(0)));
        }
        if (amount.distinct() && subject.joins().key(place.table()).size() != 1) {
            throw Refusal.because("%s has no one column that tells its rows apart. Name the column to count."
                    .formatted(place.table()));
        }
        return rowsOf(place.table(), name, touched);
    }

    private Plan.Measure rowsOf(String table, String name, Set<Field> touched) {
        Optional<Plan.Measure> metric = metrics.countingMetric(table, touched);
        Optional<Field> tally =
                subject.tables().fields(table).stream().filter(this::isTally).findFirst();
        if (tally.isPresent() && metric.isEmpty()) {
            throw Refusal.tie(
                    "number of " + Tables.noun(table),
                    List.of("its rows", "the sum of " + tally.get()),
                    "Define the one that is meant as a metric in the knowledge file.");
        }
        var all = new Sql.Aggregate("count", false, null, table, List.of());
        return metric.orElse(new Plan.Measure(name, "number of " + table, all, null));
    }

    /** Whether a row stands for so many of what its table is called after, as one of "visitors" by day does. */
    private boolean isTally(Field field) {
        String name = field.name();
        return name.equalsIgnoreCase("count")
                || (columns.isAmount(field)
                        && Words.key(name).equals(Words.key(Tables.noun(field.table())))
                        && !Words.hasAny(name, MONEY)
                        && !Words.hasAny(name, MEASURED)
                        && (Words.isPlural(name)
                                || subject.joins().key(field.table()).size() != 1));
    }

    private Place filtered(Noun filter) {
        Definitions definitions = subject.definitions();
        return definitions
                .tableOf(List.of(definitions.filter(
                        filter.all(Meaning.Filter.class).get(0).name())))
                .map(table ->
                        subject.vocabulary().tables(Words.head(filter.text())).contains(table)
                                ? table
                                : subject.members(table).orElse(table))
                .map(Place::new)
                .orElseThrow(() -> Refusal.misplaced(filter.text()));
    }

    private Plan.Measure values(Request.Amount amount) {
        Noun noun = amount.noun();
        Sql.Column column = columns.column(noun, field -> true);
        if (!amount.distinct() && column.field().isCount() && !columns.isAmount(column.field())) {
            throw AmountColumns.noAmount(noun);
        }
        if (!amount.distinct()
                && !noun.namesExactly(column.field())
                && !columns.isAmount(column.field())
                && (isMoney(noun) || !Words.isPlural(noun.text()))) {
            throw Refusal.tie(
                    "number of " + noun,
                    List.of(
                            "number of different " + noun,
                            "number of " + Tables.noun(column.field().table())),
                    "Use one of those wordings.");
        }
        if (!amount.distinct() && columns.isAmount(column.field())) {
            if (!(column.field().isAdditive()
                            || AmountColumns.countsThings(column.field())
                            || (Words.isPlural(noun.text())
                                    && Words.head(column.field().name()).equals(Words.key("capacity"))
                                    && !Words.head(noun.text()).equals(Words.key("capacity"))))
                    || !(isQuantity(noun.text())
                            || Unit.named(noun.text()).isPresent()
                            || column.field().type() == ValueType.INTEGER)) {
                throw Refusal.tie(
                        "how many " + noun,
                        List.of("total " + noun, "number of different " + noun),
                        "Use one of those wordings.");
            }
            return columns.aggregate(new Request.Amount("sum", noun));
        }
        return distinct(Words.singular(noun.text()) + " count", column);
    }

    private static Plan.Measure distinct(String name, Sql.Column column) {
        var count = new Sql.Aggregate("count", true, column, column.place().anchor(), List.of());
        return new Plan.Measure(name, "number of different " + column.field(), count, null);
    }
}
