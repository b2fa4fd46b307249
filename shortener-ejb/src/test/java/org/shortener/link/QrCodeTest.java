package org.shortener.link;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.shortener.code.Code;
import org.shortener.platform.Text;

class QrCodeTest {
    @Test
    void longestShortUrlScans() throws Exception {
        String url = "https://s.example/" + Text.percentEncode("𐐀".repeat(Code.MAX_LENGTH));
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(new QrCode(url).as(QrCode.Format.PNG)));
        int size = image.getWidth();
        RGBLuminanceSource pixels = new RGBLuminanceSource(size, size, image.getRGB(0, 0, size, size, null, 0, size));
        assertThat(new QRCodeReader()
                        .decode(new BinaryBitmap(new HybridBinarizer(pixels)))
                        .getText())
                .isEqualTo(url);
    }
}
