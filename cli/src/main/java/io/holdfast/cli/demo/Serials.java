package io.holdfast.cli.demo;

/** Order ids and keys that are never used twice. */
final class Serials {
    private long orders = 100_000;
    private long documents = 5000;

    String order() {
        return "SO-" + ++orders;
    }

    String document(String kind) {
        return kind + "-" + ++documents;
    }
}
