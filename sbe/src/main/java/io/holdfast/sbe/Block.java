package io.holdfast.sbe;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The body of a message or of a group's entry. On the wire come its scalars, then its groups, then its texts. */
public record Block(String name, int length, List<Scalar> scalars, List<Group> groups, List<VarData> texts) {
    /** All members by their SBE id, which is the order in which people read them. */
    public List<Member> members() {
        return Stream.of(scalars, groups, texts)
                .<Member>flatMap(List::stream)
                .sorted(Comparator.comparingInt(Member::id))
                .toList();
    }
}
