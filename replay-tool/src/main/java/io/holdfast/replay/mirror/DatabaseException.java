package io.holdfast.replay.mirror;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Objects;

/** The database did not take a step. Whether it was committed is for the cursor to say. */
final class DatabaseException extends IOException {
    private static final long serialVersionUID = 1;

    private final boolean passing;

    DatabaseException(String message, boolean passing) {
        super(message);
        this.passing = passing;
    }

    /** A failed batch quotes all its rows, and keeps the cause in its next exception. */
    static DatabaseException of(SQLException failure, Dialect dialect) {
        SQLException cause = Objects.requireNonNullElse(failure.getNextException(), failure);
        return new DatabaseException(
                "the database says: " + cause.getMessage(), dialect.isPassing(failure) || dialect.isPassing(cause));
    }

    boolean isPassing() {
        return passing;
    }
}
