"""How a trigger, test or action is written, as its fields declare it."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import NODEFAULT, inspect

from components.base import Value
from components.rules import Clause, Rule
from hovercab.loading.parsing.fields import bare, fields_of, marks_of

LABELS = ("label", "labels", "movable", "target")  # the slots that name things
_BY_TYPE = {
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.LiteralType: "choice",
    inspect.BoolType: "choice",
    inspect.StrType: "word",
}
FILE_NAMES = "blueprint", "sound", "tune"  # what a slot may take that is named after its file
_SHOWN_AS = {
    **dict.fromkeys(("label", "movable", "target", "new label"), "LABEL"),
    "labels": "LABEL …",
    "changes": "Component.field=VALUE …",
}


class Slot(Value):
    """One value in a rule's line."""

    name: str  # of its field
    takes: str  # number, choice, word, or what `components.rules.takes` was given
    description: str
    type: inspect.Type
    default: Any = NODEFAULT
    after: str = ""  # the word that it comes after
    choices: tuple[str, ...] = ()

    @property
    def optional(self) -> bool:
        return self.default is not NODEFAULT

    @property
    def usage(self) -> str:
        words = "|".join(filter(str.isalpha, self.choices))
        shown = _SHOWN_AS.get(self.takes) or words or self.name.upper()
        shown = f"{self.after} {shown}".strip()
        return f"[{shown}]" if self.optional else shown


def words_of(kind: type[Clause]) -> tuple[str, ...]:
    """What a line calls it. The first is the usual word."""
    return kind.words or (kind.__name__.lower(),)


@cache
def slots_of(kind: type[Clause]) -> tuple[Slot, ...]:
    """In the order of the line. It is a TypeError if a field cannot be written in one."""
    slots = []
    for field in fields_of(kind):
        marks, plain = marks_of(field), bare(field.type)
        if not (takes := marks.get("takes") or _BY_TYPE.get(type(plain))):
            fix = "make it a number, a bool, a str, a Literal or a LabelName"
            raise TypeError(f"`{kind.__name__}.{field.name}` cannot be written in a rule: {fix}")
        schema = getattr(field.type, "extra_json_schema", None) or {}
        choices = getattr(plain, "values", ("true", "false")) if takes == "choice" else ()
        slots.append(
            Slot(
                name=field.name,
                takes=takes,
                description=schema.get("description", ""),
                type=plain,
                default=field.default,
                after=marks.get("after", ""),
                choices=tuple(map(str, choices)),
            )
        )
    return tuple(slots)


def usage(kind: type[Clause]) -> str:
    """Such as `move LABEL [by|to] X Y [in SECONDS]`."""
    return " ".join([words_of(kind)[0], *(slot.usage for slot in slots_of(kind))]).strip()


def clauses_of(rule: Rule) -> tuple[Clause, ...]:
    return (rule.trigger, *rule.tests, *rule.actions)


def names_in(clause: Clause, *takes: str) -> Iterator[str]:
    """The names that stand in its slots of these kinds."""
    for slot in slots_of(type(clause)):
        if slot.takes in takes:
            value = getattr(clause, slot.name)
            names = value if isinstance(value, tuple) else (value,)
            yield from (name for name in names if name and isinstance(name, str))


def labels_in(clause: Clause) -> list[str]:
    """The things that it names."""
    return list(names_in(clause, *LABELS))
