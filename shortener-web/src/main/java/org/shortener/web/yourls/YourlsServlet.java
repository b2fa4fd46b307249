package org.shortener.web.yourls;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.shortener.access.Caller;
import org.shortener.account.ApiKeyAuthenticator;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.web.ErrorResponder;
import org.shortener.web.FormData;
import org.shortener.web.Problem;
import org.shortener.web.RequestId;

/** Reads a request's fields from its query, form or multipart body, and answers in the format that it asks for. */
public class YourlsServlet extends HttpServlet {
    @Inject
    ApiKeyAuthenticator keys;

    @Inject
    YourlsActions actions;

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Map<String, String> fields =
                new HashMap<>(FormData.parse(request.getQueryString()).fields());
        YourlsReply reply;
        try {
            fields.putAll(bodyOf(request));
            FormData form = new FormData(fields);
            if (!form.text("format").matches("|json|xml|simple")) {
                throw new Refusal(ErrorCode.INVALID_FORMAT, "The format must be json, xml or simple.");
            }
            reply = actions.run(callerOf(form), form);
        } catch (RuntimeException e) {
            Problem problem = ErrorResponder.problemOf(RequestId.of(request), e);
            reply = YourlsReply.failure(problem);
            problem.retryHeader().forEach(response::setHeader);
        }
        // The key is in the request and never in a cookie, so a page of any site may call.
        response.setHeader("Access-Control-Allow-Origin", "*");
        reply.send(response, fields.getOrDefault("format", "xml"));
    }

    private Caller callerOf(FormData form) {
        if (form.given("signature") == null || form.given("timestamp") != null) {
            throw Refusal.unauthenticated(
                    "Send an API key as the plain \"signature\", with no timestamp, user name or password.");
        }
        return keys.callerOf(form.text("signature").strip());
    }

    private static Map<String, String> bodyOf(HttpServletRequest request) {
        if (!String.valueOf(request.getContentType()).toLowerCase(Locale.ROOT).startsWith("multipart/form-data")) {
            return request.getMethod().equals("POST") ? FormData.of(request).fields() : Map.of();
        }
        if (request.getContentLengthLong() > FormData.MAX_BYTES) {
            throw Refusal.tooLarge("A form may have " + Text.number(FormData.MAX_BYTES) + " bytes.");
        }
        try {
            Map<String, String> fields = new HashMap<>();
            for (Part part : request.getParts()) {
                try (InputStream value = part.getInputStream()) {
                    fields.putIfAbsent(part.getName(), new String(value.readNBytes(FormData.MAX_BYTES), UTF_8));
                }
            }
            return fields;
        } catch (ServletException | IOException | IllegalStateException e) {
            throw new Refusal(ErrorCode.INVALID_FORM, "The multipart form is malformed, or too large.");
        }
    }
}
