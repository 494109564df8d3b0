"""The ruler's scale, and the place of the picture underneath, in the side panel."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from hovercab.editor.fields import Field
from hovercab.editor.text import Text
from hovercab.editor.wording import numeral
from hovercab.loading.numbers import read_number
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.form import Row, field_row, heading, note

PICTURE_VALUES = {"x": -100_000, "y": -100_000, "width": 10, "strength": 5}  # and the least of each


def ruler_rows(desk: Desk) -> Iterator[Row]:
    ruler = desk.ruler
    yield note(desk.text("hint_ruler"))
    yield heading(desk.text("scale", metres=f"{100 * ruler.metres_per_unit:.4g}"))
    if ruler.known:
        yield _number(desk, "ruler", "METRES", round(ruler.known_metres, 2), 1, ruler.calibrate)
    if desk.underlay:
        yield heading(desk.text("picture"))
        for name in PICTURE_VALUES:
            value = getattr(desk.underlay, name)
            yield _number(desk, "picture", name, value, 10, partial(_place, desk, name))


def _place(desk: Desk, name: str, value: float) -> None:
    if desk.underlay:
        value = min(value, 100) if name == "strength" else value
        desk.underlay = replace(desk.underlay, **{name: max(value, PICTURE_VALUES[name])})


def _number(
    desk: Desk, group: str, name: str, value: float, step: float, take: Callable[[float], None]
) -> Row:
    """One that is no part of the shift."""

    def write(typed: str) -> Text:
        take(read_number(typed.strip(), name))
        return desk.bench.text

    return field_row(desk, Field(name, numeral(value), write, group, step=step))
