"""A lit frame beside the same frame unlit, all through the ghost's flight of each dark shift."""

from collections.abc import Sequence
from time import perf_counter, process_time
from types import MethodType
from typing import Any

import numpy as np

from components.flight import Controls
from components.units import STEP
from hovercab.loading.campaigns import Campaign
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.render.light.darkness import DrawDarkness, DrawLights
from hovercab.replay.file import load_replay
from hovercab.ui.window import GameWindow

from .game import SIZES, STEPS_IN_A_FRAME, opened, present

MOST = 1.3  # times an unlit frame, by the clock
PLACES, FRAMES = 8, 10  # so many frames are timed, at so many places along the flight
SECONDS_A_FRAME = STEPS_IN_A_FRAME * STEP


def run() -> bool:
    print(
        f"{f'{SIZES[0][0]} × {SIZES[0][1]}, ms':24} unlit    lit  times  target  by processor time"
    )
    worst = 0.0
    with opened(SIZES[0]) as game:
        for campaign in game.registry.campaigns():
            for path in campaign.shifts:
                shift, replay = campaign.library.load(path), campaign.shipped_replay(path)
                if shift.darkness and replay and len((ghost := load_replay(replay)).scripts()) == 1:
                    worst = max(worst, compare(game, campaign, shift, ghost.controls()))
    return 0 < worst <= MOST


def compare(
    game: GameWindow, campaign: Campaign, shift: Shift, controls: Sequence[Controls]
) -> float:
    """The two take turns, frame by frame, so that both meet the same load on the machine.

    Each place counts with its mean, and the shift with the median of its places.
    """
    language = campaign.library.language()
    views = unlit, lit = [FlightView(Flight(shift), campaign, language) for _ in range(2)]
    unlit.renderer.run_through(_without_light)
    unlit.now.shift = lit.now.shift  # or the scenery would be painted anew for each
    times = []
    for place in range(PLACES):
        for view in views:
            while view.flight.steps < place * len(controls) // PLACES:
                _advance(view, controls, 8 * STEP)
            game.surface.be_patient()
            _frame(game, view, controls)
        frames = [[_frame(game, view, controls) for view in views] for _ in range(FRAMES)]
        times.append(np.mean(frames, axis=0))
    (before, _), (after, _) = np.median(times, axis=0)
    ratio, by_processor = np.median([np.divide(it[1], it[0]) for it in times], axis=0)
    print(f"{shift.name:24} {before:5.1f} {after:6.1f} {ratio:6.2f} {MOST:7} {by_processor:18.2f}")
    return float(ratio)


def _without_light(call: Any) -> Any:
    """With `dark 0` instead, a rule could bring the dark back."""
    is_of_light = (
        isinstance(call.__self__, DrawDarkness | DrawLights) and call.__name__ != "prepare"
    )
    return MethodType(lambda *_: None, call.__self__) if is_of_light else call


def _advance(view: FlightView, controls: Sequence[Controls], seconds: float) -> None:
    view.listen(view.advance(seconds, lambda: controls[min(view.flight.steps, len(controls) - 1)]))


def _frame(game: GameWindow, view: FlightView, controls: Sequence[Controls]) -> tuple[float, float]:
    """Milliseconds by the clock, and of the processor."""
    start, own_start = perf_counter(), process_time()
    _advance(view, controls, SECONDS_A_FRAME)
    with game.surface.frame(game.ctx.screen, game.get_framebuffer_size()):
        view.draw(game.surface)
    present(game)
    return 1000 * (perf_counter() - start), 1000 * (process_time() - own_start)
