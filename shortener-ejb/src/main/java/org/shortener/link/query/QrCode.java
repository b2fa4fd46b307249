package org.shortener.link.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import javax.imageio.ImageIO;

/** A short URL as a QR code: black on white, with the quiet zone that scanners need. */
public final class QrCode {
    private static final int QUIET_ZONE = 4;
    private static final int PIXELS_PER_MODULE = 16;

    /** The kinds of file. */
    public enum Format {
        PNG,
        SVG;

        public String mediaType() {
            return this == PNG ? "image/png" : "image/svg+xml";
        }
    }

    private final ByteMatrix modules;
    private final int size;

    public QrCode(String shortUrl) {
        try {
            modules = Encoder.encode(shortUrl, ErrorCorrectionLevel.M).getMatrix();
        } catch (WriterException e) {
            throw new IllegalArgumentException("Every short URL fits into a QR code, but this does not", e);
        }
        size = modules.getWidth() + 2 * QUIET_ZONE;
    }

    /** Holds nothing of the URL's text, so it is safe to put into a page as it is. */
    public String svg() {
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (isDark(x, y)) {
                    path.append('M').append(x).append(' ').append(y).append("h1v1h-1z");
                }
            }
        }
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " + size + " " + size
                + "\" shape-rendering=\"crispEdges\" role=\"img\" aria-label=\"QR code of the short link\">"
                + "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/><path fill=\"#000\" d=\"" + path + "\"/></svg>";
    }

    public byte[] as(Format format) {
        return format == Format.PNG ? png() : svg().getBytes(UTF_8);
    }

    public String asDataUrl(Format format) {
        return "data:" + format.mediaType() + ";base64," + Base64.getEncoder().encodeToString(as(format));
    }

    private byte[] png() {
        int pixels = size * PIXELS_PER_MODULE;
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_BYTE_BINARY);
        for (int y = 0; y < pixels; y++) {
            for (int x = 0; x < pixels; x++) {
                image.getRaster().setSample(x, y, 0, isDark(x / PIXELS_PER_MODULE, y / PIXELS_PER_MODULE) ? 0 : 1);
            }
        }
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(image, "png", bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isDark(int x, int y) {
        return Math.min(x, y) >= QUIET_ZONE
                && Math.max(x, y) < size - QUIET_ZONE
                && modules.get(x - QUIET_ZONE, y - QUIET_ZONE) == 1;
    }
}
