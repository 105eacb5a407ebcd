"""The OpenAPI document, generated from the routes and the structs that they take and give."""

from api.openapi.document import as_yaml, document

__all__ = ["as_yaml", "document"]
