package org.shortener.visit.redirect;

import org.shortener.code.LinkPath;
import org.shortener.domain.Domain;
import org.shortener.visit.Visitor;

/** A visitor's request for a code, on the domain that its Host header names. */
record RedirectRequest(Domain domain, LinkPath path, Visitor visitor) {
    RedirectRequest with(Visitor.Confirmation form) {
        return new RedirectRequest(domain, path, visitor.with(form));
    }
}
