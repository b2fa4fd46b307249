package org.shortener.admin.link;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import org.shortener.link.store.LinkOrder;

/** The screen of deleted and released links. */
@Named
@ViewScoped
public class DeletedScreen extends LinkListScreen {
    @Override
    protected LinkOrder order() {
        return isReleased() ? LinkOrder.RELEASED : LinkOrder.LAST_DELETED_FIRST;
    }

    public boolean isReleased() {
        return "released".equals(getQuery().get("view"));
    }
}
