"""Themes and materials: the colours, the light and the backdrop that a shift is painted with."""

from functools import cache
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta

from components.base import Value
from hovercab.loading.library import BASE_GAME
from hovercab.loading.life import Life, Place, Share, check_known
from hovercab.loading.shifts.vocabulary import MATERIALS
from hovercab.loading.toml import TomlFile, load_toml

MOST_TABLES = 24  # of layers, and of life
PAINTERS = (
    *("sun", "glow", "rays", "stars", "planet", "clouds", "streaks", "overcast"),
    *("hills", "woods", "peaks", "pines", "mesas", "strata", "cavern", "crystals"),
    *("skyline", "gables", "lanterns", "water", "ships", "cranes", "rigs", "lighthouse"),
    *("works", "girders", "pipes"),
)
PATTERNS = (
    *("bricks", "panes", "slabs", "plates", "boulders"),
    *("strata", "cracks", "panels", "planks", "plaster"),
    *("ashlar", "timbers", "mill", "bunker", "tank", "cells"),
)

Colour: TypeAlias = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Colours: TypeAlias = Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=16)]
Length: TypeAlias = Annotated[float, Meta(ge=4, le=2000)]


class Material(Value):
    pattern: str
    colours: Colours  # a shape takes one by the x of its middle, so parts on one axis match
    natural: bool = False  # shapes that follow one another, and touch, are painted as one
    wild: bool = False  # the theme's `growth` covers its top

    def __post_init__(self) -> None:
        check_known("pattern", self.pattern, PATTERNS)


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

    def __post_init__(self) -> None:
        check_known("painter", self.painter, PAINTERS)


class Theme(Value):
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

    def __post_init__(self) -> None:
        for material in (self.ceiling, *self.materials, *self.patterns):
            check_known("material", material, MATERIALS)
        for pattern in self.patterns.values():
            check_known("pattern", pattern, PATTERNS)


def load_theme(path: Path) -> Theme:
    """The theme in a TOML file, or a ContentError."""
    file = TomlFile(path)
    _check_tables(file)
    file.mistakes.raise_any()
    theme = file.convert(file.tables, Theme)
    file.mistakes.raise_any()
    assert theme is not None
    return theme


def _check_tables(file: TomlFile) -> None:
    """Each table by itself, so that every mistake is found, and on its own line."""
    for name, kind in (("light", Light), ("water", Water)):
        if name in file.tables:
            file.convert(file.tables[name], kind, file.line_of(name))
    for name, each in (("layers", Layer), ("life", Life)):
        tables, line = file.tables.get(name), None
        for number, table in enumerate(tables if isinstance(tables, list) else [], start=1):
            line = file.line_of(name, line)
            if number > MOST_TABLES:
                raise file.mistakes.refusal(line, f"too many `{name}`: the limit is {MOST_TABLES}")
            file.convert(table, each, line)


@cache
def theme_named(name: str) -> Theme:
    return load_theme(BASE_GAME / "themes" / f"{name}.toml")


@cache
def material_named(name: str) -> Material:
    return load_toml(BASE_GAME / "materials" / f"{name}.toml", Material)
