"""marshmallow schemas derived from msgspec structs: marshmallow checks a request, msgspec then holds it."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
from marshmallow import EXCLUDE, RAISE, Schema, ValidationError, fields, post_load, validate
from msgspec import Struct
from msgspec import inspect as shapes

from api.http.problems import Fault, malformed
from api.schemas.fields import Digits, Either, Exactly, Items, Keyword, Strict, Tagged
from referee.model.moves import Seat, Synced, TurnAt
from referee.model.view import PlayerView, TurnView
from referee.refusal import path_to

T = TypeVar("T")

ECHOES: dict[type[Struct], type[Struct]] = {Seat: PlayerView, Synced: PlayerView, TurnAt: TurnView}
"""Inputs that take part of a state sent back as it came. What only the state has is checked, then dropped."""

_UNKNOWN = "Unknown field."
_MESSAGES: dict[str, Any] = {"required": "Is needed.", "null": "Must not be null."}
_JSON_TYPES: dict[type[shapes.Type], type] = {
    shapes.StrType: str,
    shapes.LiteralType: str,
    shapes.IntType: int,
    shapes.BoolType: bool,
    shapes.VarTupleType: list,
    shapes.ListType: list,
    shapes.DictType: dict,
    shapes.StructType: dict,
}


class Reader(Generic[T]):
    """Reads a JSON body, or with `query` a query string, as `shape`. A mistake is a 400."""

    def __init__(self, shape: type[T], query: bool = False) -> None:
        # `msgspec.convert` would work out a union, such as that of the moves, afresh for each request.
        self._decode = msgspec.json.Decoder(shape).decode
        info = shapes.type_info(shape)
        self.field = Strict(_query_schema(info)) if query else _field(info)

    def read(self, data: object) -> T:
        try:
            checked = self.field.deserialize(data)
        except ValidationError as error:
            raise malformed(*_faults(error.messages, "")) from None
        return self._decode(msgspec.json.encode(checked))


def echoed_fields(struct: type[Struct]) -> list[shapes.Field]:
    if struct not in ECHOES:
        return []
    view = shapes.type_info(ECHOES[struct])
    assert isinstance(view, shapes.StructType)
    return [field for field in view.fields if field.name not in struct.__struct_fields__]


class _Checked(Schema):
    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """Say which field a misspelt one is close to."""
        for name, messages in error.messages_dict.items():
            if messages == [_UNKNOWN]:
                close = get_close_matches(name[:50].lower(), list(self.fields), n=1)
                messages[:] = [f"{_UNKNOWN} Did you mean {close[0]}?"] if close else messages


class _Echoing(_Checked):
    @post_load
    def _drop_echoes(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        # A state shows unknown traits as none. They must stay unknown.
        if data.get("traits_known") is False and not data.get("traits"):
            data.pop("traits", None)
        return {name: value for name, value in data.items() if not self.fields[name].metadata.get("echo")}


@cache
def _schema(struct: type[Struct]) -> Schema:
    info = shapes.type_info(struct)
    assert isinstance(info, shapes.StructType)
    declared = {field.encode_name: _field(field.type, required=field.required) for field in info.fields}
    declared |= {
        field.encode_name: _field(field.type, metadata={"echo": True}) for field in echoed_fields(struct)
    }
    if info.tag_field:
        declared[info.tag_field] = Keyword([str(info.tag)], required=True, error_messages=_MESSAGES)
    base = _Echoing if struct in ECHOES else _Checked
    return base.from_dict(declared, name=struct.__name__)(unknown=RAISE)


def _query_schema(info: shapes.Type) -> Schema:
    assert isinstance(info, shapes.StructType)
    declared = {field.encode_name: _query_field(field.type, field.required) for field in info.fields}
    return Schema.from_dict(declared, name=info.cls.__name__)(unknown=EXCLUDE)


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
    options["error_messages"] = _MESSAGES
    match info:
        case shapes.Metadata():
            return _field(info.type, **options)
        case shapes.AnyType():
            return fields.Raw(allow_none=True, required=options.get("required", False))
        case shapes.BoolType():
            return Exactly(bool, **options)
        case shapes.IntType():
            return Exactly(int, validate=_range(info), **options)
        case shapes.StrType():
            return Exactly(str, validate=_length(info), **options)
        case shapes.LiteralType():
            return Keyword(map(str, info.values), **options)
        case shapes.VarTupleType() | shapes.ListType():
            return Items(_field(info.item_type), least=info.min_length, most=info.max_length, **options)
        case shapes.DictType():
            values, keys = _field(info.value_type), _field(info.key_type)
            return Items(values, keys, least=info.min_length, most=info.max_length, **options)
        case shapes.StructType():
            return Strict(_schema(info.cls), **options)
        case shapes.UnionType():
            return _union(info, options)
    raise TypeError(f"a request cannot hold {info}")


def _union(info: shapes.UnionType, options: dict[str, Any]) -> fields.Field[Any]:
    options["allow_none"] = info.includes_none
    members = tuple(member for member in info.types if not isinstance(member, shapes.NoneType))
    if len(members) == 1:
        return _field(members[0], **options)
    structs = [member for member in members if isinstance(member, shapes.StructType)]
    if len(structs) == len(members):
        schemas = {str(struct.tag): _schema(struct.cls) for struct in structs}
        return Tagged(str(structs[0].tag_field), schemas, **options)
    return Either({_json_type(member): _field(member) for member in members}, **options)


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


def _faults(messages: Any, path: str) -> Iterator[Fault]:
    if not isinstance(messages, dict):
        yield Fault(path, " ".join(messages) if path else "The body must be a JSON object.")
        return
    for place, inner in messages.items():
        yield from _faults(inner, path_to(path, place))
