"""Cues and the state of the world, to orders for the SoundPlayer. effects.toml names the sounds."""

from collections.abc import Iterable

from components.effects import Cue
from components.events import Spoke
from components.flight import Body, Fuel, Thrusters
from components.places import Pump
from components.riders import Rider
from components.states import Standing
from components.units import NEGLIGIBLE, SCREEN_WIDTH
from hovercab.loading.effects import Effects
from hovercab.loading.passengers import Utterance
from hovercab.sound.player import SoundPlayer
from hovercab.ui.hearing.voices import Voices, calls_of
from hovercab.ui.show.moment import Moment
from hovercab.ui.show.show import Show
from systems.shared.decks import middle

WIDEST_PAN = 0.75  # nothing is heard by one ear alone


class Soundtrack:
    def __init__(self, player: SoundPlayer, voices: Voices, effects: Effects) -> None:
        self.player, self._voices, self._effects = player, voices, effects

    def title(self) -> None:
        self.player.music(self._effects.sounds.title_tune)

    def begin(self, show: Show) -> None:
        """A shift is about to be flown."""
        shift = show.flight.shift
        self.player.hush()
        self.player.use(show.campaign.library.folders)
        self.player.music(shift.theme.tune)
        self._voices.use(show.now.language.folders)
        self._voices.prepare(calls_of(shift, show.now.language))

    def announce(self, utterance: Utterance, pan: float = 0.0) -> None:
        from hovercab.speech.signals import RATE  # not before it is needed, as in Voices

        if (samples := self._voices.samples_of(utterance)) is not None:
            self.player.voice(samples, RATE, pan)

    def menu_moved(self) -> None:
        self.player.effect(self._effects.sounds.menu_move)

    def menu_chosen(self) -> None:
        self.player.effect(self._effects.sounds.menu_choose)

    def follow(self, now: Moment, cues: Iterable[Cue]) -> None:
        """Call it in every frame of a flight."""
        for cue in cues:
            reaction = now.effects.reaction_to(cue.name, cue.variant)
            if reaction.sound:
                self.player.effect(reaction.sound, _pan(cue.x))
            if reaction.jingle:
                self.player.jingle(reaction.jingle)
            if isinstance(cue.event, Spoke):
                self._speak(now, cue.event, _pan(cue.x))

        sounds, pan = now.effects.sounds, _pan(middle(now.world.get(now.craft, Body)))
        if jets := now.world.find(now.craft, Thrusters):
            levels = {"main": -jets.firing_y, "roof": jets.firing_y, "side": abs(jets.firing_x)}
            for jet, name in sounds.jets.items():
                self.player.loop(name, max(0.0, levels[jet]), pan)
        self.player.loop(sounds.refuelling, float(_is_refuelling(now)), pan)

    def close(self) -> None:
        self._voices.close()
        self.player.close()

    def _speak(self, now: Moment, spoke: Spoke, pan: float) -> None:
        if rider := now.world.find(spoke.rider, Rider):
            self.announce(now.passenger(rider).says(spoke.call, spoke.pad, now.language), pan)


def _is_refuelling(now: Moment) -> bool:
    standing, fuel = now.world.find(now.craft, Standing), now.world.find(now.craft, Fuel)
    pump = now.world.find(standing.deck, Pump) if standing else None
    return bool(pump and fuel and min(pump.stock, fuel.capacity - fuel.level) > NEGLIGIBLE)


def _pan(x: float) -> float:
    return WIDEST_PAN * (2 * x / SCREEN_WIDTH - 1)
