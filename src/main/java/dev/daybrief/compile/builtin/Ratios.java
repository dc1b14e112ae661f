package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Failure;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Tells "revenue per order", which divides, from "revenue per region", which breaks down. */
record Ratios(Subject subject, Request request, Measures measures) {
    void fold() {
        if (request.doer != null || !request.scale.isEmpty()) {
            foldStated();
        }
        for (Request.Grouping per : List.copyOf(request.groupings)) {
            if (isMedianOfTotals(per)) {
                throw Refusal.tie(
                        "median " + (per.by().equals("per") ? "per " : "") + per.noun(),
                        List.of("a median for each", "the median of their totals"),
                        "Say \"by\" for the first; the second needs SQL of your own.");
            }
            if (isOverBuckets(per)) {
                overBuckets(per);
                continue;
            }
            boolean divides = per.by().equals("per")
                    && per.grain() == null
                    && request.amounts.stream().anyMatch(amount -> divides(per.noun(), amount));
            if (!divides
                    && isWithinGroups(per)
                    && isCrowd(per)
                    && request.amounts.size() == 1
                    && total(request.amounts.get(0)).noun().isMetric()) {
                fold(per);
                continue;
            }
            if (!divides) {
                requireBreakdown(per);
            } else if (request.amounts.size() > 1) {
                throw rowsOr(per, "a ratio", "Say \"by\" for the first, or ask for one ratio at a time.");
            } else {
                fold(per);
            }
        }
    }

    /** "Per 100 parcels" divides by all of them, and "per ordering customer" by those that have any of the measured rows. */
    private void foldStated() {
        List<Request.Grouping> pers =
                request.groupings.stream().filter(it -> it.by().equals("per")).toList();
        Term doer = request.doer;
        if (pers.size() != 1
                || pers.get(0).grain() != null
                || request.amounts.size() > 1
                || !request.thresholds.isEmpty()) {
            throw Refusal.misplaced("per");
        }
        Noun noun = pers.get(0).noun();
        Request.Amount amount = request.amounts.get(0);
        if (doer != null) {
            requireDone(doer, amount);
            fold(pers.get(0), Measures.EACH);
            return;
        }
        if ((request.span != null || request.isByDate()) && !noun.isMetric()) {
            // The members of last month are not those who joined then.
            for (Place place : noun.entities()) {
                if (!isEvent(noun) || new Dates(subject).hasTerm(place.table())) {
                    throw Levels.noHistory(place.table());
                }
            }
        }
        if (amount.isBare() && amount.noun().isEntity() && !amount.noun().isMetric()) {
            request.amounts.set(0, amount.with("count", amount.noun()));
        }
        fold(pers.get(0), noun.isEntity() && !noun.isMetric() ? "count" : "sum");
    }

    /** What they do must be what is measured: orders for those who are "ordering", and money for those who are "paying". */
    private void requireDone(Term doer, Request.Amount amount) {
        List<String> own = measures.homes(total(amount)).stream()
                .flatMap(home -> subject.joins().own(home).stream())
                .toList();
        if (doer.says("paying|billed")
                ? !subject.isMoney(amount.noun())
                : Collections.disjoint(Verbs.tables(doer, subject), own)) {
            throw Verbs.unplaced(doer);
        }
    }

    /** The "median salary per department" is one for each, while a median amount per customer or day may be that of their totals. */
    private boolean isMedianOfTotals(Request.Grouping per) {
        boolean divisor = isEvent(per.noun())
                || (!per.isTable() && per.grain() == null && per.noun().isQuantity());
        return (per.by().equals("per") || Words.fit(per.noun().text(), "(?i).*ly|annual"))
                && request.amounts.stream()
                        .anyMatch(it -> it.function().equals("median")
                                && (divisor || !it.noun().isColumn(field -> !field.isAdditive())));
    }

    /** "Average daily revenue" and "orders a week on average" are totals over the number of days or weeks. */
    private boolean isOverBuckets(Request.Grouping per) {
        boolean averaged = request.amounts.stream()
                .allMatch(it -> it.function().equals("avg") || it.function().equals(Measures.AVERAGE_COUNT));
        boolean adverb = Words.fit(per.noun().text(), "(?i).*ly|annual");
        if (per.grain() == null || !averaged || (per.by().isEmpty() && !adverb)) {
            return false;
        }
        boolean totals =
                request.amounts.stream().allMatch(it -> isTotal(it, per.by().equals("per")));
        if (!totals && adverb && per.by().equals("per")) {
            throw Refusal.tie(
                    "average " + per.noun(),
                    List.of("an average for each", "an average of their totals"),
                    "Say \"by\" and the unit for the first, and name a metric for the second.");
        }
        return totals;
    }

    /** A column may as well be averaged over the rows of each month, unless it is asked for "per" month and in the plural. */
    private static boolean isTotal(Request.Amount amount, boolean per) {
        Noun noun = amount.noun();
        if (noun.isMetric()) {
            return per || noun.fields().isEmpty();
        }
        return amount.function().equals(Measures.AVERAGE_COUNT)
                || (per
                        && Words.isPlural(noun.text())
                        && (noun.isEntity()
                                || noun.isColumn(field -> field.isAdditive() || AmountColumns.countsThings(field))));
    }

    private void overBuckets(Request.Grouping per) {
        request.averagedOver = per.grain();
        request.groupings.remove(per);
        request.amounts.replaceAll(Ratios::total);
        Request.Ranking ranking = request.ranking;
        if (request.sortedBy != null && !request.sortedBy.isBare()) {
            request.sortedBy = total(request.sortedBy);
        }
        if (ranking != null) {
            request.ranking = ranking.by(total(ranking.by()));
        }
        if (request.isByDate()
                || request.groupings.stream().anyMatch(it -> it.by().equals("per") && isCrowd(it))
                || request.share != null
                || request.growth != null
                || request.running
                || !request.thresholds.isEmpty()
                || (ranking != null && ranking.things().equals(per))) {
            throw Refusal.beyond(per.noun().text(), "more than an average of totals over time");
        }
    }

    /** In "revenue per customer by segment", a row for each customer would leave the segments nothing to do. */
    private boolean isWithinGroups(Request.Grouping per) {
        return isBesideGroups(per)
                && request.groupings.stream()
                        .filter(other -> !other.by().equals("per") && other.grain() == null)
                        .anyMatch(other -> subject.isParent(per.noun(), other.noun())
                                || other.noun()
                                        .isColumn(field -> per.noun().entities().stream()
                                                .anyMatch(it -> subject.joins().reaches(it.table(), field.table()))));
    }

    /** Nobody wants a row for each ticket or customer beside another breakdown, as one may for each store or rep. */
    private boolean isCrowd(Request.Grouping per) {
        return isEvent(per.noun())
                || Words.fit(
                        Words.head(per.noun().text()),
                        "customer|user|member|patient|subscriber|child|student|guest|player|donor");
    }

    /** Refuses a "per" that does not divide for sure, and yet may be no breakdown. */
    private void requireBreakdown(Request.Grouping per) {
        if (isWithinGroups(per) || isAverageOfTotals(per) || (isCrowd(per) && isBesideGroups(per))) {
            throw rowsOr(
                    per,
                    "an average",
                    "Say \"by\" for the first. For the second, ask for the \"average\" of a metric.");
        }
        if (!per.by().equals("per")) {
            return;
        }
        if (isEvent(per.noun())
                && request.groupings.size() == 1
                && !request.choosesGroups()
                && request.amounts.stream()
                        .anyMatch(it -> it.function().equals("avg")
                                && it.noun().isColumn(field -> true)
                                && per.noun().entities().stream()
                                        .noneMatch(place -> subject.isOfRow(it.noun(), place.table())))) {
            throw rowsOr(per, "one average", "Say \"by\" for the first, and leave it out for the second.");
        }
        if (isSize(per.noun())
                && request.amounts.stream().allMatch(it -> it.function().matches("|sum"))) {
            throw rowsOr(per, "a ratio", "Say \"by\" for the first, and \"ratio of\" for the second.");
        }
    }

    private static Failure rowsOr(Request.Grouping per, String other, String remedy) {
        return Refusal.tie("per " + per.noun(), List.of("a row for each", other), remedy);
    }

    private static boolean isSize(Noun column) {
        return column.isQuantity()
                && Words.fit(Words.spaced(column.text()), "(.* )?(limit|capacity|rent|salary|price|area)");
    }

    private boolean isBesideGroups(Request.Grouping per) {
        return per.by().equals("per")
                && per.isTable()
                && request.ranking == null
                && request.amounts.stream().noneMatch(it -> it.function().matches("avg|min|max"))
                && request.groupings.stream().anyMatch(other -> !other.by().equals("per") && other.grain() == null);
    }

    /** The "average seats per customer" may be that of each one's licences, or of the customers' totals. */
    private boolean isAverageOfTotals(Request.Grouping per) {
        Request.Amount amount = request.amounts.get(0);
        return per.by().equals("per")
                && per.isTable()
                && request.groupings.size() == 1
                && request.ranking == null
                && amount.function().equals("avg")
                && per.noun().entities().stream()
                        .allMatch(it -> subject.isParty(it.table()) && !subject.isOfRow(amount.noun(), it.table()))
                && amount.noun()
                        .isColumn(field -> field.isAdditive() || Words.fit(Words.spaced(field.name()), "days|balance"))
                && (Words.isPlural(amount.noun().text()) || amount.noun().text().endsWith("balance"));
    }

    private void fold(Request.Grouping per) {
        Request.Amount amount = request.amounts.get(0);
        Noun noun = per.noun();
        // Complaints per order are over all the orders, while each order has its lines.
        boolean all = isEvent(noun)
                && measures.homes(total(amount)).stream()
                        .allMatch(home -> noun.entities().stream()
                                .allMatch(it -> subject.joins().reaches(home, it.table())
                                        && !subject.joins().own(home).contains(it.table())));
        // The accounts of last month are not those that were opened then.
        all &= (request.span == null && !request.isByDate())
                || noun.entities().stream().noneMatch(it -> subject.runsOn(it.table()));
        fold(per, all ? "count" : noun.isEntity() && !noun.isMetric() ? Measures.EACH : "sum");
    }

    private void fold(Request.Grouping per, String function) {
        Request.Amount amount = request.amounts.get(0);
        Request.Amount ratio = total(amount).over(new Request.Amount(function, per.noun()));
        request.amounts.set(0, ratio);
        request.groupings.remove(per);
        request.thresholds.replaceAll(test -> test.amount().equals(amount) ? test.of(ratio) : test);
        request.sortedBy = amount.equals(request.sortedBy) ? ratio : request.sortedBy;
        Request.Ranking ranking = request.ranking;
        if (ranking != null) {
            request.ranking = ranking.by(ratio);
        }
    }

    private boolean isEvent(Noun things) {
        return things.isEntity()
                && things.entities().stream().allMatch(it -> it.via().isEmpty() && subject.isOccasion(it.table()));
    }

    private boolean divides(Noun per, Request.Amount amount) {
        if (amount.divisor() != null || amount.function().matches("median|min|max")) {
            return false;
        }
        if (per.text().matches("sqft|sqm")
                && !amount.noun().isMetric()
                && !amount.noun()
                        .isColumn(it -> per.isColumn(area -> area.table().equals(it.table())))) {
            throw Refusal.unplaced(
                    "%s may count many times for one area.".formatted(amount.noun()),
                    Refusal.metric(amount.noun().text()));
        }
        if (!per.isEntity()) {
            return per.isMetric()
                    || per.isColumn(field -> field.isAdditive()
                            || per.text().matches("sqft|sqm")
                            || (field.isFractional() && Words.fit(per.text(), "(?i)[kmg]wh?|sq.*|acre|hectare"))
                            || (field.type().isNumber()
                                    && !Words.isPlural(per.text())
                                    && (Words.isPlural(field.name())
                                            || Words.of(field.words()).contains(Words.spaced(per.text()) + "s"))));
        }
        boolean averaged = amount.function().equals("avg") || amount.function().equals(Measures.AVERAGE_COUNT);
        Noun noun = amount.noun();
        List<String> pers = per.entities().stream().map(Place::table).toList();
        if (averaged
                && noun.fields().stream().anyMatch(field -> noun.namesExactly(field) && pers.contains(field.table()))) {
            return false;
        }
        if (amount.function().equals("avg") && noun.isEntity() && !noun.isMetric() && !Words.isPlural(noun.text())) {
            // The "average invoice" is its amount.
            return false;
        }
        if (!noun.isMetric() && !noun.isEntity() && !noun.isColumn(Field::isAdditive)) {
            return false;
        }
        boolean ownRow = measures.homes(total(amount)).stream()
                .flatMap(this::wholes)
                .anyMatch(table -> pers.contains(table) && subject.isEvent(table));
        boolean ofTrade = isEvent(per)
                && pers.stream()
                        .allMatch(table -> Verbs.isTrade(table)
                                || subject.tables()
                                        .label(table)
                                        .equals(subject.joins().key(table)))
                && request.ranking == null
                && request.thresholds.isEmpty();
        return ownRow || ofTrade || (averaged && (noun.isMetric() || noun.isEntity()));
    }

    /** The table and what its rows are part of: the treatments of a visit have no date of their own. */
    private Stream<String> wholes(String table) {
        Stream<String> named = subject.joins().from(table).stream()
                .map(Link::to)
                .filter(other -> Words.key(Tables.noun(table)).startsWith(Words.key(Tables.noun(other)))
                        && new Dates(subject).all(table).isEmpty());
        return Stream.concat(subject.joins().own(table).stream(), named);
    }

    private static Request.Amount total(Request.Amount amount) {
        Noun noun = amount.noun();
        boolean counted = amount.function().equals(Measures.AVERAGE_COUNT)
                || (noun.isEntity() && !noun.isMetric() && !Aggregates.isMoney(noun));
        return amount.function().equals("count")
                ? amount
                : amount.with(counted ? "count" : noun.isEntity() && !noun.isMetric() ? Measures.WORTH : "sum", noun);
    }
}
