package org.shortener.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import org.junit.jupiter.api.Test;
import org.shortener.node.OnBothDatabases;

class DomainServiceTest extends OnBothDatabases {
    @Test
    void newDomainCannotSendItsVisitorsBackToItself() {
        DomainService domains = get(DomainService.class);
        assertRefused("own-domain", () -> domains.create(admin, "b.example", "http://B.example/home", null));
        assertRefused("own-domain", () -> domains.create(admin, "b.example:8443", null, "https://b.example:8443/x"));
        assertRefused("own-domain", () -> domains.create(admin, "b.example", "https://s.example/", null));
        assertThat(domains.create(admin, "b.example", "https://b.example:8443/", null)
                        .homeUrl())
                .isEqualTo("https://b.example:8443/");
    }

    @Test
    void portThatIsTooLargeIsRefusedAndNotDropped() {
        assertRefused("invalid-domain", () -> Domain.nameOf("b.example:65536"));
        assertRefused("invalid-domain", () -> Domain.nameOf("b.example:808080"));
    }
}
