"""When a pad gets another number, or a thing another label, all that named it follows."""

from collections.abc import Mapping

from hovercab.editor.text.copies import labels_in, number_of, pad_numbers, renumbered
from hovercab.editor.text.items import Item, item_of, items_in
from hovercab.editor.text.riders import with_pads_renamed
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.spawns import label_of, overridden, properties_of, relinked
from hovercab.editor.text.words import numeral
from hovercab.loading.library import Library

GOAL = "Tow.goal"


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
    if item.keyword == "spawn":
        goal = next((it.value for it in properties_of(item, library) if it.name == GOAL), None)
        if goal and goal in numbers:
            item = item_of(overridden(item, **{GOAL: numeral(numbers[goal])}))
    number = next(iter(item.all("N")), None) or number_of(item, library)
    return renumbered(item, numbers[number]) if number and number in numbers else item.line
