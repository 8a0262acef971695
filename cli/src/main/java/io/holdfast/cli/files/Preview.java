package io.holdfast.cli.files;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;

/** Takes the changes of a dry run, and shows each in place of sending it. */
final class Preview implements Destination {
    private final Viewer viewer;
    private final Listing listing;
    private long rows;

    interface Viewer {
        void show(Change change) throws IOException;
    }

    Preview(Viewer viewer, Listing listing) {
        this.viewer = viewer;
        this.listing = listing;
    }

    /** A viewer that keeps only so many changes. */
    static Viewer first(int most, ArrayNode kept) {
        return change -> {
            if (kept.size() < most) {
                kept.add(change.toJson());
            }
        };
    }

    long rows() {
        return rows;
    }

    @Override
    public void load(Change change) throws IOException {
        viewer.show(change);
        rows += change.lines().length;
    }

    @Override
    public void leaveOut(long line, String reason) throws IOException {
        listing.leaveOut(line, reason);
    }

    @Override
    public void remark(long line, String remark) throws IOException {
        listing.remark(line, remark);
    }
}
