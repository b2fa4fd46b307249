package org.shortener.web.api.http;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.MessageBodyWriter;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import org.shortener.web.json.JsonBinder;
import org.shortener.web.json.JsonDocument;

/** Reads and writes records as JSON, whatever the request's Content-Type and Accept say. */
@Provider
@PreMatching
@Consumes({MediaType.APPLICATION_JSON, MediaType.WILDCARD})
@Produces({MediaType.APPLICATION_JSON, MediaType.WILDCARD})
public class JsonRecordProvider
        implements MessageBodyReader<Record>, MessageBodyWriter<Record>, ContainerRequestFilter {
    /** Drops Accept, or the runtime would answer 406 to a malformed one after the route has run. */
    @Override
    public void filter(ContainerRequestContext context) {
        context.getHeaders().remove("Accept");
    }

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type.isRecord();
    }

    /** {@link RequestBodyFilter} has buffered the body. */
    @Override
    public Record readFrom(
            Class<Record> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream body)
            throws IOException {
        return JsonBinder.bind(JsonDocument.parse(body.readAllBytes(), JsonDocument.MAX_BODY), type);
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type.isRecord();
    }

    @Override
    public void writeTo(
            Record response,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, Object> headers,
            OutputStream body)
            throws IOException {
        headers.putSingle("Content-Type", MediaType.APPLICATION_JSON_TYPE);
        body.write(JsonBinder.toBytes(response));
    }
}
