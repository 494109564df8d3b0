"""A question on a card, and a list to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.sprites import panels
from hovercab.art.sprites.brush import INK
from hovercab.art.sprites.editor import controls
from hovercab.editor.fields import Field
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.layout import LEFT, SHEET, WIDTH
from hovercab.ui.editor.likeness import likeness_of_name
from hovercab.ui.editor.widgets import GAP, Scroller, Widget, button
from hovercab.ui.menu import Choice, Deed

MARGIN = 9.0
CHOICE_HEIGHT, MOST_CHOICES = 14.0, 18


class Question:
    """`choices` are by the keys of their texts. If it is `cautious`, Enter cancels."""

    dims = True

    def __init__(
        self, desk: Desk, heading: str, note: str, choices: Sequence[Choice], cautious: bool = False
    ) -> None:
        self._desk, self._heading, self._note = desk, desk.text(heading), note
        self._choices, self._index = [*choices, ("cancel", lambda: None)], len(choices) * cautious

    def widgets(self) -> list[Widget]:
        height = panels.HEAD_HEIGHT + len(self._choices) * panels.BUTTON_PITCH + MARGIN
        x, top = SCREEN_WIDTH / 2, (SCREEN_HEIGHT - height) / 2
        widgets = [Widget("", x, top, panels.card(self._heading, self._note, (), height))]
        enter = self._desk.game.language.text("key_enter")
        for index, (name, deed) in enumerate(self._choices):
            picture = panels.button(self._desk.text(name), index == self._index, enter, 220)
            y = top + panels.HEAD_HEIGHT + (index + 0.5) * panels.BUTTON_PITCH
            widgets.append(button(name, x, y, picture, partial(self._answer, deed)))
        return widgets

    def confirm(self) -> None:
        self._answer(self._choices[self._index][1])

    def turn(self, by: int) -> None:
        self._index = (self._index - by) % len(self._choices)

    def missed(self) -> None: ...

    def _answer(self, deed: Deed) -> None:
        self._desk.dialog = None
        deed()


class Choices:
    """It drops down over the side panel. A click beside it closes it."""

    dims = False

    def __init__(self, desk: Desk, field: Field, at: Point, choose: Callable[[str], None]) -> None:
        self._desk, self._field, self._choose, self._scroller = desk, field, choose, Scroller()
        self._height = min(len(field.choices), MOST_CHOICES) * (CHOICE_HEIGHT + GAP) - GAP
        self._top = max(TOP + 3, min(at[1], SCREEN_HEIGHT - self._height - 6))

    def widgets(self) -> list[Widget]:
        field, top, rows = self._field, self._top, []
        for choice in field.choices:
            chosen = choice == field.value or choice in field.ticked
            picture = likeness_of_name(self._desk.bench, field.group, field.folder, choice)
            key = controls.key(picture, self._desk.word(choice), WIDTH, CHOICE_HEIGHT, chosen)
            rows.append([button(f"choice:{choice}", LEFT, 0, key, partial(self._pick, choice))])
        below = max(self._height + 6, SHEET[3] - top + 3)  # no half of a row is left showing
        back = Widget("", LEFT - 3, top - 3, controls.plate(WIDTH + 7, below, INK))
        return [back, *self._scroller.lay_out(rows, (LEFT, top, LEFT + WIDTH, top + self._height))]

    def confirm(self) -> None:
        self._desk.dialog = None

    def turn(self, by: int) -> None:
        self._scroller.turn(by)

    def missed(self) -> None:
        self._desk.dialog = None

    def _pick(self, choice: str) -> None:
        self._desk.dialog = None
        self._choose(choice)
