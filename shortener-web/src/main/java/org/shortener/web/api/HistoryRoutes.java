package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.shortener.access.Caller;
import org.shortener.audit.EventType;
import org.shortener.history.AuditExport;
import org.shortener.history.CodeResolution;
import org.shortener.history.EventFilter;
import org.shortener.history.EventView;
import org.shortener.history.HistoryService;
import org.shortener.web.json.JsonOut;
import org.shortener.web.json.QueryParameters;

/** The audit trail. */
@Path("")
@ApplicationScoped
public class HistoryRoutes extends BaseRoutes {
    private static final String[] FILTERS = {"code", "domain", "linkId", "runId", "type", "actor", "from", "to"};

    @Inject
    HistoryService history;

    @GET
    @Path("audit")
    public Response events() {
        Caller caller = caller();
        QueryParameters query = listQuery(FILTERS);
        return list(history.list(caller, filter(query), query.paging()), HistoryRoutes::json);
    }

    @GET
    @Path("exports/audit.csv")
    public Response export() {
        return file(AuditExport.of(history, caller(), filter(query(FILTERS))));
    }

    @GET
    @Path("resolve")
    public Response resolve() {
        Caller caller = caller();
        QueryParameters query = query("code", "domain", "at");
        CodeResolution then =
                history.resolve(caller, query.requiredText("code"), query.text("domain"), query.time("at"));
        return ok(json -> json.text("code", then.code())
                .text("domain", then.domain())
                .text("at", then.at())
                .text("linkId", then.linkId())
                .text("outcome", then.outcome())
                .text("url", then.url()));
    }

    private static EventFilter filter(QueryParameters query) {
        return new EventFilter(
                query.text("code"),
                query.text("domain"),
                query.id("linkId"),
                query.id("runId"),
                query.constant("type", EventType.class),
                query.text("actor"),
                query.time("from"),
                query.time("to"));
    }

    private static JsonOut.Fields json(EventView event) {
        return json -> json.text("id", event.id())
                .text("at", event.at())
                .text("type", event.type())
                .text("actor", event.actor())
                .text("key", event.key())
                .text("runId", event.runId())
                .text("reason", event.reason())
                .text("subject", event.subject())
                .text("code", event.code())
                .text("domain", event.domain())
                .text("linkId", event.linkId())
                .facts("before", event.before())
                .facts("after", event.after());
    }
}
