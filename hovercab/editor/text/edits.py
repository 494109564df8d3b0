"""Edits of whole lines: adding them where they belong, and putting them in another order."""

from collections.abc import Collection, Sequence
from itertools import cycle, groupby, islice

from hovercab.editor.text.items import item_of, items_in
from hovercab.editor.text.rows import RowId, Text

SCENERY = "block", "poly", "oval", "beam", "sign", "deco"
DECKS = "pad", "lift", "fuel"
SECTIONS = SCENERY, DECKS, ("mover", "spawn"), ("riders",), ("when",)  # after the settings
_SECTION_OF = {word: number for number, words in enumerate(SECTIONS, start=1) for word in words}


def added(text: Text, lines: Sequence[str]) -> Text:
    """Each after the last of its sort, so that a new shape is painted over the old ones."""
    for section, group in groupby(sorted(lines, key=_section), _section):
        sections = [_section(row.line) if item_of(row.line).keyword else None for row in text.rows]
        same = [index for index, other in enumerate(sections) if other == section]
        earlier = [index for index, other in enumerate(sections) if other in range(section)]
        first = next((i for i, other in enumerate(sections) if other is not None), len(sections))
        text = text.inserted(max(same or earlier, default=first - 1) + 1, group)
    return text


def setting(text: Text, keyword: str) -> RowId | None:
    return next((row for row, _ in items_in(text, keyword)), None)


def with_setting(text: Text, line: str) -> Text:
    """Its values go into the line of its keyword, if there is one."""
    new = item_of(line)
    if (row := setting(text, new.keyword)) is None:
        return added(text, [line])
    reworded = item_of(item_of(text.lines[row]).with_words(new.words))
    return text.rewritten({row: reworded.with_text(new.text)})


def with_start(text: Text, starts: Sequence[int], seat: int, pad: int) -> Text:
    """A seat, from 0, starts on this pad. The seats before it keep theirs."""
    pads = [*islice(cycle(starts), max(len(starts), seat + 1))]
    pads[seat] = pad
    return with_setting(text, f"start {' '.join(map(str, pads))}")


def restacked(text: Text, rows: Collection[RowId], *, to_front: bool) -> Text:
    """These shapes and decorations, painted over or under all the others."""
    scenery = [row for row, _ in items_in(text, *SCENERY)]
    moving = set(rows).intersection(scenery)
    staying = [r for r in scenery if r not in rows]
    if sorted(scenery, key=lambda row: (row in moving) == to_front) == scenery:
        return text
    rest = text.without(moving)
    index = rest.number_of(staying[-1]) if to_front else rest.number_of(staying[0]) - 1
    moved = (row for row in text.rows if row.id in moving)
    return text.with_rows((*rest.rows[:index], *moved, *rest.rows[index:]))


def _section(line: str) -> int:
    item = item_of(line)
    return 0 if item.is_setting else _SECTION_OF.get(item.keyword, len(SECTIONS))
