"""One line as the editor sees it: its words by the names of their slots, right or wrong.

A change to some words leaves the line's spacing, its comment and its other words alone.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, cycle, islice
from typing import TypeAlias

from hovercab.editor.text.rows import RowId, Text
from hovercab.loading.diagnostics import WordError
from hovercab.loading.parsing.numbers import read_number
from hovercab.loading.shifts.grammar import FORMS, Form, Slot, X, Y
from hovercab.loading.shifts.words import cut, keyword_of

Span: TypeAlias = tuple[int, int]

DECIMALS = 4
_TOKEN = re.compile(r"\S+")
_COMMENT_IN_TEXT = re.compile(r"\s#\s")
_LABEL_AFTER = {"sign": 0, "spawn": 3}  # so many values; in other lines, after all
_JOINTS = {"spawn": ("=",), "riders": (">", "->", "→", ":")}  # which may have spaces around them
_SPACED_JOINT = re.compile(r" ?(=|->|→|>|:) ?")
_OVERRIDE = re.compile(r"[^\W\d]\w*\.\w|-?[A-Z]|-[a-z]")  # else a word is one more of a list
SPAWN = Form(slots=(Slot(name="BLUEPRINT", folder="blueprints"), X, Y))
ALL_FORMS = {**FORMS, "spawn": SPAWN}
ACROSS, DOWN = ("X", "X1", "X2", "FROM", "TO"), ("Y", "Y1", "Y2")  # the slots that are places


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


@dataclass(frozen=True)
class Item:
    """One line, cut up. Its `as LABEL hidden` is no part of its words, and stays as they change."""

    line: str
    keyword: str  # empty for a comment or a blank line
    spans: tuple[Span, ...] = ()
    words: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()  # for each word; none, if they do not fit the keyword
    numbers: tuple[float | None, ...] = ()
    text: str = ""
    bare: str = ""  # the line without its label, in which the spans are
    tag: tuple[str, str] = "", ""  # the label as it is written, and a `hidden` that ends the line

    @property
    def label(self) -> str:
        return self.tag[0].lstrip(",; \t").split()[1].rstrip(",;").lower() if self.tag[0] else ""

    @property
    def hidden(self) -> bool:
        return bool(self.tag[1] or self.tag[0].strip(",; \t").split()[2:])

    @property
    def is_setting(self) -> bool:
        return self.keyword in FORMS and FORMS[self.keyword].once

    @property
    def look(self) -> str:
        """Its material, colour, kind or blueprint, if it has one."""
        named = self.slots and (self.slots[0].words or self.slots[0].folder)
        return self.words[0].lower() if named else ""

    def all(self, *names: str) -> list[float]:
        """The numbers in the slots of these names, in the order of the line."""
        pairs = zip(self.slots, self.numbers, strict=False)
        return [number for slot, number in pairs if slot.name in names and number is not None]

    def with_words(self, words: Sequence[str]) -> str:
        if tuple(words) == self.words:
            return self.line
        return _tagged(reworded(self.bare, self.spans, self.words, words), self.keyword, *self.tag)

    def with_label(self, label: str, hidden: bool) -> str:
        """Only what has a label can be hidden."""
        if (label, hidden) == (self.label, self.hidden):
            return self.line
        return _tagged(self.bare, self.keyword, label and f" as {label}" + " hidden" * hidden, "")

    def with_word(self, index: int, word: str) -> str:
        return self.with_words((*self.words[:index], word, *self.words[index + 1 :]))

    def with_numbers(self, numbers: Mapping[int, float]) -> str:
        """By the index of their words. One that has not changed stays as it was typed."""
        return self.with_words(
            [
                numeral(numbers[index]) if numbers.get(index, was) != was else word
                for index, (word, was) in enumerate(zip(self.words, self.numbers, strict=True))
            ]
        )

    def with_values(self, **values: float) -> str:
        named = {slot.name: index for index, slot in enumerate(self.slots)}
        return self.with_numbers({named[name]: v for name, v in values.items() if name in named})

    def with_text(self, text: str) -> str:
        if text == self.text:
            return self.line
        return _tagged(retitled(self.bare, self.spans[-1], text), self.keyword, *self.tag)

    def moved(self, dx: float, dy: float) -> str:
        by = dict.fromkeys(ACROSS, dx) | dict.fromkeys(DOWN, dy)
        return self.with_numbers(
            {
                index: number + by[slot.name]
                for index, (slot, number) in enumerate(zip(self.slots, self.numbers, strict=False))
                if slot.name in by and number is not None
            }
        )


@lru_cache(2**15)
def item_of(line: str) -> Item:
    if (keyword := keyword_of(line)) is None:
        return Item(line, "")
    if keyword == "when":  # it has a reader of its own
        return Item(line, keyword)
    form = ALL_FORMS.get(keyword)
    bare, tag = _untagged(line, keyword) if form and not form.once else (line, ("", ""))
    before_text = len(form.slots) if form and form.text else None
    spans = tuple(spans_of(bare, keyword, before_text))
    words = tuple(word_at(bare, span) for span in spans[1:])
    slots: tuple[Slot, ...] = ()
    if form and (len(words) >= len(form.slots) if form is SPAWN else form.takes(len(words))):
        slots = tuple(islice(chain(form.slots, form.optional, cycle(form.repeated)), len(words)))
    text, numbers = cut(bare, 0, keyword, before_text).text, tuple(map(_number_in, words))
    return Item(line, keyword, spans, words, slots, numbers, text, bare, tag)


def _untagged(line: str, keyword: str) -> tuple[str, tuple[str, str]]:
    """The line without its label, and what was taken out of it."""
    if "as" not in line.lower():
        return line, ("", "")
    spans = spans_of(line, "")
    words = [line[slice(*span)].lower() for span in spans]
    at = _LABEL_AFTER.get(keyword, len(words) - (4 if words[-3::2] == ["as", "hidden"] else 3))
    if at < 0 or words[at + 1 : at + 2] != ["as"] or len(words) < at + 3:
        return line, ("", "")
    last = at + 2 + (words[at + 3 : at + 4] == ["hidden"])
    has_tail = keyword == "spawn" and last == at + 2 < len(words) - 1 and words[-1] == "hidden"
    start, end = spans[at][1], spans[last][1]
    tail, tail_end = spans[-1 - has_tail][1], spans[-1][1]
    return line[:start] + line[end:tail] + line[tail_end:], (line[start:end], line[tail:tail_end])


def _tagged(bare: str, keyword: str, tag: str, tail: str) -> str:
    if not tag:
        return bare
    ends = [end for _, end in spans_of(bare, "")]
    at = ends[min(_LABEL_AFTER.get(keyword, len(ends)), len(ends) - 1)]
    return bare[:at] + tag + bare[at : ends[-1]] + tail + bare[ends[-1] :]


def items_in(text: Text, *keywords: str) -> Iterator[tuple[RowId, Item]]:
    """Those of these keywords; or with none, all but comments and blank lines."""
    for row in text.rows:
        item = item_of(row.line)
        if item.keyword in keywords if keywords else item.keyword:
            yield row.id, item


def _number_in(word: str) -> float | None:
    with suppress(WordError):
        return read_number(word, "")
    return None
