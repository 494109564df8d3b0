"""What one of several players holds: a gamepad, or half of the keyboard."""

from collections.abc import Hashable
from typing import NamedTuple

from hovercab.store.settings import Settings
from hovercab.ui.controls.actions import JETS, Action, Signal
from hovercab.ui.controls.bindings import bound
from hovercab.ui.controls.inputs import Source

FLYING = (*JETS, Action.GEAR)


class Device(NamedTuple):
    """A gamepad; or else one of the keyboard's two sets, which are each action's two keys."""

    pad: Hashable = None
    keys: int = 0


FIRST_KEYS, SECOND_KEYS = Device(), Device(keys=1)


def device_of(source: Source, settings: Settings) -> Device:
    """A key that is in neither set, such as Enter, counts as the first."""
    if source.device is not None:
        return Device(source.device)
    return SECOND_KEYS if source.signal in keys_of(SECOND_KEYS, settings) else FIRST_KEYS


def keys_of(device: Device, settings: Settings) -> list[Signal]:
    """Up, left, down, right and gear, as far as they are bound."""
    slot = slice(device.keys, device.keys + 1)
    return [key for action in FLYING for key in bound(settings, action, gamepad=False)[slot]]
