package io.holdfast.replay.mirror;

import io.holdfast.engine.store.Position;
import io.holdfast.replay.mirror.SqlTable.Conflict;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** A connection to the mirror's tables. Rows and cursor change in one transaction, which is what makes each event count once. */
final class Tables implements AutoCloseable {
    /** The last event that the tables have, and the time of its record. */
    record Cursor(long storeId, long sequence, long timeMs) {}

    private final Dialect dialect;
    private final Connection connection;

    Tables(Database database) throws DatabaseException {
        dialect = database.dialect();
        try {
            connection = database.connect();
        } catch (SQLException e) {
            throw DatabaseException.of(e, dialect);
        }
    }

    /** Makes the tables only along with the cursor, so that one which was dropped cannot come back empty. */
    Cursor open(long storeId) throws DatabaseException {
        try {
            SqlTable.CURSOR.create(connection, dialect);
            if (read().isEmpty()) {
                for (SqlTable table : List.of(SqlTable.LEDGER, SqlTable.STOCK, SqlTable.ACCOUNTS, SqlTable.ORDERS)) {
                    table.create(connection, dialect);
                }
                SqlTable.CURSOR.insert(connection, dialect, Conflict.KEEP, List.of(List.of(1L, storeId, 0L, 0L)));
            }
            connection.commit();
            Cursor cursor = read().orElseThrow();
            connection.commit();
            return cursor;
        } catch (SQLException e) {
            throw DatabaseException.of(e, dialect);
        }
    }

    /** The cursor goes first: its row lock makes any other writer wait, and then find that it has moved. */
    void write(Changes changes, long after, Position last) throws DatabaseException {
        try (PreparedStatement move = connection.prepareStatement(
                "UPDATE holdfast_mirror SET sequence = ?, time_ms = ? WHERE sequence = ?")) {
            move.setLong(1, last.sequence());
            move.setLong(2, last.timeMs());
            move.setLong(3, after);
            if (move.executeUpdate() != 1) {
                throw new DatabaseException(
                        "the tables' cursor was moved by something else, such as a second mirror", true);
            }
            SqlTable.LEDGER.insert(connection, dialect, Conflict.FAIL, changes.ledger);
            SqlTable.STOCK.insert(connection, dialect, Conflict.REPLACE, changes.stock());
            SqlTable.ACCOUNTS.insert(connection, dialect, Conflict.REPLACE, changes.accounts());
            SqlTable.ORDERS.insert(connection, dialect, Conflict.KEEP, changes.strayCancels.values());
            SqlTable.ORDERS.insert(connection, dialect, Conflict.REPLACE, changes.orders.values());
            connection.commit();
        } catch (SQLException e) {
            throw DatabaseException.of(e, dialect);
        }
    }

    /** All three drivers roll back what is not committed. */
    @Override
    public void close() throws DatabaseException {
        try {
            connection.close();
        } catch (SQLException e) {
            throw DatabaseException.of(e, dialect);
        }
    }

    private Optional<Cursor> read() throws SQLException {
        try (PreparedStatement query =
                        connection.prepareStatement("SELECT store_id, sequence, time_ms FROM holdfast_mirror");
                ResultSet row = query.executeQuery()) {
            return row.next()
                    ? Optional.of(new Cursor(row.getLong(1), row.getLong(2), row.getLong(3)))
                    : Optional.empty();
        }
    }
}
