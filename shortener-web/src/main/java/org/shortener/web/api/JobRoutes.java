package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import org.shortener.access.Caller;
import org.shortener.jobs.control.JobService;
import org.shortener.jobs.transfer.ImportService;
import org.shortener.run.Job;
import org.shortener.run.JobRun;
import org.shortener.storage.paging.PageRequest;
import org.shortener.web.json.JsonOut;

/** Jobs and their runs. */
@Path("jobs")
@ApplicationScoped
public class JobRoutes extends BaseRoutes {
    @Inject
    JobService jobs;

    @Inject
    ImportService imports;

    @GET
    public Response list() {
        Caller caller = caller();
        PageRequest paging = listQuery().paging();
        return list(
                paging.of(jobs.list(caller)),
                job -> json -> json.text("name", job.job())
                        .text("schedule", job.schedule())
                        .text("nextRunAt", job.nextRunAt())
                        .object("lastRun", job.lastRun() == null ? null : json(job.lastRun())));
    }

    @GET
    @Path("{name}/runs")
    public Response runs(@PathParam("name") String name) {
        return list(jobs.runs(caller(), Job.named(name), listQuery().paging()), JobRoutes::json);
    }

    @POST
    @Path("{name}/runs")
    public Response start(@PathParam("name") String name) {
        return accepted(jobs.start(caller(), Job.named(name), body("dryRun").isSet("dryRun")));
    }

    @GET
    @Path("{name}/runs/{id}")
    public Response run(@PathParam("name") String name, @PathParam("id") String id) {
        Caller caller = caller();
        JobRun run = jobs.run(caller, Job.named(name), id(id));
        return ok(json -> {
            json(run).writeTo(json);
            if (run.job() == Job.IMPORT) {
                json.array("samples", imports.samples(caller, run), JsonOut::of);
            }
        });
    }

    @POST
    @Path("{name}/runs/{id}/stop")
    public Response stop(@PathParam("name") String name, @PathParam("id") String id) {
        return accepted(jobs.stop(caller(), Job.named(name), id(id)));
    }

    @POST
    @Path("{name}/runs/{id}/undo")
    public Response undo(@PathParam("name") String name, @PathParam("id") String id) {
        Caller caller = caller();
        body(); // An undo has no dry run, so a request for one must not pass.
        return accepted(jobs.undo(caller, Job.named(name), id(id)));
    }

    static Response accepted(JobRun run) {
        return made(202, "jobs/" + run.job() + "/runs/" + run.id(), json(run));
    }

    private static JsonOut.Fields json(JobRun run) {
        return json -> json.text("id", run.id())
                .text("job", run.job())
                .text("status", run.status())
                .text("step", run.step())
                .text("startedBy", run.startedBy())
                .text("startedAt", run.startedAt())
                .text("endedAt", run.endedAt())
                .flag("dryRun", run.dryRun())
                .text("undoOf", run.undoOf())
                .facts("parameters", run.parameters())
                .object("counts", counts -> run.counts().forEach(counts::number))
                .array(
                        "problems",
                        run.problems(),
                        problem -> each -> each.text("detail", problem.detail()).numberOrNull("line", problem.line()));
    }
}
