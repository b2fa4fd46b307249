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

class GroupCommitTest {
    private final Semaphore gate = new Semaphore(0);
    private final List<List<Integer>> groups = new CopyOnWriteArrayList<>();

    @Test
    void loneRequestIsDoneAtOnceOnItsOwnThread() {
        List<Thread> workers = new ArrayList<>();
        new GroupCommit<String>(group -> workers.add(Thread.currentThread()), request -> 1, 10, 1).submit("only");
        assertThat(workers).containsExactly(Thread.currentThread());
    }

    @Test
    void requestsThatArriveMeanwhileShareGroupsUpToTheLimit() throws InterruptedException {

        GroupCommit<Integer> shared = new GroupCommit<>(this::noteAndWait, request -> 1, 4, 2);
        List<Thread> threads = submitInTurn(shared, List.of(0, 1, 2, 3, 4, 5, 6));
        gate.release(3);
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(groups).containsExactly(List.of(0), List.of(1, 2, 3, 4), List.of(5, 6));
    }

    @Test
    void secondGroupStartsBesideTheFirstOnceItIsWorthItAndAThirdWaits() throws InterruptedException {

        GroupCommit<Integer> shared = new GroupCommit<>(this::noteAndWait, weight -> weight, 100, 2);
        List<Thread> threads = submitInTurn(shared, List.of(1, 15, 2));
        await().until(() -> groups.size() == 2);
        threads.addAll(submitInTurn(shared, List.of(50)));
        assertThat(groups).containsExactly(List.of(1), List.of(15, 2));
        gate.release(3);
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(groups).endsWith(List.of(50));
    }

    @Test
    void failedGroupDoesNotBlockTheNext() {
        List<Integer> done = new ArrayList<>();
        GroupCommit<Integer> shared = new GroupCommit<>(group -> done.add(1 / group.getFirst()), request -> 1, 4, 2);
        assertThatThrownBy(() -> shared.submit(0)).isInstanceOf(ArithmeticException.class);
        shared.submit(1);
        assertThat(done).containsExactly(1);
    }

    private static List<Thread> submitInTurn(GroupCommit<Integer> shared, List<Integer> requests) {
        List<Thread> threads = new ArrayList<>();
        for (int request : requests) {
            threads.add(Thread.ofPlatform().start(() -> shared.submit(request)));
            await().pollInterval(Duration.ofMillis(2))
                    .until(() -> threads.getLast().getState().name().endsWith("WAITING"));
        }
        return threads;
    }

    private void noteAndWait(List<Integer> group) {
        groups.add(group);
        gate.acquireUninterruptibly();
    }
}
