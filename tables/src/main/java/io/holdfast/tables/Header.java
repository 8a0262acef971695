package io.holdfast.tables;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The row that names a table's columns. */
public final class Header {
    /** The place of a column that the table lacks. Every row is blank there. */
    public static final int ABSENT = -1;

    /** Notes that change nothing of a heading's meaning. "Stock (boxes)" is not one. */
    private static final Pattern NOTE = Pattern.compile(
            "(?i)[(\\[（] ?(pcs|pieces|units|ea|each|km|miles|not editable|current|required|件|个|公里|元|必填) ?[)\\]）]$");

    private final TableFile file;
    private final long line;
    private final List<String> headings;
    private final List<String> folded;

    Header(TableFile file, Cells cells) {
        this.file = file;
        line = cells.line();
        headings = List.of(cells.texts());
        folded = headings.stream()
                .map(heading -> Words.fold(NOTE.matcher(heading).replaceFirst("")))
                .toList();
    }

    public long line() {
        return line;
    }

    /** As written, less outer spaces. Some may be empty. */
    public List<String> headings() {
        return headings;
    }

    public boolean has(Column column) {
        return !matches(column).isEmpty();
    }

    /** Those of {@code columns} that it does not have. */
    public List<Column> lacking(Column... columns) {
        return Stream.of(columns).filter(column -> !has(column)).toList();
    }

    /**
     * The column's place, from 0, or {@link #ABSENT}.
     *
     * @throws IOException if two columns could be meant, or the user named one that is not there
     */
    public int find(Column column) throws IOException {
        List<Integer> places = matches(column);
        if (places.size() > 1) {
            throw file.fault("has more than one " + column.label() + " column on line " + line + ": "
                    + places.stream()
                            .map(place -> Words.quote(headings.get(place)))
                            .collect(joining(" and "))
                    + column.advice());
        }
        if (places.isEmpty() && column.chosen() != null) {
            throw file.fault("has " + column.absence() + "; " + this);
        }
        return places.isEmpty() ? ABSENT : places.get(0);
    }

    /** The places of the named columns that have none of the headings of {@code known}. */
    public List<Integer> others(Column... known) {
        return placesWhere(place -> !headings.get(place).isEmpty()
                && Stream.of(known)
                        .flatMap(column -> column.ranks().stream())
                        .noneMatch(rank -> goesUnder(place, rank)));
    }

    boolean repeats(Header other) {
        return folded.subList(0, namedWidth()).equals(other.folded.subList(0, other.namedWidth()));
    }

    /** The columns up to the last that has a heading. */
    int namedWidth() {
        int width = headings.size();
        while (width > 0 && headings.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    boolean isChinese() {
        return headings.stream().flatMapToInt(String::codePoints).anyMatch(Character::isIdeographic);
    }

    private List<Integer> matches(Column column) {
        List<Integer> exact = placesWhere(place -> headings.get(place).equals(column.chosen()));
        return !exact.isEmpty()
                ? exact
                : column.ranks().stream()
                        .map(rank -> placesWhere(place -> goesUnder(place, rank)))
                        .filter(places -> !places.isEmpty())
                        .findFirst()
                        .orElse(List.of());
    }

    private boolean goesUnder(int place, Set<String> rank) {
        return !folded.get(place).isEmpty()
                && (rank.contains(folded.get(place)) || rank.contains(Words.fold(headings.get(place))));
    }

    private List<Integer> placesWhere(IntPredicate test) {
        return IntStream.range(0, headings.size()).filter(test).boxed().toList();
    }

    @Override
    public String toString() {
        return "line " + line + " has "
                + headings.stream()
                        .filter(heading -> !heading.isEmpty())
                        .limit(30)
                        .map(Words::quote)
                        .collect(joining(", "));
    }
}
