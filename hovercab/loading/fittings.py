"""Fittings: what the garage sells, each a change to the craft's components."""

import re
from collections.abc import Collection, Iterable, Sequence
from math import inf
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, ValidationError, inspect
from msgspec.structs import replace

from components.base import Component, Value
from components.declarations import marked
from components.rules import Rule
from components.shapes import Box, Oval, Polygon, Shape
from hovercab.loading.blueprints.assembly import Blueprint, MisfitError, assemble
from hovercab.loading.blueprints.parts import Kinds, Tables, lacking, spelt, take_tables
from hovercab.loading.blueprints.reader import fault_as_craft
from hovercab.loading.blueprints.rules import take_rules, with_rules
from hovercab.loading.blueprints.shapes import take_shapes
from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import ContentError, WordError, refusal, unknown
from hovercab.loading.languages import Texts, text_in
from hovercab.loading.mods.mod import name_of
from hovercab.loading.parsing.fields import bare, field_named, settings_of
from hovercab.loading.parsing.numbers import plain_minus, read_number
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.shifts.checks.rules import check_shift_rules, rules_within
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from systems.shared.raster import extent

ICON = 32  # the side of the box that an icon is drawn in
MOST_FITTINGS = 300
MOST_NEEDED = 10  # one needs the next, and so on
TRIAL_SHIFT = "pad 1 40 300 200\npad 2 400 300 200\nriders 1>2 2>up"
RELATIVE = r"^\s*[+-]\s*[\d.,]+\s*%?\s*$"

Place: TypeAlias = Annotated[float, Meta(ge=-ICON, le=4 * ICON)]


class FittingFields(Value):
    """What a fitting's file has beside components, shapes and rules."""

    price: Annotated[int, Meta(ge=0, le=1_000_000, description="In cents")]
    name: Annotated[Texts, Meta(description="One text, or a table with one for each language")]
    gives: Annotated[Texts, Meta(description="Likewise: what it is good for")] = ""
    takes: Annotated[Texts, Meta(description="Likewise: its price in handling")] = ""
    needs: Annotated[str, Meta(description="It is on sale only once this one is fitted")] = ""
    bolted: Annotated[
        tuple[Place, Place, Annotated[float, Meta(ge=1, le=ICON)]] | None,
        Meta(description="Shows its icon on the craft: x, y and size"),
    ] = None


class Fitting(Value):
    """One thing that can be bought for the craft."""

    key: str  # its file's name
    path: Path
    fields: FittingFields
    icon: tuple[Shape, ...]
    tables: Tables  # as written, so a number may be `"+10"` or `"-5%"`
    without: frozenset[str]
    kinds: Kinds
    rules: tuple[Rule, ...]

    def text(self, field: str, language: str) -> str:
        """Its `name`, `gives` or `takes`."""
        return text_in(getattr(self.fields, field), language)


def read_fitting(path: Path, library: Definitions) -> Fitting:
    """Read a fitting, and try it on the cab with those that it needs. Raises ContentError."""
    if len(library.names("fittings")) > MOST_FITTINGS:
        raise refusal(path.parent, f"too many fittings: the limit is {MOST_FITTINGS} in all")
    chain = [_read(path, library)]
    while needed := chain[-1].fields.needs:
        if needed in (it.key for it in chain):
            raise refusal(path, "`needs` goes round in a circle: take it out of one of them")
        if len(chain) > MOST_NEEDED:
            raise refusal(path, f"`needs` goes more than {MOST_NEEDED} deep")
        chain.append(_read(library.names("fittings")[needed], library))
    fitted(read_shift(TRIAL_SHIFT, library), chain, library)
    return chain[0]


def fitted(shift: Shift, fittings: Sequence[Fitting], library: Definitions) -> Shift:
    """A shift, with these on its craft, in whatever order they were bought. Raises ContentError."""
    if not fittings:
        return shift
    in_order = tuple(sorted(fittings, key=lambda it: it.key))
    try:
        shift = replace(shift, craft=_fitted_craft(shift.craft, in_order, library))
    except (MisfitError, ValidationError) as error:
        raise refusal(fittings[0].path, f"it does not fit the craft: {error}") from None
    rules = rules_within(shift, library)
    labels = {it.label: it.line for it in shift.things if it.label}
    found = check_shift_rules(shift, rules, labels, library.systems, library)
    if mistakes := [it for it in found if not it.warning]:
        raise ContentError(mistakes)
    keys = tuple(it.key for it in in_order)
    return replace(shift, all_rules=tuple(rule for rule, _ in rules), fittings=keys)


def _read(path: Path, library: Definitions) -> Fitting:
    file, cab = TomlFile(path), library.blueprint("cab")
    icon = take_shapes(file, library.names("materials"))
    if any(min(box) < 0 or max(box) > ICON for box in (extent(it.outline) for it in icon)):
        file.mistakes.add(file.line_of("shapes"), f"its icon must lie from 0 to {ICON}, both ways")
    rules = take_rules(file, (), library)
    names = settings_of(FittingFields)
    own = {key: file.tables.pop(key) for key in [*file.tables] if key.lower() in names}
    fields = file.convert(own, FittingFields, needs=library.names("fittings"))
    kinds = {**library.kinds_for(path), **cab.kinds}
    written = _resolve_in_place(file, cab.tables, kinds)
    file.mistakes.raise_any()
    tables = take_tables(file, cab.tables, kinds, library.code.withheld, ["rules", *names])
    file.mistakes.raise_any()
    assert fields is not None
    return Fitting(
        key=name_of(path),
        path=path,
        fields=fields,
        icon=icon,
        tables=written,
        without=frozenset(cab.tables.keys() - tables.keys()),
        kinds={name: kinds[name] for name in written},
        rules=rules,
    )


def _resolve_in_place(file: TomlFile, usual: Tables, kinds: Kinds) -> Tables:
    """Gives a file's tables plain numbers, to be checked as a blueprint's. Returns the old ones."""
    written = {}
    for heading, table in file.tables.items():
        if (name := spelt(heading, kinds)) and isinstance(table, dict):
            written[name] = {key.lower(): value for key, value in table.items()}
            for key, value in table.items():
                line = file.line_of(key, file.line_of(heading))
                has_plus = re.match(r"[^=]*=\s*\+", file.lines[(line or 1) - 1])  # TOML drops it
                is_unclear = has_plus or isinstance(value, str)
                if is_unclear and _is_relative(kinds[name], key.lower(), f"+{value}"):
                    fix = f'write `"+{value}"` or `"-{value}"` for a change, or else a bare number'
                    raise file.mistakes.refusal(line, f"`{key}` is ambiguous: {fix}")
                if _is_relative(kinds[name], key.lower(), value):
                    with file.mistakes.on_line(line):
                        start = usual.get(name, {}).get(key.lower())
                        table[key] = _changed(kinds[name], key.lower(), start, [value])
    return written


def _fitted_craft(craft: Blueprint, fittings: Sequence[Fitting], library: Definitions) -> Blueprint:
    kinds = {**library.kinds, **craft.kinds}
    tables = {name: dict(table) for name, table in craft.tables.items()}
    changes: dict[tuple[str, str], list[str]] = {}
    for fitting in fittings:
        kinds |= fitting.kinds
        for name, table in fitting.tables.items():
            tables.setdefault(name, {})
            for key, value in table.items():
                if _is_relative(kinds[name], key, value):
                    changes.setdefault((name, key), []).append(value)
                else:
                    tables[name][key] = value
    for (name, key), words in changes.items():
        value = _changed(kinds[name], key, tables[name].get(key), words)
        tables[name][key] = _within_bounds(kinds[name], key, value)
    tables = {
        name: it for name, it in tables.items() if all(name not in f.without for f in fittings)
    }
    for name, message in lacking(tables, kinds):
        raise MisfitError(name, message)
    shapes = (*craft.shapes, *(shape for it in fittings for shape in _bolted(it)))
    made = assemble(craft.look, tables, shapes, kinds, library.systems)
    if fault := fault_as_craft(made) or _unknown_blueprint(made, library.names("blueprints")):
        raise MisfitError("Body", fault)
    return with_rules(made, (*craft.rules, *(rule for it in fittings for rule in it.rules)))


def _unknown_blueprint(craft: Blueprint, known: Collection[str]) -> str | None:
    names = (name for *_, name in marked(craft.parts, "blueprint") if name.lower() not in known)
    return next((unknown("blueprint", name, known) for name in names), None)


def _is_relative(kind: type[Component], key: str, value: object) -> bool:
    if not (isinstance(value, str) and key in settings_of(kind)):
        return False
    is_number = isinstance(bare(field_named(kind, key).type), inspect.FloatType | inspect.IntType)
    return is_number and bool(re.match(RELATIVE, plain_minus(value)))


def _changed(kind: type[Component], key: str, start: Any, words: Iterable[str]) -> float:
    """All amounts are added, and then all per cents of that."""
    field = field_named(kind, key)
    value, per_cent = field.default if start is None else start, 100.0
    if not isinstance(value, int | float):
        raise WordError(f"the cab has no `{key}` to change: write a plain number")
    for word in ("".join(it.split()) for it in words):
        if word.endswith("%"):
            per_cent += read_number(word[:-1], f"`{key}`")
        else:
            value += read_number(word, f"`{key}`")
    value *= per_cent / 100
    is_whole = isinstance(bare(field.type), inspect.IntType) and value < inf
    return round(float(value)) if is_whole else float(value)


def _within_bounds(kind: type[Component], key: str, value: float) -> float:
    """Changes that are each in bounds may add up to more."""
    number: Any = bare(field_named(kind, key).type)
    least, most = (
        (-inf if number.ge is None else number.ge),
        (inf if number.le is None else number.le),
    )
    return max(least, min(most, value))


def _bolted(fitting: Fitting) -> Iterable[Shape]:
    """Its icon, made small. It is only to look at, so it never changes where a craft fits."""
    if not fitting.fields.bolted:
        return
    left, top, size = fitting.fields.bolted
    scale = size / ICON
    for shape in fitting.icon:
        match outline := shape.outline:
            case Polygon(corners=corners):
                outline = Polygon(
                    corners=tuple((left + x * scale, top + y * scale) for x, y in corners)
                )
            case (
                Box(x=x, y=y, width=width, height=height)
                | Oval(x=x, y=y, width=width, height=height)
            ):
                outline = replace(
                    outline,
                    x=left + x * scale,
                    y=top + y * scale,
                    width=width * scale,
                    height=height * scale,
                )
        yield replace(shape, outline=outline, solid=False)
