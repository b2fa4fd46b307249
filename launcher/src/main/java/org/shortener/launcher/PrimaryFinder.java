package org.shortener.launcher;

import com.mysql.cj.jdbc.NonRegisteringDriver;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A driver that connects to whichever host of a multi-host URL takes writes. Connector/J alone settles for the first
 * that answers, which after a failover of Group Replication is as likely a read-only member.
 */
public final class PrimaryFinder extends NonRegisteringDriver {
    /** Fails on a member that has become read-only, so the pool drops its connections. */
    static final String STILL_PRIMARY = "SELECT 1 FROM DUAL WHERE 1 = (SELECT 1 UNION SELECT 1 + @@global.read_only)";

    private static final Pattern HOSTS = Pattern.compile("(jdbc:mysql://)([^/?(]+,[^/?(]+)(.*)");
    private static final int READ_ONLY = 1290;

    private volatile int lastPrimary;

    public PrimaryFinder() throws SQLException {}

    /** Has the pool drop a connection that was refused a write. */
    static SQLExceptionOverride dropReadOnly() {
        return new SQLExceptionOverride() {
            @java.lang.Override
            public SQLExceptionOverride.Override adjudicate(SQLException failure) {
                return failure.getErrorCode() == READ_ONLY
                        ? SQLExceptionOverride.Override.MUST_EVICT
                        : SQLExceptionOverride.Override.CONTINUE_EVICT;
            }
        };
    }

    /** One URL for each host that the URL lists. */
    static List<String> urlsOf(String url) {
        Matcher parts = HOSTS.matcher(url);
        return parts.matches()
                ? Stream.of(parts.group(2).split(",", -1))
                        .map(host -> parts.group(1) + host.strip() + parts.group(3))
                        .toList()
                : List.of(url);
    }

    @Override
    public Connection connect(String url, Properties properties) throws SQLException {
        List<String> urls = urlsOf(url);
        SQLException failure = new SQLException("No host takes writes", "08004", READ_ONLY);
        int first = lastPrimary;
        for (int i = 0; i < urls.size(); i++) {
            int host = (first + i) % urls.size();
            try {
                Connection connection = super.connect(urls.get(host), properties);
                if (takesWrites(connection)) {
                    lastPrimary = host;
                    return connection;
                }
            } catch (SQLException e) {
                failure = e;
            }
        }
        throw failure;
    }

    /** Closes the connection if not. */
    private static boolean takesWrites(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return statement.execute(STILL_PRIMARY);
        } catch (SQLException readOnly) {
            connection.close();
            return false;
        }
    }
}
