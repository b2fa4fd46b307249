package org.shortener.web.abuse;

import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.shortener.abuse.ReportBox;
import org.shortener.domain.Domains;
import org.shortener.platform.Refusal;
import org.shortener.web.Form;
import org.shortener.web.Problem;
import org.shortener.web.Requests;
import org.shortener.web.page.Notice;
import org.shortener.web.page.Pages;

/** A plain form, so it works without JavaScript or a cookie. */
public class ReportServlet extends HttpServlet {
    /** What the template shows. */
    public record Typed(
            String link, String reason, @Nullable String error) {}

    @Inject
    ReportBox box;

    @Inject
    Domains domains;

    @Inject
    Requests requests;

    @Inject
    Pages pages;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        pages.send(
                response,
                200,
                "report",
                new Typed(Form.parse(request.getQueryString()).text("link"), "", null));
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Form form = Form.of(request);
        try {
            box.report(
                    requests.anonymousClient(request),
                    form.text("link"),
                    domains.ofHost(request.getHeader("Host")).name(),
                    form.text("reason"));
            pages.notice(
                    response, 200, new Notice("Sent", "Thank you", "An administrator will look at the link.", null));
        } catch (Refusal refusal) {
            Problem problem = Problem.of(refusal);
            problem.headers().forEach(response::setHeader);
            pages.send(
                    response,
                    problem.status(),
                    "report",
                    new Typed(form.text("link"), form.text("reason"), problem.detail()));
        }
    }
}
