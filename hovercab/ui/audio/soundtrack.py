"""Cues and the state of the world, to orders for the SoundPlayer. effects.toml names the sounds."""

from collections.abc import Iterable

from components.bosses import Boss
from components.effects import Cue
from components.events import Spoke
from components.riders import Rider
from components.units import SCREEN_WIDTH
from hovercab.loading.library import Library
from hovercab.loading.looks.effects import Effects
from hovercab.loading.passengers import Utterance
from hovercab.render.context import FrameContext
from hovercab.render.flight_view import FlightView
from hovercab.sound.player import SoundPlayer
from hovercab.ui.audio.loops import levels
from hovercab.ui.audio.voices import Voices, calls_of
from systems.shared.boxes import middle
from systems.shared.fights import is_beaten

WIDEST_PAN = 0.75  # nothing is heard by one ear alone
HEARD_WITHIN = 300  # of the view


class Soundtrack:
    def __init__(self, player: SoundPlayer, voices: Voices, effects: Effects) -> None:
        self.player = player
        self._voices = voices
        self._effects = effects
        self._tune: str | None = None  # the shift's own
        self._library: Library | None = None  # held, so that a zipped mod's files stay unpacked
        self._fighting = False
        self._humming: set[str] = set()

    def title(self) -> None:
        self.player.music(self._effects.sounds.title_tune)

    def begin(self, show: FlightView) -> None:
        """A shift is about to be flown."""
        shift = show.flight.shift
        self.player.hush()
        self.player.use(show.campaign.library.folders)
        self._tune, self._fighting = shift.theme.tune, False
        self.player.music(self._tune)
        self._voices.use(show.now.language.folders)
        self._voices.prepare(calls_of(shift, show.now.language))
        self._library = show.campaign.library

    def announce(self, utterance: Utterance, pan: float = 0.0) -> None:
        from hovercab.speech.signals import RATE  # not before it is needed, as in Voices

        if (samples := self._voices.samples_of(utterance)) is not None:
            self.player.voice(samples, RATE, pan)

    def menu_moved(self) -> None:
        self.player.effect(self._effects.sounds.menu_move)

    def menu_chosen(self) -> None:
        self.player.effect(self._effects.sounds.menu_choose)

    def follow(self, now: FrameContext, cues: Iterable[Cue]) -> None:
        """Call it in every frame of a flight."""
        for cue in cues:
            reaction = now.effects.reaction_to(cue.name, cue.variant)
            in_earshot = reaction.anywhere or now.view.shows(cue.x, cue.y, margin=HEARD_WITHIN)
            if reaction.sound and in_earshot:
                self.player.effect(reaction.sound, _pan(now, cue.x))
            if reaction.jingle:
                self.player.jingle(reaction.jingle)
            if isinstance(cue.event, Spoke):
                self._speak(now, cue.event, _pan(now, cue.x))

        self._hum(now)
        fighting = any(b.fighting and not is_beaten(b) for _, (b,) in now.world.query(Boss))
        if fighting != self._fighting:
            self._fighting = fighting
            self.player.music(now.effects.sounds.boss_tune if fighting else self._tune)

    def close(self) -> None:
        self._voices.close()
        self.player.close()

    def _hum(self, now: FrameContext) -> None:
        """Of all that make the same sound, the loudest is heard."""
        heard = sorted(levels(now), key=lambda one: one[1])
        loudest = {name: (level, _pan(now, middle(body))) for name, level, body in heard}
        for name in sorted(self._humming | loudest.keys()):
            self.player.loop(name, *loudest.get(name, (0.0, 0.0)))
        self._humming = set(loudest)

    def _speak(self, now: FrameContext, spoke: Spoke, pan: float) -> None:
        if rider := now.world.find(spoke.rider, Rider):
            self.announce(now.passenger(rider).says(spoke.call, spoke.pad, now.language), pan)


def _pan(now: FrameContext, x: float) -> float:
    across = now.view.to_screen(x, 0)[0] / SCREEN_WIDTH
    return WIDEST_PAN * (2 * min(1.0, max(0.0, across)) - 1)
