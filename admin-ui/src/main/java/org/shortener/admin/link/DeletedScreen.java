package org.shortener.admin.link;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import org.shortener.link.LinkQueryService;

/** Deleted and released links. */
@Named
@ViewScoped
public class DeletedScreen extends LinkListScreen {
    @Override
    protected LinkQueryService.Order order() {
        return isReleased() ? LinkQueryService.Order.RELEASED : LinkQueryService.Order.LAST_DELETED_FIRST;
    }

    public boolean isReleased() {
        return "released".equals(getQuery().get("view"));
    }
}
