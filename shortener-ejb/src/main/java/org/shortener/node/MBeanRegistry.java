package org.shortener.node;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;
import org.shortener.settings.StartupException;

/** The MBeans {@code org.shortener:type=…}, through which the launcher reaches the application in its own process. */
public final class MBeanRegistry {
    private MBeanRegistry() {}

    public static void publish(String type, Object bean) {
        try {
            ManagementFactory.getPlatformMBeanServer().registerMBean(bean, name(type));
        } catch (JMException e) {
            throw new StartupException("Another Shortener is deployed in this server. Undeploy it first.", e);
        }
    }

    static void withdraw(String type) {
        try {
            ManagementFactory.getPlatformMBeanServer().unregisterMBean(name(type));
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ObjectName name(String type) throws JMException {
        return new ObjectName("org.shortener:type=" + type);
    }
}
