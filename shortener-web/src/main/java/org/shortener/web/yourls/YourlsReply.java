package org.shortener.web.yourls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.shortener.web.Problem;
import org.shortener.web.json.JsonOut;

/**
 * An answer, which can be written in each of YOURLS's formats.
 *
 * @param simple all that the format "simple" has
 * @param fields each value is a text, a number or more fields
 */
record YourlsReply(int status, String simple, Fields fields) {
    /** Names and values, in order. */
    static final class Fields {
        private final Map<String, Object> values = new LinkedHashMap<>();

        Fields with(String name, Object value) {
            values.put(name, value);
            return this;
        }
    }

    static YourlsReply success(String simple, Fields fields) {
        fields.values.putIfAbsent("message", "success");
        return new YourlsReply(200, simple, fields.with("statusCode", 200));
    }

    static YourlsReply failure(Problem problem) {
        String code = switch (problem.code()) {
            case CODE_TAKEN, RESERVED_CODE, INVALID_CODE -> "error:keyword";
            case OWN_DOMAIN -> "error:noloop";
            default ->
                problem.isAboutTarget()
                        ? "error:nourl"
                        : "error:" + problem.code().text();
        };
        int status = switch (problem.status()) {
            case 401 -> 403;
            case 409 -> 400;
            default -> problem.status();
        };
        return new YourlsReply(
                status,
                status == 404 ? "not found" : problem.detail(),
                new Fields()
                        .with("status", "fail")
                        .with("code", code)
                        .with("message", problem.detail())
                        .with("errorCode", status)
                        .with("statusCode", status));
    }

    void send(HttpServletResponse response, String format) throws IOException {
        response.setStatus(status);
        response.setContentType(
                switch (format) {
                    case "simple" -> "text/plain;charset=UTF-8";
                    case "json" -> "application/json";
                    default -> "application/xml;charset=UTF-8";
                });
        response.getOutputStream()
                .write(
                        switch (format) {
                            case "simple" -> simple.getBytes(UTF_8);
                            case "json" -> json(fields).toBytes();
                            default ->
                                ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + xml("root", fields)).getBytes(UTF_8);
                        });
    }

    private static JsonOut.Fields json(Fields fields) {
        return json -> fields.values.forEach((name, value) -> {
            switch (value) {
                case Fields inner -> json.object(name, json(inner));
                case Number number -> json.number(name, number.longValue());
                default -> json.text(name, value);
            }
        });
    }

    /** The names are our own. A value loses what XML cannot hold. */
    private static String xml(String name, Object value) {
        String content = value instanceof Fields inner
                ? inner.values.entrySet().stream()
                        .map(field -> xml(field.getKey(), field.getValue()))
                        .collect(joining())
                : value.toString()
                        .replaceAll("[\\p{Cntrl}\uFFFE\uFFFF]", " ")
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;");
        return "<" + name + ">" + content + "</" + name + ">";
    }
}
