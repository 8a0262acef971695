package io.holdfast.protocol.codec;

/** Where event writers append. */
public interface EventSink {
    int HEADER_LENGTH = Integer.BYTES;

    Output output();

    /** Starts an event, claims the first bytes of its body, and returns where the event starts. */
    int begin(int templateId, int blockLength, int claimed);

    /** Completes the event that began at {@code start}. */
    void end(int start);
}
