"""The mistakes that can be made with the mouse, for someone who has never seen the file."""

import re

# For each key of a text, how the reader or the pilot words it.
PLAINLY = {
    "no_riders": r"there are no riders",
    "no_such_pad": r"there is no pad (?P<pad>\d)",
    "pad_twice": r"pad (?P<pad>\d) is given twice",
    "pad_outside": r"the pad is outside the field",
    "gate_wrong": r"the gate(?: is|'s left end)",
    "no_start": r"a new cab on pad (?P<pad>\d) would stand",
    "last_not_up": r"the last rider must want|is not the last rider",
    "same_pad": r"wants the same pad",
    "too_fast": r"too fast: ",
    "no_label": r"unknown label `(?P<label>[^`]*)`",
    "no_room": r"no room on it",
    "narrow": r"the gap near .* is too narrow",
    "walled_off": r"it is (?:walled off|barred) by",
    "drowned": r"it is under the sea",
    "no_fuel": r"out of fuel between",
    "windy": r"the wind \(",
    "heavy": r"too strong for the main jet|main jet cannot lift",
    "traffic": r"is in the way|a cab that waits there",
    "stuck": r"got stuck near",
}


def plainly(message: str) -> tuple[str, dict[str, str]] | None:
    """The key of a text that says the same, and what fills its blanks."""
    found = ((key, re.search(pattern, message)) for key, pattern in PLAINLY.items())
    return next(((key, match.groupdict()) for key, match in found if match), None)
