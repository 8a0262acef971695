package io.holdfast.cli;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints the shell's completion script. */
@Command(
        name = "completion",
        description = "Prints a script that makes Tab complete commands and options in bash.",
        footer = "%nExample:%n  source <(holdfast completion)",
        mixinStandardHelpOptions = true)
final class CompletionCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        CommandSpec root = requireNonNull(spec).root();
        root.commandLine().getOut().println(AutoComplete.bash(root.name(), root.commandLine()));
    }
}
