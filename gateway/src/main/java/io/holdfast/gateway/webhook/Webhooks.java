package io.holdfast.gateway.webhook;

import static io.holdfast.protocol.codec.RecordValues.encode;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Operations;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.WebhookStatus;
import io.holdfast.protocol.pipeline.Clerk;
import io.holdfast.protocol.wire.CommandView;
import io.holdfast.protocol.wire.DoneWriter;
import io.holdfast.protocol.wire.RemoveWebhookView;
import io.holdfast.protocol.wire.SetWebhookView;
import io.holdfast.protocol.wire.WebhookPageWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A server's webhooks. They are kept in a private file and not in the journal, so that no backup has their secrets and no
 * restored copy posts to them. Thread-safe.
 */
public final class Webhooks implements Clerk, AutoCloseable {
    public static final Duration FIRST_BACK_OFF = Duration.ofSeconds(1);

    private static final Logger LOG = LoggerFactory.getLogger(Webhooks.class);
    private static final int MAX_WEBHOOKS = 16;

    /** Gives a file, which only its owner can read, its new contents durably, and whole or not at all. */
    public interface Saver {
        void replace(Path file, byte[] contents) throws IOException;
    }

    private final Map<String, Courier> couriers = new TreeMap<>();
    private final Operations shop;
    private final Path file;
    private final Saver saver;
    private final Duration firstBackOff;
    private boolean closed;

    private Webhooks(Operations shop, Path file, Saver saver, Duration firstBackOff) {
        this.shop = shop;
        this.file = file;
        this.saver = saver;
        this.firstBackOff = firstBackOff;
    }

    /** Goes on delivering where the last server on a data directory stopped. Close it before the engine. */
    public static Webhooks start(Operations shop, Path data, Saver saver, Duration firstBackOff) throws IOException {
        Webhooks webhooks = new Webhooks(shop, data.resolve("webhooks.json"), saver, firstBackOff);
        read(webhooks.file).forEach(webhooks::launch);
        return webhooks;
    }

    @Override
    public synchronized Output answer(CommandView command, long sequence) throws IOException {
        FrameSink reply = new FrameSink(new Output());
        if (closed) {
            throw new RefusedException(Result.UNAVAILABLE, "the server is stopping");
        } else if (command instanceof SetWebhookView set) {
            set(set, sequence);
            new DoneWriter(reply).write(Result.OK, false);
        } else if (command instanceof RemoveWebhookView remove) {
            remove(remove.name().toString());
            new DoneWriter(reply).write(Result.OK, false);
        } else {
            list(new WebhookPageWriter(reply), sequence);
        }
        return reply.output();
    }

    @Override
    public synchronized void close() {
        couriers.values().forEach(Courier::stop);
        if (!couriers.isEmpty()) {
            saveCursors();
        }
        closed = true;
    }

    /** The parser's own message could quote a secret. */
    private static List<Webhook> read(Path file) throws IOException {
        try {
            return Files.exists(file)
                    ? List.of(Json.MAPPER.readValue(Files.readAllBytes(file), Webhook[].class))
                    : List.of();
        } catch (JsonProcessingException e) {
            throw new IOException(file + " is damaged; delete it, and set the webhooks again");
        }
    }

    private synchronized void launch(Webhook webhook) {
        Courier courier = new Courier(webhook, shop, this::saveCursors, firstBackOff);
        couriers.put(webhook.name(), courier);
        courier.start();
    }

    private void set(SetWebhookView command, long sequence) throws IOException {
        Courier courier = couriers.get(command.name().toString());
        Webhook webhook = Webhook.set(courier == null ? null : courier.webhook(), command, sequence);
        if (courier == null && couriers.size() >= MAX_WEBHOOKS) {
            throw new RefusedException(Result.CAPACITY, "There are " + MAX_WEBHOOKS + " webhooks already. Remove one.");
        }
        save(Stream.concat(allBut(webhook.name()), Stream.of(webhook)));
        if (courier == null) {
            launch(webhook);
        } else {
            courier.change(webhook);
        }
    }

    private void remove(String name) throws IOException {
        Courier courier = couriers.get(name);
        if (courier == null) {
            throw new RefusedException(Result.UNKNOWN_WEBHOOK, Result.UNKNOWN_WEBHOOK.description());
        }
        save(allBut(name));
        couriers.remove(name);
        courier.stop();
    }

    private void list(WebhookPageWriter page, long sequence) {
        page.begin(Result.OK, false);
        for (Courier courier : couriers.values()) {
            WebhookStatus status = courier.status(sequence);
            page.add(
                    Text.of(status.name()),
                    Text.of(status.address()),
                    status.cursor(),
                    status.lag(),
                    encode("pendingSince", status.pendingSince()),
                    status.failures(),
                    encode("nextAttemptAt", status.nextAttemptAt()),
                    encode("lastError", status.lastError()));
        }
        page.end();
    }

    private Stream<Webhook> allBut(String name) {
        return couriers.values().stream()
                .map(Courier::webhook)
                .filter(webhook -> !webhook.name().equals(name));
    }

    private synchronized void saveCursors() {
        try {
            if (!closed) {
                save(couriers.values().stream().map(Courier::webhook));
            }
        } catch (IOException e) {
            LOG.warn("{} could not be written, so events may be posted again after a restart: {}", file, e.toString());
        }
    }

    private void save(Stream<Webhook> webhooks) throws IOException {
        saver.replace(file, Json.MAPPER.writeValueAsBytes(webhooks.toList()));
    }
}
