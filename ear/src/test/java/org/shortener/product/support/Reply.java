package org.shortener.product.support;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import jakarta.json.spi.JsonProvider;
import java.io.StringReader;
import java.net.http.HttpHeaders;
import java.util.List;

/** An HTTP reply. */
public record Reply(int status, HttpHeaders headers, String body) {
    private static final JsonProvider JSON = JsonProvider.provider();

    public String header(String name) {
        return headers.firstValue(name).orElse(null);
    }

    public JsonObject json() {
        return JSON.createReader(new StringReader(body)).readObject();
    }

    public String text(String field) {
        return json().getString(field);
    }

    public List<JsonObject> items() {
        return expect(200).json().getJsonArray("items").getValuesAs(JsonObject.class);
    }

    public Reply expect(int wanted) {
        assertThat(status).as(body).isEqualTo(wanted);
        return this;
    }
}
