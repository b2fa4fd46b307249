package org.shortener.storage;

import org.shortener.platform.ErrorCode;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.shortener.platform.Refusal;

/**
 * Lets requests that arrive together share one piece of work, such as a transaction. There is no thread of its own and
 * no timer: a request that finds nobody working does the work at once, and those that arrive meanwhile form the next
 * group, which the first of them then leads.
 *
 * @param <T> a request, which the work completes in place
 */
public final class GroupCommit<T> {
    private static final int MAX_WAITING = 1000;
    private static final Duration MAX_WAIT = Duration.ofSeconds(5);

    /** A group starts beside another only with this weight, so that sharing is not lost to many small ones. */
    private static final int WORTH_A_LANE = 16;

    private enum Turn {
        LEAD,
        DONE
    }

    private static final class Ticket<T> {
        final T request;
        final CompletableFuture<Turn> turn = new CompletableFuture<>();

        Ticket(T request) {
            this.request = request;
        }
    }

    private final Consumer<List<T>> work;
    private final ToIntFunction<T> weight;
    private final int maxWeight;
    private final Deque<Ticket<T>> waiting = new ArrayDeque<>();
    private final int lanes;
    private int waitingWeight;
    private int working;

    /** Whether the first who waits has been told to lead, and has not taken its group yet. */
    private boolean appointed;

    /** A group holds requests up to {@code maxWeight} in all, and at least one. At most {@code lanes} groups work at once. */
    public GroupCommit(Consumer<List<T>> work, ToIntFunction<T> weight, int maxWeight, int lanes) {
        this.work = work;
        this.weight = weight;
        this.maxWeight = maxWeight;
        this.lanes = lanes;
    }

    /** Returns when the request's group is done, and throws what its work threw. */
    public void submit(T request) {
        Ticket<T> ticket = new Ticket<>(request);
        join(ticket);
        if (await(ticket) == Turn.LEAD) {
            lead();
        }
    }

    private synchronized void join(Ticket<T> ticket) {
        if (waiting.size() >= MAX_WAITING) {
            throw overloaded();
        }
        waiting.add(ticket);
        waitingWeight += weight.applyAsInt(ticket.request);
        appoint();
    }

    private Turn await(Ticket<T> ticket) {
        try {
            try {
                return ticket.turn.get(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException | InterruptedException e) {
                if (e instanceof InterruptedException) {
                    Thread.currentThread().interrupt();
                }
                giveUpIfStillWaiting(ticket);
                return ticket.turn.join();
            }
        } catch (ExecutionException | CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }

    /** A request that is already being worked on, or has been told to lead, cannot leave. */
    private synchronized void giveUpIfStillWaiting(Ticket<T> ticket) {
        if (!ticket.turn.isDone() && waiting.remove(ticket)) {
            waitingWeight -= weight.applyAsInt(ticket.request);
            throw overloaded();
        }
    }

    private void lead() {
        List<Ticket<T>> group = takeGroup();
        try {
            work.accept(group.stream().map(ticket -> ticket.request).toList());
        } catch (RuntimeException | Error e) {
            group.forEach(ticket -> ticket.turn.completeExceptionally(e));
            throw e;
        } finally {
            handOver();
        }
        group.forEach(ticket -> ticket.turn.complete(Turn.DONE));
    }

    private synchronized List<Ticket<T>> takeGroup() {
        List<Ticket<T>> group = new ArrayList<>();
        int total = 0;
        while (!waiting.isEmpty()) {
            int next = weight.applyAsInt(waiting.getFirst().request);
            if (total + next > maxWeight && !group.isEmpty()) {
                break;
            }
            total += next;
            group.add(waiting.removeFirst());
        }
        waitingWeight -= total;
        appointed = false;
        appoint();
        return group;
    }

    private synchronized void handOver() {
        working--;
        appoint();
    }

    private void appoint() {
        if (!appointed && !waiting.isEmpty() && (working == 0 || (working < lanes && waitingWeight >= WORTH_A_LANE))) {
            appointed = true;
            working++;
            waiting.getFirst().turn.complete(Turn.LEAD);
        }
    }

    private static Refusal overloaded() {
        return Refusal.unavailable(ErrorCode.BUSY, "Too many requests are waiting for the database. Try again shortly.", null);
    }
}
