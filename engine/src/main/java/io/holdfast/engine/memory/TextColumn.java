package io.holdfast.engine.memory;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;

/**
 * A text in each row of a table. Most fit in the row; the rest of a long one goes on in chunks. Unused bytes are zero.
 *
 * <pre>
 * in the row: | length (4) | first 20 bytes | chunk (4) |        a chunk: | 24 bytes | next chunk (4) |
 * </pre>
 */
public final class TextColumn {
    private static final int HEAD = Integer.BYTES;
    private static final int HEAD_BYTES = 20;
    private static final int CHUNK_BYTES = 24;
    private static final int LINK = 24;

    private final Table table;
    private final int offset;
    private final Table chunks;
    private final Output loaded = new Output();
    private final Text window = new Text();

    public TextColumn(Table table, int offset, Table chunks) {
        this.table = table;
        this.offset = offset;
        this.chunks = chunks;
    }

    public boolean isSet(int row) {
        return Memory.getInt(table.address(row) + offset) != 0;
    }

    /** Fills a row that has just been made. */
    public void store(int row, Text text) {
        long at = table.address(row) + offset;
        Memory.putInt(at, text.length());
        Memory.putLong(at + HEAD, text.firstWord());
        Memory.putLong(at + HEAD + Long.BYTES, text.secondWord());
        if (text.length() > Text.SHORT_LENGTH) {
            storeRest(at, text);
        }
    }

    private void storeRest(long head, Text text) {
        long at = head;
        Memory.putInt(at + HEAD + Text.SHORT_LENGTH, (int) text.word(Text.SHORT_LENGTH));
        for (int index = HEAD_BYTES; index < text.length(); index += CHUNK_BYTES) {
            int chunk = chunks.allocate();
            Memory.putInt(at + LINK, chunk);
            at = chunks.addressToChange(chunk);
            for (int i = 0; i < CHUNK_BYTES; i += Long.BYTES) {
                Memory.putLong(at + i, text.word(index + i));
            }
        }
    }

    public boolean matches(int row, Text text) {
        long at = table.address(row) + offset;
        return Memory.getInt(at) == text.length()
                && Memory.getLong(at + HEAD) == text.firstWord()
                && Memory.getLong(at + HEAD + Long.BYTES) == text.secondWord()
                && (text.length() <= Text.SHORT_LENGTH || matchesRest(at, text));
    }

    private boolean matchesRest(long head, Text text) {
        long at = head;
        long difference = Memory.getInt(at + HEAD + Text.SHORT_LENGTH) ^ (int) text.word(Text.SHORT_LENGTH);
        for (int index = HEAD_BYTES; index < text.length(); index += CHUNK_BYTES) {
            at = chunks.address(Memory.getInt(at + LINK));
            for (int i = 0; i < CHUNK_BYTES; i += Long.BYTES) {
                difference |= Memory.getLong(at + i) ^ text.word(index + i);
            }
        }
        return difference == 0;
    }

    /** Valid until this column is next read. */
    public Text load(int row) {
        long at = table.address(row) + offset;
        int length = Memory.getInt(at);
        loaded.clear();
        loaded.claim(length + CHUNK_BYTES);
        byte[] bytes = loaded.bytes();
        copy(at + HEAD, bytes, 0);
        for (int index = HEAD_BYTES; index < length; index += CHUNK_BYTES) {
            at = chunks.address(Memory.getInt(at + LINK));
            copy(at, bytes, index);
        }
        return window.wrap(bytes, 0, length);
    }

    /** Frees the chunks of a row that is about to be freed. */
    public void release(int row) {
        int chunk = Memory.getInt(table.address(row) + offset + LINK);
        while (chunk != NONE) {
            int next = Memory.getInt(chunks.address(chunk) + LINK);
            chunks.free(chunk);
            chunk = next;
        }
    }

    private static void copy(long from, byte[] to, int at) {
        Bytes.putLong(to, at, Memory.getLong(from));
        Bytes.putLong(to, at + Long.BYTES, Memory.getLong(from + Long.BYTES));
        Bytes.putLong(to, at + 2 * Long.BYTES, Memory.getLong(from + 2 * Long.BYTES));
    }
}
