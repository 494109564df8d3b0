"""A higher field gets more sky: its things stay as far from the floor as they were."""

from dataclasses import replace

from components.units import CEILING, SCREEN_HEIGHT
from hovercab.editor.analysis import Analysis
from hovercab.editor.fields.field import Field
from hovercab.editor.text.items import Item, item_of, items_in
from hovercab.editor.text.rows import Text
from hovercab.editor.text.spawns import overridden, properties_of, word_for
from hovercab.loading.library import Library
from hovercab.loading.shifts.grammar import FORMS

HEIGHT = "size", FORMS["size"].slots[1].name


def keeping_the_floor(field: Field, now: Analysis) -> Field:
    """Any but the field's height stays as it is. A lower field loses empty sky first."""

    def write(typed: str) -> Text:
        text = field.write(typed)
        heights = (height for _, item in items_in(text, "size") for height in item.all(HEIGHT[1]))
        tops = (it.box[1] for it in now.figures.values() if it.item.keyword != "gate")
        sky = max(min(tops, default=CEILING) - CEILING, 0)
        dy = max(next(heights, SCREEN_HEIGHT) - now.checked.shift.height, -sky)
        return text.rewritten({row: _lowered(it, dy, now.library) for row, it in items_in(text)})

    return replace(field, write=write) if (field.group, field.name) == HEIGHT else field


def _lowered(item: Item, dy: float, library: Library) -> str:
    if not item.slots:
        return item.line
    props = properties_of(item, library) if item.keyword == "spawn" and dy else []
    regions = {
        prop.name: word_for((prop.value[0], prop.value[1] + dy, *prop.value[2:]))
        for prop in props
        if prop.is_region and prop.value
    }
    moved = item.moved(0, dy)
    return overridden(item_of(moved), **regions) if regions else moved
