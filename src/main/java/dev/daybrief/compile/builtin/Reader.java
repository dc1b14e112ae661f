package dev.daybrief.compile.builtin;

import dev.daybrief.compile.Question;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the text of a question as a request, and a follow-up as the whole question that it stands for. */
record Reader(Question question, Subject subject, Values values) {
    /** {@code standalone} is null unless the question is a follow-up. */
    record Read(Request request, List<Term> terms, @Nullable String standalone) {
        /** The last check that no step has lost a value, since the answer would then be about all rows. */
        void requireValuesIn(Plan plan) {
            Set<String> used = plan.all(Sql.Literal.class)
                    .map(Sql.Literal::value)
                    .flatMap(text -> Stream.of(text, text.replaceAll("^%|%$", "")))
                    .collect(Collectors.toSet());
            for (Term term : terms) {
                boolean kept = !term.is(Cue.VALUE)
                        || term.findings().stream()
                                .flatMap(found -> found.spellings().stream())
                                .anyMatch(used::containsAll);
                if (!kept) {
                    throw Refusal.misplaced(term.text());
                }
            }
        }
    }

    Read read() {
        if (question.instructions() != null && !question.instructions().isBlank()) {
            throw Refusal.because(
                    "The question comes with instructions, and the built-in compiler cannot read prose. Write them as metrics, filters or rules in the knowledge file, or configure a model.");
        }
        Question.Answered earlier = question.earlier();
        Optional<String> whole = earlier == null ? Optional.empty() : followUp(earlier.question());
        String text = whole.orElse(earlier == null ? question.text() : FollowUp.bare(question.text()));
        List<Term> terms = explain(text, List.of()).terms();
        return new Read(Roles.read(Parser.parse(terms), subject, question.periodImplied()), terms, whole.orElse(null));
    }

    private Optional<String> followUp(String earlier) {
        Leftovers.Explained before = explain(earlier, List.of());
        Leftovers.Explained now = explain(FollowUp.bare(question.text()), before.terms());
        return new FollowUp(before.text(), Parser.parse(before.terms()), now.text(), Parser.parse(now.terms()))
                .whole(question.text());
    }

    private Leftovers.Explained explain(String text, List<Term> context) {
        return Leftovers.explain(text, context, question, subject, values);
    }
}
