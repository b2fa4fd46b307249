package org.shortener.web.shlink;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.shortener.domain.Domain;
import org.shortener.domain.DomainResolver;
import org.shortener.domain.DomainService;
import org.shortener.platform.Component;
import org.shortener.platform.Patch;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** Domains. Shlink has two addresses for what is not found, and we have one, which both read and write. */
@Component
class ShlinkDomains {
    private final DomainService service;
    private final DomainResolver domains;

    @Inject
    ShlinkDomains(DomainService service, DomainResolver domains) {
        this.service = service;
        this.domains = domains;
    }

    JsonOut.Fields list(ShlinkRequest call) {
        List<Domain> all = service.list(call.caller);
        return json -> json.object(
                "domains",
                list -> list.array(
                                "data",
                                all,
                                domain -> each -> each.text("domain", domain.name())
                                        .flag("isDefault", domain.isDefault())
                                        .object("redirects", redirects(domain)))
                        .object("defaultRedirects", redirects(new Domain(0, "", null, null, false))));
    }

    /** This is how Shlink's API adds a domain, too. */
    JsonOut.Fields setRedirects(ShlinkRequest call) {
        Body body = call.body();
        String name = requireNonNull(
                ShlinkRequest.domain(TypedText.line("domain", body.requiredText("domain"), 300), domains));
        Optional<Domain> known = domains.find(name);
        String before = known.map(Domain::notFoundUrl).orElse(null);
        // A client sends all three, of which its user may have changed one.
        List<Patch<String>> changed = Stream.of("invalidShortUrlRedirect", "regular404Redirect")
                .map(body::textPatch)
                .filter(patch -> patch.given() && !Objects.equals(patch.value(), before))
                .distinct()
                .toList();
        if (changed.size() > 1) {
            throw ShlinkError.unsupported(
                    "regular404Redirect", "address for other pages apart from that for unknown codes");
        }
        Patch<String> notFound = changed.isEmpty() ? Patch.keep() : changed.getFirst();
        return redirects(
                known.isPresent()
                        ? service.edit(call.caller, name, body.textPatch("baseUrlRedirect"), notFound, null)
                        : service.create(call.caller, name, body.text("baseUrlRedirect"), notFound.value()));
    }

    String existing(String name) {
        return domains.find(requireNonNull(ShlinkRequest.domain(name, domains)))
                .orElseThrow(() -> new ShlinkError(
                        404,
                        "domain-not-found",
                        "There is no domain " + Text.quote(name) + ".",
                        json -> json.text("authority", name)))
                .name();
    }

    private static JsonOut.Fields redirects(Domain domain) {
        return json -> json.text("baseUrlRedirect", domain.homeUrl())
                .text("regular404Redirect", domain.notFoundUrl())
                .text("invalidShortUrlRedirect", domain.notFoundUrl());
    }
}
