package org.shortener.web.visit;

import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.shortener.code.Address;
import org.shortener.code.Code;
import org.shortener.domain.Domain;
import org.shortener.domain.Domains;
import org.shortener.front.Shortcut;
import org.shortener.link.Destination;
import org.shortener.link.Outcome;
import org.shortener.platform.Refusal;
import org.shortener.target.Target;
import org.shortener.visit.Redirects;
import org.shortener.visit.Visitor;
import org.shortener.web.Form;
import org.shortener.web.Problem;
import org.shortener.web.Requests;
import org.shortener.web.page.Notice;
import org.shortener.web.page.Pages;

/** Answers every path that is not one of the product's own. It uses no session and sets no cookie. */
public class RedirectServlet extends HttpServlet {
    /** The plus after a code, and what a sentence may put after that. */
    private static final Pattern PREVIEW = Pattern.compile("(?i)(\\+|%2B)[/.,;:!?)]{0,9}$");

    @Inject
    CachedRedirects cached;

    @Inject
    Redirects redirects;

    @Inject
    Domains domains;

    @Inject
    LinkPages linkPages;

    @Inject
    Pages pages;

    @Inject
    VisitMetrics metrics;

    @Override
    public void init() {
        Shortcut.OFFERED.set(cached);
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        Domain domain = domains.ofHost(request.getHeader("Host"));
        String path = request.getRequestURI().substring(1);
        if (path.isEmpty()) {
            home(request, response, domain);
            return;
        }
        String asked = path.indexOf('+') < 0 && path.indexOf('%') < 0
                ? path
                : PREVIEW.matcher(path).replaceFirst("");
        boolean preview = asked.length() < path.length();
        Visitor.Intent intent = switch (request.getMethod()) {
            case "GET" -> preview ? Visitor.Intent.PREVIEW : Visitor.Intent.FOLLOW;
            case "HEAD", "POST" -> Visitor.Intent.LOOK;
            default -> null;
        };
        if (intent == null) {
            notAllowed(response);
            return;
        }
        Address address = Code.inPath(asked)
                .map(code -> new Address(domain.id(), code.text()))
                .orElse(null);
        if (address != null && !Target.isPlainQuery(request.getQueryString())) {
            refuseIfTooLong(request, address);
        }
        Redirects.Answer answer = address == null
                ? null
                : redirects
                        .follow(address, Requests.visitor(request, intent, null))
                        .orElse(null);
        if (address == null || answer == null) {
            unknown(response, domain);
        } else if (!request.getMethod().equals("POST") || answer.outcome() != Outcome.REDIRECTS) {
            send(request, response, domain, address, answer, preview);
        } else if (answer.withheld() && !preview) {
            insist(request, response, domain, address, answer.destination());
        } else {
            notAllowed(response);
        }
    }

    /** Before the visit is counted, since it may be the only one that the link has. */
    private void refuseIfTooLong(HttpServletRequest request, Address address) {
        redirects
                .follow(address, Requests.visitor(request, Visitor.Intent.LOOK, null))
                .filter(look -> look.outcome() == Outcome.REDIRECTS)
                .ifPresent(look -> look.destination().location(request.getQueryString()));
    }

    /** The button on the page of a link that withholds its target. */
    private void insist(
            HttpServletRequest request, HttpServletResponse response, Domain domain, Address address, Destination link)
            throws IOException {
        try {
            Visitor visitor = Requests.visitor(
                    request, Visitor.Intent.INSIST, Form.of(request).text("password"));
            send(
                    request,
                    response,
                    domain,
                    address,
                    redirects.follow(address, visitor).orElseThrow(),
                    false);
        } catch (Refusal refusal) {
            linkPages.guard(response, address, link, Problem.of(refusal));
        }
    }

    private void send(
            HttpServletRequest request,
            HttpServletResponse response,
            Domain domain,
            Address address,
            Redirects.Answer answer,
            boolean preview)
            throws IOException {
        Destination link = answer.destination();
        if (answer.outcome() == Outcome.NOT_STARTED) {
            unknown(response, domain);
        } else if (answer.outcome() != Outcome.REDIRECTS) {
            metrics.gone.inc();
            pages.notice(response, 410, Endings.of(answer.outcome(), link));
        } else if (preview) {
            linkPages.preview(response, address, answer);
        } else if (answer.withheld()) {
            linkPages.guard(response, address, link, null);
        } else {
            metrics.redirects.inc();
            redirect(response, request.getMethod().equals("POST") ? 303 : 302, link.location(request.getQueryString()));
        }
    }

    private static void home(HttpServletRequest request, HttpServletResponse response, Domain domain)
            throws IOException, ServletException {
        if (domain.homeUrl() != null && !request.getMethod().equals("POST")) {
            redirect(response, 302, domain.homeUrl());
        } else {
            // Payara lets "/*" win over a mapping of the root alone.
            request.getRequestDispatcher("/-/home").forward(request, response);
        }
    }

    private void unknown(HttpServletResponse response, Domain domain) throws IOException {
        metrics.notFound.inc();
        if (domain.notFoundUrl() != null) {
            redirect(response, 302, domain.notFoundUrl());
        } else {
            pages.notice(response, 404, Endings.UNKNOWN);
        }
    }

    private void notAllowed(HttpServletResponse response) throws IOException {
        response.setHeader("Allow", "GET, HEAD");
        pages.notice(response, 405, Notice.of(405, "A short link can only be opened.", ""));
    }

    /** Not sendRedirect, which may rewrite the target. */
    private static void redirect(HttpServletResponse response, int status, String location) {
        response.setStatus(status);
        response.setHeader("Location", location);
        response.setContentLength(0);
    }
}
