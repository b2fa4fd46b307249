package org.shortener.web.api.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import org.shortener.web.ErrorResponder;
import org.shortener.web.Problem;
import org.shortener.web.RequestId;
import org.shortener.web.json.JsonBinder;

/** Answers every failure as a problem. */
@Provider
public class ProblemMapper implements ExceptionMapper<Exception> {
    @Context
    HttpServletRequest request;

    @Override
    public Response toResponse(Exception failure) {
        Response.ResponseBuilder reply = Response.serverError();
        Problem problem;
        if (failure instanceof WebApplicationException routing) {
            problem = Problem.ofStatus(routing.getResponse().getStatus());
            reply.header("Allow", routing.getResponse().getHeaderString("Allow"));
        } else {
            problem = ErrorResponder.problemOf(RequestId.of(request), failure);
        }
        problem.headers().forEach(reply::header);
        return reply.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .entity(JsonBinder.toBytes(problem.json()))
                .build();
    }
}
