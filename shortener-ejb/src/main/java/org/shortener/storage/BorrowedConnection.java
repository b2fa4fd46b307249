package org.shortener.storage;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Lends one open connection to a library that wants a data source. */
final class BorrowedConnection {
    private BorrowedConnection() {}

    /** A view of the source that gives out only this connection, which stays open when the library closes it. */
    static DataSource asSource(DataSource source, Connection connection) {
        return answering(
                DataSource.class, source, "getConnection", answering(Connection.class, connection, "close", null));
    }

    /** A proxy on which the named method does nothing but give the answer. */
    private static <T> T answering(Class<T> type, T real, String name, @Nullable Object answer) {
        return type.cast(Proxy.newProxyInstance(
                BorrowedConnection.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    try {
                        return method.getName().equals(name) ? answer : method.invoke(real, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }
}
