"""Runs a flight in step with the clock, and draws it, from the back to the front."""

from collections.abc import Callable
from functools import cached_property
from math import exp, sin

from msgspec.structs import replace

from components.effects import Cue, Cues
from components.events import Spoke
from components.flight import Controls
from components.shapes import Point
from components.units import STEP
from hovercab.loading.campaigns import Campaign, with_signs_in
from hovercab.loading.languages import Language
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.render.camera import Camera
from hovercab.render.context import FrameContext
from hovercab.render.field.bubbles import Bubbles
from hovercab.render.field.decks import Decks
from hovercab.render.field.gates import Gates
from hovercab.render.field.notices import Notices
from hovercab.render.field.particles import Particles
from hovercab.render.field.riders import draw_riders
from hovercab.render.field.things import draw_things
from hovercab.render.hud.crash_line import draw_crash_line
from hovercab.render.hud.instruments import Instruments
from hovercab.render.hud.landing_aid import draw_landing_aid
from hovercab.render.hud.status_bar import StatusBar
from hovercab.render.hud.warnings import draw_warnings
from hovercab.render.hud.wind_gauge import draw_wind_gauge
from hovercab.render.objective import errand_of
from hovercab.render.parts.layers import Parts
from hovercab.render.target import SpriteTarget
from hovercab.render.ticker import LONGEST_FRAME, Ticker
from hovercab.render.view import PLAIN_VIEW, View
from hovercab.ui.drawing.scenery.survey import SECONDS_A_FRAME
from hovercab.ui.drawing.screen import Screen

SHAKE_DECAY = 6.0  # in 1/s
SHAKE_RATES = 71, 53  # across and down, in radians/s
FAINTEST_SHAKE = 0.2
FELT_WITHIN = 200  # of the view: what happens further off neither shakes it nor throws up dust


class FlightView:
    def __init__(self, flight: Flight, campaign: Campaign, language: Language) -> None:
        self.flight, self.campaign = flight, campaign
        self.bubbles, self.particles = Bubbles(), Particles()
        self.companions: list[
            Callable[[SpriteTarget, FrameContext], None]
        ] = []  # drawn behind the things
        self._effects = campaign.library.effects
        self._cues = flight.world.resource(Cues)
        self._ticker, self._shake = Ticker(), 0.0
        self._seconds = self._scenery_seconds = 0.0
        self._decks = Decks(flight.world)
        self._gates = Gates()
        self._notices = Notices()
        self._parts = Parts(flight.world)
        self._camera = Camera(flight.world, flight.craft) if flight.shift.scrolls else None
        self.translate(language)
        self.snap()
        self.advance(0.0, None)

    def translate(self, language: Language) -> None:
        """From now on, all words are in this language."""
        shift, campaign = self.flight.shift, self.campaign
        self._language = language
        self.title = campaign.title_of(shift, language)
        self._pictured = with_signs_in(language, shift)
        self._bar = StatusBar(language, campaign.number_of(shift), self.title, len(shift.trips))
        self.now = self._moment()

    def advance(self, seconds: float, controls: Callable[[], Controls | None] | None) -> list[Cue]:
        """Let time pass, and return its cues. With no controls, only the scenery moves."""
        seconds, cues = min(seconds, LONGEST_FRAME), list[Cue]()
        if controls:
            for _ in range(self._ticker.steps_in(seconds)):
                if (held := controls()) is None:  # they have run out
                    break
                self.flight.step(held)
                cues += self._cues.latest
        self._seconds += seconds
        self._shake *= exp(-SHAKE_DECAY * seconds)
        now = self._moment()
        if self._camera and controls:
            self._camera.follow(now, seconds)
            now = replace(now, view=self._camera.view)
        self.now = now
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

    def snap(self) -> None:
        """Put the camera on the craft at once, as after a leap in time."""
        if self._camera:
            self._camera.snap(self._moment())
        self.now = self._moment()

    def draw(self, screen: Screen) -> None:
        """All that a player sees in flight."""
        now, shift = self.now, self.flight.shift
        self.draw_field(screen)
        with screen.looking(now.view):
            draw_landing_aid(screen, now)
        if shift.scrolls:
            self._instruments.draw(screen, now)
        if shift.scrolls or shift.spawns:  # on one screen, a plain mover shows its lane instead
            draw_warnings(screen, now)
        self._parts.draw_over(screen, now)
        draw_crash_line(screen, now)
        self._bar.draw(screen, now)

    def draw_dimmed(self, screen: Screen, brightness: float) -> None:
        """For behind a card."""
        self.draw_field(screen, brightness)
        self._bar.draw(screen, self.now)
        if self.flight.phase == "cleared" and self._next_shift:
            screen.prepare(self._next_shift)

    def draw_field(self, screen: Screen, brightness: float = 1.0) -> None:
        now = self.now
        shift = self.flight.shift
        jolt = self._jolt()
        screen.set_view(jolt, brightness)
        coming = self._camera.coming() if self._camera else ()
        screen.scenery(self._pictured, self._scenery_seconds, now.view, coming)
        if not shift.scrolls:
            draw_wind_gauge(screen, now, shift)
        with screen.looking(now.view):
            self._draw_places(screen, now)
            screen.set_view(jolt)  # fire and fireworks shine, even behind a card
            self.particles.draw(screen, now.seconds)
            screen.set_view(jolt, brightness)
            self.bubbles.draw(screen, now.view)
            self._notices.draw(screen, now)
            self._draw_actors(screen, now)
        screen.set_view()

    def draw_survey(self, screen: Screen, view: View, patience: float = SECONDS_A_FRAME) -> bool:
        """The field as it is in this step, in any view. True once the scenery is all painted."""
        finished = screen.survey(self.flight.shift, self.flight.steps * STEP, view, patience)
        with screen.looking(view):
            self.draw_entities(screen, view)
        return finished

    def draw_entities(self, screen: SpriteTarget, view: View) -> None:
        """As they are in this step, in the field's units."""
        now = replace(self._moment(), view=view, seconds=self.flight.steps * STEP, blend=1.0)
        self._draw_places(screen, now)
        self._draw_actors(screen, now)

    def react(self, cue: Cue) -> None:
        reaction = self._effects.reaction_to(cue.name, cue.variant)
        if self.now.view.shows(cue.x, cue.y, margin=FELT_WITHIN):
            self._shake = max(self._shake, reaction.shake)
            for burst in reaction.particles:
                self.particles.emit(burst, cue, self._seconds)
        if isinstance(cue.event, Spoke):
            self.bubbles.add(self.now, cue.event)
        elif cue.event:
            self._notices.add(self.now, cue)

    def _draw_places(self, screen: SpriteTarget, now: FrameContext) -> None:
        self._parts.draw_behind(screen, now)
        self._gates.draw(screen, now)
        self._decks.draw(screen, now)

    def _draw_actors(self, screen: SpriteTarget, now: FrameContext) -> None:
        for draw in self.companions:
            draw(screen, now)
        draw_things(screen, now)
        draw_riders(screen, now)
        self._parts.draw_in_front(screen, now)

    def _jolt(self) -> Point:
        shake = self._shake if self._shake > FAINTEST_SHAKE else 0.0
        jolt = (
            shake * sin(self._seconds * SHAKE_RATES[0]),
            shake * sin(self._seconds * SHAKE_RATES[1]),
        )
        return self._camera.bearable(jolt) if self._camera else jolt

    @cached_property
    def _instruments(self) -> Instruments:
        return Instruments(self.flight.shift)

    @cached_property
    def _next_shift(self) -> Shift | None:
        after = self.campaign.after(self.flight.shift)
        return after and with_signs_in(self._language, after)

    def _moment(self) -> FrameContext:
        world, craft = self.flight.world, self.flight.craft
        return FrameContext(
            world=world,
            craft=craft,
            errand=errand_of(world, craft),
            theme=self.flight.shift.theme,
            cast=self.flight.shift.cast,
            effects=self._effects,
            language=self._language,
            seconds=self._seconds,
            blend=1.0 if self.flight.ended else self._ticker.blend,
            view=self._camera.view if self._camera else PLAIN_VIEW,
        )
