package org.shortener.pool;

import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.LongStream;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/**
 * This node's share of each region's counter, taken 1,000 numbers at a time. A range is used only once the counter's
 * new value is committed, or in the transaction that commits it, so a crash wastes the rest and never repeats it.
 */
@Component
class RangeAllocator {
    static final int SIZE = 1000;

    /** Numbers that no other node has, and the region's way to spell them. */
    record Numbers(List<Long> numbers, FeistelPermutation permutation) {}

    private final Database database;
    private final RegionRepository regions;
    private final Event<RangeLow> alarm;
    private final Map<Region, Queue<Long>> held = new ConcurrentHashMap<>();

    @Inject
    RangeAllocator(Database database, RegionRepository regions, Event<RangeLow> alarm) {
        this.database = database;
        this.regions = regions;
        this.alarm = alarm;
    }

    Numbers take(Tx tx, Region region, int count) {
        List<Long> numbers = new ArrayList<>(count);
        Queue<Long> queue = held(region);
        for (Long next; numbers.size() < count && (next = queue.poll()) != null; ) {
            numbers.add(next);
        }
        while (numbers.size() < count) {
            numbers.addAll(fetch(tx, region, Math.min(SIZE, count - numbers.size())));
        }
        tx.afterCommit(() -> {
            if (isLow(region)) {
                alarm.fire(new RangeLow(region));
            }
        });
        return new Numbers(numbers, new FeistelPermutation(regions.secret(tx, region)));
    }

    synchronized void fetchAhead(Region region) {
        if (isLow(region)) {
            database.run(tx -> fetch(tx, region, 0));
        }
    }

    /** How far the region's counter has come. */
    long counter(Tx tx, Region region) {
        return tx.number("SELECT next_number FROM region WHERE name = ?", region.name());
    }

    /** Takes a range, returns its first numbers for this transaction, and keeps the rest once that has committed. */
    private List<Long> fetch(Tx tx, Region region, int needed) {
        tx.update("UPDATE region SET next_number = next_number + ? WHERE name = ?", SIZE, region.name());
        long end = counter(tx, region);
        List<Long> range = LongStream.range(end - SIZE, end).boxed().toList();
        tx.afterCommit(() -> held(region).addAll(range.subList(needed, SIZE)));
        return range.subList(0, needed);
    }

    private boolean isLow(Region region) {
        return held(region).size() < SIZE / 2;
    }

    private Queue<Long> held(Region region) {
        return held.computeIfAbsent(region, key -> new LinkedBlockingQueue<>());
    }
}
