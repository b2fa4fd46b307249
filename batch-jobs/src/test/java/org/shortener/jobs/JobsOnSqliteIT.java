package org.shortener.jobs;

import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.shortener.testing.Engine;

class JobsOnSqliteIT extends JobCases {
    @Deployment
    static WebArchive deployment() {
        return Deployments.on(Engine.SQLITE);
    }
}
