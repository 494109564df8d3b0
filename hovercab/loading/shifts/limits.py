"""How much a shift may hold."""

from collections import Counter

from hovercab.loading.diagnostics import Diagnostics
from hovercab.loading.shifts.words import Line

LARGEST_FIELD = (6400, 4000)
LIMITS = {
    "shapes": 5000,
    "corners": 20_000,
    "decorations": 5000,
    "fuel pads": 200,
    "movers": 200,
    "riders": 200,
    "spawns": 200,
    "rules": 500,
    "labelled pieces of scenery": 200,
    "square units of labelled scenery": LARGEST_FIELD[0] * LARGEST_FIELD[1],
}
_COUNTS_AS = {
    **dict.fromkeys(("block", "poly", "oval", "beam", "sign"), "shapes"),
    "deco": "decorations",
    "fuel": "fuel pads",
    "mover": "movers",
    "spawn": "spawns",
    "when": "rules",
}


class Tally:
    """Counts as the lines come, so that a file past a limit is refused at once."""

    def __init__(self, mistakes: Diagnostics) -> None:
        self._mistakes, self._counts = mistakes, Counter[str]()

    def count(self, line: Line) -> None:
        if line.keyword in _COUNTS_AS:
            self.add(line, _COUNTS_AS[line.keyword], 1)
        if line.keyword == "poly":
            self.add(line, "corners", len(line.words[1:]) // 2)

    def add(self, line: Line, what: str, more: int) -> None:
        self._counts[what] += more
        if self._counts[what] > LIMITS[what]:
            message = f"too many {what}: the limit is {LIMITS[what]:,} {what} in a shift"
            raise self._mistakes.refusal(line.number, message)
