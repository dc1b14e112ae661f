package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.List;

/** Reads a word such as "top" or "most": which things it ranks, by what, and how many of them. */
final class Superlative {

    private final Sentence sentence;
    private final Subject subject;
    private final Request request;
    private final Phrase head;
    /** In "top 5 cheapest" and "top 5 stores with the fewest returns", the second word gives the direction. */
    private final Phrase word;

    private Superlative(Sentence sentence, Subject subject, Request request, List<Phrase> words) {
        this.sentence = sentence;
        this.subject = subject;
        this.request = request;
        this.head = words.get(0);
        this.word = words.get(words.size() - 1);
    }

    /** Gives the request its ranking, or else leaves a maximum or minimum in the sentence. */
    static void read(Sentence sentence, Subject subject, Request request) {
        List<Phrase> words = sentence.all(Cue.SUPERLATIVE, Cue.COMMONEST);
        if (words.size() == 2
                && sentence.next(words.get(0), Cue.AND).equals(words.get(1))
                && sentence.next(words.get(0)).is(Cue.AND)) {
            Phrase both = sentence.next(words.get(1), Cue.CONDITION);
            List<Field> amounts = subject.amounts(both.noun()).stream()
                    .filter(it -> subject.isEvent(it.table()))
                    .toList();
            if (amounts.size() == 1
                    && !both.noun().isMetric()
                    && words.stream().allMatch(it -> it.says("largest|biggest|smallest|highest|lowest"))) {
                both = sentence.replace(
                        both,
                        Cue.THING,
                        new Request.Grouping(Noun.of(Words.spaced(amounts.get(0).name()), amounts), null, ""));
            }
            sentence.between(words.get(1), both).forEach(condition -> {
                sentence.remove(condition);
                sentence.prepend(condition);
            });
            sentence.replace(words.get(0), Cue.MEASURE, extreme(words.get(0), both));
            sentence.replace(both, Cue.MEASURE, extreme(words.get(1), both));
            sentence.remove(words.get(1));
        } else if (words.size() > 2 || (words.size() == 2 && !words.get(0).says("top|bottom"))) {
            throw Refusal.beyond(words.get(1).toString(), "a second ranking");
        } else if (!words.isEmpty()) {
            new Superlative(sentence, subject, request, words).read();
        }
    }

    private void read() {
        Phrase earlier = earlier();
        Phrase adjective = object(word);
        // In "the city with the lowest lead conversion rate", no lead is ranked.
        boolean describes = !earlier.is(Cue.END)
                && adjective.is(Cue.THING)
                && adjective.isTable()
                && !Words.isPlural(adjective.noun().text())
                && sentence.next(adjective).is(Cue.MEASURE);
        Phrase next = describes ? sentence.next(adjective) : adjective;
        boolean counted = next.isTable()
                && word.says("most|least|fewest")
                && !earlier.is(Cue.END)
                && Words.isPlural(next.noun().text());
        boolean measured = counted
                || (next.isQuantity() && !(next.isTable() && earlier.is(Cue.END)))
                || (!next.isTime() && next.noun().isColumn(field -> field.type().isDated()));
        if (counted && sentence.next(word).is(Cue.LIMIT)) {
            throw unranked(word);
        }
        if (measured
                && word.says("highest|lowest|best|worst|top")
                && Words.head(next.noun().text()).matches("rank|ranking")) {
            throw Refusal.tie(
                    word + " " + next, List.of("smallest " + next, "largest " + next), "Use one of those wordings.");
        }
        Phrase by = measured && !next.is(Cue.BREAKDOWN) && !word.is(Cue.COMMONEST) ? next : Phrase.END;
        Phrase after = by.is(Cue.END) ? next : sentence.next(by);
        if (!by.is(Cue.END)
                && after.says("and")
                && sentence.next(after).isQuantity()
                && sentence.next(after).amount().isBare()
                && !earlier.is(Cue.END)) {
            throw Refusal.beyond(word + " " + by + " and " + sentence.next(after), "a ranking by two measures");
        }
        Phrase state = sentence.previous(word);
        if (word.says("most recently")
                && state.is(Cue.CONDITION)
                && Words.isParticiple(Words.spaced(state.word().text()))) {
            throw Refusal.because("Name the date that \"%s %s\" goes by.".formatted(state, word));
        }
        Phrase things =
                after.is(Cue.THING) ? after : head.equals(word) || !object(head).is(Cue.THING) ? earlier : object(head);
        Phrase limit = sentence.first(Cue.LIMIT);
        if (things.is(Cue.END)
                && !limit.is(Cue.END)
                && sentence.all(Cue.BREAKDOWN).size() == 1
                && by.is(Cue.END)) {
            things = sentence.first(Cue.BREAKDOWN);
        }
        if (things.is(Cue.END)) {
            if (!limit.is(Cue.END)
                    || sentence.all().get(0).is(Cue.WHO)
                    || by.is(Cue.END)
                    || (sentence.has(it ->
                                    it.is(Cue.BREAKDOWN) && it.grouping().by().isEmpty())
                            && by.noun().isColumn(Field::isAdditive))) {
                throw unranked(word);
            }
            sentence.replace(by, Cue.MEASURE, extreme(word, by));
            sentence.remove(word);
            return;
        }
        if (word.is(Cue.COMMONEST) && things.isTable() && !earlier.is(Cue.END) && !earlier.isTable()) {
            throw unranked(word);
        }
        Noun noun = Tests.thingsOf(things);
        var grouping = new Request.Grouping(noun, things.grouping().grain(), "");
        var yardstick = new Yardstick(sentence, subject, word);
        if (by.is(Cue.MEASURE)
                && by.amount().function().equals("avg")
                && by.noun().isEntity()
                && word.word().measured().isPresent()) {
            // "The longest average stay" is by its length.
            by = sentence.replace(
                    by,
                    Cue.MEASURE,
                    by.amount().with("avg", word.word().measured().get().of(by.noun())));
        }
        Request.Amount amount = by.is(Cue.END) ? yardstick.of(things, noun) : yardstick.taken(by);
        Phrase lead = sentence.previous(things, Cue.CONDITION);
        boolean one = (sentence.previous(word, Cue.LINK, Cue.VERB).is(Cue.WHO, Cue.WHICH) && lead.is(Cue.OF))
                || (lead.says("which of") && sentence.next(things).says("has|is|was"));
        if (limit.is(Cue.END) && Words.isPlural(things.noun().text()) && !one) {
            throw Refusal.because("Say how many %s to show, as in \"top 10 %s\".".formatted(things, things));
        }
        boolean summed = sentence.preceding(head).stream()
                .anyMatch(it -> it.is(Cue.MEASURE)
                        && (sentence.next(it).is(Cue.OF)
                                || (sentence.next(it).is(Cue.LINK)
                                        && !it.amount().equals(amount)))
                        && !it.amount().isBare());
        boolean doer = sentence.all().get(0).is(Cue.WHO)
                && sentence.next(sentence.all().get(0)).is(Cue.VERB)
                && sentence.isBefore(word, things);
        boolean ofEach = earlier.isTable()
                && !earlier.equals(things)
                && Words.isPlural(earlier.noun().text())
                && !sentence.between(earlier, word).stream().anyMatch(it -> it.is(Cue.OF))
                && limit.is(Cue.END)
                && sentence.isBefore(word, things);
        boolean ordinal = word.word().argument().endsWith(" date")
                ? !things.isTable()
                        || amount.noun().isMetric()
                        || (sentence.next(things).is(Cue.MEASURE)
                                && sentence.next(things).noun().isMetric())
                : things.isTime() && word.word().argument().endsWith(" age");
        Phrase rate = Sentence.first(
                sentence.all(Cue.BREAKDOWN),
                it -> it.grouping().by().equals("per") && it.isQuantity() && !it.isTable());
        if (!rate.is(Cue.END)) {
            throw Refusal.misplaced(rate.toString());
        }
        boolean tracked = sentence.previous(head).says("for|of")
                && sentence.preceding(head).stream().anyMatch(it -> it.is(Cue.MEASURE))
                && sentence.has(it -> it.is(Cue.BREAKDOWN) && it.grouping().by().isEmpty());
        if (tracked || (summed && !limit.is(Cue.END)) || doer || ofEach || ordinal) {
            throw Refusal.beyond(word + " " + things, "something of the ranked rows other than themselves");
        }
        boolean descending = word.is(word.cue(), "high")
                != ((amount.function().equals(Measures.WHEN)
                                || Words.of(amount.noun().text()).contains("year")
                                || amount.noun().isColumn(field -> field.type().isDated()))
                        && word.word().argument().endsWith("age"));
        request.ranking = new Request.Ranking(
                word.toString(), descending, limit.is(Cue.END) ? null : limit.word(), grouping, amount);
        request.list = grouping.isTable()
                && (amount.function().equals(Measures.WHEN)
                        || (amount.isBare()
                                && noun.entities().stream()
                                        .anyMatch(place -> subject.isOfRow(amount.noun(), place.table()))));
        sentence.remove(head, word, limit);
        sentence.replace(things, Cue.THING, things.grouping());
    }

    private Phrase object(Phrase superlative) {
        Phrase next = sentence.next(
                superlative, Cue.LIMIT, Cue.OF, Cue.CONDITION, Cue.PERIOD, Cue.ALL_TIME, Cue.VERB, Cue.DISTINCT);
        return next.says("in|on|for") && sentence.next(next).isQuantity() ? sentence.next(next) : next;
    }

    /** The things that are named before the word: those that the question asks "which" of, else the nearest table. */
    private Phrase earlier() {
        List<Phrase> things = sentence.preceding(word).stream()
                .filter(it -> it.is(Cue.THING) && (it.isTable() || !it.isQuantity()))
                .toList();
        Phrase asked = Sentence.first(
                things, it -> sentence.previous(it, Cue.LIMIT, Cue.CONDITION).is(Cue.WHICH));
        if (!asked.is(Cue.END)
                && !sentence.next(asked).is(Cue.OF)
                && !(sentence.next(asked).is(Cue.IS)
                        && sentence.next(asked, Cue.IS).isTable())) {
            return asked;
        }
        List<Phrase> tables =
                things.stream().filter(it -> Tests.thingsOf(it).isEntity()).toList();
        Phrase nearest = Sentence.first(tables, it -> true);
        if (!Words.isPlural(nearest.noun().text())
                && sentence.next(nearest).says("that|which|who|whose|with")
                && sentence.between(nearest, word).stream().noneMatch(it -> it.is(Cue.THING, Cue.CONDITION))) {
            return nearest;
        }
        List<Phrase> owners = tables.stream()
                .filter(it -> !sentence.previous(it, Cue.CONDITION).is(Cue.LINK))
                .toList();
        if (owners.size() > 1 || (tables.isEmpty() && things.size() > 1)) {
            throw Refusal.misplaced(things.get(0).toString());
        }
        Phrase first = things.isEmpty() ? Phrase.END : things.get(things.size() - 1);
        return owners.isEmpty() ? first : owners.get(0);
    }

    /** With nothing to rank, "the highest price" is a maximum. */
    private static Request.Amount extreme(Phrase word, Phrase column) {
        Noun noun = column.noun();
        if (!column.is(Cue.THING, Cue.MEASURE)
                || !column.amount().isBare()
                || noun.fields().isEmpty()
                || noun.isMetric()
                || !word.says(".*est|most recent|first|last")
                || (word.word().argument().endsWith(" date") && noun.isQuantity())) {
            throw unranked(word);
        }
        return column.amount()
                .with(
                        word.is(Cue.SUPERLATIVE, "high") && !word.says("oldest")
                                ? "max"
                                : word.says("oldest") && noun.isQuantity() ? "max" : "min",
                        noun);
    }

    static Failure unranked(Phrase word) {
        return Refusal.because("Say what \"%s\" ranks, as in \"top 5 THINGS by MEASURE\".".formatted(word));
    }
}
