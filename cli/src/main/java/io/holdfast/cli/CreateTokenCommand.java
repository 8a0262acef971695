package io.holdfast.cli;

import io.holdfast.client.HoldfastClient;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Role;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes a token here, so that only its hash travels and is stored. */
@Command(
        name = "create-token",
        description = "Makes a random token, lets it in, and prints it. It cannot be shown again.",
        footer = "%nExample:%n  holdfast create-token --data data --name web-shop --role checkout > web-shop.token",
        sortOptions = false)
final class CreateTokenCommand implements Callable<Integer> {
    @Option(
            names = "--name",
            required = true,
            paramLabel = "NAME",
            description = "Who holds it, as the ledger will say.")
    private String name = "";

    @Option(names = "--role", required = true, paramLabel = "ROLE", description = "One of ${COMPLETION-CANDIDATES}.")
    private Role role = Role.VIEWER;

    @Mixin
    private ServerOptions server = new ServerOptions();

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        try (Holdfast shop = HoldfastClient.connect(server.resolve())) {
            String token = shop.createToken(name, role);
            if (printer.isJson()) {
                printer.print(Json.object()
                        .put("result", "OK")
                        .put("name", name)
                        .put("role", role.name())
                        .put("token", token));
            }
            printer.say("%s", token);
            return 0;
        }
    }
}
