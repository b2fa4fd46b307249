package org.shortener.launcher;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.MalformedObjectNameException;
import javax.management.ObjectName;

/** The deployed application, as its MBean shows it. */
final class Application {
    private static final MBeanServer BEANS = ManagementFactory.getPlatformMBeanServer();

    private Application() {}

    static boolean isDeployed() {
        return BEANS.isRegistered(name());
    }

    static boolean isFirstStart() {
        try {
            return (Boolean) BEANS.getAttribute(name(), "FirstStart");
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }

    static void drain() {
        try {
            BEANS.invoke(name(), "drain", null, null);
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ObjectName name() {
        try {
            return new ObjectName("org.shortener:type=Node");
        } catch (MalformedObjectNameException e) {
            throw new IllegalStateException(e);
        }
    }
}
