package dev.daybrief.compile;

import dev.daybrief.query.Source;
import dev.daybrief.result.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.regex.Pattern;

/** Works out what newly compiled SQL rests on. */
final class Usage {
    static final String WEEK_STARTS = "week_starts";
    static final String WEEKEND = "weekend";
    static final String FISCAL_YEAR_STARTS = "fiscal_year_starts";

    private static final Pattern WEEKS = Pattern.compile("(?i)week|\\b(?:wow|wtd)\\b");
    private static final Pattern WEEKENDS = Pattern.compile("\\bon week(?:end|day)");
    private static final Pattern FISCAL = Pattern.compile("(?i)fiscal|financial|\\bf[yq]");

    private Usage() {}

    static Lock.Uses of(Question question, Compiled compiled, Source source) {
        SortedMap<String, SortedSet<String>> reads =
                source.guard(compiled.sql(), question.trial()).reads();
        Set<String> placeholders = Placeholders.in(question.text() + "\n" + compiled.sql());
        return new Lock.Uses(
                reads.entrySet().stream()
                        .map(read -> new Lock.Read(read.getKey(), List.copyOf(read.getValue())))
                        .toList(),
                terms(question, compiled, source, reads.keySet()),
                question.trial().parameters().keySet().stream()
                        .filter(placeholders::contains)
                        .sorted()
                        .toList(),
                settings(question, compiled));
    }

    /** The columns of whole numbers that it reads, in a dialect where a sum casts those to a wider integer. */
    static List<String> integers(Lock.Uses uses, Source source) {
        if (source.dialect().widened("n").equals("n")) {
            return List.of();
        }
        return uses.tables().stream()
                .flatMap(read -> read.columns().stream()
                        .filter(name -> source.schema()
                                .table(read.table())
                                .flatMap(table -> table.column(name))
                                .filter(column -> column.type() == ValueType.INTEGER)
                                .isPresent())
                        .map(name -> Spelling.folded(read.table() + "." + name)))
                .toList();
    }

    /** A model may use a term that the question does not name, so any that its tables can give counts. */
    private static List<String> terms(Question question, Compiled compiled, Source source, Set<String> tables) {
        if (compiled.compiler().equals(Compiled.EXAMPLE)) {
            return List.of();
        }
        var terms = new Terms(source.knowledge());
        List<String> used = new ArrayList<>(terms.mentionedIn(Wording.of(question.text())));
        used.addAll(terms.mentionedIn(Wording.of(compiled.reading())).stream()
                .filter(name -> compiled.reading().contains(name))
                .toList());
        if (compiled.compiler().equals(Compiled.MODEL)) {
            terms.names()
                    .filter(name -> terms.withParts(List.of(name)).stream()
                            .allMatch(part -> tables.containsAll(Qualifiers.tables(terms.sql(part), source.schema()))))
                    .forEach(used::add);
        }
        return terms.withParts(used).stream().sorted().toList();
    }

    /** A model is told both settings, and may have used them for a question in any language. */
    private static List<String> settings(Question question, Compiled compiled) {
        if (compiled.compiler().equals(Compiled.EXAMPLE)) {
            return List.of();
        }
        boolean model = compiled.compiler().equals(Compiled.MODEL);
        String words = question.text() + "\n" + compiled.reading();
        List<String> settings = new ArrayList<>();
        if (model || FISCAL.matcher(words).find()) {
            settings.add(FISCAL_YEAR_STARTS);
        }
        if (model || WEEKS.matcher(words).find()) {
            settings.add(WEEK_STARTS);
        }
        if (!model && WEEKENDS.matcher(compiled.reading()).find()) {
            settings.add(WEEKEND);
        }
        return settings;
    }
}
