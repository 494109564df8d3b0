"""If the game itself fails, it says so and goes on from the title."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from hovercab.store.failures import log_failure
from hovercab.ui.flows.front import show_title
from hovercab.ui.window import GameWindow

LEAST_SECONDS_BETWEEN = 3.0  # a failure that follows so soon is in the title too


def run_through_failures(game: GameWindow) -> None:
    """A career is saved at every turn, and the editor keeps its own work, so nothing is lost."""
    last_failure = -inf
    while True:
        try:
            with raising_from_callbacks(game.leave):
                return game.run()
        except Exception as error:
            if monotonic() - last_failure < LEAST_SECONDS_BETWEEN:
                raise
            if (log := log_failure(error)) is None:
                raise
        line = game.language.text("game_failed_note", file=log)
        logging.getLogger(__name__).error("%s", line)
        back_to_the_title(game)
        game.troubles.warn("game_failed", line)
        last_failure = monotonic()


@contextmanager
def raising_from_callbacks(stop: Callable[[], None]) -> Iterator[None]:
    """An exception in a ctypes callback calls `stop`, and is raised as the block ends.

    On Windows and macOS all input comes through such callbacks, and ctypes would only print it.
    """
    errors: list[BaseException] = []
    usual_hook = sys.unraisablehook

    def hook(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_value and "calling ctypes callback" in (lost.err_msg or ""):
            errors.append(lost.exc_value)
            stop()
        else:
            usual_hook(lost)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual_hook
    if errors:
        raise errors[0]


def back_to_the_title(game: GameWindow) -> None:
    """From anywhere, without a word to the scene that has failed."""
    game.soundtrack.player.hush()
    game.abandon_flow()
    show_title(game)
