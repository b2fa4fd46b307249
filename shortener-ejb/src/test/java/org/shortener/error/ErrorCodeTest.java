package org.shortener.error;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shortener.platform.Refusal;

class ErrorCodeTest {
    @Test
    void manualListsEveryCodeWithItsStatusAndNoOther() throws IOException {
        List<String> documented = Pattern.compile("(?m)^\\| `([\\w-]+)` \\| (\\d+) \\| \\S")
                .matcher(Files.readString(Path.of("../docs/errors.md")))
                .results()
                .map(row -> row.group(1) + " " + row.group(2))
                .toList();

        assertThat(documented)
                .containsExactlyElementsOf(Stream.of(ErrorCode.values())
                        .map(code -> code.text() + " " + code.status())
                        .toList());
    }

    @Test
    void fieldWithNoCodeOfItsOwnIsAnInvalidField() {
        assertThat(Refusal.invalidField("dateOrder", "No.").code().text()).isEqualTo("invalid-dateOrder");
        assertThat(Refusal.invalidField("colour", "No."))
                .extracting(Refusal::code, Refusal::field)
                .containsExactly(ErrorCode.INVALID_FIELD, "colour");
    }
}
