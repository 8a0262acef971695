package io.holdfast.cli.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A sale that has already happened, and so is recorded whatever the stock. */
record LiveOrder(List<OrderRow> rows, Reserve command, boolean paid) implements Change {
    /** The most lines that an order can have. */
    static final int MAX_ROWS = 2048;

    /**
     * Gives out all the rows of one order. It loads whole or not at all, since its id can be used only once. A row with
     * no standing takes the order's first, because exports write an order's own fields on its first row alone.
     */
    static void give(List<OrderRow> all, ImportOptions options, Destination destination) throws IOException {
        Standing first = all.stream()
                .map(OrderRow::standing)
                .filter(each -> each != Standing.UNSTATED)
                .findFirst()
                .orElse(options.fixedStanding());
        List<OrderRow> live = all.stream()
                .filter(row -> row.quantity() > 0 && standingOf(row, first) != Standing.ENDED)
                .toList();
        String fault = faultOf(all, live, first);
        if (fault == null && !live.isEmpty()) {
            Reserve reserve = reserve(all, live);
            boolean paid = standingOf(live.get(0), first) == Standing.PAID;
            Integer holdSeconds = options.holdSeconds();
            destination.load(
                    new LiveOrder(live, holdSeconds == null ? reserve : reserve.withHoldSeconds(holdSeconds), paid));
        }
        for (OrderRow row : all) {
            if (row.quantity() == 0) {
                destination.leaveOut(row.line(), row.note());
            } else if (standingOf(row, first) == Standing.ENDED) {
                destination.leaveOut(row.line(), subject(row.order()) + " has shipped or ended");
            } else if (fault != null) {
                destination.leaveOut(row.line(), subject(row.order()) + " " + fault);
            } else if (!row.note().isEmpty()) {
                destination.remark(row.line(), row.note());
            }
        }
    }

    private static Standing standingOf(OrderRow row, Standing first) {
        return row.standing() == Standing.UNSTATED ? first : row.standing();
    }

    private static @Nullable String faultOf(List<OrderRow> all, List<OrderRow> live, Standing first) {
        Optional<OrderRow> unreadable = all.stream().filter(OrderRow::faulty).findFirst();
        if (unreadable.isPresent()) {
            return "is left out whole, because line " + unreadable.get().line() + " cannot be read";
        }
        if (first == Standing.UNSTATED) {
            return "has no status; say with --status whether such orders are paid";
        }
        if (live.stream().anyMatch(row -> standingOf(row, first) != standingOf(live.get(0), first))) {
            return "is paid on some rows and unpaid on others";
        }
        return stated(all, OrderRow::buyer).size() > 1
                        || stated(all, OrderRow::region).size() > 1
                ? "has more than one buyer or region"
                : null;
    }

    private static Reserve reserve(List<OrderRow> all, List<OrderRow> live) {
        Reserve reserve = Reserve.of(
                        all.get(0).order(), live.stream().map(OrderRow::toLine).toList())
                .withForce(true);
        for (String buyer : stated(all, OrderRow::buyer)) {
            reserve = reserve.withBuyer(buyer);
        }
        for (String region : stated(all, OrderRow::region)) {
            reserve = reserve.withRegion(region);
        }
        return reserve;
    }

    private static Set<String> stated(List<OrderRow> rows, Function<OrderRow, String> field) {
        Set<String> values = new HashSet<>();
        rows.forEach(row -> values.add(field.apply(row)));
        values.remove("");
        return values;
    }

    static String subject(String order) {
        return "order " + Words.quote(order);
    }

    @Override
    public String subject() {
        return subject(command.order());
    }

    @Override
    public long[] lines() {
        return rows.stream().mapToLong(OrderRow::line).toArray();
    }

    @Override
    public @Nullable Command<?> followUp() {
        return paid ? Confirm.of(command.order()) : null;
    }

    @Override
    public ObjectNode toJson() {
        ObjectNode json = Json.object()
                .put("order", command.order())
                .put("paid", paid)
                .put("buyer", command.buyer())
                .put("region", command.region());
        json.putArray("lines").addAll(command.lines().stream().map(Json::of).toList());
        return json.removeNulls();
    }
}
