package io.holdfast.journal;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * One batch of entries: a reusable carrier for writing and for reading. On disk, little-endian:
 *
 * <pre>
 *  0 magic "HOLD"      4 CRC32C of byte 8 on   8 payload length     12 format (16 bits)  14 rules version (16 bits)
 * 16 store id         24 first sequence       32 synced sequence    40 input position    48 time in ms
 * 56 entry count      60 epoch                64 schema id (16)     66 schema version (16)              68 payload
 * </pre>
 *
 * A record without entries is a seal: it only says how far the log is synced.
 */
public final class JournalRecord {
    public static final int MAX_PAYLOAD_BYTES = 3 << 20;

    static final int HEADER_LENGTH = 68;
    /** The longest record, with a word to spare. */
    static final int MAX_BYTES = HEADER_LENGTH + MAX_PAYLOAD_BYTES + Long.BYTES;

    static final int MAGIC = 0x444C4F48;
    static final int FORMAT = 1;
    static final int CRC_OFFSET = 4;
    static final int LENGTH_OFFSET = 8;

    private int rulesVersion;
    private long storeId;
    private long firstSequence;
    private long syncedSequence;
    private long inputPosition;
    private long timeMs;
    private int count;
    private int epoch;
    private int schemaId;
    private int schemaVersion;
    private byte[] bytes = new byte[0];
    private int offset;
    private int length;

    /** Says how the entries are encoded and which rules decided them. */
    public JournalRecord versions(int entrySchemaId, int entrySchemaVersion, int rules) {
        schemaId = entrySchemaId;
        schemaVersion = entrySchemaVersion;
        rulesVersion = rules;
        return this;
    }

    /** Says which input led to the entries, under which leadership, and when. */
    public JournalRecord origin(int leaderEpoch, long position, long atMs) {
        epoch = leaderEpoch;
        inputPosition = position;
        timeMs = atMs;
        return this;
    }

    public JournalRecord entries(long first, int entryCount, byte[] payload, int from, int payloadLength) {
        firstSequence = first;
        count = entryCount;
        bytes = payload;
        offset = from;
        length = payloadLength;
        return this;
    }

    public long firstSequence() {
        return firstSequence;
    }

    public long lastSequence() {
        return firstSequence + count - 1;
    }

    public int count() {
        return count;
    }

    public long inputPosition() {
        return inputPosition;
    }

    public int epoch() {
        return epoch;
    }

    public long timeMs() {
        return timeMs;
    }

    public int schemaId() {
        return schemaId;
    }

    public int schemaVersion() {
        return schemaVersion;
    }

    public int rulesVersion() {
        return rulesVersion;
    }

    /** The array that holds the payload. In a record that was read, eight spare bytes follow the payload. */
    public byte[] bytes() {
        return bytes;
    }

    public int offset() {
        return offset;
    }

    public int length() {
        return length;
    }

    long storeId() {
        return storeId;
    }

    long syncedSequence() {
        return syncedSequence;
    }

    /** Each record starts on a multiple of four, as Chronicle has it. */
    static int padded(int recordLength) {
        return (recordLength + Integer.BYTES - 1) & -Integer.BYTES;
    }

    /** Leaves the whole record between position 0 and the limit of {@code out}. */
    void encode(ByteBuffer out, CRC32C crc, long store, long synced) {
        out.clear()
                .putInt(MAGIC)
                .putInt(0)
                .putInt(length)
                .putShort((short) FORMAT)
                .putShort((short) rulesVersion);
        out.putLong(store)
                .putLong(firstSequence)
                .putLong(synced)
                .putLong(inputPosition)
                .putLong(timeMs);
        out.putInt(count).putInt(epoch).putShort((short) schemaId).putShort((short) schemaVersion);
        out.put(bytes, offset, length).flip();
        crc.reset();
        crc.update(out.position(LENGTH_OFFSET));
        out.putInt(CRC_OFFSET, (int) crc.getValue()).position(0);
    }

    /** The length that the header at {@code at} gives its whole record, or 0 if no record can start so. */
    static int statedLength(ByteBuffer in, int at) {
        int payload = in.getInt(at + LENGTH_OFFSET);
        return in.getInt(at) == MAGIC && payload >= 0 && payload <= MAX_PAYLOAD_BYTES ? HEADER_LENGTH + payload : 0;
    }

    /** Moves onto the record at {@code at}, all of whose stated length is there, and returns whether it is intact. */
    boolean decode(ByteBuffer in, int at, CRC32C crc, Path file) throws NewerFormatException {
        crc.reset();
        crc.update(in.array(), at + LENGTH_OFFSET, statedLength(in, at) - LENGTH_OFFSET);
        if ((int) crc.getValue() != in.getInt(at + CRC_OFFSET)) {
            return false;
        }
        length = in.position(at + LENGTH_OFFSET).getInt();
        NewerFormatException.check(file, "journal format", Short.toUnsignedInt(in.getShort()), FORMAT);
        rulesVersion = Short.toUnsignedInt(in.getShort());
        storeId = in.getLong();
        firstSequence = in.getLong();
        syncedSequence = in.getLong();
        inputPosition = in.getLong();
        timeMs = in.getLong();
        count = in.getInt();
        epoch = in.getInt();
        schemaId = Short.toUnsignedInt(in.getShort());
        schemaVersion = Short.toUnsignedInt(in.getShort());
        bytes = in.array();
        offset = in.arrayOffset() + in.position();
        // A count below zero would take the sequence backwards.
        return count >= 0;
    }
}
