package io.holdfast.gateway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.fuzz.Conversation;
import io.holdfast.fuzz.InlineEngine;
import io.holdfast.fuzz.JsonSamples;
import io.holdfast.gateway.Connections;
import io.holdfast.gateway.GatewayLimits;
import io.holdfast.gateway.metrics.Traffic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Any bytes through the HTTP door, the JSON transcoder and the rules: as they are, or as the body of a good request. */
public final class HttpFuzzer {
    private static final String HEADERS = " HTTP/1.1\r\nAuthorization: Bearer " + InlineEngine.TOKEN + "\r\n";
    private static final List<String> OPS = List.copyOf(JsonSamples.all().keySet());
    private static final Routes ROUTES = new Routes(Map.of());
    private static final Traffic TRAFFIC = new Traffic();

    private HttpFuzzer() {}

    public static List<byte[]> seeds() {
        List<String> seeds = new ArrayList<>(
                List.of(
                        "\0GET /openapi.json HTTP/1.1\r\n\r\nnonsense\r\n\r\n",
                        "\0GET /v1/get-stock?unknown=1" + HEADERS + "\r\nGET /v1/feed?unknown=1" + HEADERS
                                + "\r\nGET /health HTTP/1.1\r\n\r\n",
                        "\0GET /health HTTP/1.1\r\n\r\nHEAD /ready HTTP/1.0\r\n\r\n",
                        "\0GET /v1/get-stocks?skus=a&skus=%E8%93%9D" + HEADERS
                                + "\r\nGET /v1/list-orders?limit=1&state=held" + HEADERS + "\r\n",
                        "\0POST /v1/cancel" + HEADERS
                                + "Expect: 100-continue\r\nTransfer-Encoding: chunked\r\n\r\nd\r\n{\"order\":\"a\"}\r\n0\r\n\r\n"));
        JsonSamples.all().forEach((op, fields) -> {
            seeds.add("\0" + head(op, fields.toString().length()) + fields);
            seeds.add("\1" + (char) OPS.indexOf(op) + fields);
        });
        return seeds.stream().map(seed -> seed.getBytes(UTF_8)).toList();
    }

    private static String head(String op, int length) {
        return "POST /v1/" + op + HEADERS + "Content-Length: " + length + "\r\n\r\n";
    }

    public static void fuzzerTestOneInput(byte[] input) {
        boolean isBody = input.length > 1 && input[0] % 2 != 0;
        byte[] rest = isBody ? Arrays.copyOfRange(input, 1, input.length) : input;
        String opening = isBody ? head(OPS.get(Byte.toUnsignedInt(rest[0]) % OPS.size()), rest.length - 1) : "";

        String said = new String(
                Conversation.of(opening.getBytes(UTF_8), rest, (engine, channel) -> {
                    ROUTES.serve(engine);
                    HttpDoor.accept(channel, new Connections(GatewayLimits.DEFAULTS, TRAFFIC), ROUTES);
                }),
                UTF_8);

        if (isBody) {
            assertThat(said)
                    .startsWith("HTTP/1.1 ")
                    .contains("{\"result\":")
                    .endsWith("}\n")
                    .doesNotStartWith("HTTP/1.1 500");
        }
    }
}
