"""A frame of each shift, beside one that shows nothing but a picture. And Python's part of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, repeat
from math import nan
from statistics import median
from time import perf_counter, thread_time
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

from components.events import Paid
from components.flight import FULL, Controls
from components.units import STEP, steps
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.flight import Flight
from hovercab.ui.window import GameWindow

from .game import SIZES, STEPS_IN_A_FRAME, career_at, compose, frame, opened, pilots_flight, present

MOST_FLOORS = 1.5
MOST_MEDIAN, MOST_99TH = 2.0, 4.0  # milliseconds
BEFORE_THE_FARE, AFTER_THE_FARE = steps(3), steps(1.5)
DRAWING_CALLS = "glClear", "glDrawArrays", "glBlitFramebuffer"
CRASH_BATCHES = 8  # two seconds
BATCH, FLOOR_BATCH = 15, 5  # frames of each in turn, so that both meet the same load on the machine


class Batch(NamedTuple):
    """The timings of one run of frames."""

    floor: float  # medians, in milliseconds
    frame: float
    thread: list[float]  # the processor time of the game's thread, in each frame
    driver: list[float]  # how much of that the driver took to draw
    crashed: bool


class Floor:
    """The cheapest possible frame: clear, draw one opaque picture, and flip."""

    def __init__(self, game: GameWindow) -> None:
        from arcade.gl.geometry import quad_2d_fs  # after the game has set pyglet's options

        self._game = game
        self._quad = quad_2d_fs()
        context = game.ctx
        self._picture = context.texture(
            game.get_framebuffer_size(),
            data=game.ctx.screen.read(components=4),
            filter=(context.LINEAR, context.LINEAR),
        )

    def milliseconds(self) -> float:
        game, start = self._game, perf_counter()
        game.clear()
        game.ctx.enable_only()
        self._picture.use()
        self._quad.render(game.ctx.utility_textured_quad_program)
        present(game)
        return 1000 * (perf_counter() - start)


class Driver:
    """Times the GL calls, within which a software driver does its drawing."""

    def __init__(self) -> None:
        self.seconds = 0.0

    @contextmanager
    def timing(self) -> Iterator[None]:
        from pyglet import gl

        timed = {name: self._timed(getattr(gl, name)) for name in DRAWING_CALLS}
        with patch.multiple(gl, **timed):
            yield

    def _timed(self, call: Callable[..., None]) -> Any:
        def timed(*arguments: object) -> None:
            start = thread_time()
            call(*arguments)
            self.seconds += thread_time() - start

        return timed


def run() -> bool:
    on_target = True
    for size in SIZES:
        print_heading(size)
        with opened(size) as game:
            for index in range(len(game.campaign.shifts)):
                on_target &= report(*_fly(game, index))
    return on_target


def print_heading(size: tuple[int, int]) -> None:
    heading = f"{size[0]} × {size[1]}, ms"
    print(f"{heading:18} floor  frame  floors  in a crash   Python   99th   with the driver")


def report(name: str, batches: Sequence[Batch]) -> bool:
    floor, whole = np.median([(it.floor, it.frame) for it in batches], axis=0)
    floors = np.median([it.frame / it.floor for it in batches])
    in_a_crash = np.median([it.frame / it.floor for it in batches if it.crashed] or [0])
    thread, driver = np.hstack([(it.thread, it.driver) for it in batches])
    (usual, worst), both = np.percentile(thread - driver, (50, 99)), np.percentile(thread, (50, 99))
    print(
        f"{name:18} {floor:5.1f} {whole:6.1f} {floors:7.2f} {in_a_crash or nan:11.2f} "
        f"{usual:8.2f} {worst:6.2f} {both[0]:10.2f} {both[1]:6.2f}"
    )
    python_is_quick = usual <= MOST_MEDIAN and worst <= MOST_99TH
    return bool(max(floors, in_a_crash) <= MOST_FLOORS and python_is_quick)


def _fly(game: GameWindow, index: int) -> tuple[str, list[Batch]]:
    """The pilot lands and is paid the first fare. Then the main jet is held until a crash."""
    flow = career_at(game, index)
    script = _to_the_first_fare(index)
    flight = flow.career.flight
    controls = chain(script, repeat(Controls(y=-FULL)))
    flow.fly()
    with patch.object(game.inputs, "controls", controls.__next__):
        while flight.steps < len(script) - AFTER_THE_FARE - BEFORE_THE_FARE:
            frame(game)  # the way there is shown only twice a second
            for _ in range(steps(0.5)):
                game.on_update(STEP)
        return flight.shift.name, list(_batches(game, flight))


def _batches(game: GameWindow, flight: Flight) -> Iterator[Batch]:
    floor, since_the_crash = Floor(game), 0
    while since_the_crash < CRASH_BATCHES:
        batch = measure(game, flight, floor)
        since_the_crash += since_the_crash > 0 or batch.crashed
        yield batch._replace(crashed=since_the_crash > 0)


def measure(game: GameWindow, flight: Flight, floor: Floor) -> Batch:
    usual = median(floor.milliseconds() for _ in range(FLOOR_BATCH))
    step, rows, driver = flight.steps, [], Driver()
    with driver.timing():
        for _ in range(BATCH):
            start = perf_counter()
            own_start = thread_time()
            driver.seconds = 0.0
            compose(game)
            own = thread_time() - own_start
            present(game)
            rows.append((perf_counter() - start, own, driver.seconds))
    assert flight.steps == step + BATCH * STEPS_IN_A_FRAME
    frames, thread, drivers = (1000 * np.array(rows).T).tolist()
    return Batch(usual, median(frames), thread, drivers, flight.phase == "crashed")


@cache
def _to_the_first_fare(index: int) -> Sequence[Controls]:
    campaign = ModRegistry().base
    shift = campaign.library.load(campaign.shifts[index])
    flight, controls = Flight(shift), pilots_flight(index)
    for held in controls:
        if any(isinstance(event, Paid) for event in flight.step(held)):
            break
    return controls[: flight.steps + AFTER_THE_FARE]
