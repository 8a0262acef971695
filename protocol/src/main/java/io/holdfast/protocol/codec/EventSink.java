package io.holdfast.protocol.codec;

/** Where event writers append. */
public interface EventSink {
    Output output();

    /** Writes the event's prefix and returns where it starts. */
    int begin(int templateId, int blockLength);

    /** Completes the event that began at {@code start}. */
    void end(int start);
}
