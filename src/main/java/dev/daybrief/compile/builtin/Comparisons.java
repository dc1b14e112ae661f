package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns a comparison of a row's own number into a condition. */
record Comparisons(Subject subject, Nouns nouns, Operands operands) {
    Plan.Condition of(Request.Compared compared) {
        Noun noun = compared.amount().noun();
        Term other = compared.operands().get(0).term();
        Predicate<Field> kind = field ->
                field.type().isNumber() || (other.is(Cue.NAME) && field.type().isDated());
        // "Longer than 45 minutes" is the duration and not the distance.
        List<Field> measured = Nouns.prefer(
                noun.fields(),
                field -> Unit.measures(field, compared.operands().get(0).unit(), subject.tables()));
        kind = kind.and(field -> measured.contains(field)
                || measured.stream().noneMatch(it -> it.table().equals(field.table())));
        Sql.Column column = nouns.isEntity(noun)
                ? priced(noun, compared)
                        .orElseGet(() -> numberOf(noun, compared.operator().matches("=|<>")))
                : nouns.column(noun, kind, "numbers");
        boolean existential = noun.owner() != null && !compared.operator().equals("<>");
        String operator = " " + compared.operator() + " ";
        if (other.is(Cue.NAME)) {
            boolean dated = column.field().type().isDated();
            Sql.Column second = new Nouns(subject, List.of(column.field().table()))
                    .column(
                            other.noun(),
                            field -> dated
                                    ? field.type() == column.field().type()
                                    : field.type().isNumber(),
                            dated ? "such dates" : "numbers");
            if (second.field().equals(column.field()) || other.noun().isEntity()) {
                throw Refusal.beyond(other.text(), "a row that is compared with another");
            }
            return new Plan.Condition(
                    Sql.of(column, operator, second), column.reading() + operator + second.reading(), existential);
        }
        if (other.is(Cue.AGGREGATE)) {
            Noun of = other.noun();
            if (!of.meanings().isEmpty()
                    && !of.fields().contains(column.field())
                    && !of.entities().contains(new Place(column.field().table()))) {
                throw Refusal.beyond(noun + " against " + other.text(), "the average of something else");
            }
            return new Plan.Condition(
                    Sql.of(column, operator, average(column.field())),
                    column.reading() + operator + "its average over all rows",
                    existential);
        }
        String test = operands.test(compared, new Plan.Measure(column.field().name(), column.reading(), column, null));
        Sql sql = Sql.of(column, test);
        return new Plan.Condition(
                compared.operator().equals("<>") ? nouns.orNull(sql, column) : sql,
                column.reading() + test,
                existential);
    }

    /** "Products under $20" go by their price, whatever they cost to make. */
    private Optional<Sql.Column> priced(Noun things, Request.Compared compared) {
        Place place = nouns.place(things);
        List<Field> prices = subject.tables().fields(place.table()).stream()
                .filter(field ->
                        field.type().isNumber() && Words.head(field.name()).equals("price"))
                .toList();
        boolean money = compared.operands().stream()
                .anyMatch(it -> Unit.named(it.unit())
                        .filter(unit -> unit.kind().equals("money"))
                        .isPresent());
        return prices.stream()
                .filter(it -> money
                        && prices.size() == 1
                        && !subject.isEvent(place.table())
                        && subject.amount(place.table()).isEmpty())
                .map(place::column)
                .findFirst();
    }

    /** "Store 2" is its key, and "invoices over 10" is their one amount. */
    Sql.Column numberOf(Noun table, boolean identifies) {
        Place place = nouns.place(table);
        List<Field> key = subject.joins().key(place.table());
        List<Field> label = subject.tables().label(place.table());
        if (identifies && !label.equals(key) && !subject.tables().isNamed(place.table())) {
            throw Refusal.tie(
                    table.text(),
                    Stream.concat(key.stream(), label.stream())
                            .map(Field::toString)
                            .toList(),
                    "Name the column before the number.");
        }
        Optional<Field> number = identifies
                ? key.stream()
                        .filter(field -> key.size() == 1 && field.type().isNumber())
                        .findFirst()
                : subject.amount(place.table()).or(() -> price(place.table()));
        return place.column(number.orElseThrow(() ->
                Refusal.because("Name the column of %s that the number is compared with.".formatted(place.table()))));
    }

    private Sql average(Field field) {
        var average = new Sql.Aggregate("avg", false, new Sql.Column(field), field.table(), List.of());
        var all = new Selection.Settled(List.of(), List.of(), new Blocks.Timing(null, false, null));
        return new Blocks(subject, List.of(), all).overAll(new Plan.Measure("average", "", average, null));
    }

    /** That of things which have no other number. */
    private Optional<Field> price(String table) {
        List<Field> numbers = subject.tables().fields(table).stream()
                .filter(field -> field.type().isNumber()
                        && !field.isFlag()
                        && !subject.joins().isKey(field))
                .toList();
        return numbers.stream()
                .filter(field ->
                        numbers.size() == 1 && Words.head(field.name()).equals("price") && !subject.isEvent(table))
                .findFirst();
    }
}
