package io.holdfast.tables;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column to look for, by the headings that it goes under. Case, spacing and punctuation do not matter. */
public final class Column {
    private final String label;
    private final List<Set<String>> ranks;
    private final @Nullable String option;
    private final @Nullable String chosen;

    private Column(String label, List<Set<String>> ranks, @Nullable String option, @Nullable String chosen) {
        this.label = label;
        this.ranks = ranks;
        this.option = option;
        this.chosen = chosen;
    }

    /**
     * Each of {@code ranks} is a list of headings with commas between them. An earlier rank wins over a later one, and
     * a file with two columns of the winning rank is ambiguous.
     */
    public static Column of(String label, String... ranks) {
        return new Column(label, Stream.of(ranks).map(Words::setOf).toList(), null, null);
    }

    /** This column, which the user can name with {@code option}, and has done if {@code heading} is not null. */
    public Column namedBy(String option, @Nullable String heading) {
        return new Column(label, heading == null ? ranks : List.of(Set.of(Words.fold(heading))), option, heading);
    }

    /** This column with more headings, which win over its others, though not over the user's choice. */
    public Column preferring(String headings) {
        return chosen != null
                ? this
                : new Column(
                        label,
                        Stream.concat(Stream.of(Words.setOf(headings)), ranks.stream())
                                .toList(),
                        option,
                        null);
    }

    public String label() {
        return label;
    }

    /** The heading that the user chose. */
    public @Nullable String chosen() {
        return chosen;
    }

    List<Set<String>> ranks() {
        return ranks;
    }

    String absence() {
        return chosen != null
                ? "no column " + Words.quote(chosen) + " (" + option + ")"
                : "no " + label + " column" + advice();
    }

    String advice() {
        return option == null ? "" : " (name one with " + option + ")";
    }
}
