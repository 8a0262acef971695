package io.holdfast.protocol.wire;

import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;

/** A checked command. */
public abstract class CommandView extends View {
    private byte[] bytes = new byte[0];
    private int start;
    private int end;

    public abstract int templateId();

    public abstract void sendTo(CommandHandler handler);

    /** The command's key, or nothing. */
    public Text key() {
        return Text.ABSENT;
    }

    /** The order that the command names, or nothing. */
    public Text order() {
        return Text.ABSENT;
    }

    /** Notes where the body that was just read lies. */
    final void locate(byte[] array, int bodyStart, int bodyEnd) {
        if (bytes != array) {
            bytes = array;
        }
        start = bodyStart;
        end = bodyEnd;
    }

    /** Moves {@code window} onto a write's contents: its whole body but the key, which comes last. */
    public final Text contents(Text window) {
        return window.wrap(bytes, start, end - key().length() - Short.BYTES - start);
    }
}
