package org.shortener.pool.refill;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import org.shortener.code.Region;
import org.shortener.code.ShortAddress;

/** A released code that waits for room in its region's pool, and the link that released it. */
@Entity
@Table(name = "released_code")
@IdClass(ReleasedCodeRow.Key.class)
public class ReleasedCodeRow {
    record Key(String region, long linkId) {}

    @Id
    @Column(name = "region")
    String region;

    @Id
    @Column(name = "link_id")
    long linkId;

    @Column(name = "domain_id")
    long domainId;

    @Column(name = "code")
    String code;

    protected ReleasedCodeRow() {}

    public ReleasedCodeRow(Region region, long linkId, ShortAddress address) {
        this.region = region.name();
        this.linkId = linkId;
        domainId = address.domainId();
        code = address.code();
    }

    ShortAddress address() {
        return new ShortAddress(domainId, code);
    }
}
