"""A sound's description to its samples. The same description always gives the same samples."""

from math import log

import numpy as np

from hovercab.loading.sound.sounds import LONGEST_SOUND, Layer, Sound
from hovercab.sound import waves
from hovercab.sound.samples import EDGE_SECONDS, RATE, Mono, frames_in

CONCERT_PITCH, CONCERT_NOTE = 440.0, 69
DECAY_DEPTH = log(100)  # 40 dB


def hertz_of(note: int) -> float:
    return CONCERT_PITCH * 2 ** ((note - CONCERT_NOTE) / 12)


def render(sound: Sound, hertz: float = CONCERT_PITCH, seconds: float | None = None) -> Mono:
    """The samples of an effect; or with a pitch and a length, of an instrument's note."""
    held = min(seconds or sound.seconds, LONGEST_SOUND)
    looped = sound.loop and seconds is None
    strikes = []
    for seed, layer in enumerate(sound.layers):
        steady = looped and layer.seconds is None
        samples = _drone(layer, hertz, held, seed) if steady else _strike(layer, hertz, held, seed)
        strikes += [(frames_in(start), samples) for start in layer.at]
    mixed = np.zeros(max(start + len(samples) for start, samples in strikes), np.float32)
    for start, samples in strikes:
        mixed[start : start + len(samples)] += samples
    if looped:
        mixed = _wrapped(mixed, frames_in(held))
    peak = float(np.abs(mixed).max())
    return mixed * (sound.volume / peak) if peak > 1e-6 else mixed


def _drone(layer: Layer, hertz: float, seconds: float, seed: int) -> Mono:
    return _source(layer, hertz, np.zeros(frames_in(seconds), np.float32), seed, joined=True)


def _strike(layer: Layer, hertz: float, held: float, seed: int) -> Mono:
    length = (layer.seconds or held) + max(layer.release, EDGE_SECONDS)
    time = np.arange(frames_in(length), dtype=np.float32) / np.float32(RATE)
    progress = np.minimum(time / (layer.glide or length), 1)
    samples = _source(layer, hertz, progress, seed, joined=False)
    samples *= _envelope(layer, time)
    return samples


def _source(layer: Layer, hertz: float, progress: Mono, seed: int, joined: bool) -> Mono:
    random = np.random.default_rng(seed)
    if layer.wave == "noise":
        samples = waves.noise(layer, progress, random)
    else:
        samples = waves.tone(layer, hertz, progress, joined)
    if layer.tremolo:
        samples *= 1 + waves.wobble(layer.tremolo, len(samples))
    if layer.flutter:
        samples *= waves.flutter(layer.flutter, len(samples), random)
    return samples * layer.volume


def _envelope(layer: Layer, time: Mono) -> Mono:
    rise = np.minimum(time / max(layer.attack, EDGE_SECONDS), 1)
    fall = np.minimum(time[::-1] / max(layer.release, EDGE_SECONDS), 1)
    envelope: Mono = rise * fall**2
    if layer.decay:
        decays = np.clip((time - layer.attack) / layer.decay, 0, 4)  # past 4, nothing is left
        envelope *= layer.sustain + (1 - layer.sustain) * np.exp(decays * -DECAY_DEPTH)
    return envelope


def _wrapped(samples: Mono, frames: int) -> Mono:
    """What rings past a loop's end sounds over its start."""
    rounds = np.pad(samples, (0, -len(samples) % frames)).reshape(-1, frames)
    return np.asarray(rounds.sum(axis=0), np.float32)
