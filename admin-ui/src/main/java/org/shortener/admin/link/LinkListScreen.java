package org.shortener.admin.link;

import org.shortener.admin.Query;
import org.shortener.link.LinkFilter;
import org.shortener.link.LinkView;
import org.shortener.link.Links;
import org.shortener.link.State;
import org.shortener.storage.Slice;

/** A screen that lists links by the filters in its address. */
public abstract class LinkListScreen extends LinkScreen {
    private Slice<LinkView> page = Slice.empty();

    protected abstract Links.Order order();

    @Override
    protected void load() {
        page = links.list(caller(), filter(getQuery()), order(), getQuery().paging());
    }

    static LinkFilter filter(Query query) {
        return new LinkFilter(
                null,
                query.get("domain"),
                isExpiring(query) ? State.INACTIVE : query.constant("state", State.class),
                query.get("region"),
                query.get("owner"),
                query.get("tag"),
                query.get("q"));
    }

    static boolean isExpiring(Query query) {
        return "expiring".equals(query.get("view"));
    }

    public Slice<LinkView> getPage() {
        return page;
    }

    public boolean isFiltered() {
        return getQuery().hasAny("q", "state", "region", "owner", "tag", "domain", "after");
    }
}
