package org.shortener.web.api;

import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shortener.access.Caller;
import org.shortener.platform.CsvFile;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.paging.CursorPage;
import org.shortener.web.CallerResolver;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonIn;
import org.shortener.web.json.JsonOut;
import org.shortener.web.json.NamedValues;
import org.shortener.web.json.QueryParameters;

/** What every resource needs of a request, and its ways to answer. */
public abstract class BaseRoutes {
    @Inject
    CallerResolver requests;

    @Context
    HttpServletRequest request;

    Caller caller() {
        return requests.caller(request);
    }

    /** The body, which may have only these fields. An empty body is an empty object. */
    Body body(String... fields) {
        return new Body(JsonIn.read(request, JsonIn.MAX_BODY), fields);
    }

    /** The query, which may have only these parameters. */
    QueryParameters query(String... names) {
        return new QueryParameters(request.getQueryString(), List.of(names));
    }

    /** The query of a list, which may also have a cursor and a limit. */
    QueryParameters listQuery(String... filters) {
        return query(
                Stream.concat(Stream.of(filters), Stream.of("cursor", "limit")).toArray(String[]::new));
    }

    static long id(String text) {
        return NamedValues.parseId(text)
                .orElseThrow(() -> Refusal.notFound(Text.quote(text) + " is not an id. Use the \"id\" from a reply."));
    }

    static Response ok(JsonOut.Fields fields) {
        return reply(200, fields).build();
    }

    /** The answer to a POST that made something, which can be read at the path. */
    static Response made(int status, String path, JsonOut.Fields fields) {
        return reply(status, fields).header("Location", "/api/v1/" + path).build();
    }

    static <T> Response list(CursorPage<T> page, Function<T, JsonOut.Fields> each) {
        return ok(json -> json.array("items", page.items(), each).text("next", page.next()));
    }

    static Response file(CsvFile file) {
        StreamingOutput content = file::writeTo;
        return Response.ok(content, CsvFile.MEDIA_TYPE)
                .header("Content-Disposition", file.disposition())
                .build();
    }

    static Response.ResponseBuilder reply(int status, JsonOut.Fields fields) {
        return Response.status(status).type(MediaType.APPLICATION_JSON_TYPE).entity(fields.toBytes());
    }
}
