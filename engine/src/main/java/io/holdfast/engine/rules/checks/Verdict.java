package io.holdfast.engine.rules.checks;

import io.holdfast.protocol.message.Check;
import java.util.List;
import org.agrona.collections.IntArrayList;

/**
 * What a check found. It is an input of the rules, like a command or the time.
 *
 * @param sku that of a rebuild, or 0
 * @param snapshotSequence absent if it read no snapshot
 * @param differingSkus all of them, in rising order
 * @param readings those that differ first. A rebuild has every one that does.
 * @param problem what kept it from its end, or empty
 */
public record Verdict(
        Check check,
        int sku,
        Moment moment,
        long snapshotSequence,
        IntArrayList differingSkus,
        List<Reading> readings,
        String problem) {
    public static final int MAX_SHOWN = 1000;

    /** When the books were checked, and how many SKUs and accounts they had. */
    public record Moment(long timeMs, long sequence, int skus, int accounts) {}
}
