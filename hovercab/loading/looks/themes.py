"""Themes and materials: the colours, the light and the backdrop that a shift is painted with."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, ValidationError, convert, field
from msgspec.structs import replace

from components.base import Running, Value
from components.shapes import Picture
from hovercab.loading.diagnostics import unknown
from hovercab.loading.looks.life import Life, Place, take_life
from hovercab.loading.mods.mod import name_of
from hovercab.loading.mods.stack import ModStack
from hovercab.loading.parsing.fields import Colour, Share
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.parsing.toml_hints import in_plain_words
from hovercab.loading.pictures import PictureFields, fitted, image_named

USUAL_THEME = "day"
MOST_LAYERS = 24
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

Colours: TypeAlias = Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=16)]
Length: TypeAlias = Annotated[float, Meta(ge=4, le=2000)]


class Material(Value):
    """What a solid shape is painted with: a pattern and its colours."""

    pattern: str
    colours: Colours  # a shape takes one by the x of its middle, so parts on one axis match
    natural: bool = False  # shapes that follow one another, and touch, are painted as one
    wild: bool = False  # the theme's `growth` covers its top


class Lighting(Value):
    """The lighting of a theme."""

    colour: Colour  # of lit rims
    shade: Colour
    tint: Colour = "#ffffff"  # every solid colour is multiplied by it
    haze: Colour  # what far things fade toward
    from_left: bool = True
    lamps: Share = 0.0  # how strongly lamps and signs glow
    windows: Share = 0.0  # how many are lit
    dark: Share = 0.0  # of a shift with no `dark` line


class Water(Value):
    """The colours of a theme's sea."""

    surface: Colour
    deep: Colour
    foam: Colour
    murk: Share = 1.0  # how well it hides what is sunk


class Layer(Value):
    """One layer of a theme's backdrop. Each painter says what it makes of the figures."""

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
    picture: Running[Picture | None] = None  # in place of a painter; `x` and `y` are its foot

    @property
    def is_animated(self) -> bool:
        return self.picture is not None and self.picture.image.frames > 1


class Theme(Value, eq=False):  # pictures are kept by their theme, so it must hash quickly
    """The look of a shift: its sky, light, backdrop and colours."""

    sky: Colours  # from the top down
    ceiling: str = "steel"
    growth: Colour | None = None  # on top of wild materials
    snow: Colour | None = None  # on top of everything
    materials: dict[str, Colours] = field(default_factory=dict)  # other colours, by material
    patterns: dict[str, str] = field(default_factory=dict)  # the same, for patterns
    light: Lighting
    water: Water
    layers: tuple[Layer, ...] = ()  # the farthest first
    life: tuple[Life, ...] = ()
    tune: str | None = None  # by default, the one of the theme's own name
    name: Running[str] = ""
    stuffs: Running[dict[str, Material]] = field(default_factory=dict)  # all the materials


def load_material(path: Path) -> Material:
    return TomlFile(path).whole(Material, pattern=PATTERNS)


def load_theme(
    path: Path, materials: Mapping[str, Material], common: tuple[Life, ...], mods: ModStack
) -> Theme:
    """The theme in a TOML file, or a ContentError. `common` lives in it too.

    Each table is read by itself, so that every mistake is found, on its own line.
    """
    file, name = TomlFile(path), name_of(path)
    read: dict[str, object] = {"life": take_life(file) + common}
    read["layers"] = [
        _read_layer(file, table, line, mods)
        for table, line in file.take_each("layers", MOST_LAYERS)
    ]
    for key, kind in (("light", Lighting), ("water", Water)):
        if (table := file.take(key, None)) is not None:
            read[key] = file.convert(table, kind, file.line_of(key))
    read["materials"] = _take_by_material(file, "materials", materials, _fault_of_colours)
    read["patterns"] = _take_by_material(file, "patterns", materials, _fault_of_pattern)
    file.mistakes.raise_any()

    file.tables |= read
    theme = file.whole(Theme, ceiling=materials, tune=mods.names("tunes"))
    tune = theme.tune or (name if mods.all_named("tunes", name) else USUAL_THEME)
    return replace(theme, name=name, tune=tune, stuffs=dict(materials))


def _read_layer(file: TomlFile, table: object, line: int | None, mods: ModStack) -> Layer | None:
    keys = {key.lower(): value for key, value in table.items()} if isinstance(table, dict) else {}
    if (name := keys.pop("picture", None)) is None:
        return file.convert(table, Layer, line, painter=PAINTERS)
    timing = {key: keys.pop(key) for key in ("frames", "frame_rate") if key in keys}
    film = file.convert(timing, PictureFields, line)
    if (layer := file.convert({"painter": "", "colour": "#ffffff"} | keys, Layer, line)) and film:
        with file.mistakes.on_line(file.line_of("picture", line)):
            height = layer.height if "height" in keys else 0
            image = image_named(str(name), mods, film.frames, film.frame_rate)
            return replace(layer, picture=fitted(image, 0, height))
    return None


def _take_by_material(
    file: TomlFile, name: str, known: Collection[str], fault_of: Callable[[object], str | None]
) -> object:
    """A table in which each line sets one field of a material anew."""
    table = file.take(name, {})
    for material, value in table.items() if isinstance(table, dict) else ():
        line = file.line_of(material, file.line_of(name))
        if material not in known:
            file.mistakes.add(line, unknown("material", material, known))
        elif fault := fault_of(value):
            file.mistakes.add(line, f"`{material}` is wrong: {fault}")
    return table


def _fault_of_colours(value: object) -> str | None:
    try:
        convert(value, Colours)
    except ValidationError as error:
        return in_plain_words(str(error))
    return None


def _fault_of_pattern(value: object) -> str | None:
    return None if value in PATTERNS else unknown("pattern", str(value), PATTERNS)
