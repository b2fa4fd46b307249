package org.shortener.launcher.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/**
 * A MySQL host's state in Group Replication, as it reports it.
 *
 * @param reachable how many members of its group it can reach, itself among them
 * @param missingGrant the statement that would let our user ask, if the user may not
 */
record HostState(Role role, int reachable, @Nullable String missingGrant) {
    static final HostState UNREACHABLE = new HostState(Role.UNREACHABLE, 0, null);

    private static final String MEMBERS = "performance_schema.replication_group_members";
    private static final int SELECT_DENIED = 1142;

    enum Role {
        PRIMARY("is the primary"),
        SECONDARY("is a member that takes no writes"),
        MINORITY("cannot reach a majority of its group"),
        OUTSIDE_GROUP("is outside its group"),
        /** It has no group, or our user may not ask. The same goes for {@link #READ_ONLY}. */
        WRITABLE("takes writes, but shows no group"),
        READ_ONLY("is read-only"),
        UNREACHABLE("gives no answer");

        final String description;

        Role(String description) {
            this.description = description;
        }

        boolean knowsGroup() {
            return this == PRIMARY || this == SECONDARY || this == MINORITY || this == OUTSIDE_GROUP;
        }
    }

    static HostState read(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            // MariaDB has no Group Replication, and no such table.
            if (connection.getMetaData().getDatabaseProductVersion().contains("MariaDB")) {
                return withoutGroup(statement, false);
            }
            try {
                return inGroup(statement);
            } catch (SQLException e) {
                if (e.getErrorCode() != SELECT_DENIED) {
                    throw e;
                }
                return withoutGroup(statement, true);
            }
        }
    }

    /** Reads the membership table. A host without the plugin lists no member. One that has it and is in no group lists itself as OFFLINE or ERROR. */
    private static HostState inGroup(Statement statement) throws SQLException {
        try (ResultSet row = statement.executeQuery("""
                SELECT COUNT(*) AS members,
                       SUM(member_state IN ('ONLINE', 'RECOVERING')) AS reachable,
                       SUM(member_id = @@server_uuid AND member_state = 'ONLINE' AND member_role = 'PRIMARY') AS leads,
                       @@global.read_only AS read_only
                FROM\s""" + MEMBERS)) {
            row.next();
            int members = row.getInt("members");
            int reachable = row.getInt("reachable");
            boolean writable = !row.getBoolean("read_only");
            Role role;
            if (members == 0) {
                role = writable ? Role.WRITABLE : Role.READ_ONLY;
            } else if (reachable == 0) {
                role = Role.OUTSIDE_GROUP;
            } else if (reachable * 2 <= members) {
                role = Role.MINORITY;
            } else {
                role = writable && row.getBoolean("leads") ? Role.PRIMARY : Role.SECONDARY;
            }
            return new HostState(role, reachable, null);
        }
    }

    private static HostState withoutGroup(Statement statement, boolean denied) throws SQLException {
        try (ResultSet row = statement.executeQuery("SELECT @@global.read_only, CURRENT_USER()")) {
            row.next();
            String account = row.getString(2).replace("'", "''").replaceFirst("(.*)@(.*)", "'$1'@'$2'");
            return new HostState(
                    row.getBoolean(1) ? Role.READ_ONLY : Role.WRITABLE,
                    0,
                    denied ? "GRANT SELECT ON " + MEMBERS + " TO " + account : null);
        }
    }
}
