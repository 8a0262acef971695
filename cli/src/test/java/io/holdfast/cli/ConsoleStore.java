package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.client.HoldfastClient;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.protocol.message.Role;
import java.io.IOException;
import java.io.InputStream;

/** A real server with something on every page of the console. */
final class ConsoleStore implements AutoCloseable {
    private final TemporaryServer server = TemporaryServer.start();
    private final HoldfastClient client = HoldfastClient.connect(server.options());
    private final String url = ServerFile.read(server.data()).orElseThrow().httpUrl();

    ConsoleStore() throws IOException {
        try (InputStream lines = ConsoleStore.class.getResourceAsStream("/console/store.jsonl")) {
            new String(lines.readAllBytes(), UTF_8).lines().forEach(this::send);
        }
    }

    /** A command with its name in "op", which must be carried out. */
    ObjectNode send(String json) {
        ObjectNode fields = (ObjectNode) Run.parse(json);
        ObjectNode reply =
                JsonCommands.call(client.pipeline(), fields.remove("op").asText(), fields);
        assertThat(reply.has("message")).as("%s answered %s", json, reply).isFalse();
        return reply;
    }

    HoldfastClient client() {
        return client;
    }

    String url() {
        return url;
    }

    String linkFor(String name, Role role) {
        return url + "/#token=" + client.createToken(name, role);
    }

    @Override
    public void close() {
        client.close();
        server.close();
    }
}
