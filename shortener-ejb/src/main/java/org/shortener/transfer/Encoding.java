package org.shortener.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.shortener.platform.ErrorCode;
import org.shortener.platform.Refusal;

/** The encodings that a file may be in. */
public enum Encoding {
    UTF_8(StandardCharsets.UTF_8),
    UTF_16LE(StandardCharsets.UTF_16LE),
    UTF_16BE(StandardCharsets.UTF_16BE),
    WINDOWS_1252(Charset.forName("windows-1252"));

    /** What a byte that is wrong is read as. The usual replacement character will not do, since a file may have it. */
    static final char UNREADABLE = '\uFFFE';

    @SuppressWarnings("ImmutableEnumChecker") // A charset does not change.
    final Charset charset;

    Encoding(Charset charset) {
        this.charset = charset;
    }

    /** By its byte order mark, else by its zero bytes, else by whether all of it is UTF-8. */
    static Encoding of(Path file) throws IOException {
        byte[] head;
        try (InputStream in = Files.newInputStream(file)) {
            head = in.readNBytes(2048);
        }
        String start = HexFormat.of().formatHex(head, 0, Math.min(4, head.length));
        if (start.equals("504b0304")
                || start.equals("d0cf11e0")
                || start.startsWith("1f8b")
                || start.equals("25504446")
                || start.equals("53514c69")) {
            throw new Refusal(
                    ErrorCode.NOT_CSV,
                    "This is a workbook, an archive or another binary file. Save the sheet as CSV, and import that.");
        }
        if (start.startsWith("fffe") || zeros(head, 1) > head.length / 4) {
            return UTF_16LE;
        }
        if (start.startsWith("feff") || zeros(head, 0) > head.length / 4) {
            return UTF_16BE;
        }
        return start.startsWith("efbbbf") ? UTF_8 : ofBytes(file);
    }

    private static long zeros(byte[] bytes, int parity) {
        return IntStream.range(0, bytes.length)
                .filter(i -> i % 2 == parity && bytes[i] == 0)
                .count();
    }

    private static Encoding ofBytes(Path file) throws IOException {
        long broken = 0;
        long whole = 0;
        char[] text = new char[8192];
        try (Reader in = new InputStreamReader(Files.newInputStream(file), UTF_8.newDecoder())) {
            for (int length; (length = in.read(text)) >= 0; ) {
                for (int i = 0; i < length; i++) {
                    broken += text[i] == UNREADABLE ? 1 : 0;
                    whole += text[i] > 0x7F && text[i] != UNREADABLE ? 1 : 0;
                }
            }
        }
        // Windows-1252 hardly ever makes a sequence of UTF-8 by chance.
        if (broken > 0 && whole * 50 > broken) {
            throw new Refusal(
                    ErrorCode.AMBIGUOUS_ENCODING,
                    "Part of the file is UTF-8 and part is not. Save it anew, or set the option \"encoding\" to utf-8 or windows-1252.");
        }
        return broken == 0 ? UTF_8 : WINDOWS_1252;
    }

    private CharsetDecoder newDecoder() {
        return charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(UNREADABLE));
    }

    Reader open(Path file) throws IOException {
        return new InputStreamReader(Files.newInputStream(file), newDecoder());
    }
}
