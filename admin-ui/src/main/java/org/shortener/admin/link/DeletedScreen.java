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
        return Links.Order.LAST_DELETED_FIRST;
    }
}
