package io.holdfast.engine.rules.decision;

import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;
import java.util.List;

/**
 * A finished order as the ledger has it.
 *
 * @param region or empty
 * @param returnedUnits by SKU, like those refunded
 */
public record OldOrder(
        OrderState state,
        boolean deposit,
        long buyer,
        boolean vip,
        boolean split,
        Text region,
        List<Piece> pieces,
        Tally returnedUnits,
        Tally refundedUnits)
        implements Shipped {
    /** Units of one line at one location. */
    public record Piece(int line, int sku, int location, int campaign, long price, int shipped) {}

    @Override
    public int size() {
        return pieces.size();
    }

    @Override
    public int sku(int position) {
        return pieces.get(position).sku();
    }

    @Override
    public int units(int position) {
        return pieces.get(position).shipped();
    }

    @Override
    public long price(int position) {
        return pieces.get(position).price();
    }

    @Override
    public long returned(int sku) {
        return returnedUnits.get(sku);
    }

    @Override
    public long refunded(int sku) {
        return refundedUnits.get(sku);
    }
}
