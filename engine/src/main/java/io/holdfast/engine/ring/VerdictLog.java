package io.holdfast.engine.ring;

import io.holdfast.engine.rules.checks.Verdict;
import io.holdfast.engine.state.Skus;
import java.util.List;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs what a check found, in one line however much that is. */
final class VerdictLog {
    private static final Logger LOG = LoggerFactory.getLogger(VerdictLog.class);

    private VerdictLog() {}

    static void log(List<Verdict> verdicts, Skus skus) {
        Verdict first = verdicts.get(0);
        int[] differing = verdicts.stream()
                .flatMapToInt(verdict -> IntStream.of(verdict.differingSkus().toIntArray()))
                .toArray();
        if (differing.length > 0) {
            LOG.error(
                    "The check {} found wrong balances at event {}, and halts SKU \"{}\"{}. get-check shows them.",
                    first.check(),
                    first.moment().sequence(),
                    skus.name(differing[0]).toString(),
                    differing.length == 1 ? "" : " and " + (differing.length - 1) + " more");
        } else if (first.problem().isEmpty()) {
            LOG.debug(
                    "The check {} passed at event {}.",
                    first.check(),
                    first.moment().sequence());
        }
    }
}
