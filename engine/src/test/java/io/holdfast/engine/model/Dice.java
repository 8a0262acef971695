package io.holdfast.engine.model;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The seeded choices that a stream of commands is made of. */
abstract class Dice {
    /** Their lengths fall on both sides of each boundary in how names are stored. */
    public static final List<String> SKUS =
            List.of("mug", "蓝牙耳机 Pro", "s".repeat(21), "s".repeat(20) + "t", "x".repeat(128));

    static final List<String> LOCATIONS = List.of("main", "east", "west", "上海仓");

    final Random random;

    /** How much of a stream is about warehouses: in some, nothing. */
    final int warehouses;

    private int keys;

    Dice(Random random) {
        this.random = random;
        warehouses = 8 * random.nextInt(4);
    }

    <T> List<T> some(Supplier<T> maker) {
        return Stream.generate(maker)
                .limit(chance(50) ? 1 : 1 + random.nextInt(4))
                .toList();
    }

    String sku() {
        return chance(60) ? SKUS.get(0) : pick(SKUS);
    }

    String location() {
        return warehouses == 0 && chance(90) ? "main" : pick(LOCATIONS);
    }

    String region() {
        return pick(List.of("north", "南方", "abroad"));
    }

    /** A little ahead, now, or up to a minute ago. */
    Instant recently(Instant now) {
        return chance(30) ? now : now.plusMillis(2000 - random.nextInt(chance(70) ? 8000 : 60_000));
    }

    String key() {
        int number = chance(4) ? Math.max(keys - random.nextInt(20), 0) : ++keys;
        return "k".repeat(number % 50) + number;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Null otherwise. */
    <T> T sometimes(int percent, T value) {
        return chance(percent) ? value : null;
    }

    boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
