"""From a replay's file to watching it."""

from functools import partial
from pathlib import Path

from hovercab.loading.diagnostics import ContentError
from hovercab.replay.file import load_replay
from hovercab.replay.playback import Playback
from hovercab.replay.staging import stage
from hovercab.ui.menu import Callback
from hovercab.ui.scenes.viewer import Viewer
from hovercab.ui.window import GameWindow


def watch(game: GameWindow, path: Path, back: Callback, index: int = 0) -> None:
    """A night's flights follow one another. One that cannot be played is told of."""
    try:
        replay, *later = load_replay(path).flights[index:] or load_replay(path).flights
        campaign, shift = stage(replay, path, game.registry)
        onward = partial(watch, game, path, back, index + 1) if later else None
        game.show(Viewer(game, campaign, Playback(replay, shift), back, onward))
    except ContentError as error:
        game.troubles.tell("replay_broken", error)
