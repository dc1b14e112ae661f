package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;

import dev.daybrief.failure.Failure;
import dev.daybrief.result.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the column that an amount names, and the function to take of it. */
record AmountColumns(Subject subject, Request request, Verbs verbs) {
    private static final Set<String> AVERAGED = Words.stems("rating score satisfaction csat star");

    private static final Map<String, String> NAMES =
            Map.of("sum", "total", "avg", "average", "min", "minimum", "max", "maximum", "median", "median");

    /** A function as a word of English. */
    static String word(String function) {
        return NAMES.getOrDefault(function, function);
    }

    Plan.Measure aggregate(Request.Amount amount) {
        Field field = column(
                        amount.noun(),
                        it -> isAmount(it)
                                || (it.type().isDated() && amount.function().matches("min|max")))
                .field();
        boolean bare = amount.function().isEmpty();
        if (field.derived() instanceof Product product
                && amount.function().matches("avg|median")
                && subject.held().contains(product.quantity())) {
            throw Refusal.beyond(word(amount.function()) + " " + amount.noun(), "an aggregate of aggregates");
        }
        boolean money = request.verbs.stream().anyMatch(it -> it.says("costs?( us)?|spen[dt]|pay( out)?"))
                || Unit.named(request.unit)
                        .filter(it -> it.kind().equals("money"))
                        .isPresent();
        if (money && Unit.isPhysical(field)) {
            throw Refusal.unplaced(
                    "%s is no amount of money.".formatted(field),
                    Refusal.metric(amount.noun().text() + " cost"));
        }
        if (amount.function().matches("|sum")
                && !amount.noun().namesExactly(field)
                && amount.noun().owner() == null) {
            requireNoKindredMetric(amount.noun(), field);
        }
        if (amount.function().equals("sum")
                && (Unit.measures(field, "percent", subject.tables())
                        || (!amount.noun().namesExactly(field)
                                && Words.fit(Words.spaced(field.name()), "(unit|list|standard) .*")))) {
            throw Refusal.unplaced(
                    "%s is a rate, which does not add up.".formatted(field),
                    Refusal.metric(amount.noun().text()));
        }
        return aggregate(bare ? implied(amount.noun(), field) : amount.function(), field, bare);
    }

    static Plan.Measure aggregate(String function, Field field, boolean bare) {
        List<Sql> ended = Stream.ofNullable(field.elapsed())
                .<Sql>map(elapsed -> Sql.of(new Sql.Column(elapsed.to()), " IS NOT NULL"))
                .toList();
        var aggregate = new Sql.Aggregate(function, false, new Sql.Column(field), field.table(), ended);
        String name = Words.spaced(field.name());
        String prefix = requireNonNull(NAMES.get(function));
        boolean plain = (bare && function.equals("sum")) || name.startsWith(prefix);
        String reading = (function.equals("sum") ? "sum of " : prefix + " ") + field;
        return new Plan.Measure(plain ? name : prefix + " " + name, reading, aggregate, null);
    }

    /** Beside metrics called "written premium" and "collected premium", "premium" is not simply the column that ends so. */
    private void requireNoKindredMetric(Noun noun, Field field) {
        List<String> metrics = subject.knowledge().metrics().keySet().stream()
                .filter(name -> Words.head(name).equals(Words.key(noun.text())))
                .filter(name -> subject.definitions().metric(name) instanceof Sql.Aggregate sum
                        && sum.function().equals("sum")
                        && !new Sql.Column(field).equals(sum.argument()))
                .toList();
        if (!metrics.isEmpty()) {
            throw Refusal.tie(
                    noun.text(),
                    Stream.concat(metrics.stream(), Stream.of(Words.spaced(field.name())))
                            .toList(),
                    "Use one of those names.");
        }
    }

    /** A column with no function is a sum if it is the kind of thing to add up. */
    private String implied(Noun noun, Field field) {
        if (field.elapsed() != null
                || Words.fit(
                        Words.spaced(noun.text()),
                        ".*\\b(resolution|response|wait|waiting|lead|delivery|handle|turnaround|cycle|processing) time|turnaround|tat|length of stay")
                || (request.ranking != null && request.ranking.words().matches("(?i)fastest|slowest|quickest"))) {
            return "avg";
        }
        if (Words.fit(Words.spaced(noun.text()), "total .*|.* value")
                || (field.isAdditive()
                        && !(request.ranking != null && request.ranking.words().matches("(?i)longest|shortest")))
                || (request.ranking != null && request.ranking.words().matches("(?i)most|least"))
                || countsThings(field)
                || Words.fit(Words.spaced(noun.text()), "(days|hours|nights) (billed|worked|lost|taken|booked|logged)")
                || request.running
                || (request.share != null && request.share.part().isEmpty())) {
            return "sum";
        }
        if (Words.hasAny(field.name(), AVERAGED) && !request.groupings.isEmpty()) {
            return "avg";
        }
        throw Refusal.tie(
                noun.toString(),
                Stream.of("sum of ", "average ", "maximum ")
                        .map(function -> function + noun)
                        .toList(),
                "Say which, or define a metric in the knowledge file.");
    }

    /** As "conversions" and "goals" are, and "stars" and "years" are not. */
    static boolean countsThings(Field field) {
        String name = Words.spaced(field.name()).replaceFirst("^\\w{3,}ed | \\w{3,}ed$", "");
        return field.type() == ValueType.INTEGER
                && Words.isPlural(name)
                && !name.contains(" ")
                && !Words.hasAny(name, AVERAGED)
                && Unit.named(name).isEmpty();
    }

    /** The column that is called just so, or the one in a table that the question names. */
    Sql.Column column(Noun noun, Predicate<Field> kind) {
        List<Field> fields = noun.fields().stream().filter(kind).toList();
        if (fields.isEmpty() || Nouns.isOfOtherKind(noun, tablesOf(request.mentions), kind)) {
            throw noAmount(noun);
        }
        Noun owner = noun.owner();
        if (owner != null) {
            List<String> owners = tablesOf(List.of(owner));
            List<Field> own = fields.stream()
                    .filter(field -> owners.contains(field.table()))
                    .toList();
            if (own.isEmpty()) {
                // "Staff hours" are those of the staff's shifts.
                own = fields.stream()
                        .filter(field -> field.isAdditive() && noun.namesExactly(field))
                        .filter(field -> owners.stream()
                                .anyMatch(table -> subject.isParty(table)
                                        && subject.joins().referring(table).contains(field.table())))
                        .filter(field -> owners.stream()
                                .noneMatch(table -> subject.tables().hides(table, field.name())))
                        .toList();
            }
            if (own.isEmpty() || owner.owner() != null) {
                throw Refusal.because("\"%s\" has no column \"%s\".".formatted(owner, noun.text()));
            }
            List<Field> called = Nouns.prefer(own, noun::namesExactly);
            return new Sql.Column(Nouns.only(
                    noun.text(),
                    Nouns.prefer(called, field -> subject.amount(field.table()).equals(Optional.of(field)))));
        }
        fields = Nouns.prefer(
                fields, field -> !subject.tables().get(field.table()).view());
        boolean dated = fields.size() == 1
                && request.span != null
                && new Dates(subject)
                        .later(List.of(fields.get(0).table())).stream()
                                .anyMatch(date -> request.verbs.stream().anyMatch(verb -> Verbs.isAkin(verb, date)));
        fields = dated ? fields : Nouns.prefer(fields, verbs.pick(fields, Function.identity())::contains);
        if (request.verbs.stream().anyMatch(verb -> verb.says("sold|sell|selling"))) {
            fields = Nouns.prefer(fields, field -> !Words.of(field.name()).contains("stock"));
            fields = Nouns.prefer(
                    fields,
                    field -> !request.mentions.isEmpty()
                            || subject.tablesOfMetric("sales").contains(field.table()));
        }
        List<String> named = new ArrayList<>(tablesOf(request.mentions));
        request.verbs.forEach(verb -> named.addAll(subject.vocabulary().tablesAkin(verb.text())));
        // The "amount pledged" is that of the rows with a day of pledging.
        request.verbs.stream()
                .filter(verb -> verb.argument().isEmpty() && noun.text().equalsIgnoreCase("amount"))
                .flatMap(verb -> subject.vocabulary().datesAkin(verb.text()).stream())
                .forEach(date -> named.add(date.table()));
        named.addAll(tablesOf(request.groupings.stream()
                .filter(it -> it.by().equals("per")
                        && request.amounts.get(0).function().equals("avg"))
                .map(Request.Grouping::noun)
                .filter(it -> Verbs.isTrade(it.text()))
                .toList()));
        request.amounts.stream()
                .filter(it -> it.function().equals("count"))
                .forEach(it -> named.addAll(tablesOf(List.of(it.noun()))));
        if (fields.stream().noneMatch(Field::isAdditive)) {
            fields = Nouns.prefer(
                    fields,
                    field -> request.groupings.stream()
                            .allMatch(it -> it.grain() != null
                                    || Stream.concat(
                                                    it.noun().entities().stream()
                                                            .map(Place::anchor),
                                                    it.noun().fields().stream().map(Field::table))
                                            .anyMatch(table -> subject.joins().reaches(field.table(), table))));
        }
        fields = Nouns.prefer(fields, field -> named.contains(field.table()));
        Field chosen = Nouns.only(noun.text(), Nouns.prefer(fields, noun::namesExactly));
        List<Field> alike =
                noun.namesExactly(chosen) || Unit.named(noun.text()).isEmpty() || named.contains(chosen.table())
                        ? List.of()
                        : subject.tables().ids().stream()
                                .flatMap(table -> subject.tables().fields(table).stream())
                                .filter(field ->
                                        field.type().isNumber() && Unit.measures(field, noun.text(), subject.tables()))
                                .toList();
        boolean hinted = !request.restrictions.isEmpty()
                || request.groupings.stream()
                        .anyMatch(
                                it -> it.noun().isColumn(field -> field.table().equals(chosen.table())));
        boolean usual = Words.key(noun.text()).equals("cost")
                || (Words.key(noun.text()).equals("price")
                        && subject.isEvent(chosen.table())
                        && !subject.tablesOfMetric("sales").contains(chosen.table()));
        if (usual
                && !hinted
                && !named.contains(chosen.table())
                && fields.stream().anyMatch(it -> Words.key(it.name()).equals("unit" + Words.key(noun.text())))) {
            throw Refusal.tie(noun.text(), fields);
        }
        if (alike.size() > 1) {
            // "Hours" may as well be a column of minutes.
            throw Refusal.tie(noun.text(), alike);
        }
        if (!named.contains(chosen.table())) {
            new Nouns(subject, named).requireNoHiddenNamesake(chosen, named);
        }
        return new Sql.Column(chosen);
    }

    static Failure noAmount(Noun noun) {
        return Refusal.unplaced("\"%s\" is no column of numbers.".formatted(noun), Refusal.metric(noun.text()));
    }

    private static List<String> tablesOf(List<Noun> nouns) {
        return nouns.stream()
                .flatMap(noun -> noun.entities().stream())
                .filter(place -> place.via().isEmpty())
                .map(Place::table)
                .toList();
    }

    boolean isAmount(Field field) {
        return field.type().isNumber() && !subject.joins().isKey(field);
    }
}
