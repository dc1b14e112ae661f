package dev.daybrief.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.LayoutBase;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import dev.daybrief.run.Runner;
import java.time.temporal.ChronoUnit;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

/**
 * Sets up Logback in code, which starts faster than XML. Libraries stay silent: Daybrief reports their failures itself,
 * and their debug lines may hold secrets.
 */
public final class Logging extends ContextAwareBase implements Configurator {
    private static final String OURS = "dev.daybrief";
    private static final boolean DEBUG = "debug".equalsIgnoreCase(System.getenv("DAYBRIEF_LOG"));

    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        // Drivers and Tomcat would write to the console through java.util.logging, and some quote their URL.
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        var encoder = new LayoutWrappingEncoder<ILoggingEvent>();
        encoder.setContext(loggers);
        encoder.setCharset(UTF_8);
        encoder.setLayout(new Line());
        var appender = new ConsoleAppender<ILoggingEvent>();
        appender.setContext(loggers);
        appender.setTarget("System.err");
        appender.setEncoder(encoder);
        appender.start();
        Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
        root.addAppender(appender);
        root.setLevel(Level.OFF);
        loggers.getLogger(OURS).setLevel(DEBUG ? Level.DEBUG : Level.WARN);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** Waits for another thread that is at it. SLF4J would instead hand out stand-ins meanwhile, and warn of them. */
    static synchronized void start() {
        var unused = LoggerFactory.getILoggerFactory();
    }

    static void forServer() {
        ((Logger) LoggerFactory.getLogger(OURS)).setLevel(DEBUG ? Level.DEBUG : Level.INFO);
    }

    private static final class Line extends LayoutBase<ILoggingEvent> {
        @Override
        public String doLayout(ILoggingEvent event) {
            String run = event.getMDCPropertyMap().get(Runner.LOG_KEY);
            return "%s %s %s%s%n%s"
                    .formatted(
                            event.getInstant().truncatedTo(ChronoUnit.SECONDS),
                            event.getLevel(),
                            run == null ? "" : "[run " + run + "] ",
                            event.getFormattedMessage().replaceAll("\\p{Cc}+", " "),
                            ThrowableProxyUtil.asString(event.getThrowableProxy()));
        }
    }
}
