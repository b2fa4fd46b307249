package org.shortener.platform;

import jakarta.enterprise.inject.Stereotype;
import jakarta.inject.Singleton;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * A CDI singleton that is part of a feature. It is injected through its constructor and called without a proxy, so
 * it must be thread-safe. The EJB services in front of the components check who is calling.
 */
@Stereotype
@Singleton
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.TYPE)
@SuppressWarnings("InjectScopeAnnotationOnInterfaceOrAbstractClass") // A stereotype gives its beans their scope.
public @interface Component {}
