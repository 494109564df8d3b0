"""Taking things away, together with the fares, the start and the links that name them."""

from collections.abc import Collection

from hovercab.editor.text.copies import labels_in, pad_numbers
from hovercab.editor.text.items import items_in
from hovercab.editor.text.riders import without_pads
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.spawns import relinked
from hovercab.loading.library import Library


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
