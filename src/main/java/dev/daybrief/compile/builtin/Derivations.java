package dev.daybrief.compile.builtin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.daybrief.calendar.Grain;
import dev.daybrief.result.NumberStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Adds to a measure what the question derives from it: its share, its growth or its running total. */
record Derivations(
        Subject subject,
        Request request,
        Selection selection,
        Selection.Settled settled,
        List<Plan.Dimension> dimensions) {
    /** The measure, and then those derived from it. */
    List<Plan.Measure> of(Plan.Measure measure) {
        List<Plan.Measure> measures = new ArrayList<>(List.of(measure));
        if (request.averagedOver != null) {
            return List.of(average(request.averagedOver).of(measure));
        }
        Request.Share share = request.share;
        if (share != null && !share.part().isEmpty()) {
            return List.of(part(measure, selection.restrictions().all(share.part())));
        }
        if (share != null) {
            measures.add(share(measure));
        }
        if (request.running) {
            measures.add(running(measure));
        }
        if (request.growth != null) {
            measures.addAll(growth(measure, request.growth));
        }
        return measures;
    }

    /** What a ranking or an order by the measure goes by. */
    Plan.Measure leading(Plan.Measure measure) {
        List<Plan.Measure> all = of(measure);
        Request.Growth growth = request.growth;
        boolean ranksChange = growth != null && (request.ranking != null || request.order != null);
        if (ranksChange && !requireNonNull(growth).relative()) {
            throw Refusal.tie(
                    "change",
                    List.of("the change in percent", "the change in amount"),
                    "Say \"in percent\" for the first; the second needs SQL of your own.");
        }
        return all.get(ranksChange ? all.size() - 1 : 0);
    }

    /** A series of growth has the buckets that have rows themselves. */
    Optional<Sql> presence(Plan.Measure measure) {
        return Optional.ofNullable(request.growth)
                .filter(growth -> growth.step() != null && request.amounts.size() == 1)
                .map(growth -> Sql.of(
                        Sql.join(
                                " + ",
                                measure.sql().all(Sql.Aggregate.class).stream()
                                        .map(Sql.Aggregate::rows)
                                        .distinct()
                                        .toList()),
                        " > 0"));
    }

    List<String> reading() {
        List<String> parts = new ArrayList<>();
        Request.Share share = request.share;
        if (share != null && share.part().isEmpty()) {
            parts.add("as a share of "
                    + (wholes().isEmpty()
                            ? "the total"
                            : wholes().stream().map(Plan.Dimension::name).collect(joining(" and ", "each ", ""))));
        } else if (share != null) {
            parts.add(selection.restrictions().all(share.part()).stream()
                    .map(Plan.Condition::reading)
                    .collect(joining(" and ", "the share where ", "")));
        }
        if (request.averagedOver != null) {
            parts.add(average(request.averagedOver).reading());
        }
        if (request.running) {
            parts.add("with a running total");
        }
        Request.Growth growth = request.growth;
        if (growth != null) {
            parts.add(
                    growth.step() != null
                            ? "against one %s earlier".formatted(growth.step().words())
                            : "against " + String.valueOf(growth.earlier()).replaceFirst("^in ", ""));
        }
        return parts;
    }

    private Plan.Measure part(Plan.Measure measure, List<Plan.Condition> part) {
        requireTotal(measure, "share");
        Contradictions.refuseEmptyPart(part, settled.conditions());
        Sql some = Measures.restricted(measure, part, subject).sql();
        // The accepted go by the same date as the rest, and the rest by that of the failed, who have no day of payment.
        List<Sql.DatedBy> date = date(measure.sql())
                .flatMap(usual ->
                        usual.field().nullable() && Dates.isFulfilment(usual.field()) ? date(some) : Optional.of(usual))
                .map(Sql.DatedBy::new)
                .stream()
                .toList();
        return new Plan.Measure(
                "share",
                measure.reading(),
                new Sql.Quotient(
                        Sql.tight(some.only(date)), Sql.tight(measure.sql().only(date))),
                NumberStyle.PERCENT);
    }

    private Optional<Sql.Column> date(Sql measure) {
        List<Plan.Block> blocks = blocks().of(List.of(measure), true);
        return Optional.ofNullable(blocks.size() == 1 ? blocks.get(0).rows().date() : null);
    }

    /** The groups need not add up to the whole, as when one customer is in two, or a ranking leaves some out. */
    private Plan.Measure share(Plan.Measure measure) {
        requireTotal(measure, "share");
        boolean whole = blocks().addUp(measure.sql())
                && dimensions.stream()
                        .flatMap(it -> it.columns().stream())
                        .noneMatch(it -> it.place().isAcross())
                && request.thresholds.isEmpty()
                && (request.ranking == null || !wholes().isEmpty());
        if (!whole && !wholes().isEmpty()) {
            throw Refusal.beyond(measure.name(), "shares within groups that do not add up");
        }
        Sql total = whole
                ? new Sql.Window(measure.sql(), Plan.Dimension.identity(wholes()), null)
                : blocks().overAll(measure);
        return new Plan.Measure(
                measure.name() + " share", "", new Sql.Quotient(Sql.tight(measure.sql()), total), NumberStyle.PERCENT);
    }

    /** The breakdowns whose groups each make a whole: a month, or what the question asks "for each" of. */
    private List<Plan.Dimension> wholes() {
        List<Plan.Dimension> grouped = dimensions.subList(0, Math.min(dimensions.size(), request.groupings.size()));
        if (grouped.size() < 2) {
            return List.of();
        }
        if (request.ranking != null) {
            return grouped.subList(0, grouped.size() - 1);
        }
        List<Plan.Dimension> each = IntStream.range(0, grouped.size())
                .filter(at -> grouped.get(at).isTime()
                        || request.groupings.get(at).by().equals("each"))
                .mapToObj(grouped::get)
                .toList();
        return each.size() < grouped.size()
                ? each
                : each.stream().filter(Plan.Dimension::isTime).toList();
    }

    private Plan.Measure running(Plan.Measure measure) {
        Plan.Dimension time = dimensions.stream()
                .filter(Plan.Dimension::isTime)
                .findFirst()
                .orElseThrow(() -> Refusal.suggesting(
                        List.of("by day", "by month"), "A running total needs a unit of time, as in \"by month\"."));
        if (!blocks().addUp(measure.sql()) || request.choosesGroups()) {
            throw Refusal.beyond(measure.name(), "a running total of what does not add up");
        }
        List<Plan.Dimension> others =
                dimensions.stream().filter(it -> !it.isTime()).toList();
        return new Plan.Measure(
                "running " + measure.name(),
                "",
                new Sql.Window(measure.sql(), Plan.Dimension.identity(others), time.sql()),
                measure.style());
    }

    private static List<Plan.Measure> growth(Plan.Measure measure, Request.Growth growth) {
        if (!measure.sql().all(Sql.Aggregate.class).stream().allMatch(Sql.Aggregate::isNumber)) {
            throw Refusal.because("\"%s\" is no number, so it has no growth.".formatted(measure.name()));
        }
        Sql before = measure.sql().only(List.of(new Sql.Earlier(growth.earlier(), growth.step())));
        Sql change = Sql.of(Sql.tight(measure.sql()), " - ", Sql.tight(before));
        List<Plan.Measure> measures =
                new ArrayList<>(List.of(new Plan.Measure("previous " + measure.name(), "", before, measure.style())));
        if (!growth.relative()) {
            measures.add(new Plan.Measure(measure.name() + " change", "", change, measure.style()));
        }
        measures.add(new Plan.Measure(
                measure.name() + " growth",
                "",
                new Sql.Quotient(Sql.tight(change), Sql.of("ABS(", before, ")")),
                NumberStyle.PERCENT));
        return measures;
    }

    private static void requireTotal(Plan.Measure measure, String what) {
        if (!measure.sql().isZeroWhenEmpty()) {
            throw Refusal.because("\"%s\" is no sum or count, so it has no %s.".formatted(measure.name(), what));
        }
    }

    private TimeAverage average(Grain unit) {
        if (selection.restrictions().testsDays()) {
            throw Refusal.beyond("per " + unit.words(), "an average over some days of the week");
        }
        return new TimeAverage(subject, request, blocks(), unit);
    }

    private Blocks blocks() {
        return new Blocks(subject, dimensions, settled);
    }
}
