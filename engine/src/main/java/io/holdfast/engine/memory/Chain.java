package io.holdfast.engine.memory;

import static io.holdfast.engine.memory.Table.NONE;

/** Doubly linked lists whose links lie in the members' rows, and whose ends lie in their owner's. */
public final class Chain {
    private static final int PREVIOUS = 0;
    private static final int NEXT = Integer.BYTES;
    private static final int FIRST = 0;
    private static final int LAST = Integer.BYTES;

    private final Table owners;
    private final int endsOffset;
    private final Table members;
    private final int linksOffset;

    public Chain(Table owners, int endsOffset, Table members, int linksOffset) {
        this.owners = owners;
        this.endsOffset = endsOffset;
        this.members = members;
        this.linksOffset = linksOffset;
    }

    public int first(int owner) {
        return Memory.getInt(owners.address(owner) + endsOffset + FIRST);
    }

    public int last(int owner) {
        return Memory.getInt(owners.address(owner) + endsOffset + LAST);
    }

    public int previous(int member) {
        return Memory.getInt(members.address(member) + linksOffset + PREVIOUS);
    }

    public int next(int member) {
        return Memory.getInt(members.address(member) + linksOffset + NEXT);
    }

    /** Puts {@code member} before {@code successor}, or last if that is no row. */
    public void insert(int owner, int member, int successor) {
        int predecessor = successor == NONE ? last(owner) : previous(successor);
        long links = members.addressToChange(member) + linksOffset;
        Memory.putInt(links + PREVIOUS, predecessor);
        Memory.putInt(links + NEXT, successor);
        Memory.putInt(linkAfter(owner, predecessor), member);
        Memory.putInt(linkBefore(owner, successor), member);
    }

    public void remove(int owner, int member) {
        int predecessor = previous(member);
        int successor = next(member);
        Memory.putInt(linkAfter(owner, predecessor), successor);
        Memory.putInt(linkBefore(owner, successor), predecessor);
    }

    private long linkAfter(int owner, int member) {
        return member == NONE
                ? owners.addressToChange(owner) + endsOffset + FIRST
                : members.addressToChange(member) + linksOffset + NEXT;
    }

    private long linkBefore(int owner, int member) {
        return member == NONE
                ? owners.addressToChange(owner) + endsOffset + LAST
                : members.addressToChange(member) + linksOffset + PREVIOUS;
    }
}
