package io.holdfast.engine.model;

import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Risk;
import java.util.HashSet;
import java.util.Set;

/** Units of one line with one place in the queue. */
final class Lot {
    final Purchase order;
    final int line;
    final OrderLine terms;
    final String sku;
    final Set<Object> charges = new HashSet<>();
    String location;
    int open;
    int shipped;
    int sold;
    int unbacked;
    int lost;
    Risk risk = Risk.NONE;

    Lot(Purchase order, int line, OrderLine terms, int open) {
        this.order = order;
        this.line = line;
        this.terms = terms;
        this.sku = terms.sku();
        this.open = open;
        location = NaiveBooks.or(terms.location(), NaiveBooks.MAIN);
    }

    /** An empty lot of the same line. */
    Lot sibling(String place) {
        Lot lot = new Lot(order, line, terms, 0);
        lot.location = place;
        return lot;
    }

    boolean isPinned() {
        return terms.location() != null;
    }

    /** The only location that may serve it, or null. */
    String named() {
        return isPinned() ? location : null;
    }

    int backed() {
        return open - unbacked;
    }

    /** Units that count against its quota and its limits. */
    int counted() {
        return sold + (order.isLive() ? open : 0);
    }

    void dropUnbacked(int units) {
        unbacked -= units;
        lost = Math.min(lost, unbacked);
        risk = unbacked == 0 ? Risk.NONE : risk;
    }
}
