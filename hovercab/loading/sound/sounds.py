"""A sound: layers of tone and noise. Effects and instruments are both written this way."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from components.base import Value
from hovercab.loading.parsing.fields import Share
from hovercab.loading.parsing.toml import TomlFile

LONGEST_SOUND = 6.0
MOST_LAYERS = 12
WAVES = ("sine", "triangle", "square", "saw", "noise")

Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=LONGEST_SOUND)]
Duration: TypeAlias = Annotated[float, Meta(ge=0.01, le=LONGEST_SOUND)]
Hertz: TypeAlias = Annotated[float, Meta(ge=20, le=16_000)]
Glide: TypeAlias = Hertz | Annotated[tuple[Hertz, ...], Meta(min_length=1, max_length=4)]
"""One frequency, or several that are passed through in turn."""
Wobble: TypeAlias = tuple[Annotated[float, Meta(ge=0.1, le=200)], Share]
"""How many times a second, and how deep."""


class Layer(Value):
    """One tone or noise of a sound, with its filters and envelope."""

    wave: str = "sine"
    harmonics: Annotated[tuple[Share, ...], Meta(max_length=32)] = ()  # in place of a wave's own
    pitch: Glide | None = None  # without one, the layer follows the note
    ratio: Annotated[float, Meta(ge=0.1, le=20)] = 1.0  # times the pitch
    lowpass: Glide = 16_000.0
    highpass: Hertz = 20.0
    glide: Duration | None = None  # how long pitch and lowpass take; by default, all the layer
    volume: Share = 1.0
    at: Annotated[tuple[Seconds, ...], Meta(min_length=1, max_length=32)] = (0.0,)
    seconds: Duration | None = None  # by default, as long as the sound or the note
    attack: Seconds = 0.0
    decay: Duration | None = None  # the time to fall by 40 dB toward `sustain`
    sustain: Share = 0.0
    release: Annotated[float, Meta(ge=0, le=2)] = 0.02
    vibrato: Wobble | None = None  # of pitch: a depth of 1 is a semitone
    tremolo: Wobble | None = None  # of loudness, evenly
    flutter: Wobble | None = None  # of loudness, at random


class Sound(Value):
    """A sound effect or an instrument, as its file describes it."""

    seconds: Duration = 0.25  # a note's own length takes its place
    volume: Share = 1.0  # the height of its highest peak
    loop: bool = False
    layers: tuple[Layer, ...] = ()


def points_of(glide: float | tuple[float, ...]) -> tuple[float, ...]:
    return glide if isinstance(glide, tuple) else (glide,)


def load_sound(path: Path) -> Sound:
    """The sound in a TOML file, or a ContentError."""
    file = TomlFile(path)
    tables = [*file.take_each("layers", MOST_LAYERS)]
    head, layers = file.convert(file.tables, Sound), []
    if not tables:
        file.mistakes.add(None, "a sound needs a layer: add one, under a line `[[layers]]`")
    for table, line in tables:
        if layer := file.convert(table, Layer, line, wave=WAVES):
            layers.append(layer)
            for key, message in _faults(layer, in_loop=head is not None and head.loop):
                file.mistakes.add(file.line_of(key, line), message)
    file.mistakes.raise_any()
    assert head is not None
    return replace(head, layers=tuple(layers))


def _faults(layer: Layer, in_loop: bool) -> list[tuple[str, str]]:
    """What is wrong between a layer's fields: the key to blame, and the message."""
    faults = []
    if layer.highpass >= max(points_of(layer.lowpass)):
        faults.append(("highpass", "this lets nothing through: put `highpass` below `lowpass`"))
    if in_loop and layer.seconds is None:
        changes = {
            "pitch": isinstance(layer.pitch, tuple),
            "lowpass": isinstance(layer.lowpass, tuple),
            "attack": layer.attack > 0,
            "decay": layer.decay is not None,
            "at": layer.at != (0.0,),
        }
        fix = "would jump where the loop joins: give the layer `seconds`, or keep it steady"
        faults += [(key, f"`{key}` {fix}") for key, changing in changes.items() if changing]
    return faults
