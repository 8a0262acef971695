package io.holdfast.cli.files;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar for work that takes a while. A terminal has it redrawn in place, and a log gets a line now and then. */
final class Progress implements AutoCloseable {
    static final long UNKNOWN = -1;

    private static final int WIDTH = 79;
    private static final int STEPS_A_LOOK = 1024;

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22. At worst, a log gets the redrawn bar.
    private final boolean terminal = System.console() != null;

    private final int intervalMs = terminal ? 250 : 5000;
    private final long startNanos = System.nanoTime();
    private final Optional<PrintWriter> err;
    private final String task;
    private final long total;
    private @Nullable ProgressBar bar;
    private long done;
    private volatile String shown = "";

    /** With nowhere to print, it does nothing. */
    Progress(Optional<PrintWriter> err, String task, long total) {
        this.err = err;
        this.task = task;
        this.total = total;
    }

    void step() {
        if (++done % STEPS_A_LOOK != 0 || err.isEmpty()) {
            return;
        }
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        if (bar != null) {
            bar.stepTo(done);
        } else if (elapsed.toMillis() >= intervalMs) {
            ProgressBarBuilder builder = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .setUnit(" rows", 1)
                    .startsFrom(done, elapsed)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(intervalMs)
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH));
            bar = (total == UNKNOWN ? builder.hideEta() : builder).build();
        }
    }

    private void show(String line) {
        if (line.equals(shown)) {
            return;
        }
        shown = line;
        err.orElseThrow()
                .append(terminal ? "\r" + line : line + System.lineSeparator())
                .flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.stepTo(done).close();
            if (terminal) {
                show(" ".repeat(WIDTH) + "\r");
            }
        }
    }
}
