package io.holdfast.protocol;

import io.holdfast.protocol.message.Result;

/** Thrown on asking a refusal for its value. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Result result;
    private final String reason;

    public RefusedException(Result result, String message) {
        super(result + ": " + message);
        this.result = result;
        reason = message;
    }

    public Result result() {
        return result;
    }

    /** The refusal's own sentence. */
    public String reason() {
        return reason;
    }
}
