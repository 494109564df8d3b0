"""The window, and what outlasts any one scene."""

from collections.abc import Callable, Hashable
from math import inf
from operator import attrgetter
from pathlib import Path
from typing import Protocol

import arcade
import pyglet
from msgspec.structs import replace
from pyglet.image import ImageData

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, STEP
from hovercab.art.icon import paint_icon
from hovercab.loading.campaigns import Campaign
from hovercab.loading.languages import Language, system_language
from hovercab.loading.mistakes import ContentError
from hovercab.loading.mods.shelf import Shelf
from hovercab.replay.file import SUFFIX
from hovercab.store.installing import install
from hovercab.store.profile import Profile
from hovercab.store.settings import Settings
from hovercab.ui.controls.actions import ANSWERS, Action, Signal
from hovercab.ui.controls.bindings import bound, name_of
from hovercab.ui.controls.gamepads import Gamepads
from hovercab.ui.controls.inputs import Source
from hovercab.ui.controls.switchboard import Switchboard
from hovercab.ui.drawing.screen import Screen, Size, letterbox
from hovercab.ui.frame_times import FrameTimes
from hovercab.ui.hearing.soundtrack import Soundtrack
from hovercab.ui.scenes.scene import Scene
from hovercab.ui.troubles import Troubles

TITLE = "Hover Cab"
FIRST_SIZE = 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT
ICON_SIDES = 32, 128
HIDDEN_FRAME = 0.1  # seconds
FOCUS_GRACE = 0.05  # seconds. On its way to a window, the focus may first be reported as lost.


def first_size() -> Size:
    """Two pixels a unit, or on a smaller display most of it."""
    width, height = arcade.get_display_size()
    if width >= FIRST_SIZE[0] and height >= FIRST_SIZE[1]:
        return FIRST_SIZE
    return letterbox(width * 7 // 8, height * 7 // 8)[2:]


class Overlay(Protocol):
    """Runs beside every scene, and is drawn over it."""

    def advance(self, seconds: float) -> None: ...
    def draw(self, screen: Screen) -> None: ...


class GameWindow(arcade.Window):
    # arcade does not hand `file_drops` on to pyglet, which keeps it under this name.
    _file_drops = property(lambda _: True, lambda *_: None)

    def __init__(
        self,
        shelf: Shelf,
        profile: Profile,
        soundtrack: Soundtrack,
        size: tuple[int, int] = FIRST_SIZE,
    ) -> None:
        self.shelf, self.profile, self.soundtrack = shelf, profile, soundtrack
        self.library, self.campaign = shelf.base.library, shelf.base  # the latter is the title's
        self._consult_shelf()
        self.switchboard = Switchboard(lambda: self.settings, self)
        self.inputs = self.switchboard.inputs
        self.gamepads = Gamepads(self._moved, self._unplugged)
        self._frame_times = FrameTimes()
        self.troubles = Troubles(profile.troubles, lambda: self.language)
        self.drop_overlays()
        self._until_away, self._size_as_a_window = inf, size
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
        self._obey_settings()
        self._match_full_screen()

    @property
    def settings(self) -> Settings:
        return self.profile.settings.value

    def change_settings(self, how: Callable[[Settings], Settings]) -> None:
        bearing_on_words = attrgetter("language", "mods_off", "trusted_code")
        before = bearing_on_words(self.settings)
        self.profile.settings.change(how)
        if bearing_on_words(self.settings) != before:
            self._consult_shelf()
        self._obey_settings()

    def choose_campaign(self, campaign: Campaign) -> None:
        """For the title, now and when the game is next opened."""
        self.campaign, key = campaign, "" if campaign is self.shelf.base else campaign.key
        if key != self.settings.campaign:
            self.change_settings(lambda now: replace(now, campaign=key))

    def language_for(self, campaign: Campaign) -> Language:
        """With what the campaign's mod adds to it."""
        if campaign.library is self.library:
            return self.language
        return self.shelf.language(self.language.code, campaign.library)

    def show(self, scene: Scene) -> None:
        self.switchboard.begin_scene()
        self.set_mouse_visible(scene.wants_pointer)
        self.scene = scene
        self.show_view(scene)

    def key_for(self, action: Action) -> str:
        """What prompts call an action's key; or its button, while a gamepad is in use."""
        buttons = bound(self.settings, action, gamepad=self.switchboard.gamepad_was_last)
        signals = buttons or bound(self.settings, action, gamepad=False)
        return name_of(signals[0], self.language) if signals else "–"

    def drop_overlays(self) -> None:
        """All but the window's own."""
        self.overlays: list[Overlay] = [self.troubles, self._frame_times]

    def show_icon(self) -> None:
        pixels = {side: paint_icon(self.library, side)[::-1].tobytes() for side in ICON_SIDES}
        self.set_icon(*(ImageData(side, side, "RGBA", data) for side, data in pixels.items()))

    def leave(self) -> None:
        pyglet.app.exit()

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        return self.scene.hear(signal, bound)

    def act(self, action: Action) -> bool:
        if action in ANSWERS:
            self.troubles.dismiss()
        match action:
            case Action.FULL_SCREEN:
                self.change_settings(lambda now: replace(now, full_screen=not self.fullscreen))
            case Action.FRAME_TIMES:
                self._frame_times.toggle()
            case _:
                return self.scene.act(action)
        return True

    def on_update(self, delta_time: float) -> None:
        if self._until_away <= 0:
            self._until_away = inf
            self.scene.interrupt()
        self._until_away -= delta_time
        self.switchboard.advance(delta_time)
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
        self._moved(Source(symbol), 1)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._moved(Source(symbol), 0)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.scene.point(self.surface.in_units(x, y, self.get_size()), pressed=False)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.troubles.dismiss()
        place = self.surface.in_units(x, y, self.get_size())
        self.scene.point(place, pressed=button == arcade.MOUSE_BUTTON_LEFT)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._match_full_screen()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in map(Path, paths):
            is_replay = path.suffix.lower() == SUFFIX
            try:
                name = self.profile.replays.add(path) if is_replay else install(path, self.shelf)
                self.troubles.announce("replay_added" if is_replay else "mod_added", name)
            except ContentError as error:
                self.troubles.tell("replay_broken" if is_replay else "mod_broken", error)
        self.scene.files_dropped()

    def on_close(self) -> None:
        self.scene.interrupt()  # which keeps the flight
        super().on_close()

    def on_hide(self) -> None:
        """Nobody sees the frames, and no display holds them back."""
        self.set_update_rate(HIDDEN_FRAME)

    def on_show(self) -> None:
        self.set_update_rate(STEP)

    def on_deactivate(self) -> None:
        self._release_keys()
        self._until_away = FOCUS_GRACE

    def on_activate(self) -> None:
        self._until_away = inf

    def _moved(self, source: Source, level: float) -> None:
        self.switchboard.move(source, level)
        if level == 0:
            self._match_full_screen()

    def _unplugged(self, pad: Hashable) -> None:
        self.switchboard.lose(pad)
        self.scene.interrupt()

    def _consult_shelf(self) -> None:
        now, shelf = self.settings, self.shelf
        shelf.switched_off, shelf.consents = now.mods_off, now.trusted_code
        self.language = shelf.language(now.language or system_language(), self.library)

    def _obey_settings(self) -> None:
        now = self.settings
        self.surface.apply(now)
        self.soundtrack.player.set_volumes(now.music / 100, now.effects / 100, now.voices / 100)

    def _match_full_screen(self) -> None:
        """Only after a release: the window is made anew, and would miss one."""
        if self.settings.full_screen == self.fullscreen:
            return
        self._release_keys()
        if self.fullscreen:
            self.set_fullscreen(False)
            self.set_size(*self._size_as_a_window)  # pyglet goes back to the very first size
        else:
            self._size_as_a_window = self.get_size()
            self.set_fullscreen(True)

    def _release_keys(self) -> None:
        self.inputs.release()
        # On X11, pyglet would take the next press of a key that it thinks is down for a repeat.
        getattr(self, "pressed_keys", set()).clear()
