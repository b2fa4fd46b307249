package org.shortener.node;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.List;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.storage.Database;

/** The service that lists the nodes. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class NodeService {
    @Inject
    Database database;

    @Inject
    NodeRegistry registry;

    /** The nodes, by machine id. There are at most 1,024. */
    public List<NodeView> list(Caller caller) {
        caller.require(Permission.READ_OPERATIONS);
        return database.read(registry::list);
    }
}
