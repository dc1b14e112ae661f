package dev.daybrief.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.time.Clock;

/** The process's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        // Picocli would open every jar in search of Groovy.
        System.setProperty("picocli.disable.closures", "true");
        if (args.length > 0 && !args[0].startsWith("--")) {
            Preload.start();
        }
        var out = new PrintWriter(System.out, true, UTF_8);
        var err = new PrintWriter(System.err, true, UTF_8);
        Clock clock = Clock.systemUTC();
        // Java can tell whether standard output is a terminal, but not standard error.
        var progress = Terminal.attached() == null || "dumb".equals(System.getenv("TERM"))
                ? new ProgressLine(ProgressLine.Style.LINES, err, clock)
                : new ProgressLine(ProgressLine.Style.BAR, out, clock);
        var daybrief = new Daybrief(System.getenv(), clock, out, err, progress);
        Runtime.getRuntime().addShutdownHook(new Thread(daybrief::stop));
        System.exit(daybrief.execute(args));
    }
}
