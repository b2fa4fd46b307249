package org.shortener.link.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.shortener.code.Code;
import org.shortener.platform.PercentEncoding;

class QrCodeTest {
    private static final String LONGEST = "https://s.example/" + PercentEncoding.encode("𐐀".repeat(Code.MAX_LENGTH));

    @Test
    void pngOfTheLongestShortUrlScans() throws Exception {
        assertThat(scan(ImageIO.read(new ByteArrayInputStream(new QrCode(LONGEST).as(QrCode.Format.PNG)))))
                .isEqualTo(LONGEST);
    }

    @Test
    void svgScansOnceItIsDrawn() throws Exception {
        for (String url : List.of("https://s.example/u1aB3xK", LONGEST)) {
            SVGDocument svg = new SVGLoader()
                    .load(
                            new ByteArrayInputStream(new QrCode(url).as(QrCode.Format.SVG)),
                            null,
                            LoaderContext.createDefault());
            int size = 8 * (int) svg.size().width;
            BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
            svg.render(null, image.createGraphics(), new ViewBox(size, size));
            assertThat(scan(image)).isEqualTo(url);
        }
    }

    private static String scan(BufferedImage image) throws Exception {
        int size = image.getWidth();
        RGBLuminanceSource pixels = new RGBLuminanceSource(size, size, image.getRGB(0, 0, size, size, null, 0, size));
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(pixels)))
                .getText();
    }
}
