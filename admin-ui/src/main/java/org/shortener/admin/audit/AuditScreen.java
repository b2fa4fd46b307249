package org.shortener.admin.audit;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.shortener.admin.Query;
import org.shortener.admin.Screen;
import org.shortener.audit.EventType;
import org.shortener.history.EventFilter;
import org.shortener.history.EventView;
import org.shortener.history.History;
import org.shortener.platform.Text;
import org.shortener.storage.Slice;

/** Events by the filters in the address, or only the reassignments. */
@Named
@ViewScoped
public class AuditScreen extends Screen {
    @Inject
    History history;

    private Slice<EventView> page = Slice.empty();

    @Override
    protected void load() {

        page = history.list(
                caller(), filter(getQuery(), viewer.zone()), getQuery().paging());
    }

    /** Both dates count in whole, in the viewer's zone. */
    static EventFilter filter(Query query, ZoneId zone) {

        return new EventFilter(
                query.get("code"),
                null,
                null,
                query.id("run"),
                isReassignments(query) ? EventType.REASSIGNED : query.constant("type", EventType.class),
                query.get("actor"),
                query.startOfDay("from", zone),
                query.endOfDay("to", zone));
    }

    private static boolean isReassignments(Query query) {
        return "reassignments".equals(query.get("view"));
    }

    public boolean isReassignments() {
        return isReassignments(getQuery());
    }

    public Slice<EventView> getPage() {
        return page;
    }

    public List<String> getTypes() {
        return Stream.of(EventType.values()).map(Text::name).toList();
    }
}
