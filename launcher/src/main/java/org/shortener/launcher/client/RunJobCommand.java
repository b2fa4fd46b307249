package org.shortener.launcher.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Map;
import java.util.concurrent.Callable;
import org.shortener.launcher.cli.ConfigOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs a job and shows its progress. Fails unless the run completes with no problem.")
final class RunJobCommand implements Callable<Integer> {

    @Mixin
    final ConfigOption config = new ConfigOption();

    @Parameters(paramLabel = "NAME", description = "A job of the Jobs screen, such as reclamation.")
    String name;

    @Option(names = "--dry-run", description = "Counts what the job would do, and changes nothing.")
    boolean dryRun;

    @Override
    public Integer call() throws InterruptedException {
        ApiClient api = new ApiClient(config.settings());
        return RunProgress.report(RunProgress.follow(
                api, api.post("jobs/" + URLEncoder.encode(name, UTF_8) + "/runs", Map.of("dryRun", dryRun))));
    }
}
