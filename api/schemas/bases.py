"""What every derived schema does beyond checking its fields."""

from collections.abc import Collection
from itertools import islice
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, post_load, pre_load
from marshmallow_oneofschema.one_of_schema import OneOfSchema
from msgspec import Struct

from api import limits


class UnknownField(str):
    """marshmallow's message for one, with the fields that it could have meant."""

    known: Collection[str] = ()


class StructSchema(Schema):
    """Loads a JSON object as its `struct`."""

    struct: ClassVar[type[Struct]]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.error_messages["unknown"] = unknown = UnknownField("Unknown field.")
        unknown.known = tuple(self.fields)

    @pre_load
    def _cut_unknown_fields(self, data: Any, **_: Any) -> Any:
        """Only so many faults are named, so a flood of unknown fields need not be read."""
        if not isinstance(data, dict) or len(data) <= limits.FAULTS_NAMED:
            return data
        unknown = islice((name for name in data if name not in self.fields), limits.FAULTS_NAMED)
        return {name: data[name] for name in (*self.fields, *unknown) if name in data}

    @post_load
    def _as_struct(self, data: dict[str, Any], **_: Any) -> Struct:
        return self.struct(**{name: data[name] for name in self.struct.__struct_fields__ if name in data})


class EchoSchema(StructSchema):
    """Loads part of a state that is sent back as it came."""

    @post_load
    def _as_struct(self, data: dict[str, Any], **_: Any) -> Struct:
        # A state shows unknown traits as none. When it is sent back, they must stay unknown.
        if data.get("traits_known") is False and not data.get("traits"):
            data.pop("traits", None)
        struct: Struct = super()._as_struct(data)
        return struct


class TaggedSchema(OneOfSchema):
    """Its one field is a tag, such as a move's `type`, which names the schema to load the object with."""

    type_field_remove = False

    def get_data_type(self, data: dict[str, Any]) -> str:
        try:
            tag: str = self.fields[self.type_field].deserialize(data.get(self.type_field, ""))
        except ValidationError as error:
            raise ValidationError({self.type_field: error.messages}) from None
        return tag
