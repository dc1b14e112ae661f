package dev.daybrief.compile.builtin;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A name in a question, with all that it may mean and the name that narrows it: the "customer" of "customer city". */
record Noun(String text, Meanings meanings, @Nullable Noun owner) {
    /** What a word such as "how many" is followed by when the question leaves it out. */
    static final Noun NONE = new Noun("", List.of(), null);

    Noun(String text, List<Meaning> meanings, @Nullable Noun owner) {
        this(text, Meanings.of(meanings), owner);
    }

    static Noun of(String table) {
        return new Noun(Tables.noun(table), List.of(new Meaning.Entity(new Place(table))), null);
    }

    static Noun of(String text, List<Field> fields) {
        return new Noun(
                text,
                fields.stream()
                        .<Meaning>map(field -> new Meaning.Attribute(field, true))
                        .toList(),
                null);
    }

    boolean isNone() {
        return text.isEmpty();
    }

    boolean isSame(Noun other) {
        return !Collections.disjoint(meanings, other.meanings)
                && (owner == null || other.owner == null || owner.isSame(other.owner))
                && (isEntity() ? entities().equals(other.entities()) : fields().equals(other.fields()) || isMetric());
    }

    Noun of(Noun other) {
        return new Noun(text, meanings, other);
    }

    Noun ownerOrSelf() {
        return owner == null ? this : owner;
    }

    /** Narrowed to the table, if that has such a column. */
    Noun within(Noun table) {
        boolean has = table.entities().stream()
                .anyMatch(it -> fields().stream().anyMatch(field -> it.table().equals(field.table())));
        return has && owner == null && !isEntity() ? of(table) : this;
    }

    <T extends Meaning> List<T> all(Class<T> kind) {
        return meanings.only(kind);
    }

    List<Place> entities() {
        return meanings.entities;
    }

    List<Field> fields() {
        return meanings.fields;
    }

    boolean namesExactly(Field field) {
        return meanings.exact.contains(field);
    }

    boolean isEntity() {
        return !meanings.entities.isEmpty();
    }

    boolean isCycle() {
        return !all(Meaning.Recurring.class).isEmpty();
    }

    boolean isMetric() {
        return meanings.hasMetric;
    }

    /** Whether it is a column of that kind, and no table. */
    boolean isColumn(Predicate<Field> kind) {
        return !isEntity() && fields().stream().anyMatch(kind);
    }

    boolean isQuantity() {
        return isMetric()
                || isColumn(field -> field.type().isNumber()
                        && !field.isFlag()
                        && !Words.head(field.name()).equals("id"));
    }

    @Override
    public String toString() {
        return owner == null ? text : owner + " " + text;
    }
}
