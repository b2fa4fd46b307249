package org.shortener.admin.link;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import org.shortener.link.Links;

/** All links, or those that are about to expire. */
@Named
@ViewScoped
public class LinksScreen extends LinkListScreen {
    @Override
    protected Links.Order order() {
        return isExpiring() ? Links.Order.EXPIRING_FIRST : Links.Order.NEWEST_FIRST;
    }

    public boolean isExpiring() {
        return isExpiring(getQuery());
    }
}
