package org.shortener.web;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The JSON of a {@link Problem}. */
@Schema(name = "Problem")
public record ProblemResponse(
        String type,
        String title,
        int status,

        @Schema(description = "Stable, for programs. docs/errors.md lists every code.")
        String code,

        @Schema(description = "What to do.") String detail) {}
