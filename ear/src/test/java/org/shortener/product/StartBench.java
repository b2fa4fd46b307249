package org.shortener.product;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.shortener.testing.Engine;

/** {@code scripts/bench start}: from the command to the first answer, beside an empty Payara with Faces. */
final class StartBench {
    private static final int ROUNDS = 5;

    private StartBench() {}

    public static void main(String[] args) throws IOException {
        long first = System.nanoTime();
        Server server = new Server(Engine.MYSQL, "serve", Map.of());
        System.out.printf("The first start, with its migration: %.1f s%n", (System.nanoTime() - first) / 1e9);
        server.stop();
        double[] product = new double[ROUNDS];
        double[] stock = new double[ROUNDS];
        double[] tuned = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            stock[round] = secondsOfEmpty(List.of("-Xmx512m"));
            tuned[round] = secondsOfEmpty(Baseline.withOurOptions());
            long start = System.nanoTime();
            server.start();
            server.http.open("/health/ready").expect(200);
            product[round] = (System.nanoTime() - start) / 1e9;
            server.stop();
        }
        System.out.printf(
                "Medians of %d: the product is ready in %.1f s. An empty Payara with Faces: %.1f s, and %.1f s with the product's JVM options%n",
                ROUNDS, median(product), median(stock), median(tuned));
        SpeedBench.floor("1.5 times the empty one's to ours", 1.5 * median(stock) / median(product), 1);
        SpeedBench.floor("The same with the product's options", 1.5 * median(tuned) / median(product), 1);
    }

    private static double secondsOfEmpty(List<String> jvmOptions) throws IOException {
        try (Baseline baseline = Baseline.emptyWithFaces(jvmOptions)) {
            return baseline.startedIn().toMillis() / 1000.0;
        }
    }

    private static double median(double[] values) {
        return SpeedBench.median(Arrays.stream(values));
    }
}
