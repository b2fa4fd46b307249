package org.shortener.web.api.http;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The body of an action that needs a reason. The service refuses a missing one, after it has checked the role. */
public record ReasonRequest(
        @Schema(required = true, maxLength = 500) @Nullable String reason) {}
