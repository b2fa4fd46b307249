package org.shortener.code;

/** A code on one domain, which is what a link holds. */
public record ShortAddress(long domainId, String code) {
    /** A string key that is equal exactly when the addresses are. */
    public String key() {
        return domainId + "/" + code;
    }
}
