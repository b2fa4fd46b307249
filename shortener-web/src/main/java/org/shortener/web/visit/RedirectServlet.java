package org.shortener.web.visit;

import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.shortener.code.Address;
import org.shortener.code.Code;
import org.shortener.domain.Domains;
import org.shortener.link.Outcome;
import org.shortener.visit.Redirects;
import org.shortener.web.page.Notice;
import org.shortener.web.page.Pages;

/** Answers every path that is not one of the product's own. It uses no session and sets no cookie. */
public class RedirectServlet extends HttpServlet {
    @Inject
    Redirects redirects;

    @Inject
    Pages pages;

    @Inject
    VisitMetrics metrics;

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        if (request.getRequestURI().equals("/")) {
            // Payara lets "/*" win over a mapping of the root alone.
            request.getRequestDispatcher("/-/home").forward(request, response);
            return;
        }
        boolean head = request.getMethod().equals("HEAD");
        if (!head && !request.getMethod().equals("GET")) {
            response.setHeader("Allow", "GET, HEAD");
            pages.notice(response, 405, Notice.of(405, "A short link can only be opened.", ""));
            return;
        }
        Redirects.Answer answer = Code.inPath(request.getRequestURI().substring(1))
                .flatMap(code -> redirects.follow(new Address(Domains.DEFAULT, code.text()), head))
                .orElse(null);
        if (answer == null || answer.outcome() == Outcome.NOT_STARTED) {
            metrics.notFound.inc();
            pages.notice(response, 404, Endings.UNKNOWN);
        } else if (answer.outcome() == Outcome.REDIRECTS) {
            metrics.redirects.inc();
            // Not sendRedirect, which may rewrite the target.
            response.setStatus(302);
            response.setHeader("Location", answer.destination().url());
            response.setContentLength(0);
        } else {
            metrics.gone.inc();
            pages.notice(response, 410, Endings.of(answer.outcome(), answer.destination()));
        }
    }
}
