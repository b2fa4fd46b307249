package org.shortener.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.FieldValues;
import org.shortener.id.IdGenerator;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.edit.LinkEditService;
import org.shortener.node.OnBothDatabases;
import org.shortener.storage.Database;

class JobRunRepositoryTest extends OnBothDatabases {
    private static final RunRequest REQUEST = new RunRequest(
            Job.IMPORT, "import", List.of("import"), List.of("rejected"), new FieldValues(), false, null);

    private Database database() {
        return get(Database.class);
    }

    private JobRunRepository runs() {
        return get(JobRunRepository.class);
    }

    private long runWith(List<RunProblem> problems) {
        long id = get(IdGenerator.class).next();
        database().run(tx -> runs().add(tx, id, REQUEST, ChangeCause.SCHEDULE));
        database()
                .run(tx -> runs().addResult(
                                tx, id, "rows", new ChunkResult(Map.of("rejected", (long) problems.size()), problems)));
        return id;
    }

    private List<RunProblem> problemsOf(long id) {
        return database().read(tx -> get(JobProblemRepository.class).first(tx, id, 20_000));
    }

    @Test
    void runCountsAllProblemsListsALimitedNumberAndKeepsRoomForWhyItEnded() {
        long id = runWith(Collections.nCopies(10_005, new RunProblem("Bad row", 7L)));
        database().run(tx -> runs().end(tx, id, RunStatus.FAILED, "Gave up"));
        database().run(tx -> runs().end(tx, id, RunStatus.COMPLETED, "Too late"));
        JobRun run = database().read(tx -> runs().lastReal(tx, Job.IMPORT)).orElseThrow();
        assertThat(run)
                .extracting(JobRun::status, JobRun::step, JobRun::counts)
                .containsExactly(RunStatus.FAILED, null, Map.of("rejected", 10_005L));
        assertThat(run.endedAt()).isAfterOrEqualTo(run.startedAt());
        assertThat(problemsOf(id)).hasSize(10_000).startsWith(new RunProblem("Gave up", null));
    }

    @Test
    void eraseRemovesTheTargetFromTheReasonsOfRejectedRows() {
        String url = "https://example.com/secret";
        long id = runWith(List.of(new RunProblem(url + " is no date.", 2L), new RunProblem("No target.", 3L)));
        long link = get(LinkCreationService.class)
                .shorten(admin, LinkRequest.to(url))
                .id();
        get(LinkEditService.class).delete(admin, link, null);
        get(LinkEditService.class).erase(admin, link, "On request");
        assertThat(problemsOf(id)).map(RunProblem::detail).containsExactly("The reason was erased.", "No target.");
    }
}
