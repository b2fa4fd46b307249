package org.shortener.admin.node;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.admin.Screen;
import org.shortener.node.NodeView;
import org.shortener.node.Nodes;

/** The nodes that share this database. */
@Named
@ViewScoped
public class NodesScreen extends Screen {
    @Inject
    Nodes nodes;

    private List<NodeView> all = List.of();

    @Override
    protected void load() {
        all = nodes.list(caller());
    }

    public List<NodeView> getAll() {
        return all;
    }
}
