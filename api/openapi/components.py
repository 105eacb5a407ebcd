"""JSON Schemas for the structs, from msgspec, put into the form that OpenAPI's readers expect."""

import ast
import inspect
import itertools
from collections.abc import Iterable
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec import inspect as shapes

from api.http.problems import ErrorCode
from api.schemas.derive import ECHOES, echoed_fields
from api.schemas.outputs import MARKED
from referee.cards.card import Card
from referee.cards.descriptions.validation import Shorthand
from referee.cards.effects import AnyEffect, Effect
from referee.model.event_types import EventType, WarningCode
from referee.model.moves import BaseMove, Input, Move
from referee.refusal import RefusalCode

Json = dict[str, Any]
PREFIX = "#/components/schemas/"
_UNIONS = {
    "Move": (Move, "What the table tells the referee. Any move may carry `overrule`, with a reason."),
    "Effect": (
        AnyEffect,
        "One thing that a card does. A number that is left out is unknown, and is asked for.",
    ),
}
_CODES = {
    "EventType": (EventType, "What kind of thing happened. docs/events.md says what each means."),
    "WarningCode": (WarningCode, "What the referee suspects or assumes. docs/moves.md says what each means."),
    "RefusalCode": (RefusalCode, "Why the rules forbid a move. docs/moves.md says what each means."),
    "ErrorCode": (ErrorCode, "Why a request failed. docs/api.md gives the status of each."),
}
"""A field whose annotation has one of these names as its title refers to that list."""
_PLAIN_OBJECT = {"type": "object"}


def ref(name: str) -> Json:
    return {"$ref": PREFIX + name}


class Components:
    """`schemas` holds every struct that the given types reach."""

    def __init__(self, types: Iterable[Any]) -> None:
        types = [
            *types,
            Card,
            Shorthand,
            *MARKED.values(),
            *ECHOES.values(),
            *(union for union, _ in _UNIONS.values()),
        ]
        structs: dict[type[Struct], None] = {}
        _collect(shapes.multi_type_info(types), structs)
        everything = list(dict.fromkeys([*types, *structs]))
        made, parts = msgspec.json.schema_components(everything, ref_template="{name}")
        self._made = dict(zip(everything, made, strict=True))
        self._names = {self._made[struct]["$ref"]: _name(struct) for struct in structs}
        self._unions = {name: self._made[union] for name, (union, _) in _UNIONS.items()}

        described = {
            struct: _with_docs(struct, self._tidy(parts[self._made[struct]["$ref"]])) for struct in structs
        }
        kept = [struct for struct in structs if struct not in MARKED]
        schemas = {_name(struct): _as_sent(struct, described) for struct in kept}
        assert len(schemas) == len(kept), "two structs share a name"
        for name, (_, about) in _UNIONS.items():
            schemas[name] = {"description": about, **self._one_of(self._unions[name])}
        for name, (codes, about) in _CODES.items():
            about = f"{about} Later releases may add more."
            schemas[name] = {"description": about, "type": "string", "enum": list(get_args(codes))}
        schemas["Description"] = _description(schemas["Card"], described[Shorthand])
        # A dispute gives its moves back as they were typed.
        for field in ("insert", "answers"):
            schemas["Dispute"]["properties"][field]["items"] = _PLAIN_OBJECT
        self.schemas = dict(sorted(schemas.items()))

    def schema(self, shape: Any) -> Json:
        schema: Json = self._tidy(self._made[shape])
        return schema

    def _tidy(self, node: Any) -> Any:
        if isinstance(node, list | tuple):
            return [self._tidy(item) for item in node]
        if not isinstance(node, dict):
            return node
        if isinstance(title := node.get("title"), str) and title in _CODES:
            return ref(title)
        if "discriminator" in node:
            return next(
                (ref(name) for name, made in self._unions.items() if made == node), self._one_of(node)
            )
        return {
            key: PREFIX + self._names[value] if key == "$ref" else self._tidy(value)
            for key, value in node.items()
            if (key, value) != ("required", [])
        }

    def _one_of(self, union: Json) -> Json:
        tags = union["discriminator"]
        mapping = {tag: PREFIX + self._names[name] for tag, name in tags["mapping"].items()}
        return {"oneOf": self._tidy(union["anyOf"]), "discriminator": {**tags, "mapping": mapping}}


def _collect(node: Any, structs: dict[type[Struct], None]) -> None:
    if isinstance(node, shapes.StructType):
        if node.cls in structs:
            return
        structs[node.cls] = None
    if isinstance(node, shapes.Type | shapes.Field):
        node = msgspec.structs.astuple(node)
    for part in node if isinstance(node, tuple) else ():
        _collect(part, structs)


def _name(struct: type[Struct]) -> str:
    """A move and an effect may share a name, such as Draw."""
    for base, suffix in ((BaseMove, "Move"), (Effect, "Effect")):
        if issubclass(struct, base):
            return struct.__name__ + suffix
    return next((plain for plain, marked in MARKED.items() if marked is struct), struct).__name__


def _with_docs(struct: type[Struct], schema: Json) -> Json:
    docs = field_docs(struct)
    for field in msgspec.structs.fields(struct):
        if field.name in docs:
            made = schema["properties"][field.encode_name]
            schema["properties"][field.encode_name] = {"description": docs[field.name], **made}
    del schema["title"]
    if "description" in schema:
        schema["description"] = unwrapped(schema["description"])
    return schema


def _as_sent(struct: type[Struct], described: dict[type[Struct], Json]) -> Json:
    """Add what the struct's annotations do not say: echoes of a state, and what a plain object holds."""
    schema = described[struct]
    for field in echoed_fields(struct):
        echoed = described[ECHOES[struct]]["properties"][field.encode_name]
        schema["properties"][field.encode_name] = {**echoed, "description": "Accepted as a state has it."}
    result: Json = _with_descriptions(schema) if issubclass(struct, Input) else schema
    return result


def _with_descriptions(node: Any) -> Any:
    """In a request, every plain object is a card's description."""
    if node == _PLAIN_OBJECT:
        return ref("Description")
    if isinstance(node, list):
        return [_with_descriptions(item) for item in node]
    return {key: _with_descriptions(value) for key, value in node.items()} if isinstance(node, dict) else node


def _description(card: Json, shorthand: Json) -> Json:
    return {
        "description": "A card as a table describes it. `like` names a card that this one works like.",
        "type": "object",
        "properties": card["properties"] | shorthand["properties"],
    }


@cache
def field_docs(struct: type) -> dict[str, str]:
    """The string under each field, which Python itself does not keep."""
    if struct.__module__ in ("msgspec", "msgspec._core", "builtins", "typing"):
        return {}
    docs = {name: text for base in struct.__bases__ for name, text in field_docs(base).items()}
    (source,) = ast.parse(inspect.getsource(struct)).body
    assert isinstance(source, ast.ClassDef)
    for pair in itertools.pairwise(source.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                docs[name] = unwrapped(text)
    return docs


def unwrapped(docstring: str) -> str:
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in docstring.strip().split("\n\n"))
