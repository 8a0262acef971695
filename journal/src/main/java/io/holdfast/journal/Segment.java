package io.holdfast.journal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One Chronicle queue of one file. Its name gives its first sequence, and so where the segment before it ends. */
record Segment(Path directory, long number, long firstSequence) {
    private static final Pattern NAME = Pattern.compile("(\\d{8,18})-(\\d{18})");

    static Segment of(Path journal, long number, long firstSequence) {
        return new Segment(
                journal.resolve(String.format(Locale.ROOT, "%08d-%018d", number, firstSequence)),
                number,
                firstSequence);
    }

    static List<Segment> list(Path journal) throws IOException {
        return DurableFiles.list(journal).stream()
                .map(path -> NAME.matcher(path.getFileName().toString()))
                .filter(Matcher::matches)
                .map(name -> of(journal, Long.parseLong(name.group(1)), Long.parseLong(name.group(2))))
                .sorted(Comparator.comparingLong(Segment::number))
                .toList();
    }

    /** Chronicle names a file after its clock, which {@link SegmentWriter} holds at zero. */
    Path file() {
        return directory.resolve("19700101F.cq4");
    }
}
