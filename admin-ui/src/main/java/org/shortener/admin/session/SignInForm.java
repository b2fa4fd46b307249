package org.shortener.admin.session;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.RequestScoped;
import jakarta.faces.context.FacesContext;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.security.enterprise.SecurityContext;
import jakarta.security.enterprise.authentication.mechanism.http.AuthenticationParameters;
import jakarta.security.enterprise.credential.UsernamePasswordCredential;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Refusal;

/** Signing in and out. The page keeps no state, so somebody who has not signed in costs no session. */
@Named
@RequestScoped
public class SignInForm {
    @Inject
    SecurityContext security;

    @Inject
    HttpServletRequest request;

    private @Nullable String problem;

    public void signIn() {
        FacesContext faces = FacesContext.getCurrentInstance();
        HttpServletResponse response =
                (HttpServletResponse) faces.getExternalContext().getResponse();
        UsernamePasswordCredential typed = new UsernamePasswordCredential(field("name"), field("password"));
        security.authenticate(
                request, response, AuthenticationParameters.withParams().credential(typed));
        Optional<Refusal> refusal = PasswordStore.refusalOf(request);
        if (refusal.isEmpty() && SignedIn.of(request).isPresent()) {
            ConsoleGate.redirect(faces, ConsoleGate.pageOrHome(request.getParameter("next")));
            return;
        }
        problem = refusal.map(Refusal::detail).orElse("The name or the password is wrong.");
        refusal.filter(found -> found.kind() == Refusal.Kind.RATE_LIMITED).ifPresent(found -> {
            response.setStatus(429);
            response.setHeader("Retry-After", String.valueOf(found.retryAfter().toSeconds()));
        });
    }

    public void signOut() throws ServletException {
        request.logout();
        Optional.ofNullable(request.getSession(false)).ifPresent(HttpSession::invalidate);
        ConsoleGate.redirect(FacesContext.getCurrentInstance(), ConsoleGate.SIGN_IN);
    }

    public @Nullable String getProblem() {
        return problem;
    }

    private String field(String name) {
        return requireNonNullElse(request.getParameter(name), "");
    }
}
