package io.holdfast.protocol.message;

/**
 * Something to ask of an engine.
 *
 * @param <R> what it answers when it is carried out
 */
public interface Command<R> {}
