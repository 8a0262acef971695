package io.holdfast.engine.rules.reads;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.OldOrder;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import java.util.List;

/** Shows an order that has left memory as it was shown on its last day there. */
final class OldOrderRead extends Rule {
    OldOrderRead(Decision decision) {
        super(decision);
    }

    void show(OldOrder order, Text id) {
        List<OldOrder.Piece> pieces = order.pieces();
        boolean caseOpen = state.cases().find(id, NONE) != NONE
                || pieces.stream().anyMatch(piece -> state.cases().find(id, piece.sku()) != NONE);
        long shipped = pieces.stream().mapToLong(OldOrder.Piece::shipped).sum();
        reply.order()
                .begin(
                        Result.OK,
                        false,
                        order.state(),
                        Risk.NONE,
                        Absent.LONG,
                        order.deposit(),
                        false,
                        caseOpen,
                        0,
                        0,
                        shipped,
                        0,
                        Absent.INT,
                        Absent.CODE,
                        Absent.LONG,
                        Absent.CODE,
                        false);
        int units = 0;
        for (int i = 0; i < pieces.size(); i++) {
            OldOrder.Piece piece = pieces.get(i);
            units += piece.shipped();
            if (i + 1 == pieces.size() || !isSameLine(piece, pieces.get(i + 1))) {
                reply.order()
                        .add(
                                state.skus().name(piece.sku()),
                                state.locations().name(piece.location()),
                                0,
                                0,
                                units,
                                0,
                                piece.price(),
                                state.campaigns().name(piece.campaign()));
                units = 0;
            }
        }
        reply.order().end(id);
    }

    private static boolean isSameLine(OldOrder.Piece piece, OldOrder.Piece next) {
        return next.line() == piece.line() && next.sku() == piece.sku() && next.location() == piece.location();
    }
}
