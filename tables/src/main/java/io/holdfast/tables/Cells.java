package io.holdfast.tables;

import org.jspecify.annotations.Nullable;

/** A row as its file gives it: trimmed texts and, from a workbook, what kind of value each was. */
@SuppressWarnings("ArrayRecordComponent") // One is made for every row, and none is compared.
record Cells(long line, String[] texts, Kind @Nullable [] kinds) {
    enum Kind {
        TEXT,
        NUMBER,
        DATE
    }

    Kind kind(int column) {
        return kinds == null || column < 0 || column >= kinds.length ? Kind.TEXT : kinds[column];
    }

    boolean isBlank() {
        for (String text : texts) {
            if (!text.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    boolean hasNumber() {
        for (String text : texts) {
            if (!text.isEmpty() && Character.isDigit(text.charAt(0))) {
                return true;
            }
        }
        return false;
    }
}
