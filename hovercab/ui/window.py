"""The window, and what outlasts any one scene."""

from math import inf
from typing import Protocol

import arcade
import pyglet

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, STEP
from hovercab.loading.languages import Language
from hovercab.loading.library import Library
from hovercab.ui.actions import Action, key_name
from hovercab.ui.drawing.screen import Screen, letterbox
from hovercab.ui.hearing.soundtrack import Soundtrack
from hovercab.ui.inputs import Inputs

TITLE = "Hover Cab"
FIRST_SIZE = 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT
FOCUS_GRACE = 0.05  # seconds. On its way to a window, the focus may first be reported as lost.


class Overlay(Protocol):
    """Runs beside every scene, and is drawn over it."""

    def advance(self, seconds: float) -> None: ...
    def draw(self, screen: Screen) -> None: ...


class Scene(arcade.View):
    """It is told of actions, never of keys, and draws in units."""

    def __init__(self, game: "GameWindow") -> None:
        super().__init__(game)
        self.game = game

    def advance(self, seconds: float) -> None:
        """The time since the last frame has passed."""

    def draw(self, screen: Screen) -> None:
        """Draw the whole screen."""

    def act(self, action: Action) -> bool:
        """Say whether the action meant something here. A key's other actions are then dropped."""
        return False

    def point(self, place: Point, pressed: bool) -> None:
        """The mouse has moved here, or was pressed here."""

    def interrupt(self) -> None:
        """The player is no longer at the controls."""


class GameWindow(arcade.Window):
    def __init__(
        self,
        library: Library,
        language: Language,
        soundtrack: Soundtrack,
        size: tuple[int, int] = FIRST_SIZE,
    ) -> None:
        self.library, self.language, self.soundtrack = library, language, soundtrack
        self.inputs = Inputs()
        self._until_away, self._size_as_a_window = inf, size
        self.overlays: list[Overlay] = []
        self.scene = Scene(self)  # until the first is shown
        super().__init__(
            *size,
            TITLE,
            resizable=True,
            antialiasing=False,  # the edges are smoothed as the pictures are baked
            vsync=True,
            update_rate=STEP,
            draw_rate=STEP,
            enable_polling=False,
        )
        self.surface = Screen(self.ctx)

    def show(self, scene: Scene) -> None:
        self.inputs.forget_taps()
        self.scene = scene
        self.show_view(scene)

    def key_for(self, action: Action) -> str:
        """The name of the key that help and prompts show."""
        return key_name(self.inputs.bindings[action][0], self.language)

    def toggle_full_screen(self) -> None:
        self._release_keys()
        if self.fullscreen:
            self.set_fullscreen(False)
            self.set_size(*self._size_as_a_window)  # pyglet goes back to the very first size
        else:
            self._size_as_a_window = self.get_size()
            self.set_fullscreen(True)

    def leave(self) -> None:
        pyglet.app.exit()

    def on_update(self, delta_time: float) -> None:
        if self._until_away <= 0:
            self._until_away = inf
            self.scene.interrupt()
        self._until_away -= delta_time
        for overlay in self.overlays:
            overlay.advance(delta_time)
        self.scene.advance(delta_time)

    def on_draw(self) -> None:
        size = self.get_framebuffer_size()
        with self.surface.frame(self.ctx.screen, size):
            self.scene.draw(self.surface)
            for overlay in self.overlays:
                overlay.draw(self.surface)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        for action in self.inputs.press(symbol):
            if self.scene.act(action):
                break

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # Not on the press: the window is made anew, and would miss the release.
        if Action.FULL_SCREEN in self.inputs.release(symbol):
            self.toggle_full_screen()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.scene.point(self._in_units(x, y), pressed=False)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.scene.point(self._in_units(x, y), pressed=button == arcade.MOUSE_BUTTON_LEFT)

    def on_deactivate(self) -> None:
        self._release_keys()
        self._until_away = FOCUS_GRACE

    def on_activate(self) -> None:
        self._until_away = inf

    def _release_keys(self) -> None:
        self.inputs.release_all()
        # On X11, pyglet would take the next press of a key that it thinks is down for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    def _in_units(self, x: float, y: float) -> Point:
        left, bottom, width, height = letterbox(*self.get_size())
        return (x - left) / width * SCREEN_WIDTH, (1 - (y - bottom) / height) * SCREEN_HEIGHT
