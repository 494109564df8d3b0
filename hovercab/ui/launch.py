"""Opens the window, and runs the game in it."""

from contextlib import closing

import arcade

from hovercab.loading.languages import system_language
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift
from hovercab.sound.player import SoundPlayer
from hovercab.speech.speaker import Speaker
from hovercab.ui.drawing.screen import Size, letterbox
from hovercab.ui.flow import show_title
from hovercab.ui.hearing.soundtrack import Soundtrack
from hovercab.ui.hearing.voices import Voices
from hovercab.ui.window import FIRST_SIZE, GameWindow
from hovercab.ui.workshop import Workshop


def launch(library: Library, shift: Shift | None) -> None:
    """On the title, or straight in a shift. Returns when the player has left."""
    language, effects = library.language(system_language()), library.effects
    size = _first_size()  # with no display this fails, before the sound is started
    with closing(Soundtrack(SoundPlayer(), Voices(Speaker()), effects)) as soundtrack:
        game = GameWindow(library, language, soundtrack, size)
        if shift is None:
            show_title(game)
        else:
            Workshop(game, shift).fly()
        game.run()


def _first_size() -> Size:
    """Two pixels a unit, or on a smaller display most of it."""
    width, height = arcade.get_display_size()
    if width >= FIRST_SIZE[0] and height >= FIRST_SIZE[1]:
        return FIRST_SIZE
    return letterbox(width * 7 // 8, height * 7 // 8)[2:]
