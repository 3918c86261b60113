// Without a null validatorUrl, Swagger UI sends the contract's address to an outside site.
SwaggerUIBundle({ url: "openapi.json", dom_id: "#swagger-ui", validatorUrl: null, deepLinking: true });
