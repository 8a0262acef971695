package io.holdfast.journal;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** One Chronicle queue of one file. Its name gives its first sequence, and so where the segment before it ends. */
public record Segment(Path directory, long number, long firstSequence) {
    private static final Pattern NAME = Pattern.compile("(\\d{8,18})-(\\d{18})");

    static Segment of(Path journal, long number, long firstSequence) {
        return new Segment(
                journal.resolve(String.format(Locale.ROOT, "%08d-%018d", number, firstSequence)),
                number,
                firstSequence);
    }

    public static List<Segment> list(Path journal) throws IOException {
        return DurableFiles.list(journal).stream()
                .map(path -> NAME.matcher(path.getFileName().toString()))
                .filter(Matcher::matches)
                .map(name -> of(journal, Long.parseLong(name.group(1)), Long.parseLong(name.group(2))))
                .sorted(Comparator.comparingLong(Segment::number))
                .toList();
    }

    /** Chronicle names a file after its clock, which {@link ChronicleSegment} holds at zero. */
    public Path file() {
        return directory.resolve("19700101F.cq4");
    }

    /** The file, or the link to it, that takes the queue's place once it is archived. */
    public Path archive() {
        return directory.resolve("records.gz");
    }

    /** An empty file that says HEAD has named this segment. */
    public Path commitMark() {
        return directory.resolve("committed");
    }

    Path readablePath() {
        return Files.exists(file()) || !Files.exists(archive(), LinkOption.NOFOLLOW_LINKS) ? file() : archive();
    }

    /** Scans for one store's records, or for those of whichever comes first. */
    SegmentScanner scan(OptionalLong storeId) throws IOException {
        try {
            return new SegmentScanner(PageCache.readOnce(file()), file(), storeId);
        } catch (NoSuchFileException e) {
            if (Files.exists(archive())) {
                return new SegmentScanner(inflate(archive()), archive(), storeId);
            }
            throw new DamagedException(
                    readablePath(),
                    Files.isSymbolicLink(archive())
                            ? "it was archived to " + Files.readSymbolicLink(archive()) + ", which is not there"
                            : "it is missing");
        }
    }

    /** A broken header reads as an empty file, whose records are then reported as missing. */
    static InputStream inflate(Path archive) throws IOException {
        InputStream in = Files.newInputStream(archive);
        try {
            return new GZIPInputStream(in, 64 << 10);
        } catch (ZipException | EOFException e) {
            in.close();
            return InputStream.nullInputStream();
        } catch (IOException e) {
            in.close();
            throw new UnreadableException(archive, e);
        }
    }
}
