package org.shortener.web;

import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.web.page.Notice;
import org.shortener.web.page.Pages;

/** Turns whatever went wrong into a problem reply or a page. No stack trace reaches a client. */
@Component
public class Failures {
    private static final Logger LOG = Logger.getLogger(Failures.class.getName());

    private final Pages pages;

    @Inject
    Failures(Pages pages) {
        this.pages = pages;
    }

    /** Logs a failure that is our own fault, under the request's id. */
    public static Problem problemOf(String requestId, Throwable failure) {
        return Refusal.within(failure).map(Problem::of).orElseGet(() -> {
            LOG.log(Level.SEVERE, failure, () -> "Request " + requestId + " failed");
            return Problem.ofStatus(500);
        });
    }

    public static Refusal stopping() {
        return Refusal.unavailable("stopping", "This server is stopping. Try again shortly.", null);
    }

    /** The headers that every reply has, in a map that can take more. */
    public static Map<String, String> commonHeaders(String requestId) {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put(RequestId.HEADER, requestId);
        headers.put("Cache-Control", "no-store");
        headers.put("X-Content-Type-Options", "nosniff");
        return headers;
    }

    static void label(HttpServletRequest request, HttpServletResponse response) {
        commonHeaders(RequestId.of(request)).forEach(response::setHeader);
    }

    void answer(HttpServletRequest request, HttpServletResponse response, Throwable failure) throws IOException {
        Problem problem = problemOf(RequestId.of(request), failure);
        if (response.isCommitted()) {
            // Part of the reply has left. Breaking the connection is the only way to say that it is not whole.
            throw new IOException("The reply to request " + RequestId.of(request) + " was cut short");
        }
        answer(request, response, request.getRequestURI(), problem);
    }

    void answer(HttpServletRequest request, HttpServletResponse response, String path, Problem problem)
            throws IOException {
        response.reset();
        label(request, response);
        problem.headers().forEach(response::setHeader);
        if (path.startsWith("/api/") || path.equals("/metrics")) {
            response.setStatus(problem.status());
            response.setContentType(Problem.MEDIA_TYPE);
            response.getOutputStream().write(problem.json().toBytes());
        } else {
            pages.notice(
                    response, problem.status(), Notice.of(problem.status(), problem.detail(), RequestId.of(request)));
        }
    }
}
