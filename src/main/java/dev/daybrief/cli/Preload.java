package dev.daybrief.cli;

import dev.daybrief.concurrent.Threads;
import dev.daybrief.run.ledger.StoredResult;
import dev.daybrief.run.ledger.TraceStep;
import dev.daybrief.run.plan.RunPlan;
import dev.daybrief.storage.Json;
import jakarta.mail.internet.InternetAddress;
import java.lang.invoke.MethodHandles;
import java.util.List;
import net.sf.jsqlparser.parser.CCJSqlParser;
import org.slf4j.LoggerFactory;
import org.springframework.batch.core.observability.jfr.events.job.JobLaunchEvent;

/** Starts the libraries that are slowest to start on a second core, which would be idle while the arguments are read. */
final class Preload implements Runnable {

    static void start() {
        Threads.named("preload").newThread(new Preload()).start();
    }

    @Override
    public void run() {
        try {
            initialize(Json.class);
            // It looks into every jar, which would hold up the loading of picocli's first classes.
            Logging.start();
            initialize(InternetAddress.class);
            initialize(CCJSqlParser.class);
            // It starts Java's flight recorder.
            initialize(JobLaunchEvent.class);
            for (Class<?> stored : List.of(TraceStep.class, RunPlan.class, StoredResult.class)) {
                var unusedWriter = Json.MAPPER.writerFor(stored);
                var unusedReader = Json.MAPPER.readerFor(stored);
            }
        } catch (IllegalAccessException | LinkageError e) {
            LoggerFactory.getLogger(Preload.class).debug("A command that needs the library will meet this itself", e);
        }
    }

    private static void initialize(Class<?> library) throws IllegalAccessException {
        MethodHandles.lookup().ensureInitialized(library);
    }
}
