package org.shortener.web;

import jakarta.inject.Inject;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;

/** Stands in for the container's own error pages, which name the server, and answers the API's unknown versions. */
public class ErrorServlet extends HttpServlet {
    @Inject
    ErrorResponder failures;

    @Inject
    Clock clock;

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (request.getAttribute(RequestId.HEADER) == null) {
            request.setAttribute(RequestId.HEADER, RequestId.at(clock.millis()));
        }
        int status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code ? code : 404;
        String path = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI) instanceof String uri
                ? uri
                : request.getRequestURI();
        // A servlet says 501 to a method that it has never heard of.
        failures.answer(
                request, new DisconnectAwareResponse(response), path, Problem.ofStatus(status == 501 ? 405 : status));
    }
}
