package io.holdfast.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.replay.Rescue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Saves what can be saved of a damaged store. */
@Command(
        name = "recover",
        description =
                "Says what is damaged in a store and what can be saved, and with --to writes that to a new directory. It never changes the old one.",
        footer = "%nExample:%n  holdfast replay recover --data data --to recovered",
        sortOptions = false)
final class RecoverCommand implements Callable<Integer> {
    @Option(names = "--data", required = true, paramLabel = "DIR", description = "The damaged data directory.")
    private Path data = Path.of("");

    @Option(names = "--to", paramLabel = "DIR", description = "A new directory for what can be saved.")
    private @Nullable Path to;

    @Option(names = "--keep-tokens", description = "Let the tokens in even if the lost events could have revoked one.")
    private boolean keepTokens;

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        if (to != null) {
            Rescue.checkTarget(data, to);
        }
        Rescue rescue = Rescue.of(data);
        Rescue.Findings findings = rescue.findings();
        boolean done = to != null || findings.damage().isEmpty();
        ObjectNode report = Json.object().put("result", done ? "OK" : "DAMAGED").setAll(Json.of(findings));
        if (to == null) {
            printer.print(report);
            printer.say("%nNothing was written. Add --to DIR to save the events up to %d.", findings.savedTo());
        } else {
            RestoreCommand.report(printer, report, rescue.saveTo(to, keepTokens), to);
        }
        return done ? 0 : 1;
    }
}
