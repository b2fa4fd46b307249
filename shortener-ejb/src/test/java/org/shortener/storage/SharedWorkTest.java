package org.shortener.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class SharedWorkTest {
    @Test
    void loneRequestIsDoneAtOnceOnItsOwnThread() {
        List<Thread> workers = new ArrayList<>();
        new SharedWork<String>(group -> workers.add(Thread.currentThread()), request -> 1, 10).submit("only");
        assertThat(workers).containsExactly(Thread.currentThread());
    }

    @Test
    void requestsThatArriveMeanwhileShareGroupsUpToTheLimit() throws InterruptedException {
        Semaphore gate = new Semaphore(0);
        List<List<Integer>> groups = new CopyOnWriteArrayList<>();
        SharedWork<Integer> shared = new SharedWork<>(
                group -> {
                    groups.add(group);
                    gate.acquireUninterruptibly();
                },
                request -> 1,
                4);
        List<Thread> threads = new ArrayList<>();
        for (int request = 0; request < 7; request++) {
            int number = request;
            threads.add(Thread.ofPlatform().start(() -> shared.submit(number)));
            await().pollInterval(Duration.ofMillis(2))
                    .until(() -> threads.getLast().getState().name().endsWith("WAITING"));
        }
        gate.release(3);
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(groups).containsExactly(List.of(0), List.of(1, 2, 3, 4), List.of(5, 6));
    }

    @Test
    void failedGroupDoesNotBlockTheNext() {
        List<Integer> done = new ArrayList<>();
        SharedWork<Integer> shared = new SharedWork<>(group -> done.add(1 / group.getFirst()), request -> 1, 4);
        assertThatThrownBy(() -> shared.submit(0)).isInstanceOf(ArithmeticException.class);
        shared.submit(1);
        assertThat(done).containsExactly(1);
    }
}
