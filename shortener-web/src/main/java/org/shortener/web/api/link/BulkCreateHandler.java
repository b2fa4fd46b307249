package org.shortener.web.api.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.ejb.EJB;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.link.create.CreateResult;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.platform.Component;
import org.shortener.web.Problem;
import org.shortener.web.ProblemResponse;
import org.shortener.web.api.link.LinkJson.CreateLinkRequest;
import org.shortener.web.api.link.LinkJson.LinkResponse;
import org.shortener.web.json.JsonBinder;
import org.shortener.web.json.JsonDocument;

/** Creates many links in one request. An invalid item fails alone. */
@Component
class BulkCreateHandler {
    record BulkCreateRequest(
            @Schema(maxItems = LinkCreationService.MAX_BULK) List<CreateLinkRequest> links) {}

    record BulkCreateResponse(List<BulkItemResponse> results) {}

    @Schema(description = "Has either a link or a problem.")
    record BulkItemResponse(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            LinkResponse link,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            ProblemResponse problem) {
        static BulkItemResponse of(CreateResult result) {
            return switch (result) {
                case CreateResult.Made made -> new BulkItemResponse(LinkResponse.of(made.link()), null);
                case CreateResult.Refused refused ->
                    new BulkItemResponse(null, Problem.of(refused.refusal()).json());
            };
        }
    }

    @Inject
    Bulkhead bulkhead;

    @Inject
    BulkUploads uploads;

    @EJB
    LinkCreationService creation;

    /**
     * Returns a {@link BulkCreateResponse}, serialized inside the bulkhead. A small body is parsed at once, and needs room
     * only for the links that it has.
     */
    byte[] create(Caller caller, HttpServletRequest request) {
        try (BulkUploads.Upload upload = uploads.receive(caller, request)) {
            if (upload.isLarge()) {
                return bulkhead.admit(
                        upload.length(), LinkCreationService.MAX_BULK, () -> create(caller, request, upload.parse()));
            }
            JsonDocument body = upload.parse();
            return bulkhead.admit(upload.length(), items(body).size(), () -> create(caller, request, body));
        }
    }

    private byte[] create(Caller caller, HttpServletRequest request, JsonDocument body) {
        List<Supplier<LinkRequest>> items = items(body).stream()
                .<Supplier<LinkRequest>>map(item -> () -> SingleCreateHandler.linkRequest(item))
                .toList();
        List<CreateResult> results = creation.shortenAll(
                caller, items, SingleCreateHandler.idempotencyKey(request::getHeader, "many", body));
        return JsonBinder.toBytes(new BulkCreateResponse(
                results.stream().map(BulkItemResponse::of).toList()));
    }

    private static List<JsonDocument> items(JsonDocument body) {
        return JsonBinder.elements(body, BulkCreateRequest.class, "links");
    }
}
