package io.holdfast.gateway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.console.ConsoleFiles;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.JsonEncoder;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides from a request's head alone, so that a stranger's body is never kept or parsed. */
final class Routes {
    private static final String COMMANDS = "/v1/";
    private static final String BEARER = "Bearer ";
    private static final int MAX_PARAMETERS = 4096;
    private static final Route HEALTHY =
            new Route.Fixed(Response.of(HttpResponseStatus.OK, Json.object().put("result", "OK")));
    private static final Route STARTING = refusal(Result.UNAVAILABLE, "the server is still starting");

    private final ConsoleFiles console = new ConsoleFiles();
    private final Map<String, Report> reports;
    private @Nullable Route description;
    private volatile Tasks tasks = Tasks.NONE;
    private int streams;
    private volatile @Nullable Backend backend;

    /** What any token may get at some path. */
    interface Report {
        Route route(Backend engine, Map<String, List<String>> query);
    }

    Routes(Map<String, Report> reports) {
        this.reports = reports;
    }

    void serve(Backend ready) {
        backend = ready;
    }

    /** Synchronized with {@link #description}, which may have been asked for while the server was starting. */
    synchronized void offer(Tasks offered) {
        tasks = offered;
        description = null;
    }

    Route of(HttpRequest head) {
        // Netty reads the line as Latin-1, and curl sends a Chinese name as it is.
        String uri = new String(head.uri().getBytes(StandardCharsets.ISO_8859_1), UTF_8);
        QueryStringDecoder target = new QueryStringDecoder(uri, UTF_8, true, MAX_PARAMETERS, true);
        Backend engine = backend;
        try {
            return switch (target.path()) {
                case "/health" -> HEALTHY;
                case "/ready" -> engine == null ? STARTING : Monitoring.readiness(engine);
                case "/openapi.json" -> description();
                default ->
                    file(head, target.path())
                            .orElseGet(() -> engine == null ? STARTING : command(head, target, engine));
            };
        } catch (IllegalArgumentException e) {
            return refusal(Result.INVALID, "the URL has a % that is not followed by two hexadecimal digits");
        }
    }

    private Optional<Route> file(HttpRequest head, String path) {
        return isGet(head) && !path.startsWith(COMMANDS)
                ? console.at(path).map(file -> new Route.Fixed(Response.of(file, head)))
                : Optional.empty();
    }

    private static boolean isGet(HttpRequest head) {
        return head.method().equals(HttpMethod.GET) || head.method().equals(HttpMethod.HEAD);
    }

    private synchronized Route description() {
        if (description == null) {
            description = new Route.Fixed(
                    Response.of(HttpResponseStatus.OK, OpenApi.describe(JsonCommands.schema(), tasks.all())));
        }
        return description;
    }

    private Route command(HttpRequest head, QueryStringDecoder target, Backend engine) {
        Report report = reports.get(target.path());
        if (report == null && !target.path().startsWith(COMMANDS)) {
            return invalid(
                    HttpResponseStatus.NOT_FOUND, "commands are at /v1/<command>, and /openapi.json describes them");
        }
        String authorization = head.headers().get(HttpHeaderNames.AUTHORIZATION, "");
        if (!authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return refusal(Result.UNAUTHENTICATED, "send a token in the header \"Authorization: Bearer TOKEN\"");
        }
        String sha256 =
                AccessTokens.sha256(authorization.substring(BEARER.length()).strip());
        if (!engine.admits(sha256)) {
            return refusal(Result.UNAUTHENTICATED, "the token is wrong or revoked");
        } else if (report != null) {
            return isGet(head)
                    ? report.route(engine, target.parameters())
                    : refusal(Result.INVALID, "ask for " + target.path() + " by GET");
        }
        Optional<Task> task = tasks.named(target.path().substring(COMMANDS.length()));
        if (task.isPresent()) {
            return new Route.Work(tasks.begin(task.get(), head, target.parameters(), engine, sha256));
        }
        Message command;
        try {
            if (target.path().equals(COMMANDS + EventStream.PATH)) {
                return stream(head, target, engine, sha256);
            }
            command = JsonCommands.named(target.path().substring(COMMANDS.length()));
        } catch (InvalidJsonException e) {
            return invalid(HttpResponseStatus.NOT_FOUND, requireNonNull(e.getMessage()));
        }
        if (lacksLength(head)) {
            return invalid(
                    HttpResponseStatus.LENGTH_REQUIRED,
                    "a POST needs a body with Content-Length or chunked encoding; send {} for no fields");
        }
        if (head.method().equals(HttpMethod.POST)) {
            // Ignoring the query would turn a cancel of some lines into a cancel of all.
            return target.rawQuery().isEmpty()
                    ? new Route.Call(engine, command, Text.of(sha256), Optional.empty())
                    : refusal(Result.INVALID, "a POST takes its fields in the body, not in the URL");
        }
        return isGet(head) && command.kind().equals("read")
                ? new Route.Call(engine, command, Text.of(sha256), Optional.of(fields(command, target.parameters())))
                : invalid(HttpResponseStatus.METHOD_NOT_ALLOWED, "send " + command.op() + " by POST");
    }

    /** A client that reconnects asks for the same URL, so its Last-Event-ID outranks the query. */
    private static Route stream(HttpRequest head, QueryStringDecoder target, Backend engine, String sha256)
            throws InvalidJsonException {
        if (!head.method().equals(HttpMethod.GET)) {
            return refusal(Result.INVALID, "ask for the feed by GET, or send read-feed");
        }
        Map<String, List<String>> parameters = new LinkedHashMap<>(target.parameters());
        String resumed = head.headers().get("last-event-id", "");
        if (!resumed.isEmpty()) {
            parameters.put("after", List.of(resumed));
        }
        return new Route.Stream(engine, Text.of(sha256), fields(JsonCommands.named("read-feed"), parameters));
    }

    /** Takes one of the places for a stream, if any is free. */
    boolean openStream() {
        boolean free = streams < EventStream.MAX_OPEN;
        streams += free ? 1 : 0;
        return free;
    }

    void closeStream() {
        streams--;
    }

    static boolean lacksLength(HttpRequest head) {
        return head.method().equals(HttpMethod.POST)
                && !HttpUtil.isContentLengthSet(head)
                && !HttpUtil.isTransferEncodingChunked(head);
    }

    /** A list is a repeated parameter, with the first field of each entry. What does not fit is left for the encoder to refuse. */
    private static ObjectNode fields(Message command, Map<String, List<String>> parameters) {
        ObjectNode fields = Json.object();
        parameters.forEach((name, values) -> {
            Member member = command.body().member(name).orElse(null);
            if (member instanceof Group group) {
                Member first = group.entry().members().get(0);
                values.forEach(value -> fields.withArrayProperty(name)
                        .addObject()
                        .set(first.name(), JsonEncoder.fromText(first, value)));
            } else if (member != null && values.size() == 1) {
                fields.set(name, JsonEncoder.fromText(member, values.get(0)));
            } else {
                fields.putArray(name);
            }
        });
        return fields;
    }

    private static Route refusal(Result result, String message) {
        return new Route.Fixed(Response.refusal(result, message));
    }

    private static Route invalid(HttpResponseStatus status, String message) {
        return new Route.Fixed(Response.invalid(status, message));
    }
}
