"""The table of speech sounds. docs/speech.md explains each field."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, structs

from components.base import Value
from hovercab.loading.diagnostics import quoted, unknown
from hovercab.loading.parsing.fields import Share
from hovercab.loading.parsing.toml import TomlFile

HISS_BANDS = (0, 500, 1000, 1500, 2000, 2500, 3000, 3500, 4000, 5000, 6000, 8000)  # Hz
COLOUR_BANDS = (200, 700, 1400, 2400, 3600, 5500)  # Hz
SILENT = -99  # dB
NAME = re.compile(r"[a-z]+(-[a-z]+)*")

Manner: TypeAlias = Literal["breath", "vowel", "glide", "nasal", "fricative", "stop"]
Hertz: TypeAlias = Annotated[float, Meta(ge=100, le=4000)]
Width: TypeAlias = Annotated[float, Meta(ge=40, le=1000)]
Level: TypeAlias = Annotated[float, Meta(ge=SILENT, le=20)]
Span: TypeAlias = Annotated[float, Meta(ge=1, le=400)]
Delay: TypeAlias = Annotated[float, Meta(ge=0, le=200)]
Formants: TypeAlias = tuple[Hertz, Hertz, Hertz]
Tint: TypeAlias = Annotated[float, Meta(ge=-20, le=20)]
Spectrum: TypeAlias = Annotated[
    tuple[Level, ...], Meta(min_length=len(HISS_BANDS), max_length=len(HISS_BANDS))
]


class Phoneme(Value):
    """One speech sound. Frequencies are a man's, in Hz; levels are in dB, and times in ms."""

    manner: Manner
    ms: Span
    least_ms: Span

    # The shape of the mouth.
    formants: Formants = (500, 1500, 2500)
    ends: Formants | None = None
    widths: tuple[Width, Width, Width] = (80, 100, 150)
    nasal: Share = 0
    colour: tuple[Tint, Tint, Tint, Tint, Tint, Tint] = (0, 0, 0, 0, 0, 0)

    # How it meets its neighbours.
    locus: Formants | None = None
    pull: tuple[Share, Share, Share] = (0.5, 0.5, 0.5)
    lean: tuple[Share, Share, Share] = (0, 0, 0)
    glide_ms: Span = 70
    settle_ms: Span = 60
    fade_ms: Span = 20
    fronted: str | None = None

    # What sounds in the throat.
    voice: Level = 0
    lift: Annotated[float, Meta(ge=-6, le=6)] = 0  # semitones
    muffle: Annotated[float, Meta(ge=0, le=20)] = 0
    breath: Level = SILENT
    aspiration_ms: Delay = 0

    # What sounds where the mouth is narrowest.
    hiss: Spectrum | None = None
    ring: tuple[Level, Level] = (SILENT, SILENT)
    rise_ms: Span = 30
    burst_ms: Delay = 0


Phonemes: TypeAlias = Mapping[str, Phoneme]


def load_phonemes(path: Path, inherited: Phonemes) -> Phonemes:
    """The inherited table, with a file's phonemes added to it."""
    file = TomlFile(path)
    return _add_phonemes(file, file.tables, inherited, None)


def read_accent(file: TomlFile, accent: Mapping[str, Any], inherited: Phonemes) -> Phonemes:
    """The table as one language has it. A known phoneme keeps the fields that are not set."""
    entries = {
        name: {"like": name, "fronted": inherited[name].fronted} | fields
        if name in inherited and isinstance(fields, dict)
        else fields
        for name, fields in accent.items()
    }
    return _add_phonemes(file, entries, inherited, file.line_of("accent"))


def _add_phonemes(
    file: TomlFile, entries: Mapping[str, Any], inherited: Phonemes, start: int | None
) -> Phonemes:
    table = dict(inherited)
    for name, fields in entries.items():
        if phoneme := _read_phoneme(file, name, fields, table, start):
            table[name] = phoneme
    file.mistakes.raise_any()
    for name, phoneme in table.items():
        if phoneme.fronted is not None and phoneme.fronted not in table:
            line = file.line_of("fronted", file.line_of(name, start))
            file.mistakes.add(line, unknown("phoneme", phoneme.fronted, table))
    file.mistakes.raise_any()
    return table


def _read_phoneme(
    file: TomlFile, name: str, fields: Any, earlier: Phonemes, start: int | None
) -> Phoneme | None:
    line = file.line_of(name, start)
    if not (NAME.fullmatch(name) and isinstance(fields, dict)):
        file.mistakes.add(line, f"{quoted(name)} must be a table with a name like [r-tap]")
        return None
    if "like" in fields:
        model = str(fields.pop("like"))
        if model not in earlier:
            file.mistakes.add(file.line_of("like", line), unknown("phoneme", model, earlier))
            return None
        fields = structs.asdict(earlier[model]) | {"fronted": None} | fields
    return file.convert(fields, Phoneme, line)
