package org.shortener.platform;

import java.util.Locale;
import java.util.ResourceBundle;

/** Facts about this build. */
public final class Product {
    public static final String VERSION = ResourceBundle.getBundle("org.shortener.platform.product", Locale.ROOT)
            .getString("version");

    private Product() {}
}
