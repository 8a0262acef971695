package io.holdfast.protocol;

import io.holdfast.protocol.message.Result;

/** Thrown on asking a refusal for its value. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Result result;

    public RefusedException(Result result, String message) {
        super(result + ": " + message);
        this.result = result;
    }

    public Result result() {
        return result;
    }
}
