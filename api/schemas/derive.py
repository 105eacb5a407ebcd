"""A marshmallow schema for each request, derived from the struct that the request is loaded as."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate
from msgspec import Struct
from msgspec import inspect as shapes

from api.schemas.bases import EchoSchema, StructSchema, TaggedSchema
from api.schemas.fields import Digits, Either, Keyword, Named, StrictBoolean, must_be
from referee.model.moves import Seat, Synced, TurnAt
from referee.model.view import PlayerView, TurnView

ECHOES: dict[type[Struct], type[Struct]] = {Seat: PlayerView, Synced: PlayerView, TurnAt: TurnView}
"""Inputs that take part of a state sent back as it came. What only the state has is checked, then dropped."""

_MESSAGES: dict[str, Any] = {"required": "Is needed.", "null": "Must not be null."}
_JSON_TYPES: dict[type[shapes.Type], type] = {
    shapes.StrType: str,
    shapes.LiteralType: str,
    shapes.IntType: int,
    shapes.BoolType: bool,
    shapes.VarTupleType: list,
    shapes.DictType: dict,
    shapes.StructType: dict,
}


def schema_for(shape: Any, *, query: bool = False) -> Schema:
    """The schema of a JSON body, such as `Setup`, `Play` or any `Move`; with `query`, of a query string.

    Its `load` gives the struct, or raises marshmallow's `ValidationError`.
    """
    info = shapes.type_info(shape)
    if isinstance(info, shapes.UnionType):
        return _tagged_schema(info.types)
    return _query_schema(shape) if query else _schema(shape)


def echoed_fields(struct: type[Struct]) -> list[shapes.Field]:
    if struct not in ECHOES:
        return []
    view = shapes.type_info(ECHOES[struct])
    assert isinstance(view, shapes.StructType)
    return [field for field in view.fields if field.name not in struct.__struct_fields__]


@cache
def _schema(struct: type[Struct]) -> Schema:
    info = shapes.type_info(struct)
    assert isinstance(info, shapes.StructType)
    declared = {field.name: _field(field.type, required=field.required) for field in info.fields}
    declared |= {field.name: _field(field.type) for field in echoed_fields(struct)}
    if info.tag_field:
        declared[info.tag_field] = Keyword([str(info.tag)], error_messages=_MESSAGES)
    return _schema_class(struct, declared)()


def _query_schema(struct: type[Struct]) -> Schema:
    info = shapes.type_info(struct)
    assert isinstance(info, shapes.StructType)
    declared = {field.name: _query_field(field.type, field.required) for field in info.fields}
    return _schema_class(struct, declared)(unknown=EXCLUDE)


def _schema_class(struct: type[Struct], declared: dict[str, fields.Field[Any]]) -> type[Schema]:
    base = EchoSchema if struct in ECHOES else StructSchema
    return type(f"{struct.__name__}Schema", (base,), {**declared, "struct": struct})


def _tagged_schema(members: tuple[shapes.Type, ...]) -> Schema:
    structs = [member for member in members if isinstance(member, shapes.StructType)]
    schemas = {str(struct.tag): _schema(struct.cls) for struct in structs}
    tag = str(structs[0].tag_field)
    attributes = {"type_field": tag, "type_schemas": schemas, tag: Keyword(schemas, error_messages=_MESSAGES)}
    tagged: type[Schema] = type("TaggedSchema", (TaggedSchema,), attributes)
    return tagged()


def _query_field(info: shapes.Type, required: bool) -> fields.Field[Any]:
    match info:
        case shapes.Metadata(type=inner) | shapes.UnionType(types=(inner, shapes.NoneType())):
            return _query_field(inner, required)
        case shapes.IntType():
            return Digits(validate=_range(info), required=required, error_messages=_MESSAGES)
        case shapes.BoolType():
            return fields.Boolean(required=required, error_messages={"invalid": "Must be 1 or 0."})
    return _field(info, required=required)


def _field(info: shapes.Type, **options: Any) -> fields.Field[Any]:
    kind = _JSON_TYPES.get(type(info))
    options["error_messages"] = _MESSAGES | ({"invalid": must_be(kind)} if kind else {})
    match info:
        case shapes.Metadata():
            return _field(info.type, **options)
        case shapes.BoolType():
            return StrictBoolean(**options)
        case shapes.IntType():
            return fields.Integer(strict=True, validate=_range(info), **options)
        case shapes.StrType():
            return fields.String(validate=_length(info), **options)
        case shapes.LiteralType():
            return Keyword(map(str, info.values), **options)
        case shapes.VarTupleType():
            return fields.List(_field(info.item_type), pre_load=_sized(info), post_load=tuple, **options)
        case shapes.DictType(value_type=shapes.AnyType()):
            return fields.Dict(**options)
        case shapes.DictType():
            return Named(_field(info.key_type), _field(info.value_type), pre_load=_sized(info), **options)
        case shapes.StructType():
            return fields.Nested(_schema(info.cls), pre_load=_an_object, **options)
        case shapes.UnionType():
            return _union(info, options)
    raise TypeError(f"a request cannot hold {info}")


def _union(info: shapes.UnionType, options: dict[str, Any]) -> fields.Field[Any]:
    options["allow_none"] = info.includes_none
    members = tuple(member for member in info.types if not isinstance(member, shapes.NoneType))
    if len(members) == 1:
        return _field(members[0], **options)
    if all(isinstance(member, shapes.StructType) for member in members):
        return fields.Nested(_tagged_schema(members), pre_load=_an_object, **options)
    return Either({_json_type(member): _field(member) for member in members}, **options)


def _an_object(value: Any) -> Any:
    """The schema itself would put this fault under `_schema`, which is also a name that a user could give."""
    if not isinstance(value, dict | None):
        raise ValidationError(must_be(dict))
    return value


def _sized(info: shapes.VarTupleType | shapes.DictType) -> Callable[[Any], Any]:
    """A validator would run only after the items, and a huge list must be refused at once."""

    kind: type[Collection[Any]] = dict if isinstance(info, shapes.DictType) else list

    def checked(value: Any) -> Any:
        if not isinstance(value, kind):
            return value
        if info.min_length is not None and len(value) < info.min_length:
            raise ValidationError(f"Must hold at least {info.min_length}.")
        if info.max_length is not None and len(value) > info.max_length:
            raise ValidationError(f"May hold at most {info.max_length}.")
        return value

    return checked


def _json_type(info: shapes.Type) -> type:
    return _json_type(info.type) if isinstance(info, shapes.Metadata) else _JSON_TYPES[type(info)]


def _range(info: shapes.IntType) -> list[validate.Validator]:
    if info.ge is not None and info.le is not None:
        return [validate.Range(info.ge, info.le, error="Must be from {min} to {max}.")]
    return [] if info.ge is None and info.le is None else [validate.Range(info.ge, info.le)]


def _length(info: shapes.StrType) -> list[validate.Validator]:
    checks: list[validate.Validator] = []
    if info.min_length:
        too_short = "Must not be empty." if info.min_length == 1 else "Must be at least {min} characters."
        checks.append(validate.Length(min=info.min_length, error=too_short))
    if info.max_length is not None:
        checks.append(validate.Length(max=info.max_length, error="May be at most {max} characters."))
    return checks
