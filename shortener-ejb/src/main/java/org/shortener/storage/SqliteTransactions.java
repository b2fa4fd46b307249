package org.shortener.storage;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Begins and ends a connection's transactions with SQLite's own statements. The driver's way keeps a flag of its own, which is
 * wrong from the moment that a BEGIN meets a lock or a full disk rolls a transaction back. The connection would then go back
 * to the pool, and commit each statement of the next transaction by itself.
 */
final class SqliteTransactions implements InvocationHandler {
    private final Connection real;
    private boolean open;

    private SqliteTransactions(Connection real) {
        this.real = real;
    }

    static Connection on(Connection real) {
        return (Connection) Proxy.newProxyInstance(
                SqliteTransactions.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                new SqliteTransactions(real));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        switch (method.getName()) {
            case "setAutoCommit" -> {
                if (!(Boolean) arguments[0] && !open) {
                    execute("BEGIN IMMEDIATE");
                    open = true;
                }
            }
            case "commit" -> {
                execute("COMMIT");
                open = false;
            }
            case "rollback" -> rollBack();
            case "close" -> {
                try (real) {
                    rollBack();
                }
            }
            default -> {
                try {
                    return method.invoke(real, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            }
        }
        return null;
    }

    private void rollBack() throws SQLException {
        try {
            if (open) {
                execute("ROLLBACK");
            }
        } catch (SQLException e) {
            if (!String.valueOf(e.getMessage()).contains("no transaction is active")) {
                throw e;
            }
        }
        open = false;
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = real.createStatement()) {
            statement.execute(sql);
        }
    }
}
