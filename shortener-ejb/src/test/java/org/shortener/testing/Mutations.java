package org.shortener.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Seeded variations of some inputs, so that every build gives the fuzz targets a quick run with the same cases. */
public final class Mutations {
    private Mutations() {}

    public static void feed(List<String> seeds, int cases, Consumer<byte[]> target) {
        Random random = new Random(7);
        seeds.forEach(seed -> target.accept(seed.getBytes(UTF_8)));
        for (int i = 0; i < cases; i++) {
            byte[] input = seeds.get(random.nextInt(seeds.size())).getBytes(UTF_8);
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                byte[] other = seeds.get(random.nextInt(seeds.size())).getBytes(UTF_8);
                int at = random.nextInt(input.length + 1);
                int rest = Math.min(input.length, at + random.nextInt(3));
                int from = random.nextInt(other.length);
                byte[] piece = random.nextInt(5) == 0
                        ? new byte[] {(byte) random.nextInt(256)}
                        : Arrays.copyOfRange(other, from, Math.min(other.length, from + random.nextInt(6)));
                input = ByteBuffer.allocate(at + piece.length + input.length - rest)
                        .put(input, 0, at)
                        .put(piece)
                        .put(input, rest, input.length - rest)
                        .array();
            }
            byte[] tried = input;
            assertThatCode(() -> target.accept(tried))
                    .as(() -> new String(tried, UTF_8))
                    .doesNotThrowAnyException();
        }
    }

    /** Writes the seeds as files, for Jazzer to start from. */
    public static void save(List<String> seeds, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (int i = 0; i < seeds.size(); i++) {
            Files.writeString(folder.resolve("seed" + i), seeds.get(i));
        }
    }
}
