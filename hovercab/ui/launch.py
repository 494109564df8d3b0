"""Opens the window, and runs the game in it."""

from contextlib import closing

from hovercab.loading.languages import system_language
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift
from hovercab.sound.player import SoundPlayer
from hovercab.speech.speaker import Speaker
from hovercab.ui.flow import show_title
from hovercab.ui.hearing.soundtrack import Soundtrack
from hovercab.ui.hearing.voices import Voices
from hovercab.ui.window import GameWindow
from hovercab.ui.workshop import Workshop


def launch(library: Library, shift: Shift | None) -> None:
    """On the title, or straight in a shift. Returns when the player has left."""
    language, effects = library.language(system_language()), library.effects
    with closing(Soundtrack(SoundPlayer(), Voices(Speaker()), effects)) as soundtrack:
        game = GameWindow(library, language, soundtrack)
        if shift is None:
            show_title(game)
        else:
            Workshop(game, shift).fly()
        game.run()
