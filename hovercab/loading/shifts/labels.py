"""The `as LABEL` and `hidden` that a thing's line may have."""

from msgspec.structs import replace

from components.rules import CRAFT, WORLD
from hovercab.loading.diagnostics import WordError, closest, quoted
from hovercab.loading.shifts.words import Line

RESERVED = (CRAFT, WORLD)
_HIDDEN = "hidden"


def label_length(words: tuple[str, ...] | list[str]) -> int:
    """How many of a sign's first words are its label, which there comes before the text."""
    lower = [word.lower() for word in words[:3]]
    return 0 if lower[:1] != ["as"] else 3 if lower[2:] == [_HIDDEN] else 2


def take_label(line: Line, *, hidden_is_taken: bool = False) -> tuple[Line, str | None, bool]:
    """The line without them, its label, and whether it is hidden.

    `hidden_is_taken` says that a label or a mod's component has that name, and goes first.
    """
    words, lower = list(line.words), [word.lower() for word in line.words]
    spawns = line.keyword == "spawn"
    at = {"spawn": 3, "sign": 0}.get(line.keyword, lower.index("as") if "as" in lower else 0)
    if lower[at : at + 1] != ["as"]:
        if _HIDDEN in lower[-1:] and not hidden_is_taken and len(words) > 3:
            raise WordError("what is `hidden` needs a label, for `show`: write `as LABEL hidden`")
        return line, None, False
    if at and lower[at - 1] == _HIDDEN and not spawns:
        raise WordError("`hidden` comes after the label: write `as LABEL hidden`")
    if at + 1 == len(words):
        raise WordError("`as` needs a label after it, such as `as bridge`")
    label, rest = lower[at + 1], words[at + 2 :]
    is_next = lower[at + 2 : at + 3] == [_HIDDEN] and not (spawns and hidden_is_taken)
    is_last = spawns and bool(rest) and lower[-1] == _HIDDEN and not hidden_is_taken
    rest = rest[1:] if is_next else rest[:-1] if is_last else rest
    if rest and line.keyword not in ("spawn", "sign"):
        fix = "did you mean `hidden`?" if closest(rest[0], [_HIDDEN]) else "a label is one word"
        raise WordError(f"{quoted(rest[0])} cannot follow `as {label}`: {fix}")
    return replace(line, words=(*words[:at], *rest)), label, is_next or is_last


def label_in(line: Line) -> str | None:
    """Of a broken line too, so that those who name it get no message of their own."""
    lower = [word.lower() for word in line.words]
    at = {"spawn": 3, "sign": 0}.get(line.keyword, lower.index("as") if "as" in lower else 0)
    return lower[at + 1] if lower[at : at + 1] == ["as"] and at + 1 < len(lower) else None
