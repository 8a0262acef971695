package io.holdfast.engine.ledger.index;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.agrona.collections.Int2ObjectHashMap;

/** Looks up many SKUs, reading each of the index's buckets about once instead of once for each SKU in it. */
final class BulkSearch {
    private static final int SKUS_A_QUESTION = 128;

    private final IndexAccess access;
    private final IndexKeys keys;
    private final long last;

    BulkSearch(IndexAccess access, long last) throws IOException {
        this.access = access;
        this.last = last;
        keys = access.ask(last, LedgerIndex::keys);
    }

    /** In no set order. */
    void trails(int[] skus, Consumer<SkuTrail> sink) throws IOException {
        search(skus, keys::changes, SkuTrail::new, trail -> trail::add, sink);
    }

    void names(int[] skus, PackedNames names) throws IOException {
        Packed packed = new Packed();
        search(
                skus,
                sku -> keys.name(Kind.SKU.id(sku)),
                Integer::valueOf,
                sku -> (block, bytes, from, to) -> {
                    if (from < to && packed.wrap(bytes, from, to).next() == Kind.SKU.id(sku)) {
                        names.put(sku, packed.rest());
                    }
                },
                sku -> {});
    }

    /** What a question finds is given out only once it is answered, since it may be asked again. */
    private <T> void search(
            int[] skus,
            IntToLongFunction keyOf,
            IntFunction<T> blank,
            Function<T, Tail.Visitor> filler,
            Consumer<T> sink)
            throws IOException {
        long[] byBucket = IntStream.of(skus)
                .mapToLong(sku -> (long) Tail.bucketOf(keyOf.applyAsLong(sku)) << Integer.SIZE | sku)
                .sorted()
                .toArray();
        for (int start = 0; start < byBucket.length; start += SKUS_A_QUESTION) {
            long[] some = Arrays.copyOfRange(byBucket, start, Math.min(start + SKUS_A_QUESTION, byBucket.length));
            List<T> answer = access.ask(last, index -> {
                List<T> found = new ArrayList<>();
                Int2ObjectHashMap<Tail.Visitor> visitors = new Int2ObjectHashMap<>();
                for (int i = 0; i < some.length; i++) {
                    int bucket = (int) (some[i] >>> Integer.SIZE);
                    found.add(blank.apply((int) some[i]));
                    visitors.merge(
                            (int) keyOf.applyAsLong((int) some[i]), filler.apply(found.get(i)), BulkSearch::both);
                    if (i + 1 == some.length || some[i + 1] >>> Integer.SIZE != bucket) {
                        index.search(bucket, visitors::get, last);
                        visitors.clear();
                    }
                }
                return found;
            });
            answer.forEach(sink);
        }
    }

    private static Tail.Visitor both(Tail.Visitor first, Tail.Visitor second) {
        return (block, bytes, from, to) -> {
            first.visit(block, bytes, from, to);
            second.visit(block, bytes, from, to);
        };
    }
}
