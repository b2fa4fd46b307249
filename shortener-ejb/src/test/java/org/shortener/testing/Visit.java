package org.shortener.testing;

import static java.util.Objects.requireNonNull;

import org.shortener.link.VisitOutcome;
import org.shortener.visit.Visitor;
import org.shortener.visit.redirect.RedirectResolver;
import org.shortener.visit.redirect.VisitorAnswer;

/** A visitor's answer, as tests ask about it. */
public record Visit(VisitorAnswer answer) {
    /** The path is sent as it is, to the default domain unless the visitor has a Host header. */
    public static Visit of(RedirectResolver redirects, String path, Visitor visitor) {
        return new Visit(redirects.answer(path, null, visitor, () -> requireNonNull(visitor.confirmation())));
    }

    /** A link that has not started is answered as an unknown code is. */
    public VisitOutcome outcome() {
        return switch (answer) {
            case VisitorAnswer.Gone gone -> gone.outcome();
            case VisitorAnswer.NotFound unknown -> VisitOutcome.NOT_STARTED;
            case VisitorAnswer.Redirect redirect -> VisitOutcome.REDIRECTS;
            case VisitorAnswer.ConfirmationPage page -> VisitOutcome.REDIRECTS;
            default -> throw new AssertionError(answer);
        };
    }

    public boolean notFound() {
        return answer instanceof VisitorAnswer.NotFound;
    }

    public boolean withheld() {
        return answer instanceof VisitorAnswer.ConfirmationPage;
    }

    public String location() {
        return ((VisitorAnswer.Redirect) answer).location();
    }

    /** Throws the refusal that the confirmation page shows, if it shows one. */
    public Visit orRefusal() {
        if (answer instanceof VisitorAnswer.ConfirmationPage page && page.refusal() != null) {
            throw page.refusal();
        }
        return this;
    }
}
