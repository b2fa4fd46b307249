package org.shortener.platform;

import jakarta.enterprise.inject.Stereotype;
import jakarta.inject.Singleton;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * A part of a feature, of which each node has one. It is injected through its constructor and called without a proxy,
 * so it is safe for many threads at once. The EJB services in front of the components check who is calling.
 */
@Stereotype
@Singleton
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.TYPE)
@SuppressWarnings("InjectScopeAnnotationOnInterfaceOrAbstractClass") // A stereotype gives its beans their scope.
public @interface Component {}
