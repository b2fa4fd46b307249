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

/**
 * The backing bean for signing in and out. The view is stateless, so somebody who has not signed in costs no session.
 */
@Named
@RequestScoped
public class SignInForm {
    @Inject
    SecurityContext security;

    @Inject
    HttpServletRequest request;

    public void signIn() {
        FacesContext faces = FacesContext.getCurrentInstance();
        HttpServletResponse response =
                (HttpServletResponse) faces.getExternalContext().getResponse();
        UsernamePasswordCredential typed = new UsernamePasswordCredential(field("name"), field("password"));
        security.authenticate(
                request, response, AuthenticationParameters.withParams().credential(typed));
        String next = ConsoleAccessFilter.pageOrHome(request.getParameter("next"));
        // A failure leads to the form by a redirect too, so that a reload does not send the password again.
        ConsoleAccessFilter.redirect(
                faces,
                PasswordIdentityStore.refusalOf(request)
                        .map(refusal -> ConsoleAccessFilter.signInFor(next) + "&problem="
                                + refusal.code().text())
                        .orElse(next));
    }

    public void signOut() throws ServletException {
        request.logout();
        Optional.ofNullable(request.getSession(false)).ifPresent(HttpSession::invalidate);
        ConsoleAccessFilter.redirect(FacesContext.getCurrentInstance(), ConsoleAccessFilter.SIGN_IN);
    }

    public @Nullable String getProblem() {
        return switch (request.getParameter("problem")) {
            case null -> null;
            case "unauthenticated" -> "The name or the password is wrong.";
            case "rate-limited" -> "Too many wrong passwords. Try again in a few minutes.";
            default -> "The server cannot check a password just now. Try again shortly.";
        };
    }

    private String field(String name) {
        return requireNonNullElse(request.getParameter(name), "");
    }
}
