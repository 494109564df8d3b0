"""The side panel: the selection's values, the shift's settings, or the riders."""

from collections.abc import Iterator, Mapping
from functools import partial

from hovercab.art.sprites.brush import MUTED
from hovercab.art.sprites.editor import controls
from hovercab.editor.edits import with_setting
from hovercab.editor.fields import fields_of_row, line_field, settings_fields
from hovercab.editor.headroom import keeping_the_floor
from hovercab.editor.items import item_of
from hovercab.editor.spawn_fields import spawn_fields
from hovercab.editor.spawns import blueprint_of
from hovercab.editor.text import RowId
from hovercab.ui.editor.bars import command_button
from hovercab.ui.editor.commands import Command
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.explaining import explanation
from hovercab.ui.editor.form import Row, heading, note, rows_for, value_widget
from hovercab.ui.editor.layout import LEFT, SHEET, SIDE, WIDTH
from hovercab.ui.editor.palette import gallery
from hovercab.ui.editor.rider_rows import rider_rows
from hovercab.ui.editor.ruler_rows import ruler_rows
from hovercab.ui.editor.status import complaint_rows, listed_above
from hovercab.ui.editor.widgets import Widget, button

TABS = "thing", "shift", "riders"
ON_SELECTION = "duplicate", "front", "back", "delete"


def side_panel(desk: Desk, commands: Mapping[str, Command]) -> Iterator[Widget]:
    left, top, right, bottom = SIDE
    scroller = desk.scrollers[desk.tab]
    yield Widget("", left, top, controls.plate(right - left, bottom - top), wheel=scroller.turn)
    pitch, measuring = (WIDTH + 1) / len(TABS), desk.tool_name == "ruler"
    for index, tab in enumerate(TABS):
        caption = desk.text("tool_ruler" if tab == "thing" and measuring else f"tab_{tab}")
        key = controls.key(None, caption, pitch - 1, 13, tab == desk.tab)
        yield button(
            f"tab_{tab}", LEFT + index * pitch, top + 3, key, partial(setattr, desk, "tab", tab)
        )
    bench = desk.bench
    if desk.tab == "riders":
        rows = rider_rows(desk)
    elif desk.tab == "shift":
        fields = settings_fields(bench.text, bench.now.checked.shift, bench.supplies)
        rows = rows_for(desk, (keeping_the_floor(field, bench.now) for field in fields))
    else:
        rows = ruler_rows(desk) if measuring else _selection(desk, commands)
    yield from scroller.lay_out([*rows], SHEET)


def _selection(desk: Desk, commands: Mapping[str, Command]) -> Iterator[Row]:
    rows, pitch = desk.bench.selected, (WIDTH + 1) / len(ON_SELECTION)
    if found := listed_above(desk):
        yield from complaint_rows(desk, found)
        return
    if not rows:
        yield heading(desk.text(f"tool_{desk.tool_name}"))
        yield note(desk.text(f"tool_{desk.tool_name}_tip"))
        if desk.tool_name in desk.looks:
            yield from gallery(desk)
        return
    item = item_of(desk.bench.text.lines[rows[0]])
    name = desk.word(item.look) if item.keyword == "spawn" else desk.word(item.keyword, "tool")
    yield heading(desk.text("several", count=len(rows)) if rows[1:] else name)
    yield [
        command_button(desk, commands, name, (LEFT + index * pitch, 0, pitch - 1, 20))
        for index, name in enumerate(ON_SELECTION)
    ]
    if not rows[1:]:
        blueprint = (
            blueprint_of(item.line, desk.bench.now.library) if item.keyword == "spawn" else None
        )
        if does := explanation(desk, blueprint):
            yield note(does)
        yield from _values(desk, rows[0])


def _values(desk: Desk, row: RowId) -> Iterator[Row]:
    bench, text = desk.bench, desk.bench.text
    item, figure = item_of(text.lines[row]), bench.now.figures.get(row)
    fields = fields_of_row(text, row, bench.supplies)
    if item.keyword == "spawn" and figure:
        fields += spawn_fields(text, row, bench.now.library)
    yield from rows_for(desk, fields, item.keyword)
    if figure and figure.number:
        starts = figure.number == bench.now.checked.shift.start
        key = controls.key("done" if starts else "to_do", desk.text("starts_here"), WIDTH, 12)
        start = partial(bench.edit, with_setting(text, f"start {figure.number:g}"))
        yield [button("starts_here", LEFT, 1, key, None if starts else start)]
    yield note(desk.text("line", number=text.number_of(row)), MUTED)
    yield [value_widget(desk, line_field(text, row), LEFT, WIDTH, desk.text("line_tip"))]
