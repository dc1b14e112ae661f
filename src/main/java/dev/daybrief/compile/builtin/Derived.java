package dev.daybrief.compile.builtin;

import java.util.List;

/** A number that no table holds, but that follows from the columns which a row leads to. */
sealed interface Derived permits Elapsed, Product {
    List<Sql.Column> operands();

    Sql sql();

    boolean isWhole();
}
