"""The shapes of requests and answers. Each is written once, as a msgspec struct.

marshmallow checks and loads every request, with the schema that `schema_for` derives from its struct.
"""

from api.schemas.derive import schema_for

__all__ = ["schema_for"]
