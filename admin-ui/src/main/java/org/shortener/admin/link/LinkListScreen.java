package org.shortener.admin.link;

import java.util.List;
import org.shortener.admin.Query;
import org.shortener.link.LinkFilter;
import org.shortener.link.LinkView;
import org.shortener.link.Links;
import org.shortener.link.State;
import org.shortener.storage.Slice;

/** A screen that lists links by the filters in its address. */
public abstract class LinkListScreen extends LinkScreen {
    private Slice<LinkView> page = new Slice<>(List.of(), null);

    protected abstract Links.Order order();

    @Override
    protected void load() {
        Query query = getQuery();
        LinkFilter filter = new LinkFilter(
                null,
                null,
                query.constant("state", State.class),
                query.get("region"),
                query.get("owner"),
                query.get("q"));
        page = links.list(caller(), filter, order(), query.paging());
    }

    public Slice<LinkView> getPage() {
        return page;
    }

    public boolean isFiltered() {
        return getQuery().hasAny("q", "state", "region", "owner", "after");
    }
}
