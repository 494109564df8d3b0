"""Runs a flight in step with the clock, and draws it, from the back to the front."""

from collections.abc import Callable
from functools import cached_property
from math import exp, sin

from components.effects import Cue, Cues
from components.events import Spoke
from components.flight import Controls
from components.units import STEP
from hovercab.loading.campaigns import Campaign
from hovercab.loading.languages import Language
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.show.bubbles import Bubbles
from hovercab.ui.show.decks import Decks
from hovercab.ui.show.errand import errand_of
from hovercab.ui.show.gates import Gates
from hovercab.ui.show.landing_aid import draw_landing_aid
from hovercab.ui.show.moment import Moment
from hovercab.ui.show.notices import Notices, draw_crash_line
from hovercab.ui.show.particles import Particles
from hovercab.ui.show.riders import draw_riders
from hovercab.ui.show.status_bar import StatusBar
from hovercab.ui.show.things import draw_things
from hovercab.ui.show.wind_gauge import draw_wind_gauge
from hovercab.ui.ticker import LONGEST_FRAME, Ticker

SHAKE_DECAY = 6.0  # in 1/s
FAINTEST_SHAKE = 0.2


class Show:
    def __init__(self, flight: Flight, campaign: Campaign, language: Language) -> None:
        self.flight, self.campaign = flight, campaign
        self.bubbles, self.particles = Bubbles(), Particles()
        self._effects = campaign.library.effects
        self._cues = flight.world.resource(Cues)
        self._ticker, self._seconds, self._shake = Ticker(), 0.0, 0.0
        self._decks, self._gates, self._notices = Decks(flight.world), Gates(), Notices()
        self._scenery_seconds = 0.0
        self.translate(language)
        self.advance(0.0, None)

    def translate(self, language: Language) -> None:
        """From now on, all words are in this language."""
        shift, campaign = self.flight.shift, self.campaign
        self._language, self.title = language, campaign.title_of(shift, language)
        self._bar = StatusBar(language, campaign.number_of(shift), self.title, len(shift.trips))
        self.now = self._moment()

    def advance(self, seconds: float, controls: Callable[[], Controls] | None) -> list[Cue]:
        """Let time pass, and return its cues. With no controls, only the scenery moves."""
        seconds, cues = min(seconds, LONGEST_FRAME), list[Cue]()
        if controls:
            for _ in range(self._ticker.steps_in(seconds)):
                self.flight.step(controls())
                cues += self._cues.latest
        self._seconds += seconds
        self._shake *= exp(-SHAKE_DECAY * seconds)
        self.now = now = self._moment()
        for cue in cues:
            self.react(cue)
        self.particles.advance(now.seconds)
        self._gates.advance(now, seconds)
        # In flight, the rain must slant with the gust that pushes the cab.
        gusts = controls and self.flight.shift.wind[1]
        self._scenery_seconds = (self.flight.steps + now.blend) * STEP if gusts else now.seconds
        if self.bubbles.by_rider:
            self.bubbles.advance(now, seconds, self._decks.plates(now))
        return cues

    def draw(self, screen: Screen) -> None:
        """All that a player sees in flight."""
        self.draw_field(screen)
        draw_landing_aid(screen, self.now)
        draw_crash_line(screen, self.now)
        self._bar.draw(screen, self.now)

    def draw_dimmed(self, screen: Screen, brightness: float) -> None:
        """For behind a card."""
        self.draw_field(screen, brightness)
        self._bar.draw(screen, self.now)
        if self.flight.phase == "cleared" and self._next_shift:
            screen.prepare(self._next_shift)

    def draw_field(self, screen: Screen, brightness: float = 1.0) -> None:
        now, shake = self.now, self._shake if self._shake > FAINTEST_SHAKE else 0.0
        jolt = shake * sin(now.seconds * 71), shake * sin(now.seconds * 53)
        screen.set_view(jolt, brightness)
        screen.scenery(self.flight.shift, self._scenery_seconds)
        draw_wind_gauge(screen, now, self.flight.shift)
        self._gates.draw(screen, now)
        self._decks.draw(screen, now)
        screen.set_view(jolt)  # fire and fireworks shine, even behind a card
        self.particles.draw(screen, now.seconds)
        screen.set_view(jolt, brightness)
        self.bubbles.draw(screen)
        self._notices.draw(screen, now)
        draw_things(screen, now)
        draw_riders(screen, now)
        screen.set_view()

    def react(self, cue: Cue) -> None:
        reaction = self._effects.reaction_to(cue.name, cue.variant)
        self._shake = max(self._shake, reaction.shake)
        for burst in reaction.particles:
            self.particles.emit(burst, cue, self._seconds)
        if isinstance(cue.event, Spoke):
            self.bubbles.add(self.now, cue.event)
        elif cue.event:
            self._notices.add(self.now, cue)

    @cached_property
    def _next_shift(self) -> Shift | None:
        return self.campaign.after(self.flight.shift)

    def _moment(self) -> Moment:
        world, craft = self.flight.world, self.flight.craft
        return Moment(
            world=world,
            craft=craft,
            errand=errand_of(world, craft),
            theme=self.flight.shift.theme,
            cast=self.flight.shift.cast,
            effects=self._effects,
            language=self._language,
            seconds=self._seconds,
            blend=1.0 if self.flight.ended else self._ticker.blend,
        )
