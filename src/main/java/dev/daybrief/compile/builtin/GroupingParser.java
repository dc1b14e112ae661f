package dev.daybrief.compile.builtin;

import dev.daybrief.calendar.Grain;
import java.util.Optional;

/** {@code grouping := noun (OF noun)? | (noun | VERB)? GRAIN (OF noun)?}, where a noun beside a grain is a date. */
record GroupingParser(Cursor cursor, RestrictionParser restrictions) {
    Request.Grouping read(String by) {
        while (cursor.sees(Cue.VERB)) {
            cursor.aside(new Phrase(cursor.take()));
        }
        if (cursor.sees(Cue.GRAIN, Cue.TREND)) {
            return unit(by);
        }
        return unitOfDate(by).orElseGet(() -> named(by));
    }

    /** "Order month" and "ship date quarter". Reads nothing if no unit follows the noun. */
    Optional<Request.Grouping> unitOfDate(String by) {
        int length = cursor.run(Cue.NAME);
        Term first = cursor.peek(0);
        Noun last = cursor.peek(length - 1).noun();
        boolean dates = last.isEntity() || last.isColumn(field -> field.type().isDated());
        if (!cursor.peek(length).is(Cue.GRAIN) || !dates || Words.isPlural(last.text())) {
            return Optional.empty();
        }
        date(first, cursor.noun());
        if (!cursor.sees(Cue.GRAIN)) {
            throw Refusal.misplaced(first.text());
        }
        return Optional.of(unit(by));
    }

    private Request.Grouping named(String by) {
        Term first = cursor.peek(0);
        Noun noun = cursor.noun();
        if (cursor.sees(Cue.OF) && cursor.peek(1).noun().isEntity() && noun.owner() == null && !noun.isEntity()) {
            cursor.take();
            noun = noun.of(cursor.noun());
        }
        restrictions.follow(noun, false);
        boolean dated = noun.isColumn(field -> field.type().isDated());
        if (dated) {
            date(first, noun);
        }
        return new Request.Grouping(noun, dated ? Grain.DAY : null, by);
    }

    private Request.Grouping unit(String by) {
        Term grain = cursor.take();
        Noun next = cursor.peek(1).noun();
        if (cursor.sees(Cue.OF) && cursor.peek(1).is(Cue.VERB)) {
            cursor.take();
            cursor.aside(new Phrase(cursor.take()));
        } else if (cursor.sees(Cue.OF)
                && cursor.peek(1).is(Cue.NAME)
                && (next.isColumn(field -> field.type().isDated())
                        || (next.isEntity() && !Words.isPlural(next.text())))) {
            date(cursor.take(), cursor.noun());
        }

        restrictions.follow(grain.noun(), false);
        return new Request.Grouping(grain.noun(), Grain.valueOf(grain.argument()), by);
    }

    private void date(Term first, Noun column) {
        cursor.aside(new Phrase(Cue.DATE, first, cursor.peek(-1).end(), column));
    }
}
