package org.shortener.target;

/** An address that is fit for a {@code Location} header: printable ASCII without spaces, within the length limit. */
public record Target(String url) {
    public static final int MAX_LENGTH = 8192;

    public Target {
        if (url.isEmpty() || url.length() > MAX_LENGTH || !url.chars().allMatch(c -> c > ' ' && c < 0x7F)) {
            throw new IllegalArgumentException("A target is 1 to 8,192 printable ASCII characters");
        }
    }
}
