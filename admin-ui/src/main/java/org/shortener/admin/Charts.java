package org.shortener.admin;

import jakarta.json.spi.JsonProvider;
import java.util.Collection;
import java.util.List;

/** The data of a chart, as Chart.js takes it. The console's script gives it the colours of the theme. */
public final class Charts {
    private static final JsonProvider JSON = JsonProvider.provider();

    private Charts() {}

    /** The {@code type} is "bar" or "line". There is one value for each label. */
    public static String of(String type, String name, List<String> labels, Collection<? extends Number> values) {
        return JSON.createObjectBuilder()
                .add("type", type)
                .add(
                        "data",
                        JSON.createObjectBuilder()
                                .add("labels", JSON.createArrayBuilder(labels))
                                .add(
                                        "datasets",
                                        JSON.createArrayBuilder()
                                                .add(JSON.createObjectBuilder()
                                                        .add("label", name)
                                                        .add("data", JSON.createArrayBuilder(values)))))
                .build()
                .toString();
    }
}
