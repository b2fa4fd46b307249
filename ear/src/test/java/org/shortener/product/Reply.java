package org.shortener.product;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import jakarta.json.spi.JsonProvider;
import java.io.StringReader;
import java.net.http.HttpHeaders;
import java.util.List;

/** An HTTP reply. */
record Reply(int status, HttpHeaders headers, String body) {
    private static final JsonProvider JSON = JsonProvider.provider();

    String header(String name) {
        return headers.firstValue(name).orElse(null);
    }

    JsonObject json() {
        return JSON.createReader(new StringReader(body)).readObject();
    }

    String text(String field) {
        return json().getString(field);
    }

    List<JsonObject> items() {
        return expect(200).json().getJsonArray("items").getValuesAs(JsonObject.class);
    }

    Reply expect(int wanted) {
        assertThat(status).as(body).isEqualTo(wanted);
        return this;
    }
}
