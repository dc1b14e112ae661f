package dev.daybrief.compile.builtin;

import static java.util.stream.Collectors.joining;

import dev.daybrief.compile.Compiled;
import dev.daybrief.compile.Compiler;
import dev.daybrief.compile.Question;
import dev.daybrief.compile.lookup.Lookup;
import dev.daybrief.compile.lookup.Lookups;
import dev.daybrief.database.Schema;
import dev.daybrief.failure.InvalidFiles;
import dev.daybrief.failure.Problem;
import dev.daybrief.query.Source;
import dev.daybrief.result.NumberStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/**
 * Compiles reporting questions with no key and no network. Words become terms, terms a request, the request a plan
 * over the schema, and the plan SQL; any step refuses what it cannot read in exactly one way.
 */
public final class BuiltInCompiler implements Compiler {
    private static final int MAX_FORKS = 3;

    private final Map<Source, Subject> subjects = Collections.synchronizedMap(new WeakHashMap<>());
    private final Lookups lookups = new Lookups();

    @Override
    public Compiled compile(Question question, Source source) {
        Subject subject = subject(source.own());
        if (!subject.problems().isEmpty()) {
            throw new InvalidFiles(subject.problems());
        }
        Lookup lookup = lookups.of(question.text(), source, question.trial());
        List<String> taken = new ArrayList<>();
        while (true) {
            try {
                return compile(question, source, subject, new Values(lookup, source.own(), subject.tables()), taken);
            } catch (Fork fork) {
                var spelling =
                        new Spelling(source.own().dialect(), question.trial().calendar());
                if (taken.size() == MAX_FORKS || !lookup.holds(fork.agreement(subject, spelling))) {
                    throw fork;
                }
                taken.add(fork.reading(subject));
                subject = new Subject(subject, fork.way(subject));
            }
        }
    }

    /** {@code taken} is what the reading says of the ways that have been chosen between tables. */
    private static Compiled compile(
            Question question, Source source, Subject subject, Values values, List<String> taken) {
        Reader.Read read = new Reader(question, subject, values).read();
        Request request = read.request();
        var operands = new Operands(subject.tables(), question.trial().parameters());
        Plan plan = request.list
                ? new Listing(subject, request, operands).plan()
                : new Planner(subject, request, operands).plan();
        read.requireValuesIn(plan);
        if (!source.canRun()) {
            plan.all(Sql.Unportable.class)
                    .filter(piece -> piece.hinders(source.dialect()))
                    .findFirst()
                    .ifPresent(piece -> {
                        throw Refusal.unportable(
                                subject.definitions().owners(piece.formula()), piece.obstacle(), source);
                    });
        }
        var writer = new SqlWriter(
                plan, subject, new Spelling(source.dialect(), question.trial().calendar()));
        Map<String, NumberStyle> styles = new LinkedHashMap<>();
        for (Plan.Measure measure : plan.measures()) {
            if (measure.style() != null && plan.shape() != Plan.Shape.TALLY) {
                styles.put(writer.aliases().name(measure), measure.style());
            }
        }
        String reading =
                Stream.concat(Stream.of(plan.reading()), taken.stream()).collect(joining(", "));
        return new Compiled(writer.write(), reading, "built-in", styles, request.chart, read.standalone());
    }

    /** What the connection's knowledge file says that its schema does not bear out. */
    public List<Problem> problems(Source source) {
        return subject(source).problems();
    }

    private Subject subject(Source source) {
        Schema schema = source.schema();
        return subjects.compute(
                source,
                (key, known) -> known != null && known.isOf(schema)
                        ? known
                        : new Subject(schema, source.knowledge(), source.own().dialect()));
    }
}
