package org.shortener.domain;

import static java.util.Objects.requireNonNullElse;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.ChangeCause;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Patch;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;
import org.shortener.target.TargetValidator;

/** The service for domains. Everybody with an account may see them, to choose one for a link. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class DomainService {
    @Inject
    Database database;

    @Inject
    DomainResolver domains;

    @Inject
    DomainEditor editor;

    @Inject
    TargetValidator targets;

    /** The default one first. There are at most 1,000. */
    public List<Domain> list(Caller caller) {
        return database.read(domains::stored);
    }

    public Domain get(Caller caller, String name) {
        try {
            return domains.named(name);
        } catch (Refusal e) {
            throw e.isInvalid() ? Refusal.notFound(e.detail()) : e;
        }
    }

    public Domain create(Caller caller, String name, @Nullable String homeUrl, @Nullable String notFoundUrl) {
        caller.require(Permission.MANAGE_DOMAINS);
        String host = Domain.nameOf(name);
        return editor.add(ChangeCause.of(caller), host, address(host, homeUrl), address(host, notFoundUrl));
    }

    public Domain edit(
            Caller caller, String name, Patch<String> homeUrl, Patch<String> notFoundUrl, @Nullable Boolean disabled) {
        caller.require(Permission.MANAGE_DOMAINS);
        Domain domain = get(caller, name);
        if (domain.isDefault() && Objects.equals(disabled, true)) {
            throw new Refusal(ErrorCode.DEFAULT_DOMAIN, "The default domain cannot be disabled.");
        }
        Patch<String> home = homeUrl.map(url -> address(domain.name(), url));
        Patch<String> notFound = notFoundUrl.map(url -> address(domain.name(), url));
        return editor.edit(
                ChangeCause.of(caller),
                domain.id(),
                old -> new Domain(
                        old.id(),
                        old.name(),
                        home.applyTo(old.homeUrl()),
                        notFound.applyTo(old.notFoundUrl()),
                        requireNonNullElse(disabled, old.disabled())));
    }

    /** Validates the address as a target. It must not lead back to a domain that is only now being added. */
    private @Nullable String address(String domain, @Nullable String typed) {
        return typed == null || typed.isBlank()
                ? null
                : targets.validate(typed, DomainResolver.addressesOf(domain)).url();
    }
}
