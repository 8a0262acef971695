package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.journal.DamagedException;
import io.holdfast.protocol.RefusedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. Exit codes: 0 done, 1 refused or failed, 2 wrong usage. */
@Command(
        name = "holdfast",
        description = "An inventory engine that sells the last unit exactly once.",
        footer = "%nExample:%n  holdfast demo",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            DemoCommand.class,
            ServeCommand.class,
            CreateTokenCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            RehearseCommand.class,
            BenchCommand.class,
            ReplayCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        System.exit(run(out, err, args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        if (Stream.of(args).anyMatch(arg -> arg.contains("\uFFFD"))) {
            err.println("holdfast: an argument is not valid text in this locale; try LC_ALL=C.UTF-8");
            return CommandLine.ExitCode.USAGE;
        }
        CommandLine line = new CommandLine(new Main());
        JsonCommands.commands().forEach(message -> line.addSubcommand(new OperationCommand(message).spec()));
        return line.setOut(out)
                .setErr(err)
                // A SKU may well begin with '@'.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler(Main::explainUsage)
                .setExecutionExceptionHandler(Main::explainFailure)
                .execute(args);
    }

    private static int explainUsage(CommandLine.ParameterException e, String[] args) {
        CommandLine line = e.getCommandLine();
        if (args.length == 0) {
            line.usage(line.getErr());
        } else {
            line.getErr().println("holdfast: " + e.getMessage());
            CommandLine.UnmatchedArgumentException.printSuggestions(e, line.getErr());
            line.getErr().println("Try: " + line.getCommandSpec().qualifiedName() + " --help");
        }
        return CommandLine.ExitCode.USAGE;
    }

    private static int explainFailure(Exception e, CommandLine line, CommandLine.ParseResult parsed) throws Exception {
        if (!(e instanceof IOException || e instanceof RefusedException || e instanceof IllegalArgumentException)) {
            throw e;
        }
        // These name only the file, and leave the cause to their class.
        String cause = e instanceof NoSuchFileException
                ? " does not exist"
                : e instanceof AccessDeniedException
                        ? ": permission denied"
                        : e instanceof FileAlreadyExistsException ? " is in the way, and is not a directory" : "";
        line.getErr().println("holdfast: " + e.getMessage() + cause);
        if (e instanceof DamagedException) {
            line.getErr().println("If that is in a data directory, holdfast replay recover says what can be saved.");
        }
        if (parsed.originalArgs().contains("--json")) {
            line.getOut().println(Json.object().put("result", "FAILED").put("message", e.getMessage() + cause));
        }
        return e instanceof IllegalArgumentException ? CommandLine.ExitCode.USAGE : CommandLine.ExitCode.SOFTWARE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"holdfast " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
