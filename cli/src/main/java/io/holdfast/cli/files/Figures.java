package io.holdfast.cli.files;

import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A file's figures, of which one that is repeated loads once, and those that contradict each other do not load. */
final class Figures {
    private static final long LEFT_OUT = 0;
    private static final long FIGURE = 1;

    private final Spool spool;
    private final Figure.Decoder decoder;
    private final Repeats repeats = new Repeats();
    private long count;

    // For each repeated key: its first line, and the first line that contradicts that, or 0.
    private long[] firstLines = {};
    private long[] contraryLines = {};

    private interface Visitor {
        void visit(long line, @Nullable Figure figure, String note) throws IOException;
    }

    Figures(Spool spool, Figure.Decoder decoder) {
        this.spool = spool;
        this.decoder = decoder;
    }

    /** {@code remark} is listed if the figure loads, unless it is empty. */
    void add(Figure figure, String remark) throws IOException {
        figure.writeTo(spool.put(figure.line() << 1 | FIGURE).put(remark));
        repeats.add(figure.key(repeats.hash()));
        count++;
    }

    void leaveOut(long line, String reason) throws IOException {
        spool.put(line << 1 | LEFT_OUT).put(reason);
        count++;
    }

    long size() {
        return count;
    }

    void seal() throws IOException {
        int repeated = repeats.seal();
        if (repeated == 0) {
            return;
        }
        firstLines = new long[repeated];
        contraryLines = new long[repeated];
        long[] firstValues = new long[repeated];
        forEach((line, figure, note) -> {
            int slot = slotOf(figure);
            if (figure == null || slot == Repeats.UNIQUE) {
                return;
            }
            long value = figure.value(repeats.hash());
            if (firstLines[slot] == 0) {
                firstLines[slot] = line;
                firstValues[slot] = value;
            } else if (value != firstValues[slot] && contraryLines[slot] == 0) {
                contraryLines[slot] = line;
            }
        });
    }

    void giveTo(Destination destination) throws IOException {
        BitSet given = new BitSet();
        forEach((line, figure, note) -> {
            int slot = slotOf(figure);
            if (figure == null) {
                destination.leaveOut(line, note);
            } else if (slot != Repeats.UNIQUE && contraryLines[slot] != 0) {
                destination.leaveOut(
                        line,
                        figure.subject() + " has different figures on lines " + firstLines[slot] + " and "
                                + contraryLines[slot] + ", so none was loaded");
            } else if (slot == Repeats.UNIQUE || !given.get(slot)) {
                destination.load(figure);
                if (slot != Repeats.UNIQUE) {
                    given.set(slot);
                }
                if (!note.isEmpty()) {
                    destination.remark(line, note);
                }
            } else if (figure.couldBeSummed() || !note.isEmpty()) {
                destination.leaveOut(
                        line, figure.subject() + " repeats line " + firstLines[slot] + ", and was not added to it");
            }
        });
    }

    private int slotOf(@Nullable Figure figure) {
        return figure == null || firstLines.length == 0 ? Repeats.UNIQUE : repeats.slotOf(figure.key(repeats.hash()));
    }

    private void forEach(Visitor visitor) throws IOException {
        for (spool.rewind(); spool.hasMore(); ) {
            long tagged = spool.number();
            String note = spool.text();
            visitor.visit(tagged >> 1, (tagged & FIGURE) == FIGURE ? decoder.read(tagged >> 1, spool) : null, note);
        }
    }
}
