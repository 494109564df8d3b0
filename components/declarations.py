"""What a component says about itself, so that loader, editor, pilot and HUD need not know it.

A class declares its roles with `@part(…)`, and a field its meaning with `means` or `link_to`.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args, get_type_hints

from msgspec import Meta, Struct

from components.base import Component, Entity, Value

K = TypeVar("K", bound=type[Component])

Role: TypeAlias = Literal[
    "harms",  # touching it can end badly
    "travels",  # it moves its own Body
    "turns",  # and its Mask faces the way that it goes
    "pushes",  # it changes the speed of a craft
    "repels",  # nothing passes through its Mask, though a touch does no harm
    "sends",  # it brings other things into the field
    "bars",  # it stands in the way until something opens it
    "arrives",  # it is not there when the shift begins
    "vanishes",  # it, or its Mask, may go away
    "lifts",  # it keeps a craft in the air
    "floods",  # it moves the sea
    "region",  # it acts in its Body's box, which must have a size
    "senses",  # it tells rules of a craft, and does nothing itself
    "touched",  # it acts by its Mask, which must have pixels
    "collides",  # it cannot pass through walls
    "detailed",  # its Mask is worked on pixel by pixel, which limits its size
    "costly",  # it is as much work as many plain things, so rules may spawn only a few
    "not_flown",  # a player's craft cannot have it
    "not_sent",  # nor can what is sent out in numbers
    "reserved",  # the whole game counts on it, so no mod's component can take its name
]
Group: TypeAlias = Literal[
    "crafts", "hazards", "machines", "loads", "pads", "forces", "life", "scenery", ""
]
Meaning: TypeAlias = Literal[
    "link",  # another entity, or several; a shift names them by their labels
    "path",  # stops in their order, from where the thing is put
    "places",  # the same, in no order
    "area",  # x, y, width and height in the field
    "offset",  # with the field named as its `y`: how far the thing goes
    "speed",  # likewise, in units/s
    "push",  # likewise, in units/s²
    "pad",  # a pad's number
    "blueprint",  # a blueprint's name
]
Files: TypeAlias = Literal["blueprints", "passengers", "world", ""]
LinkEffect: TypeAlias = Literal["leads_to", "opens", "carried_by", ""]


class Declaration(Value):
    """The general facts about a kind of component."""

    roles: frozenset[Role] = frozenset()
    group: Group = ""  # where the editor offers a thing that has it
    files: Files = ""  # that may have a table of its name; that of the `world` is `set` by rules


class Mark(Value):
    """What a field's value stands for."""

    meaning: Meaning
    y: str = ""  # the field that goes with it, if it is the x of a pair
    target: str = "Body"  # the component that a link's thing must have
    does: LinkEffect = ""  # what a link means for a craft


def part(*roles: Role, group: Group = "", files: Files = "blueprints") -> Callable[[K], K]:
    """Declares a component's roles, and which files may give it to a thing."""

    def declare(kind: K) -> K:
        kind.__declaration__ = Declaration(roles=frozenset(roles), group=group, files=files)
        return kind

    return declare


def means(meaning: Meaning, description: str, y: str = "") -> Meta:
    """Describes a field, and marks what it stands for."""
    return Meta(description=description, extra={"mark": Mark(meaning=meaning, y=y)})


def link_to(target: str, description: str, does: LinkEffect = "") -> Meta:
    """Marks a field as a link, or a tuple of them, to things that have a certain component."""
    mark = Mark(meaning="link", target=target, does=does)
    return Meta(description=description, extra={"mark": mark})


def live(description: str, least: float, most: float) -> Meta:
    """Marks a running field that a rule may `set` all the same."""
    return Meta(description=description, extra={"running": True, "live": (least, most)})


Link: TypeAlias = Annotated[Entity | None, Meta(extra={"mark": Mark(meaning="link")})]
"""A field that names another entity. A shift sets it by that one's label."""

_UNDECLARED = Declaration()


def declared(kind: type) -> Declaration:
    return getattr(kind, "__declaration__", _UNDECLARED)


def has_role(kinds: Iterable[type], *roles: Role) -> bool:
    """Whether any of these kinds of component has any of these roles."""
    return any(not declared(kind).roles.isdisjoint(roles) for kind in kinds)


@cache
def marks(kind: type[Struct]) -> dict[str, Mark]:
    """The marked fields, by name. A tuple has the mark of its items."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: mark for name in kind.__struct_fields__ if (mark := _mark_in(hints[name]))}


def marked(parts: Iterable[Component], *meanings: Meaning) -> Iterator[tuple[Component, str, Any]]:
    """Each part, field and value with one of these meanings. A pair's value is its x and y."""
    for one in parts:
        for name, mark in marks(type(one)).items():
            if mark.meaning in meanings:
                value = getattr(one, name)
                yield one, name, (value, getattr(one, mark.y)) if mark.y else value


def linked(parts: Iterable[Component], does: LinkEffect | None = None) -> list[Entity]:
    """The entities that these parts name: by any link, or by those that do a certain thing."""
    return [
        entity
        for one, name, value in marked(parts, "link")
        if does in (None, marks(type(one))[name].does)
        for entity in (value if isinstance(value, tuple) else (value,))
        if entity is not None
    ]


def _mark_in(hint: object) -> Mark | None:
    if isinstance(hint, Meta):
        return (hint.extra or {}).get("mark")
    return next(filter(None, map(_mark_in, reversed(get_args(hint)))), None)
