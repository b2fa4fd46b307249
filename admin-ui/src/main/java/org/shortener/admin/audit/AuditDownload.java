package org.shortener.admin.audit;

import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.shortener.admin.Query;
import org.shortener.admin.Viewer;
import org.shortener.admin.session.ConsoleGate;
import org.shortener.admin.session.SignedIn;
import org.shortener.history.AuditExport;
import org.shortener.history.EventFilter;
import org.shortener.history.History;
import org.shortener.platform.Refusal;

/** The events that the audit screen's filters select, as CSV. */
public class AuditDownload extends HttpServlet {
    @Inject
    History history;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            EventFilter filter = AuditScreen.filter(Query.of(request), Viewer.zoneOf(request));
            AuditExport export = new AuditExport(history, SignedIn.callerOf(request), filter);
            response.setContentType(AuditExport.MEDIA_TYPE);
            response.setHeader("Content-Disposition", "attachment; filename=\"audit.csv\"");
            export.writeTo(response.getOutputStream());
        } catch (Refusal refusal) {
            ConsoleGate.refuse(request, refusal);
        }
    }
}
