from unittest.mock import create_autospec

import numpy as np
import pytest
from arcade import key

from components.units import STEP, steps
from hovercab.art import lettering, sprite
from hovercab.loading.campaigns import Campaign
from hovercab.loading.mods.registry import ModRegistry
from hovercab.sound.player import SoundPlayer
from hovercab.store.profile import Profile
from hovercab.ui.audio.soundtrack import Soundtrack
from hovercab.ui.audio.voices import Voices
from hovercab.ui.flows.dropping import accept_drops
from hovercab.ui.flows.front import show_title
from hovercab.ui.flows.workshop import Workshop
from hovercab.ui.window import GameWindow
from tests.fake_gamepad import Gamepad
from tests.helpers import LIBRARY

# The gate is straight above the start, so holding one key clears it.
STRAIGHT_UP = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\n"


class Player:
    """At the real window, with no display, and with a record in place of a loudspeaker."""

    def __init__(self, folder, home):
        self.paths = [folder / "one.txt", folder / "two.txt"]
        for path in self.paths:
            path.write_text(f"name {path.stem}\n{STRAIGHT_UP}")
        registry = ModRegistry(folder=home / "mods")
        registry.base = Campaign(
            key="Short", name="Short", shifts=tuple(self.paths), library=LIBRARY
        )
        self.heard = create_autospec(SoundPlayer, instance=True)
        soundtrack = Soundtrack(self.heard, Voices(), LIBRARY)
        self.game = GameWindow(registry, Profile(home), soundtrack, (640, 400))
        accept_drops(self.game)

    @property
    def scene(self):
        return type(self.game.current_view).__name__

    @property
    def flight(self):
        return self.game.scene.show.flight

    def part(self, kind):
        return self.flight.world.get(self.flight.craft, kind)

    def title(self):
        show_title(self.game)

    def choose(self, *names):
        """By keys: down to its row, and then along it."""
        for name in names:
            menu = self.game.scene.menu
            wanted = next(item for item in menu.items if item.name == name)
            for _ in range(2 * len(menu.items)):
                if menu.chosen is not wanted:
                    beside = menu.chosen.middle[1] == wanted.middle[1] and not menu.chosen.adjust
                    self.tap(key.RIGHT if beside else key.DOWN)
            assert menu.chosen is wanted
            self.tap(key.ENTER)

    def plug_in(self):
        return Gamepad(self)

    def play(self, text=STRAIGHT_UP):
        """As `hovercab play` does."""
        path = self.paths[0].with_name("mine.txt")
        path.write_text(text)
        self.workshop = Workshop(self.game, self.game.campaign, LIBRARY.load(path))
        self.workshop.fly()
        return path

    def send(self, event, *arguments):
        self.game.dispatch_event(event, *arguments)
        self.game.dispatch_events()

    def tap(self, *symbols):
        for symbol in symbols:
            self.send("on_key_press", symbol, 0)
            self.send("on_key_release", symbol, 0)

    def hold(self, symbol, seconds):
        self.send("on_key_press", symbol, 0)
        self.wait(seconds)
        self.send("on_key_release", symbol, 0)

    def wait(self, seconds):
        for _ in range(steps(seconds) // 4):
            self.game.on_update(4 * STEP)

    def look(self):
        """By row and column, from the top."""
        self.game.on_draw()
        width, height = self.game.get_framebuffer_size()
        data = self.game.ctx.screen.read(viewport=(0, 0, width, height))
        return np.frombuffer(data, np.uint8).reshape(height, width, 3)[::-1].astype(int)


@pytest.fixture
def player(tmp_path, home, monkeypatch, no_shipped_mods):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(Voices, "_make", lambda _, it: (it.text, it.voice, it.language))
    player = Player(tmp_path, home)
    yield player
    player.game.hide_view()
    player.game.soundtrack.close()
    player.game.close()


@pytest.fixture
def squeezed(monkeypatch):
    """The texts that are cut, or made much smaller, to fit their places."""
    texts, fitted = set(), lettering.fitted

    def watched(text, size, *more, **options):
        shown, shown_size = fitted(text, size, *more, **options)
        if shown != text or shown_size < 0.8 * size:
            texts.add(text)
        return shown, shown_size

    monkeypatch.setattr(lettering, "fitted", watched)
    sprite.remembered.cache_clear()  # so that every text is written anew
    sprite._living.clear()
    return texts
