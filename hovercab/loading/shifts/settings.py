"""The lines that may stand only once, such as `gravity`."""

from collections.abc import Callable, Collection
from typing import Any

from components.matches import MOST_CABS
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.loading.diagnostics import Diagnostics, WordError, given_twice
from hovercab.loading.shifts.grammar import read_values
from hovercab.loading.shifts.limits import LARGEST_FIELD
from hovercab.loading.shifts.things import check_gate
from hovercab.loading.shifts.words import Line


class Settings:
    """All is kept by keyword."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        self.broken: set[str] = set()  # what was meant is not known, so nothing is judged by it

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.values.get("size", (SCREEN_WIDTH, SCREEN_HEIGHT))
        return LARGEST_FIELD if "size" in self.broken else (width, height)

    def read(
        self, line: Line, mistakes: Diagnostics, names_in: Callable[[str], Collection[str]]
    ) -> None:
        keyword = line.keyword
        if first := self.lines.get(keyword):
            raise WordError(given_twice(f"`{keyword}`", first, line.number, "remove one"))
        self.lines[keyword] = line.number
        match keyword, read_values(line, mistakes, names_in):
            case _, None:
                self.broken.add(keyword)
            case "name", _:
                if not line.text:
                    raise WordError("too few values: write `name TEXT`")
                self.values[keyword] = line.text
            case "size", [width, height]:
                self.values[keyword] = int(width), int(height)
            case "waiting", [count]:
                self.values[keyword] = int(count)
            case "cabs", [count, *way]:
                self.values |= {"cabs": int(count), "way": way[0] if way else "together"}
            case "start", [first, _, *_] as pads:
                if len(pads) > MOST_CABS:
                    self.broken.add(keyword)
                    raise WordError(f"too many values: name {MOST_CABS} pads at most")
                self.values |= {"start": first, "starts": tuple(pads)}
            case "gate", [left, right]:
                check_gate(left, right)
                self.values[keyword] = left, right
            case "wind", [steady, *gusts]:
                self.values[keyword] = steady, *(gusts or (0.0, 1.0))
            case _, [value]:
                self.values[keyword] = value
