"""Opens the window, and runs the game in it."""

from contextlib import closing

import arcade

from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift
from hovercab.sound.player import SoundPlayer
from hovercab.speech.speaker import Speaker
from hovercab.store.profile import Profile, home_folder
from hovercab.ui.drawing.screen import Size, letterbox
from hovercab.ui.flows.front import show_title
from hovercab.ui.flows.workshop import Workshop
from hovercab.ui.hearing.soundtrack import Soundtrack
from hovercab.ui.hearing.voices import Voices
from hovercab.ui.window import FIRST_SIZE, GameWindow

GAMEPADS_AFTER = 0.2  # seconds: the first picture does not wait for them


def launch(library: Library, shift: Shift | None) -> None:
    """On the title, or straight in a shift. Returns when the player has left."""
    size = _first_size()  # with no display this fails, before the sound is started
    with closing(Soundtrack(SoundPlayer(), Voices(Speaker()), library.effects)) as soundtrack:
        game = GameWindow(library, Profile(home_folder()), soundtrack, size)
        if shift is None:
            show_title(game)
        else:
            Workshop(game, shift).fly()
        arcade.schedule_once(lambda _: game.gamepads.watch(), GAMEPADS_AFTER)
        game.run()


def _first_size() -> Size:
    """Two pixels a unit, or on a smaller display most of it."""
    width, height = arcade.get_display_size()
    if width >= FIRST_SIZE[0] and height >= FIRST_SIZE[1]:
        return FIRST_SIZE
    return letterbox(width * 7 // 8, height * 7 // 8)[2:]
