"""From a replay's file to watching it."""

from pathlib import Path

from hovercab.loading.diagnostics import ContentError
from hovercab.replay.file import load_replay
from hovercab.replay.playback import Playback
from hovercab.replay.staging import stage
from hovercab.ui.menu import Callback
from hovercab.ui.scenes.viewer import Viewer
from hovercab.ui.window import GameWindow


def watch(game: GameWindow, path: Path, back: Callback) -> None:
    """One that cannot be played is told of, and the scene stays as it is."""
    try:
        replay = load_replay(path)
        campaign, shift = stage(replay, path, game.shelf)
        game.show(Viewer(game, campaign, Playback(replay, shift), back))
    except ContentError as error:
        game.troubles.tell("replay_broken", error)
