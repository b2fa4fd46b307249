package org.shortener.web.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
import org.shortener.link.QrCode;
import org.shortener.link.Shortening;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.policy.Policies;
import org.shortener.policy.Policy;
import org.shortener.target.Target;
import org.shortener.web.Problem;
import org.shortener.web.Requests;
import org.shortener.web.page.Pages;

/** One field and a button. It is a plain form, so it works without JavaScript. */
public class HomeServlet extends HttpServlet {
    /** The longest URL, with each character as four bytes that are each percent-encoded, and the field's name. */
    private static final int MAX_FORM = Target.MAX_LENGTH * 12 + 100;

    /** What the template shows. */
    public record Home(
            boolean open,
            String typed,
            @Nullable String error,
            @Nullable LinkView link,
            String expiry) {
        public String qr() {
            return qrCode().svg();
        }

        /** In the page itself, because a link made without an account has nobody who could ask for it later. */
        public String qrFile() {
            return qrCode().asDataUrl(QrCode.Format.PNG);
        }

        private QrCode qrCode() {
            return new QrCode(requireNonNull(link).shortUrl());
        }
    }

    @Inject
    Shortening shortening;

    @Inject
    Policies policies;

    @Inject
    Requests requests;

    @Inject
    Pages pages;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        show(request, response, 200, "", null, null);
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String typed = "";
        try {
            typed = urlField(request);
            LinkView link = shortening.shortenAnonymously(requests.anonymousClient(request), LinkRequest.to(typed));
            show(request, response, 200, "", null, link);
        } catch (Refusal refusal) {
            Problem problem = Problem.of(refusal);
            problem.headers().forEach(response::setHeader);
            show(request, response, problem.status(), typed, problem.detail(), null);
        }
    }

    private void show(
            HttpServletRequest request,
            HttpServletResponse response,
            int status,
            String typed,
            @Nullable String error,
            @Nullable LinkView link)
            throws IOException {
        boolean open = shortening.allowsAnonymous(requests.client(request));

        pages.send(response, status, "home", new Home(open, typed, error, link, expiry(policies.published())));
    }

    /** Read here, because the container would take a body of any size, and drop the fields of a malformed one. */
    private static String urlField(HttpServletRequest request) throws IOException {
        byte[] body = request.getInputStream().readNBytes(MAX_FORM + 1);
        if (body.length > MAX_FORM) {
            throw Refusal.tooLarge("That is far too long for a URL. The limit is 8,192 characters.");
        }
        return Pattern.compile("&")
                .splitAsStream(new String(body, UTF_8))
                .filter(field -> field.startsWith("url="))
                .map(field ->
                        Text.percentDecode(field.substring("url=".length()).replace('+', ' ')))
                .findFirst()
                .orElse("");
    }

    private static String expiry(Policy policy) {
        if (policy.idle().isNever() || policy.grace().isNever()) {
            return "Links here do not expire.";
        }

        return "A link expires if nobody uses it for " + policy.idle().inWordsWith(policy.grace())
                + ". Each visit starts that time anew.";
    }
}
