package org.shortener.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import org.assertj.core.api.AbstractStringAssert;
import org.shortener.platform.Refusal;

/** Assertions on refusals. */
public final class Refusals {
    private Refusals() {}

    public static AbstractStringAssert<?> assertRefused(String code, Runnable action) {
        Throwable thrown = catchThrowable(action::run);
        assertThat(thrown).as("the refusal " + code).isInstanceOf(Refusal.class);
        assertThat(((Refusal) thrown).code().text()).isEqualTo(code);
        return assertThat(((Refusal) thrown).detail());
    }
}
