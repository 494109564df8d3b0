"""Keys by their place on the keyboard, whatever its layout.

A place is named by the symbol that a US keyboard has there. Only the keys that type have one:
the others, such as the arrows, mean the same on every layout.
"""

import sys

from arcade import key

CTRL_NAME = "Cmd" if sys.platform == "darwin" else "Ctrl"
USER_KEY_SHIFT = 32  # pyglet gives a key that it has no name for as the system's code, shifted


def _places(rows: dict[int, str]) -> dict[int, int]:
    return {first + n: ord(letter) for first, row in rows.items() for n, letter in enumerate(row)}


# By the code that the system has for the key. "<" is the one beside the left Shift in Europe.
PC_PLACES = _places(
    {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./", 86: "<"}
)
MAC_PLACES = _places({0: "asdfhgzxcv<bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm.", 50: "`"})


class Key(int):
    """A key's symbol in the player's layout, for shortcuts, with its `place`, for flying."""

    place: int

    def __new__(cls, symbol: int, place: int) -> "Key":
        made = super().__new__(cls, symbol)
        made.place = place
        return made


def key_at(place: int | None, symbol: int | None) -> int | None:
    """A letter that pyglet has no symbol for, such as я or ö, gets that of its place."""
    if place is None:
        return symbol
    if not symbol or symbol >> USER_KEY_SHIFT:
        return Key(place, place)
    return Key(symbol, place) if symbol <= key.ASCIITILDE else symbol  # made into Esc, say


def place_of(symbol: int) -> int:
    return symbol.place if isinstance(symbol, Key) else symbol
