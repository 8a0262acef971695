package io.holdfast.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * A snapshot on disk: checksummed blocks whose meaning is the caller's. Little-endian:
 *
 * <pre>
 * | length (4) | CRC32C (4) | bytes | ...
 * </pre>
 *
 * The first block holds the magic "SNAP", the format (4 bytes each), the store id and the sequence (8 each). The last
 * is empty. Each checksum covers the block's number too, so blocks cannot be dropped or swapped.
 */
public record SnapshotFile(Path path, long sequence) {
    public static final int MAX_BLOCK_BYTES = 1 << 20;

    static final int MAGIC = 0x50414E53;
    static final int FORMAT = 1;
    static final int PREFIX_LENGTH = 8;

    private static final Pattern NAME = Pattern.compile("(\\d{18})\\.snapshot");

    /** Receives a snapshot's blocks in order. A block is valid only during the call. */
    @FunctionalInterface
    public interface BlockVisitor {
        void visit(ByteBuffer block) throws IOException;
    }

    public static SnapshotFile of(Path directory, long sequence) {
        return new SnapshotFile(directory.resolve(String.format(Locale.ROOT, "%018d.snapshot", sequence)), sequence);
    }

    /** The published snapshots, newest first. */
    public static List<SnapshotFile> list(Path directory) throws IOException {
        return DurableFiles.list(directory).stream()
                .map(path -> NAME.matcher(path.getFileName().toString()))
                .filter(Matcher::matches)
                .map(name -> of(directory, Long.parseLong(name.group(1))))
                .sorted(Comparator.comparingLong(SnapshotFile::sequence).reversed())
                .toList();
    }

    /** Deletes all but the newest snapshots, and drafts that a crash left. None may be being written. */
    public static void keepNewest(Path directory, int count) throws IOException {
        for (SnapshotFile old : list(directory).stream().skip(count).toList()) {
            Files.delete(old.path());
        }
        for (Path file : DurableFiles.list(directory)) {
            if (file.toString().endsWith(".snapshot" + DraftFile.SUFFIX)) {
                Files.delete(file);
            }
        }
    }

    /** Keeps a damaged snapshot for inspection, under a name that no longer counts as one. */
    public void setAside() throws IOException {
        Files.move(path, path.resolveSibling(path.getFileName() + ".damaged"), StandardCopyOption.REPLACE_EXISTING);
    }

    /** The store that it belongs to, for when no journal is left to say. */
    public long storeId() throws IOException {
        try (FileChannel in = FileChannel.open(path)) {
            return readHeader(in, ByteBuffer.allocate(MAX_BLOCK_BYTES).order(ByteOrder.LITTLE_ENDIAN));
        }
    }

    public void read(long storeId, BlockVisitor visitor) throws IOException {
        ByteBuffer block = ByteBuffer.allocateDirect(MAX_BLOCK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (FileChannel in = FileChannel.open(path)) {
            if (readHeader(in, block) != storeId || block.getLong() != sequence) {
                throw new DamagedException(path, 0, "it belongs to another store or sequence");
            }
            for (long number = 1; readBlock(in, block, number); number++) {
                visitor.visit(block);
            }
        }
    }

    /** Returns the store id, and leaves the block at the sequence. */
    private long readHeader(FileChannel in, ByteBuffer block) throws IOException {
        readBlock(in, block, 0);
        if (block.remaining() < 2 * Integer.BYTES + 2 * Long.BYTES || block.getInt() != MAGIC) {
            throw new DamagedException(path, 0, "it is not a snapshot");
        }
        NewerFormatException.check(path, "snapshot format", block.getInt(), FORMAT);
        return block.getLong();
    }

    private boolean readBlock(FileChannel in, ByteBuffer block, long number) throws IOException {
        long offset = in.position();
        fill(in, block.clear().limit(PREFIX_LENGTH), offset);
        int length = block.getInt();
        int checksum = block.getInt();
        if (length < 0 || length > MAX_BLOCK_BYTES) {
            throw new DamagedException(path, offset, "a block has an impossible length");
        }
        fill(in, block.clear().limit(length), offset);
        if (checksum(block, number) != checksum) {
            throw new DamagedException(path, offset, "a block's checksum is wrong");
        }
        return length > 0;
    }

    private void fill(FileChannel in, ByteBuffer buffer, long offset) throws IOException {
        while (buffer.hasRemaining()) {
            int read;
            try {
                read = in.read(buffer);
            } catch (IOException e) {
                throw new UnreadableException(path, offset, e);
            }
            if (read < 0) {
                throw new DamagedException(path, offset, "it ends early");
            }
        }
        buffer.flip();
    }

    static int checksum(ByteBuffer block, long number) {
        CRC32C crc = new CRC32C();
        crc.update(
                ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(0, number));
        crc.update(block.duplicate());
        return (int) crc.getValue();
    }
}
