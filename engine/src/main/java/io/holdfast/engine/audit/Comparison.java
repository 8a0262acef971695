package io.holdfast.engine.audit;

import static io.holdfast.engine.memory.Table.NONE;
import static java.util.Objects.requireNonNull;

import io.holdfast.engine.rules.checks.Reading;
import io.holdfast.engine.rules.checks.Verdict;
import io.holdfast.engine.state.BalanceHolder;
import io.holdfast.protocol.message.Balance;
import io.holdfast.protocol.message.Check;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.IntArrayList;

/** Draws the verdicts from figures. */
public final class Comparison {
    private static final int MAX_PROBLEM_LENGTH = 500;

    private final Check check;
    private final Figures figures;
    private final String problem;

    /** {@code problem} is what kept the figures from being complete, or empty. */
    public Comparison(Check check, Figures figures, String problem) {
        this.check = check;
        this.figures = figures;
        this.problem = problem.codePoints()
                .limit(MAX_PROBLEM_LENGTH)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /** One for each SKU of a rebuild, and else one in all. */
    public List<Verdict> verdicts(int[] rebuiltSkus) {
        return check == Check.REBUILD ? ofRebuilds(rebuiltSkus) : List.of(ofAll());
    }

    private Verdict ofAll() {
        BitSet differing = new BitSet();
        List<Reading> readings = new ArrayList<>();
        figures.forEach(
                check == Check.ACCOUNTS ? List.of(BalanceHolder.ACCOUNT) : List.of(BalanceHolder.values()),
                (holder, row, balance) -> {
                    if (figures.differs(row, balance)) {
                        differing.set(figures.sku(holder, row));
                        if (readings.size() < Verdict.MAX_SHOWN) {
                            readings.add(figures.reading(holder, row, balance));
                        }
                    }
                });
        return verdict(NONE, differing.stream(), readings);
    }

    /** Without the ledger there is nothing to rebuild from, and so no reading. */
    private List<Verdict> ofRebuilds(int[] skus) {
        Int2ObjectHashMap<List<Reading>> bySku = new Int2ObjectHashMap<>();
        IntStream.of(skus).forEach(sku -> bySku.put(sku, new ArrayList<>()));
        figures.forEach(figures.hasJournal ? List.of(BalanceHolder.values()) : List.of(), (holder, row, balance) -> {
            List<Reading> readings = bySku.get(figures.sku(holder, row));
            if (readings != null
                    && (balance == Balance.ON_HAND
                            || figures.differs(row, balance)
                            || figures.live.of(balance).get(row) != 0)) {
                readings.add(figures.reading(holder, row, balance));
            }
        });
        return IntStream.of(skus)
                .mapToObj(sku -> ofRebuild(sku, requireNonNull(bySku.get(sku))))
                .toList();
    }

    private Verdict ofRebuild(int sku, List<Reading> readings) {
        readings.sort(Comparator.comparing(reading -> !reading.differs()));
        return verdict(sku, readings.stream().filter(Reading::differs).limit(1).mapToInt(Reading::sku), readings);
    }

    private Verdict verdict(int sku, IntStream differingSkus, List<Reading> readings) {
        IntArrayList differing = new IntArrayList();
        differingSkus.forEach(differing::addInt);
        return new Verdict(check, sku, figures.moment(), figures.snapshotSequence, differing, readings, problem);
    }
}
