package io.holdfast.engine.event;

import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;

/** An event. The names that it is looked up by are in fields here, so that they can be fetched before it is applied. */
public abstract class EventView extends View {
    Text key = new Text();
    Text order = new Text();

    public abstract void sendTo(EventHandler handler);

    /** The key that the event names, or nothing. */
    public final Text key() {
        return key;
    }

    /** The order that the event names, or nothing. */
    public final Text order() {
        return order;
    }
}
