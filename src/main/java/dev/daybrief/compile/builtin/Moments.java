package dev.daybrief.compile.builtin;

import dev.daybrief.calendar.Period;
import java.util.List;

/** Conditions on the dates that verbs name. */
record Moments(Subject subject, Nouns nouns) {
    /** What is done to a row on its own day. */
    static final String MAKING =
            "placed|made|taken|received|raised|logged|submitted|filed|issued|lodged|came in|held|done|performed|handled|processed";

    static boolean isYear(Field field) {
        return Words.stems(field.name()).contains("year") && !field.type().isDated();
    }

    /** The span is of whole years. */
    static Plan.Condition years(Sql.Column column, Span span) {
        Period days = span.fixed().orElseThrow();
        String quote = column.field().type().isNumber() ? "" : "'";
        String first = quote + days.start().getYear() + quote;
        String last = quote + days.end().getYear() + quote;
        String test = switch (span.bound()) {
            case IN -> first.equals(last) ? " = " + first : " BETWEEN " + first + " AND " + last;
            case SINCE -> " >= " + first;
            case AFTER -> " > " + last;
            case BEFORE -> " < " + first;
            case UNTIL, AS_OF -> " <= " + last;
        };
        return new Plan.Condition(Sql.of(column, test), column.reading() + test, true);
    }

    Plan.Condition done(Request.Done done) {
        Term verb = done.verb();
        Field date = date(
                verb,
                done.things().isEntity()
                        ? subject.joins().own(nouns.place(done.things()).table())
                        : nouns.homes(),
                false);
        return new Plan.Condition(
                new Sql.Happened(new Sql.Column(date)), date + " is " + Words.spaced(verb.text()), false);
    }

    Plan.Condition dated(Request.Dated dated) {
        Noun noun = dated.date();
        Span span = dated.span();
        Sql.Column column;
        if (dated.verb().is(Cue.VERB)) {
            Place place = noun.isEntity()
                    ? nouns.place(noun)
                    : new Place(nouns.homes().get(0));
            Field field = date(dated.verb(), noun.isEntity() ? List.of(place.table()) : nouns.homes(), span.isYears());
            column = noun.isEntity() ? place.column(field) : new Sql.Column(field);
        } else {
            column = nouns.column(noun, field -> field.type().isDated(), "dates");
        }
        return isYear(column.field())
                ? years(column, span)
                : new Plan.Condition(span.asCondition(column), column.reading() + " " + span, true);
    }

    private Field date(Term verb, List<String> tables, boolean orYear) {
        List<Field> akin = tables.stream()
                .flatMap(table -> subject.tables().fields(table).stream())
                .filter(field -> (field.type().isDated() || (orYear && isYear(field))) && Verbs.isAkin(verb, field))
                .toList();
        List<Field> meant = akin.isEmpty() && (verb.is(Cue.VERB, "begins") || verb.says(MAKING))
                ? new Dates(subject).beginnings(tables.get(0))
                : akin;
        if (meant.isEmpty()) {
            throw Verbs.unplaced(verb);
        }
        return Nouns.only(verb.text(), Nouns.prefer(meant, date -> Dates.isPlain(date) && !akin.isEmpty()));
    }
}
