package org.shortener.node;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;

/** Stands between a node and its real database, and breaks the way to it on demand. */
public final class FaultyConnections {
    private volatile boolean away;
    private final AtomicBoolean loseCommitAnswer = new AtomicBoolean();

    public void setAway(boolean isAway) {
        away = isAway;
    }

    /** The next commit goes through, but its caller hears that the connection broke. */
    public void loseNextCommitAnswer() {
        loseCommitAnswer.set(true);
    }

    DataSource around(DataSource real) {
        return proxy(DataSource.class, real);
    }

    private <T> T proxy(Class<T> type, Object real) {
        return type.cast(Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (self, method, args) -> call(real, method, args)));
    }

    private Object call(Object real, Method method, Object[] args) throws Throwable {
        if (away && method.getName().equals("getConnection")) {
            throw new SQLTransientConnectionException("The database is away");
        }
        try {
            Object result = method.invoke(real, args);
            boolean commits = method.getName().equals("commit")
                    || (method.getName().equals("execute") && Arrays.equals(args, new Object[] {"COMMIT"}));
            if (commits && loseCommitAnswer.getAndSet(false)) {
                throw new SQLRecoverableException("The connection broke");
            }
            return List.of(Connection.class, Statement.class).contains(method.getReturnType())
                    ? proxy(method.getReturnType(), result)
                    : result;
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
