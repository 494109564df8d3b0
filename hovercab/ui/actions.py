"""What a player can ask for, and the keys that ask for it."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from pyglet.window import key

from hovercab.loading.languages import Language


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    GEAR = auto()
    PAUSE = auto()
    RESTART = auto()
    CONFIRM = auto()
    BACK = auto()
    FULL_SCREEN = auto()


Bindings: TypeAlias = Mapping[Action, tuple[int, ...]]  # help shows the first of each

DEFAULT_KEYS: Bindings = {
    Action.UP: (key.UP, key.W),
    Action.DOWN: (key.DOWN, key.S),
    Action.LEFT: (key.LEFT, key.A),
    Action.RIGHT: (key.RIGHT, key.D),
    Action.GEAR: (key.SPACE, key.G),
    Action.PAUSE: (key.P, key.ESCAPE),
    Action.RESTART: (key.R,),
    Action.CONFIRM: (key.ENTER, key.NUM_ENTER),
    Action.BACK: (key.ESCAPE,),
    Action.FULL_SCREEN: (key.F11,),
}


def key_name(symbol: int, language: Language) -> str:
    name: str = key.symbol_string(symbol)
    return language.interface.get(f"key_{name.lower()}", name.strip("_"))
