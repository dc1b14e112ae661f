package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads "quantity times unit price" and "stock value at cost" as one name, which the grammar takes as a column. */
record ProductWords(Tagged question, Subject subject) {
    private static final String STOCK = "(stock|inventory)( on hand)?";
    private static final String VALUED =
            "(%1$s) (worth|value|valuation|valued)|(total )?value of (the |our )?(current )?(%1$s)".formatted(STOCK);

    void read() {
        for (int at = 1; at < question.size() - 1; at++) {
            if (question.term(at).says("times|\\*|×")) {
                multiplied(at);
            } else if (question.term(at).says("at")) {
                valued(at);
            }
        }
    }

    private void multiplied(int at) {
        List<Field> first = numbers(question.term(at - 1).noun());
        List<Field> second = numbers(question.term(at + 1).noun());
        only(Stream.concat(products(first, second), products(second, first)))
                .ifPresent(product -> name(at - 1, at + 2, question.text(at - 1, at + 2), product));
    }

    /** As in "the value of our stock at list price" and "what is the inventory worth at cost". */
    private void valued(int at) {
        OptionalInt from = IntStream.range(0, at)
                .filter(it ->
                        question.term(it).says("\\p{L}.*") && Words.fit(Words.spaced(question.text(it, at)), VALUED))
                .findFirst();
        if (from.isEmpty()) {
            return;
        }
        int end = question.term(at + 1).says("cost") && question.term(at + 2).says("price") ? at + 3 : at + 2;
        String price = question.term(at + 1).text();
        List<Field> prices = Stream.of(price, price + " price")
                .flatMap(name -> numbers(new Noun(name, subject.vocabulary().meanings(name), null)).stream())
                .filter(field -> !subject.isEvent(field.table()) && Words.fit(Words.head(field.name()), "cost|price"))
                .toList();
        only(products(subject.held(), prices))
                .ifPresent(product -> name(
                        from.getAsInt(),
                        end,
                        "stock value at " + Words.spaced(product.price().name()),
                        product));
    }

    /** Those whose quantity adds up, and leads to one price. */
    private Stream<Product> products(List<Field> quantities, List<Field> prices) {
        return quantities.stream()
                .filter(quantity -> quantity.isAdditive()
                        || subject.held(quantity.table()).equals(Optional.of(quantity))
                        || Words.key(quantity.name()).contains("hour"))
                .flatMap(quantity -> Nouns.prefer(prices, price -> price.table().equals(quantity.table())).stream()
                        .filter(price ->
                                !price.equals(quantity) && subject.joins().reaches(quantity.table(), price.table()))
                        .filter(price -> Words.fit(Words.head(price.name()), "cost|price|rate|fee"))
                        .map(price -> new Product(quantity, price)));
    }

    /** A metric has conditions of its own, which a product would lose. */
    private List<Field> numbers(Noun noun) {
        return noun.fields().stream()
                .filter(field -> !noun.isMetric()
                        && !subject.tables().get(field.table()).view()
                        && field.derived() == null
                        && field.type().isNumber()
                        && !subject.joins().isKey(field))
                .toList();
    }

    private static Optional<Product> only(Stream<Product> products) {
        List<Product> all = products.distinct().toList();
        return all.stream().filter(it -> all.size() == 1).findFirst();
    }

    /** A metric that is this very product may leave some rows out, and so comes first. */
    private void name(int from, int to, String name, Product product) {
        List<Meaning> metric = subject.knowledge().metrics().keySet().stream()
                .filter(it -> Words.fit(Words.spaced(it), "(%s) .*".formatted(STOCK))
                        && name.startsWith("stock value at")
                        && subject.definitions().metric(it) instanceof Sql.Aggregate sum
                        && sum.isTotal()
                        && Set.copyOf(sum.all(Sql.Column.class)).equals(Set.copyOf(product.operands())))
                .<Meaning>map(Meaning.Metric::new)
                .toList();
        var field = new Field(product.quantity().table(), name, product);
        question.merge(
                from,
                to,
                new Term(
                        name,
                        Cue.NAME,
                        metric.isEmpty() ? Noun.of(name, List.of(field)).meanings() : metric));
    }
}
