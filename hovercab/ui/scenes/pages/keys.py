"""The table of keys and buttons, in which each can be bound anew."""

from functools import partial
from math import ceil

from arcade import key
from msgspec.structs import replace

from components.shapes import Point
from components.units import SCREEN_WIDTH
from hovercab.art.interface.widgets import chip, stripe
from hovercab.art.lettering import CENTRE, LEFT, label
from hovercab.art.sprite import Sprite
from hovercab.art.style import MUTED, PALE, WHITE, YELLOW
from hovercab.render.flight_view import FlightView
from hovercab.render.ticker import LONGEST_FRAME
from hovercab.ui.controls.actions import Action, Signal
from hovercab.ui.controls.bindings import MOST_BUTTONS, MOST_KEYS, bound, rebind, unbind
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Choice, Item, Menu, row
from hovercab.ui.scenes.cards.question import Question
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.window import GameWindow

TOP, PITCH, SLOT_WIDTH = 84.0, 20.0, 74.0
KEYS_X, BUTTONS_X = 228.0, 398.0
PATIENCE_SECONDS = 5.0  # every button can be bound, so for a gamepad, waiting is the way out

Slot = tuple[Action, bool, int]  # whether it is the gamepad's, and its place


class Keys(Page):
    """The page on which keys and buttons are bound to actions."""

    heading = "controls"

    def __init__(self, game: GameWindow, backdrop: FlightView, back: Callback) -> None:
        super().__init__(game, backdrop, back)
        self._asking: Slot | None = None
        self._seconds_left = 0.0
        self._slots: dict[str, Slot] = {}  # by the names of their items
        slots = [
            self._item((action, gamepad, place), (x + place * (SLOT_WIDTH + 3), TOP + n * PITCH))
            for n, action in enumerate(Action)
            for gamepad, x, count in ((False, KEYS_X, MOST_KEYS), (True, BUTTONS_X, MOST_BUTTONS))
            for place in range(count)
        ]
        buttons = row(game, [("usual_controls", self._reset), ("back", back)], BUTTONS_Y, 150)
        self.menu = Menu(game, slots + buttons, grid=True)

    def advance(self, seconds: float) -> None:
        self._seconds_left -= min(seconds, LONGEST_FRAME)
        if self._seconds_left <= 0:
            self._asking = None

    def draw_contents(self, screen: Screen) -> None:
        words, middle = self.game.language, SCREEN_WIDTH / 2
        screen.put(label(words.text("keyboard"), 10, YELLOW, CENTRE, 150), KEYS_X + 38, TOP - 21)
        screen.put(label(words.text("gamepad"), 10, YELLOW, CENTRE, 150), BUTTONS_X + 77, TOP - 21)
        for n, action in enumerate(Action):
            y = TOP + n * PITCH
            screen.put(stripe(RIGHT_EDGE - LEFT_EDGE, PITCH - 2), middle, y)
            screen.put(label(words.text(f"action_{action}"), 10, PALE, LEFT, 130), LEFT_EDGE + 8, y)
        if self._asking:
            hint = words.text("press_button" if self._asking[1] else "press_key")
        else:
            hint = words.text("controls_note" + "_gamepad" * self.game.switchboard.gamepad_was_last)
        screen.put(label(hint, 9, WHITE if self._asking else MUTED, CENTRE, 540), middle, 343)

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        slot, empties = self._asking, signal in (key.DELETE, key.BACKSPACE)
        if slot is None and signal == "x" and Action.CONFIRM not in bound:
            slot, empties = self._slots.get(self.menu.chosen.name), True
        if slot is None:
            return False
        (action, gamepad, place), self._asking = slot, None
        if empties:
            self.game.change_settings(lambda now: unbind(now, action, place, gamepad=gamepad))
        elif isinstance(signal, str) == gamepad and signal != key.ESCAPE:
            self.game.change_settings(lambda now: rebind(now, action, place, signal))
            self.game.soundtrack.menu_chosen()
        return True

    def point(self, place: Point, pressed: bool) -> None:
        if self._asking is None:
            super().point(place, pressed)
        elif pressed:
            self._asking = None

    def _item(self, slot: Slot, middle: Point) -> Item:
        action, gamepad, place = slot

        def picture(chosen: bool) -> Sprite:
            signals = bound(self.game.settings, action, gamepad=gamepad)
            text = self.game.name_of(signals[place]) if place < len(signals) else ""
            if slot == self._asking:
                text = "•" * ceil(self._seconds_left)
            return chip(text, chosen, SLOT_WIDTH, 16)

        name = f"{action} {'button' if gamepad else 'key'} {place + 1}"
        self._slots[name] = slot
        return Item(name, middle, (SLOT_WIDTH, PITCH), picture, partial(self._ask, slot))

    def _ask(self, slot: Slot) -> None:
        self._asking, self._seconds_left = slot, PATIENCE_SECONDS

    def _reset(self) -> None:
        game = self.game

        def reset() -> None:
            game.change_settings(lambda now: replace(now, key_places={}, buttons={}))
            game.show(self)

        if game.settings.key_places or game.settings.buttons:
            choices: list[Choice] = [("back", partial(game.show, self)), ("usual_controls", reset)]
            game.show(Question(game, self.backdrop, "reset_controls", choices))
