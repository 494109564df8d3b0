"""Whether each pad has a number of its own, and each number that is used has a pad."""

from collections.abc import Iterable
from contextlib import suppress

from hovercab.loading.diagnostics import Diagnostics, WordError, given_twice
from hovercab.loading.shifts.description import Pad
from hovercab.loading.shifts.grammar import PAD_NUMBERS, read_pad_number


class PadNumbers:
    """Broken lines count too, so that a mistyped pad is not also missing."""

    def __init__(self) -> None:
        self.lines: dict[int, int | None] = {}  # by number; None if it is only a guess
        self.unknown = 0  # how many broken lines may have been meant as a pad, of any number

    def claim(self, word: str, line: int) -> None:
        try:
            number = read_pad_number(word)
        except WordError:  # the grammar has told of that
            self.unknown += 1
            return
        if first := self.lines.get(number):
            self.unknown += 1
            raise WordError(
                given_twice(f"pad {number}", first, line, "renumber one"), "pad_twice", pad=number
            )
        self.lines[number] = line

    def guess(self, word: str) -> None:
        with suppress(WordError):
            self.lines.setdefault(read_pad_number(word), None)

    def check(self, used: set[tuple[int, int]], pads: Iterable[Pad], mistakes: Diagnostics) -> None:
        """`used` has each line that names a pad, with that number."""
        # A pad whose number is unknown was most likely meant to have the first free one.
        missing = [number for number in PAD_NUMBERS if number not in self.lines][self.unknown :]
        spare = [pad.line for pad in pads if pad.spawn and pad.number is None and pad.stock is None]
        for line, number in sorted(used):
            if number in missing:
                fixes = [f"add `pad {number} X Y WIDTH`"]
                if self.lines:
                    fixes.append(f"use one of {', '.join(map(str, sorted(self.lines)))}")
                if spare:
                    fixes.append(f"give the one on line {spare[0]} `Deck.number={number}`")
                mistakes.add(
                    line,
                    f"there is no pad {number}: {', or '.join(fixes)}",
                    "no_such_pad",
                    pad=number,
                )
