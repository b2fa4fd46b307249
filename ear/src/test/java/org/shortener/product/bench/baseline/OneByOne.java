package org.shortener.product.bench.baseline;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import jakarta.json.spi.JsonProvider;
import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Application;
import jakarta.ws.rs.core.Response;
import java.io.StringReader;
import java.util.Set;
import javax.sql.DataSource;
import org.shortener.testing.NaiveCreator;
import org.shortener.testing.TestDatabase;

/** An API that makes each link in a transaction of its own, and checks nothing. */
@ApplicationPath("/api/v1")
public class OneByOne extends Application {
    @Override
    public Set<Class<?>> getClasses() {
        return Set.of(Create.class);
    }

    /** Its one route. */
    @Path("links")
    public static class Create {
        private static final JsonProvider JSON = JsonProvider.provider();
        private static final NaiveCreator CREATOR = new NaiveCreator(pool());

        @POST
        public Response create(String body) {
            CREATOR.create(
                    JSON.createReader(new StringReader(body)).readObject().getString("url"), 7);
            return Response.status(201).entity(body).build();
        }

        private static DataSource pool() {
            HikariConfig config = new HikariConfig();
            config.setDriverClassName("com.mysql.cj.jdbc.Driver");
            config.setJdbcUrl(
                    System.getProperty("database") + "?fallbackToSystemKeyStore=false&useLocalSessionState=true");
            config.setUsername(TestDatabase.USER);
            config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
            config.setMaximumPoolSize(32);
            return new HikariDataSource(config);
        }
    }
}
