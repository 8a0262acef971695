package io.holdfast.replay.mirror;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Where the databases differ. */
enum Dialect {
    SQLITE,
    POSTGRESQL,
    MARIADB;

    private static final int SILENCE_SECONDS = 120;
    private static final DateTimeFormatter ISO =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    /** A URL's own options win over these. Without a timeout, a server that vanished would be waited for for ever. */
    Map<String, String> driverDefaults() {
        return switch (this) {
            case SQLITE -> Map.of("journal_mode", "WAL", "busy_timeout", "10000");
            case POSTGRESQL ->
                Map.of("reWriteBatchedInserts", "true", "socketTimeout", Integer.toString(SILENCE_SECONDS));
            case MARIADB -> Map.of("socketTimeout", Integer.toString(SILENCE_SECONDS * 1000));
        };
    }

    String timeType() {
        return switch (this) {
            case SQLITE -> "TEXT";
            case POSTGRESQL -> "TIMESTAMPTZ";
            case MARIADB -> "DATETIME(3)";
        };
    }

    Object time(Instant time) {
        return switch (this) {
            case SQLITE -> ISO.format(time);
            case POSTGRESQL -> time.atOffset(ZoneOffset.UTC);
            case MARIADB -> LocalDateTime.ofInstant(time, ZoneOffset.UTC);
        };
    }

    /** Names are compared exactly, which MySQL's usual collation would not do. */
    List<String> create(String table, String definition, List<String> indexes) {
        String head = "CREATE TABLE IF NOT EXISTS " + table + " (" + definition;
        if (this == MARIADB) {
            return List.of(head
                    + indexes.stream().map(column -> ", INDEX (" + column + ")").collect(joining())
                    + ") ENGINE=InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin");
        }
        return Stream.concat(
                        Stream.of(head + ")"),
                        indexes.stream()
                                .map(column -> "CREATE INDEX IF NOT EXISTS " + table + "_" + column + " ON " + table
                                        + " (" + column + ")"))
                .toList();
    }

    /** Ends an insert, so that a row which is there already gets these columns, or with none stays as it is. */
    String onConflict(List<String> key, List<String> replaced) {
        if (this == MARIADB) {
            return " ON DUPLICATE KEY UPDATE "
                    + (replaced.isEmpty()
                            ? key.get(0) + " = " + key.get(0)
                            : replaced.stream()
                                    .map(column -> column + " = VALUES(" + column + ")")
                                    .collect(joining(", ")));
        }
        return " ON CONFLICT (" + String.join(", ", key) + ") DO "
                + (replaced.isEmpty()
                        ? "NOTHING"
                        : replaced.stream()
                                .map(column -> column + " = excluded." + column)
                                .collect(joining(", ", "UPDATE SET ", "")));
    }

    /** Whether waiting may cure it: a lost connection, a server that stops, starts or is full, a deadlock or a lock. */
    boolean isPassing(SQLException failure) {
        int sqliteBusy = 5;
        int lockWaitTimeout = 1205;
        int connectionKilled = 1927;
        return Objects.toString(failure.getSQLState(), "").matches("(08|40|53|55P03|57|70).*")
                || (this == SQLITE && failure.getErrorCode() == sqliteBusy)
                || (this == MARIADB
                        && (failure.getErrorCode() == lockWaitTimeout || failure.getErrorCode() == connectionKilled))
                || (failure.getCause() instanceof SQLException cause && isPassing(cause));
    }
}
