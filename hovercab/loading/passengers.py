"""A passenger: a look made of shapes, a voice, phrases of their own, and perhaps traits."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, convert, field
from msgspec.structs import asdict

from components.base import Component, Value
from components.shapes import Point, Shape
from hovercab.loading.blueprints.parts import Kinds, Tables, take_tables
from hovercab.loading.blueprints.shapes import take_shapes
from hovercab.loading.effects import HexColour
from hovercab.loading.languages import ENGLISH, Language, check_phrases, fill_in
from hovercab.loading.mistakes import unknown
from hovercab.loading.raster import extent
from hovercab.loading.toml import TomlFile, settings_of

if TYPE_CHECKING:
    from hovercab.loading.library import Library

FEET = (8.0, 20.0)  # on the grid that passengers are drawn on
OVERHANG = 14  # how far a hat or a cello may reach off it


class Utterance(Value):
    """What a bubble shows, and all that it takes to say it."""

    text: str
    voice: str
    language: str  # whose spelling reads it


class PassengerFields(Value, eq=False):
    """Shapes are drawn facing right, on a grid of 16 by 20. The game adds the limbs."""

    voice: Annotated[str, Meta(description="A file in `voices/`")] = "man"
    hands: Annotated[HexColour, Meta(description="A colour")] = "#e8b48c"
    arms: Annotated[HexColour, Meta(description="A colour")] = "#5b677a"
    legs: Annotated[HexColour, Meta(description="A colour")] = "#39425c"
    face: Annotated[Point, Meta(description="What the cab's window shows")] = (8.0, 7.0)
    shoulder: Annotated[Point, Meta(description="Where the arms turn")] = (7.6, 10.8)
    phrases: Annotated[
        dict[str, dict[str, str]], Meta(description="What they say, by language and call")
    ] = field(default_factory=dict)


class Passenger(PassengerFields):
    name: str
    shapes: tuple[Shape, ...]  # all of them but the limbs, which move
    tables: Tables
    parts: tuple[Component, ...]  # only ever copied

    @property
    def is_ordinary(self) -> bool:
        return self.tables == {"Rider": {}}

    def says(self, call: str, pad: int | None, language: Language) -> Utterance:
        """Their own phrase for a call if they have one in this language, else the language's."""
        code, text = language.spelling, self.phrases.get(language.code, {}).get(call)
        if text is None and call in language.english_calls:
            code, text = ENGLISH, self.phrases.get(ENGLISH, {}).get(call)
        return Utterance(
            text=fill_in(text or language.calls[call], pad=pad), voice=self.voice, language=code
        )


def load_passenger(
    path: Path, parent_of: Callable[[TomlFile], Passenger | None], kinds: Kinds, library: "Library"
) -> Passenger:
    """The passenger in a TOML file, or a ContentError."""
    file, names = TomlFile(path), settings_of(PassengerFields)
    parent, shapes = parent_of(file), take_shapes(file, library.names("materials"))
    _check_size(file, shapes)
    own = {name: value for name in names if (value := file.take(name, None)) is not None}
    if read := file.convert(own, PassengerFields):
        if read.voice.lower() not in (voices := library.names("voices")):
            file.mistakes.add(file.line_of("voice"), unknown("voice", read.voice, voices))
        for code, phrases in read.phrases.items():
            check_phrases(file, f"phrases.{code}", phrases, library.fault_of_phrase)
    inherited = parent.tables if parent else {"Rider": {}}
    tables = take_tables(file, inherited, kinds, library.code.withheld, names)
    file.mistakes.raise_any()
    assert read is not None

    fields = asdict(read)
    if parent:
        fields |= {name: getattr(parent, name) for name in names if name not in own}
        fields["phrases"] = {
            code: parent.phrases.get(code, {}) | read.phrases.get(code, {})
            for code in parent.phrases | read.phrases
        }
    return Passenger(
        **fields | {"voice": fields["voice"].lower()},
        name=path.stem.lower(),
        shapes=shapes or (parent or library.usual_passenger).shapes,
        tables=tables,
        parts=tuple(convert(dict(table), kinds[name]) for name, table in tables.items()),
    )


def _check_size(file: TomlFile, shapes: tuple[Shape, ...]) -> None:
    line = None
    for shape in shapes if not file.mistakes.found else ():
        left, top, right, bottom = extent(shape.outline)
        line = file.line_of("shapes", line)
        if max(-left, -top, right - 2 * FEET[0], bottom - FEET[1]) > OVERHANG:
            file.mistakes.add(line, "this shape is far off a passenger's 16 × 20: make it smaller")
