"""Rows of the side panel: a value to type, step or choose; a heading; a note."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby

from components.shapes import Point
from components.units import SCREEN_HEIGHT, TOP
from hovercab.art.interface.editor import controls
from hovercab.art.pen import Colour
from hovercab.art.style import INK, PALE, WHITE, YELLOW
from hovercab.editor.forms.field import FormField
from hovercab.editor.layout import LEFT, ROW, SHEET, WIDTH
from hovercab.editor.state import EditorState
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.tools.select import Pick
from hovercab.editor.view.thumbnails import thumbnail_of_name
from hovercab.editor.widgets import GAP, Row, Scroller, TextEntry, Widget, button
from hovercab.loading.diagnostics import ContentError, WordError
from hovercab.ui.menu import Callback

CHOICE_HEIGHT, MOST_CHOICES = 14.0, 18
NAME_WIDTH = 50.0


class Choices:
    """A list to choose a value from. It drops down over the side panel."""

    dims = False

    def __init__(
        self, state: EditorState, field: FormField, at: Point, choose: Callable[[str], None]
    ) -> None:
        self._state = state
        self._field = field
        self._choose = choose
        self._scroller = Scroller()
        self._height = min(len(field.choices), MOST_CHOICES) * (CHOICE_HEIGHT + GAP) - GAP
        self._top = max(TOP + 3, min(at[1], SCREEN_HEIGHT - self._height - 6))

    def widgets(self) -> list[Widget]:
        field, top, rows = self._field, self._top, []
        for choice in field.choices:
            chosen = choice == field.value or choice in field.ticked
            picture = thumbnail_of_name(self._state.work, field.group, field.folder, choice)
            key = controls.key(
                picture, _shown(self._state, field, choice), WIDTH, CHOICE_HEIGHT, chosen
            )
            pick, tip = partial(self._pick, choice), field.tips.get(choice, "")
            rows.append([button(f"choice:{choice}", LEFT, 0, key, pick, tip)])
        below = max(self._height + 6, SHEET[3] - top + 3)  # no half of a row is left showing
        back = Widget("", LEFT - 3, top - 3, controls.plate(WIDTH + 7, below, INK))
        return [back, *self._scroller.lay_out(rows, (LEFT, top, LEFT + WIDTH, top + self._height))]

    def confirm(self) -> None:
        self._state.close_dialog()

    def turn(self, by: int) -> None:
        self._scroller.turn(by)

    def cancel(self) -> None:
        self._state.close_dialog()

    def _pick(self, choice: str) -> None:
        self._state.close_dialog()
        self._choose(choice)


def heading(text: str) -> Row:
    return [Widget("", LEFT, 1, controls.words(text, WIDTH, ROW - 1, YELLOW, bold=True))]


def note(text: str, colour: Colour = PALE) -> Row:
    return [Widget("note", LEFT, 1, controls.note(text, WIDTH, colour))]


def rows_for(state: EditorState, fields: Iterable[FormField], keyword: str = "") -> Iterator[Row]:
    """Under the names of their components, where those are not the keyword's own."""
    for group, members in groupby(fields, lambda field: field.group):
        if keyword and group != keyword:
            yield heading(state.word(group, "part"))
        yield from (field_row(state, field) for field in members)


def field_row(state: EditorState, field: FormField) -> Row:
    caption = _text_for(state, "slot", field) or state.word(field.name.replace("_", " "), "slot")
    tip = field.about or _text_for(state, "about", field)
    width = WIDTH - NAME_WIDTH - (ROW + 1) * bool(field.pick)
    row = [
        Widget("", LEFT, 0, controls.words(caption, NAME_WIDTH - 2, ROW, PALE), tip=tip),
        value_widget(state, field, LEFT + NAME_WIDTH, width, tip),
    ]
    if pick := field.pick:
        name = f"{field.group}.{field.name}.pick"
        is_picking = isinstance(state.tool, Pick) and state.tool.name == name
        key = controls.key("pick", "", ROW, ROW, is_picking)
        begin = partial(_begin_picking, state, name, pick)
        row.append(button(name, LEFT + WIDTH - ROW, 0, key, begin, state.text("pick_tip")))
    return row


def wide_button(state: EditorState, name: str, press: Callback) -> Row:
    return [button(name, LEFT, 0, controls.key(None, state.text(name), WIDTH, 13), press)]


def icon_button(
    state: EditorState, name: str, icon: str, x: float, edit: Callable[[], Text] | None, tip: str
) -> Widget:
    """A small one that makes an edit; or with none, is greyed."""
    key = controls.key(icon, "", ROW, ROW, usable=edit is not None)
    press = partial(attempt, state, edit) if edit else None
    return button(f"{name}.{icon}", LEFT + x, 0, key, press, state.text(tip))


def value_widget(
    state: EditorState,
    field: FormField,
    x: float,
    width: float,
    tip: str = "",
    colour: Colour = WHITE,
) -> Widget:
    name = f"{field.group}.{field.name}"
    arrows = bool(field.step or field.choices) and field.has_arrows and width > 40
    shown = _shown(state, field, field.value) if field.choices else field.value or "–"

    begin_typing = partial(_begin_typing, state, field, name)

    def press(at: Point) -> None:
        if arrows and not controls.ARROW_WIDTH < at[0] < width - controls.ARROW_WIDTH:
            attempt(state, partial(field.stepped, 1 if at[0] > width / 2 else -1))
        elif field.choices:
            at = x, state.pointer[1] + ROW / 2
            state.dialog = Choices(
                state, field, at, lambda it: attempt(state, partial(field.write, it))
            )
        else:
            begin_typing()

    if (entry := state.entry) and entry.name == name:
        picture = controls.entry(entry.text, entry.caret, entry.whole, width, ROW)
        return Widget(name, x, 0, picture, typed=begin_typing)
    picture = controls.well(shown, width, ROW, colour, arrows)
    return Widget(name, x, 0, picture, press, tip, typed=None if field.choices else begin_typing)


def attempt(state: EditorState, make: Callable[[], Text], run: Hashable = None) -> None:
    """Make an edit, or tell the author why it cannot be made."""
    try:
        state.work.edit(make(), run)
    except (WordError, ContentError) as error:
        state.news.warn(state.text("wrong_value", why=error))


def _shown(state: EditorState, field: FormField, choice: str) -> str:
    return field.captions.get(choice) or state.word(choice)


def _begin_picking(
    state: EditorState, name: str, pick: Callable[[RowId | None, Point], Text]
) -> None:
    """The next click in the field gives the value. Then the tool in hand comes back."""
    state.tool.cancel()
    tool, before = state.tool, state.work.text

    def done(click: tuple[RowId | None, Point] | None) -> None:
        state.tool = tool
        if click and state.work.text is before:
            attempt(state, partial(pick, *click))

    state.tool = Pick(state.work, name, done)


def _begin_typing(state: EditorState, field: FormField, name: str) -> None:
    """Each key shows at once, and all of them are one step. A wrong value is told at the end."""
    work = state.work
    before = state.work.text
    run = object()

    def changed(typed: str) -> None:
        work.edit(before, run)
        with suppress(WordError, ContentError):
            text = field.write(typed)  # always: the ruler's values are not in the text
            work.edit(before if typed == field.value else text, run)

    def done(typed: str) -> None:
        if typed != field.value and work.text is before:
            attempt(state, partial(field.write, typed), run)

    state.entry = TextEntry(name, field.value, changed, done)


def _text_for(state: EditorState, sort: str, field: FormField) -> str:
    """That of this keyword's slot, or else that of all slots of its name."""
    name = field.caption or field.name
    keys = f"ed_{sort}_{field.group}_{name}".lower(), f"ed_{sort}_{name}".lower()
    texts = state.game.language.interface
    return next((texts[key] for key in keys if key in texts), "")
