package dev.daybrief.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.daybrief.testing.Cli;
import dev.daybrief.testing.Kiosk;
import dev.daybrief.testing.MovingClock;
import dev.daybrief.testing.TestWorkspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Code;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** What the pages show still holds. {@link TutorialTest} follows the tutorial, and {@code JsonSchemaTest} reads the YAML. */
class ManualTest {
    private static final Pattern COMMAND = Pattern.compile("(?:^|^\\$ |&& |exec daybrief |^\\./)(daybrief .*)");
    private static final Pattern PANEL = Pattern.compile("(?m)^ *(?:- )?ask: (.*)");
    private static final Pattern ABOUT_THE_SHOP = Pattern.compile("revenue|\\borders?\\b|customers|products");
    private static final Pattern NOT_IN_THE_SHOP = Pattern.compile(
            "refund|\\brep\\b|countr|France|vip|active|Tea|signed up|new customers|costs|delivery|credit|square foot");

    @TempDir
    static Path shop;

    private static Cli cli;
    private static List<ManualPage> pages;

    @BeforeAll
    static void sampleShop() throws IOException {
        pages = ManualPage.all();
        cli = new Cli(shop, new MovingClock(Kiosk.NOW));
        assertThat(cli.run("init").code()).isZero();
    }

    @Test
    void theReadmesDashboardAndCommandMakeAReport() {
        var readme = ManualPage.at(Path.of("README.md"));
        String dashboard = readme.blocks("yaml").findFirst().orElseThrow().getLiteral();
        new TestWorkspace(shop).write("dashboards/readme.yaml", dashboard);

        assertThat(dashboard).hasLineCount(10);
        assertThat(Stream.concat(Stream.of("daybrief run readme"), commands(readme)))
                .hasSizeGreaterThan(1)
                .allSatisfy(command -> assertThat(cli.run(CommandText.arguments(command.replace("--open", ""))))
                        .satisfies(exit -> assertThat(exit.out()).as(exit.err()).contains("succeeded", ".html")));
    }

    @Test
    void everyCommandLineParses() {
        assertThat(pages.stream().flatMap(ManualTest::commands))
                .hasSizeGreaterThan(30)
                .allSatisfy(command ->
                        assertThat(unknownWords(CommandText.parser(), command)).isEmpty());
    }

    /** Prose leaves arguments out, and writes {@code DATE} for a date, so only its commands and options are judged. */
    @Test
    void everyCommandInProseExists() {
        Set<String> names = CommandText.parser().getSubcommands().keySet();

        assertThat(pages.stream()
                        .flatMap(ManualPage::codeSpans)
                        .map(span -> span.replaceFirst("^\\./", "").replaceAll("[\\[\\]…]", ""))
                        .map(span -> span.contains(" --") && names.contains(span.substring(0, span.indexOf(' ')))
                                ? "daybrief " + span
                                : span)
                        .filter(span -> span.matches("daybrief [a-z-].*"))
                        .distinct())
                .hasSizeGreaterThan(30)
                .allSatisfy(command -> assertThat(unknownWords(lenient(CommandText.parser()), command))
                        .isEmpty());
    }

    @Test
    void everyAskIsAnswered() {
        assertThat(besideTheTutorial().flatMap(ManualTest::commands).filter(line -> line.startsWith("daybrief ask ")))
                .isNotEmpty()
                .allSatisfy(command -> assertThat(cli.run(CommandText.arguments(command)))
                        .satisfies(
                                exit -> assertThat(exit.code()).as(exit.err()).isZero()));
    }

    @Test
    void everyPanelAndEveryQuestionAboutTheShopCompiles() {
        Stream<String> panels = besideTheTutorial()
                .flatMap(page -> page.blocks("yaml"))
                .flatMap(block -> PANEL.matcher(block.getLiteral()).results())
                .map(found -> found.group(1));
        TableBlock whatItReads = ManualPage.within(
                        ManualPage.at(Path.of("docs/questions.md")).document(), TableBlock.class)
                .findFirst()
                .orElseThrow();
        Stream<String> examples = ManualPage.within(whatItReads, Code.class)
                .map(Code::getLiteral)
                .filter(ABOUT_THE_SHOP
                        .asPredicate()
                        .and(NOT_IN_THE_SHOP.asPredicate().negate()));
        List<String> questions = Stream.concat(panels, examples).distinct().toList();
        new TestWorkspace(shop)
                .write(
                        "dashboards/examples.yaml",
                        questions.stream()
                                .map("  - ask: %s\n"::formatted)
                                .collect(joining("", "period: last month\nparameters: {region: {}}\npanels:\n", "")));

        Cli.Exit exit = cli.run("compile", "examples");

        assertThat(questions).hasSizeGreaterThan(30);
        assertThat(exit.code())
                .as("%s%nA word that the sample shop lacks belongs in NOT_IN_THE_SHOP.", exit.err())
                .isZero();
    }

    @Test
    void everyLinkAndAnchorResolves() {
        assertThat(pages)
                .allSatisfy(page -> assertThat(page.relativeLinks()).allSatisfy(link -> {
                    String[] parts = link.split("#", 2);
                    Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
                    assertThat(target).exists();
                    if (parts.length == 2) {
                        assertThat(ManualPage.at(target).anchors()).contains(parts[1]);
                    }
                }));
    }

    @Test
    void everySourceThatIsNamedExists() {
        assertThat(pages.stream().flatMap(ManualPage::codeSpans))
                .filteredOn(span -> span.matches("(src|benchmarks|\\.ci)/(?!target)[\\w./-]+"))
                .isNotEmpty()
                .allSatisfy(span -> assertThat(Path.of(span)).exists());
    }

    @Test
    void theReadmeLeadsToEveryPage() {
        assertThat(ManualPage.at(Path.of("README.md")).relativeLinks())
                .containsAll(pages.stream()
                        .filter(page -> page.file().startsWith("docs"))
                        .map(page -> "docs/" + page.file().getFileName())
                        .toList());
    }

    private static Stream<ManualPage> besideTheTutorial() {
        return pages.stream().filter(page -> !page.file().endsWith("tutorial.md"));
    }

    private static Stream<String> commands(ManualPage page) {
        return page.shellLines()
                .flatMap(line -> Stream.of(line.split("(?=&& )")))
                .flatMap(line -> COMMAND.matcher(line).results())
                .map(found -> found.group(1));
    }

    private static CommandLine lenient(CommandLine command) {
        command.getCommandSpec().parser().collectErrors(true);
        command.getSubcommands().values().forEach(ManualTest::lenient);
        return command;
    }

    private static List<String> unknownWords(CommandLine parser, String command) {
        ParseResult parsed = parser.parseArgs(CommandText.arguments(command));
        return parsed.asCommandLineList().stream()
                .flatMap(each -> each.getUnmatchedArguments().stream())
                .toList();
    }
}
