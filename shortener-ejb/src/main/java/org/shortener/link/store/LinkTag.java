package org.shortener.link.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;

/** A row of the index of tags. */
@Entity
@Table(name = "link_tag")
@IdClass(LinkTag.Key.class)
public class LinkTag {
    /** The primary key. */
    public record Key(String tag, long linkId) {}

    @Id
    @Column(name = "tag")
    String tag;

    @Id
    @Column(name = "id")
    long linkId;

    /** Zero for a link with no owner. */
    @Column(name = "tag_owner")
    long ownerId;

    protected LinkTag() {}
}
