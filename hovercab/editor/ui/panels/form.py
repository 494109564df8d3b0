"""Rows of the side panel: a value to type, step or choose; a heading; a note."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby

from components.shapes import Point
from hovercab.art.interface.editor import controls
from hovercab.art.pen import Colour
from hovercab.art.style import PALE, WHITE, YELLOW
from hovercab.editor.fields.field import Field
from hovercab.editor.text.rows import Text
from hovercab.editor.ui.dialogs.choices import Choices
from hovercab.editor.ui.layout import LEFT, ROW, WIDTH
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.widgets.entry import Entry
from hovercab.editor.ui.widgets.widget import Row, Widget
from hovercab.loading.diagnostics import ContentError, WordError

NAME_WIDTH = 50.0


def heading(text: str) -> Row:
    return [Widget("", LEFT, 1, controls.words(text, WIDTH, ROW - 1, YELLOW, bold=True))]


def note(text: str, colour: Colour = PALE) -> Row:
    return [Widget("note", LEFT, 1, controls.note(text, WIDTH, colour))]


def rows_for(state: EditorState, fields: Iterable[Field], keyword: str = "") -> Iterator[Row]:
    """Under the names of their components, where those are not the keyword's own."""
    for group, members in groupby(fields, lambda field: field.group):
        if keyword and group != keyword:
            yield heading(state.word(group, "part"))
        yield from (field_row(state, field) for field in members)


def field_row(state: EditorState, field: Field) -> Row:
    caption = _text_for(state, "slot", field) or state.word(field.name.replace("_", " "), "slot")
    tip = field.about or _text_for(state, "about", field)
    return [
        Widget("", LEFT, 0, controls.words(caption, NAME_WIDTH - 2, ROW, PALE), tip=tip),
        value_widget(state, field, LEFT + NAME_WIDTH, WIDTH - NAME_WIDTH, tip),
    ]


def value_widget(
    state: EditorState, field: Field, x: float, width: float, tip: str = "", colour: Colour = WHITE
) -> Widget:
    name = f"{field.group}.{field.name}"
    arrows = bool(field.step or field.choices) and width > 40
    shown = state.word(field.value) if field.choices else field.value or "–"

    begin_typing = partial(_begin_typing, state, field, name)

    def press(at: Point) -> None:
        if arrows and not controls.ARROW_WIDTH < at[0] < width - controls.ARROW_WIDTH:
            _edit(state, partial(field.stepped, 1 if at[0] > width / 2 else -1))
        elif field.choices:
            at = x, state.pointer[1] + ROW / 2
            state.dialog = Choices(
                state, field, at, lambda it: _edit(state, partial(field.write, it))
            )
        else:
            begin_typing()

    if (entry := state.entry) and entry.name == name:
        picture = controls.entry(entry.text, entry.caret, entry.whole, width, ROW)
        return Widget(name, x, 0, picture, typed=begin_typing)
    picture = controls.well(shown, width, ROW, colour, arrows)
    return Widget(name, x, 0, picture, press, tip, typed=None if field.choices else begin_typing)


def _edit(state: EditorState, make: Callable[[], Text], run: Hashable = None) -> None:
    try:
        state.work.edit(make(), run)
    except (WordError, ContentError) as error:
        state.news.warn(state.text("wrong_value", why=error))


def _begin_typing(state: EditorState, field: Field, name: str) -> None:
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
            _edit(state, partial(field.write, typed), run)

    state.entry = Entry(name, field.value, changed, done)


def _text_for(state: EditorState, sort: str, field: Field) -> str:
    """That of this keyword's slot, or else that of all slots of its name."""
    keys = f"ed_{sort}_{field.group}_{field.name}".lower(), f"ed_{sort}_{field.name}".lower()
    texts = state.game.language.interface
    return next((texts[key] for key in keys if key in texts), "")
