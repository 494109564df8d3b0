"""A tune as it is played: notes at their times, with nothing left of how they were written."""

from components.base import Value
from hovercab.loading.sound.sounds import Sound


class Note(Value):
    """One note or drum hit, at its time in the tune."""

    start: float  # in seconds, as is the length
    length: float
    pitch: int | None  # numbered as in MIDI; a drum's hit has none
    force: float


class Part(Value):
    """All that one instrument plays in a tune, and how it is mixed."""

    name: str
    instrument: Sound
    volume: float
    pan: float
    spread: float
    reverb: float
    notes: tuple[Note, ...]


class Tune(Value):
    """A piece of music, ready to be synthesized."""

    seconds: float
    loop: bool
    volume: float
    room: float  # how long the reverberation lasts
    parts: tuple[Part, ...]
