// With no validatorUrl, Swagger UI would send the description's address to another host.
SwaggerUIBundle({ url: "/api/v1/openapi.json", dom_id: "#docs", validatorUrl: null });
