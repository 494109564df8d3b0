"""Adds up all that is playing, a block at a time. It knows no files and no device."""

from collections.abc import Iterable
from threading import Lock

from hovercab.sound.dynamics import Fader, Limiter
from hovercab.sound.samples import Kept, Mono, Stereo, panned, silence
from hovercab.sound.sources import Loop, Once, Source

MOST_EFFECTS, MOST_LOOPS, MOST_VOICES = 16, 16, 3
# In seconds:
CUT = 0.02
SWELL, FADE = 0.06, 0.18
CROSSFADE = 1.2
DUCK, UNDUCK = 0.08, 0.7
# What is left of a sound that makes way:
MUSIC_UNDER_VOICE, MUSIC_UNDER_JINGLE, LOOPS_UNDER_VOICE = 0.35, 0.15, 0.5
MERE_ECHO = 0.02  # once a jingle has died down to this, the music comes back


class _Channel:
    """One sound that is playing, with its fader."""

    def __init__(self, source: Source, gain: float | Stereo) -> None:
        self.source = source
        self.fader = Fader(gain)
        self.heard = False


class _Bus:
    """Sounds of one kind, under one fader. Past `most` of them, the oldest fades out."""

    def __init__(self, most: int) -> None:
        self.playing: dict[object, _Channel] = {}
        self._leaving: list[_Channel] = []
        self._most = most
        self._fader = Fader(1.0)
        self._level = 1.0

    def add(self, source: Source, gain: float | Stereo, key: object = None) -> _Channel:
        if len(self.playing) == self._most:
            self.stop([next(iter(self.playing))], CUT)
        channel = self.playing[source if key is None else key] = _Channel(source, gain)
        return channel

    def stop(self, keys: Iterable[object], seconds: float) -> None:
        for channel in [self.playing.pop(key) for key in list(keys)]:
            if channel.heard:  # others just go, so nothing piles up while no device listens
                channel.fader.slide(0.0, seconds)
                self._leaving.append(channel)

    def mix(self, frames: int, level: float) -> Stereo:
        channels = *self.playing.values(), *self._leaving
        if not any(channel.heard for channel in channels):
            self._fader = Fader(level)  # with nothing to click, it can jump
        elif level != self._level:
            self._fader.slide(level, DUCK if level < self._level else UNDUCK)
        self._level = level
        block = silence(frames)
        for channel in channels:
            samples = channel.source.read(frames)
            if length := samples.shape[-1]:
                block[:, :length] += samples * channel.fader.gains(length)
                channel.heard = True
        self.playing = {key: c for key, c in self.playing.items() if not c.source.finished}
        self._leaving = [c for c in self._leaving if not (c.source.finished or c.fader.shut)]
        block *= self._fader.gains(frames)
        return block


class Mixer:
    """All that is playing. Any thread may call it. Gains go from 0 to 1, and pans from -1 to 1."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._volumes = 1.0, 1.0, 1.0
        self.clear()

    def clear(self, *, keep_lasting: bool = False) -> None:
        """Drop all sounds, with no fade. The music and the loops are those that last."""
        with self._lock:
            self._jingles = _Bus(1)
            self._effects, self._voices = _Bus(MOST_EFFECTS), _Bus(MOST_VOICES)
            if not keep_lasting:
                self._music, self._loops, self._limiter = _Bus(1), _Bus(MOST_LOOPS), Limiter()

    def effect(self, samples: Mono, gain: float = 1.0, pan: float = 0.0) -> None:
        with self._lock:
            self._effects.add(Once(samples), gain * panned(pan))

    def loop(self, name: str, samples: Mono | Kept, level: float, pan: float = 0.0) -> None:
        """Swell or fade the loop of this name to a level. It plays until that is 0."""
        with self._lock:
            channel = self._loops.playing.get(name)
            if level > 0:
                channel = channel or self._loops.add(Loop(samples), 0.0, name)
                channel.fader.slide(level * panned(pan), SWELL)
            elif channel:
                self._loops.stop([name], FADE)

    def voice(self, samples: Mono, pan: float = 0.0) -> None:
        with self._lock:
            self._voices.add(Once(samples), panned(pan))

    def music(self, source: Source | None) -> None:
        """Fade over to other music, or to none."""
        with self._lock:
            fade_in = CROSSFADE if self._music.playing else CUT
            self._music.stop(self._music.playing, CROSSFADE)
            if source:
                self._music.add(source, 0.0).fader.slide(1.0, fade_in)

    def jingle(self, source: Source) -> None:
        with self._lock:
            self._jingles.add(source, 1.0)

    def hush(self) -> None:
        """Stop all but the music and its jingles."""
        with self._lock:
            for bus in (self._effects, self._loops, self._voices):
                bus.stop(bus.playing, CUT)

    def set_volumes(self, music: float, effects: float, voices: float) -> None:
        # Squared, because the ear takes half the gain for much more than half as loud.
        self._volumes = music**2, effects**2, voices**2

    def mix(self, frames: int) -> Stereo:
        with self._lock:
            music, effects, voices = self._volumes
            speaking = bool(self._voices.playing) and voices > 0
            under_voice = MUSIC_UNDER_VOICE if speaking else 1.0
            block = self._jingles.mix(frames, music * under_voice)
            under_jingle = MUSIC_UNDER_JINGLE if abs(block).max() > music * MERE_ECHO else 1.0
            block += self._music.mix(frames, music * min(under_voice, under_jingle))
            block += self._effects.mix(frames, effects)
            block += self._loops.mix(frames, effects * (LOOPS_UNDER_VOICE if speaking else 1.0))
            block += self._voices.mix(frames, voices)
            return self._limiter.process(block)
