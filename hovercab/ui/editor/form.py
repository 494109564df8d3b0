"""Rows of the side panel: a value to type, step or choose; a heading; a note."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import TypeAlias

from components.shapes import Point
from hovercab.art.pen import Colour
from hovercab.art.sprites.brush import WHITE, YELLOW
from hovercab.art.sprites.editor import controls
from hovercab.art.sprites.widgets import PALE
from hovercab.editor.fields import Field
from hovercab.editor.text import Text
from hovercab.loading.mistakes import ContentError
from hovercab.loading.numbers import WordError
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.dialogs import Choices
from hovercab.ui.editor.entry import Entry
from hovercab.ui.editor.layout import LEFT, ROW, WIDTH
from hovercab.ui.editor.widgets import Widget

Row: TypeAlias = list[Widget]

NAME_WIDTH = 50.0


def heading(text: str) -> Row:
    return [Widget("", LEFT, 1, controls.words(text, WIDTH, ROW - 1, YELLOW, bold=True))]


def note(text: str, colour: Colour = PALE) -> Row:
    return [Widget("note", LEFT, 1, controls.note(text, WIDTH, colour))]


def rows_for(desk: Desk, fields: Iterable[Field], keyword: str = "") -> Iterator[Row]:
    """Under the names of their components, where those are not the keyword's own."""
    for group, members in groupby(fields, lambda field: field.group):
        if keyword and group != keyword:
            yield heading(desk.word(group, "part"))
        yield from (field_row(desk, field) for field in members)


def field_row(desk: Desk, field: Field) -> Row:
    caption = _text_for(desk, "slot", field) or desk.word(field.name.replace("_", " "), "slot")
    tip = field.about or _text_for(desk, "about", field)
    return [
        Widget("", LEFT, 0, controls.words(caption, NAME_WIDTH - 2, ROW, PALE), tip=tip),
        value_widget(desk, field, LEFT + NAME_WIDTH, WIDTH - NAME_WIDTH, tip),
    ]


def value_widget(
    desk: Desk, field: Field, x: float, width: float, tip: str = "", colour: Colour = WHITE
) -> Widget:
    name, arrows = f"{field.group}.{field.name}", bool(field.step or field.choices) and width > 40
    shown = desk.word(field.value) if field.choices else field.value or "–"

    def write(make: Callable[[], Text], run: Hashable = None) -> None:
        desk.bench.edit(make(), run)

    def aloud(make: Callable[[], Text], run: Hashable = None) -> None:
        try:
            write(make, run)
        except (WordError, ContentError) as error:
            desk.warn(desk.text("wrong_value", why=error))

    def begin_typing() -> None:
        before, run = desk.bench.text, object()

        def changed(typed: str) -> None:
            write(lambda: before, run)
            with suppress(WordError, ContentError):
                write(lambda: field.write(typed) if typed != field.value else before, run)

        def done(typed: str) -> None:
            if typed != field.value:
                aloud(
                    lambda: field.write(typed) if desk.bench.text is before else desk.bench.text,
                    run,
                )

        desk.entry = Entry(name, field.value, changed, done)

    def press(at: Point) -> None:
        if arrows and not controls.ARROW_WIDTH < at[0] < width - controls.ARROW_WIDTH:
            aloud(partial(field.stepped, 1 if at[0] > width / 2 else -1))
        elif field.choices:
            at = x, desk.pointer[1] + ROW / 2
            desk.dialog = Choices(desk, field, at, lambda it: aloud(partial(field.write, it)))
        else:
            begin_typing()

    if (entry := desk.entry) and entry.name == name:
        picture = controls.entry(entry.text, entry.caret, entry.whole, width, ROW)
        return Widget(name, x, 0, picture, typed=begin_typing)
    picture = controls.well(shown, width, ROW, colour, arrows)
    return Widget(name, x, 0, picture, press, tip, typed=None if field.choices else begin_typing)


def _text_for(desk: Desk, sort: str, field: Field) -> str:
    """That of this keyword's slot, or else that of all slots of its name."""
    keys = f"ed_{sort}_{field.group}_{field.name}".lower(), f"ed_{sort}_{field.name}".lower()
    texts = desk.game.language.interface
    return next((texts[key] for key in keys if key in texts), "")
