package io.holdfast.engine.ring;

import io.holdfast.journal.Disk;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.SegmentWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A disk under an in-memory file system, which plays the page cache. It is as hostile as POSIX allows: after a power cut,
 * each unsynced sector, file length and directory entry is there or not, independently; and a failed sync marks its
 * sectors clean without writing them. Each instance lasts until one crash, and then hands over to the next.
 */
final class SimulatedDisk implements Disk {
    enum Fault {
        POWER_CUT,
        KILL,
        FAILED_SYNC
    }

    /** A file or directory as the platter has it. {@code clean} is the cache as of its last write-back. */
    private static final class Inode {
        final boolean isDirectory;
        Map<String, Inode> entries = new TreeMap<>();
        byte[] durable = {};
        byte[] clean = {};

        Inode(boolean isDirectory) {
            this.isDirectory = isDirectory;
        }
    }

    /** Small, to keep the files so. Nothing here cuts a synced file, so this only has to raise no false alarm. */
    private static final int SPARE_BYTES = 4096;

    private final Random random;
    private final int sectorBytes;
    private final Path root;
    private final Map<Object, Inode> inodes = new HashMap<>();
    private Fault fault;
    private int operationsUntilFault = -1;
    private Fault struck;
    private SimulatedDisk next;

    SimulatedDisk(Path root, Random random, int sectorBytes) {
        this.root = root;
        this.random = random;
        this.sectorBytes = sectorBytes;
    }

    Path root() {
        return root;
    }

    void arm(Fault kind, int operations) {
        fault = kind;
        operationsUntilFault = operations;
    }

    /** The armed fault, if it has happened. */
    Optional<Fault> struck() {
        return Optional.ofNullable(struck);
    }

    boolean hasCrashed() {
        return next != null;
    }

    /** What the next process finds. Whatever the dead one still does to this disk makes no difference to that. */
    SimulatedDisk crash(boolean powerCut) throws IOException {
        if (next == null) {
            SimulatedDisk after = new SimulatedDisk(root.resolveSibling(root.getFileName() + "+"), random, sectorBytes);
            if (powerCut) {
                after.copySurvivors(inode(root), root, after.root, this);
            } else {
                after.copyCache(root, after.root, this);
            }
            next = after;
        }
        return next;
    }

    @Override
    public void write(FileChannel channel, ByteBuffer bytes, Path file) throws IOException {
        if (strikes(false)) {
            channel.write(bytes.limit(bytes.position() + random.nextInt(bytes.remaining() + 1)));
            die();
        }
        Disk.super.write(channel, bytes, file);
    }

    @Override
    public void force(FileChannel channel, Path file) throws IOException {
        boolean fails = strikes(true);
        if (fails && fault != Fault.FAILED_SYNC && random.nextBoolean()) {
            die();
        }
        writeBack(inode(file), Files.readAllBytes(file), fails);
        if (fails) {
            die();
        }
    }

    @Override
    public void forceDirectory(Path directory) throws IOException {
        if (strikes(true)) {
            die();
        }
        inode(directory).entries = entriesOf(directory);
    }

    @Override
    public long usableBytes(Path directory) {
        return Long.MAX_VALUE;
    }

    /** Chronicle needs real files. Here a record follows a word of framing, as it does there. */
    @Override
    public SegmentWriter createSegment(Path file, ByteBuffer record) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        SegmentWriter writer = new SegmentWriter() {
            private long length;

            @Override
            public long length() {
                return length;
            }

            @Override
            public long spareBytes() {
                return SPARE_BYTES;
            }

            @Override
            public void append() throws IOException {
                ByteBuffer framed = ByteBuffer.allocate((record.limit() + 2 * Integer.BYTES - 1) & -Integer.BYTES);
                channel.position(length);
                length += framed.capacity();
                channel.write(ByteBuffer.allocate(1), length + SPARE_BYTES - 1);
                write(
                        channel,
                        framed.putInt(record.limit()).put(record.duplicate()).clear(),
                        file);
            }

            @Override
            public void force() throws IOException {
                SimulatedDisk.this.force(channel, file);
            }

            @Override
            public void close() throws IOException {
                channel.close();
            }
        };
        writer.append();
        return writer;
    }

    private boolean strikes(boolean isSync) throws IOException {
        if (hasCrashed()) {
            throw new IOException("the process is dead");
        }
        return (isSync || fault != Fault.FAILED_SYNC) && operationsUntilFault-- == 0;
    }

    private void die() throws IOException {
        struck = fault;
        if (fault != Fault.FAILED_SYNC) {
            crash(fault == Fault.POWER_CUT);
        }
        throw new IOException("simulated " + fault);
    }

    private void writeBack(Inode inode, byte[] cache, boolean partly) {
        byte[] clean = Arrays.copyOf(inode.clean, cache.length);
        byte[] durable = Arrays.copyOf(inode.durable, cache.length);
        double share = partly ? random.nextDouble(1.3) : 1;
        for (int from = 0; from < cache.length; from += sectorBytes) {
            int to = Math.min(from + sectorBytes, cache.length);
            if (!Arrays.equals(cache, from, to, clean, from, to) || to > inode.clean.length) {
                System.arraycopy(cache, from, durable, from, !partly || random.nextDouble() < share ? to - from : 0);
            }
        }
        boolean keepsOldLength = partly && random.nextInt(4) == 0;
        inode.durable = keepsOldLength ? Arrays.copyOf(durable, inode.durable.length) : durable;
        inode.clean = cache;
    }

    /** {@code cached} is where the old cache has this inode, or null if it has been deleted or renamed there. */
    private void copySurvivors(Inode inode, Path cached, Path to, SimulatedDisk old) throws IOException {
        if (!inode.isDirectory) {
            if (cached != null) {
                writeBack(inode, Files.readAllBytes(cached), true);
            }
            Inode copy = inode(Files.write(to, inode.durable));
            copy.durable = inode.durable;
            copy.clean = inode.durable;
            return;
        }
        Files.createDirectory(to);
        Map<String, Inode> current = cached == null ? inode.entries : old.entriesOf(cached);
        Set<String> names = new TreeSet<>(current.keySet());
        names.addAll(inode.entries.keySet());
        for (String name : names) {
            Inode survivor = (random.nextBoolean() ? current : inode.entries).get(name);
            if (survivor != null) {
                copySurvivors(
                        survivor,
                        cached != null && survivor == current.get(name) ? cached.resolve(name) : null,
                        to.resolve(name),
                        old);
            }
        }
        inode(to).entries = entriesOf(to);
    }

    private void copyCache(Path from, Path to, SimulatedDisk old) throws IOException {
        inodes.put(keyOf(Files.copy(from, to)), old.inode(from));
        for (Path entry : DurableFiles.list(from)) {
            copyCache(entry, to.resolve(entry.getFileName()), old);
        }
    }

    private Map<String, Inode> entriesOf(Path directory) throws IOException {
        Map<String, Inode> entries = new TreeMap<>();
        for (Path entry : DurableFiles.list(directory)) {
            entries.put(entry.getFileName().toString(), inode(entry));
        }
        return entries;
    }

    private Inode inode(Path path) throws IOException {
        return inodes.computeIfAbsent(keyOf(path), key -> new Inode(Files.isDirectory(path)));
    }

    private static Object keyOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }

    @Override
    public void uncache(Path file) {
        // The kernel knows nothing of these files.
    }
}
