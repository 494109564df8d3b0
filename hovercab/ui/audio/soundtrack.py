"""What is to be heard, as orders for the SoundPlayer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hovercab.loading.library import Library
from hovercab.loading.passengers import Utterance
from hovercab.sound.player import SoundPlayer
from hovercab.ui.audio.voices import Voices, calls_of

if TYPE_CHECKING:
    from hovercab.render.flight_view import FlightView
    from hovercab.render.mixer import Mixer


class Soundtrack:
    """All that the game sounds: the menus' clicks, the music, and what a flight's Mixer holds."""

    def __init__(self, player: SoundPlayer, voices: Voices, base: Library) -> None:
        self.player = player
        self._voices = voices
        self._base = base
        self._tune: str | None = None  # that the flight plays
        self._library: Library | None = None  # held, so that a zipped mod's files stay unpacked
        self._humming: set[str] = set()

    def title(self) -> None:
        self._voices.prepare(())
        self.player.music(self._base.effects.sounds.title_tune)

    def begin(self, show: FlightView) -> None:
        """A shift is about to be flown."""
        shift = show.flight.shift
        self.player.hush()
        self.player.use(show.campaign.library.folders)
        for name in show.now.effects.sounds.jets.values():
            self.player.loop(name, 0.0)  # so that it is ready
        self._tune = shift.theme.tune
        self.player.music(self._tune)
        self._voices.use(show.now.language.folders)
        self._voices.prepare(calls_of(shift, show.now.language, show.now.voice))
        self._library = show.campaign.library

    def expect(self, utterance: Utterance) -> None:
        """It will soon be announced, and is long."""
        self._voices.expect(utterance)

    def announce(self, utterance: Utterance, pan: float = 0.0) -> None:
        from hovercab.speech.signals import RATE  # not before it is needed, as in Voices

        if utterance.recording:
            self.player.line(utterance.recording, pan)
        elif (samples := self._voices.samples_of(utterance)) is not None:
            self.player.voice(samples, RATE, pan)

    def menu_moved(self) -> None:
        self.player.effect(self._base.effects.sounds.menu_move)

    def menu_chosen(self) -> None:
        self.player.effect(self._base.effects.sounds.menu_choose)

    def follow(self, mixer: Mixer) -> None:
        """Call it in every frame of a flight."""
        for name, pan in mixer.played:
            self.player.effect(name, pan)
        for name in mixer.jingles:
            self.player.jingle(name)
        for utterance, pan in mixer.said:
            self.announce(utterance, pan)
        for name in sorted(self._humming | mixer.hums.keys()):
            self.player.loop(name, *mixer.hums.get(name, (0.0, 0.0)))
        self._humming = set(mixer.hums)
        if mixer.tune != self._tune:
            self._tune = mixer.tune
            self.player.music(self._tune)

    def rest(self) -> None:
        """Time stands still, so nothing hums."""
        while self._humming:
            self.player.loop(self._humming.pop(), 0.0, 0.0)

    def close(self) -> None:
        self._voices.close()
        self.player.close()
