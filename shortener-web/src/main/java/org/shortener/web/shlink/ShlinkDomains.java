package org.shortener.web.shlink;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.domain.Domain;
import org.shortener.domain.DomainResolver;
import org.shortener.domain.DomainService;
import org.shortener.platform.Component;
import org.shortener.platform.Patch;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;

/** Domains. Shlink has two addresses for what is not found, and we have one, which both read and write. */
@Component
class ShlinkDomains {
    record RedirectsRequest(
            String domain,
            Patch<String> baseUrlRedirect,
            Patch<String> regular404Redirect,
            Patch<String> invalidShortUrlRedirect) {}

    record Redirects(
            @Nullable String baseUrlRedirect,
            @Nullable String regular404Redirect,
            @Nullable String invalidShortUrlRedirect) {
        static Redirects of(Domain domain) {
            return new Redirects(domain.homeUrl(), domain.notFoundUrl(), domain.notFoundUrl());
        }
    }

    record DomainItem(String domain, boolean isDefault, Redirects redirects) {}

    record DomainList(List<DomainItem> data, Redirects defaultRedirects) {}

    record DomainsResponse(DomainList domains) {}

    private record DomainNotFound(String authority) {}

    private final DomainService service;
    private final DomainResolver domains;

    @Inject
    ShlinkDomains(DomainService service, DomainResolver domains) {
        this.service = service;
        this.domains = domains;
    }

    DomainsResponse list(ShlinkRequest call) {
        List<DomainItem> items = service.list(call.caller).stream()
                .map(domain -> new DomainItem(domain.name(), domain.isDefault(), Redirects.of(domain)))
                .toList();
        return new DomainsResponse(new DomainList(items, new Redirects(null, null, null)));
    }

    /** This is how Shlink's API adds a domain, too. */
    Redirects setRedirects(ShlinkRequest call) {
        RedirectsRequest body = call.body(RedirectsRequest.class);
        String name = requireNonNull(ShlinkRequest.domain(TypedText.line("domain", body.domain(), 300), domains));
        Optional<Domain> known = domains.find(name);
        String before = known.map(Domain::notFoundUrl).orElse(null);
        // A client sends all three, of which its user may have changed one.
        List<Patch<String>> changed = Stream.of(body.invalidShortUrlRedirect(), body.regular404Redirect())
                .filter(patch -> patch.given() && !Objects.equals(patch.value(), before))
                .distinct()
                .toList();
        if (changed.size() > 1) {
            throw ShlinkError.unsupported(
                    "regular404Redirect", "address for other pages apart from that for unknown codes");
        }
        Patch<String> notFound = changed.isEmpty() ? Patch.keep() : changed.getFirst();
        return Redirects.of(
                known.isPresent()
                        ? service.edit(call.caller, name, body.baseUrlRedirect(), notFound, null)
                        : service.create(
                                call.caller, name, body.baseUrlRedirect().value(), notFound.value()));
    }

    String existing(String name) {
        return domains.find(requireNonNull(ShlinkRequest.domain(name, domains)))
                .orElseThrow(() -> new ShlinkError(
                        404,
                        "domain-not-found",
                        "There is no domain " + Text.quote(name) + ".",
                        new DomainNotFound(name)))
                .name();
    }
}
