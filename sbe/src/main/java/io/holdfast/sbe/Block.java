package io.holdfast.sbe;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The body of a message or of a group's entry. On the wire come its scalars, then its groups, then its texts. */
public record Block(
        String name, int length, List<Scalar> scalars, List<Group> groups, List<VarData> texts, List<Member> members) {
    /** Puts the members in order of their SBE id, which is the order in which people read them. */
    Block(String name, int length, List<Scalar> scalars, List<Group> groups, List<VarData> texts) {
        this(
                name,
                length,
                scalars,
                groups,
                texts,
                Stream.of(scalars, groups, texts)
                        .<Member>flatMap(List::stream)
                        .sorted(Comparator.comparingInt(Member::id))
                        .toList());
    }

    public Optional<Member> member(String memberName) {
        for (Member member : members) {
            if (member.name().equals(memberName)) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }
}
