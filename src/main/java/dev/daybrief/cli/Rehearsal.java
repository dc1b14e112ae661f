package dev.daybrief.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Loads the classes that most commands need, for the launcher's class-data archive. It neither listens nor connects. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes an empty folder. */
    public static void main(String[] args) throws IOException, URISyntaxException {
        System.setProperty("java.awt.headless", "true");
        String folder = args[0];
        run("init", folder);
        try (Stream<Path> files = Files.list(Path.of(folder, "dashboards"))) {
            for (Path lock :
                    files.filter(file -> file.toString().endsWith(".lock.yaml")).toList()) {
                Files.delete(lock);
            }
        }
        run("-C", folder, "run", "weekly-sales", "--format", "html,xlsx,csv,png,pdf");
        run("--help");
        new Preload().run();
        load("dev/daybrief/cli/Main.class");
        // The sample reaches neither of these.
        loadAllBeside(org.postgresql.Driver.class);
        loadAllBeside(org.mariadb.jdbc.Driver.class);
        // Spring ends the process once it has made its beans, before the server would take its port.
        System.setProperty("spring.context.exit", "onRefresh");
        run("-C", folder, "serve", "--port", "0");
    }

    private static void run(String... args) {
        var nowhere = new PrintWriter(Writer.nullWriter());
        int code = new Daybrief(Map.of(), Clock.systemUTC(), nowhere, nowhere).execute(args);
        if (code != 0) {
            System.exit(code);
        }
    }

    private static void loadAllBeside(Class<?> one) throws IOException, URISyntaxException {
        try (var jar = new JarFile(
                new File(one.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
            jar.stream()
                    .map(JarEntry::getName)
                    .filter(name -> !name.contains("-") && name.endsWith(".class"))
                    .forEach(Rehearsal::load);
        }
    }

    private static void load(String file) {
        try {
            Class.forName(
                    file.substring(0, file.lastIndexOf('.')).replace('/', '.'),
                    false,
                    Rehearsal.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError needsAnOptionalLibrary) {
            // Then no start loads it either.
        }
    }
}
