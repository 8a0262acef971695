package io.holdfast.replay.playback;

import io.holdfast.engine.event.AmendedPieceView;
import io.holdfast.engine.event.HeldPieceView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.OrderLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An order's lines as they were asked for, put together again from the pieces that routing made of them. */
public final class RecordedLines {
    private final LedgerNames names;
    private final Map<Integer, OrderLine> lines = new TreeMap<>();
    private final Map<Integer, Integer> units = new HashMap<>();

    private RecordedLines(LedgerNames names) {
        this.names = names;
    }

    public static List<OrderLine> of(OrderReservedView event, LedgerNames names) {
        RecordedLines order = new RecordedLines(names);
        for (int i = 0; i < event.pieces().size(); i++) {
            HeldPieceView piece = event.pieces().get(i);
            OrderLine line =
                    order.line(piece.line(), piece.sku(), piece.quantity(), piece.pinned() ? piece.location() : 0);
            order.put(piece.line(), line, piece.campaign(), piece.price(), piece.margin());
        }
        return List.copyOf(order.lines.values());
    }

    public static List<OrderLine> of(OrderAmendedView event, LedgerNames names) {
        RecordedLines order = new RecordedLines(names);
        for (int i = 0; i < event.pieces().size(); i++) {
            AmendedPieceView piece = event.pieces().get(i);
            OrderLine line =
                    order.line(piece.line(), piece.sku(), piece.quantity(), piece.pinned() ? piece.location() : 0);
            order.put(piece.line(), line, piece.campaign(), piece.price(), piece.margin());
        }
        return List.copyOf(order.lines.values());
    }

    private OrderLine line(int position, int sku, int quantity, int namedLocation) {
        OrderLine line = OrderLine.of(names.sku(sku), units.merge(position, quantity, Integer::sum));
        return namedLocation == 0 ? line : line.withLocation(names.location(namedLocation));
    }

    private void put(int position, OrderLine plain, int campaign, long price, long margin) {
        OrderLine line = campaign == 0 ? plain : plain.withCampaign(names.campaign(campaign));
        line = price == Absent.LONG ? line : line.withPrice(price);
        lines.put(position, margin == Absent.LONG ? line : line.withMargin(margin));
    }
}
