package io.holdfast.gateway.metrics;

import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ReserveView;
import java.util.stream.Stream;

/** What came of a reserve. */
enum Outcome {
    ACCEPTED,
    WAITLISTED,
    REFUSED,
    DUPLICATE;

    long count(Traffic door) {
        int reserve = ReserveView.TEMPLATE_ID;
        return switch (this) {
            case ACCEPTED -> door.replies(reserve, Result.OK.code());
            case WAITLISTED -> door.replies(reserve, Result.WAITLISTED.code());
            case DUPLICATE -> door.replies(reserve, Traffic.DUPLICATE);
            case REFUSED ->
                Stream.of(Result.values())
                        .filter(result -> result != Result.OK && result != Result.WAITLISTED)
                        .mapToLong(result -> door.replies(reserve, result.code()))
                        .sum();
        };
    }
}
