package io.holdfast.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** Sends all logs to standard error. Logback finds this as a service, which spares each command the parsing of XML. */
public final class Logs extends ContextAwareBase implements Configurator {
    private static final String OWN = "io.holdfast";
    private static final String HALTS = "io.holdfast.engine.ring.HaltLog";

    enum Detail {
        ERROR,
        WARN,
        INFO,
        DEBUG
    }

    /** For a server. Libraries never say more than their warnings. */
    static void show(Detail detail) {
        Level level = Level.valueOf(detail.name());
        Stream.of(OWN, HALTS).forEach(name -> ((Logger) LoggerFactory.getLogger(name)).setLevel(level));
        ((Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME))
                .setLevel(detail == Detail.ERROR ? level : Level.WARN);
    }

    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setLayout(new LogLayout());
        encoder.setCharset(StandardCharsets.UTF_8);
        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setContext(loggers);
        console.setTarget("System.err");
        console.setEncoder(encoder);
        console.start();

        Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
        root.addAppender(console);
        root.setLevel(Level.WARN);
        // A halt in a rehearsal or a restore is part of its result, and no news.
        loggers.getLogger(HALTS).setLevel(Level.OFF);
        // It logs each error that it also throws, and the mirror reports those.
        loggers.getLogger("org.mariadb.jdbc").setLevel(Level.ERROR);

        // PostgreSQL's driver and the JDK log through java.util.logging.
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }
}
