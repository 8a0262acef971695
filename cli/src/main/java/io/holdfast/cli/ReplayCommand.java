package io.holdfast.cli;

import picocli.CommandLine.Command;

/** The replay tool's commands. */
@Command(
        name = "replay",
        description = "Reads a store's journal, offline or beside its running server.",
        footer = "%nExample:%n  holdfast replay verify --data data",
        mixinStandardHelpOptions = true,
        subcommands = {
            VerifyCommand.class,
            HistoryCommand.class,
            StateCommand.class,
            StatementCommand.class,
            ReconcileCommand.class,
            WhatIfCommand.class,
            MirrorCommand.class,
            ExplainCommand.class,
            ArchiveCommand.class,
            RecoverCommand.class
        })
final class ReplayCommand {}
