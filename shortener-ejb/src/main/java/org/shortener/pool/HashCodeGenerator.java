package org.shortener.pool;

import jakarta.inject.Inject;
import java.math.BigInteger;
import java.util.List;
import org.shortener.code.Base62;
import org.shortener.platform.Component;
import org.shortener.platform.Text;
import org.shortener.storage.Tx;

/** Derives the code from the owner, the domain and the target, and salts it past any code that is taken. */
@Component
class HashCodeGenerator implements CodeGenerator {
    /** After these, the salt is random, so that a target's thousandth link does not try the codes of all the others. */
    private static final int COUNTED_SALTS = 4;

    private final RegionCounts counts;

    @Inject
    HashCodeGenerator(RegionCounts counts) {
        this.counts = counts;
    }

    @Override
    public List<CandidateCode> offer(Tx tx, RegionConfig region, long domainId, List<CodeRequest> wishes) {
        int length = region.bodyLength(counts.making(tx, region.region(), wishes.size()) + wishes.size() - 1);
        return wishes.stream()
                .map(wish -> {
                    String salt = wish.tries() < COUNTED_SALTS ? String.valueOf(wish.tries()) : Base62.random(16);
                    return CandidateCode.made(
                            region,
                            Base62.lastDigits(
                                    new BigInteger(
                                            1,
                                            Text.sha256(
                                                    salt + " " + wish.subject().get())),
                                    length));
                })
                .toList();
    }
}
