package dev.daybrief.compile.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.daybrief.eval.Evaluation;
import dev.daybrief.eval.Score;
import dev.daybrief.run.Engine;
import dev.daybrief.testing.Shared;
import dev.daybrief.testing.TestWorkspace;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps the built-in compiler's scores from falling. {@code daybrief eval} shows the misses. */
class QuestionSetsTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({"saas, 78", "korean_shop, 77", "marketplace, 73", "lawfirm, 56"})
    void ownSets(String set, int leastRight) {
        check(Path.of("benchmarks/questions", set + ".jsonl"), leastRight, 0);
    }

    @Tag("shared")
    @ParameterizedTest
    @CsvSource({"reporting, 155, 0", "spider, 270, 22", "defog, 50, 3"})
    void publicSets(String set, int leastRight, int mostWrong) {
        check(Shared.file("data/questions/" + set + ".jsonl"), leastRight, mostWrong);
    }

    private void check(Path set, int leastRight, int mostWrong) {
        try (var engine = new Engine(new TestWorkspace(root).open(), Clock.systemUTC())) {
            Score score = new Evaluation(engine, null, verdict -> {})
                    .score(List.of(set), List.of())
                    .total();

            assertThat(score.broken()).as("broken").isZero();
            assertThat(score.failed()).as("failed").isZero();
            assertThat(score.wrong()).as("wrong").isLessThanOrEqualTo(mostWrong);
            assertThat(score.answerable().all().right()).as("right").isGreaterThanOrEqualTo(leastRight);
        }
    }
}
