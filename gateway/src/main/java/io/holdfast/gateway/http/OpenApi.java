package io.holdfast.gateway.http;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.metrics.Activity;
import io.holdfast.protocol.codec.Names;
import io.holdfast.protocol.message.Result;
import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import io.holdfast.sbe.VarData;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes the HTTP door in OpenAPI 3.1, from the wire schema. */
final class OpenApi {
    private final Schema schema;
    private final ObjectNode document = Json.object().put("openapi", "3.1.0");
    private final ObjectNode types = Json.object();

    private OpenApi(Schema schema) {
        this.schema = schema;
    }

    static ObjectNode describe(Schema schema, Collection<Task> tasks) {
        ObjectNode document = new OpenApi(schema).build();
        tasks.forEach(
                task -> describe(task, document.withObjectProperty("paths").putObject("/v1/" + task.name())));
        return document;
    }

    private ObjectNode build() {
        document.putObject("info")
                .put("title", "Holdfast")
                .put("version", Integer.toString(schema.version()))
                .put(
                        "description",
                        "An inventory engine. Every reply has a result, and a refusal has a message. A command is at most 1 MiB.");
        document.putArray("security").addObject().putArray("token");
        ObjectNode paths = document.putObject("paths");
        schema.messagesOf("read", "write")
                .forEach(command -> describe(command, paths.putObject("/v1/" + command.op())));
        describeStream(paths);
        describeMonitoring(paths);
        check(paths, "health", "Answers while the process runs, also during recovery.")
                .set("responses", checkResponses(false));
        check(paths, "ready", "Answers OK while the engine takes writes.").set("responses", checkResponses(true));
        schema.messagesOf("reply").forEach(reply -> define(reply.body(), reply.description(), false));
        for (io.holdfast.sbe.Enumeration type : schema.enumerations()) {
            ObjectNode json = types.putObject(type.name()).put("type", "string");
            json.put(
                    "description",
                    type.description()
                            + type.values().stream()
                                    .map(value -> "\n- `" + value.name() + "`: " + value.description())
                                    .collect(joining()));
            type.values().forEach(value -> json.withArrayProperty("enum").add(value.name()));
        }
        ObjectNode components = document.putObject("components");
        components
                .putObject("securitySchemes")
                .putObject("token")
                .put("type", "http")
                .put("scheme", "bearer");
        components.set("schemas", types);
        return document;
    }

    private void describe(Message command, ObjectNode path) {
        define(command.body(), command.description(), true);
        ObjectNode post = operation(command, path.putObject("post"), command.op());
        post.putObject("requestBody")
                .put(
                        "required",
                        command.kind().equals("write")
                                || command.body().members().stream().anyMatch(Member::required))
                .set("content", content(command.name()));
        if (command.kind().equals("read")) {
            ArrayNode parameters = operation(command, path.putObject("get"), command.op() + "-by-query")
                    .putArray("parameters");
            for (Member member : command.body().members()) {
                ObjectNode type = member instanceof Group group
                        ? Json.object()
                                .put("type", "array")
                                .set("items", type(group.entry().members().get(0), true))
                        : type(member, true);
                parameters
                        .addObject()
                        .put("name", member.name())
                        .put("in", "query")
                        .put("required", member.required())
                        .put("description", member.description())
                        .set("schema", type);
            }
        }
    }

    private static void describe(Task task, ObjectNode path) {
        ObjectNode operation = path.putObject(task.method().name().toLowerCase(Locale.ROOT))
                .put("operationId", task.name())
                .put("summary", task.summary())
                .put(
                        "description",
                        "Roles: " + Tasks.rolesOf(task) + ". The server takes " + task.atOnce() + " at a time.");
        for (Task.Parameter parameter : task.parameters()) {
            operation
                    .withArrayProperty("parameters")
                    .addObject()
                    .put("name", parameter.name())
                    .put("in", "query")
                    .put("description", parameter.description())
                    .putObject("schema")
                    .put("type", parameter.type());
        }
        if (task.maxBodyBytes() > 0) {
            operation
                    .putObject("requestBody")
                    .put("required", true)
                    .put("description", "At most " + (task.maxBodyBytes() >> 20) + " MiB.")
                    .putObject("content")
                    .putObject("application/octet-stream");
        }
        ObjectNode responses = operation.putObject("responses");
        responses.putObject("200").put("description", "OK").putObject("content").putObject(task.replyType());
        responses.putObject("default").put("description", "A refusal").set("content", content("Refusal"));
    }

    private static void describeStream(ObjectNode paths) {
        ObjectNode get = (ObjectNode) paths.at("/~1v1~1read-feed/get").deepCopy();
        get.put("operationId", EventStream.PATH)
                .put("summary", "Streams the durable events. Last-Event-ID outranks after.");
        get.withObject("/responses/200")
                .putObject("content")
                .putObject("text/event-stream")
                .putObject("schema")
                .put("type", "string");
        paths.putObject("/v1/" + EventStream.PATH).set("get", get);
    }

    private static void describeMonitoring(ObjectNode paths) {
        report(paths, Monitoring.METRICS, "The metrics, for Prometheus.", "text/plain", "string");
        report(
                        paths,
                        Monitoring.ACTIVITY,
                        "Commands, orders and latency in each of the last seconds.",
                        "application/json",
                        "object")
                .putArray("parameters")
                .addObject()
                .put("name", "seconds")
                .put("in", "query")
                .putObject("schema")
                .put("type", "integer")
                .put("minimum", 1)
                .put("maximum", Activity.KEPT_SECONDS);
    }

    private static ObjectNode report(ObjectNode paths, String path, String summary, String mediaType, String type) {
        ObjectNode get = paths.putObject(path)
                .putObject("get")
                .put("operationId", path.substring(path.lastIndexOf('/') + 1))
                .put("summary", summary);
        get.putObject("responses")
                .putObject("200")
                .put("description", "OK")
                .putObject("content")
                .putObject(mediaType)
                .putObject("schema")
                .put("type", type);
        return get;
    }

    private ObjectNode operation(Message command, ObjectNode operation, String id) {
        String roles = schema.rolesOf(command).stream()
                .map(io.holdfast.sbe.Enumeration.Value::name)
                .collect(joining(", "));
        operation
                .put("operationId", id)
                .put("summary", command.description())
                .put("description", "Roles: " + roles + ".");
        ObjectNode responses = operation.putObject("responses");
        Map<Integer, String> resultsByStatus = Stream.of(Result.values())
                .collect(Collectors.groupingBy(
                        result -> Response.statusOf(result).code(),
                        TreeMap::new,
                        Collectors.mapping(Result::name, joining(", "))));
        resultsByStatus.forEach((status, results) -> responses
                .putObject(status.toString())
                .put("description", results)
                .set("content", content(status == 200 ? command.reply() : "Refusal")));
        return operation;
    }

    private static ObjectNode check(ObjectNode paths, String name, String summary) {
        ObjectNode operation = paths.putObject("/" + name)
                .putObject("get")
                .put("operationId", name)
                .put("summary", summary);
        operation.putArray("security");
        return operation;
    }

    private static ObjectNode checkResponses(boolean canFail) {
        ObjectNode responses = Json.object();
        responses.putObject("200").put("description", "OK").set("content", content("Done"));
        if (canFail) {
            responses
                    .putObject("503")
                    .put("description", "UNAVAILABLE, DISK_FULL")
                    .set("content", content("Refusal"));
        }
        return responses;
    }

    private void define(Block block, String description, boolean isInput) {
        ObjectNode type = types.putObject(block.name()).put("type", "object").put("description", description);
        ObjectNode properties = type.putObject("properties");
        for (Member member : block.members()) {
            properties.set(member.name(), type(member, isInput).put("description", member.description()));
            // A reply says that it is a duplicate only when it is one.
            if (member.required() && !member.name().equals("duplicate")) {
                type.withArrayProperty("required").add(member.name());
            }
        }
        if (isInput) {
            type.put("additionalProperties", false);
        }
    }

    private ObjectNode type(Member member, boolean isInput) {
        ObjectNode type = Json.object();
        if (member instanceof Group group) {
            define(group.entry(), "One of the " + group.name() + ".", isInput);
            type.put("type", "array").set("items", reference(group.entry().name()));
            return isInput ? type.put("minItems", 1).put("maxItems", group.maxCount()) : type;
        }
        if (!(member instanceof Scalar scalar)) {
            type.put("type", "string").put("minLength", 1);
            return member instanceof VarData text && text.isName() ? type.put("maxLength", Names.MAX_BYTES) : type;
        }
        return switch (scalar.kind()) {
            case FLAG -> type.put("type", "boolean");
            case TIME -> type.put("type", "string").put("format", "date-time");
            case ENUM -> reference(scalar.values().name());
            case INTEGER, OPAQUE -> {
                type.put("type", "integer").put("format", scalar.size() == Long.BYTES ? "int64" : "int32");
                yield isInput ? type.put("minimum", scalar.min()).put("maximum", scalar.max()) : type;
            }
        };
    }

    private static ObjectNode content(String typeName) {
        ObjectNode content = Json.object();
        content.putObject("application/json").set("schema", reference(typeName));
        return content;
    }

    private static ObjectNode reference(String typeName) {
        return Json.object().put("$ref", "#/components/schemas/" + typeName);
    }
}
