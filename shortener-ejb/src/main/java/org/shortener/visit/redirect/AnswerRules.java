package org.shortener.visit.redirect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shortener.code.ShortAddress;
import org.shortener.domain.Domain;
import org.shortener.link.CachedLink;
import org.shortener.link.VisitOutcome;
import org.shortener.link.option.LinkOptions;
import org.shortener.target.Target;
import org.shortener.visit.Visitor;

/** Decides a visitor's answer: its status, its location and how it may be cached. It reads and writes nothing. */
final class AnswerRules {
    private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST");

    /** Every visit must reach us, to be counted and to see an edit. */
    private static final String NO_STORE = "no-store";

    /** With no limit a browser would keep a permanent redirect for good, and never see an edit or a block. */
    private static final String BRIEFLY = "private, max-age=90";

    private AnswerRules() {}

    /**
     * The answer for a link.
     *
     * @param admitted whether the visitor has passed the link's password and may spend its limit, if it has either
     * @throws Refusal if the query is too long to pass on
     */
    static VisitorAnswer forLink(
            RedirectRequest request, ShortAddress address, CachedLink link, VisitOutcome outcome, boolean admitted) {
        Visitor visitor = request.visitor();
        if (outcome == VisitOutcome.NOT_STARTED) {
            return forUnknownCode(request);
        }
        if (outcome != VisitOutcome.REDIRECTS) {
            return METHODS.contains(visitor.method())
                    ? new VisitorAnswer.Gone(link, outcome)
                    : new VisitorAnswer.MethodNotAllowed();
        }
        if (!takesMethod(request, link)) {
            return new VisitorAnswer.MethodNotAllowed();
        }
        if (request.path().preview()) {
            return new VisitorAnswer.Preview(link, address, request.path().query());
        }
        if (link.options().isGuarded() && !admitted) {
            return new VisitorAnswer.ConfirmationPage(link, address, requireNonNullElse(visitor.referrer(), ""), null);
        }
        return toTarget(link, request.path().query(), visitor);
    }

    /** The redirect itself, for a visitor whom nothing stops. */
    static VisitorAnswer.Redirect toTarget(CachedLink link, @Nullable String query, Visitor visitor) {
        String url = requireNonNull(link.url());
        boolean forwards = query != null && !query.isEmpty() && link.options().has(LinkOptions.FORWARD_QUERY);
        // 303 makes a browser drop the form, so a password never reaches the target.
        int status = visitor.confirmation() != null ? 303 : link.options().redirectStatus();
        return new VisitorAnswer.Redirect(
                status,
                forwards ? new Target(url).withQuery(requireNonNull(query)) : url,
                link.options().isPermanent() ? BRIEFLY : NO_STORE,
                VisitorAnswer.Redirect.Reason.LINK);
    }

    static VisitorAnswer forUnknownCode(RedirectRequest request) {
        if (!METHODS.contains(request.visitor().method())) {
            return new VisitorAnswer.MethodNotAllowed();
        }
        String url = request.domain().notFoundUrl();
        return url == null
                ? new VisitorAnswer.NotFound()
                : new VisitorAnswer.Redirect(302, url, NO_STORE, VisitorAnswer.Redirect.Reason.UNKNOWN_CODE);
    }

    static VisitorAnswer forRoot(Domain domain, Visitor visitor) {
        String url = domain.homeUrl();
        return url == null || visitor.uses("POST")
                ? new VisitorAnswer.HomePage()
                : new VisitorAnswer.Redirect(302, url, NO_STORE, VisitorAnswer.Redirect.Reason.HOME);
    }

    /** Whether the request is the button on the page of a guarded link. */
    static boolean isConfirmation(RedirectRequest request, CachedLink link) {
        return request.visitor().uses("POST")
                && link.options().isGuarded()
                && !request.path().preview();
    }

    /** Whether the answer is a use of the link: a visit, or a request for a deleted link, which keeps its code in quarantine. */
    static boolean counts(VisitorAnswer answer, Visitor visitor) {
        return switch (answer) {
            case VisitorAnswer.Redirect redirect ->
                redirect.reason() == VisitorAnswer.Redirect.Reason.LINK && !visitor.uses("HEAD");
            case VisitorAnswer.Gone gone -> gone.outcome() == VisitOutcome.DELETED && visitor.uses("GET");
            default -> false;
        };
    }

    private static boolean takesMethod(RedirectRequest request, CachedLink link) {
        return request.visitor().uses("GET")
                || request.visitor().uses("HEAD")
                || isConfirmation(request, link)
                || (link.options().keepsMethod()
                        && !link.options().isGuarded()
                        && !request.path().preview());
    }
}
