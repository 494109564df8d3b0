"""What every component and every value inside one is."""

from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar, dataclass_transform

from msgspec import Meta, Struct, StructMeta

Entity: TypeAlias = int

_T = TypeVar("_T")
RUNNING = Meta(extra={"running": True})
Running: TypeAlias = Annotated[_T, RUNNING]
"""Marks a field that the game keeps up to date. A file cannot set it."""


class _KeywordOnly(StructMeta):
    """Makes the fields of every subclass keyword-only, so that more can be added freely."""

    # msgspec does not hand `kw_only` down to subclasses.
    def __new__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **options: Any
    ) -> "_KeywordOnly":
        made = super().__new__(cls, name, bases, namespace, **{"kw_only": True, **options})
        if not made.__struct_config__.frozen and "__setattr__" not in namespace:
            # msgspec's own is three times slower, to collect cycles that no field can make.
            for hook in ("__setattr__", "__delattr__"):
                setattr(made, hook, getattr(object, hook))
        return made


@dataclass_transform(kw_only_default=True)
class Component(Struct, metaclass=_KeywordOnly, forbid_unknown_fields=True):
    """One aspect of an entity. Fields hold immutable values, so a shallow copy is a snapshot."""

    __declaration__: ClassVar[Any]  # from `@part`
    needs: ClassVar[tuple[str, ...]] = ()  # what a blueprint must have beside it, by name
    brings: ClassVar[tuple[str, ...]] = ()  # what it gets with it, unasked
    excludes: ClassVar[tuple[str, ...]] = ()  # what it cannot be together with
    stays_when_hidden: ClassVar[bool] = False  # queries still find it on a hidden thing


class Effect(Component):
    """A component that is no state of the rules, such as what is seen. Snapshots leave it out."""


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Value(Struct, metaclass=_KeywordOnly, frozen=True, forbid_unknown_fields=True):
    """An immutable record."""
