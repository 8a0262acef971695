package io.holdfast.cli;

import io.holdfast.replay.books.Scope;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which balances to show. */
final class ScopeOptions {
    @Option(
            names = "--by",
            paramLabel = "WHAT",
            description = "sku, location or campaign. Default: sku, unless --location or --campaign is given.")
    private Scope.@Nullable By by;

    @Option(names = "--sku", paramLabel = "SKU", description = "Only this SKU.")
    private @Nullable String sku;

    @Option(names = "--location", paramLabel = "NAME", description = "Only this location.")
    private @Nullable String location;

    @Option(names = "--campaign", paramLabel = "NAME", description = "Only this campaign's accounts.")
    private @Nullable String campaign;

    Scope scope() {
        Scope.By named = location != null ? Scope.By.LOCATION : campaign != null ? Scope.By.CAMPAIGN : null;
        if ((location != null && campaign != null) || (by != null && named != null && by != named)) {
            throw new IllegalArgumentException(
                    "--location goes only with --by location, and --campaign only with --by campaign");
        }
        return new Scope(
                named != null ? named : by != null ? by : Scope.By.SKU,
                Optional.ofNullable(sku),
                Optional.ofNullable(location != null ? location : campaign));
    }
}
