package dev.daybrief.compile.builtin;

import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import java.util.List;
import java.util.Map;

/** The refusal of a question that has several ways to one table, which is no real tie if they agree in every row. */
final class Fork extends Failure {
    private final List<List<Link>> ways;

    Fork(Failure tie, List<List<Link>> ways) {
        super(Code.QUESTION_REFUSED, tie.detail(), tie.suggestions());
        this.ways = ways;
    }

    /** People move from one branch to another, while what they did stays where it was. */
    List<Link> way(Subject subject) {
        return Nouns.prefer(
                        ways, way -> way.stream().limit(way.size() - 1L).noneMatch(step -> subject.isParty(step.to())))
                .get(0);
    }

    /** SQL for 1 if no row's other ways end elsewhere, for 0 if one does, and for NULL if there are no rows. */
    String agreement(Subject subject, Spelling spelling) {
        List<Link> chosen = way(subject);
        String table = chosen.get(0).from();
        Sql own = end(chosen);
        List<Sql> tests = ways.stream()
                .filter(way -> !way.equals(chosen))
                .map(way -> Sql.of("(", end(way), " IS NULL OR ", end(way), " = ", own, ")"))
                .toList();
        var least = new Sql.Aggregate(
                "min", false, Sql.of("CASE WHEN ", Sql.join(" AND ", tests), " THEN 1 ELSE 0 END"), table, List.of());
        var rows = new Plan.Block(new Plan.Rows(table, List.of(), null, null, null), Map.of(least, least));
        return new SqlWriter(
                        new Plan(List.of(), new Plan.Measure("holds", "", least, null), List.of(rows)),
                        subject,
                        spelling)
                .write();
    }

    String reading(Subject subject) {
        return "through %s, since the other ways there agree".formatted(Routes.describe(way(subject)));
    }

    private static Sql end(List<Link> way) {
        Link last = way.get(way.size() - 1);
        return new Sql.Key(new Place(last.to(), way).column(last.references().get(0)));
    }
}
