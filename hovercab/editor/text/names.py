"""Pad numbers and labels: whatever names a thing stays right as it is copied, renamed or erased."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from itertools import count

from components.rules import CRAFT, IT, SELF, WORLD
from hovercab.editor.text.edits import DECKS, added
from hovercab.editor.text.items import Item, item_of, items_in, numeral
from hovercab.editor.text.riders import with_pads_renamed, without_pads
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.rules import (
    extended,
    line_for,
    named_by,
    rules_in,
    with_label_renamed,
    without_labels,
)
from hovercab.editor.text.spawns import (
    BETWEEN,
    Property,
    blueprint_of,
    links_by_field,
    links_of,
    overridden,
    properties_of,
    relinked,
    word_for,
)
from hovercab.loading.diagnostics import WordError, quoted
from hovercab.loading.library import Library
from hovercab.loading.rules.words import JOINERS
from hovercab.loading.shifts.grammar import PAD_NUMBERS

RESERVED = CRAFT, WORLD, SELF, IT, "hidden", "as", *JOINERS  # a rule would misread these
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
    return {item.label for _, item in items_in(text)} - {""}


def free_label(like: str, taken: Collection[str]) -> str:
    stem = like.rstrip("0123456789")
    return next(label for n in count(1) if (label := f"{stem}{n}") not in taken)


def label_for(item: Item, taken: Collection[str]) -> str:
    """Its own, or the one that it gets once something names it."""
    like = item.look if item.keyword in ("spawn", "deco") else item.keyword
    numbered = [label for n in item.all("N") if (label := f"{like}{n:g}") not in taken]
    return item.label or next(iter(numbered), "") or free_label(like, taken)


def with_a_label(text: Text, row: RowId | None) -> tuple[Text, str]:
    """And that label. Raises WordError for what can have none."""
    item = item_of("" if row is None else text.lines[row])
    if row is None or item.is_setting or not item.slots:
        raise WordError("click on a thing in the field")
    label = label_for(item, labels_in(text))
    return text.rewritten({row: item.with_label(label, item.hidden)}), label


def renamed(text: Text, row: RowId, label: str, library: Library) -> Text:
    """All that named the thing follows. Raises WordError for a label that would break that."""
    item = item_of(text.lines[row])
    if label == item.label:
        return text
    if label in labels_in(text) or label in RESERVED:
        raise WordError(f"{quoted(label)} is taken")
    if label and not re.fullmatch(r"\w[\w-]*", label):
        raise WordError("a label is made of letters, digits and `-`")
    new = text.rewritten({row: item.with_label(label, item.hidden)})
    if not label and (item.hidden or _forgetting(new, {item.label}, library) != new):
        raise WordError("what is hidden, or named by a link or a rule, needs its label")
    return rewritten_with_names(text, row, new.lines[row], library)


def can_link(prop: Property, target: Item, library: Library) -> bool:
    """Whether a thing has the component that a link asks for."""
    assert prop.mark
    if target.keyword == "spawn":
        blueprint = blueprint_of(target.line, library) if target.slots else None
        return blueprint is not None and prop.mark.target in blueprint.tables
    has = ("Body", "Deck") if target.keyword in DECKS else ("Body",)
    return bool(target.slots) and not target.is_setting and prop.mark.target in has


def linked(text: Text, row: RowId, prop: Property, target: RowId, library: Library) -> Text:
    """In a list, a thing that is there already is taken out. Two of a kind become a pair."""
    text, label = with_a_label(text, target)
    now, other = links_of(item_of(text.lines[row]), prop), item_of(text.lines[target])
    labels = [it for it in now if it != label] if prop.is_list else []
    labels += [] if prop.is_list and label in now else [label]
    is_pair = prop.mark and prop.mark.does != "carried_by" and not prop.is_list
    if is_pair and links_by_field(other, library).get(prop.name) == []:
        text, own = with_a_label(text, row)
        text = text.rewritten({target: overridden(other, **{prop.name: own})})
    line = overridden(item_of(text.lines[row]), **{prop.name: BETWEEN.join(labels)})
    return text.rewritten({row: line})


def copied(lines: Sequence[str], into: Text, library: Library) -> list[str]:
    """Links between the lines go to the copies. A pad that finds no free number is left out."""
    free, names, copies = free_numbers(into, library), _labels_of_copies(lines, into), []
    for item in map(item_of, lines):
        item = item_of(item.with_label(names.get(item.label, item.label), item.hidden))
        item = item_of(relinked(item, names, library))
        if (number := number_of(item, library)) is None:
            copies.append(item.line)
        elif free:
            new = free.pop(free.index(int(number)) if number in free else 0)
            copies.append(item.line if new == number else renumbered(item, new))
    return copies


def pasted(text: Text, things: Sequence[str], rules: Sequence[str], library: Library) -> Text:
    """A copy takes part in the rules as its original does, and brings those that are not here."""
    new = added(text, copied(things, text, library))
    names = {a: b for a, b in _labels_of_copies(things, text).items() if b in labels_in(new)}
    here = {line.strip() for line in text.lines.values()} if things else set()
    more = [line for line in rules if line.strip() not in here]
    for row, rule in rules_in(text, library).items():
        if names.keys() & named_by(rule.trigger, *rule.tests):
            more.append(text.lines[row])
        elif names.keys() & named_by(*rule.actions):
            with suppress(WordError):  # it would be too long
                line = line_for(extended(rule, names), library, text.lines[row])
                new = new.rewritten({row: line})
    for old, label in names.items():
        more = [with_label_renamed(line, old, label, library) for line in more]
    return added(new, more)


def _labels_of_copies(lines: Sequence[str], into: Text) -> dict[str, str]:
    taken, own, names = labels_in(into), {item_of(line).label for line in lines}, dict[str, str]()
    for label in sorted(own & taken):
        names[label] = free_label(label, {*taken, *own, *names.values()})
    return names


def renumbered(item: Item, number: float) -> str:
    if item.keyword == "spawn":
        return overridden(item, **{DECK_NUMBER: word_for(number)})
    return item.with_values(N=number)


def rewritten_with_names(text: Text, row: RowId, line: str, library: Library) -> Text:
    """Where two things had one name, nothing follows: it may have meant the other."""
    old, new = item_of(text.lines[row]), item_of(line)
    others, text = text.without([row]), text.rewritten({row: line})

    was, now = number_of(old, library), number_of(new, library)
    taken = pad_numbers(others, library)
    if was and now and was != now and was not in taken:
        text = _renumber(text, row, {was: now, now: was} if now in taken else {was: now}, library)

    labels = old.label, new.label
    if all(labels) and labels_in(others).isdisjoint(labels):
        spawns = items_in(text, "spawn")
        text = text.rewritten({at: relinked(it, dict([labels]), library) for at, it in spawns})
        rules = items_in(text, "when")
        text = text.rewritten(
            {at: with_label_renamed(it.line, *labels, library) for at, it in rules}
        )
    return text


def _renumber(text: Text, done: RowId, numbers: Mapping[float, float], library: Library) -> Text:
    items = items_in(text, "pad", "lift", "spawn", "start")
    lines = {row: _following(item, numbers, library) for row, item in items if row != done}
    names = {numeral(old): numeral(new) for old, new in numbers.items()}
    return with_pads_renamed(text.rewritten(lines), names)


def _following(item: Item, numbers: Mapping[float, float], library: Library) -> str:
    if item.keyword == "start":
        pads = enumerate(item.all("N"))
        return item.with_numbers({seat: numbers[pad] for seat, pad in pads if pad in numbers})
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
        for row, item in [*items_in(rest, "start")]:
            if gone.intersection(starts := item.all("N")):
                kept = [numeral(it) for it in starts if it not in gone]
                rest = rest.rewritten({row: item.with_words(kept)}) if kept else rest.without([row])
        rest = without_pads(rest, _names(gone), _names(pads))
    return _forgetting(rest, labels_in(text) - labels_in(rest), library)


def _forgetting(text: Text, labels: Collection[str], library: Library) -> Text:
    """Without the links to these labels, and without what the rules do with them."""
    if not (gone := dict.fromkeys(labels, "")):
        return text
    lines = {row: relinked(item, gone, library) for row, item in items_in(text, "spawn")}
    for row, rule in rules_in(text, library).items():
        if (left := without_labels(rule, gone)) != rule:
            lines[row] = line_for(left, library, text.lines[row]) if left else ""
    return text.rewritten(lines).without([row for row, line in lines.items() if not line])


def _names(numbers: Collection[float]) -> list[str]:
    return [f"{number:g}" for number in sorted(numbers)]
