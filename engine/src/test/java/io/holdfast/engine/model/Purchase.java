package io.holdfast.engine.model;

import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Risk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** An order, as the model keeps it. */
final class Purchase {
    String id;
    Reserve request;
    OrderState state;
    List<Lot> lots = new ArrayList<>();
    long deadline;
    long finishedAt;
    boolean paid;
    boolean deposit;
    boolean cancelled;
    boolean unitsCancelled;
    boolean paymentRefused;
    boolean strayed;
    boolean split = true;
    boolean vip;
    String buyer;
    String region;
    Long margin;
    final Map<String, Long> returned = new HashMap<>();
    final Map<String, Long> refunded = new HashMap<>();
    boolean approved;

    boolean isLive() {
        return state == OrderState.HELD || state == OrderState.CONFIRMED;
    }

    boolean hasDeadline() {
        return state == OrderState.HELD || state == OrderState.WAITLISTED;
    }

    String buyer() {
        return buyer;
    }

    boolean isPaidFor() {
        return paid || deposit;
    }

    List<Lot> lots(String sku) {
        return lots.stream().filter(lot -> lot.sku.equals(sku)).toList();
    }

    int total(ToIntFunction<Lot> figure) {
        return lots.stream().mapToInt(figure).sum();
    }

    Risk risk() {
        return lots.stream()
                .map(lot -> lot.lost > 0 ? Risk.HIGH : lot.risk)
                .max(Comparator.naturalOrder())
                .orElse(Risk.NONE);
    }
}
