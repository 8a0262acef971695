package io.holdfast.replay.playback;

import io.holdfast.engine.event.EventReader;
import io.holdfast.engine.event.EventView;
import java.util.function.Consumer;

/** Walks the events of a record without applying them. */
public final class Events {
    private final EventReader reader = new EventReader();

    public void forEach(byte[] bytes, int offset, int length, Consumer<? super EventView> sink) {
        for (int at = offset; at < offset + length; ) {
            at = reader.read(bytes, at, offset + length);
            for (int i = 0; i < reader.size(); i++) {
                sink.accept(reader.get(i));
            }
        }
    }
}
