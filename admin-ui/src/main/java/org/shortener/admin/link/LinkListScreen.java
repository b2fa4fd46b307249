package org.shortener.admin.link;

import org.shortener.admin.ScreenQuery;
import org.shortener.link.LinkState;
import org.shortener.link.query.LinkFilter;
import org.shortener.link.query.LinkView;
import org.shortener.link.store.LinkOrder;
import org.shortener.storage.paging.CursorPage;

/** A screen that lists links by the filters in its URL. */
public abstract class LinkListScreen extends LinkScreen {
    private CursorPage<LinkView> page = CursorPage.empty();

    protected abstract LinkOrder order();

    @Override
    protected void load() {
        page = links.list(caller(), filter(getQuery()), order(), getQuery().paging());
    }

    static LinkFilter filter(ScreenQuery query) {
        return new LinkFilter(
                null,
                query.get("domain"),
                isExpiring(query) ? LinkState.INACTIVE : query.constant("state", LinkState.class),
                query.get("region"),
                query.get("owner"),
                query.get("tag"),
                query.get("q"));
    }

    static boolean isExpiring(ScreenQuery query) {
        return "expiring".equals(query.get("view"));
    }

    public CursorPage<LinkView> getPage() {
        return page;
    }

    public boolean isFiltered() {
        return getQuery().hasAny("q", "state", "region", "owner", "tag", "domain", "after");
    }
}
