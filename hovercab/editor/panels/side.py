"""The side panel: the selection's values, the shift's settings, or the riders."""

from collections.abc import Iterator
from functools import partial

from components.matches import MOST_CABS
from hovercab.art.interface.editor import controls
from hovercab.art.style import MUTED
from hovercab.editor.fares import rider_rows
from hovercab.editor.forms.rows import heading, note, rows_for, value_widget
from hovercab.editor.forms.slots import (
    fields_of_row,
    keeping_the_floor,
    label_fields,
    line_field,
    settings_fields,
)
from hovercab.editor.forms.spawned import spawn_fields
from hovercab.editor.input.commands import Commands
from hovercab.editor.layout import LEFT, SHEET, SIDE, WIDTH
from hovercab.editor.panels.bars import command_button
from hovercab.editor.panels.palette import explanation, gallery
from hovercab.editor.panels.status import diagnostic_rows, listed_above
from hovercab.editor.ruler import Measure, ruler_rows
from hovercab.editor.rules.panel import RuleForm, rule_list
from hovercab.editor.state import EditorState
from hovercab.editor.text.edits import with_start
from hovercab.editor.text.items import item_of
from hovercab.editor.text.rows import RowId
from hovercab.editor.text.rules import rule_of
from hovercab.editor.text.spawns import blueprint_of
from hovercab.editor.widgets import Row, Widget, button
from hovercab.ui.menu import Callback

TABS = "thing", "shift", "riders", "rules"
ON_SELECTION = "duplicate", "front", "back", "delete"


def side_panel(state: EditorState, commands: Commands) -> Iterator[Widget]:
    left, top, right, bottom = SIDE
    scroller = state.scrollers[state.tab]
    yield Widget("", left, top, controls.plate(right - left, bottom - top), wheel=scroller.turn)
    pitch = (WIDTH + 1) / len(TABS)
    measuring = state.tool_name == "ruler"
    for index, tab in enumerate(TABS):
        caption = state.text("tool_ruler" if tab == "thing" and measuring else f"tab_{tab}")
        key = controls.key(None, caption, pitch - 1, 13, tab == state.tab)
        yield button(f"tab_{tab}", LEFT + index * pitch, top + 3, key, partial(_open, state, tab))
    work = state.work
    if (rule := work.selected_rule) is not None and state.tab in ("thing", "rules"):
        rows = _rule(state, commands, rule)
    elif state.tab == "rules":
        rows = rule_list(state)
    elif state.tab == "riders":
        rows = rider_rows(state)
    elif state.tab == "shift":
        fields = settings_fields(work.text, work.now.checked.shift, work.catalogue)
        rows = rows_for(state, (keeping_the_floor(field, work.now) for field in fields))
    elif isinstance(state.tool, Measure):
        rows = ruler_rows(state, state.tool.ruler)
    else:
        rows = _selection(state, commands)
    yield from scroller.lay_out([*rows], SHEET)


def _open(state: EditorState, tab: str) -> None:
    state.tab = tab


def _selection(state: EditorState, commands: Commands) -> Iterator[Row]:
    rows = state.work.selected
    pitch = (WIDTH + 1) / len(ON_SELECTION)
    if found := listed_above(state):
        yield from diagnostic_rows(state, found)
        return
    if not rows:
        yield heading(state.text(f"tool_{state.tool_name}"))
        yield note(state.text(f"tool_{state.tool_name}_tip"))
        if state.tool_name in state.looks:
            yield from gallery(state)
        return
    item = item_of(state.work.text.lines[rows[0]])
    name = state.word(item.look) if item.keyword == "spawn" else state.word(item.keyword, "tool")
    yield heading(state.text("several", count=len(rows)) if rows[1:] else name)
    yield [
        command_button(state, commands, name, (LEFT + index * pitch, 0, pitch - 1, 20))
        for index, name in enumerate(ON_SELECTION)
    ]
    if not rows[1:]:
        yield from _values(state, rows[0])


def _values(state: EditorState, row: RowId) -> Iterator[Row]:
    work, text = state.work, state.work.text
    item = item_of(text.lines[row])
    figure = work.now.figures.get(row)
    fields = fields_of_row(text, row, work.catalogue)
    if figure and not item.is_setting:
        fields += label_fields(text, row, work.now.library)
    if item.keyword == "spawn" and figure:
        if does := explanation(state, blueprint_of(item.line, work.now.library)):
            yield note(does)
        fields += spawn_fields(text, row, work.now.library)
    yield from rows_for(state, fields, item.keyword)
    if figure and figure.number:
        yield from _starts(state, int(figure.number))
    yield from _line(state, row)


def _starts(state: EditorState, pad: int) -> Iterator[Row]:
    """A button for the first cab, and a small one for each further seat."""
    work, shift = state.work, state.work.now.checked.shift
    starts, pitch = shift.starts or (shift.start,), (WIDTH + 1) / (MOST_CABS - 1)

    def press(seat: int) -> Callback | None:
        is_here = starts[seat : seat + 1] == (pad,)
        return None if is_here else partial(work.edit, with_start(work.text, starts, seat, pad))

    key = controls.key("to_do" if press(0) else "done", state.text("starts_here"), WIDTH, 12)
    yield [button("starts_here", LEFT, 1, key, press(0))]
    row, tip = [], state.text("seat_tip")
    for seat in range(1, MOST_CABS):
        key = controls.key(
            None, state.text("seat", number=seat + 1), pitch - 1, 12, not press(seat)
        )
        row.append(button(f"seat_{seat + 1}", LEFT + (seat - 1) * pitch, 1, key, press(seat), tip))
    yield row


def _rule(state: EditorState, commands: Commands, row: RowId) -> Iterator[Row]:
    work = state.work

    def to_the_list() -> None:
        work.select([])
        state.tab = "rules"

    key = controls.key("left", state.text("all_rules"), WIDTH - 30, 13)
    yield [
        button("all_rules", LEFT, 0, key, to_the_list),
        command_button(state, commands, "duplicate", (LEFT + WIDTH - 28, 0, 13, 13)),
        command_button(state, commands, "delete", (LEFT + WIDTH - 13, 0, 13, 13)),
    ]
    if rule := rule_of(work.text.lines[row], work.now.library):
        yield from RuleForm(state, row, rule).rows()
    yield from _line(state, row)


def _line(state: EditorState, row: RowId) -> Iterator[Row]:
    text, library = state.work.text, state.work.now.library
    yield note(state.text("line", number=text.number_of(row)), MUTED)
    yield [value_widget(state, line_field(text, row, library), LEFT, WIDTH, state.text("line_tip"))]
