package org.shortener.admin.link;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import org.shortener.link.LinkQueryService;

/** All links, or those that are about to expire. */
@Named
@ViewScoped
public class LinksScreen extends LinkListScreen {
    @Override
    protected LinkQueryService.Order order() {
        return isExpiring() ? LinkQueryService.Order.EXPIRING_FIRST : LinkQueryService.Order.NEWEST_FIRST;
    }

    public boolean isExpiring() {
        return isExpiring(getQuery());
    }
}
