package org.shortener.pool.generator;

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
import org.shortener.pool.region.RegionDirectory;
import org.shortener.pool.region.RegionRepository;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/**
 * This node's share of each region's counter, taken 1,000 numbers at a time. A range is used only once the counter's
 * new value is committed, or in the transaction that commits it, so a crash wastes the rest and never repeats it.
 */
@Component
public class RangeAllocator {
    public static final int SIZE = 1000;

    /** Numbers that no other node has, and the region's permutation that encodes them. */
    record Numbers(List<Long> numbers, FeistelPermutation permutation) {}

    private final RegionRepository repository;
    private final Database database;
    private final RegionDirectory regions;
    private final Event<RangeLow> lowEvent;
    private final Map<Region, Queue<Long>> reserved = new ConcurrentHashMap<>();

    @Inject
    RangeAllocator(Database database, RegionDirectory regions, Event<RangeLow> lowEvent, RegionRepository repository) {
        this.repository = repository;
        this.database = database;
        this.regions = regions;
        this.lowEvent = lowEvent;
    }

    Numbers take(Tx tx, Region region, int count) {
        List<Long> numbers = new ArrayList<>(count);
        Queue<Long> queue = reserved(region);
        for (Long next; numbers.size() < count && (next = queue.poll()) != null; ) {
            numbers.add(next);
        }
        while (numbers.size() < count) {
            numbers.addAll(fetch(tx, region, Math.min(SIZE, count - numbers.size())));
        }
        tx.afterCommit(() -> {
            if (isLow(region)) {
                lowEvent.fire(new RangeLow(region));
            }
        });
        return new Numbers(numbers, new FeistelPermutation(regions.secret(tx, region)));
    }

    synchronized void fetchAhead(Region region) {
        if (isLow(region)) {
            database.run(tx -> fetch(tx, region, 0));
        }
    }

    /** Takes a range, returns its first numbers for this transaction, and keeps the rest once that has committed. */
    private List<Long> fetch(Tx tx, Region region, int needed) {
        long end = repository.advanceRangeCounter(tx, region, SIZE);
        List<Long> range = LongStream.range(end - SIZE, end).boxed().toList();
        tx.afterCommit(() -> reserved(region).addAll(range.subList(needed, SIZE)));
        return range.subList(0, needed);
    }

    private boolean isLow(Region region) {
        return reserved(region).size() < SIZE / 2;
    }

    private Queue<Long> reserved(Region region) {
        return reserved.computeIfAbsent(region, key -> new LinkedBlockingQueue<>());
    }
}
