package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.journal.DamagedException;
import io.holdfast.protocol.RefusedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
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
            CompletionCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) ->
                LoggerFactory.getLogger(Main.class).error("The thread {} has failed.", thread.getName(), fault));
        System.exit(run(out, err, System.getenv(), args));
    }

    static int run(PrintWriter out, PrintWriter err, Map<String, String> environment, String... args) {
        if (Stream.of(args).anyMatch(arg -> arg.contains("\uFFFD"))) {
            err.println("holdfast: an argument is not valid text in this locale; try LC_ALL=C.UTF-8");
            return CommandLine.ExitCode.USAGE;
        }
        Configuration configuration = new Configuration(environment);
        return commandLine(configuration)
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((e, given) -> explainUsage(e, given, configuration))
                .setExecutionExceptionHandler((e, failed, parsed) -> explainFailure(e, failed, parsed, configuration))
                .execute(args);
    }

    static CommandLine commandLine(Configuration configuration) {
        CommandLine line = new CommandLine(new Main());
        JsonCommands.commands().forEach(message -> line.addSubcommand(new OperationCommand(message).spec()));
        configuration.attachTo(line);
        // A SKU may well begin with '@'.
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100);
    }

    private static int explainUsage(CommandLine.ParameterException e, String[] args, Configuration configuration) {
        CommandLine line = e.getCommandLine();
        if (args.length == 0) {
            line.usage(line.getErr());
        } else {
            line.getErr().println("holdfast: " + Failures.describe(e, configuration));
            CommandLine.UnmatchedArgumentException.printSuggestions(e, line.getErr());
            line.getErr().println("Try: " + line.getCommandSpec().qualifiedName() + " --help");
        }
        return CommandLine.ExitCode.USAGE;
    }

    private static int explainFailure(
            Exception e, CommandLine line, CommandLine.ParseResult parsed, Configuration configuration)
            throws Exception {
        if (!(e instanceof IOException || e instanceof RefusedException || e instanceof IllegalArgumentException)) {
            throw e;
        }
        String message = Failures.describe(e, configuration);
        line.getErr().println("holdfast: " + LogLayout.oneLine(message));
        if (e instanceof DamagedException) {
            line.getErr().println("If that is in a data directory, holdfast replay recover says what can be saved.");
        }
        if (parsed.originalArgs().contains("--json")) {
            line.getOut().println(Json.object().put("result", "FAILED").put("message", message));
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
