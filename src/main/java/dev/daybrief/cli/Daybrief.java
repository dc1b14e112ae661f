package dev.daybrief.cli;

import dev.daybrief.calendar.Days;
import dev.daybrief.calendar.PeriodPhrase;
import dev.daybrief.failure.Code;
import dev.daybrief.failure.Failure;
import dev.daybrief.failure.FailureReport;
import dev.daybrief.failure.Nearest;
import dev.daybrief.result.Format;
import dev.daybrief.run.Engine;
import dev.daybrief.workspace.Address;
import dev.daybrief.workspace.Workspace;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code daybrief} command: the options that all commands share, and what a failure looks like. */
@Command(
        name = "daybrief",
        description = "Scheduled dashboards from plain questions.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nExit codes: 0 done; 1 a refusal, or a failed or partial run; 2 a wrong call or an invalid file.")
public final class Daybrief implements Callable<Integer> {
    private final Map<String, String> environment;
    private final Clock clock;
    private final PrintWriter out;
    private final PrintWriter err;
    private final ProgressLine progress;
    private volatile @Nullable Engine engine;
    private volatile Consumer<Engine> onSignal = Engine::stop;

    @Option(
            names = "-C",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The workspace. Default: the current folder.")
    Path folder = Path.of("");

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print one JSON value and nothing else.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show Daybrief's version, and Java's.")
    boolean version;

    /** Shows no progress. */
    public Daybrief(Map<String, String> environment, Clock clock, PrintWriter out, PrintWriter err) {
        this(
                environment,
                clock,
                out,
                err,
                new ProgressLine(ProgressLine.Style.LINES, new PrintWriter(Writer.nullWriter()), clock));
    }

    Daybrief(Map<String, String> environment, Clock clock, PrintWriter out, PrintWriter err, ProgressLine progress) {
        this.environment = environment;
        this.clock = clock;
        this.out = out;
        this.err = err;
        this.progress = progress;
    }

    /** Returns the exit code. */
    public int execute(String... args) {
        try {
            return parser(Arrays.asList(args)::contains)
                    .setExecutionStrategy(Daybrief::dispatch)
                    .setParameterExceptionHandler((e, given) -> {
                        json = Arrays.asList(given).contains("--json");
                        if (given.length == 0) {
                            e.getCommandLine().usage(err);
                            return Code.INVALID_CALL.exitCode();
                        }
                        return console().fail(FailureReport.of(wrongCall(e)));
                    })
                    .setExecutionExceptionHandler((e, command, parsed) -> fail(e))
                    .execute(args);
        } catch (OutOfMemoryError e) {
            return fail(e);
        } finally {
            progress.close();
            if (engine != null) {
                engine.close();
            }
            out.flush();
            err.flush();
        }
    }

    private static int dispatch(ParseResult parsed) {
        if (parsed.hasSubcommand()) {
            Logging.start();
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    CommandLine parser() {
        return parser(name -> true);
    }

    private CommandLine parser(Predicate<String> mayBeCalled) {
        return Examples.addTo(Subcommands.addTo(new CommandLine(this), mayBeCalled)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .registerConverter(PeriodPhrase.class, PeriodPhrase::parse)
                .registerConverter(LocalDate.class, Days::parse)
                .registerConverter(Format.class, Format::parse)
                .registerConverter(Address.class, Address::parse));
    }

    /** Runs when no command is named. */
    @Override
    public Integer call() {
        if (!version) {
            throw new ParameterException(parser(name -> false), "Name a command");
        }
        console().say(Version.running().toString());
        console().value(Version::running);
        return 0;
    }

    /** Called from another thread as the process ends, which Ctrl-C or SIGTERM may make it do in mid-command. */
    void stop() {
        progress.close();
        Optional.ofNullable(engine).ifPresent(onSignal);
    }

    void onSignal(Consumer<Engine> action) {
        onSignal = action;
    }

    private int fail(Throwable thrown) {
        Failure failure = Failure.of(thrown);
        if (failure.code() == Code.INTERNAL) {
            LoggerFactory.getLogger(Daybrief.class).debug("Failed", thrown);
        }
        return console().fail(FailureReport.of(failure));
    }

    private static Failure wrongCall(ParameterException e) {
        if (e.getCause() instanceof Failure failure) {
            return e.getArgSpec() instanceof CommandLine.Model.OptionSpec option
                    ? failure.within(option.longestName())
                    : failure;
        }
        var command = e.getCommandLine().getCommandSpec();
        String message = e.getMessage();
        List<String> suggestions = List.of();
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            if (!unmatched.isUnknownOption()) {
                message = (command.subcommands().isEmpty()
                                ? "\"%s\" is one argument too many. Put a value that has spaces in single quotes"
                                : "There is no command \"%s\"")
                        .formatted(unmatched.getUnmatched().get(0));
            }
            suggestions = Nearest.to(
                    unmatched.getUnmatched().get(0),
                    unmatched.isUnknownOption()
                            ? command.optionsMap().keySet()
                            : command.subcommands().keySet());
        }
        return new Failure(
                Code.INVALID_CALL, "%s. See `%s --help`.".formatted(message, command.qualifiedName()), suggestions);
    }

    Console console() {
        return new Console(out, err, json, progress);
    }

    Map<String, String> environment() {
        return environment;
    }

    /** Closed when the command ends. */
    Engine engine() {
        return engine(() -> Workspace.open(folder, environment));
    }

    Engine offlineEngine() {
        return engine(() -> Workspace.offline(folder));
    }

    private Engine engine(Supplier<Workspace> workspace) {
        Engine opened = engine;
        if (opened == null) {
            opened = new Engine(workspace.get(), clock);
            engine = opened;
        }
        return opened;
    }
}
