package org.shortener.launcher.server;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.MalformedObjectNameException;
import javax.management.ObjectName;

/** A JMX client for the MBeans of the deployed application. */
final class DeployedApplication {
    private static final MBeanServer BEANS = ManagementFactory.getPlatformMBeanServer();

    private DeployedApplication() {}

    static boolean isDeployed() {
        return BEANS.isRegistered(name("Node"));
    }

    static boolean isFirstStart() {
        try {
            return (Boolean) BEANS.getAttribute(name("Node"), "FirstStart");
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }

    static void drain() {
        invoke("Node", "drain");
    }

    static void fillDemo() {
        invoke("Demo", "fill");
    }

    private static void invoke(String bean, String operation) {
        try {
            BEANS.invoke(name(bean), operation, null, null);
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ObjectName name(String bean) {
        try {
            return new ObjectName("org.shortener:type=" + bean);
        } catch (MalformedObjectNameException e) {
            throw new IllegalStateException(e);
        }
    }
}
