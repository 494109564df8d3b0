"""Themes and materials: the colours, the light and the backdrop that a shift is painted with."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, ValidationError, convert
from msgspec.structs import replace

from components.base import Running, Value
from hovercab.loading.life import ANCHORS, PICTURES, Life, Place, Share
from hovercab.loading.mistakes import unknown
from hovercab.loading.toml import TomlFile
from hovercab.loading.toml_hints import in_plain_words

USUAL_THEME = "day"
MOST_TABLES = 24  # of layers, and of life
PAINTERS = (
    *("sun", "glow", "rays", "stars", "planet", "clouds", "streaks", "overcast"),
    *("hills", "woods", "peaks", "pines", "mesas", "strata", "cavern", "crystals"),
    *("skyline", "gables", "lanterns", "water", "ships", "cranes", "rigs", "lighthouse"),
    *("works", "girders", "pipes", "arches", "columns", "panelling"),
)
PATTERNS = (
    *("bricks", "panes", "slabs", "plates", "boulders"),
    *("strata", "cracks", "panels", "planks", "plaster"),
    *("ashlar", "timbers", "mill", "bunker", "tank", "cells"),
    *("paint", "polish", "stripes", "flutes", "squares", "veins", "icing", "leaves", "holes"),
)

Colour: TypeAlias = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Colours: TypeAlias = Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=16)]
Length: TypeAlias = Annotated[float, Meta(ge=4, le=2000)]


class Material(Value):
    pattern: str
    colours: Colours  # a shape takes one by the x of its middle, so parts on one axis match
    natural: bool = False  # shapes that follow one another, and touch, are painted as one
    wild: bool = False  # the theme's `growth` covers its top


class Light(Value):
    colour: Colour  # of lit rims
    shade: Colour
    tint: Colour = "#ffffff"  # every solid colour is multiplied by it
    haze: Colour  # what far things fade toward
    from_left: bool = True
    lamps: Share = 0.0  # how strongly lamps and signs glow
    windows: Share = 0.0  # how many are lit


class Water(Value):
    surface: Colour
    deep: Colour
    foam: Colour


class Layer(Value):
    """One coat of the backdrop. Each painter's docstring says what it makes of the figures."""

    painter: str
    colour: Colour
    accent: Colour = "#ffffff"
    x: Place = 320.0
    y: Place = 400.0
    height: Length = 100.0
    size: Length = 40.0
    count: Annotated[int, Meta(ge=0, le=500)] = 1
    strength: Share = 1.0
    depth: Annotated[float, Meta(ge=2, le=1000)] | None = None  # it moves by 1/depth of the camera


class Theme(Value, eq=False):  # pictures are kept by their theme, so it must hash quickly
    sky: Colours  # from the top down
    ceiling: str = "steel"
    growth: Colour | None = None  # on top of wild materials
    snow: Colour | None = None  # on top of everything
    materials: dict[str, Colours] = {}  # noqa: RUF012 (msgspec copies it)
    patterns: dict[str, str] = {}  # noqa: RUF012
    light: Light
    water: Water
    layers: tuple[Layer, ...] = ()  # the farthest first
    life: tuple[Life, ...] = ()
    tune: str | None = None  # by default, the one of the theme's own name
    name: Running[str] = ""
    stuffs: Running[dict[str, Material]] = {}  # noqa: RUF012 (all materials that can be named)


class _CommonLife(Value):
    life: tuple[Life, ...]


V = TypeVar("V", bound=Value)

_TABLES: dict[str, type[Value]] = {"light": Light, "water": Water, "layers": Layer, "life": Life}
_NAMES = {
    "pattern": ("pattern", PATTERNS),
    "painter": ("painter", PAINTERS),
    "picture": ("picture", PICTURES),
    "on": ("place", ANCHORS),
}
_BY_MATERIAL = {"materials": "colours", "patterns": "pattern"}


def load_theme(
    path: Path, materials: Mapping[str, Material], common: tuple[Life, ...], tunes: Collection[str]
) -> Theme:
    """The theme in a TOML file, or a ContentError. `common` lives in it too."""
    theme, name = _load(path, Theme, {"ceiling": materials, "tune": tunes}), path.stem.lower()
    tune = theme.tune or (name if name in tunes else USUAL_THEME)
    return replace(theme, name=name, tune=tune, stuffs=dict(materials), life=theme.life + common)


def load_material(path: Path) -> Material:
    return _load(path, Material, {})


def load_common_life(path: Path) -> tuple[Life, ...]:
    """What moves in every theme: the wind, the sea, and the parts of decorations."""
    return _load(path, _CommonLife, {}).life


def _load(path: Path, kind: type[V], names: Mapping[str, Collection[str]]) -> V:
    """Each table is checked by itself first, so that every mistake is found, on its own line."""
    file = TomlFile(path)
    _check_names(file, file.tables, None)
    for name, tables in file.tables.items():
        if name in names and isinstance(tables, str) and tables not in names[name]:
            what = name.replace("ceiling", "material")
            file.mistakes.add(file.line_of(name), unknown(what, tables, names[name]))
        elif name in _TABLES:
            _check_tables(file, name, tables if isinstance(tables, list) else [tables])
        elif name in _BY_MATERIAL and isinstance(tables, dict):
            _check_materials(file, name, tables, names.get("ceiling", ()))
    file.mistakes.raise_any()
    value = file.convert(file.tables, kind)
    file.mistakes.raise_any()
    assert value is not None
    return value


def _check_tables(file: TomlFile, name: str, tables: list[object]) -> None:
    line = None
    for number, table in enumerate(tables, start=1):
        line = file.line_of(name, line)
        if number > MOST_TABLES:
            raise file.mistakes.refusal(line, f"too many `{name}`: the limit is {MOST_TABLES}")
        file.convert(table, _TABLES[name], line)
        if isinstance(table, dict):
            _check_names(file, table, line)


def _check_materials(
    file: TomlFile, name: str, table: dict[str, object], known: Collection[str]
) -> None:
    """Each line sets one field of a material anew."""
    start, field = file.line_of(name), _BY_MATERIAL[name]
    for material, value in table.items():
        line = file.line_of(material, start)
        if material not in known:
            file.mistakes.add(line, unknown("material", material, known))
            continue
        try:
            convert(value, Material.__annotations__[field])
        except ValidationError as error:
            file.mistakes.add(line, f"`{material}` is wrong: {in_plain_words(str(error))}")
        _check_name(file, field, value, line)


def _check_names(file: TomlFile, table: dict[str, object], start: int | None) -> None:
    for key in table.keys() & _NAMES:
        _check_name(file, key, table[key], file.line_of(key, start))


def _check_name(file: TomlFile, key: str, word: object, line: int | None) -> None:
    if key in _NAMES and isinstance(word, str):
        what, known = _NAMES[key]
        if word not in known:
            file.mistakes.add(line, unknown(what, word, known))
