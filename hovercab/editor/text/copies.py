"""Copies of things, with numbers and labels of their own."""

from collections.abc import Collection, Sequence
from itertools import count

from hovercab.editor.text.items import Item, item_of, items_in
from hovercab.editor.text.rows import Text
from hovercab.editor.text.spawns import (
    label_of,
    labelled,
    overridden,
    properties_of,
    relinked,
    word_for,
)
from hovercab.loading.library import Library
from hovercab.loading.shifts.grammar import PAD_NUMBERS

DECK_NUMBER = "Deck.number"


def number_of(item: Item, library: Library) -> float | None:
    """That of a pad of any kind."""
    if item.keyword == "spawn":
        return next((k.value for k in properties_of(item, library) if k.name == DECK_NUMBER), None)
    return None if item.is_setting else next(iter(item.all("N")), None)


def pad_numbers(text: Text, library: Library) -> set[float]:
    items = (item for _, item in items_in(text, "pad", "lift", "spawn"))
    return {number for item in items if (number := number_of(item, library))}


def free_numbers(text: Text, library: Library) -> list[int]:
    taken = pad_numbers(text, library)
    return [number for number in PAD_NUMBERS if number not in taken]


def labels_in(text: Text) -> set[str]:
    return {label_of(item) for _, item in items_in(text, "spawn")} - {""}


def free_label(like: str, taken: Collection[str]) -> str:
    stem = like.rstrip("0123456789")
    return next(label for n in count(1) if (label := f"{stem}{n}") not in taken)


def copied(lines: Sequence[str], into: Text, library: Library) -> list[str]:
    """Links between the lines go to the copies. A pad that finds no free number is left out."""
    free = free_numbers(into, library)
    taken = labels_in(into)
    renamed = dict[str, str]()
    items = [item_of(line) for line in lines]
    own = {label_of(item) for item in items if item.keyword == "spawn"}
    for label in sorted(own & taken):
        renamed[label] = free_label(label, {*taken, *own, *renamed.values()})
    copies = []
    for item in items:
        if item.keyword == "spawn":
            item = _relabelled(item, renamed, library)
        if (number := number_of(item, library)) is None:
            copies.append(item.line)
        elif free:
            new = free.pop(free.index(int(number)) if number in free else 0)
            copies.append(item.line if new == number else renumbered(item, new))
    return copies


def renumbered(item: Item, number: float) -> str:
    if item.keyword == "spawn":
        return overridden(item, **{DECK_NUMBER: word_for(number)})
    return item.with_values(N=number)


def _relabelled(item: Item, renamed: dict[str, str], library: Library) -> Item:
    if label_of(item) in renamed:
        item = item_of(labelled(item, renamed[label_of(item)]))
    return item_of(relinked(item, renamed, library))
