package org.shortener.storage;

import static java.util.stream.Collectors.joining;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.FlushModeType;
import jakarta.persistence.PersistenceException;
import jakarta.persistence.Query;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * One unit of work, on one thread: entities through EclipseLink, and statements about many rows through JDBC, on the
 * same connection. Changes to entities are written at the commit, so statements before it do not see them.
 */
public final class Tx implements AutoCloseable {
    /** Keeps an INSERT under the engines' limits on arguments and packet size. */
    private static final int ROWS_PER_INSERT = 1000;

    private final DataSource source;
    private final EntityManagerFactory factory;
    private final Dialect dialect;
    private final List<Runnable> afterCommit = new ArrayList<>();
    private final Map<Class<?>, Deferred> deferred = new HashMap<>();
    private @Nullable EntityManager manager;
    private @Nullable Connection connection;

    /** Work that gathers during a transaction and is written at its end, in few statements, and so that its busy rows are locked briefly. */
    public interface Deferred {
        void write(Tx tx);
    }

    private interface Use<T> {
        T of(PreparedStatement statement) throws SQLException;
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

    /** Entities from {@code SELECT *}. One that this unit has read before is not read anew, so lock a row first. */
    public <E> List<E> entities(Class<E> type, String select, @Nullable Object... values) {
        SqlStatement sql = SqlStatement.of(select, values);
        Query query = manager().createNativeQuery(sql.text(), type);
        for (int i = 0; i < sql.arguments().size(); i++) {
            query.setParameter(i + 1, sql.arguments().get(i));
        }
        List<?> found = query.setFlushMode(FlushModeType.COMMIT).getResultList();
        return found.stream().map(type::cast).toList();
    }

    /**
     * Entities that EclipseLink does not watch: whoever changes them must write them. Its read-only hint will not do,
     * because that runs the query on another connection, outside this transaction and its locks.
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
        afterCommit.add(action);
    }

    /** This transaction's one instance of a kind of deferred work. */
    public <D extends Deferred> D deferred(Class<D> type, Supplier<D> fresh) {
        return type.cast(deferred.computeIfAbsent(type, key -> fresh.get()));
    }

    void begin() {
        manager().getTransaction().begin();
        connection = manager().unwrap(Connection.class);
    }

    void commit() {
        manager().flush();
        // Every transaction takes the busy rows in the same order, so they cause no deadlock.
        deferred.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().getName()))
                .forEach(entry -> entry.getValue().write(this));
        manager().clear();
        manager().getTransaction().commit();
    }

    void committed() {
        afterCommit.forEach(Runnable::run);
    }

    @Override
    public void close() {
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

    private <T> T execute(SqlStatement sql, Use<T> use) {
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

    private static <T> T execute(Connection connection, SqlStatement sql, Use<T> use) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql.text())) {
            sql.bind(statement);
            return use.of(statement);
        }
    }
}
