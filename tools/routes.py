"""The way from the title to each scene, and back. A monkey would not find them all by chance."""

from collections.abc import Callable
from itertools import cycle, islice

from pyglet.window import key

from hovercab.ui.scenes.title import Title
from hovercab.ui.window import GameWindow
from tools.monkey import Hands

# The gate is straight above the start, so holding one key clears it.
EASY_SHIFT = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\n"

# A step is the name of a choice in a menu, or in capitals something to do.
# A career is flown in a campaign of two easy shifts, and SHIFT is any of the game's own.
ROUTES = (
    "",
    "help",
    "scores",
    "badges",
    "mods",
    "settings",
    "settings controls",
    "editor",
    "shifts",
    "shifts SHIFT",
    "shifts SHIFT practise",
    "shifts SHIFT race_gold",
    "shifts SHIFT race_ace",
    "shifts SHIFT watch_ace",
    "start",
    "start fly PAUSE",
    "start fly PAUSE to_title new_career",
    "start fly CRASH",
    "start fly CLEAR",
    "start fly CLEAR again",
    "start fly CLEAR next BACK replays",
    "start fly CLEAR next fly CLEAR finish",
    "start fly CLEAR next fly CLEAR finish sign",
)
WAYS_OUT = "to_title", "to_shifts", "ed_to_editor", "back", "done", "next", "finish", "sign"
MOST_STEPS_HOME = 40


class Guide:
    """Goes from the title to each scene, as a player does. `wait` lets some seconds pass."""

    def __init__(self, game: GameWindow, hands: Hands, wait: Callable[[float], None]) -> None:
        self._game = game
        self._hands = hands
        self._wait = wait

    def follow(self, route: str) -> None:
        for step in route.split():
            match step:
                case "PAUSE":
                    self._hold(0, key.P)
                case "BACK":
                    self._hold(0, key.ESCAPE)
                case "CLEAR":
                    self._wait(3)  # the passenger gets in
                    self._hold(2.5, key.UP)
                case "CRASH":
                    self._hold(16, key.UP, key.RIGHT)
                case _:
                    self._hands.click_on(self._hands.choices[step])
            self._wait(0.2)

    def go_home(self) -> None:
        """From wherever a monkey has left the game; or a TimeoutError, if it is stuck."""
        hands = self._hands
        # Without a menu: a flight pauses, a replay ends, and the editor asks and then discards.
        tries = cycle(("b", "cross_down", "a", None))
        for button in islice(tries, MOST_STEPS_HOME):
            self._wait(0.2)
            if isinstance(self._game.scene, Title):
                return
            if name := next((name for name in WAYS_OUT if name in hands.choices), None):
                hands.click_on(hands.choices[name])
            elif hands.choices:
                hands.tap_on_a_gamepad("b")
            elif button:
                hands.tap_on_a_gamepad(button)
            else:
                hands.send("on_deactivate")
                self._wait(0.2)
                hands.send("on_activate")
        raise TimeoutError(f"stuck in {type(self._game.scene).__name__}")

    def _hold(self, seconds: float, *symbols: int) -> None:
        for symbol in symbols:
            self._hands.send("on_key_press", symbol, 0)
        self._wait(seconds)
        for symbol in symbols:
            self._hands.send("on_key_release", symbol, 0)
