"""The player's own keys and buttons, which are kept in the settings."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import replace
from pyglet.window.key import symbol_string

from hovercab.loading.languages import Language
from hovercab.store.settings import Settings
from hovercab.ui.controls.actions import ANSWERS, USUAL_BUTTONS, USUAL_KEYS, Action, Signal
from hovercab.ui.controls.keyboard import USER_KEY_SHIFT

S = TypeVar("S", bound=Signal)

MOST_KEYS, MOST_BUTTONS = 2, 3


def bound(settings: Settings, action: Action, *, gamepad: bool) -> tuple[Signal, ...]:
    if gamepad:
        return _bound(settings.buttons, USUAL_BUTTONS, action)
    return _bound(settings.key_places, USUAL_KEYS, action)


def actions_of(settings: Settings, signal: Signal) -> list[Action]:
    return [a for a in Action if signal in bound(settings, a, gamepad=isinstance(signal, str))]


def rebind(settings: Settings, action: Action, slot: int, signal: Signal) -> Settings:
    """Whatever had this signal gets the slot's old one in exchange."""
    if isinstance(signal, str):
        buttons = _rebind(settings.buttons, USUAL_BUTTONS, action, slot, signal)
        return replace(settings, buttons=buttons)
    places = _rebind(settings.key_places, USUAL_KEYS, action, slot, signal)
    return replace(settings, key_places=places)


def unbind(settings: Settings, action: Action, slot: int, *, gamepad: bool) -> Settings:
    """The menus' answers keep their last signal, or nobody could give them."""
    signals = bound(settings, action, gamepad=gamepad)
    field = "buttons" if gamepad else "key_places"
    rest = signals[:slot] + signals[slot + 1 :]
    if action in ANSWERS and not rest:
        return settings
    return replace(settings, **{field: getattr(settings, field) | {str(action): rest}})


def by_place(settings: Settings, place_of: Callable[[int], int]) -> Settings:
    """With 1.0.0's keys where the player's layout has them. They win over the usual keys."""
    own = {
        action: tuple(dict.fromkeys(place_of(symbol) for symbol in symbols if symbol))
        for action, symbols in settings.keys.items()
    }
    taken = {place for action, places in own.items() if action not in ANSWERS for place in places}
    rest = {
        str(action): tuple(place for place in usual if place not in taken)
        for action, usual in USUAL_KEYS.items()
        if action not in ANSWERS and taken.intersection(usual)
    }
    return replace(settings, keys={}, key_places=rest | settings.key_places | own)


def name_of(signal: Signal, language: Language) -> str:
    words = language.interface
    if isinstance(signal, str):
        part, _, way = signal.partition("_")
        name = words.get(f"button_{part}", part.capitalize())
        return f"{name} {words.get(f'key_{way}', '')}".rstrip()
    if scancode := signal >> USER_KEY_SHIFT:
        return language.text("key_number", number=scancode)
    name = symbol_string(signal)
    plain = chr(signal).upper() if ord(" ") < signal <= ord("~") else name.replace("_", " ").title()
    return words.get(f"key_{name.lower()}", plain)


def _bound(
    own: Mapping[str, tuple[S, ...]], usual: Mapping[Action, tuple[S, ...]], action: Action
) -> tuple[S, ...]:
    """A newer action does not take a key that the player had already given to another."""
    if action in own or action in ANSWERS:
        return own.get(action, usual.get(action, ()))
    taken = {signal for rival, signals in own.items() if rival not in ANSWERS for signal in signals}
    return tuple(signal for signal in usual.get(action, ()) if signal not in taken)


def _rebind(
    own: Mapping[str, tuple[S, ...]],
    usual: Mapping[Action, tuple[S, ...]],
    action: Action,
    slot: int,
    signal: S,
) -> dict[str, tuple[S, ...]]:
    table = {a: _bound(own, usual, a) for a in Action}
    if action in ANSWERS and any(table[answer] == (signal,) for answer in ANSWERS):
        slot = max(0, min(slot, len(table[action]) - 1))  # an exchange, so that both have one
    old = table[action][slot : slot + 1]
    for rival in Action:
        if signal in table[rival] and (rival in ANSWERS) == (action in ANSWERS):
            at = table[rival].index(signal)
            table[rival] = (*table[rival][:at], *old, *table[rival][at + 1 :])
    table[action] = (*table[action][:slot], signal, *table[action][slot + 1 :])
    return {str(a): signals for a, signals in table.items() if signals != usual.get(a, ())}
