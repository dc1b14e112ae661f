package dev.daybrief.compile.builtin;

import java.util.AbstractList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a name may mean, sorted by kind once: a word such as "amount" may name a column in each of hundreds of tables. */
final class Meanings extends AbstractList<Meaning> {
    private static final Meanings NONE = new Meanings(List.of());

    final List<Place> entities;
    final List<Field> fields;
    final Set<Field> exact;
    final boolean hasMetric;

    private final List<Meaning> all;

    private Meanings(List<Meaning> all) {
        this.all = all;
        List<Place> places =
                only(Meaning.Entity.class).stream().map(Meaning.Entity::place).toList();
        // A table's own name comes before a join that is called the same.
        entities = places.stream()
                .filter(place -> place.via().isEmpty() || !places.contains(new Place(place.table())))
                .toList();
        List<Meaning.Attribute> attributes = only(Meaning.Attribute.class);
        fields = attributes.stream().map(Meaning.Attribute::field).distinct().toList();
        exact = attributes.stream()
                .filter(Meaning.Attribute::exact)
                .map(Meaning.Attribute::field)
                .collect(Collectors.toSet());
        hasMetric = !only(Meaning.Metric.class).isEmpty();
    }

    static Meanings of(List<Meaning> meanings) {
        return meanings instanceof Meanings sorted
                ? sorted
                : meanings.isEmpty() ? NONE : new Meanings(List.copyOf(meanings));
    }

    <T extends Meaning> List<T> only(Class<T> kind) {
        return all.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Override
    public Meaning get(int index) {
        return all.get(index);
    }

    @Override
    public int size() {
        return all.size();
    }
}
