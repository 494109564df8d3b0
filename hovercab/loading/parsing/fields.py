"""The fields of the structs that files are read into."""

from functools import cache
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, inspect

from components.declarations import marks

FieldInfo: TypeAlias = inspect.Field
Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Colour: TypeAlias = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]


@cache
def fields_of(kind: type[Struct]) -> tuple[FieldInfo, ...]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return info.fields


@cache
def settings_of(kind: type[Struct]) -> list[str]:
    """The fields that a file may set: all but running state, and links."""
    return [
        field.name
        for field in fields_of(kind)
        if not (is_running(field) or is_link(kind, field.name))
    ]


def field_named(kind: type[Struct], name: str) -> FieldInfo:
    return next(field for field in fields_of(kind) if field.name == name)


def is_running(field: FieldInfo) -> bool:
    return "running" in marks_of(field)


def is_link(kind: type[Struct], name: str) -> bool:
    return name in marks(kind) and marks(kind)[name].meaning == "link"


def bare(kind: inspect.Type) -> inspect.Type:
    """Without its marks, and without "or None"."""
    if isinstance(kind, inspect.Metadata):
        return bare(kind.type)
    return bare(kind.types[0]) if isinstance(kind, inspect.UnionType) else kind


def marks_of(field: FieldInfo) -> dict[str, Any]:
    """What its declaration has put on it."""
    return (field.type.extra or {}) if isinstance(field.type, inspect.Metadata) else {}
