package io.holdfast.protocol.codec;

import io.holdfast.protocol.message.Result;

/**
 * The frame around every command and reply. All numbers are little-endian.
 *
 * <pre>
 * 0        4            8             10           12         14        16
 * | length | request id | block length | template id | schema id | version | SBE body ...
 * </pre>
 *
 * The length counts the bytes after itself.
 */
public final class Frames {
    public static final int HEADER_LENGTH = 16;
    public static final int SBE_HEADER_OFFSET = 8;
    public static final int MAX_REQUEST_BYTES = 1 << 20;
    public static final int MAX_REPLY_BYTES = 4 << 20;

    static final int REQUEST_ID_OFFSET = 4;
    static final int TEMPLATE_OFFSET = 10;
    static final int SCHEMA_OFFSET = 12;
    static final int SCHEMA_AND_VERSION = WireSchema.ID | WireSchema.VERSION << Short.SIZE;

    private Frames() {}

    /** Whether a frame may have this length prefix. */
    public static boolean isValidLength(int prefix, int maxFrameBytes) {
        return prefix >= HEADER_LENGTH - Integer.BYTES && prefix <= maxFrameBytes - Integer.BYTES;
    }

    public static int end(byte[] bytes, int start) {
        return start + Integer.BYTES + Bytes.getInt(bytes, start);
    }

    public static int requestId(byte[] bytes, int start) {
        return Bytes.getInt(bytes, start + REQUEST_ID_OFFSET);
    }

    public static int template(byte[] bytes, int start) {
        return Bytes.getUnsignedShort(bytes, start + TEMPLATE_OFFSET);
    }

    public static int checkedTemplate(byte[] bytes, int start) {
        if (Bytes.getInt(bytes, start + SCHEMA_OFFSET) != SCHEMA_AND_VERSION) {
            throw unknownSchema(bytes, start + SCHEMA_OFFSET);
        }
        return template(bytes, start);
    }

    /** Where the body starts. */
    public static int checkedBody(byte[] bytes, int start, int blockLength) {
        if (Bytes.getUnsignedShort(bytes, start + SBE_HEADER_OFFSET) != blockLength) {
            throw new InvalidMessageException("this message must have a block length of " + blockLength);
        }
        return start + HEADER_LENGTH;
    }

    public static <V extends View> V read(V view, int blockLength, byte[] bytes, int start) {
        int end = end(bytes, start);
        View.checkEnd(view.read(bytes, checkedBody(bytes, start, blockLength), end), end);
        return view;
    }

    /** The result of a reply, which is the first field of each. */
    public static Result result(byte[] bytes, int start) {
        int code = Bytes.getUnsignedByte(bytes, start + HEADER_LENGTH);
        View.checkKnown("result", Result.isKnown(code));
        return Result.of(code);
    }

    public static boolean isDuplicate(byte[] bytes, int start) {
        return bytes[start + HEADER_LENGTH + 1] != 0;
    }

    public static void markDuplicate(byte[] bytes, int start) {
        bytes[start + HEADER_LENGTH + 1] = 1;
    }

    private static InvalidMessageException unknownSchema(byte[] bytes, int at) {
        return new InvalidMessageException("schema " + Bytes.getUnsignedShort(bytes, at) + " version "
                + Bytes.getUnsignedShort(bytes, at + Short.BYTES) + " is not known; this build speaks schema "
                + WireSchema.ID + " version " + WireSchema.VERSION);
    }
}
