package io.holdfast.engine.state;

import io.holdfast.engine.event.MessageChangedView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextColumn;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Language;
import io.holdfast.protocol.message.Situation;

/** What buyers are told, in each situation and language. */
public final class Templates extends TemplateRows {
    private static final int LANGUAGES = 2;

    private final TextColumn texts;

    Templates(Arena arena, Table chunks) {
        super(arena);
        texts = new TextColumn(this, TEXT, chunks);
    }

    public boolean has(Situation situation, Language language) {
        return row(situation.code(), language.code()) <= size();
    }

    /** Valid until the next is asked for. */
    public Text text(Situation situation, Language language) {
        return texts.load(row(situation.code(), language.code()));
    }

    void set(MessageChangedView event) {
        int row = row(event.situation(), event.language());
        if (row <= size()) {
            // A text can be stored only in a fresh row, and the one freed last is the next to be used.
            texts.release(row);
            freeRow(row);
        }
        Declared.checkNumber(newRow(), row);
        texts.store(row, event.text());
    }

    private static int row(int situation, int language) {
        return (situation - 1) * LANGUAGES + language;
    }
}
