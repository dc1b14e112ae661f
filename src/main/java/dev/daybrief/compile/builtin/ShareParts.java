package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.List;
import java.util.Optional;

/** Finds what sets the part of a share apart from its whole. */
record ShareParts(Sentence sentence, Subject subject) {
    /** The part that "came from members" is that of the rows which have one, and the part that "was refunded" has a day of refund. */
    Optional<Request.Restriction> unsaid(Phrase whole) {
        List<String> homes = whole.noun().isMetric()
                ? subject.tablesOfMetric(whole.noun().text())
                : whole.noun().entities().stream().map(Place::table).toList();
        List<Phrase> said = sentence.following(whole).stream()
                .filter(it -> it.is(Cue.THING, Cue.MEASURE) || it.is(Cue.VERB, "") || it.says("left"))
                .toList();
        if (homes.size() != 1 || said.size() != 1) {
            return Optional.empty();
        }
        Phrase part = said.get(0);
        Optional<Noun> column = part.is(Cue.VERB)
                ? Optional.of(new Dates(subject)
                                .later(homes).stream()
                                        .filter(date -> Verbs.isAkin(part.word(), date))
                                        .toList())
                        .filter(dates -> dates.size() == 1
                                && sentence.preceding(part).stream()
                                        .noneMatch(it -> it.is(Cue.SHARE) && sentence.isBefore(whole, it))
                                && !sentence.next(part, Cue.LINK, Cue.BETWEEN).is(Cue.PERIOD))
                        .map(dates -> Noun.of(dates.get(0).name(), dates))
                : Optional.of(part.noun())
                        .filter(table -> part.isTable()
                                && sentence.previous(part).says("(.* )?(from|to)")
                                && table.entities().size() == 1)
                        .filter(table -> subject.joins()
                                        .reaches(
                                                homes.get(0),
                                                table.entities().get(0).anchor())
                                && subject
                                        .joins()
                                        .route(homes.get(0), table.entities().get(0))
                                        .stream()
                                        .anyMatch(Link::optional)
                                && Words.head(table.text()).equals("member"));
        column.ifPresent(it -> sentence.remove(part));
        return column.map(it -> new Request.Missing(it, true));
    }

    /** The conditions that set the part apart. All the others hold for the whole too. */
    List<Phrase> part(Phrase word, Phrase whole) {
        List<Phrase> all = sentence.all(Cue.CONDITION);
        List<Phrase> after = sentence.following(whole);
        Phrase verb = Sentence.first(
                after,
                it -> it.is(Cue.IS, Cue.VERB, Cue.WHO, Cue.WHICH)
                        || it.is(Cue.LINK, "have|some")
                        || it.says("that|do|does|did"));
        List<Phrase> stated = all.stream()
                .filter(it -> sentence.isBefore(verb, it) || it.restriction() instanceof Request.Related)
                .toList();
        boolean owned = word.word().says("as .*")
                || sentence.previous(word).says("'s|’s")
                || sentence.previous(word).is(Cue.CONDITION);
        List<Phrase> subjects =
                all.stream().filter(it -> sentence.isBefore(it, word)).toList();
        if (isBrokenDown()
                && word.word().says("as .*")
                && !subjects.isEmpty()
                && sentence.next(subjects.get(0)).is(Cue.THING, Cue.MEASURE)
                && sentence.isBefore(word, whole)) {
            throw eitherWay(word, subjects.get(0), whole);
        }
        if (isBrokenDown()) {
            Phrase first = sentence.next(whole, Cue.PERIOD);
            if (!stated.isEmpty()
                    && !sentence.between(verb, stated.get(0)).stream().anyMatch(it -> it.is(Cue.BREAKDOWN))) {
                return stated;
            }
            Phrase source = first.says("from") ? sentence.next(first) : Phrase.END;
            if (source.is(Cue.CONDITION)
                    && !sentence.has(Cue.SUPERLATIVE)
                    && sentence.all(Cue.BREAKDOWN).stream().allMatch(it -> sentence.isBefore(source, it))) {
                if (!word.is(Cue.SHARE, "percent")
                        && !sentence.all(Cue.BREAKDOWN).stream().allMatch(Phrase::isTime)) {
                    throw eitherWay(word, source, whole);
                }
                return List.of(source);
            }
            if (first.is(Cue.CONDITION)) {
                return List.of(first);
            }
            if (sentence.previous(whole).is(Cue.CONDITION)
                    && sentence.isBefore(word, sentence.previous(whole))
                    && !sentence.has(Cue.SUPERLATIVE)
                    && sentence.all(Cue.BREAKDOWN).stream().allMatch(Phrase::isTime)) {
                // Nobody asks which part of all cancellations each month had.
                return List.of(sentence.previous(whole));
            }
            if (sentence.previous(whole).is(Cue.CONDITION)
                    && (word.is(Cue.SHARE, "percent") || sentence.previous(word).is(Cue.SUPERLATIVE))) {
                throw eitherWay(word, sentence.previous(whole), whole);
            }
            return sentence.previous(word).is(Cue.CONDITION)
                            || sentence.previous(word).says("'s|’s")
                    ? subjects.stream()
                            .filter(it -> sentence.between(it, word).stream()
                                    .noneMatch(other -> other.is(Cue.BREAKDOWN, Cue.THING)))
                            .toList()
                    : List.of();
        }
        if (owned && !subjects.isEmpty()) {
            return subjects;
        }
        if (all.size() > 1 && stated.size() != 1) {
            throw Refusal.because(
                    "Cannot tell which conditions make the part and which the whole. Ask as in \"what share of WHOLE is PART\".");
        }
        return stated.isEmpty() ? all : stated;
    }

    private static Failure eitherWay(Phrase word, Phrase part, Phrase whole) {
        return Refusal.tie(
                word + " of " + part + " " + whole,
                List.of("their part within each group", "each group's part of them"),
                "Say \"percentage of %s that are ...\" for the first, and \"share of\" for the second."
                        .formatted(whole));
    }

    boolean isBrokenDown() {
        return sentence.has(Cue.BREAKDOWN, Cue.SUPERLATIVE);
    }
}
