package org.shortener.admin.link;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import org.shortener.link.store.LinkOrder;

/** The Links screen: all links, or those that are about to expire. */
@Named
@ViewScoped
public class LinksScreen extends LinkListScreen {
    @Override
    protected LinkOrder order() {
        return isExpiring() ? LinkOrder.EXPIRING_FIRST : LinkOrder.NEWEST_FIRST;
    }

    public boolean isExpiring() {
        return isExpiring(getQuery());
    }
}
