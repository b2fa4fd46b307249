package org.shortener.admin.link;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import org.shortener.link.Links;

/** Deleted and released links. */
@Named
@ViewScoped
public class DeletedScreen extends LinkListScreen {
    @Override
    protected Links.Order order() {
        return isReleased() ? Links.Order.RELEASED : Links.Order.LAST_DELETED_FIRST;
    }

    public boolean isReleased() {
        return "released".equals(getQuery().get("view"));
    }
}
