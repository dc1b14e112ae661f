package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.daybrief.calendar.Comparison;
import dev.daybrief.calendar.Grain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a question about growth: which period it is about, and which earlier one it is set against. */
record Changes(Sentence sentence, Request request) {
    void read() {
        boolean relative = sentence.has(word ->
                word.is(Cue.GROWTH, "relative") || word.is(Cue.SHARE, "percent") || word.says("fastest growing"));
        sentence.remove(sentence.all().stream()
                .filter(word -> word.is(Cue.SHARE, "percent") || word.is(Cue.BETWEEN))
                .toList());
        Phrase step = sentence.first(Cue.STEP);
        Grain grain = step.is(Cue.END) ? null : Grain.valueOf(step.word().argument());
        Phrase time = Sentence.first(sentence.all(Cue.BREAKDOWN, Cue.THING), Phrase::isTime);
        Phrase earlier = earlier(time);
        Span span = sentence.has(Cue.PERIOD) ? sentence.first(Cue.PERIOD).span() : null;
        boolean yearly = grain == Grain.YEAR || earlier.is(Cue.EARLIER, "year");
        boolean series = !time.is(Cue.END)
                || (grain != null && earlier.is(Cue.END) && (span == null || span.holdsSeveral(grain)));
        if (series) {
            Grain unit = time.is(Cue.END)
                    ? requireNonNull(grain)
                    : requireNonNull(time.grouping().grain());
            if (time.is(Cue.END)) {
                sentence.replace(step, Cue.BREAKDOWN, new Request.Grouping(Noun.NONE, unit, ""));
            }
            request.growth =
                    series(span, unit, yearly ? Grain.YEAR : requireNonNullElse(grain, unit), relative, earlier);
        } else if (span == null) {
            throw Refusal.because(
                    "Growth needs a period, as in \"last month\" or \"between $st and $ed\", or a unit of time, as in \"by month\".");
        } else {
            Span before = earlier.is(Cue.PERIOD)
                    ? earlier.span()
                    : span.earlier(yearly ? Comparison.PREVIOUS_YEAR : Comparison.PREVIOUS_PERIOD);
            request.growth = new Request.Growth(before, null, relative || grain != null);
        }
        sentence.take(Cue.GROWTH, Cue.STEP, Cue.EARLIER, Cue.VERSUS, Cue.OVER_TIME);
        sentence.remove(sentence.all().stream()
                .filter(word -> word.says("by|over|how much"))
                .toList());
    }

    private static Request.Growth series(
            @Nullable Span span, Grain unit, Grain step, boolean relative, Phrase earlier) {
        boolean yearly = step == Grain.YEAR && unit != step && unit.months() > 0;
        if ((unit != step && !yearly) || earlier.is(Cue.PERIOD) || (span != null && span.bound() != Span.Bound.IN)) {
            throw Refusal.beyond("by " + unit.words(), "a series that is set against such a period");
        }
        return new Request.Growth(
                span != null && yearly ? span.earlier(Comparison.PREVIOUS_YEAR) : span, step, relative);
    }

    /** Takes out the period that the question compares with. "Last month" beside another period is the one before that. */
    private Phrase earlier(Phrase time) {
        List<Phrase> periods = sentence.all(Cue.PERIOD);
        Phrase last = sentence.next(sentence.first(Cue.VERSUS));
        if (last.says("last")
                && periods.size() == 1
                && periods.get(0).span().phrase().startsWith("this ")) {
            sentence.remove(last);
            return last.as(Cue.PERIOD, new Span(periods.get(0).span().phrase().replace("this ", "last ")));
        }
        if (periods.size() != 2) {
            Phrase only = periods.isEmpty() ? Phrase.END : periods.get(0);
            if (!time.is(Cue.END) && only.word().says("(previous|prior) .*")) {
                sentence.remove(only);
                return word(only);
            }
            return sentence.first(Cue.EARLIER);
        }
        Phrase first = periods.get(0);
        Phrase second = periods.get(1);
        boolean ranged = sentence.between(first, second).stream().anyMatch(word -> word.says("to|and|-|through"));
        boolean reversed = (first.word().says("(previous|prior) .*") && !time.is(Cue.END))
                || (!second.span().precedes(first.span())
                        && (ranged || first.span().precedes(second.span())));
        Phrase before = reversed ? first : second;
        Span span = (reversed ? second : first).span();
        sentence.remove(before);

        boolean counted = before.word().says("(previous|prior) .*")
                || (before.span().phrase().equals("last year") && !span.phrase().matches("(this|next) year"));
        return counted
                        && (!span.phrase().startsWith("this ")
                                || !time.is(Cue.END)
                                || before.span().phrase().endsWith(" year"))
                ? word(before)
                : before;
    }

    private static Phrase word(Phrase period) {
        return new Phrase(new Term(
                period.word().text(), Cue.EARLIER, period.span().phrase().endsWith(" year") ? "year" : "period"));
    }
}
