package io.holdfast.engine.rules.reads;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.state.NameSignature;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/** One page of the SKUs whose name has some text in it. Reusable. */
final class SkuSearch {
    /** About two milliseconds' work, where a byte of a name counts as one. */
    private static final int BUDGET = 1_100_000;

    private static final int SIGNATURE_COST = 2;
    /** What it costs to fetch a name. */
    private static final int NAME_COST = 8;
    /** And more if it is not in the next row, which the processor has fetched ahead. */
    private static final int JUMP_COST = 32;
    /** Signatures are searched in short runs, so that the search soon goes over to code that has just been compiled. */
    private static final int RUN = 1024;

    private final Skus skus;
    private final IntArrayList found = new IntArrayList();
    private byte[] part = {};
    private int budget;
    private int cursor;

    SkuSearch(Skus skus) {
        this.skus = skus;
    }

    /** A cursor is the next SKU to look at, and 0 asks for the first page. */
    IntArrayList find(Text text, int from, int limit) {
        part = Arrays.copyOfRange(text.bytes(), text.offset(), text.offset() + text.length());
        for (int i = 0; i < part.length; i++) {
            part[i] = NameSignature.lowerCase(part[i]);
        }
        long signature = NameSignature.of(text);
        int exact = named(text);
        found.clear();
        if (from == 0 && exact != NONE) {
            found.addInt(exact);
        }
        int sku = Math.max(from, 1);
        budget = BUDGET;
        while (sku <= skus.size() && budget > 0) {
            int end = Math.min(sku + RUN, skus.size() + 1);
            int likely = skus.firstWith(signature, sku, end);
            budget -= SIGNATURE_COST * (likely - sku) + (likely > sku ? JUMP_COST : 0);
            sku = likely;
            if (likely < end) {
                if (sku != exact && hasPart(skus.name(sku))) {
                    if (found.size() == limit) {
                        break;
                    }
                    found.addInt(sku);
                }
                sku++;
            }
        }
        cursor = sku <= skus.size() ? sku : Absent.INT;
        return found;
    }

    /** Absent after the last page. */
    int cursor() {
        return cursor;
    }

    /** The SKU of just this name, or else of this name all in one case. */
    private int named(Text text) {
        int sku = skus.find(text);
        byte[] bytes = Arrays.copyOf(part, part.length + Text.SLACK);
        sku = sku == NONE ? skus.find(new Text().wrap(bytes, 0, part.length)) : sku;
        for (int i = 0; i < part.length; i++) {
            bytes[i] = bytes[i] >= 'a' && bytes[i] <= 'z' ? (byte) (bytes[i] - 'a' + 'A') : bytes[i];
        }
        return sku == NONE ? skus.find(new Text().wrap(bytes, 0, part.length)) : sku;
    }

    private boolean hasPart(Text name) {
        byte[] bytes = name.bytes();
        budget -= NAME_COST;
        for (int at = name.offset(), last = at + name.length() - part.length; at <= last; at++) {
            int same = 0;
            while (same < part.length && NameSignature.lowerCase(bytes[at + same]) == part[same]) {
                same++;
            }
            budget -= 1 + same;
            if (same == part.length) {
                return true;
            }
        }
        return false;
    }
}
