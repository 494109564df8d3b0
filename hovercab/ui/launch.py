"""Opens the window, and runs the game in it."""

import gc
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from hovercab.loading.mods.registry import ModRegistry
from hovercab.sound.player import SoundPlayer
from hovercab.store.home import home_folder

if TYPE_CHECKING:
    from hovercab.ui.window import GameWindow

GAMEPADS_AFTER = 0.2  # seconds: the first picture does not wait for them
ICON_AFTER = 0.5  # by when the title has read the cab's blueprint
SOUND_AFTER = 0.1  # nor for the sound process, which has much to do at first


def launch(registry: ModRegistry, begin: "Callable[[GameWindow], None]") -> None:
    """`begin` shows the first scene. Returns when the player has left."""
    gc.disable()  # nearly all that is made at the start lasts to the end
    # It must come before these imports, which are most of the time to start.
    import arcade
    import skia  # noqa: F401 (if the system lacks a library for it, no window is to open)

    from hovercab.store.profile import Profile
    from hovercab.ui.audio.soundtrack import Soundtrack
    from hovercab.ui.audio.voices import Voices
    from hovercab.ui.desktop.window import first_size
    from hovercab.ui.failure import run_through_failures
    from hovercab.ui.flows.dropping import accept_drops
    from hovercab.ui.window import GameWindow

    size, player = first_size(), SoundPlayer(at_once=False)
    with closing(Soundtrack(player, Voices(), registry.base.library)) as soundtrack:
        game = GameWindow(registry, Profile(home_folder()), soundtrack, size)
        accept_drops(game)
        begin(game)
        arcade.schedule_once(lambda _: game.show_icon(game.library), ICON_AFTER)
        arcade.schedule_once(lambda _: game.gamepads.watch(), GAMEPADS_AFTER)
        arcade.schedule_once(lambda _: player.start(), SOUND_AFTER)
        gc.freeze()  # so that no collection in mid-flight looks through it
        gc.enable()
        run_through_failures(game)
