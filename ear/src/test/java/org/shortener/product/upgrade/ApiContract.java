package org.shortener.product.upgrade;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * An OpenAPI description, flattened into its elements: operations, parameters, statuses, media types and fields. Each is named
 * by where a client meets it, so the names of schemas and the way they are composed make no difference.
 */
final class ApiContract {
    private static final Set<String> METHODS = Set.of("get", "put", "post", "delete", "patch", "head", "options");

    /** What the description says of one element. */
    private static final class Element {
        final Set<String> types = new TreeSet<>();
        final Set<JsonValue> values = new HashSet<>();
        boolean nullable;
        boolean required;
        String parent;
    }

    private final JsonObject document;
    private final Map<String, Element> elements = new TreeMap<>();

    ApiContract(JsonObject document) {
        this.document = document;
        String base = list(document, "servers")
                .findFirst()
                .map(server -> URI.create(server.asJsonObject().getString("url"))
                        .getPath()
                        .replaceFirst("/$", ""))
                .orElse("");
        object(document, "paths")
                .forEach((path, item) -> resolve(item).forEach((method, operation) -> {
                    if (METHODS.contains(method)) {
                        addOperation(method, base + path, resolve(item), operation.asJsonObject());
                    }
                }));
    }

    /** What a client of this contract would miss in the later one, as one line for each. */
    List<String> breakingChangesIn(ApiContract later) {
        List<String> changes = new ArrayList<>();
        elements.forEach((name, before) -> {
            Element after = later.elements.get(name);
            if (after == null) {
                changes.add(name + " is gone");
                return;
            }
            boolean request = isInRequest(name);
            if (!before.types.isEmpty() && !before.types.equals(after.types)) {
                changes.add(name + " changed its type from " + before.types + " to " + after.types);
            }
            if (before.nullable != after.nullable && before.nullable == request) {
                changes.add(name + (request ? " no longer takes null" : " may now be null"));
            }
            before.values.stream()
                    .filter(value -> !after.values.contains(value))
                    .forEach(value -> changes.add(name + " lost the value " + value));
            if (request && before.values.isEmpty() && !after.values.isEmpty()) {
                changes.add(name + " now takes only some values");
            }
        });
        later.elements.forEach((name, after) -> {
            boolean wasRequired = elements.containsKey(name) && elements.get(name).required;
            if (after.required && !wasRequired && isInRequest(name) && elements.containsKey(after.parent)) {
                changes.add(name + " is now required");
            }
        });
        return changes;
    }

    private static boolean isInRequest(String name) {
        return !name.contains(" response ");
    }

    private void addOperation(String method, String path, JsonObject pathItem, JsonObject operation) {
        String name = method.toUpperCase(Locale.ROOT) + " " + path.replaceAll("\\{[^}]*}", "{}");
        element(name);
        Stream.concat(list(pathItem, "parameters"), list(operation, "parameters"))
                .map(this::resolve)
                .forEach(parameter -> addSchema(
                        addPart(name, parameterName(path, parameter), parameter),
                        object(parameter, "schema"),
                        Set.of()));
        if (operation.containsKey("requestBody")) {
            JsonObject body = resolve(operation.get("requestBody"));
            addContent(addPart(name, "body", body), body);
        }
        object(operation, "responses")
                .forEach((status, response) -> addContent(name + " response " + status, resolve(response)));
    }

    /** A client knows a path's parameter by its position, and a header in any letter case. */
    private static String parameterName(String path, JsonObject parameter) {
        String name = parameter.getString("name");
        return switch (parameter.getString("in")) {
            case "path" ->
                "segment " + path.substring(0, path.indexOf("{" + name + "}")).split("/").length;
            case "header" -> "header " + name.toLowerCase(Locale.ROOT);
            default -> parameter.getString("in") + " " + name;
        };
    }

    private String addPart(String operation, String part, JsonObject definition) {
        String name = operation + " " + part;
        element(name).parent = operation;
        element(name).required = definition.getBoolean("required", false);
        return name;
    }

    private void addContent(String name, JsonObject message) {
        element(name);
        object(message, "content")
                .forEach((type, media) ->
                        addSchema(name + " " + type, object(media.asJsonObject(), "schema"), Set.of()));
    }

    /** Adds the schema to what is known of the element. {@code enclosing} ends a schema that contains itself. */
    private void addSchema(String name, JsonObject schema, Set<String> enclosing) {
        Element element = element(name);
        String reference = schema.getString("$ref", null);
        if (reference != null && !enclosing.contains(reference)) {
            Set<String> deeper = new HashSet<>(enclosing);
            deeper.add(reference);
            addSchema(name, target(reference), deeper);
        }
        Stream.of("allOf", "oneOf", "anyOf")
                .flatMap(keyword -> list(schema, keyword))
                .forEach(part -> addSchema(name, part.asJsonObject(), enclosing));

        list(schema, "type").forEach(type -> element.types.add(((JsonString) type).getString()));
        element.nullable |= element.types.remove("null") || schema.getBoolean("nullable", false);
        Stream.concat(list(schema, "enum"), list(schema, "const"))
                .filter(value -> !value.equals(JsonValue.NULL))
                .forEach(element.values::add);

        object(schema, "properties")
                .forEach((field, value) -> addSchema(name + " ." + field, value.asJsonObject(), enclosing));
        list(schema, "required").forEach(field -> {
            Element required = element(name + " ." + ((JsonString) field).getString());
            required.required = true;
            required.parent = name;
        });
        if (schema.get("items") instanceof JsonObject items) {
            addSchema(name + " []", items, enclosing);
        }
        if (schema.get("additionalProperties") instanceof JsonObject values) {
            addSchema(name + " .*", values, enclosing);
        }
    }

    private Element element(String name) {
        return elements.computeIfAbsent(name, key -> new Element());
    }

    private JsonObject resolve(JsonValue value) {
        JsonObject object = value.asJsonObject();
        return object.containsKey("$ref") ? resolve(target(object.getString("$ref"))) : object;
    }

    private JsonObject target(String reference) {
        return document.getValue(reference.substring(1)).asJsonObject();
    }

    private static JsonObject object(JsonObject parent, String name) {
        return parent.getOrDefault(name, JsonValue.EMPTY_JSON_OBJECT).asJsonObject();
    }

    /** A single value counts as a list of one. */
    private static Stream<JsonValue> list(JsonObject parent, String name) {
        return parent.get(name) instanceof JsonArray array ? array.stream() : Stream.ofNullable(parent.get(name));
    }
}
