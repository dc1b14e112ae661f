package dev.daybrief.compile.builtin;

import java.util.List;
import java.util.stream.Stream;

/** Reads the kinds of rows that mean the same in every business, where the knowledge does not define them. */
record UsualFilters(Tagged question, Subject subject) {
    /** Whether the term begins one, and has been given its meaning. */
    boolean read(int at) {
        return current(at) || free(at) || signups(at);
    }

    /** The "current" staff are those with no day of leaving, where no status says otherwise. */
    private boolean current(int at) {
        List<Field> left = question.term(at + 1).noun().entities().stream()
                .map(Place::table)
                .filter(table ->
                        question.term(at).says("current") && subject.isParty(table) && !subject.hasStatus(table))
                .flatMap(table -> new Dates(subject).leaving(table).stream())
                .toList();
        return question.readAs(at, at + 1, "current", Cue.LACKING, left);
    }

    /** "Free shipping" is no fee for it. */
    private boolean free(int at) {
        Term service = question.term(at + 1);
        return question.term(at).says("free")
                && service.says("shipping|delivery")
                && question.term(at - 1).is(Cue.LINK, "have")
                && question.readAs(at, at + 2, "free", Cue.LACKING, fees(service.text()));
    }

    private List<Field> fees(String service) {
        return Stream.of("fee", "cost", "charge", "amount")
                .flatMap(fee -> Stream.of(service, service.replaceFirst("ping$", ""))
                        .map(word -> subject.named(word + " " + fee)))
                .flatMap(noun -> noun.fields().stream().filter(noun::namesExactly))
                .distinct()
                .toList();
    }

    /** "Signups" are the new rows of the one table of people who join or register. */
    private boolean signups(int at) {
        int end = question.term(at).says("sign")
                        && question.term(at + 1).says("-")
                        && question.term(at + 2).says("ups")
                ? at + 3
                : at + 1;
        if (!Words.fit(Words.spaced(question.text(at, end)), "sign ?ups|registrations")) {
            return false;
        }
        List<String> named = question.term(at - 1).noun().entities().stream()
                .map(Place::table)
                .toList();
        List<String> joining = subject.tables().ids().stream()
                .filter(table -> named.isEmpty() || named.contains(table))
                .filter(table -> !subject.isEvent(table)
                        && (!named.isEmpty() || People.isBuyer(table, subject))
                        && new Dates(subject)
                                .sensible(table)
                                .filter(date -> Words.fit(Words.spaced(date.name()), "(sign|reg|join|creat).*"))
                                .isPresent())
                .toList();
        if (joining.size() != 1) {
            return false;
        }
        int from = named.isEmpty() ? at : at - 1;
        String text = question.text(from, end);
        boolean dated = question.terms().anyMatch(it -> it.isPeriod() || it.is(Cue.GRAIN, Cue.TREND));
        question.merge(from, end, new Term(dated ? "new" : "added", Cue.VERB, "begins"));
        question.insertAfter(
                from, new Term(text, Cue.NAME, Noun.of(joining.get(0)).meanings()));
        return true;
    }
}
