package io.holdfast.protocol.codec;

/** Puts a frame around each message that writers append to an {@link Output}. */
public final class FrameSink {
    public static final int HEADER_LENGTH = Frames.HEADER_LENGTH;

    private final Output out;
    private int requestId;

    public FrameSink(Output out) {
        this.out = out;
    }

    public Output output() {
        return out;
    }

    /** Sets the request id of the frames to come. */
    public void requestId(int id) {
        requestId = id;
    }

    /** Starts a frame, claims the first bytes of its body, and returns where the frame starts. */
    public int begin(int templateId, int blockLength, int claimed) {
        int start = out.claim(HEADER_LENGTH + claimed);
        Bytes.putLong(
                out.bytes(),
                start + Frames.SBE_HEADER_OFFSET,
                blockLength | (long) templateId << Short.SIZE | (long) Frames.SCHEMA_AND_VERSION << Integer.SIZE);
        return start;
    }

    public void end(int start) {
        Bytes.putLong(out.bytes(), start, (out.length() - start - Integer.BYTES) | (long) requestId << Integer.SIZE);
    }

    /** Frames a message that already has its SBE header, and returns where the frame starts. */
    public int put(Text message) {
        int start = out.claim(Frames.SBE_HEADER_OFFSET);
        out.put(message.bytes(), message.offset(), message.length());
        end(start);
        return start;
    }
}
