package org.shortener.product.upgrade;

import jakarta.json.Json;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.regex.Pattern;
import org.shortener.product.support.Http;
import org.shortener.product.support.Reply;
import org.shortener.product.support.Server;

/** A request that is sent to a release, kept with its answer, and sent again to each later version. */
record RecordedRequest(String host, String method, String path, String body, List<String> headers) {
    private static final Pattern HEADING = Pattern.compile("<h1[^>]*>(.*?)</h1>");

    static RecordedRequest api(String key, String path) {
        return new RecordedRequest("localhost", "GET", "/api/v1" + path, "", List.of("Authorization", "Bearer " + key));
    }

    static RecordedRequest visit(String host, String path) {
        return new RecordedRequest(host, "GET", path, "", List.of());
    }

    static RecordedRequest of(JsonObject json) {
        return new RecordedRequest(
                json.getString("host"),
                json.getString("method"),
                json.getString("path"),
                json.getString("body"),
                json.getJsonArray("headers").getValuesAs(JsonString::getString));
    }

    JsonObject toJson() {
        return Json.createObjectBuilder()
                .add("method", method)
                .add("host", host)
                .add("path", path)
                .add("body", body)
                .add("headers", Json.createArrayBuilder(headers))
                .build();
    }

    /** Returns what a program or a visitor relies on in the answer. Of a page, that is its heading. */
    JsonObject sendTo(Server server) {
        Reply reply = new Http("http://" + host + ":" + server.port, null)
                .send(method, path, HttpRequest.BodyPublishers.ofString(body), headers.toArray(String[]::new));
        JsonObjectBuilder answer = Json.createObjectBuilder().add("status", reply.status());
        for (String header : List.of("Location", "Cache-Control")) {
            reply.headers().firstValue(header).ifPresent(value -> answer.add(header, value));
        }
        String type = reply.headers().firstValue("Content-Type").orElse("");
        if (type.contains("json")) {
            answer.add("json", reply.json());
        } else if (type.contains("csv")) {
            answer.add("csv", Json.createArrayBuilder(reply.body().lines().toList()));
        } else {
            HEADING.matcher(reply.body()).results().findFirst().ifPresent(h1 -> answer.add("heading", h1.group(1)));
        }
        return answer.build();
    }
}
