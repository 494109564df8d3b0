"""Random keys, clicks, resizes, lost focus and gamepads, sent to the real window."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from pyglet.math import Vec2
from pyglet.window import key, mouse

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.ui.drawing.screen import letterbox
from hovercab.ui.window import GameWindow

DEEDS_A_SECOND = 8
MOST_GAMEPADS = 3
STEERING_KEYS = [key.UP, key.W] * 3 + [key.LEFT, key.RIGHT, key.DOWN, key.A, key.D, key.SPACE]
COMMON_KEYS = [key.UP] * 4 + [key.ENTER] * 3 + [key.DOWN, key.LEFT, key.RIGHT] * 2 + [key.ESCAPE]
OTHER_KEYS = [
    *range(key.SPACE, key._9 + 1),
    *range(key.A, key.Z + 1),
    *(key.TAB, key.BACKSPACE, key.DELETE, key.HOME, key.END, key.PAGEUP, key.LSHIFT, key.LCTRL),
    *(key.F1, key.F2, key.F5, key.F11, key.F12, key.user_key(25)),
]
MODIFIERS = 0, 0, key.MOD_CTRL, key.MOD_SHIFT, key.MOD_CTRL | key.MOD_SHIFT, key.MOD_ALT
TEXTS = *"0123456789 -.,#>=aZß/", "{0}", "%s", "漢", "nan", "1e999"
MOTIONS = key.MOTION_BACKSPACE, key.MOTION_DELETE, key.MOTION_LEFT, key.MOTION_END_OF_LINE
BUTTONS = "a", "a", "b", "x", "y", "start", "leftshoulder", "back"
MOUSE_BUTTONS = *[mouse.LEFT] * 4, mouse.MIDDLE, mouse.RIGHT
SIZES = (640, 400), (640, 400), (800, 500), (333, 700), (1000, 250), (64, 48), (1, 1)


class _Gamepad:
    """A stand-in for a gamepad. Its events are sent straight to the game."""

    def open(self) -> None: ...
    def push_handlers(self, listener: object) -> None: ...


FakeGamepad: Any = _Gamepad  # in place of pyglet's Controller


class Hands:
    """Sends key and mouse events to the window, as the system would."""

    def __init__(self, game: GameWindow) -> None:
        self._game = game

    @property
    def choices(self) -> dict[str, Point]:
        """The places of what the scene's menu has, if it has one."""
        menu = getattr(self._game.scene, "menu", None)
        return {item.name: item.middle for item in menu.items} if menu else {}

    def send(self, event: str, *arguments: object) -> None:
        self._game.dispatch_event(event, *arguments)
        self._game.dispatch_events()

    def click(self, x: int, y: int, button: int = mouse.LEFT) -> None:
        self.send("on_mouse_motion", x, y, 0, 0)
        self.send("on_mouse_press", x, y, button, 0)
        self.send("on_mouse_release", x, y, button, 0)

    def click_on(self, place: Point) -> None:
        left, bottom, width, height = letterbox(*self._game.get_size())
        across, up = place[0] / SCREEN_WIDTH, 1 - place[1] / SCREEN_HEIGHT
        self.click(round(left + across * width), round(bottom + up * height))

    def tap_on_a_gamepad(self, button: str, pad: Any = None) -> None:
        pad = pad or FakeGamepad()
        self._game.gamepads.on_button_press(pad, button)
        self._game.gamepads.on_button_release(pad, button)


class Monkey:
    """A player who does things at random, from a seed. Now and then it does one of `chores`."""

    def __init__(self, game: GameWindow, seed: int, *chores: Callable[[], None]) -> None:
        self._game = game
        self._chance = Random(seed)
        self._hands = Hands(game)
        self._send = self._hands.send
        self._releases: list[tuple[float, Callable[[], object]]] = []  # each with its time
        self._pads: list[Any] = []
        self._now = 0.0
        seldom: dict[Callable[[], None], float] = dict.fromkeys((self._resize, *chores), 0.15)
        self._in_flight = {self._steer: 20, **seldom}
        self._weights = {
            self._press_a_common_key: 40,
            self._press_any_key: 14,
            self._click: 14,
            self._click_a_choice: 8,
            self._drag: 8,
            self._scroll: 2,
            self._type: 5,
            self._use_a_gamepad: 7,
            self._plug_or_pull: 1,
            self._look_away: 0.7,
            **seldom,
        }

    def advance(self, seconds: float, *, flying: bool = False) -> bool:
        """Say whether it did something new. While it is `flying`, it keeps out of the menus."""
        weights = self._in_flight if flying else self._weights
        self._now += seconds
        self._let_go(self._now)
        if acts := self._chance.random() < seconds * DEEDS_A_SECOND:
            self._chance.choices(list(weights), list(weights.values()))[0]()
        return acts

    def let_go_of_all(self) -> None:
        self._let_go(float("inf"))

    def _let_go(self, until: float) -> None:
        due = [release for time, release in self._releases if time <= until]
        self._releases = [(time, release) for time, release in self._releases if time > until]
        for release in due:
            release()

    def _later(self, release: Callable[..., object], *arguments: object) -> None:
        seconds = self._chance.choice((0, 0.05, 0.1, 0.3, 0.3, 2.5))
        self._releases.append((self._now + seconds, partial(release, *arguments)))

    def _press(self, symbol: int, modifiers: int) -> None:
        self._send("on_key_press", symbol, modifiers)
        self._later(self._send, "on_key_release", symbol, 0)

    def _steer(self) -> None:
        self._press(self._chance.choice(STEERING_KEYS), 0)

    def _press_a_common_key(self) -> None:
        self._press(self._chance.choice(COMMON_KEYS), 0)

    def _press_any_key(self) -> None:
        self._press(self._chance.choice(OTHER_KEYS), self._chance.choice(MODIFIERS))

    def _type(self) -> None:
        self._send("on_text", self._chance.choice(TEXTS))
        if self._chance.random() < 0.3:
            self._send("on_text_motion", self._chance.choice(MOTIONS))

    def _anywhere(self) -> tuple[int, int]:
        width, height = self._game.get_size()
        return self._chance.randint(-5, width + 5), self._chance.randint(-5, height + 5)

    def _click(self) -> None:
        self._hands.click(*self._anywhere(), self._chance.choice(MOUSE_BUTTONS))

    def _click_a_choice(self) -> None:
        if places := list(self._hands.choices.values()):
            self._hands.click_on(self._chance.choice(places))

    def _drag(self) -> None:
        place = self._anywhere()
        button = self._chance.choice(MOUSE_BUTTONS)
        self._send("on_mouse_press", *place, button, 0)
        for _ in range(3):
            before, place = place, self._anywhere()
            moved = place[0] - before[0], place[1] - before[1]
            self._send("on_mouse_drag", *place, *moved, button, 0)
        self._later(self._send, "on_mouse_release", *place, button, 0)

    def _scroll(self) -> None:
        self._send("on_mouse_scroll", *self._anywhere(), 0, self._chance.randint(-6, 6))

    def _plug_or_pull(self) -> None:
        if self._chance.randrange(MOST_GAMEPADS) < len(self._pads):
            self._game.gamepads.on_disconnect(self._pads.pop(0))
        else:
            self._pads.append(FakeGamepad())
            self._game.gamepads.on_connect(self._pads[-1])

    def _use_a_gamepad(self) -> None:
        if not self._pads:
            return
        gamepads, chance = self._game.gamepads, self._chance
        pad, button = chance.choice(self._pads), chance.choice(BUTTONS)
        if chance.random() < 0.5:
            gamepads.on_button_press(pad, button)
            self._later(gamepads.on_button_release, pad, button)
        else:
            way = Vec2(chance.uniform(-1, 1), chance.uniform(-1, 1))
            gamepads.on_stick_motion(pad, "leftstick", way)
            self._later(gamepads.on_stick_motion, pad, "leftstick", Vec2())

    def _look_away(self) -> None:
        self._send("on_deactivate")
        self._later(self._send, "on_activate")

    def _resize(self) -> None:
        if not self._game.fullscreen:
            self._game.set_size(*self._chance.choice(SIZES))
