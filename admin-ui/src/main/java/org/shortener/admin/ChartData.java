package org.shortener.admin;

import jakarta.json.JsonArrayBuilder;
import jakarta.json.spi.JsonProvider;
import java.util.Collection;
import java.util.List;

/** The data of a chart, as Chart.js takes it. The console's script gives it the colours of the theme. */
public final class ChartData {
    private static final JsonProvider JSON = JsonProvider.provider();

    /** One line, or one set of bars. It has a value for each label. */
    public record Series(String name, Collection<? extends Number> values) {}

    private ChartData() {}

    /** The chart's JSON. The {@code type} is "bar" or "line". The first series stands out. */
    public static String of(String type, List<String> labels, Series... all) {
        JsonArrayBuilder datasets = JSON.createArrayBuilder();
        for (Series series : all) {
            datasets.add(JSON.createObjectBuilder()
                    .add("label", series.name())
                    .add("data", JSON.createArrayBuilder(series.values())));
        }
        return JSON.createObjectBuilder()
                .add("type", type)
                .add(
                        "data",
                        JSON.createObjectBuilder()
                                .add("labels", JSON.createArrayBuilder(labels))
                                .add("datasets", datasets))
                .build()
                .toString();
    }
}
