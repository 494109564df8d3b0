"""Runs a flight in step with the clock, and shows it."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property

from msgspec.structs import replace

from components.declarations import has_role
from components.effects import Cue, Cues
from components.flight import Body, Controls
from components.places import Scenery, Sea
from components.rules import Set
from components.units import STEP
from hovercab.loading.campaigns import Campaign, with_signs_in
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.languages import Language
from hovercab.loading.rules.slots import names_in
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.solids import all_spawns
from hovercab.play.flight import Flight
from hovercab.render.context import FrameContext, Watcher
from hovercab.render.mixer import Mixer
from hovercab.render.recording import RecordingDisplay
from hovercab.render.renderer import Renderer
from hovercab.render.target import Display, SpriteTarget
from hovercab.render.ticker import LONGEST_FRAME, Ticker
from hovercab.render.view import View
from systems.query import Query

SECONDS_A_FRAME = 0.02  # that a survey may spend on painting

Steering = Controls | tuple[Controls, ...]  # one player's, or every player's
BODIES = Query(Body)


class FlightView:
    """A flight as its player sees and hears it: the steps, and the frames between them.

    If a mod's render or sound system fails, that is a ContentError in the next `advance` that
    flies, or at once where a picture is being taken. Elsewhere, ask for `failure`.
    """

    def __init__(
        self,
        flight: Flight,
        campaign: Campaign,
        language: Language,
        *,
        only_mods: bool = False,
        rivals: Collection[int] = (),
    ) -> None:
        """`rivals` are seats, from 0, that the camera need not hold."""
        self.flight, self.campaign = flight, campaign
        world, shift, library = flight.world, flight.shift, campaign.library
        seated = [*map(Watcher, flight.players, flight.crafts)]
        watchers = [it for seat, it in enumerate(seated) if seat not in rivals] or seated
        self.now = FrameContext(
            player=watchers[0].player,
            craft=watchers[0].craft,
            watchers=watchers if len(seated) > 1 else (),
            shift=shift,
            language=language,
            effects=library.effects,
            voice=library.usual_passenger.voice,
            number=campaign.number_of(shift),
            terrain=world.query(Scenery)[0][0],
        )
        self.renderer = Renderer(world, self.now, library.names("sounds"), only_mods=only_mods)
        self._cues = world.resource(Cues)
        self._ticker = Ticker()
        self._scenery_seconds = 0.0
        self._asked: list[Cue] = []
        self.translate(language)
        self.advance(0.0, None)

    @property
    def title(self) -> str:
        return self.now.title

    @property
    def failure(self) -> ContentError | None:
        return self.renderer.failure

    def translate(self, language: Language) -> None:
        """From now on, all words are in this language."""
        now, shift = self.now, self.flight.shift
        now.language, now.shift = language, _as_painted(language, shift)
        now.title = self.campaign.title_of(shift, language)

    def advance(self, seconds: float, controls: Callable[[], Steering | None] | None) -> list[Cue]:
        """Let time pass, and return its cues. With no controls, only the scenery moves."""
        flight, now = self.flight, self.now
        seconds = min(seconds, LONGEST_FRAME)
        cues, self._asked = self._asked, []
        if controls:
            for left in reversed(range(self._ticker.steps_in(seconds))):
                if (held := controls()) is None:  # they have run out
                    break
                if not left:
                    now.starts = {id(it): (it.x, it.y) for _, (it,) in flight.world[BODIES]}
                flight.step(*(held if isinstance(held, tuple) else (held,)))
                cues += self._cues.latest
        now.blend = 1.0 if flight.ended else self._ticker.blend
        self.renderer.update(seconds, cues, flying=controls is not None)
        # In flight, the rain must slant with the gust that pushes the cab.
        gusts = controls and flight.shift.wind[1]
        self._scenery_seconds = (flight.steps + now.blend) * STEP if gusts else now.seconds
        self._insist(controls is not None)
        return cues

    def react(self, cue: Cue) -> None:
        """Show a cue that no step has made, when time next passes."""
        self._asked.append(cue)

    def listen(self, cues: Sequence[Cue]) -> Mixer:
        return self.renderer.listen(cues)

    def draw(self, display: Display) -> None:
        """All that a player sees in flight."""
        self.renderer.draw(display, self._scenery_seconds)
        self._insist(not display.live)

    def draw_dimmed(self, display: Display, brightness: float) -> None:
        """For behind a card."""
        self.renderer.draw_dimmed(display, self._scenery_seconds, brightness)
        if self.flight.phase == "cleared" and self._next_shift:
            display.prepare(self._next_shift)

    def draw_field(self, display: Display, brightness: float = 1.0) -> None:
        """With no HUD."""
        self.renderer.draw_field(display, self._scenery_seconds, brightness)

    def draw_survey(self, display: Display, view: View, patience: float = SECONDS_A_FRAME) -> bool:
        """The field as it is in this step, in any view. True once the scenery is all painted."""
        finished = display.survey(self.flight.shift, self.flight.steps * STEP, view, patience)
        with display.looking(view):
            self.draw_entities(display, view)
        self._insist(not display.live)
        return finished

    def draw_entities(self, target: SpriteTarget, view: View) -> None:
        """As they are in this step, in the field's units."""
        self.renderer.draw_entities(target, view, self.flight.steps * STEP)

    def rehearse(self, seconds: float, controls: Callable[[], Controls | None]) -> None:
        """Fly, draw and sound one frame that nobody sees or hears; or a ContentError."""
        self.listen(self.advance(seconds, controls))
        self.draw(RecordingDisplay())

    def _insist(self, can_be_told: bool) -> None:
        if can_be_told and self.failure:
            raise self.failure

    @cached_property
    def _next_shift(self) -> Shift | None:
        after = self.campaign.after(self.flight.shift)
        return after and _as_painted(self.now.language, after)


def _as_painted(language: Language, shift: Shift) -> Shift:
    """A sea that may move is left out of the scenery, for DrawTide."""
    actions = [action for rule in shift.all_rules for action in rule.actions]
    kinds = {change.kind for it in actions if isinstance(it, Set) for change in it.changes}
    made = [shift.blueprints[name.lower()] for it in actions for name in names_in(it, "blueprint")]
    made += [spawn.blueprint.parts for spawn in all_spawns(shift)]
    if Sea in kinds or has_role([*kinds, *(type(it) for parts in made for it in parts)], "floods"):
        shift = replace(shift, sea=None)
    return with_signs_in(language, shift)
