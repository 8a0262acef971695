package io.holdfast.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.function.UnaryOperator;

/** The JDK's HTTP client, pointed at a door. */
record Web(int port, String token) {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(int status, JsonNode json) {
        String result() {
            return json.path("result").asText();
        }

        @Override
        public String toString() {
            return status + " " + json;
        }
    }

    Answer get(String target) throws Exception {
        return send(target, request -> request);
    }

    Answer post(String op, String body) throws Exception {
        return send("/v1/" + op, request -> request.POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    Answer send(String target, UnaryOperator<HttpRequest.Builder> adjustment) throws Exception {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + target))
                .header("Authorization", "Bearer " + token);
        var response = CLIENT.send(adjustment.apply(request).build(), HttpResponse.BodyHandlers.ofString());
        return new Answer(response.statusCode(), new ObjectMapper().readTree(response.body()));
    }
}
