"""Runs the frame's schedule, for one screen."""

from collections.abc import Callable, Collection, Sequence
from copy import copy
from functools import lru_cache
from inspect import signature
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any
from weakref import proxy

from components.base import Component, Effect
from components.effects import Cue
from components.flight import Body
from components.states import Finished
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.code import Code, with_system
from hovercab.render.camera import Camera, coming_corners, jolt_of
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext, Watcher
from hovercab.render.mixer import Mixer
from hovercab.render.pulse import FIELD_PULSE, FIGURES_PULSE, HUD_PULSE, Pulse
from hovercab.render.schedule import LAYERS, Layers
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.target import Display, SpriteTarget
from hovercab.render.view import Panes, View
from systems.world import World, Wrapper

Call = Callable[[World, Any], None]

JOBS = {
    "update": "frame",
    "prepare": "canvas",
    "draw": "canvas",
    "sound": "mixer",
}  # and their tools
UNDER_PARTICLES = "backdrop", "dark", "regions", "behind", "places"
ACTORS = "things", "front"
_event = attrgetter("event")
LAYER_PULSES = {"hud": HUD_PULSE, "bar": FIGURES_PULSE}


def layers_with(code: Code, layers: Layers = LAYERS) -> Layers:
    """The schedule, with the mods' systems in it. A mistake is raised from the mod's own line."""
    for system, layer, before, after, origin in code.frame_systems:
        try:
            _check(system, layer)
            layers = with_system(layers, "layer", system, layer, before, after)
        except (TypeError, ValueError) as error:
            raise error.with_traceback(origin) from None
    return layers


class _ForEach:
    """A system's method, to be called for each of several players."""

    def __init__(self, call: Any) -> None:
        self._call, self.__self__ = call, call.__self__

    def __call__(self, world: World, frame: FrameContext) -> None:
        frame.for_each(world, self._call)


class _Alike:
    """A system's method that draws once for all panes."""

    def __init__(self, call: Any) -> None:
        self._call, self.__self__ = call, call.__self__

    def __call__(self, world: World, canvas: Canvas) -> None:
        if isinstance(canvas, _Pane):
            canvas.target.repeat((canvas.whole, self), self._call, world, canvas.whole)
        else:
            self._call(world, canvas)


class _Kept:
    """Systems whose sprites are put again, in place of being drawn, until their pulse's next beat.

    In the field, that is only while nothing that they draw is moving.
    """

    def __init__(self, renderer: "Renderer", calls: list[Call], pulse: Pulse) -> None:
        self._renderer, self._calls, self._pulse = proxy(renderer), calls, pulse
        self._moves = False

    def __call__(self, world: World, canvas: Canvas) -> None:
        epoch = self._renderer.epoch
        if self._moves or epoch is None or isinstance(canvas, _Pane):
            self._draw(canvas)
        else:
            key = id(self), epoch, self._pulse.beat(canvas.seconds)
            canvas.target.repeat(key, self._draw, canvas)

    def _draw(self, canvas: Canvas) -> None:
        canvas.moves = False
        self._renderer.call(self._calls, canvas)
        self._moves = canvas.moves and self._pulse is FIELD_PULSE


class _Pane(Canvas):
    """A picture, as one player of a split screen sees it."""

    def __init__(self, whole: Canvas, watcher: Watcher) -> None:
        vars(self).update(vars(whole), view=watcher.pane, craft=watcher.craft, watchers=[watcher])
        self.whole = whole


class Renderer:
    """One screen's picture and sound of a world. Cameras and HUDs are components on the players.

    A mod's system that fails is left out from then on, and `failure` says what happened: whoever
    can show a mistake asks for it.
    """

    def __init__(
        self,
        world: World,
        frame: FrameContext,
        sounds: Collection[str] | None = None,
        *,
        only_mods: bool = False,
    ) -> None:
        """With `only_mods`, none of the game's systems run but the camera's."""
        self.world, self.frame = world, frame
        self.failure: ContentError | None = None
        self.epoch: object = None  # the same all through a run of calm frames on a live screen
        self._is_live = self._is_updated = False
        self._wrapper: Wrapper | None = None
        self._sounds, self._code = sounds, frame.shift.code
        self._present: list[Any] | None = None
        self._systems: list[tuple[str, RenderSystem | SoundSystem]] = []
        try:
            with self._code.blamed():
                self._start(layers_with(self._code), only_mods)
        except ContentError as error:
            self.failure = error
            self._start(LAYERS, only_mods)
        # No smoke or bubble is to be left from an earlier view.
        for player in {frame.player, *(it.player for it in frame.watchers)}:
            world.remove(
                player, *[type(it) for it in world.parts(player) if isinstance(it, Effect)]
            )

    def update(self, seconds: float, cues: Sequence[Cue] = (), *, flying: bool = True) -> None:
        """Let time pass, in which these cues have come."""
        frame = self.frame
        frame.seconds += seconds
        frame.elapsed, frame.cues, frame.flying = seconds, cues, flying
        frame.is_calm = self._is_live and flying and seconds > 0 and not any(map(_event, cues))
        self._choose_systems()
        self._is_updated = True
        self._run(frame, "update")
        if not frame.is_calm:
            self.epoch = None

    def draw_field(
        self, display: Display, scenery_seconds: float, brightness: float, *, aids: bool = False
    ) -> Canvas:
        """The scenery, and all layers that shake with it. A split screen does not shake."""
        world, frame = self.world, self.frame
        # While time stands still, the inspector may change anything.
        if not (display.live and self._is_updated):
            self.epoch = None
        self._is_live, self._is_updated, display.seconds = display.live, False, frame.seconds
        if display.live and self.epoch is None:
            self.epoch = object()
        panes = [it.pane for it in frame.watchers if it.pane] if frame.watchers else []
        jolt = (0, 0) if panes else jolt_of(world, frame.own(world, Camera), frame.seconds)
        display.set_view(jolt, brightness)
        views = panes or [frame.view]
        display.scenery(frame.shift, scenery_seconds, views, coming_corners(world, frame))
        canvas = self.canvas_on(display)
        parts = [canvas]
        if panes:
            canvas.view = Panes(views=tuple(panes), zoom=panes[0].zoom)
            parts = [_Pane(canvas, it) for it in frame.watchers if it.pane]
        for part in parts:
            with display.looking(part.view):
                display.set_view(jolt, brightness)
                self._run(part, *UNDER_PARTICLES)
                display.set_view(jolt)  # fire and fireworks shine, even behind a card
                self._run(part, "particles")
                display.set_view(jolt, brightness)
                self._run(part, "words", *ACTORS)
                display.set_view()
                if aids:
                    self._run(part, "aids")
        canvas.view = frame.view
        return canvas

    def draw(self, display: Display, scenery_seconds: float = 0.0) -> None:
        """All that a player sees in flight."""
        self._run(self.draw_field(display, scenery_seconds, 1.0, aids=True), "hud", "bar")

    def draw_dimmed(self, display: Display, scenery_seconds: float, brightness: float) -> None:
        """For behind a card."""
        self._run(self.draw_field(display, scenery_seconds, brightness), "bar")

    def draw_entities(self, target: SpriteTarget, view: View, seconds: float) -> None:
        """As they are in this step, in any view, with nothing that is for a player alone."""
        self.update(0.0, flying=False)
        frame = copy(self.frame)
        frame.view, frame.seconds, frame.blend, frame.overview = view, seconds, 1.0, True
        frame.watchers = ()
        self._run(self.canvas_on(target, frame), *UNDER_PARTICLES, *ACTORS)

    def canvas_on(self, target: SpriteTarget, frame: FrameContext | None = None) -> Canvas:
        """Ready to be drawn on."""
        canvas = Canvas(frame or self.frame, target)
        self._choose_systems()
        self._run(canvas, "prepare")
        return canvas

    def listen(self, cues: Sequence[Cue]) -> Mixer:
        """What is heard of these cues, and of the world as it is."""
        mixer = Mixer(self.frame, self.world.get(self.frame.craft, Body), self._sounds)
        for it in mixer.watchers:
            mixer.listeners[it.craft] = self.world.get(it.craft, Body)
        mixer.cues = cues
        self._choose_systems()
        self._run(mixer, "sound")
        if self.world.find(self.frame.craft, Finished):
            mixer.hums.clear()
        return mixer

    def run_through(self, wrapper: Wrapper | None) -> None:
        """As `World.run_through`. What the wrapper returns must keep the method's `__self__`."""
        self._wrapper, self._present = wrapper, None

    def _start(self, layers: Layers, only_mods: bool) -> None:
        self._systems = [
            (layer, system())
            for layer, systems in layers.items()
            for system in systems
            if not only_mods or layer == "camera" or system not in LAYERS[layer]
            if not (self.frame.watchers and system.with_several == "never")
        ]
        self._kinds = list({system.serves: 0 for _, system in self._systems if system.serves})
        self._present = None
        self._changes_seen = -1
        self._calls: dict[str, list[Call]] = {}
        self._choose_systems()

    def _choose_systems(self) -> None:
        """Those whose component is there, sorted by when they are called."""
        world = self.world
        if world.changes == self._changes_seen and self._present is not None:
            return
        self._changes_seen, self.epoch, self.frame.is_calm = world.changes, None, False
        present = [kind for kind in self._kinds if world.query(kind)]
        if present == self._present:
            return
        self._present, turns = present, dict[str, list[tuple[Pulse | None, Call]]]()
        for layer, system in self._systems:
            if system.serves is None or system.serves in present:
                kind: type = type(system)
                for job, when, pulse in _jobs(kind, layer):
                    turns.setdefault(when, []).append((pulse, self._call_for(system, job)))
        self._calls = {when: [] for when in turns}
        for when, calls in turns.items():
            for pulse, group in groupby(calls, itemgetter(0)):
                alike = [call for _, call in group]
                self._calls[when] += [_Kept(self, alike, pulse)] if pulse else alike

    def _call_for(self, system: RenderSystem | SoundSystem, job: str) -> Call:
        call: Call = getattr(system, job)
        call = self._wrapper(call) if self._wrapper else call
        if self.frame.watchers and system.with_several == "each":
            return _ForEach(call)
        return _Alike(call) if self.frame.watchers and job == "draw" and _is_alike(system) else call

    def _run(self, frame: FrameContext, *turns: str) -> None:
        for turn in turns:
            if calls := self._calls.get(turn):
                self.call(calls, frame)

    def call(self, calls: Sequence[Call], frame: FrameContext) -> None:
        world = self.world
        for call in calls:
            try:
                call(world, frame)
            except (Exception, SystemExit):
                self._retire(call)

    def _retire(self, call: Any) -> None:
        """While its exception is being handled. With no mod to blame, that is raised again."""
        try:
            with self._code.blamed():
                raise
        except ContentError as error:
            self.failure = self.failure or error
        self._systems = [entry for entry in self._systems if entry[1] is not call.__self__]
        self._present = None


@lru_cache(maxsize=512)
def _jobs(system: type, layer: str) -> list[tuple[str, str, Pulse | None]]:
    """Each that it does: in which turn, and how often if not in every frame."""
    pulse = LAYER_PULSES.get(layer, FIELD_PULSE if getattr(system, "is_slow", False) else None)
    own = (job for job in JOBS if _does(system, job))
    return [(job, layer, pulse) if job == "draw" else (job, job, None) for job in own]


def _is_alike(system: RenderSystem | SoundSystem) -> bool:
    return isinstance(system, RenderSystem) and system.alike_in_panes


def _check(system: type, layer: str) -> None:
    base: type = SoundSystem if layer == "sound" else RenderSystem
    if not (isinstance(system, type) and issubclass(system, base)):
        raise TypeError(f"the system must be a subclass of {base.__name__}: give the class itself")
    own = [job for job in JOBS if _does(system, job)]
    for job in own or ["sound" if layer == "sound" else "draw"]:
        if not own or len(signature(getattr(system, job)).parameters) < 3:
            method = f"def {job}(self, world, {JOBS[job]})"
            raise TypeError(f"`{system.__name__}` needs a method `{method}`")
    serves = getattr(system, "serves", None)
    if serves is not None and not (isinstance(serves, type) and issubclass(serves, Component)):
        raise TypeError(f"`{system.__name__}.serves` must be one class of component")


def _does(system: type, job: str) -> bool:
    """Whether it has a method of its own for this."""
    if job == "prepare" and getattr(system, "replaces_box", False):
        return True
    idle = getattr(RenderSystem if issubclass(system, RenderSystem) else SoundSystem, job, None)
    return idle is not None and getattr(system, job) is not idle
