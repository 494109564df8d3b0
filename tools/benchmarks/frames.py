"""A frame of each shift, beside one that shows nothing but a picture. And Python's part of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, repeat
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

from components.events import Crashed, Paid
from components.flight import FULL, Controls
from components.units import STEP, steps
from hovercab.generator.shifts import generate
from hovercab.loading.campaigns import Campaign
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.follower.pilot import Follower
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.flight import Flight
from hovercab.replay.file import load_replay
from hovercab.ui.drawing.scenery import scrolling
from hovercab.ui.flows.rush import RushTrial
from hovercab.ui.flows.trial import Trial
from hovercab.ui.window import GameWindow

from .game import SIZES, STEPS_IN_A_FRAME, compose, frame, opened, present

# The targets, in floors.
UNLIT, LIT = 1.0, 1.3
USUAL_SHIFT, WORST_SHIFT, ONE_IN_A_HUNDRED = 0.12, 0.25, 0.5  # of Python's part

GENERATED = "benchmark", 5  # a seed and a level
DRAWING_CALLS = "glClear", "glDrawArrays", "glBlitFramebuffer"
BATCH, FLOOR_BATCH = 15, 5  # frames of each in turn, so that both meet the same load on the machine
BATCH_STEPS = BATCH * STEPS_IN_A_FRAME
FARE_BATCHES, CRASH_BATCHES = (5, 3), (1, 5)  # before each, and after it
LONGEST_WAY, LONGEST_CLIMB = steps(30), steps(10)  # to the fare, and from there to the crash
CLIMB = Controls(y=-FULL)


class Batch(NamedTuple):
    """The timings of one run of frames, in milliseconds."""

    floor: float  # medians
    frame: float
    thread: list[float]  # the processor time of the game's thread, in each frame
    driver: list[float]  # how much of that the driver took to draw


class Figures(NamedTuple):
    """What one shift has cost, in floors."""

    name: str
    lit: bool
    frame: float  # through the fare or in the crash, whichever is more
    python: float
    slowest: float  # of Python's part, in a hundred frames


class Floor:
    """The cheapest possible frame: clear, draw one opaque picture, and flip.

    Its window has a depth buffer, as arcade's do. The game's own does without.
    """

    def __init__(self, game: GameWindow) -> None:
        from arcade.gl.geometry import quad_2d_fs  # after the game has set pyglet's options

        assert game.config.depth_size, "open it `for_floor`"
        self._game = game
        self._program = game.ctx.load_program(
            vertex_shader=":system:shaders/util/textured_quad_vs.glsl",
            fragment_shader=":system:shaders/util/textured_quad_fs.glsl",
        )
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
        self._quad.render(self._program)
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


def run(names: Sequence[str] = ()) -> bool:
    """Of the shifts with these names; or of all that are shipped, and a generated one."""
    print(f"{'':24}{'ms: floor':>9}  Python  with GL  floors: frame   crash  Python    99th")
    with opened(SIZES[0], for_floor=True) as game, TemporaryDirectory() as folder:
        found = [*map(game.registry.locate, names)] or _all_shifts(game, Path(folder))
        shifts = [_figures(game, campaign, path) for campaign, path in found]
    by_python = sorted(shifts, key=lambda it: it.python)
    verdicts = [
        _judged("A frame, unlit", [(it.frame, it.name) for it in shifts if not it.lit], UNLIT),
        _judged("A frame, lit", [(it.frame, it.name) for it in shifts if it.lit], LIT),
        _judged("Python, the usual shift", [_python(by_python[len(shifts) // 2])], USUAL_SHIFT),
        _judged("Python, the worst shift", [*map(_python, shifts)], WORST_SHIFT),
        _judged(
            "Python, 1 frame in 100", [(it.slowest, it.name) for it in shifts], ONE_IN_A_HUNDRED
        ),
    ]
    return all(verdicts)


def _python(shift: Figures) -> tuple[float, str]:
    return shift.python, shift.name


def _judged(what: str, figures: Sequence[tuple[float, str]], target: float) -> bool:
    missed = sum(figure > target for figure, _ in figures)
    if figures:
        worst, name = max(figures)
        verdict = f"missed by {missed} of {len(figures)}" if missed else "met"
        print(f"{what:24}{worst:5.2f} floors, in {name}. The target of {target} is {verdict}.")
    return not missed


def _all_shifts(game: GameWindow, folder: Path) -> list[tuple[Campaign, Path]]:
    generated = folder / "generated.txt"
    generated.write_text(generate(*GENERATED, game.library).text, encoding="utf-8")
    shipped = [(it, path) for it in game.registry.campaigns() for path in it.shifts]
    return [*shipped, (game.registry.base, generated)]


def _figures(game: GameWindow, campaign: Campaign, path: Path) -> Figures:
    """One cab is paid its first fare. Then the main jet is held until it crashes."""
    shift = campaign.library.load(path)
    script, paid, crashed = _script(shift, campaign.shipped_replay(path))
    trial = (RushTrial if shift.rush else Trial)(game, campaign, shift, game.leave)
    trial.fly()
    flight = trial.career.flight
    with patch.object(game.inputs, "controls", chain(script, repeat(CLIMB)).__next__):
        frame(game)
        floor = Floor(game)
        fare = [*_around(game, flight, floor, paid, *FARE_BATCHES)]
        crash = [*_around(game, flight, floor, crashed, *CRASH_BATCHES)]
    frames = [median([it.frame / it.floor for it in part] or [0]) for part in (fare, crash)]
    floors, _, threads, drivers = map(np.array, zip(*fare, *crash, strict=True))
    usual, slowest = np.percentile((threads - drivers) / floors[:, np.newaxis], (50, 99)).tolist()
    print(
        f"{shift.name[:24]:24}{median(floors):9.1f}{np.median(threads - drivers):8.2f}"
        f"{np.median(threads):9.2f}{frames[0]:15.2f}{frames[1]:8.2f}{usual:8.3f}{slowest:8.2f}"
    )
    return Figures(shift.name, shift.darkness > 0, max(frames), usual, slowest)


def _script(shift: Shift, shipped: Path | None) -> tuple[list[Controls], int, int]:
    """The controls until the climb; the step of the fare, and that of the crash.

    Where no one cab's flight is shipped, the follower flies. It may never be paid.
    """
    flight, script, replay = Flight(shift), [], shipped and load_replay(shipped)
    pilot = Follower(flight.world, flight.player, SKILLS["regular"], 0).controls
    if replay and len(replay.match.seats) == 1:
        pilot = chain(replay.controls(), repeat(Controls())).__next__

    def fly(controls: Callable[[], Controls], most: int, until: tuple[type, ...] = ()) -> int:
        for _ in range(most):
            script.append(controls())
            if any(isinstance(event, until) for event in flight.step(script[-1])):
                break
        return flight.steps

    paid = fly(pilot, LONGEST_WAY, (Paid, Crashed))
    fly(pilot, FARE_BATCHES[1] * BATCH_STEPS)
    return script, paid, fly(lambda: CLIMB, LONGEST_CLIMB, (Crashed,))


def _around(
    game: GameWindow, flight: Flight, floor: Floor, step: int, before: int, after: int
) -> Iterator[Batch]:
    """So many batches before a step and after it. The way there is shown only twice a second."""
    while (left := step - before * BATCH_STEPS - flight.steps) > 0 and not flight.ended:
        for _ in range(min(left, steps(0.5))):
            game.on_update(STEP)
        with patch.object(scrolling, "FRAME_SECONDS", (0.5, 0.5)):  # paint for all of that time
            frame(game)
    for _ in range(before + after):
        if not flight.ended:
            yield measure(game, flight, floor)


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
    assert flight.ended or flight.steps == step + BATCH_STEPS
    frames, thread, drivers = (1000 * np.array(rows).T).tolist()
    return Batch(usual, median(frames), thread, drivers)
