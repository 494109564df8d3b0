"""The inspector's screen: the game, made smaller, with its lists beside and below it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, Protocol

from arcade import key

from components.base import Entity
from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, STEP, TOP
from hovercab.art import skia
from hovercab.art.edges import Edges, within
from hovercab.art.interface.widgets import chip
from hovercab.art.lettering import LEFT, label, wrapped
from hovercab.art.pen import box, fill
from hovercab.art.sprite import sprite
from hovercab.art.style import AMBER, INK, MUTED, PANEL, WHITE, YELLOW
from hovercab.loading.diagnostics import WordError
from hovercab.loading.languages import Language
from hovercab.render.canvas import Canvas
from hovercab.render.changing_text import put_figures
from hovercab.render.flight_view import FlightView
from hovercab.render.things.outlines import draw_outline
from hovercab.render.view import View
from hovercab.ui.controls.actions import Signal
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.frame_times import FrameTimes
from hovercab.ui.inspector import rows
from hovercab.ui.inspector.masks import draw_masks
from hovercab.ui.inspector.pane import PITCH, SIZE, Pane
from hovercab.ui.inspector.probe import Probe, Slot, body_of, span, things_at
from systems.world import RESOURCES

ZOOM = 0.675
PICTURE: Edges = 0, 0, SCREEN_WIDTH * ZOOM, SCREEN_HEIGHT * ZOOM
SIDE, BELOW, FOOT = PICTURE[2], PICTURE[3], SCREEN_HEIGHT - 38.0
MIDDLE = 176.0  # between the events and the rules
LISTS = BELOW + 35
TABS = "thing", "things", "times"
MOST_LETTERS = 14


class Inspected(Protocol):
    """A scene that shows a flight."""

    @property
    def show(self) -> FlightView: ...
    def step_once(self) -> None: ...


class Button(NamedTuple):
    """A chip that can be clicked."""

    text: str
    edges: Edges
    on: bool
    press: Callable[[], None]


class Inspector:
    """Takes the mouse and a few keys while it is open. The flight is steered as ever."""

    def __init__(self, scene: Inspected) -> None:
        self.scene, self.probe = scene, Probe(scene.show)
        self.chosen: Entity = scene.show.now.craft
        self.tab, self.paused, self.masks = TABS[0], False, False
        self.editing: Slot | None = None
        self._typed = self._fault = ""
        self._pointer: Point = (-1.0, -1.0)
        self._picked_at: Point | None = None
        self._graph = FrameTimes()
        self._graph.toggle()
        self.side = Pane((SIDE, 22, SCREEN_WIDTH, FOOT - 2))
        self.events = Pane((0, LISTS, MIDDLE, SCREEN_HEIGHT - 4))
        self.rules = Pane((MIDDLE, LISTS, SIDE, SCREEN_HEIGHT - 4))
        self.step_times = Pane((SIDE, 84, SCREEN_WIDTH, 84 + 12 * PITCH))
        self.frame_times = Pane((SIDE, 90 + 12 * PITCH, SCREEN_WIDTH, FOOT - 2))

    @property
    def holds_time(self) -> bool:
        return self.paused or self.editing is not None

    def follow(self, scene: Inspected) -> None:
        """It goes on with a flight that was begun anew, or with a replay that has leapt."""
        self.scene = scene
        if scene.show is not self.probe.show:
            if scene.show.flight is not self.probe.flight:
                self.chosen, self.paused = scene.show.now.craft, False
            self.probe.detach()
            self.probe, self.editing = Probe(scene.show), None

    def advance(self, seconds: float) -> None:
        self._graph.advance(seconds)
        self.probe.frame_passed(seconds)

    def hear(self, signal: Signal, *, is_free: bool) -> bool:
        """Whether it has taken a key. While a number is typed it takes all; else only free ones."""
        if self.editing:
            if signal in (key.ENTER, key.NUM_ENTER):
                self._commit(self.editing)
            elif signal == key.ESCAPE:
                self._edit(None)
            elif signal in (key.BACKSPACE, key.DELETE):
                self._typed = self._typed[:-1]
            return True
        deeds: dict[Signal, Callable[[], None]] = {
            key.F5: self._toggle_pause,
            key.F6: self._step,
            key.F7: self._toggle_masks,
            key.TAB: lambda: self._turn_to(TABS[(TABS.index(self.tab) + 1) % len(TABS)]),
            key.PAGEUP: partial(self._panes[-1].scroll, -10),
            key.PAGEDOWN: partial(self._panes[-1].scroll, 10),
        }
        if is_free and signal in deeds:
            deeds[signal]()
        return is_free and signal in deeds

    def write(self, text: str) -> None:
        if self.editing and text.isprintable():
            self._typed, self._fault = (self._typed + text.strip())[:MOST_LETTERS], ""

    def point(self, place: Point, pressed: bool) -> None:
        self._pointer = place
        if not pressed:
            return
        self._edit(None)
        target = self._target()
        if button := next((it for it in self._buttons() if within(it.edges, place)), None):
            button.press()
        elif within(PICTURE, place):
            self._pick(self.probe.show.now.view.to_field(place[0] / ZOOM, place[1] / ZOOM))
        elif isinstance(target, Slot):
            self._edit(target)
        elif target is not None:
            self._choose(target)

    def scroll(self, clicks: float) -> None:
        for pane in self._panes:
            if within(pane.edges, self._pointer):
                pane.scroll(-round(3 * clicks))

    def draw(self, screen: Screen) -> None:
        """Over the scene's own picture."""
        if self.chosen not in self.probe.world:
            self.chosen = RESOURCES
        self._mark_the_field(screen)
        with screen.shrunk(ZOOM):
            screen.put(backing(), 0, 0)
        words, steps = self._words, self.probe.flight.steps
        for text, (left, top, right, bottom), on, _ in self._buttons():
            screen.put(chip(text, on, right - left, 14), (left + right) / 2, (top + bottom) / 2)
        clock = words.text("inspect_clock", step=steps, seconds=f"{steps * STEP:.2f}")
        put_figures(screen, clock, 312, BELOW + 11, SIZE, WHITE, SIDE - 316)
        for name, x in (("events", 5.0), ("rules", MIDDLE + 5)):
            screen.put(label(words.text(f"inspect_{name}"), SIZE, YELLOW, LEFT, 166), x, LISTS - 6)
        self._fill()
        if self.tab == "times":
            self._graph.draw(screen, SIDE + 44, 77)
        lit = self.editing or self._target()
        for pane in self._panes:
            pane.draw(screen, lit)
        note, colour = self._note(lit)
        for index, line in enumerate(wrapped(note, 8, SCREEN_WIDTH - SIDE - 24)[:3]):
            picture = label(line, 8, colour, LEFT, SCREEN_WIDTH - SIDE - 10)
            screen.put(picture, SIDE + 5, FOOT + 8 + index * PITCH)

    @property
    def _words(self) -> Language:
        return self.probe.show.now.language

    @property
    def _panes(self) -> list[Pane]:
        beside = [self.frame_times, self.step_times] if self.tab == "times" else [self.side]
        return [self.events, self.rules, *beside]

    def _buttons(self) -> Iterator[Button]:
        words, width = self._words, (SCREEN_WIDTH - SIDE - 4) / len(TABS)
        for index, tab in enumerate(TABS):
            edges = SIDE + 3 + index * width, 3, SIDE + 1 + (index + 1) * width, 19
            text = words.text(f"inspect_{tab}")
            yield Button(text, edges, tab == self.tab, partial(self._turn_to, tab))
        for index, (name, on, press) in enumerate(
            (
                ("pause", self.paused, self._toggle_pause),
                ("step", False, self._step),
                ("masks", self.masks, self._toggle_masks),
            )
        ):
            place = 4 + index * 100, BELOW + 3, 100 + index * 100, BELOW + 19
            yield Button(f"F{5 + index}  {words.text(f'inspect_{name}')}", place, on, press)

    def _fill(self) -> None:
        probe, words = self.probe, self._words
        self.events.fill(rows.event_rows(probe))
        self.rules.fill(map(self._as_typed, rows.rule_rows(probe, words)))
        if self.tab == "times":
            self.step_times.fill(rows.time_rows(probe.steps, words.text("inspect_a_step")))
            self.frame_times.fill(rows.time_rows(probe.frames, words.text("inspect_a_frame")))
        elif self.tab == "things":
            self.side.fill(rows.thing_rows(probe.world, words))
        else:
            own = rows.component_rows(probe.world, self.chosen, words)
            self.side.fill(map(self._as_typed, own))

    def _as_typed(self, row: rows.Row) -> rows.Row:
        if self.editing is None or row.target != self.editing:
            return row
        return row._replace(value=f"{row.value} → {self._typed}_", value_colour=WHITE)

    def _note(self, lit: Slot | Entity | None) -> tuple[str, str]:
        if self._fault:
            return self._fault, AMBER
        if isinstance(lit, Slot) and (bounds := lit.bounds):
            how = self._words.text("inspect_type") if self.editing else lit.description
            return f"{span(bounds)} · {how}".rstrip(" ·"), WHITE
        return self._words.text("inspect_help"), MUTED

    def _mark_the_field(self, screen: Screen) -> None:
        world, canvas = self.probe.world, Canvas(self.probe.show.now, screen)
        pointed = self._target()
        (left, top, right, bottom), zoom = canvas.view.port, canvas.view.zoom
        x, y = canvas.view.to_field(left, top + TOP)
        with screen.looking(View(x=x, y=y, zoom=zoom, port=(left, top + TOP, right, bottom))):
            if self.masks:
                draw_masks(world, canvas)
            for thing, colour in ((self.chosen, WHITE), (pointed, YELLOW)):
                if isinstance(thing, int) and (body := body_of(world, thing)):
                    draw_outline(canvas, body, None, colour, 1.2, 0.9)

    def _target(self) -> Slot | Entity | None:
        return next((row.target for it in self._panes if (row := it.row_at(self._pointer))), None)

    def _pick(self, place: Point) -> None:
        """The smallest thing there; at the next click, the one behind it; and last, the world."""
        things = [*things_at(self.probe.world, place), RESOURCES]
        again = self.chosen in things[:-1] and place == self._picked_at
        self._choose(things[things.index(self.chosen) + 1] if again else things[0])
        self._picked_at = place

    def _choose(self, thing: Entity) -> None:
        self.chosen = thing
        self._turn_to("thing")

    def _turn_to(self, tab: str) -> None:
        self.tab, self.side.first = tab, 0

    def _edit(self, slot: Slot | None) -> None:
        self.editing, self._typed, self._fault = slot, "", ""

    def _commit(self, slot: Slot) -> None:
        try:
            if self._typed:
                self.probe.change(slot, self._typed)
            self._edit(None)
        except WordError as error:
            self._typed, self._fault = "", str(error)

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _toggle_masks(self) -> None:
        self.masks = not self.masks

    def _step(self) -> None:
        self.paused = True
        self.scene.step_once()
        self.scene.show.now.blend = 1.0  # so that the picture is of the very step that is listed


@sprite
def backing(canvas: skia.Canvas) -> Edges:
    canvas.drawPaint(fill(INK))
    canvas.drawPath(box(SIDE + 1, 0, SCREEN_WIDTH - SIDE, FOOT), fill(PANEL))
    for left, right in ((0, MIDDLE - 1), (MIDDLE, SIDE)):
        canvas.drawPath(box(left, LISTS - 13, right - left, SCREEN_HEIGHT), fill(PANEL))
    return 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT
