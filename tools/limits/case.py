"""What a case is, and the files that most of them start from."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import NamedTuple, TypeAlias

Files: TypeAlias = Mapping[str, str | bytes]

MB = 2**20
PADS = "pad 1 40 100 100\npad 2 240 100 100\n"
TWO_PADS = PADS + "riders 1>2 2>up\n"
LARGEST = "size 6400 4000\n"
CHECK, FLY, SHOT = "check s.txt", "fly s.txt --keys k.keys", "shot s.txt -o s.png"
CHECK_MOD, FLY_MOD, SHOT_MOD = "check m", f"{FLY} --mod m", f"{SHOT} --mod m"
USUAL_FILES = {"s.txt": TWO_PADS, "k.keys": "600 -\n", "m/mod.toml": 'name = "Limits"\n'}


class Case(NamedTuple):
    """A trial of one limit. At `most` every command must work; one past it, the first refuses."""

    name: str
    most: int | None  # None for a costly mix of limits, which has no one figure to pass
    files: Callable[[int], Files]
    commands: tuple[str, ...]  # of `hovercab`, or else `-c PYTHON`; N stands for the figure
    says: str = ""  # in the refusal; by default the figure
    statuses: tuple[int, ...] = (0,)
    seconds_to_refuse: float = 3


def shift(text: str) -> Files:
    return {"s.txt": TWO_PADS + text}


def each(times: int, line: Callable[[int], str], between: str = "\n") -> str:
    return between.join(map(line, range(times))) + "\n" * (between == "\n")


def filled(size: int, start: str, line: Callable[[int], str]) -> str:
    """A text of exactly so many bytes, with as many lines as fit."""
    lines, left = [start], size - len(start)
    for text in map(line, count()):
        if len(text) >= left:
            break
        lines.append(text + "\n")
        left -= len(text) + 1
    return "".join(lines) + "\n" * left


def comb(
    corners: int, left: float, top: float, right: float, bottom: float
) -> Iterable[tuple[float, float]]:
    """The dearest polygon: every edge crosses every row."""
    step = (right - left) / corners
    return ((round(left + n * step, 2), top if n % 2 else bottom) for n in range(corners))
