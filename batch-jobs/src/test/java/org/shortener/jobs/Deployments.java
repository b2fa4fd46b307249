package org.shortener.jobs;

import java.io.File;
import org.jboss.shrinkwrap.api.Filters;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.jboss.shrinkwrap.api.importer.ExplodedImporter;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/** The services and the jobs on a new database, without the jobs' timers, so that a run starts only when a test says. */
final class Deployments {
    private Deployments() {}

    static WebArchive on(Engine engine) {
        return ShrinkWrap.create(WebArchive.class, "jobs.war")
                .addAsLibraries(new File("target/test-libraries").listFiles())
                .addAsLibrary(ShrinkWrap.create(ExplodedImporter.class, "batch-jobs.jar")
                        .importDirectory("target/classes", Filters.exclude(".*/JobTimers.class"))
                        .as(JavaArchive.class))
                .addAsResource(new File("target/test-classes/org"), "org")
                .addAsResource(new StringAsset(TestDatabase.create(engine).url()), Surroundings.DATABASE_URL)
                .addAsWebInfResource(new File("src/main/resources/META-INF/beans.xml"));
    }
}
