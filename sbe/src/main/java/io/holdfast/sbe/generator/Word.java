package io.holdfast.sbe.generator;

import static java.util.stream.Collectors.joining;

import io.holdfast.sbe.Block;
import io.holdfast.sbe.Scalar;
import java.util.ArrayList;
import java.util.List;

/**
 * Neighbouring scalars that fit in eight bytes. Each access to a byte array costs a bounds check and stops the JIT from
 * reusing what it had loaded, so flyweights move a word at a time.
 */
record Word(int offset, List<Scalar> scalars) {
    static List<Word> of(Block block) {
        List<Word> words = new ArrayList<>();
        for (Scalar scalar : block.scalars()) {
            if (words.isEmpty()
                    || scalar.offset() + scalar.size()
                            > words.get(words.size() - 1).offset() + Long.BYTES) {
                words.add(new Word(scalar.offset(), new ArrayList<>()));
            }
            words.get(words.size() - 1).scalars().add(scalar);
        }
        return words;
    }

    /** An expression for the word, from variables named after its scalars. */
    String packed() {
        return scalars.stream()
                .map(scalar -> scalar.size() == Long.BYTES
                        ? scalar.name()
                        : Java.fill(
                                "(($0) & $1L) << $2",
                                Java.toNumber(scalar, scalar.name()),
                                mask(scalar),
                                shift(scalar)))
                .collect(joining(" | "));
    }

    /** An expression for one scalar's number, from the variable that holds the word. */
    String unpacked(Scalar scalar, String word) {
        return scalar.size() == Long.BYTES
                ? word
                : Java.fill("(int) ($0 >>> $1 & $2L)", word, shift(scalar), mask(scalar));
    }

    private int shift(Scalar scalar) {
        return (scalar.offset() - offset) * Byte.SIZE;
    }

    private static long mask(Scalar scalar) {
        return (1L << (scalar.size() * Byte.SIZE)) - 1;
    }
}
