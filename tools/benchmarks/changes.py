"""From the card after a shift to the first frame of the next."""

from time import perf_counter

import numpy as np

from hovercab.ui.controls.actions import Action
from hovercab.ui.scenes.cards.briefing import Briefing
from hovercab.ui.window import GameWindow

from .game import SIZES, career_at, frame, opened, pilots_flight, present

MOST_SECONDS = 0.3
CARD_FRAMES = 30  # the card is left after half a second


def run() -> bool:
    on_target = True
    for width, height in SIZES:
        with opened((width, height)) as game:
            shifts = range(len(game.campaign.shifts) - 1)
            seconds = np.array([change(game, n, CARD_FRAMES) for n in shifts])
            at_once = max(change(game, n, 0) for n in shifts)
        print(
            f"The next shift at {width} × {height}: {np.median(seconds):.2f} s, the slowest "
            f"{seconds.max():.2f} s (target {MOST_SECONDS}); with no frame of the card, "
            f"the slowest {at_once:.2f} s"
        )
        on_target &= seconds.max() <= MOST_SECONDS
    return on_target


def change(game: GameWindow, index: int, card_frames: int) -> float:
    """Clear a shift, and give the seconds that it takes to go on from its card."""
    flow = career_at(game, index)
    flow.fly()
    game.on_draw()
    present(game)
    for controls in pilots_flight(index):
        flow.career.flight.step(controls)
    game.on_update(0)
    for _ in range(card_frames):
        frame(game)
    start = perf_counter()
    game.act(Action.CONFIRM)
    frame(game)
    seconds = perf_counter() - start
    assert isinstance(game.scene, Briefing)
    assert flow.career.index == index + 1
    return seconds
