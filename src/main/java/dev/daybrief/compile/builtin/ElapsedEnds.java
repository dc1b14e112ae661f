package dev.daybrief.compile.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the two dates that a length of time lies between. {@code named} are the tables that the question names. */
record ElapsedEnds(Subject subject, Set<String> named) {
    /** The dates that the words may stand for: by their name, by what happens on them, or as the date of a table. */
    List<Field> dates(String words) {
        Vocabulary vocabulary = subject.vocabulary();
        Noun noun = subject.named(words);
        String event = words.replaceFirst(" (date|time)$", "");
        Stream<Field> akin = Words.fit(event, "\\p{L}+( (up|in|out|off))?")
                ? Stream.of(
                                event.replaceFirst("(?<=pick|sign|check|drop)(up|in|out|off)$", ""),
                                Words.root(Words.of(event).get(0)) + event.replaceFirst("\\S+ ?", ""))
                        .flatMap(word -> vocabulary.datesAkin(word).stream())
                        .filter(date -> !event.contains(" ")
                                || Words.key(date.name())
                                        .contains(Words.of(event).get(1)))
                : vocabulary.datesAkin(event).stream()
                        .filter(date -> Words.key(
                                        String.join(" ", Dates.telling(date).toList()))
                                .equals(Words.key(event)));
        List<Field> called = Stream.concat(
                        noun.fields().stream().filter(it -> it.type().isDated()), akin)
                .distinct()
                .filter(date -> !subject.tables().get(date.table()).view())
                .toList();
        Stream<String> tables = Words.fit(event, "placed|placing|made|raised|created|creation")
                ? named.stream().filter(subject::isEvent).sorted()
                : vocabulary.tables(event).stream();
        Stream<Field> own = tables.filter(
                        table -> called.stream().noneMatch(date -> date.table().equals(table)))
                .flatMap(table -> new Dates(subject).own(table).stream());
        return Stream.concat(Nouns.prefer(called, date -> !Dates.isPlanned(date)).stream(), own)
                .toList();
    }

    /** What "arrived" was delivered or received, and what "came back" was returned, unless a date is called after the verb itself. */
    List<Field> reached(String verb) {
        Stream<String> others = verb.matches("arrived?|(came|comes?) in")
                ? Stream.of("delivered", "received")
                : verb.matches("(came|comes?) back") ? Stream.of("returned") : Stream.of();
        List<Field> own = dates(verb);
        return own.isEmpty()
                ? others.flatMap(it -> dates(it).stream())
                        .filter(date -> named.contains(date.table()))
                        .toList()
                : own;
    }

    /** Those of one table before those of two, and those of a table that the question names before the others. */
    Optional<List<Field>> between(String words, List<Field> starts, List<Field> ends) {
        List<List<Field>> pairs = new ArrayList<>();
        starts.forEach(from -> ends.stream()
                .filter(to -> !to.equals(from) && table(from, to).isPresent())
                .forEach(to -> pairs.add(List.of(from, to))));
        List<List<Field>> best = Nouns.prefer(
                pairs, pair -> pair.get(0).table().equals(pair.get(1).table()));
        best = Nouns.prefer(best, pair -> pair.stream().anyMatch(it -> named.contains(it.table())));
        best = Nouns.prefer(best, pair -> pair.stream().allMatch(Dates::isPlain));
        if (best.size() > 1) {
            throw Refusal.tie(
                    words,
                    best.stream()
                            .map(pair -> "from %s to %s".formatted(pair.get(0), pair.get(1)))
                            .toList(),
                    "Name the table, or the two columns.");
        }
        return best.stream().findFirst();
    }

    /** The finer of their tables, if it leads to the other. */
    Optional<String> table(Field from, Field to) {
        return subject.definitions().tableOf(List.of(new Sql.Column(from), new Sql.Column(to)));
    }

    /** "Days to close" begin with the row, and "days to ship" with the order that a shipment belongs to. */
    Optional<List<Field>> until(String words, List<Field> ends) {
        List<Field> reached = ends.stream()
                .filter(to -> !Dates.isPlanned(to) && !starts(to).isEmpty())
                .toList();
        reached = Nouns.prefer(reached, to -> starts(to).get(0).table().equals(to.table()));
        reached = Nouns.prefer(Nouns.prefer(reached, to -> named.contains(to.table())), Dates::isPlain);
        return reached.isEmpty() ? Optional.empty() : between(words, starts(Nouns.only(words, reached)), reached);
    }

    /** Those that surely come first, which the date of a visit that is booked ahead does not. */
    private List<Field> starts(Field to) {
        var dates = new Dates(subject);
        List<Field> own = dates.own(to.table());
        Stream<Field> usual = own.contains(to)
                ? dates.inherited(to.table()).stream().filter(date -> Verbs.isTrade(date.table()))
                : own.stream();
        return Stream.concat(usual, dates.all(to.table()).stream().filter(ElapsedEnds::isRequest))
                .distinct()
                .filter(date -> !date.equals(to) && !Dates.isSetAhead(date) && !(isRequest(to) && !isRequest(date)))
                .toList();
    }

    private static boolean isRequest(Field date) {
        return Words.fit(Words.spaced(date.name()), ".*\\b(book|request|reserv|creat|order|sign|appl|submit).*");
    }

    /** How long the rows of the one table that the question names "take" or "last": until the one date that ends them. */
    Optional<List<Field>> whole() {
        List<String> events = named.stream().filter(subject::isEvent).toList();
        if (events.size() != 1) {
            return Optional.empty();
        }
        List<Field> columns = subject.tables().fields(events.get(0));
        List<Field> ends = new Dates(subject).later(events);
        boolean stated = columns.stream()
                .anyMatch(it ->
                        it.type().isNumber() && Unit.measures(it, "hours", subject.tables()) && !Elapsed.isEffort(it));
        return Elapsed.ofRow(columns)
                .map(Field::elapsed)
                .map(stay -> List.of(stay.from(), stay.to()))
                .or(() -> !stated
                                && ends.size() == 1
                                && Words.fit(Words.spelt(ends.get(0).name()), "(clos|resol|complet|finish).*")
                        ? until(events.get(0), ends)
                        : Optional.empty());
    }

    /** What is booked "ahead" is so of the day that it is for: its usual date. */
    Optional<List<Field>> ahead(String words, List<Field> done) {
        var dates = new Dates(subject);
        List<Field> booked = done.stream().filter(ElapsedEnds::isRequest).toList();
        List<Field> days = booked.stream()
                .flatMap(date -> dates.own(date.table()).stream())
                .filter(date -> !isRequest(date))
                .toList();
        return between(words, booked, days);
    }

    /** How long those who have left "stayed": from the day on which they came to the one on which they went. */
    Optional<List<Field>> stay() {
        List<String> parties = named.stream().filter(subject::isParty).toList();
        var dates = new Dates(subject);
        return parties.size() == 1
                ? between(
                        "stay",
                        dates.all(parties.get(0)).stream().filter(Dates::lasts).toList(),
                        dates.leaving(parties.get(0)))
                : Optional.empty();
    }

    /** A "delivery time" may begin with the order, or on one of these days. */
    boolean hasStages(Field to) {
        return Words.hasRoot(to.name(), "deliver")
                && new Dates(subject).later(List.of(to.table())).size() > 1;
    }

    /** The days by which a row was due. */
    List<Field> deadlines(List<Field> ends) {
        List<Field> dates = ends.stream()
                .flatMap(to -> Stream.concat(
                        Stream.of(to.table()),
                        subject.joins().from(to.table()).stream().map(Link::to)))
                .distinct()
                .flatMap(table -> new Dates(subject).all(table).stream())
                .filter(date -> Dates.isPlanned(date) && !Dates.isEnd(date))
                .toList();
        return Nouns.prefer(
                dates, date -> ends.stream().anyMatch(to -> to.table().equals(date.table())));
    }

    /** Whether a column or a metric holds that time already, perhaps by other rules, such as working hours. */
    boolean isKnown(Field to) {
        String deed = Words.of(to.name()).get(0);
        Stream<String> columns = subject.tables().fields(to.table()).stream()
                .filter(field -> field.type().isNumber())
                .map(Field::name);
        return Stream.concat(columns, subject.knowledge().metrics().keySet().stream())
                .anyMatch(name -> Words.hasRoot(name, deed)
                        && Words.fit(Words.spaced(name), ".*\\b(time|days|hours|hrs|minutes|mins?|seconds|secs)\\b.*"));
    }
}
