package org.shortener.launcher.client;

import static java.util.stream.Collectors.joining;

import com.grack.nanojson.JsonObject;
import java.time.Duration;
import org.shortener.launcher.cli.Terminal;

/** Polls a job run, and prints its progress until it ends. */
final class RunProgress {
    private static final Duration POLL = Duration.ofMillis(300);

    private RunProgress() {}

    /** Returns the run as it ended. */
    static JsonObject follow(ApiClient api, JsonObject started) throws InterruptedException {
        JsonObject run = started;
        Terminal.OUT.println("Started " + (run.getBoolean("dryRun") ? "dry run " : "run ") + run.getString("id")
                + " of " + run.getString("job"));
        String shown = "";
        while (run.getString("status").equals("running")) {
            String progress = run.getString("step", "starting") + ": " + counts(run);
            if (!progress.equals(shown)) {
                Terminal.OUT.println("  " + progress);
                shown = progress;
            }
            Thread.sleep(POLL);
            run = api.get("jobs/" + run.getString("job") + "/runs/" + run.getString("id"));
        }
        return run;
    }

    /** Prints its problems and its counts, and returns the command's exit code. */
    static int report(JsonObject run) {
        for (Object each : run.getArray("problems")) {
            JsonObject problem = (JsonObject) each;
            Terminal.ERR.println((problem.isNumber("line") ? "Line " + problem.getLong("line") + ": " : "")
                    + problem.getString("detail"));
        }
        Terminal.OUT.println(
                (run.getBoolean("dryRun") ? "Dry run " : "Run ") + run.getString("status") + ": " + counts(run));
        return run.getString("status").equals("completed")
                        && run.getArray("problems").isEmpty()
                ? 0
                : 1;
    }

    private static String counts(JsonObject run) {
        return run.getObject("counts").entrySet().stream()
                .map(count -> count.getKey() + " " + count.getValue())
                .collect(joining(", "));
    }
}
