package io.holdfast.engine.ledger.feed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.engine.event.EventViews;
import io.holdfast.engine.ledger.index.Events;
import io.holdfast.engine.ledger.index.Kind;
import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Balance;
import io.holdfast.protocol.message.CaseKind;
import io.holdfast.protocol.message.CaseOutcome;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.FeedEvent;
import io.holdfast.protocol.message.Language;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Refund;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.message.Situation;
import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.JsonDecoder;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an event for readers outside, from the event schema: numbers and codes become names, and secrets are left out. */
final class EventJson {
    private static final Set<String> PRIVATE_EVENTS = Set.of(
            "StoreCreated",
            "MemoryGranted",
            "ActorChanged",
            "KeyUsed",
            "TokenGranted",
            "TokenRevoked",
            "WebhookChanged");
    private static final Set<String> PRIVATE_FIELDS = Set.of("fingerprint", "buyer");

    // By field, or by event and field.
    private static final Map<String, Kind> NUMBERS = Map.ofEntries(
            Map.entry("sku", Kind.SKU),
            Map.entry("substitute", Kind.SKU),
            Map.entry("location", Kind.LOCATION),
            Map.entry("heldAt", Kind.LOCATION),
            Map.entry("from", Kind.LOCATION),
            Map.entry("to", Kind.LOCATION),
            Map.entry("QuotaTransferred.from", Kind.CAMPAIGN),
            Map.entry("QuotaTransferred.to", Kind.CAMPAIGN),
            Map.entry("campaign", Kind.CAMPAIGN),
            Map.entry("category", Kind.CATEGORY),
            Map.entry("region", Kind.REGION),
            Map.entry("LimitsCharged.limit", Kind.LIMIT),
            Map.entry("LimitCreated.limit", Kind.LIMIT),
            Map.entry("LimitChanged.limit", Kind.LIMIT),
            Map.entry("LimitRemoved.limit", Kind.LIMIT));
    private static final Map<String, IntFunction<@Nullable Object>> CODES = Map.ofEntries(
            Map.entry("mode", Mode::of),
            Map.entry("risk", Risk::of),
            Map.entry("refund", Refund::of),
            Map.entry("situation", Situation::of),
            Map.entry("outcome", CaseOutcome::of),
            Map.entry("language", Language::of),
            Map.entry("AlertRaised.kind", AlertKind::of),
            Map.entry("CaseOpened.kind", CaseKind::of),
            Map.entry("LocationChanged.kind", LocationKind::of),
            Map.entry("setting", EventJson::setting),
            Map.entry("check", Check::of),
            Map.entry("balance", Balance::of),
            Map.entry("TransfersRefused.cause", Result::of));

    /** The events that the feed has, by name. */
    static final Map<String, Message> TYPES = Schema.load(EventViews.class.getPackageName()).messages().stream()
            .filter(type ->
                    !PRIVATE_EVENTS.contains(type.name()) && !type.name().endsWith("Forgotten"))
            .collect(Collectors.toUnmodifiableMap(Message::name, type -> type));

    private final LedgerIndex index;

    EventJson(LedgerIndex index) {
        this.index = index;
    }

    FeedEvent write(Message type, Events event) throws IOException {
        ObjectNode data = JsonDecoder.decode(type, event.body());
        resolve(type.name(), type.body(), data, event.sequence());
        Instant time = Instant.ofEpochMilli(event.timeMs());
        String actor = event.actor().isEmpty() ? null : event.actor().toString();
        ObjectNode json = data.objectNode()
                .put("sequence", event.sequence())
                .put("time", time.toString())
                .put("kind", type.name())
                .put("actor", actor);
        json.removeNulls().set("data", data);
        return new FeedEvent(
                event.sequence(),
                time,
                type.name(),
                actor,
                data.path("order").textValue(),
                data.path("sku").textValue(),
                json.toString());
    }

    private void resolve(String type, Block block, ObjectNode json, long sequence) throws IOException {
        json.remove(PRIVATE_FIELDS);
        for (Scalar scalar : block.scalars()) {
            String field = scalar.name();
            Kind kind = NUMBERS.getOrDefault(type + "." + field, NUMBERS.get(field));
            IntFunction<@Nullable Object> codes = CODES.getOrDefault(type + "." + field, CODES.get(field));
            int number = json.path(field).asInt();
            if (kind != null) {
                json.put(field, number == 0 ? null : index.name(kind, number, sequence));
            } else if (codes != null && scalar.size() == Byte.BYTES) {
                json.put(field, Objects.toString(codes.apply(number), null));
            } else if (scalar.kind() == Scalar.Kind.TIME
                    && isNever(json.path(field).asText())) {
                json.remove(field);
            }
        }
        json.removeNulls();
        for (Group group : block.groups()) {
            for (JsonNode entry : json.path(group.name())) {
                resolve(type, group.entry(), (ObjectNode) entry, sequence);
            }
        }
    }

    /** Events have the first or the last of all times where there is none. */
    private static boolean isNever(String time) {
        return time.equals(Instant.EPOCH.toString()) || time.startsWith("+") || time.startsWith("-");
    }

    private static @Nullable Setting setting(int number) {
        return Stream.of(Setting.values())
                .filter(setting -> setting.number() == number)
                .findFirst()
                .orElse(null);
    }
}
