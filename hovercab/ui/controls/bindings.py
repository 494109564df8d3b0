"""The player's own keys and buttons, which are kept in the settings."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace
from pyglet.window.key import symbol_string

from hovercab.loading.languages import Language
from hovercab.store.settings import Settings
from hovercab.ui.controls.actions import ANSWERS, USUAL_BUTTONS, USUAL_KEYS, Action, Signal

S = TypeVar("S", bound=Signal)

MOST_KEYS, MOST_BUTTONS = 2, 3
SCANCODE_SHIFT = 32  # of pyglet's symbols for keys that it has no name for


def bound(settings: Settings, action: Action, *, gamepad: bool) -> tuple[Signal, ...]:
    if gamepad:
        return settings.buttons.get(action, USUAL_BUTTONS.get(action, ()))
    return settings.keys.get(action, USUAL_KEYS[action])


def actions_of(settings: Settings, signal: Signal) -> list[Action]:
    return [a for a in Action if signal in bound(settings, a, gamepad=isinstance(signal, str))]


def rebind(settings: Settings, action: Action, slot: int, signal: Signal) -> Settings:
    """Whatever had this signal gets the slot's old one in exchange."""
    if isinstance(signal, str):
        buttons = _rebind(settings.buttons, USUAL_BUTTONS, action, slot, signal)
        return replace(settings, buttons=buttons)
    return replace(settings, keys=_rebind(settings.keys, USUAL_KEYS, action, slot, signal))


def unbind(settings: Settings, action: Action, slot: int, *, gamepad: bool) -> Settings:
    """The menus' answers keep their last signal, or nobody could give them."""
    signals = bound(settings, action, gamepad=gamepad)
    field = "buttons" if gamepad else "keys"
    rest = signals[:slot] + signals[slot + 1 :]
    if action in ANSWERS and not rest:
        return settings
    return replace(settings, **{field: getattr(settings, field) | {str(action): rest}})


def name_of(signal: Signal, language: Language) -> str:
    words = language.interface
    if isinstance(signal, str):
        part, _, way = signal.partition("_")
        name = words.get(f"button_{part}", part.capitalize())
        return f"{name} {words.get(f'key_{way}', '')}".rstrip()
    if scancode := signal >> SCANCODE_SHIFT:
        return language.text("key_number", number=scancode)
    name = symbol_string(signal)
    plain = chr(signal).upper() if ord(" ") < signal <= ord("~") else name.replace("_", " ").title()
    return words.get(f"key_{name.lower()}", plain)


def _rebind(
    own: Mapping[str, tuple[S, ...]],
    usual: Mapping[Action, tuple[S, ...]],
    action: Action,
    slot: int,
    signal: S,
) -> dict[str, tuple[S, ...]]:
    table = {a: own.get(a, usual.get(a, ())) for a in Action}
    if action in ANSWERS and any(table[answer] == (signal,) for answer in ANSWERS):
        slot = max(0, min(slot, len(table[action]) - 1))  # an exchange, so that both have one
    old = table[action][slot : slot + 1]
    for rival in Action:
        if signal in table[rival] and (rival in ANSWERS) == (action in ANSWERS):
            at = table[rival].index(signal)
            table[rival] = (*table[rival][:at], *old, *table[rival][at + 1 :])
    table[action] = (*table[action][:slot], signal, *table[action][slot + 1 :])
    return {str(a): signals for a, signals in table.items() if signals != usual.get(a, ())}
