package dev.daybrief.compile.builtin;

import java.util.List;

/** Refuses a value that was found in the data, but may mean other rows than those that hold it. */
record ValueTies(Tagged question, Subject subject, Values values, ValueWords words) {
    void check(List<Values.Finding> findings, int from, int to) {
        requireOnePerson(question.text(from, to), findings, from);
        requireWholeName(findings, from, to);
        requireOneColumn(findings, from, to);
    }

    /** Half a name must not add up all who bear it, unless the question names its column. */
    private void requireOnePerson(String text, List<Values.Finding> findings, int at) {
        List<String> people = findings.stream()
                .filter(found -> found.fields().size() == 1 && !words.isAfterColumn(at))
                .filter(found -> subject.tables().label(found.field().table()).contains(found.field()))
                .flatMap(found -> values
                        .wholeNames(
                                found.spellings().get(0).get(0), found.field().table())
                        .stream())
                .distinct()
                .toList();
        boolean oneTable =
                findings.stream().map(found -> found.field().table()).distinct().count() == 1;
        if (people.size() > 1 && (oneTable || !question.term(at - 1).says("dr|mr|mrs|ms"))) {
            throw Refusal.tie(text, people, "Give the whole name.");
        }
    }

    /** "Kent County" may be a value, or Kent in the column called county. */
    private void requireOneColumn(List<Values.Finding> findings, int from, int to) {
        List<Field> named = question.term(to - 1).noun().fields();
        if (to - from < 2
                || named.isEmpty()
                || question.isQuoted(from)
                || findings.stream().anyMatch(it -> named.contains(it.field()))) {
            return;
        }
        for (Values.Finding rival : words.find(question.text(from, to - 1), Integer.MAX_VALUE)) {
            if (named.contains(rival.field())) {
                throw Refusal.tie(
                        question.text(from, to),
                        List.of(
                                findings.get(0).field().toString(),
                                rival.field().toString()),
                        "Put the column's name first and the value in quotes.");
            }
        }
    }

    /** That one person is called John and another Smith does not make a John Smith. */
    private void requireWholeName(List<Values.Finding> findings, int from, int to) {
        boolean halves = findings.stream()
                .anyMatch(found -> isHalf(found)
                        && question.term(from - 1).findings().stream().anyMatch(this::isHalf));
        if (halves) {
            String name = question.text(from - 1, to);
            throw Refusal.suggesting(values.nearest(name), "Nobody is called \"%s\".".formatted(name));
        }
    }

    private boolean isHalf(Values.Finding found) {
        List<Field> label = subject.tables().label(found.field().table());
        return label.size() > found.fields().size() && label.contains(found.field());
    }
}
