"""Writes docs/components.md and docs/schemas/ from the components. A test holds them current."""

import json
import re
from collections.abc import Mapping, Sequence
from inspect import getsource
from pathlib import Path

from msgspec import Struct, inspect

from components import declarations
from components.declarations import declared
from components.events import Event, Incident
from components.registry import every, parts_for
from hovercab.loading.blueprints.parts import FOR_PASSENGERS, FOR_THINGS
from hovercab.loading.blueprints.shapes import ShapeTable
from hovercab.loading.parsing.fields import fields_of, is_link
from hovercab.loading.passengers import PassengerFields
from hovercab.loading.rules.lexicon import RuleWords
from hovercab.loading.rules.slots import usage
from hovercab.loading.schemas import Schema, schema_of, schemas
from hovercab.render.schedule import LAYERS
from systems.schedule import STAGES

DOCS = Path(__file__).parents[1] / "docs"
HEAD = """\
# Reference

What [blueprints and passengers](mods.md#blueprints-and-passengers) may hold, with each field's
default and range, and then the [rules](#rules), [events](#events), [roles](#roles) and
[systems](#stages-and-systems).
`python tools/write_reference.py` makes this page from the code.
"""
RULES = """\
What a [`when` line](when.md) is made of. OP is `<`, `<=`, `=`, `!=`, `>=` or `>`.
A VALUE, an AMOUNT and CENTS are a number or a counter, and a SHARE is from 0 to 1, or as `25%`.
"""
TIES = {"needs": "Needs", "brings": "Brings", "excludes": "Excludes"}
BOUNDS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤"}


def pages() -> dict[Path, str]:
    told: dict[str, str] = {}
    parts = [HEAD, "## In blueprints\n"]
    parts += [_section(f"[{name}]", kind, told) for name, kind in FOR_THINGS.items()]
    parts += [_section("[[shapes]]", ShapeTable), "## In passengers\n"]
    parts += [_section("Their own fields", PassengerFields)]
    parts += [_section(f"[{name}]", kind) for name, kind in FOR_PASSENGERS.items()]
    parts += ["## Rules\n", *_rules()]
    parts += ["## Events\n", _events(), "## Roles\n", _roles()]
    parts += ["## Stages and systems\n", _systems("Stage", STAGES)]
    parts += ["## Layers and systems\n", _systems("Layer", LAYERS)]
    files = {DOCS / "schemas" / name: text for name, text in schemas().items()}
    return {DOCS / "components.md": "\n".join(parts), **files}


def _section(heading: str, kind: type[Struct], told: dict[str, str] | None = None) -> str:
    """`told` has where each field's line first stood. Three or more repeats just point there."""
    ties = [
        f" {words} {', '.join(names)}."
        for tie, words in TIES.items()
        if (names := getattr(kind, tie, ()))
    ]
    told = {} if told is None else told
    fields = _fields(kind)
    shared: dict[str, list[str]] = {}
    for name, line in fields.items():
        shared.setdefault(told.setdefault(line, kind.__name__), []).append(name)
    lines = []
    for first, names in shared.items():
        if first != kind.__name__ and len(names) > 2:
            listed = ", ".join(f"`{name}`" for name in names)
            lines.append(f"- {listed}: As in [{first}](#{first.lower()})")
            fields = {name: line for name, line in fields.items() if name not in names}
    about = " ".join((kind.__doc__ or "").split()) + "".join(ties)
    return "\n".join([f"### {heading}", "", about, "", *fields.values(), *lines]).strip() + "\n"


def _fields(kind: type[Struct]) -> dict[str, str]:
    """The line of each, by its name."""
    schema, lines = schema_of(kind), {}
    for link in fields_of(kind):
        if is_link(kind, link.name) and isinstance(link.type, inspect.Metadata):
            said = (link.type.extra_json_schema or {})["description"]
            schema["properties"][link.name] = {"description": said, "enum": ["by label"]}
    for name, field in schema["properties"].items():
        default = f"={json.dumps(field['default'])}" if "default" in field else ""
        terms = filter(None, [_range(field), "required" if name in schema["required"] else ""])
        lines[name] = f"- `{name}{default}`: {'; '.join([field['description'], *terms])}"
    return lines


def _range(field: Schema) -> str:
    field = field.get("anyOf", [field])[0]
    bounds = [f"{word}{field[key]:g}" for key, word in BOUNDS.items() if key in field]
    if field.keys() >= {"minimum", "maximum"}:
        return f"{field['minimum']:g}…{field['maximum']:g}"
    return ", ".join(bounds or field.get("enum", ()))


def _rules() -> list[str]:
    words, parts = RuleWords(), [RULES]
    for title, known in {
        "Triggers": words.triggers,
        "Tests": words.tests,
        "Actions": words.actions,
    }.items():
        lines = [f"- `{usage(kind)}`: {kind.__doc__}" for kind in dict.fromkeys(known.values())]
        parts.append("\n".join([f"### {title}", "", *lines]) + "\n")
    return parts + [_section(f"world {name}", kind) for name, kind in parts_for("world").items()]


def _events() -> str:
    plain: list[str] = []
    incidents = ["", "Each of these is an `Incident`:", ""]
    for name, kind in every(Event).items():
        own = ", ".join(it for it in vars(kind).get("__annotations__", ()) if it[0] != "_")
        lines = incidents if Incident in kind.__bases__ else plain
        lines.append(f"- `{name}{own and f'({own})'}`: {kind.__doc__}")
    return "\n".join(plain + incidents) + "\n"


def _roles() -> str:
    kinds = {**FOR_THINGS, **FOR_PASSENGERS}
    lines = ["| Role | Meaning | Components |", "|---" * 3 + "|"]
    for role, meaning in re.findall(r'^    "(\w+)",  # (.*)', _source_of("Role"), re.MULTILINE):
        having = ", ".join(name for name, kind in kinds.items() if role in declared(kind).roles)
        lines.append(f"| `{role}` | {meaning[0].upper()}{meaning[1:]}. | {having} |")
    return "\n".join(lines) + "\n"


def _source_of(alias: str) -> str:
    """The comments in a Literal are its manual."""
    return getsource(declarations).partition(f"\n{alias}: ")[2].partition("\n]")[0]


def _systems(noun: str, schedule: Mapping[str, Sequence[type]]) -> str:
    lines = ["In the order in which they run.", "", f"| {noun} | Systems |", "|---|---|"]
    for part, systems in schedule.items():
        lines.append(f"| `{part}` | {', '.join(f'`{it.__name__}`' for it in systems)} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
