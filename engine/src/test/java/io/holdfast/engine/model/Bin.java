package io.holdfast.engine.model;

import io.holdfast.protocol.message.LocationKind;
import java.util.ArrayList;
import java.util.List;

/** One SKU at one location. */
final class Bin {
    final NaiveBooks.Place place;
    final String sku;
    final List<NaiveBooks.Move> moves = new ArrayList<>();
    long onHand;
    long buffer;
    long variance;
    long countedAt;
    long excused;
    long asOf;
    long stockedAt;
    long deficit;
    long lastOutAt;
    long forgottenUpTo;
    long statedAsOf;
    Integer statedQuantity;
    long inTransit;
    long inspection;
    long damaged;

    Bin(NaiveBooks.Place place, String sku) {
        this.place = place;
        this.sku = sku;
        fixBuffer();
    }

    void fixBuffer() {
        buffer = place.safety + onHand * place.bufferPercent() / 100;
    }

    boolean hasFigure() {
        return asOf != 0 || stockedAt != 0;
    }

    long staleFrom() {
        return place.staleFrom(place.kind == LocationKind.CALLBACK ? place.asOf() : asOf == 0 ? stockedAt : asOf);
    }
}
