package org.shortener.transfer.importing;

import org.shortener.link.importing.ImportedLink;
import org.shortener.link.importing.LinkImporter;
import org.shortener.platform.Sha256;

/** The links that a dry run would have made so far. It keeps hashes alone, so two million take 48 MB at most. */
final class DryRunCodes {
    private long[] identities = new long[1024];
    private int[] targets = new int[1024];
    private int size;

    /** The verdict on a link that the database does not have, given those before it in the file. */
    LinkImporter.Verdict add(ImportedLink link) {
        long identity = Sha256.first64Bits(link.identity()) | 1; // Zero marks an empty slot.
        int target = link.target().url().hashCode();
        int slot = slotOf(identity);
        if (identities[slot] != 0) {
            return targets[slot] == target ? LinkImporter.Verdict.UNCHANGED : LinkImporter.Verdict.CONFLICT;
        }
        // Only rows with many codes each can get this far. The real run still finds their repeats.
        if (size < FileAnalysis.MAX_ROWS) {
            identities[slot] = identity;
            targets[slot] = target;
            if (++size > identities.length / 2) {
                grow();
            }
        }
        return LinkImporter.Verdict.NEW;
    }

    private int slotOf(long identity) {
        int slot = (int) (identity >>> 32) & (identities.length - 1);
        while (identities[slot] != 0 && identities[slot] != identity) {
            slot = (slot + 1) & (identities.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] oldIdentities = identities;
        int[] oldTargets = targets;
        identities = new long[2 * oldIdentities.length];
        targets = new int[identities.length];
        for (int i = 0; i < oldIdentities.length; i++) {
            if (oldIdentities[i] != 0) {
                int slot = slotOf(oldIdentities[i]);
                identities[slot] = oldIdentities[i];
                targets[slot] = oldTargets[i];
            }
        }
    }
}
