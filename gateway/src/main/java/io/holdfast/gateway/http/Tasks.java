package io.holdfast.gateway.http;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.pipeline.Backend;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;

/** The tasks that a door offers. */
public final class Tasks {
    static final Tasks NONE = new Tasks(new TaskSpace(Path.of(""), 0), List.of());

    private final TaskSpace space;
    private final Map<String, Task> byName = new LinkedHashMap<>();
    private final Map<String, Semaphore> places = new HashMap<>();

    public Tasks(TaskSpace space, List<Task> tasks) {
        this.space = space;
        for (Task task : tasks) {
            byName.put(task.name(), task);
            places.put(task.name(), new Semaphore(task.atOnce()));
        }
    }

    Collection<Task> all() {
        return byName.values();
    }

    Optional<Task> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Decides from the head alone. The run holds one of the task's places until it is closed. */
    TaskRun begin(Task task, HttpRequest head, Map<String, List<String>> query, Backend backend, String sha256) {
        Semaphore place = requireNonNull(places.get(task.name()));
        Optional<Response> refusal =
                refusalOf(task, head, backend.roleOf(sha256)).or(() -> faultIn(query, task));
        if (refusal.isPresent()) {
            return TaskRun.refused(task, refusal.get());
        } else if (!place.tryAcquire()) {
            String message = task.name() + " is busy: it takes " + task.atOnce() + " at a time; try again shortly";
            return TaskRun.refused(task, Response.refusal(Result.UNAVAILABLE, message));
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        query.forEach((name, values) -> parameters.put(name, values.get(0)));
        try {
            return TaskRun.of(
                    task,
                    head,
                    new TaskJob(task, new StoreAsCaller(backend, sha256), parameters, space, place::release));
        } catch (IOException e) {
            place.release();
            return TaskRun.refused(task, TaskJob.failure(task, e));
        }
    }

    static Response tooLarge(Task task) {
        return Response.invalid(
                HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE,
                task.maxBodyBytes() == 0
                        ? task.name() + " takes no body"
                        : "the body is larger than " + (task.maxBodyBytes() >> 20) + " MiB");
    }

    private static Optional<Response> refusalOf(Task task, HttpRequest head, Optional<Role> role) {
        if (role.filter(task.roles()::contains).isEmpty()) {
            return Optional.of(
                    Response.refusal(Result.FORBIDDEN, task.name() + " needs one of the roles " + rolesOf(task)));
        } else if (!head.method().equals(task.method())) {
            Response refusal = Response.invalid(
                    HttpResponseStatus.METHOD_NOT_ALLOWED, "send " + task.name() + " by " + task.method());
            refusal.headers().set(HttpHeaderNames.ALLOW, task.method());
            return Optional.of(refusal);
        } else if (Routes.lacksLength(head)) {
            return Optional.of(Response.invalid(
                    HttpResponseStatus.LENGTH_REQUIRED, "a POST needs a body with Content-Length or chunked encoding"));
        }
        return HttpUtil.getContentLength(head, 0L) > task.maxBodyBytes()
                ? Optional.of(tooLarge(task))
                : Optional.empty();
    }

    static String rolesOf(Task task) {
        return task.roles().stream().sorted().map(Role::name).collect(Collectors.joining(", "));
    }

    private static Optional<Response> faultIn(Map<String, List<String>> query, Task task) {
        List<String> known =
                task.parameters().stream().map(Task.Parameter::name).toList();
        return query.entrySet().stream()
                .filter(given ->
                        !known.contains(given.getKey()) || given.getValue().size() > 1)
                .findFirst()
                .map(given -> known.contains(given.getKey())
                        ? given.getKey() + " is given more than once"
                        : "unknown parameter \"" + given.getKey() + "\"; the parameters are "
                                + String.join(", ", known))
                .map(message -> Response.refusal(Result.INVALID, message));
    }
}
