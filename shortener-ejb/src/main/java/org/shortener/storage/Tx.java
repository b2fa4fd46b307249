package org.shortener.storage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.FlushModeType;
import jakarta.persistence.PersistenceException;
import jakarta.persistence.Query;
import jakarta.persistence.TypedQuery;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * A unit of work on one thread: a transaction, or a series of reads outside one. Entities and JPQL go through EclipseLink,
 * and SQL through JDBC on the same connection. Changes to entities are written at the commit or by {@link #flush}, so queries
 * before that do not see them.
 */
public final class Tx implements AutoCloseable {
    /** Keeps an INSERT under the engines' limits on arguments and packet size. */
    private static final int ROWS_PER_INSERT = 1000;

    private final DataSource source;
    private final EntityManagerFactory factory;
    private final Dialect dialect;
    private final List<Runnable> afterCommit = new ArrayList<>();
    private final NavigableMap<Phase, Deferred> deferred = new TreeMap<>();
    private boolean open;
    private @Nullable EntityManager manager;
    private @Nullable Connection connection;

    /** The order in which deferred work is written. All transactions then lock the busiest rows last and alike, so never deadlock on them. */
    public enum Phase {
        AUDIT_EVENTS,
        CHANGE_FEED,
        COUNTERS
    }

    /** Work that gathers during a transaction and is written at its end, in few statements, and so that its busy rows are locked briefly. */
    public interface Deferred {
        void write(Tx tx);
    }

    private interface StatementCallback<T> {
        T run(PreparedStatement statement) throws SQLException;
    }

    Tx(DataSource source, EntityManagerFactory factory, Dialect dialect) {
        this.source = source;
        this.factory = factory;
        this.dialect = dialect;
    }

    public Dialect dialect() {
        return dialect;
    }

    /** The database's clock, which all nodes share. Leases run on it. */
    public long databaseMillis() {
        return number(dialect.selectNow());
    }

    public void persist(Object entity) {
        manager().persist(entity);
    }

    public void remove(Object entity) {
        manager().remove(entity);
    }

    /** Writes the changes to entities now, for a query that must see them. */
    public void flush() {
        manager().flush();
    }

    public <E> Optional<E> find(Class<E> type, Object id) {
        return Optional.ofNullable(manager().find(type, id));
    }

    /** A JPQL query with the parameters {@code ?1}, {@code ?2} and so on. */
    public <T> TypedQuery<T> query(Class<T> type, String jpql, @Nullable Object... parameters) {
        TypedQuery<T> query = manager().createQuery(jpql, type);
        bind(query, Arrays.asList(parameters));
        return query;
    }

    /**
     * The entities of a JPQL query, detached. The next read then sees the rows anew, where a managed entity would keep
     * its old values.
     */
    public <E> List<E> detached(Class<E> type, String jpql, @Nullable Object... parameters) {
        List<E> found = query(type, jpql, parameters).getResultList();
        found.forEach(manager()::detach);
        return found;
    }

    /** Runs a JPQL update or delete, and returns how many rows it matched. */
    public int executeJpql(String jpql, @Nullable Object... parameters) {
        return bind(manager().createQuery(jpql), Arrays.asList(parameters)).executeUpdate();
    }

    private static Query bind(Query query, List<@Nullable Object> parameters) {
        for (int i = 0; i < parameters.size(); i++) {
            query.setParameter(i + 1, parameters.get(i));
        }
        return query.setFlushMode(FlushModeType.COMMIT);
    }

    /** Entities from a native {@code SELECT *}, for what JPQL cannot say: an index to read, or a lock. One that this unit has read before is not read anew, so lock a row first. */
    public <E> List<E> entities(Class<E> type, String select, @Nullable Object... values) {
        SqlStatement sql = SqlStatement.of(select, values);
        List<?> found = bind(manager().createNativeQuery(sql.text(), type), sql.arguments())
                .getResultList();
        return found.stream().map(type::cast).toList();
    }

    /**
     * Detached entities from a native query: whoever changes them must write them. EclipseLink's read-only hint will
     * not do, because that runs the query on another connection, outside this transaction and its locks.
     */
    public <E> List<E> copies(Class<E> type, String select, @Nullable Object... values) {
        List<E> found = entities(type, select, values);
        found.forEach(manager()::detach);
        return found;
    }

    public <E> Optional<E> entity(Class<E> type, String select, @Nullable Object... values) {
        return entities(type, select, values).stream().findFirst();
    }

    public <T> List<T> list(RowMapper<T> row, String select, @Nullable Object... values) {
        return execute(SqlStatement.of(select, values), statement -> {
            try (ResultSet rows = statement.executeQuery()) {
                List<T> found = new ArrayList<>();
                while (rows.next()) {
                    found.add(row.read(rows));
                }
                return found;
            }
        });
    }

    public <T> Optional<T> first(RowMapper<T> row, String select, @Nullable Object... values) {
        return list(row, select, values).stream().findFirst();
    }

    /** The first column of the first row; zero if there is none or it is NULL. */
    public long number(String select, @Nullable Object... values) {
        return first(RowMapper.LONG, select, values).orElse(0L);
    }

    /** Returns how many rows the statement matched. */
    public int update(String statement, @Nullable Object... values) {
        return execute(SqlStatement.of(statement, values), PreparedStatement::executeUpdate);
    }

    /** Runs {@code head VALUES (row), (row) tail}, and returns how many rows went in. */
    public int insert(String head, List<? extends List<? extends @Nullable Object>> rows, String tail) {
        int inserted = 0;
        for (int from = 0; from < rows.size(); from += ROWS_PER_INSERT) {
            SqlStatement sql =
                    SqlStatement.insert(head, rows.subList(from, Math.min(rows.size(), from + ROWS_PER_INSERT)), tail);
            inserted += execute(sql, PreparedStatement::executeUpdate);
        }
        return inserted;
    }

    /**
     * Inserts rows without the columns in which all of them have the table's default, which the database then need not parse.
     *
     * @param defaults those that are not null, by column
     */
    public void insertSparse(
            String table,
            List<String> columns,
            Map<String, Object> defaults,
            List<? extends List<? extends @Nullable Object>> rows) {
        int[] used = IntStream.range(0, columns.size())
                .filter(column -> {
                    Object fallback = defaults.get(columns.get(column));
                    return rows.stream().anyMatch(row -> !Objects.equals(row.get(column), fallback));
                })
                .toArray();
        List<List<@Nullable Object>> dense = new ArrayList<>(rows.size());
        for (List<? extends @Nullable Object> row : rows) {
            List<@Nullable Object> values = new ArrayList<>(used.length);
            for (int column : used) {
                values.add(row.get(column));
            }
            dense.add(values);
        }
        insert(
                IntStream.of(used).mapToObj(columns::get).collect(joining(", ", "INSERT INTO " + table + " (", ")")),
                dense,
                "");
    }

    /** Runs the action once the transaction is committed, and never if it is not. */
    public void afterCommit(Runnable action) {
        requireOpen();
        afterCommit.add(action);
    }

    /** The deferred writes of a phase. Each phase has one class, so new work needs a new phase. What is deferred after its phase was written is written in a further round. */
    public <D extends Deferred> D deferred(Phase phase, Class<D> type, Supplier<D> fresh) {
        requireOpen();
        return type.cast(deferred.computeIfAbsent(phase, key -> fresh.get()));
    }

    private void requireOpen() {
        if (!open) {
            throw new IllegalStateException("Work can be deferred only inside a transaction, or it would be lost");
        }
    }

    void begin() {
        manager().getTransaction().begin();
        connection = manager().unwrap(Connection.class);
        open = true;
    }

    void commit() {
        manager().flush();
        while (!deferred.isEmpty()) {
            requireNonNull(deferred.pollFirstEntry()).getValue().write(this);
        }
        open = false;
        manager().getTransaction().commit();
    }

    /** Runs every action, even if an earlier one fails, and then throws the first failure. */
    void committed() {
        RuntimeException first = null;
        for (Runnable action : afterCommit) {
            try {
                action.run();
            } catch (RuntimeException e) {
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    @Override
    public void close() {
        open = false;
        if (manager != null) {
            try (EntityManager closing = manager) {
                if (closing.getTransaction().isActive()) {
                    closing.getTransaction().rollback();
                }
            }
        }
    }

    private EntityManager manager() {
        if (manager == null) {
            manager = factory.createEntityManager();
        }
        return manager;
    }

    private <T> T execute(SqlStatement sql, StatementCallback<T> use) {
        try {
            if (connection != null) {
                return execute(connection, sql, use);
            }
            try (Connection borrowed = source.getConnection()) {
                return execute(borrowed, sql, use);
            }
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }

    private static <T> T execute(Connection connection, SqlStatement sql, StatementCallback<T> use)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql.text())) {
            sql.bind(statement);
            return use.run(statement);
        }
    }
}
