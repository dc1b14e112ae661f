package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the column that a question itself names for its period. */
record NamedDates(Subject subject, Request request, Nouns nouns, Verbs verbs, Dates dates) {
    /** Where no date tells when a row happened, or a verb names it, a column may hold its year. */
    Optional<Plan.Condition> years() {
        Span span = request.span;
        List<String> tables = Stream.concat(
                        request.mentions.stream().map(it -> nouns.place(it).table()), nouns.homes().stream())
                .distinct()
                .toList();
        if (span == null || !span.isYears() || request.date != null) {
            return Optional.empty();
        }
        List<Field> columns = tables.stream()
                .flatMap(table -> subject.tables().fields(table).stream())
                .filter(Moments::isYear)
                .toList();
        List<Field> picked = tables.stream()
                        .flatMap(table -> dates.all(table).stream())
                        .anyMatch(date -> request.verbs.stream().anyMatch(verb -> Verbs.isAkin(verb, date)))
                ? List.of()
                : verbs.pick(columns, Function.identity());
        boolean undated = tables.stream().allMatch(it -> dates.sensible(it).isEmpty());
        List<Field> meant = picked.isEmpty()
                ? columns.stream()
                        .filter(field -> undated && Words.key(field.name()).equals("year"))
                        .toList()
                : picked;
        return meant.isEmpty()
                ? Optional.empty()
                : Optional.of(Moments.years(new Sql.Column(Nouns.only("the year", meant)), span));
    }

    /** The date that the question names, as a column, by its table or by a verb. */
    Sql.@Nullable Column namedDate(boolean needed) {
        Noun noun = request.date;
        if (noun != null && !needed) {
            throw Refusal.misplaced(noun.toString());
        }
        if (noun != null) {
            return noun.isEntity()
                    ? new Sql.Column(dates.of(nouns.place(noun).table()))
                    : nouns.column(noun, field -> field.type().isDated(), "dates");
        }
        if (!needed) {
            return null;
        }
        List<String> tables = Stream.concat(
                        request.mentions.stream()
                                .map(mention -> nouns.place(mention).table()),
                        nouns.homes().stream().flatMap(home -> subject.joins().own(home).stream()))
                .distinct()
                .toList();
        List<Field> picked = verbs.pickPeriodDate(
                tables.stream().flatMap(table -> dates.all(table).stream()).toList());
        if (picked.isEmpty()) {
            // "Commission on homes listed in 2024" goes by the listings that its sales refer to.
            picked = verbs.pickDate(request.verbs.stream()
                    .flatMap(verb -> Verbs.tables(verb, subject).stream())
                    .distinct()
                    .flatMap(table -> dates.all(table).stream())
                    .toList());
        }
        if (picked.isEmpty() && tables.size() == 2 && !request.mentions.isEmpty()) {
            // Tracks are "added" to playlists in the table that pairs them.
            picked = verbs.pickDate(subject.joins().holding(tables).stream()
                    .flatMap(table -> dates.all(table).stream())
                    .filter(date -> request.verbs.stream()
                            .anyMatch(verb -> verb.is(Cue.VERB, "begins") && Verbs.isAkin(verb, date)))
                    .toList());
        }
        if (picked.isEmpty()) {
            // "For each webinar held last quarter".
            picked = verbs.pickDate(request.groupings.stream()
                    .flatMap(it -> it.noun().entities().stream())
                    .filter(it -> it.via().isEmpty())
                    .flatMap(it -> dates.all(it.table()).stream())
                    .filter(date -> request.span != null
                            && request.verbs.stream().anyMatch(verb -> verb.says("held") && Verbs.isAkin(verb, date)))
                    .toList());
        }
        if (picked.isEmpty()
                && (request.amounts.stream().allMatch(it -> it.noun().isEntity()) || !request.mentions.isEmpty())) {
            // A booking is "made" when it is booked, though it goes by the day that it is for.
            picked = verbs.pickMaking(dates.all(tables.get(0)), dates.sensible(tables.get(0)));
        }
        List<Field> found = picked.isEmpty() ? verbs.pickBeginning(dates.beginnings(tables.get(0))) : picked;
        return found.isEmpty()
                ? null
                : new Sql.Column(Nouns.only(
                        "the date",
                        Nouns.prefer(
                                found,
                                field -> field.table().equals(found.get(0).table()))));
    }
}
