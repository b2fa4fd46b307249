package org.shortener.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.shortener.platform.Component;

/** Renders the templates beside this class. */
@Component
public class PageRenderer {
    private static final String POLICY =
            "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:;"
                    + " base-uri 'none'; frame-ancestors 'none'";

    /** Those of a page whose forms stay on this site. */
    public static final Map<String, String> HEADERS = headers(POLICY + "; form-action 'self'");

    private final Mustache.Compiler compiler =
            Mustache.compiler().nullValue("").emptyStringIsFalse(true).withLoader(PageRenderer::source);
    private final Map<String, Template> templates = new ConcurrentHashMap<>();

    public void notice(HttpServletResponse response, int status, NoticePage notice) throws IOException {
        send(response, status, "notice", notice);
    }

    public void send(HttpServletResponse response, int status, String template, Object model) throws IOException {
        send(response, status, template, model, HEADERS);
    }

    /** A browser holds the redirect that answers a form to the page's policy too, so here forms may lead anywhere. */
    public void sendWithFormThatLeaves(HttpServletResponse response, int status, String template, Object model)
            throws IOException {
        send(response, status, template, model, headers(POLICY));
    }

    public byte[] render(NoticePage notice) {
        return render("notice", notice);
    }

    private byte[] render(String template, Object model) {
        return templates
                .computeIfAbsent(template, compiler::loadTemplate)
                .execute(model)
                .getBytes(UTF_8);
    }

    private static Map<String, String> headers(String policy) {
        return Map.of(
                "Content-Type",
                "text/html;charset=UTF-8",
                "Content-Security-Policy",
                policy,
                "Referrer-Policy",
                "same-origin");
    }

    private void send(
            HttpServletResponse response, int status, String template, Object model, Map<String, String> headers)
            throws IOException {
        byte[] page = render(template, model);
        response.setStatus(status);
        headers.forEach(response::setHeader);
        response.setContentLength(page.length);
        response.getOutputStream().write(page);
    }

    private static Reader source(String name) {
        return new InputStreamReader(
                requireNonNull(PageRenderer.class.getResourceAsStream(name + ".html"), name), UTF_8);
    }
}
