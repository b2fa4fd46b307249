package org.shortener.code;

/**
 * A code's row in the registry.
 *
 * @param linkId the code's latest link
 * @param seq the number of the code's latest event, counted from 1 across all of its links
 */
public record RegistryEntry(ShortAddress address, long linkId, Hold hold, int seq) {
    /** Whether another link may take the code. */
    public enum Hold {
        /** No: its link is live, or is deleted and in quarantine. */
        HELD,
        /** Yes: its link has released it. */
        FREE,
        /** Never: its link was erased. */
        RETIRED
    }

    /** The row after one more event. */
    public RegistryEntry next(long holder, Hold newHold) {
        return new RegistryEntry(address, holder, newHold, seq + 1);
    }
}
