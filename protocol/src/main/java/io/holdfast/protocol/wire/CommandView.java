package io.holdfast.protocol.wire;

import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import io.holdfast.protocol.message.Role;

/**
 * A checked command. What the engine asks of every command is in fields here, because with many kinds in play an
 * overridden method would be a slow call each time.
 */
public abstract class CommandView extends View {
    final Text key = new Text();
    final Text order = new Text();

    private final int templateId;
    private int allowedRoles;
    private byte[] bytes = new byte[0];
    private int start;
    private int end;

    CommandView(int templateId, Role... roles) {
        this.templateId = templateId;
        for (Role role : roles) {
            allowedRoles |= 1 << role.code();
        }
    }

    public final boolean allows(Role role) {
        return (allowedRoles & 1 << role.code()) != 0;
    }

    public final int templateId() {
        return templateId;
    }

    /** The command's key, or nothing. */
    public final Text key() {
        return key;
    }

    /** The order that the command names, or nothing. */
    public final Text order() {
        return order;
    }

    /** The array that holds the command. */
    public final byte[] bytes() {
        return bytes;
    }

    public final int contentsOffset() {
        return start;
    }

    /** A write's contents are its whole body but the key, which comes last. */
    public final int contentsLength() {
        return end - key.length() - Short.BYTES - start;
    }

    /** Notes where the body that was just read lies. */
    final void locate(byte[] array, int bodyStart, int bodyEnd) {
        if (bytes != array) {
            bytes = array;
        }
        start = bodyStart;
        end = bodyEnd;
    }
}
