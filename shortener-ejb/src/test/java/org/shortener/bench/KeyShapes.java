package org.shortener.bench;

import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Random;
import java.util.function.IntFunction;
import org.shortener.id.SnowflakeId;
import org.shortener.node.TestNode;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/** What the shape of a primary key costs InnoDB: a million rows of 100 bytes with two other indexes, 1,000 to a transaction. */
final class KeyShapes {
    private static final int ROWS = 1_000_000;
    private static final long START = TestNode.START.toEpochMilli();

    private KeyShapes() {}

    static void run() throws SQLException {
        System.out.println(
                "\n| Key | Inserts a second | Table, bytes a row | Other indexes, bytes a row |\n|---|--:|--:|--:|");
        Random random = new Random(1);
        // Ten rows to the millisecond.
        measure("Snowflake", "BIGINT", row -> new SnowflakeId(START + row / 10, 0, row % 10).id());
        measure(
                "UUIDv7",
                "BINARY(16)",
                row -> uuid((START + row / 10) << 16 | 0x7000 | random.nextInt(0x1000), random.nextLong()));
        measure("UUIDv4", "BINARY(16)", row -> uuid((random.nextLong() & ~0xF000L) | 0x4000, random.nextLong()));
    }

    private static byte[] uuid(long high, long low) {
        return ByteBuffer.allocate(16)
                .putLong(high)
                .putLong(Long.MIN_VALUE | low >>> 2)
                .array();
    }

    private static void measure(String name, String type, IntFunction<Object> key) throws SQLException {
        TestDatabase database = TestDatabase.create(Engine.MYSQL);
        database.execute("CREATE TABLE t (id " + type
                + " PRIMARY KEY, owner INT, since BIGINT, url VARCHAR(100), KEY (owner), KEY (since))");
        long start = System.nanoTime();
        Properties batching = database.properties();
        batching.put("rewriteBatchedStatements", "true");
        try (Connection connection = DriverManager.getConnection(database.url(), batching);
                PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?, ?, ?)")) {
            for (int row = 0; row < ROWS; row++) {
                insert.setObject(1, key.apply(row));
                insert.setInt(2, row % 100);
                insert.setLong(3, START + row / 10);
                insert.setString(4, "x".repeat(100));
                insert.addBatch();
                if (row % 1000 == 999) {
                    insert.executeBatch();
                }
            }
        }
        double rate = ROWS * 1e9 / (System.nanoTime() - start);
        database.execute("ANALYZE TABLE t");
        String size = "SELECT %s FROM information_schema.tables WHERE table_schema = DATABASE()";
        System.out.printf(
                "| %s | %,.0f | %d | %d |%n",
                name,
                rate,
                database.number(size.formatted("data_length")) / ROWS,
                database.number(size.formatted("index_length")) / ROWS);
    }
}
