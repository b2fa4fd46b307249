package org.shortener.product.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import org.shortener.product.support.Server;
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
        double[] empty = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            try (Baseline baseline = Baseline.emptyWithFaces()) {
                empty[round] = baseline.startedIn().toMillis() / 1000.0;
            }
            long start = System.nanoTime();
            server.start();
            server.http.open("/health/ready").expect(200);
            product[round] = (System.nanoTime() - start) / 1e9;
            server.stop();
        }
        double ours = SpeedBench.median(Arrays.stream(product));
        double theirs = SpeedBench.median(Arrays.stream(empty));
        System.out.printf(
                "Medians of %d: the product is ready in %.1f s, an empty Payara with Faces in %.1f s%n",
                ROUNDS, ours, theirs);
        SpeedBench.floor("1.5 times the empty one's to ours", 1.5 * theirs / ours, 1);
    }
}
