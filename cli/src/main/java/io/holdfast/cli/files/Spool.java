package io.holdfast.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/**
 * Numbers and short texts in a temporary file: written once, then read any number of times. It lets an import check
 * the whole of a file before applying any of it, without holding it in memory or parsing it twice.
 */
final class Spool implements Closeable {
    private static final int BUFFER_BYTES = 1 << 18;

    private final FileChannel file;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
    private boolean reading;

    Spool() throws IOException {
        file = FileChannel.open(
                Files.createTempFile("holdfast-import", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    Spool put(long number) throws IOException {
        makeRoom(Long.BYTES);
        buffer.putLong(number);
        return this;
    }

    Spool put(String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        makeRoom(Integer.BYTES + bytes.length);
        buffer.putInt(bytes.length).put(bytes);
        return this;
    }

    /** Ends the writing, and goes back to the start. */
    void rewind() throws IOException {
        if (!reading) {
            makeRoom(BUFFER_BYTES);
            reading = true;
        }
        file.position(0);
        buffer.clear().flip();
    }

    boolean hasMore() throws IOException {
        fill(1);
        return buffer.hasRemaining();
    }

    long number() throws IOException {
        fill(Long.BYTES);
        return buffer.getLong();
    }

    String text() throws IOException {
        fill(Integer.BYTES);
        int length = buffer.getInt();
        if (length == 0) {
            return "";
        }
        fill(length);
        buffer.position(buffer.position() + length);
        return new String(buffer.array(), buffer.position() - length, length, UTF_8);
    }

    private void makeRoom(int bytes) throws IOException {
        if (buffer.remaining() >= bytes) {
            return;
        }
        try {
            for (buffer.flip(); buffer.hasRemaining(); ) {
                file.write(buffer);
            }
        } catch (IOException e) {
            throw new IOException("cannot write to " + System.getProperty("java.io.tmpdir") + ": " + e.getMessage(), e);
        }
        buffer.clear();
    }

    private void fill(int bytes) throws IOException {
        while (buffer.remaining() < bytes && file.position() < file.size()) {
            file.read(buffer.compact());
            buffer.flip();
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
