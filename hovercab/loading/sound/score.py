"""A tune as it is played: notes at their times, with nothing left of how they were written."""

from components.base import Value
from hovercab.loading.sound.sounds import Sound


class Note(Value):
    start: float  # in seconds, as is the length
    length: float
    pitch: int | None  # numbered as in MIDI; a drum's hit has none
    force: float


class Part(Value):
    name: str
    instrument: Sound
    volume: float
    pan: float
    spread: float
    reverb: float
    notes: tuple[Note, ...]


class Tune(Value):
    seconds: float
    loop: bool
    volume: float
    room: float  # how long the reverberation lasts
    parts: tuple[Part, ...]
