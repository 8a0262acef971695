package io.holdfast.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.protocol.pipeline.Pipeline;
import java.util.concurrent.locks.LockSupport;

/** A check or a rebuild answers at once and works afterwards. A person who starts one wants its result. */
final class RunningChecks {
    private static final long POLL_NANOS = 2_000_000;

    private RunningChecks() {}

    /** The result of what a command has started, once there is one. Any other reply stays as it is. */
    static ObjectNode awaitResult(Pipeline pipeline, String op, ObjectNode reply) {
        ObjectNode report = reply;
        while (!op.equals("get-check")
                && report.has("check")
                && report.path("running").asBoolean()) {
            LockSupport.parkNanos(POLL_NANOS);
            report = JsonCommands.call(pipeline, "get-check", report.deepCopy().retain("check", "sku"));
        }
        return report;
    }
}
