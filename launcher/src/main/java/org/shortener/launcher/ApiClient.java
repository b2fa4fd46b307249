package org.shortener.launcher;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;

/** Talks to a running server: the one at {@code SHORTENER_URL}, or else the one that these settings would start. */
final class ApiClient {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final URI server;
    private final Optional<String> key;

    ApiClient(Settings settings) {
        server = settings.given(Setting.URL)
                .orElseGet(() -> URI.create("http://localhost:" + settings.get(Setting.PORT)));
        key = settings.given(Setting.API_KEY);
    }

    JsonObject get(String path) {
        return send(request(path).GET());
    }

    JsonObject post(String path, Map<String, ?> body) {
        return send(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(JsonWriter.string(body))));
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(server.resolve("/api/v1/" + path)).timeout(Duration.ofSeconds(60));
        key.ifPresent(secret -> request.header("Authorization", "Bearer " + secret));
        return request;
    }

    private JsonObject send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> reply = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            if (reply.statusCode() == 401 && key.isEmpty()) {
                throw new CommandFailed("This needs an API key. Set SHORTENER_API_KEY to one from the console.");
            }
            JsonObject json = JsonParser.object().from(reply.body());
            if (reply.statusCode() >= 300) {
                throw new CommandFailed(json.getString("detail", "The server answered " + reply.statusCode() + "."));
            }
            return json;
        } catch (IOException e) {
            throw new CommandFailed("No server answers at " + server + ". Start it, or set SHORTENER_URL.", e);
        } catch (JsonParserException e) {
            throw new CommandFailed("What answers at " + server + " is not a Shortener. Check SHORTENER_URL.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CommandFailed("Interrupted.", e);
        }
    }
}
