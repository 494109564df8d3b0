"""A passenger: a look made of shapes, a voice, phrases of their own, and perhaps traits."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, convert, field
from msgspec.structs import asdict

from components.base import Component, Value
from components.shapes import Point, Shape
from hovercab.loading.blueprints.parts import FOR_PASSENGERS, Tables, take_tables
from hovercab.loading.blueprints.shapes import take_shapes
from hovercab.loading.languages import ENGLISH, Language, PhraseCheck, check_phrases, fill_in
from hovercab.loading.mods.code import Code
from hovercab.loading.mods.mod import name_of
from hovercab.loading.mods.stack import ModStack
from hovercab.loading.parsing.fields import Colour, settings_of
from hovercab.loading.parsing.toml import TomlFile
from systems.shared.raster import extent

FEET = (8.0, 20.0)  # on the grid that passengers are drawn on
OVERHANG = 14  # how far a hat or a cello may reach off it
ORDINARY: Tables = {"Rider": {}}


class Utterance(Value):
    """Something that a passenger says: its text, and the voice and language to say it in."""

    text: str
    voice: str
    language: str  # whose spelling reads it


class PassengerFields(Value, eq=False):
    """A passenger's file. Shapes face right, on a grid of 16 by 20. The game adds the limbs."""

    voice: Annotated[str, Meta(description="A file in `voices/`")] = "man"
    hands: Annotated[Colour, Meta(description="A colour")] = "#e8b48c"
    arms: Annotated[Colour, Meta(description="A colour")] = "#5b677a"
    legs: Annotated[Colour, Meta(description="A colour")] = "#39425c"
    face: Annotated[Point, Meta(description="What the cab's window shows")] = (8.0, 7.0)
    shoulder: Annotated[Point, Meta(description="Where the arms turn")] = (7.6, 10.8)
    phrases: Annotated[
        dict[str, dict[str, str]], Meta(description="What they say, by language and call")
    ] = field(default_factory=dict)


class Passenger(PassengerFields):
    """A passenger as loaded, with all that they inherit."""

    name: str
    shapes: tuple[Shape, ...]  # all of them but the limbs, which move
    tables: Tables
    parts: tuple[Component, ...]  # only ever copied

    @property
    def is_ordinary(self) -> bool:
        return self.tables == ORDINARY

    def says(self, call: str, pad: int | None, language: Language) -> Utterance:
        """Their own phrase for a call if they have one in this language, else the language's."""
        code = language.spelling
        text = self.phrases.get(language.code, {}).get(call)
        if text is None and call in language.english_calls:
            code, text = ENGLISH, self.phrases.get(ENGLISH, {}).get(call)
        return Utterance(
            text=fill_in(text or language.calls[call], pad=pad), voice=self.voice, language=code
        )


def read_passenger(
    file: TomlFile,
    parent: Passenger | None,
    mods: ModStack,
    python: Code,
    check: PhraseCheck,
    usual: Callable[[], Passenger],
) -> Passenger:
    """Raises ContentError. One who has no shapes looks like the `usual` passenger."""
    shapes = take_shapes(file, mods.names("materials"))
    if not file.mistakes.found:  # else some are missing, and the lines would not match
        _check_size(file, shapes)
    names = settings_of(PassengerFields)
    written = {name: value for name in names if (value := file.take(name, None)) is not None}
    if own := file.convert(written, PassengerFields, voice=mods.names("voices")):
        for code, phrases in own.phrases.items():
            check_phrases(file, f"phrases.{code}", phrases, check)
    kinds = {**FOR_PASSENGERS, **python.components}
    inherited = parent.tables if parent else ORDINARY
    tables = take_tables(file, inherited, kinds, python.withheld, names)
    file.mistakes.raise_any()
    assert own is not None

    under = parent or PassengerFields()
    fields = asdict(under) | {name: value for name, value in asdict(own).items() if name in written}
    fields["phrases"] = dict(under.phrases)
    for code, phrases in own.phrases.items():
        fields["phrases"][code.lower()] = under.phrases.get(code.lower(), {}) | phrases
    fields["name"], fields["tables"] = name_of(file.path), tables
    fields["shapes"] = shapes or (parent or usual()).shapes
    fields["parts"] = tuple(convert(dict(table), kinds[name]) for name, table in tables.items())
    return Passenger(**fields)


def _check_size(file: TomlFile, shapes: tuple[Shape, ...]) -> None:
    line = None
    for shape in shapes:
        left, top, right, bottom = extent(shape.outline)
        line = file.line_of("shapes", line)
        if max(-left, -top, right - 2 * FEET[0], bottom - FEET[1]) > OVERHANG:
            file.mistakes.add(line, "this shape is far off a passenger's 16 × 20: make it smaller")
