"""The game's window. It shows one scene at a time, and holds what all scenes share."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from operator import attrgetter
from typing import TYPE_CHECKING, Protocol

import arcade
from msgspec.structs import replace

from components.shapes import Point
from hovercab.loading.campaigns import Campaign
from hovercab.loading.languages import Language, system_language
from hovercab.loading.mods.registry import ModRegistry
from hovercab.store.profile import Profile
from hovercab.store.settings import Settings
from hovercab.ui.audio.soundtrack import Soundtrack
from hovercab.ui.badge_news import BadgeNews
from hovercab.ui.controls.actions import ANSWERS, Action, Signal
from hovercab.ui.controls.bindings import bound, by_place, name_of
from hovercab.ui.controls.gamepads import Gamepads
from hovercab.ui.controls.inputs import Source
from hovercab.ui.controls.keyboard import place_of
from hovercab.ui.controls.pointer import StickPointer
from hovercab.ui.controls.switchboard import Switchboard
from hovercab.ui.desktop.window import DesktopWindow
from hovercab.ui.drawing.screen import Screen, Size
from hovercab.ui.frame_times import FrameTimes
from hovercab.ui.troubles import Troubles

if TYPE_CHECKING:
    from hovercab.ui.inspector.inspector import Inspected, Inspector

TITLE = "Hover Cab"


class Overlay(Protocol):
    """Something that runs beside every scene and is drawn over it, such as a notice."""

    def advance(self, seconds: float) -> None: ...
    def draw(self, screen: Screen) -> None: ...


class Scene(arcade.View):
    """One screen of the game. It is told of actions, from any device, and draws in units."""

    wants_pointer = True
    needs_pointer = False  # so a gamepad works it as a mouse would
    deaf_until_seen = False  # it may be slow to open, and an impatient press must choose nothing

    def __init__(self, game: GameWindow) -> None:
        super().__init__(game)
        self.game = game

    @property
    def inspected(self) -> Inspected | None:
        """Itself, if it shows a flight that the inspector can open."""
        return None

    def advance(self, seconds: float) -> None:
        """The time since the last frame has passed."""

    def draw(self, screen: Screen) -> None:
        """Draw the whole screen."""

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        """A press, before it becomes an action. Say whether it was taken here."""
        return False

    def act(self, action: Action) -> bool:
        """Say whether the action meant something here. A key's other actions are then dropped."""
        return False

    def point(self, place: Point, pressed: bool) -> None:
        """The mouse has moved here, or was pressed here."""

    def files_dropped(self) -> None:
        """A mod or a replay has been added."""

    def interrupt(self) -> None:
        """The player is no longer at the controls."""


class GameWindow(DesktopWindow):
    """The game's one window. It hands input to the scene that it shows, and has it drawn."""

    def __init__(
        self, registry: ModRegistry, profile: Profile, soundtrack: Soundtrack, size: Size
    ) -> None:
        self.registry = registry
        self.profile = profile
        self.soundtrack = soundtrack
        self.library, self.campaign = (
            registry.base.library,
            registry.base,
        )  # the latter is the title's
        self._consult_registry()
        self.switchboard = Switchboard(lambda: self.settings, self)
        self.inputs = self.switchboard.inputs
        self.gamepads = Gamepads(self._gamepad_moved, self._unplugged)
        self.stick_pointer = StickPointer(self)
        self._frame_times = FrameTimes()
        self._inspector: Inspector | None = None
        self.troubles = Troubles(profile.troubles, lambda: self.language)
        self.badge_news = BadgeNews(lambda: not self.scene.wants_pointer)
        self.overlays: list[Overlay] = [self.troubles, self.badge_news, self._frame_times]
        self.clean_ups = ExitStack()  # of the flow that is under way, in case it fails
        self.open_editor: Callable[[GameWindow, Callable[[], None]], object] | None = None
        self.scene = Scene(self)  # until the first is shown
        self._last_drawn: deque[Scene] = deque(maxlen=2)
        super().__init__(size, TITLE)
        self.surface = Screen(self.ctx)
        self._obey_settings()
        self.set_fullscreen(self.settings.full_screen)
        if self.settings.keys:
            self.change_settings(lambda now: by_place(now, self.place_of_symbol))

    @property
    def settings(self) -> Settings:
        return self.profile.settings.value

    @property
    def inspector(self) -> Inspector | None:
        """If it is open, and the scene shows a flight. Behind a card, it waits."""
        if not (self._inspector and (scene := self.scene.inspected)):
            return None
        self._inspector.follow(scene)
        return self._inspector

    def change_settings(self, how: Callable[[Settings], Settings]) -> None:
        bearing_on_words = attrgetter("language", "mods_off", "trusted_code")
        before = self.settings
        self.profile.settings.change(how)
        if bearing_on_words(self.settings) != bearing_on_words(before):
            self._consult_registry()
        if self.settings.full_screen != before.full_screen:
            self.set_fullscreen(self.settings.full_screen)
        self._obey_settings()

    def choose_campaign(self, campaign: Campaign) -> None:
        """For the title, now and when the game is next opened."""
        self.campaign, key = campaign, "" if campaign is self.registry.base else campaign.key
        if key != self.settings.campaign:
            self.change_settings(lambda now: replace(now, campaign=key))

    def language_for(self, campaign: Campaign) -> Language:
        """With what the campaign's mod adds to it."""
        if campaign.library is self.library:
            return self.language
        return self.registry.language(self.language.code, campaign.library)

    def show(self, scene: Scene) -> None:
        self.switchboard.begin_scene()
        self.stick_pointer.let_go()
        self.scene = scene
        self.set_mouse_visible(scene.wants_pointer or self.inspector is not None)
        self.show_view(scene)

    def key_for(self, action: Action) -> str:
        """What prompts call an action's key; or its button, while a gamepad is in use."""
        buttons = bound(self.settings, action, gamepad=self.switchboard.gamepad_was_last)
        signals = buttons or bound(self.settings, action, gamepad=False)
        return self.name_of(signals[0]) if signals else "–"

    def name_of(self, signal: Signal) -> str:
        """A button's name, or a key's as the player's own keyboard shows it."""
        label = self.label_at(signal) if isinstance(signal, int) else ""
        return label or name_of(signal, self.language)

    def abandon_flow(self) -> None:
        """Leave nothing running of a flow that has failed."""
        self.overlays = [self.troubles, self.badge_news, self._frame_times]
        self.clean_ups.close()

    def player_left(self) -> None:
        self.scene.interrupt()

    def release_keys(self) -> None:
        self.inputs.release()

    def toggle_full_screen(self) -> None:
        """From how the window is, which the desktop may have changed too."""
        wanted = not self.fullscreen
        self.set_fullscreen(wanted)
        self.change_settings(lambda now: replace(now, full_screen=wanted))

    def toggle_inspector(self, scene: Inspected) -> None:
        from hovercab.ui.inspector.inspector import Inspector  # the title does not wait for it

        if self._inspector:
            self._inspector.probe.detach()
        self._inspector = None if self._inspector else Inspector(scene)
        self.set_mouse_visible(self.scene.wants_pointer or self._inspector is not None)

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        if self._is_deaf:
            return True
        inspector = None if Action.INSPECT in bound else self.inspector
        if inspector and inspector.hear(signal, is_free=not bound):
            if bound:  # it was typed, and must not work the gear
                self.inputs.forget_taps()
            return True
        return self.scene.hear(signal, bound)

    def act(self, action: Action) -> bool:
        if action in ANSWERS:
            self.troubles.dismiss()
        match action:
            case Action.FULL_SCREEN:
                self.toggle_full_screen()
            case Action.FRAME_TIMES:
                self._frame_times.toggle()
            case Action.INSPECT if scene := self.scene.inspected:
                self.toggle_inspector(scene)
            case _:
                return self.scene.act(action)
        return True

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.switchboard.advance(delta_time)
        self.stick_pointer.advance(delta_time)
        for overlay in self.overlays:
            overlay.advance(delta_time)
        if inspector := self.inspector:
            inspector.advance(delta_time)
        if inspector and inspector.holds_time:
            self.soundtrack.rest()
        else:
            self.scene.advance(delta_time)

    def draw(self, dt: float) -> None:
        self._last_drawn.append(self.scene)
        super().draw(dt)

    def on_draw(self) -> None:
        size = self.get_framebuffer_size()
        with self.surface.frame(self.ctx.screen, size):
            self.scene.draw(self.surface)
            if inspector := self.inspector:
                inspector.draw(self.surface)
            for overlay in self.overlays:
                overlay.draw(self.surface)
            if self.scene.needs_pointer and self.switchboard.gamepad_was_last:
                self.stick_pointer.draw(self.surface)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.switchboard.move(Source(place_of(symbol)), 1)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.switchboard.move(Source(place_of(symbol)), 0)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        place = self.surface.in_units(x, y, self.get_size())
        (self.inspector or self.scene).point(place, pressed=False)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._is_deaf:
            return
        self.troubles.dismiss()
        place = self.surface.in_units(x, y, self.get_size())
        (self.inspector or self.scene).point(place, pressed=button == arcade.MOUSE_BUTTON_LEFT)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if inspector := self.inspector:
            inspector.scroll(scroll_y)

    def on_text(self, text: str) -> None:
        if inspector := self.inspector:
            inspector.write(text)

    @property
    def _is_deaf(self) -> bool:
        """Until the second frame: what is pressed while the first is drawn arrives after it."""
        return self.scene.deaf_until_seen and any(it is not self.scene for it in self._last_drawn)

    def _gamepad_moved(self, source: Source, level: float) -> None:
        if self.scene.needs_pointer and self.stick_pointer.take(source, level):
            self.switchboard.gamepad_was_last = True
            level = 0  # in case it has been down since the scene before
        self.switchboard.move(source, level)

    def _unplugged(self, pad: Hashable) -> None:
        self.stick_pointer.let_go()
        self.switchboard.lose(pad)
        self.player_left()

    def _consult_registry(self) -> None:
        now, registry = self.settings, self.registry
        registry.switched_off, registry.consents = now.mods_off, now.trusted_code
        self.language = registry.language(now.language or system_language(), self.library)

    def _obey_settings(self) -> None:
        now = self.settings
        self.surface.apply(now)
        self.soundtrack.player.set_volumes(now.music / 100, now.effects / 100, now.voices / 100)
