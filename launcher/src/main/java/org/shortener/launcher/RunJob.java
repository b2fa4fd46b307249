package org.shortener.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.grack.nanojson.JsonObject;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs a job and shows its progress. Fails unless the run completes with no problem.")
final class RunJob implements Callable<Integer> {
    private static final Duration POLL = Duration.ofMillis(300);

    @Mixin
    final ConfigOption config = new ConfigOption();

    @Parameters(paramLabel = "NAME", description = "nanny, reclamation or integrity.")
    String name;

    @Option(names = "--dry-run", description = "Counts what the job would do, and changes nothing.")
    boolean dryRun;

    @Override
    public Integer call() throws InterruptedException {
        ApiClient api = new ApiClient(config.settings());
        String runs = "jobs/" + URLEncoder.encode(name, UTF_8) + "/runs";
        JsonObject run = api.post(runs, Map.of("dryRun", dryRun));
        Main.OUT.println("Started " + (dryRun ? "dry run " : "run ") + run.getString("id") + " of " + name);
        String shown = "";
        while (run.getString("status").equals("running")) {
            String progress = run.getString("step", "starting") + ": " + counts(run);
            if (!progress.equals(shown)) {
                Main.OUT.println("  " + progress);
                shown = progress;
            }
            Thread.sleep(POLL);
            run = api.get(runs + "/" + run.getString("id"));
        }
        run.getArray("problems").forEach(problem -> Main.ERR.println(((JsonObject) problem).getString("detail")));
        Main.OUT.println((dryRun ? "Dry run " : "Run ") + run.getString("status") + ": " + counts(run));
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
