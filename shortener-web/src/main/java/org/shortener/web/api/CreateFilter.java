package org.shortener.web.api;

import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** Takes a single create straight to the code that its route calls, since finding the route costs as much as making the link. */
public class CreateFilter extends HttpFilter {
    @Inject
    Creates creates;

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (!request.getMethod().equals("POST")) {
            chain.doFilter(request, response);
            return;
        }
        Response reply = creates.one(request);
        byte[] body = (byte[]) reply.getEntity();
        response.setStatus(reply.getStatus());
        reply.getStringHeaders().forEach((name, values) -> response.setHeader(name, values.getFirst()));
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}
