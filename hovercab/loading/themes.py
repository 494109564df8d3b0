"""Themes and materials: the colours, the light and the backdrop that a shift is painted with."""

from functools import cache
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta

from components.base import Value
from hovercab.loading.library import BASE_GAME
from hovercab.loading.mistakes import unknown
from hovercab.loading.shifts.vocabulary import MATERIALS
from hovercab.loading.toml import TomlFile, load_toml

MOST_LAYERS = 24
PAINTERS = (
    *("sun", "glow", "rays", "stars", "planet", "clouds", "streaks", "overcast"),
    *("hills", "woods", "peaks", "pines", "mesas", "strata", "cavern", "crystals"),
    *("skyline", "gables", "lanterns", "water", "ships", "cranes", "rigs"),
    *("works", "girders", "pipes"),
)
PATTERNS = (
    *("bricks", "panes", "slabs", "plates", "facets"),
    *("strata", "cracks", "panels", "planks", "plaster"),
)

Colour: TypeAlias = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Colours: TypeAlias = Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=16)]
Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Place: TypeAlias = Annotated[float, Meta(ge=-2000, le=2000)]
Length: TypeAlias = Annotated[float, Meta(ge=4, le=2000)]


def _check_known(what: str, word: str, known: tuple[str, ...]) -> None:
    if word not in known:
        raise ValueError(unknown(what, word, known))


class Material(Value):
    pattern: str
    colours: Colours  # a shape takes one by the x of its middle, so parts on one axis match
    wild: bool = False  # the theme's `growth` covers its top

    def __post_init__(self) -> None:
        _check_known("pattern", self.pattern, PATTERNS)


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
        _check_known("painter", self.painter, PAINTERS)


class Theme(Value):
    sky: Colours  # from the top down
    ceiling: str = "steel"
    growth: Colour | None = None  # on top of wild materials
    snow: Colour | None = None  # on top of everything
    materials: dict[str, Colours] = {}  # noqa: RUF012 (msgspec copies it)
    light: Light
    water: Water
    layers: tuple[Layer, ...] = ()  # the farthest first

    def __post_init__(self) -> None:
        for material in (self.ceiling, *self.materials):
            _check_known("material", material, MATERIALS)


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
    layers, line = file.tables.get("layers"), None
    for number, table in enumerate(layers if isinstance(layers, list) else [], start=1):
        line = file.line_of("layers", line)
        if number > MOST_LAYERS:
            raise file.mistakes.refusal(line, f"too many layers: the limit is {MOST_LAYERS}")
        file.convert(table, Layer, line)


@cache
def theme_named(name: str) -> Theme:
    return load_theme(BASE_GAME / "themes" / f"{name}.toml")


@cache
def material_named(name: str) -> Material:
    return load_toml(BASE_GAME / "materials" / f"{name}.toml", Material)
