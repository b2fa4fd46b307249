package org.shortener.jobs.demo;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.ejb.SessionContext;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import org.shortener.node.MBeanRegistry;
import org.shortener.platform.ProductInfo;

/** Offers the demo to the launcher. Batch jobs cannot start during a deployment, so the history is made after it. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class DemoStart {
    @Resource
    SessionContext self;

    @Inject
    Instance<DemoYear> year;

    @PostConstruct
    void offer() {
        if (ProductInfo.isDemo()) {
            DemoMXBean demo = self.getBusinessObject(DemoStart.class)::fill;
            MBeanRegistry.publish("Demo", demo);
        }
    }

    public void fill() {
        year.get().simulate();
    }
}
