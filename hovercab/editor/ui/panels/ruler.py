"""The ruler's scale, and the place of the picture underneath, in the side panel."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import asdict, replace

from hovercab.editor.fields.field import Field
from hovercab.editor.text.rows import Text
from hovercab.editor.text.words import numeral
from hovercab.editor.ui.panels.form import field_row, heading, note
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.widgets.widget import Row
from hovercab.loading.parsing.numbers import read_number

PICTURE_VALUES = {"x": -100_000, "y": -100_000, "width": 10, "strength": 5}  # and the least of each


def ruler_rows(state: EditorState) -> Iterator[Row]:
    ruler = state.ruler
    yield note(state.text("hint_ruler"))
    yield heading(state.text("scale", metres=f"{100 * ruler.metres_per_unit:.4g}"))
    if ruler.known:
        yield _number(state, "ruler", "METRES", round(ruler.known_metres, 2), 1, ruler.calibrate)
    if state.underlay:
        yield heading(state.text("picture"))
        for name in PICTURE_VALUES:
            value = asdict(state.underlay)[name]
            yield _number(state, "picture", name, value, 10, partial(_place, state, name))


def _place(state: EditorState, name: str, value: float) -> None:
    if state.underlay:
        value = min(value, 100) if name == "strength" else value
        state.underlay = replace(state.underlay, **{name: max(value, PICTURE_VALUES[name])})


def _number(
    state: EditorState,
    group: str,
    name: str,
    value: float,
    step: float,
    take: Callable[[float], None],
) -> Row:
    """One that is no part of the shift."""

    def write(typed: str) -> Text:
        take(read_number(typed.strip(), name))
        return state.work.text

    return field_row(state, Field(name, numeral(value), write, group, step=step))
