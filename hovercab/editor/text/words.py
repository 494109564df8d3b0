"""Changes some words of a line, and leaves its spacing, its comment and its other words alone."""

import re
from collections.abc import Sequence
from typing import TypeAlias

Span: TypeAlias = tuple[int, int]

DECIMALS = 4
_TOKEN = re.compile(r"\S+")
_COMMENT_IN_TEXT = re.compile(r"\s#\s")
_JOINTS = {"spawn": ("=",), "riders": (">", "->", "→", ":")}  # which may have spaces around them
_SPACED_JOINT = re.compile(r" ?(=|->|→|>|:) ?")
_OVERRIDE = re.compile(r"[^\W\d]\w*\.\w|-?[A-Z]|-[a-z]")  # else a word is one more of a list


def word_at(line: str, span: Span) -> str:
    return _SPACED_JOINT.sub(r"\1", " ".join(line[slice(*span)].split()))


def numeral(value: float) -> str:
    return f"{round(value, DECIMALS) + 0.0:.{DECIMALS}f}".rstrip("0").rstrip(".")


def spans_of(line: str, keyword: str, most: int | None = None) -> list[Span]:
    """Where the keyword is, and then each value: as the reader would cut them."""
    spans: list[Span] = []
    joints = _JOINTS.get(keyword, ())
    for token in _TOKEN.finditer(line.partition("#")[0]):
        if not (word := token[0].rstrip(",;")):
            continue
        start, end = token.start(), token.start() + len(word)
        last = line[slice(*spans[-1])] if spans[1:] else ""
        goes_on = keyword == "spawn" and "=" in last and not _OVERRIDE.match(word)
        if last and (goes_on or word.startswith(joints) or last.endswith(joints)):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans if most is None else spans[: most + 1]


def reworded(line: str, spans: Sequence[Span], old: Sequence[str], new: Sequence[str]) -> str:
    """`old` are the values at the spans that follow the keyword's."""
    same = 0  # at the end
    while same < min(len(old), len(new)) and old[-1 - same] == new[-1 - same]:
        same += 1
    old, new = old[: len(old) - same], new[: len(new) - same]
    shared = min(len(old), len(new))
    rest = "".join(f" {word}" for word in new[shared:])
    line = line[: spans[shared][1]] + rest + line[spans[len(old)][1] :]
    for index in reversed(range(shared)):
        if old[index] != new[index]:
            start, end = spans[index + 1]
            line = line[:start] + new[index] + line[end:]
    return line


def retitled(line: str, last_value: Span, text: str) -> str:
    """With another text after its values. A `#` by itself would start a comment, so it goes."""
    text = " ".join(word for word in text.split() if word.strip(",;") != "#").lstrip(",; ")
    head, tail = line[: last_value[1]], line[last_value[1] :]
    gap = tail[: len(tail) - len(tail.lstrip(",; \t"))]
    if tail.lstrip(",;").startswith("#"):
        comment = " # " + tail.partition("#")[2].lstrip()
    elif found := _COMMENT_IN_TEXT.search(tail):
        comment = tail[len(tail[: found.start()].rstrip()) :]
    else:
        comment = ""
    if not text:
        return head + comment
    keeps_its_gap = gap[-1:].isspace() and gap + comment.lstrip() != tail
    return head + (gap if keeps_its_gap else " ") + text + comment
