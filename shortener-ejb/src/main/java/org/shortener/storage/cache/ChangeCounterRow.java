package org.shortener.storage.cache;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The one row that numbers the changes. */
@Entity
@Table(name = "change_counter")
class ChangeCounterRow {
    @Id
    @Column(name = "id")
    long id;

    @Column(name = "latest")
    long latest;

    protected ChangeCounterRow() {}
}
