package org.shortener.launcher.grizzly;

import java.lang.reflect.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.filterchain.Filter;
import org.glassfish.grizzly.filterchain.FilterChain;
import org.glassfish.grizzly.filterchain.FilterChainBuilder;
import org.glassfish.grizzly.http.HttpServerFilter;
import org.glassfish.grizzly.nio.transport.TCPNIOTransport;
import org.glassfish.grizzly.strategies.SameThreadIOStrategy;
import org.glassfish.grizzly.threadpool.GrizzlyExecutorService;

/** Puts the filters into a running listener, and then tells how many requests' bodies are still arriving. */
public final class Filters implements IntSupplier {
    /** Well below the 4,096 that the queue of Payara's workers takes. */
    private static final int MAX_WAITING = 2000;

    private final WholeBodyFilter bodies = new WholeBodyFilter();

    /** Connections that are open keep the chain that they have, which must not change under them. */
    public Filters(Object listening, boolean shortcuts) throws ReflectiveOperationException {
        TCPNIOTransport transport = (TCPNIOTransport) listening;
        List<Filter> filters = new ArrayList<>((FilterChain) transport.getProcessor());
        int afterParser = 1
                + IntStream.range(0, filters.size())
                        .filter(i -> filters.get(i) instanceof HttpServerFilter)
                        .findFirst()
                        .orElseThrow();
        GrizzlyExecutorService workers = (GrizzlyExecutorService) transport.getWorkerThreadPool();
        Filter overload = new OverloadFilter(workers, MAX_WAITING);
        filters.addAll(
                afterParser,
                shortcuts
                        ? List.of(new CachedRedirectFilter(), bodies, overload, new CreateFilter(workers))
                        : List.of(bodies, overload));
        FilterChain chain = FilterChainBuilder.stateless().addAll(filters).build();
        // Requests are now parsed where they are read. The container hands those that reach it to its workers.
        transport.setIOStrategy(SameThreadIOStrategy.getInstance());
        transport.setProcessor(chain);
        Field sockets = TCPNIOTransport.class.getDeclaredField("serverConnections");
        sockets.setAccessible(true);
        ((Collection<?>) sockets.get(transport)).forEach(socket -> ((Connection<?>) socket).setProcessor(chain));
        Thread.ofPlatform().name("slow-bodies").daemon().start(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
                bodies.dropOverdue();
            }
        });
    }

    @Override
    public int getAsInt() {
        return bodies.waiting();
    }
}
