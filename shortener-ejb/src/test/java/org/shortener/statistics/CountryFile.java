package org.shortener.statistics;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Writes the smallest MMDB file there is: the lower half of all IPv4 addresses is in France, and the upper half in Japan. */
final class CountryFile {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    static Path write(Path folder) throws IOException {
        CountryFile file = new CountryFile();
        int entry = new CountryFile().country("FR").out.size();
        // One node of two 24-bit records. A record points into the data by the node count, plus 16, plus the offset.
        file.bytes(0, 0, 17, 0, 0, 17 + entry).bytes(new int[16]).country("FR").country("JP");
        file.bytes(0xAB, 0xCD, 0xEF).out.writeBytes("MaxMind.com".getBytes(UTF_8));
        file.map(9)
                .text("node_count")
                .bytes(0xC1, 1)
                .text("record_size")
                .bytes(0xA1, 24)
                .text("ip_version")
                .bytes(0xA1, 4)
                .text("binary_format_major_version")
                .bytes(0xA1, 2)
                .text("binary_format_minor_version")
                .bytes(0xA0)
                .text("build_epoch")
                .bytes(0x01, 0x02, 1)
                .text("database_type")
                .text("Test")
                .text("languages")
                .bytes(0x00, 0x04)
                .text("description")
                .map(0);
        return Files.write(folder.resolve("countries.mmdb"), file.out.toByteArray());
    }

    private CountryFile country(String code) {
        return map(1).text("country").map(1).text("iso_code").text(code);
    }

    private CountryFile map(int entries) {
        return bytes(0xE0 + entries);
    }

    private CountryFile text(String text) {
        bytes(0x40 + text.length()).out.writeBytes(text.getBytes(UTF_8));
        return this;
    }

    private CountryFile bytes(int... values) {
        IntStream.of(values).forEach(out::write);
        return this;
    }
}
