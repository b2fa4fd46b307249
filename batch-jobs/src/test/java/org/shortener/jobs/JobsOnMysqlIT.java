package org.shortener.jobs;

import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.shortener.testing.Engine;

@EnabledIfEnvironmentVariable(named = Engine.MYSQL_VARIABLE, matches = ".+")
class JobsOnMysqlIT extends JobCases {
    @Deployment
    static WebArchive deployment() {
        return Deployments.on(Engine.MYSQL);
    }
}
