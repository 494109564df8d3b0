"""Pad numbers and labels: whatever names a thing stays right as it is copied, renamed or erased."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count

from hovercab.editor.text.items import Item, item_of, items_in, numeral
from hovercab.editor.text.riders import with_pads_renamed, without_pads
from hovercab.editor.text.rows import RowId, Text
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


def rewritten_with_names(text: Text, row: RowId, line: str, library: Library) -> Text:
    """Where two things had one name, nothing follows: it may have meant the other."""
    old, new = item_of(text.lines[row]), item_of(line)
    others, text = text.without([row]), text.rewritten({row: line})

    was, now = number_of(old, library), number_of(new, library)
    taken = pad_numbers(others, library)
    if was and now and was != now and was not in taken:
        text = _renumber(text, row, {was: now, now: was} if now in taken else {was: now}, library)

    labels = label_of(old), label_of(new)
    if all(labels) and labels_in(others).isdisjoint(labels):
        spawns = items_in(text, "spawn")
        text = text.rewritten({at: relinked(it, dict([labels]), library) for at, it in spawns})
    return text


def _renumber(text: Text, done: RowId, numbers: Mapping[float, float], library: Library) -> Text:
    items = items_in(text, "pad", "lift", "spawn", "start")
    lines = {row: _following(item, numbers, library) for row, item in items if row != done}
    names = {numeral(old): numeral(new) for old, new in numbers.items()}
    return with_pads_renamed(text.rewritten(lines), names)


def _following(item: Item, numbers: Mapping[float, float], library: Library) -> str:
    goals = (it for it in properties_of(item, library, "pad") if it.value in numbers)
    item = item_of(overridden(item, **{it.name: numeral(numbers[it.value]) for it in goals}))
    number = next(iter(item.all("N")), None) or number_of(item, library)
    return renumbered(item, numbers[number]) if number and number in numbers else item.line


def erased(text: Text, rows: Collection[RowId], library: Library) -> Text:
    if not rows:
        return text
    rest = text.without(rows)
    pads = pad_numbers(rest, library)
    if gone := pad_numbers(text, library) - pads:
        starts = [row for row, item in items_in(rest, "start") if gone.intersection(item.all("N"))]
        rest = without_pads(rest.without(starts), _names(gone), _names(pads))
    if labels := dict.fromkeys(labels_in(text) - labels_in(rest), ""):
        spawns = items_in(rest, "spawn")
        rest = rest.rewritten({row: relinked(item, labels, library) for row, item in spawns})
    return rest


def _names(numbers: Collection[float]) -> list[str]:
    return [f"{number:g}" for number in sorted(numbers)]
