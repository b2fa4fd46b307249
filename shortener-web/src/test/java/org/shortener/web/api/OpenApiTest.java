package org.shortener.web.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.Json;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shortener.access.Role;
import org.shortener.audit.EventType;
import org.shortener.link.LinkState;
import org.shortener.link.VisitOutcome;
import org.shortener.platform.Text;
import org.shortener.run.Job;
import org.shortener.run.RunStatus;
import org.shortener.settings.CodeStrategy;

/** Holds the routes and their description together. */
class OpenApiTest {
    private static final JsonObject DESCRIPTION = Json.createReader(
                    OpenApiTest.class.getResourceAsStream("openapi.json"))
            .readObject();

    @Test
    void describesEveryRouteAndNoOther() {
        assertThat(DESCRIPTION.getJsonObject("paths").entrySet().stream()
                        .flatMap(path -> path.getValue().asJsonObject().keySet().stream()
                                .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey())))
                .containsExactlyInAnyOrderElementsOf(new ApiApplication()
                        .getClasses().stream()
                                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                                .flatMap(OpenApiTest::route)
                                .toList());
    }

    @Test
    void describesEveryValueOfTheEnumerations() {
        Map.of(
                        "Link/properties/state", LinkState.values(),
                        "Link/properties/outcome", VisitOutcome.values(),
                        "Event/properties/type", EventType.values(),
                        "Region/properties/strategy", CodeStrategy.values(),
                        "Run/properties/job", Job.values(),
                        "Run/properties/status", RunStatus.values(),
                        "User/properties/role", Role.values())
                .forEach((field, constants) -> assertThat(DESCRIPTION
                                .getValue("/components/schemas/" + field + "/enum")
                                .asJsonArray()
                                .getValuesAs(JsonString::getString))
                        .isEqualTo(Stream.of(constants).map(Text::name).toList()));
    }

    private static Stream<String> route(Method method) {
        String path = Stream.of(method.getDeclaringClass().getAnnotation(Path.class), method.getAnnotation(Path.class))
                .filter(part -> part != null && !part.value().isEmpty())
                .map(part -> "/" + part.value())
                .collect(joining());
        return Stream.of(method.getAnnotations())
                .flatMap(annotation ->
                        Stream.ofNullable(annotation.annotationType().getAnnotation(HttpMethod.class)))
                .map(verb -> verb.value() + " " + path);
    }
}
