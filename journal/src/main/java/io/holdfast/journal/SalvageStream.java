package io.holdfast.journal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Reads a file past its bad sectors, which it gives as zeros. */
final class SalvageStream extends InputStream {
    private static final int PAGE_BYTES = 4096;

    private final SeekableByteChannel in;
    private final Path file;
    private long position;
    private Optional<UnreadableException> firstFault = Optional.empty();

    SalvageStream(SeekableByteChannel in, Path file) {
        this.in = in;
        this.file = file;
    }

    Optional<UnreadableException> firstFault() {
        return firstFault;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    /** A read that meets a bad page part of the way returns what came before it, so one that fails began in it. */
    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (position >= in.size()) {
            return -1;
        }
        int count;
        try {
            count = in.position(position).read(ByteBuffer.wrap(bytes, offset, length));
        } catch (IOException e) {
            firstFault = firstFault.or(() -> Optional.of(new UnreadableException(file, position, e)));
            count = Math.min(length, PAGE_BYTES - (int) (position % PAGE_BYTES));
            Arrays.fill(bytes, offset, offset + count, (byte) 0);
        }
        position += Math.max(count, 0);
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
