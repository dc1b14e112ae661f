package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.stream.Stream;

/** A quantity times its price. */
record Product(Field quantity, Field price) implements Derived {
    @Override
    public List<Sql.Column> operands() {
        return Stream.of(quantity, price).map(Sql.Column::new).toList();
    }

    @Override
    public Sql sql() {
        return Sql.tight(Sql.join(" * ", operands()));
    }

    @Override
    public boolean isWhole() {
        return !quantity.isFractional() && !price.isFractional();
    }

    @Override
    public String toString() {
        return quantity + " times " + price;
    }
}
