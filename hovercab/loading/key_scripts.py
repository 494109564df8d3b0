"""Key scripts: a flight as lines of steps, and the keys held during them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from components.base import Value
from components.flight import FULL, Controls
from hovercab.loading.diagnostics import Diagnostics, WordError, quoted
from hovercab.loading.parsing.numbers import plain_minus
from hovercab.loading.parsing.text import read_text

MOST_BYTES = 16 * 1024 * 1024
MOST_STEPS = 2_000_000

_COUNT = re.compile(r"\+?\d+", re.ASCII)
_STICK = re.compile(r"([xy])=([+-]?\d{1,9})", re.ASCII)
_KEYS = re.compile(r"[udlrg]+|-")


class Hold(Value):
    """One line of a key script. The gear key goes down in its first step only."""

    steps: int
    controls: Controls


def load_key_script(path: Path) -> list[Hold]:
    return read_key_script(read_text(path, MOST_BYTES), str(path))


def read_key_script(text: str, file: str = "flight.keys") -> list[Hold]:
    mistakes, holds, total = Diagnostics(file), [], 0
    read_line = lru_cache(2**16)(_read_line)  # a long script has the same lines again and again
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            if (hold := read_line(line)) is None:
                continue
        except WordError as error:
            mistakes.add(number, str(error))
            continue
        holds.append(hold)
        total += hold.steps
        if total > MOST_STEPS:
            raise mistakes.refusal(number, f"too long: the limit is {MOST_STEPS:,} steps in all")
    mistakes.raise_any()
    return holds


def each_step(holds: Iterable[Hold]) -> Iterator[Controls]:
    for hold in holds:
        held = Controls(x=hold.controls.x, y=hold.controls.y)
        for step in range(hold.steps):
            yield held if step else hold.controls


def write_key_script(flight: Iterable[Controls]) -> str:
    """The script that gives these controls, step for step."""
    lines = []
    for controls, run in groupby(flight):
        count = sum(1 for _ in run)
        keys = _write_keys(controls)
        lines += [f"1 {keys}\n"] * count if controls.gear else [f"{count} {keys}\n"]
    return "".join(lines)


def _read_line(line: str) -> Hold | None:
    line = "=".join(part.strip() for part in plain_minus(line.partition("#")[0]).split("="))
    words = [word for raw in line.lower().split() if (word := raw.rstrip(",;"))]
    return Hold(steps=_read_steps(words[0]), controls=_read_keys(words[1:])) if words else None


def _read_steps(word: str) -> int:
    if not _COUNT.fullmatch(word):
        raise WordError(f"a line starts with a whole number of steps, not {quoted(word)}: `60 UR`")
    return int(word) if len(word) < 20 else MOST_STEPS + 1


def _read_keys(words: list[str]) -> Controls:
    if not words:
        raise WordError("the keys are missing: write `-` for none")
    keys, stick = "", {}
    for word in words:
        if _KEYS.fullmatch(word):
            keys += word
        elif not (axis := _STICK.fullmatch(word)):
            raise WordError(f"unknown key {quoted(word)}: use U, D, L, R, G, x=N, y=N or -")
        elif abs(int(axis[2])) > FULL:
            raise WordError(f"{quoted(word)} is out of range: a stick goes from -{FULL} to {FULL}")
        elif axis[1] in stick:
            raise WordError(f"`{axis[1]}=` is given twice: remove one")
        else:
            stick[axis[1]] = int(axis[2])
    for name, letters in (("x", "lr"), ("y", "ud")):
        if name in stick and set(letters) & set(keys):
            raise WordError(f"`{name}=` and a key both steer the same way: keep one")
    held = held_keys(up="u" in keys, down="d" in keys, left="l" in keys, right="r" in keys)
    return Controls(x=stick.get("x", held.x), y=stick.get("y", held.y), gear="g" in keys)


def held_keys(*, up: bool, down: bool, left: bool, right: bool) -> Controls:
    """Keys are jets wide open. Left with Right is neither, and Up beats Down."""
    return Controls(x=FULL * (right - left), y=-FULL if up else FULL * down)


def _write_keys(controls: Controls) -> str:
    letters, stick = "", []
    for name, value, keys in (("y", controls.y, "UD"), ("x", controls.x, "LR")):
        if abs(value) == FULL:
            letters += keys[value > 0]
        elif value:
            stick.append(f"{name}={value}")
    return " ".join([letters + "G" * controls.gear, *sorted(stick)]).strip() or "-"
