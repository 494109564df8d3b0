"""A tune's file: its chords, section by section, and what each part plays over them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from components.base import Value
from hovercab.loading.diagnostics import quoted, unknown
from hovercab.loading.parsing.fields import Share
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.sound.arranging import Meter, arrange, struck_by
from hovercab.loading.sound.notation import (
    LOWEST_NOTE,
    REST,
    Bar,
    bars_of,
    check_steps,
    read_chord,
    read_note,
)
from hovercab.loading.sound.score import Part, Tune
from hovercab.loading.sound.sounds import load_sound

MOST_BARS = 256
MOST_SECTIONS = 32
MOST_PARTS = 12
MOST_NOTES = 20_000
LONGEST_ROOM = 2.0
OTHER_SECTIONS = "else"
LONG_QUOTES = '"""', "'''"


class _TuneFile(Value):
    """The top-level keys of a tune's file."""

    tempo: Annotated[float, Meta(ge=40, le=240)]
    beats: Annotated[int, Meta(ge=2, le=7)] = 4
    swing: Share = 0.0
    room: Annotated[float, Meta(ge=0.1, le=LONGEST_ROOM)] = 1.0
    volume: Share = 0.25
    loop: bool = True
    form: Annotated[str, Meta(max_length=1000)]
    chords: Annotated[dict[str, Any], Meta(max_length=MOST_SECTIONS)]
    parts: Annotated[dict[str, Any], Meta(min_length=1, max_length=MOST_PARTS)]


class _PartTable(Value):
    """One part, as a tune's file gives it."""

    instrument: str
    volume: Share = 0.5
    pan: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    spread: Share = 0.0
    reverb: Share = 0.25
    low: str = "G3"
    notes: Annotated[dict[str, Any], Meta(max_length=MOST_SECTIONS + 1)]


def load_tune(path: Path, instruments: Mapping[str, Path]) -> Tune:
    """The tune in a TOML file, or a ContentError."""
    file = TomlFile(path)
    return _Reader(file, file.whole(_TuneFile), instruments).tune()


class _Reader:
    """Turns the chords and parts of one tune's file into timed notes."""

    def __init__(self, file: TomlFile, head: _TuneFile, instruments: Mapping[str, Path]) -> None:
        self.file = file
        self.head = head
        self.instruments = instruments
        self.meter = Meter(tempo=head.tempo, beats=head.beats, swing=head.swing)
        self.sections = {
            name: self._bars(text, file.line_of(name, file.line_of("chords")), read_chord)
            for name, text in head.chords.items()
        }
        self.form = self._form()
        file.mistakes.raise_any()  # the parts cannot be judged against broken sections
        bars = (bar for name in self.form for bar in self.sections[name])
        self.chords = [[read_chord(word) for word in bar] for bar in bars]

    def tune(self) -> Tune:
        parts: list[Part] = []
        for part in filter(None, map(self._part, self.head.parts)):
            parts.append(part)
            if sum(len(part.notes) for part in parts) > MOST_NOTES:
                message = f"the tune has more than {MOST_NOTES:,} notes: shorten its `form`"
                raise self.file.mistakes.refusal(self.file.line_of("form"), message)
        self.file.mistakes.raise_any()
        return Tune(
            seconds=self.meter.seconds_at(len(self.chords) * self.head.beats),
            loop=self.head.loop,
            volume=self.head.volume,
            room=self.head.room,
            parts=tuple(parts),
        )

    def _form(self) -> list[str]:
        form = self.head.form.split()
        line = self.file.line_of("form")
        for name in sorted(set(form) - set(self.sections)):
            self.file.mistakes.add(line, f"the section {quoted(name)} needs a line in `[chords]`")
        if not form or sum(len(self.sections.get(name, ())) for name in form) > MOST_BARS:
            self.file.mistakes.add(line, f"`form` must name sections of 1 to {MOST_BARS} bars")
        return form

    def _part(self, name: str) -> Part | None:
        file, before = self.file, len(self.file.mistakes.found)
        line = file.line_of(f"parts.{name}", file.line_of("parts"))
        table = file.convert(self.head.parts[name], _PartTable, line, instrument=self.instruments)
        if table is None:
            return None
        with file.mistakes.on_line(file.line_of("low", line)):
            read_note(table.low)
        bars = self._laid_out(table.notes, line)
        if len(file.mistakes.found) > before:
            return None
        return Part(
            name=name,
            instrument=load_sound(self.instruments[table.instrument]),
            volume=table.volume,
            pan=table.pan,
            spread=table.spread,
            reverb=table.reverb,
            notes=arrange(bars, self.chords, self.meter, read_note(table.low)),
        )

    def _laid_out(self, notes: dict[str, Any], part_line: int | None) -> list[Bar]:
        """A part's bars for the whole form, with each pattern repeated to fill its section."""
        filled = {name: [[REST]] * len(self.sections[name]) for name in self.form}
        for key, text in notes.items():
            line = self._line_of_notes(key, part_line)
            if key not in (known := (*self.sections, OTHER_SECTIONS)):
                self.file.mistakes.add(line, unknown("section", key, known))
            pattern = self._bars(text, line, self._read_step)
            for name in filled:
                if key != (name if name in notes else OTHER_SECTIONS):
                    continue
                length = len(self.sections[name])
                if pattern and length % len(pattern):
                    message = f"{len(pattern)} bars do not fill the {length} of {quoted(name)}"
                    self.file.mistakes.add(line, f"{message}: add or remove bars")
                elif pattern:
                    filled[name] = pattern * (length // len(pattern))
        return [bar for name in self.form for bar in filled[name]]

    def _line_of_notes(self, key: str, part_line: int | None) -> int | None:
        """They are written as `notes.A = ...`, or as `A = ...` in a table of their own."""
        lines = {self.file.line_of(name, part_line) for name in (f"notes.{key}", key)}
        return min((line for line in lines if line and line != part_line), default=part_line)

    def _read_step(self, word: str) -> None:
        struck_by(word, self.chords[0][0], LOWEST_NOTE)  # what suits one chord suits them all

    def _bars(self, text: Any, line: int | None, read: Callable[[str], object]) -> list[Bar]:
        """The bars of a text that starts on `line`, with each mistake noted on its own line."""
        rows = [bars_of(row) for row in text.split("\n")] if isinstance(text, str) else []
        if not 1 <= sum(map(len, rows)) <= MOST_BARS:
            self.file.mistakes.add(line, f"write 1 to {MOST_BARS} bars in quotes, parted by `|`")
            return []
        starts_below = line is not None and self.file.lines[line - 1].endswith(LONG_QUOTES)
        for offset, row in enumerate(rows, start=int(starts_below and len(rows) > 1)):
            place = None if line is None else line + offset
            for bar in row:
                with self.file.mistakes.on_line(place):
                    check_steps(bar, self.head.beats)
                for word in dict.fromkeys(bar):
                    with self.file.mistakes.on_line(place):
                        read(word)
        return [bar for row in rows for bar in row]
