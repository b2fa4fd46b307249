package org.shortener.web.visit;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shortener.code.LinkPath;
import org.shortener.code.ShortAddress;
import org.shortener.domain.Domain;
import org.shortener.domain.DomainResolver;
import org.shortener.front.RedirectShortcut;
import org.shortener.link.CachedLink;
import org.shortener.link.VisitOutcome;
import org.shortener.platform.Refusal;
import org.shortener.target.Target;
import org.shortener.visit.RedirectResolver;
import org.shortener.visit.Visitor;
import org.shortener.web.FormData;
import org.shortener.web.Problem;
import org.shortener.web.page.NoticePage;
import org.shortener.web.page.PageRenderer;

/** Answers every path that is not one of the product's own. It uses no session and sets no cookie. */
public class RedirectServlet extends HttpServlet {

    private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST");

    @Inject
    CachedRedirects cached;

    @Inject
    RedirectResolver redirects;

    @Inject
    DomainResolver domains;

    @Inject
    LinkPages linkPages;

    @Inject
    PageRenderer pages;

    /** A request for one link. */
    private record Asked(HttpServletRequest http, Domain domain, ShortAddress address, LinkPath path) {}

    @Inject
    VisitMetrics metrics;

    @Override
    public void init() {
        RedirectShortcut.OFFERED.set(cached);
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
        if (!METHODS.contains(request.getMethod())) {
            notAllowed(response);
            return;
        }
        LinkPath asked = LinkPath.parse(path, request.getQueryString());
        Optional<ShortAddress> address = asked.codes().size() > 1
                ? redirects.firstKnown(domain.id(), asked.codes(), visitor(request, Visitor.Intent.LOOK, null))
                : asked.exactCode().map(code -> new ShortAddress(domain.id(), code.text()));
        if (address.isEmpty()) {
            unknown(response, domain);
        } else {
            follow(new Asked(request, domain, address.get(), asked), response);
        }
    }

    private void follow(Asked request, HttpServletResponse response) throws IOException {
        String method = request.http().getMethod();
        if (!Target.isPlainQuery(request.path().query())) {
            refuseIfTooLong(request);
        }
        Visitor.Intent intent = !method.equals("GET")
                ? Visitor.Intent.LOOK
                : request.path().preview() ? Visitor.Intent.PREVIEW : Visitor.Intent.FOLLOW;
        RedirectResolver.Answer answer = redirects
                .follow(request.address(), visitor(request.http(), intent, null))
                .orElse(null);
        if (answer == null) {
            unknown(response, request.domain());
        } else if (!method.equals("POST") || answer.outcome() != VisitOutcome.REDIRECTS) {
            send(request, response, answer);
        } else if (answer.withheld() && !request.path().preview()) {
            insist(request, response, answer.destination());
        } else {
            notAllowed(response);
        }
    }

    /** Before the visit is counted, since it may be the only one that the link has. */
    private void refuseIfTooLong(Asked request) {
        redirects
                .follow(request.address(), visitor(request.http(), Visitor.Intent.LOOK, null))
                .filter(look -> look.outcome() == VisitOutcome.REDIRECTS)
                .ifPresent(look -> look.destination().location(request.path().query()));
    }

    /** The button on the page of a link that withholds its target. */
    private void insist(Asked request, HttpServletResponse response, CachedLink link) throws IOException {
        FormData form = FormData.parse(null);
        try {
            form = FormData.of(request.http());
            Visitor visitor = visitor(
                    request.http(),
                    Visitor.Intent.INSIST,
                    new Visitor.Confirmation(
                            form.text("password"), form.fields().get("referrer")));
            send(request, response, redirects.follow(request.address(), visitor).orElseThrow());
        } catch (Refusal refusal) {
            linkPages.guard(response, request.address(), link, form.text("referrer"), Problem.of(refusal));
        }
    }

    private void send(Asked request, HttpServletResponse response, RedirectResolver.Answer answer) throws IOException {
        CachedLink link = answer.destination();
        if (answer.outcome() == VisitOutcome.NOT_STARTED) {
            unknown(response, request.domain());
        } else if (answer.outcome() != VisitOutcome.REDIRECTS) {
            metrics.gone.inc();
            pages.notice(response, 410, GonePage.of(answer.outcome(), link));
        } else if (request.path().preview()) {
            linkPages.preview(response, request.address(), request.path().query(), answer);
        } else if (answer.withheld()) {
            linkPages.guard(
                    response,
                    request.address(),
                    link,
                    requireNonNullElse(request.http().getHeader("Referer"), ""),
                    null);
        } else {
            metrics.redirects.inc();
            redirect(
                    response,
                    request.http().getMethod().equals("POST") ? 303 : 302,
                    link.location(request.path().query()));
        }
    }

    private static Visitor visitor(
            HttpServletRequest request, Visitor.Intent intent, Visitor.@Nullable Confirmation confirmation) {
        return new Visitor(
                intent, request.getRemoteAddr(), name -> Collections.list(request.getHeaders(name)), confirmation);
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
            pages.notice(response, 404, GonePage.UNKNOWN);
        }
    }

    private void notAllowed(HttpServletResponse response) throws IOException {
        response.setHeader("Allow", "GET, HEAD");
        pages.notice(response, 405, NoticePage.of(405, "A short link can only be opened.", ""));
    }

    /** Not sendRedirect, which may rewrite the target. */
    private static void redirect(HttpServletResponse response, int status, String location) {
        response.setStatus(status);
        response.setHeader("Location", location);
        response.setContentLength(0);
    }
}
