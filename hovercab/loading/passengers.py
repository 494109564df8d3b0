"""A passenger: a look made of shapes, a voice, and phrases of their own."""

from collections.abc import Collection, Sequence
from pathlib import Path
from zlib import crc32

from msgspec import field
from msgspec.structs import asdict

from components.base import Value
from components.shapes import Point, Shape
from hovercab.loading.blueprints import read_shapes
from hovercab.loading.effects import HexColour
from hovercab.loading.languages import ENGLISH, Language, PhraseCheck, check_phrases, fill_in
from hovercab.loading.mistakes import unknown
from hovercab.loading.shifts.description import Shift
from hovercab.loading.toml import TomlFile

FEET = (8.0, 20.0)  # on the grid that passengers are drawn on


class Utterance(Value):
    """What a bubble shows, and all that it takes to say it."""

    text: str
    voice: str
    language: str


class _Settings(Value, eq=False):
    voice: str
    hands: HexColour
    arms: HexColour
    legs: HexColour
    face: Point = (8.0, 7.0)  # what the cab's window shows
    shoulder: Point = (7.6, 10.8)
    phrases: dict[str, dict[str, str]] = field(default_factory=dict)  # by language and call


class Passenger(_Settings):
    name: str
    shapes: tuple[Shape, ...]  # all of them but the limbs, which move

    def says(self, call: str, pad: int | None, language: Language) -> Utterance:
        """Their own phrase for a call if they have one in this language, else the language's."""
        code, text = language.code, self.phrases.get(language.code, {}).get(call)
        if text is None:
            code, text = ENGLISH if call in language.english_calls else code, language.calls[call]
        return Utterance(text=fill_in(text, pad=pad), voice=self.voice, language=code)


def load_passenger(path: Path, voices: Collection[str], fault_of: PhraseCheck) -> Passenger:
    """The passenger in a TOML file, or a ContentError."""
    file = TomlFile(path)
    shapes = read_shapes(file)
    settings = file.convert({k: v for k, v in file.tables.items() if k != "shapes"}, _Settings)
    if settings:
        if settings.voice not in voices:
            file.mistakes.add(file.line_of("voice"), unknown("voice", settings.voice, voices))
        for code, phrases in settings.phrases.items():
            check_phrases(file, f"phrases.{code}", phrases, fault_of)
    file.mistakes.raise_any()
    assert settings is not None
    return Passenger(**asdict(settings), name=path.stem, shapes=shapes)


def cast(shift: Shift, passengers: Sequence[Passenger]) -> dict[int, Passenger]:
    """Who each rider is, by number: the same in every flight, and all of them in turn."""
    first = crc32(shift.name.encode(errors="replace"))
    numbers = range(1, len(shift.trips) + 1)
    return {number: passengers[(first + number) % len(passengers)] for number in numbers}
