"""The way from the title to each scene, and back. A monkey would not find them all by chance."""

from collections.abc import Callable
from itertools import cycle, islice
from random import Random
from typing import Any, get_args

from pyglet.window import key

from components.matches import Way
from hovercab.editor.scene import Editor
from hovercab.ui.failure import back_to_the_title
from hovercab.ui.flows.workshop import Workshop
from hovercab.ui.lineup import USUAL_RIVAL
from hovercab.ui.scenes.pages.join import Join
from hovercab.ui.scenes.pages.shifts import Shifts
from hovercab.ui.scenes.title import Title
from hovercab.ui.window import GameWindow
from tools.monkey import FakeGamepad, Hands

# The gate is straight above the start, so holding one key clears it.
EASY_SHIFT = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\n"
EASY, SCRATCH = "Easy", "Scratch"  # two mods: one of that shift, and one that is for ever edited

# A step is the name of a choice in a menu, or in capitals something to do.
# A career, and a run that is continued, begin with an easy shift. SHIFT is any of the game's own.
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
    "start",
    "start fly PAUSE",
    "start fly PAUSE to_title new_career",
    "start fly CRASH",
    "start fly CLEAR",
    "start fly CLEAR again",
    "start fly CLEAR next BACK replays",
    "start fly CLEAR next fly CLEAR finish",
    "start fly CLEAR next fly CLEAR finish credits",
    "start fly CLEAR next fly CLEAR finish credits BACK",
    "start fly WAIT RESTART",
    "rush",
    "long_night",
    "long_night start",
    "long_night continue offer+1 CLEAR",
    "long_night continue offer+1 CLEAR garage",
    "daily continue offer+1 CRASH",
    "several_players",
    "several_players match_go_on",
    "several_players match_go_on EASY fly COUNT CLEAR",
    "several_players GAMEPAD match_go_on fly UNPLUG",
)
# These end in the air, by the name of their mode.
FLIGHTS = {
    "career": "shifts new_career fly",
    "practice": "shifts SHIFT practise",
    "race for a medal": "shifts SHIFT race_gold",
    "race against the ace": "shifts SHIFT race_ace",
    "Rush": "rush FIRST fly",
    "Long Night": "long_night continue offer+1 CLEAR garage FIRST next offer+2",
    "daily": "daily start offer+3",
    **{way: f"several_players FOUR match_go_on ANY WAY={way} fly" for way in get_args(Way)},
    "replay": "shifts SHIFT watch_ace",
    "hovercab play": "PLAY",
}
WAYS_OUT = (
    *("to_title", "to_shifts", "ed_to_editor", "match_change"),
    *("back", "done", "garage", "next", "finish", "credits", "sign"),
)
MOST_STEPS_HOME, MOST_PAGES = 40, 3


class Guide:
    """Goes from the title to each scene, as a player does. `wait` lets some seconds pass."""

    def __init__(self, game: GameWindow, hands: Hands, wait: Callable[[float], None]) -> None:
        self._game = game
        self._hands = hands
        self._wait = wait
        self._chance, self._pad = Random(0), FakeGamepad()

    def follow(self, route: str) -> None:
        for step in route.split():
            scene: Any = self._game.scene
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
                case "WAIT":
                    self._wait(16)  # so long that a restart is asked about
                case "COUNT":
                    self._wait(2)
                case "RESTART":
                    self._hold(0, key.R)
                case "FIRST":
                    self._choose(next(iter(self._hands.choices)))
                case "FOUR":
                    for seat in scene.lineup.seats[1:]:
                        seat.driver = self._chance.choice((USUAL_RIVAL, "novice", "expert"))
                case "GAMEPAD":
                    self._game.gamepads.on_connect(self._pad)
                    self._hands.tap_on_a_gamepad("x", self._pad)
                case "UNPLUG":
                    self._game.gamepads.on_disconnect(self._pad)
                case "ANY":
                    campaigns = [it for it in self._game.registry.campaigns() if it.has_career]
                    campaign = self._chance.choice(campaigns)
                    scene.choose(campaign, self._chance.choice(campaign.career))
                case "EASY":
                    scene.choose(self._game.campaign, self._game.campaign.shifts[0])
                case "PLAY":
                    campaign, path = self._game.registry.locate(f"{SCRATCH}/1")
                    Workshop(self._game, campaign, campaign.library.load(path)).fly()
                case _ if step.startswith("WAY="):
                    scene.lineup.way = step.removeprefix("WAY=")
                case _:
                    self._choose(step.replace("+", " "))
            self._wait(0.2)

    def go_home(self) -> None:
        """From wherever a monkey has left the game; or a TimeoutError, if it is stuck."""
        hands = self._hands
        tries = cycle(("b", None))  # without a menu: a replay ends, and a flight pauses
        for button in islice(tries, MOST_STEPS_HOME):
            self._wait(0.2)
            if isinstance(self._game.scene, Title):
                return
            if any(isinstance(it, Workshop) for it in self._game.overlays):
                back_to_the_title(self._game)  # its only way out is to quit
            elif isinstance(self._game.scene, Editor):
                self._leave_the_editor(self._game.scene)
            elif isinstance(self._game.scene, Join):
                self._hold(0, key.ESCAPE)  # a gamepad would take a seat
            elif name := next((name for name in WAYS_OUT if name in hands.choices), None):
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

    def _leave_the_editor(self, editor: Editor) -> None:
        """Each Back gives up one thing, and the last asks about unsaved work."""
        dialog = editor.state.dialog
        if dialog and any(widget.name == "discard" for widget in dialog.widgets()):
            self._hands.send("on_text_motion", key.MOTION_DOWN)
            self._hold(0, key.ENTER)
        else:
            self._hands.tap_on_a_gamepad("b")

    def _choose(self, name: str) -> None:
        """On a long campaign's map, a shift may be some pages on."""
        for _ in range(MOST_PAGES):
            if name not in self._hands.choices and isinstance(self._game.scene, Shifts):
                self._hands.click_on(self._hands.choices["campaign"])
        self._hands.click_on(self._hands.choices[name])

    def _hold(self, seconds: float, *symbols: int) -> None:
        for symbol in symbols:
            self._hands.send("on_key_press", symbol, 0)
        self._wait(seconds)
        for symbol in symbols:
            self._hands.send("on_key_release", symbol, 0)
