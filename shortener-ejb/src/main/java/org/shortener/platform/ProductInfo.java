package org.shortener.platform;

import java.util.Locale;
import java.util.ResourceBundle;

/** This build's version, and whether it runs as the demo. */
public final class ProductInfo {
    public static final String VERSION = ResourceBundle.getBundle("org.shortener.platform.product", Locale.ROOT)
            .getString("version");

    private ProductInfo() {}

    /** Whether the launcher started this process as the demo. It is no setting, so no environment can turn it on. */
    public static boolean isDemo() {
        return Boolean.getBoolean("org.shortener.demo");
    }
}
