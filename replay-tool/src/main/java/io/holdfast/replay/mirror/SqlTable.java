package io.holdfast.replay.mirror;

import static java.util.stream.Collectors.joining;

import io.holdfast.engine.ledger.Fact;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One of the mirror's tables. Every value reaches it as a parameter.
 *
 * @param keyColumns how many of the first columns are its primary key
 */
record SqlTable(String name, List<Field> fields, int keyColumns, List<String> indexes) {
    static final SqlTable CURSOR = of("mirror", "#id #store_id #sequence #time_ms", 1);
    static final SqlTable LEDGER = of(
            "ledger",
            "#sequence #entry @event_time actor reason sku location campaign order_id reference fact #units #balance_before #balance_after",
            2,
            "sku",
            "order_id");
    static final SqlTable STOCK = of("stock", "sku location" + columnsOf(Fact.OF_STOCK), 2);
    static final SqlTable ACCOUNTS = of("accounts", "sku campaign" + columnsOf(Fact.OF_ACCOUNT), 2);
    static final SqlTable ORDERS =
            of("orders", "order_id state #paid #held #committed #shipped #unbacked @deadline #sequence @event_time", 1);

    private static final int ROWS_A_BATCH = 2000;

    private enum Type {
        NAME,
        NUMBER,
        TIME
    }

    private record Field(String name, Type type) {}

    /** What becomes of a row whose key is there already. */
    enum Conflict {
        FAIL,
        REPLACE,
        KEEP
    }

    static String columnOf(Fact fact) {
        return fact.name().toLowerCase(Locale.ROOT);
    }

    void create(Connection connection, Dialect dialect) throws SQLException {
        String definition = fields.stream()
                .map(field -> field.name() + " "
                        + switch (field.type()) {
                            case NAME -> "VARCHAR(128)";
                            case NUMBER -> "BIGINT NOT NULL";
                            case TIME -> dialect.timeType();
                        })
                .collect(
                        joining(", ", "", ", PRIMARY KEY (" + String.join(", ", names().subList(0, keyColumns)) + ")"));
        for (String sql : dialect.create(name, definition, indexes)) {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                statement.execute();
            }
        }
    }

    /** A value is a text or a {@code Long}, which for a time is its milliseconds. The empty text is NULL. */
    void insert(Connection connection, Dialect dialect, Conflict conflict, Collection<List<Object>> rows)
            throws SQLException {
        if (rows.isEmpty()) {
            return;
        }
        List<String> names = names();
        List<String> replaced = conflict == Conflict.REPLACE ? names.subList(keyColumns, names.size()) : List.of();
        String sql = "INSERT INTO " + name + " (" + String.join(", ", names) + ") VALUES (?"
                + ", ?".repeat(names.size() - 1) + ")"
                + (conflict == Conflict.FAIL ? "" : dialect.onConflict(names.subList(0, keyColumns), replaced));
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            int count = 0;
            for (List<Object> row : rows) {
                bind(statement, dialect, row);
                statement.addBatch();
                if (++count % ROWS_A_BATCH == 0 || count == rows.size()) {
                    statement.executeBatch();
                }
            }
        }
    }

    private void bind(PreparedStatement statement, Dialect dialect, List<Object> row) throws SQLException {
        for (int i = 0; i < fields.size(); i++) {
            Object value = row.get(i);
            boolean isTime = fields.get(i).type() == Type.TIME;
            if (value.equals("")) {
                statement.setNull(i + 1, isTime ? Types.TIMESTAMP_WITH_TIMEZONE : Types.VARCHAR);
            } else {
                statement.setObject(i + 1, isTime ? dialect.time(Instant.ofEpochMilli((Long) value)) : value);
            }
        }
    }

    private List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    /** In {@code columns}, # marks a number and @ a time. */
    private static SqlTable of(String name, String columns, int keyColumns, String... indexes) {
        List<Field> fields = Stream.of(columns.split(" ", -1))
                .map(column -> new Field(
                        column.replaceFirst("^[#@]", ""),
                        column.startsWith("#") ? Type.NUMBER : column.startsWith("@") ? Type.TIME : Type.NAME))
                .toList();
        return new SqlTable("holdfast_" + name, fields, keyColumns, List.of(indexes));
    }

    private static String columnsOf(List<Fact> facts) {
        return facts.stream().map(fact -> " #" + columnOf(fact)).collect(joining());
    }
}
