"""A passenger: a look made of shapes, a voice, phrases of their own, and perhaps traits."""

import re
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, convert, field
from msgspec.structs import asdict, replace

from components.base import Component, Value
from components.shapes import Picture, Point, Shape
from hovercab.loading.blueprints.parts import FOR_PASSENGERS, Tables, take_tables
from hovercab.loading.blueprints.shapes import take_shapes
from hovercab.loading.diagnostics import unknown
from hovercab.loading.languages import CALLS, ENGLISH, Language, PhraseCheck, check_phrases, fill_in
from hovercab.loading.mods.code import Code
from hovercab.loading.mods.mod import name_of
from hovercab.loading.mods.stack import ModStack
from hovercab.loading.parsing.fields import Colour, settings_of
from hovercab.loading.parsing.text import bytes_of
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.pictures import take_picture, with_picture_fitted
from systems.shared.raster import extent, moved

FEET = (8.0, 20.0)  # on the grid that passengers are drawn on
OVERHANG = 14  # how far a hat or a cello may reach off it
ORDINARY: Tables = {"Rider": {}}


class Utterance(Value):
    """Something that a passenger says: its text, and the voice and language to say it in."""

    text: str
    voice: str
    language: str  # whose spelling reads it
    recording: str = ""  # a sound that is played in its place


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
    recordings: Annotated[
        dict[str, dict[str, str]],
        Meta(description="Files in `sounds/`, by language and call; `pad-2` is for that pad alone"),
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

    @property
    def has_limbs(self) -> bool:
        """A picture is the whole of them."""
        return not isinstance(self.shapes[0].outline, Picture)

    def says(self, call: str, pad: int | None, language: Language) -> Utterance:
        """Their own phrase for a call if they have one in this language, else the language's."""
        code = language.spelling
        text = self.phrases.get(language.code, {}).get(call)
        recordings = self.recordings.get(language.code, {})
        if text is None and call in language.english_calls:
            code, text = ENGLISH, self.phrases.get(ENGLISH, {}).get(call)
            recordings = self.recordings.get(ENGLISH, {}) | recordings
        return Utterance(
            text=fill_in(text or language.calls[call], pad=pad),
            voice=self.voice,
            language=code,
            recording=recordings.get(f"{call}-{pad}") or recordings.get(call, ""),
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
    picture = _take_picture(file, mods)
    own_components = {name.lower() for name in python.components}
    names = [
        it for it in settings_of(PassengerFields) if it != "recordings" or it not in own_components
    ]
    written = {name: value for name in names if (value := file.take(name, None)) is not None}
    if own := file.salvage(written, PassengerFields, voice=mods.names("voices")):
        for code, phrases in own.phrases.items():
            check_phrases(file, f"phrases.{code}", phrases, check)
        own = replace(own, recordings=_checked_recordings(file, own.recordings, mods))
    kinds = {**FOR_PASSENGERS, **python.components}
    inherited = parent.tables if parent else ORDINARY
    tables = take_tables(file, inherited, kinds, python.withheld, [*names, "picture"])
    file.mistakes.raise_any()
    assert own is not None

    under = parent or PassengerFields()
    fields = asdict(under) | {name: value for name, value in asdict(own).items() if name in written}
    for name in ("phrases", "recordings"):
        fields[name] = dict(getattr(under, name))
        for code, by_call in getattr(own, name).items():
            fields[name][code.lower()] = fields[name].get(code.lower(), {}) | by_call
    if picture:
        shapes = (picture, *shapes)
        _, top, _, bottom = extent(picture.outline)
        fields["face"] = own.face if "face" in written else (FEET[0], top + (bottom - top) / 4)
    fields["name"], fields["tables"] = name_of(file.path), tables
    fields["shapes"] = shapes or (parent or usual()).shapes
    fields["parts"] = tuple(convert(dict(table), kinds[name]) for name, table in tables.items())
    return Passenger(**fields)


def _take_picture(file: TomlFile, mods: ModStack) -> Shape | None:
    """It stands on its lowest pixels."""
    if not (taken := take_picture(file, mods)):
        return None
    shape, size = taken
    (shape,) = with_picture_fitted((shape,), *(size or (0, 0)), cut=True)
    *_, width, height = extent(shape.outline)
    widest, highest = 2 * (FEET[0] + OVERHANG), FEET[1] + OVERHANG
    if width > widest or height > highest:
        fix = f"keep it within {widest:g} × {highest:g}, as with `size = [12, 20]`"
        file.mistakes.add(file.line_of("picture"), f"too large for a passenger: {fix}")
    return replace(shape, outline=moved(shape.outline, FEET[0] - width / 2, FEET[1] - height))


def _checked_recordings(
    file: TomlFile, written: dict[str, dict[str, str]], mods: ModStack
) -> dict[str, dict[str, str]]:
    sounds, checked = mods.names("sounds"), dict[str, dict[str, str]]()
    for code, by_call in written.items():
        for key, sound in by_call.items():
            line = file.line_of(key, file.line_of(f"recordings.{code}"))
            pad = re.fullmatch(r"pad[-_ ]?([0-9]{1,4})", key.lower())
            if not pad and key.lower() not in CALLS:
                file.mistakes.add(line, unknown("call", key, (*CALLS, "pad-1")))
            elif sound.lower() not in sounds:
                file.mistakes.add(line, unknown("sound", sound, sounds))
            elif bytes_of(sounds[sound.lower()], 0):  # it is empty if a replay had no room for it
                call = f"pad-{int(pad[1])}" if pad else key.lower()
                checked.setdefault(code, {})[call] = sound.lower()
    return checked


def _check_size(file: TomlFile, shapes: tuple[Shape, ...]) -> None:
    line = None
    for shape in shapes:
        left, top, right, bottom = extent(shape.outline)
        line = file.line_of("shapes", line)
        if max(-left, -top, right - 2 * FEET[0], bottom - FEET[1]) > OVERHANG:
            file.mistakes.add(line, "this shape is far off a passenger's 16 × 20: make it smaller")
