package org.shortener.storage.cache;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** One transaction's entry in the change feed. */
@Entity
@Table(name = "change_feed")
class ChangeRow {
    @Id
    @Column(name = "id")
    long id;

    /** A line for each changed thing: its topic, a space and its key. */
    @Column(name = "subjects")
    String subjects;

    protected ChangeRow() {}
}
