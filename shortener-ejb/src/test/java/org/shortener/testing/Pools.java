package org.shortener.testing;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;

/** Connection pools for tests that run the services without the launcher. */
public final class Pools {
    private Pools() {}

    public static HikariDataSource of(TestDatabase database) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(database.url());
        config.setDataSourceProperties(database.properties());
        config.setDriverClassName(database.engine() == Engine.MYSQL ? "com.mysql.cj.jdbc.Driver" : "org.sqlite.JDBC");
        config.setMinimumIdle(1);
        if (database.engine() == Engine.MYSQL) {
            config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        }
        return new HikariDataSource(config);
    }
}
