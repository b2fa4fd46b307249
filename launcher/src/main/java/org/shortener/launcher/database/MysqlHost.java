package org.shortener.launcher.database;

import com.mysql.cj.conf.HostInfo;
import com.mysql.cj.jdbc.ConnectionImpl;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One host of a multi-host URL, with a connection outside the pool on which to ask for its state. */
final class MysqlHost {
    /** The timeout of a probe. It is short, because every round of probes waits for its slowest host. */
    private static final String PROBE_TIMEOUT_MILLIS = "3000";

    private final HostInfo address;
    private final HostInfo probeAddress;
    private @Nullable Connection probe;
    private volatile @Nullable SQLException failure;

    MysqlHost(HostInfo address) {
        this.address = address;
        Map<String, String> properties = new HashMap<>(address.getHostProperties());
        properties.put("connectTimeout", PROBE_TIMEOUT_MILLIS);
        properties.put("socketTimeout", PROBE_TIMEOUT_MILLIS);
        probeAddress = new HostInfo(
                address, address.getHost(), address.getPort(), address.getUser(), address.getPassword(), properties);
    }

    Connection connect() throws SQLException {
        return ConnectionImpl.getInstance(address);
    }

    /** Reads the host's state. It is not thread-safe. */
    HostState probe() {
        try {
            if (probe == null || probe.isClosed()) { // The driver closes a connection that breaks or times out.
                probe = ConnectionImpl.getInstance(probeAddress);
            }
            HostState state = HostState.read(probe);
            failure = null;
            return state;
        } catch (SQLException e) {
            failure = e;
            return HostState.UNREACHABLE;
        }
    }

    /** Why the last probe failed, if it did. */
    @Nullable
    SQLException failure() {
        return failure;
    }

    @Override
    public String toString() {
        return address.getHostPortPair();
    }
}
