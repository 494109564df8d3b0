"""What a player can ask for, and the keys and buttons that usually ask for it."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from arcade import key

Signal: TypeAlias = int | str  # a key's place, or a gamepad's button, trigger or direction


class Action(StrEnum):
    """Something that a key or a button can be bound to."""

    UP = auto()
    LEFT = auto()
    RIGHT = auto()
    DOWN = auto()
    GEAR = auto()
    FASTER = auto()
    PAUSE = auto()
    RESTART = auto()
    FULL_SCREEN = auto()
    FRAME_TIMES = auto()
    INSPECT = auto()
    CONFIRM = auto()
    BACK = auto()


JETS = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT  # so that they read W A S D
ANSWERS = Action.CONFIRM, Action.BACK  # only menus hear these, so they may share a jet's button

# Prompts show the first of each.
USUAL_KEYS: Mapping[Action, tuple[int, ...]] = {
    Action.UP: (key.UP, key.W),
    Action.LEFT: (key.LEFT, key.A),
    Action.RIGHT: (key.RIGHT, key.D),
    Action.DOWN: (key.DOWN, key.S),
    Action.GEAR: (key.SPACE, key.G),
    Action.FASTER: (key.F,),
    Action.PAUSE: (key.P, key.ESCAPE),
    Action.RESTART: (key.R,),
    Action.FULL_SCREEN: (key.F11,),
    Action.FRAME_TIMES: (key.F12,),
    Action.INSPECT: (key.F3,),
    Action.CONFIRM: (key.ENTER,),
    Action.BACK: (key.ESCAPE,),
}
USUAL_BUTTONS: Mapping[Action, tuple[str, ...]] = {
    Action.UP: ("a", "leftstick_up", "cross_up"),
    Action.LEFT: ("leftstick_left", "cross_left"),
    Action.RIGHT: ("leftstick_right", "cross_right"),
    Action.DOWN: ("b", "leftstick_down", "cross_down"),
    Action.GEAR: ("x", "y"),
    Action.FASTER: ("rightshoulder",),
    Action.PAUSE: ("start",),
    Action.RESTART: ("back",),
    Action.CONFIRM: ("a",),
    Action.BACK: ("b",),
}

# These work the menus whatever is bound, so that nobody can lock themselves out.
IN_MENUS: Mapping[Signal, Action] = {
    **{getattr(key, jet.name): jet for jet in JETS},
    **{f"{part}_{jet}": jet for jet in JETS for part in ("cross", "leftstick")},
    **dict.fromkeys((key.ENTER, key.NUM_ENTER, "a"), Action.CONFIRM),
    **dict.fromkeys((key.ESCAPE, "b"), Action.BACK),
}
