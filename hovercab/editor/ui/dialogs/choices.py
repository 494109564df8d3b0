"""A list to choose a value from."""

from collections.abc import Callable
from functools import partial

from components.shapes import Point
from components.units import SCREEN_HEIGHT, TOP
from hovercab.art.interface.editor import controls
from hovercab.art.style import INK
from hovercab.editor.fields.field import Field
from hovercab.editor.ui.layout import LEFT, SHEET, WIDTH
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.thumbnails.things import thumbnail_of_name
from hovercab.editor.ui.widgets.scroller import GAP, Scroller
from hovercab.editor.ui.widgets.widget import Widget, button

CHOICE_HEIGHT, MOST_CHOICES = 14.0, 18


class Choices:
    """It drops down over the side panel."""

    dims = False

    def __init__(
        self, state: EditorState, field: Field, at: Point, choose: Callable[[str], None]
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
            key = controls.key(picture, self._state.word(choice), WIDTH, CHOICE_HEIGHT, chosen)
            rows.append([button(f"choice:{choice}", LEFT, 0, key, partial(self._pick, choice))])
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
