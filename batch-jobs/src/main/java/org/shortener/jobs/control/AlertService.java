package org.shortener.jobs.control;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.jobs.Job;
import org.shortener.jobs.JobRun;
import org.shortener.jobs.RunRepository;
import org.shortener.jobs.RunStatus;
import org.shortener.jobs.integrity.Integrity;
import org.shortener.node.NodeService;
import org.shortener.node.NodeView;
import org.shortener.platform.Text;
import org.shortener.policy.PolicyService;
import org.shortener.pool.RegionService;
import org.shortener.storage.Database;

/** The service that says, in words, what needs a person. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class AlertService {
    /** A sentence, and the run that it is about if there is one. */
    public record Concern(String words, @Nullable JobRun run) implements Serializable {}

    @Inject
    Database database;

    @Inject
    RunRepository runs;

    @Inject
    RegionService regions;

    @Inject
    PolicyService policies;

    @Inject
    NodeService nodes;

    /** Empty when all is well. */
    public List<Concern> concerns(Caller caller) {
        caller.require(Permission.READ_OPERATIONS);
        List<Concern> concerns = new ArrayList<>();
        for (Job job : Job.values()) {
            database.read(tx -> runs.lastReal(tx, job))
                    .ifPresent(run -> trouble(run).ifPresent(words -> concerns.add(new Concern(words, run))));
        }
        database.read(tx -> runs.before(tx, Job.RECLAMATION, Long.MAX_VALUE, 1)).stream()
                .filter(run -> run.undoOf() != null && run.status() == RunStatus.FAILED)
                .forEach(
                        undo -> concerns.add(new Concern("An undo failed part of the way. Undo the run again.", undo)));
        if (policies.get(caller).paused()) {
            concerns.add(new Concern(
                    "Reclamation is paused: no idle link is deleted, and no released code is reused.", null));
        }
        regions.list(caller).stream()
                .filter(region -> region.usesPool() && region.fallbacks() > 0)
                .forEach(region -> concerns.add(new Concern(
                        "The pool of %s ran empty in the last day, and %s of its codes were made locally. No link failed; a higher threshold and target would prevent it."
                                .formatted(region.name(), Text.number(region.fallbacks())),
                        null)));
        nodes.list(caller).stream()
                .filter(NodeView::silent)
                .forEach(node -> concerns.add(new Concern(
                        "The node with machine id %s, in region %s, has stopped answering. The others have taken over its jobs."
                                .formatted(node.machineId(), node.region()),
                        null)));
        return concerns;
    }

    private static Optional<String> trouble(JobRun run) {
        long violations = run.counts().getOrDefault(Integrity.VIOLATIONS, 0L);
        if (violations > 0) {
            return Optional.of("The last integrity check found " + Text.number(violations)
                    + (violations == 1 ? " violation." : " violations."));
        }
        return switch (run.status()) {
            case HELD ->
                Optional.of(
                        "Reclamation is held, because it would delete unusually many links. Check them, and then confirm the run.");
            case FAILED -> Optional.of("The last run of " + run.job() + " failed.");
            default -> Optional.empty();
        };
    }
}
