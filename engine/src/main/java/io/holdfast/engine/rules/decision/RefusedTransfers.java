package io.holdfast.engine.rules.decision;

import io.holdfast.engine.event.EventWriters;
import io.holdfast.protocol.message.Result;
import java.util.Comparator;
import java.util.TreeMap;

/** Transfers of quota that were refused, journaled as one count for each SKU, target and cause in a record. */
final class RefusedTransfers {
    private record Refusal(int sku, int target, int cause) {}

    private final TreeMap<Refusal, Integer> counts = new TreeMap<>(Comparator.comparingInt(Refusal::sku)
            .thenComparingInt(Refusal::target)
            .thenComparingInt(Refusal::cause));

    int size() {
        return counts.size();
    }

    void add(int sku, int target, Result cause) {
        counts.merge(new Refusal(sku, target, cause.code()), 1, Integer::sum);
    }

    void flush(EventWriters emit) {
        if (!counts.isEmpty()) {
            counts.forEach(
                    (each, count) -> emit.transfersRefused().write(each.sku(), each.target(), each.cause(), count));
            counts.clear();
        }
    }
}
