package org.shortener.launcher.server;

import fish.payara.micro.boot.PayaraMicroLauncher;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;

/**
 * Installs the filters that run ahead of the container in Payara's listener: the parser, the limits on slow clients,
 * cached redirects and single creates. Payara has no public API for its listener, so this is the one place that uses
 * reflection on it.
 */
final class ListenerFilters {
    private static final String FILTERS = "org.shortener.launcher.grizzly.";
    private static final Duration MAX_WAIT = Duration.ofSeconds(5);

    private final IntSupplier bodiesArriving;

    private ListenerFilters(IntSupplier bodiesArriving) {
        this.bodiesArriving = bodiesArriving;
    }

    /** Installs the filters. The benchmark turns the fast paths off with the property, to measure what they gain. */
    static ListenerFilters install() {
        try {
            ClassLoader payara = PayaraMicroLauncher.getBootClass().getClass().getClassLoader();
            Object service = payara.loadClass("org.glassfish.internal.api.Globals")
                    .getMethod("get", Class.class)
                    .invoke(null, payara.loadClass("com.sun.enterprise.v3.services.impl.GrizzlyService"));
            Method byName = service.getClass().getDeclaredMethod("getNetworkProxy", String.class);
            byName.setAccessible(true);
            Object transport =
                    call(call(byName.invoke(service, "http-listener"), "getUnderlyingListener"), "getTransport");
            return new ListenerFilters((IntSupplier) new FilterClassLoader(payara)
                    .loadClass(FILTERS + "FilterChainInstaller")
                    .getConstructor(Object.class, boolean.class)
                    .newInstance(transport, !Boolean.getBoolean("org.shortener.servletOnly")));
        } catch (Exception e) {
            throw new IllegalStateException("This Payara's listener is not laid out as the launcher expects", e);
        }
    }

    /** Waits a little for the requests whose bodies are on their way, until the application has them. */
    void awaitBodies() {
        long deadline = System.nanoTime() + MAX_WAIT.toNanos();
        boolean arriving = true;
        while (arriving && System.nanoTime() - deadline < 0) {
            arriving = bodiesArriving.getAsInt() > 0;
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
    }

    private static Object call(Object target, String method) throws ReflectiveOperationException {
        return target.getClass().getMethod(method).invoke(target);
    }

    /** A child-first class loader: it loads the filters from the launcher's jar, and all else from Payara. */
    private static final class FilterClassLoader extends URLClassLoader {
        FilterClassLoader(ClassLoader payara) {
            super(
                    new URL[] {
                        ListenerFilters.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                    },
                    payara);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(FILTERS)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }
}
