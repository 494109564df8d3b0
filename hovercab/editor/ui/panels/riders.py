"""The list of riders, in the side panel."""

from collections.abc import Iterator
from functools import partial

from hovercab.art.interface.editor import controls
from hovercab.art.style import PALE, RED, WHITE
from hovercab.editor.fields.field import Field
from hovercab.editor.text import riders
from hovercab.editor.text.riders import UP, Ride
from hovercab.editor.text.rows import Text
from hovercab.editor.ui.layout import LEFT, ROW, WIDTH
from hovercab.editor.ui.panels.form import note, value_widget
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.widgets.widget import Row, Widget, button

ANYONE = "anyone"


def rider_rows(state: EditorState) -> Iterator[Row]:
    work, text = state.work, state.work.text
    if not (pads := list(work.now.checked.pads)):
        yield note(state.text("riders_need_pads"))
    else:

        def add() -> None:
            work.edit(riders.with_ride(text, riders.next_ride(text, pads)))

        key = controls.key(None, state.text("add_rider"), WIDTH, 13)
        yield [button("add_rider", LEFT, 0, key, add)]
    rides = riders.rides_in(text)
    yield from (_row(state, index, ride, len(rides)) for index, ride in enumerate(rides))
    if pads:
        yield note(state.text("riders_note"))


def _row(state: EditorState, index: int, ride: Ride, count: int) -> Row:
    work, text = state.work, state.work.text
    name = f"rider{index + 1}"
    pads = tuple(map(str, work.now.checked.pads))

    def value(part: str, choices: tuple[str, ...], x: float, width: float) -> Widget:
        def write(word: str) -> Text:
            new = ride._replace(**{part: "" if word == ANYONE else word})
            return riders.changed(text, index, new)

        now = ride._asdict()[part] or ANYONE
        folder = "passengers" if part == "who" else ""
        field = Field(part, now, write, name, choices=choices or (now,), folder=folder)
        colour = WHITE if now in choices else RED
        return value_widget(state, field, LEFT + x, width, state.text(f"rider_{part}"), colour)

    def small(icon: str, x: float, edit: partial[Text] | None, tip: str) -> Widget:
        key = controls.key(icon, "", ROW, ROW, usable=edit is not None)
        deed = (lambda: work.edit(edit())) if edit else None
        return button(f"{name}.{icon}", LEFT + x, 0, key, deed, state.text(tip))

    can_rise = index > 0 and not (index == count - 1 and ride.destination == UP)
    rise = partial(riders.swapped, text, index - 1, index) if can_rise else None
    return [
        value("origin", pads, 0, 17),
        Widget("", LEFT + 18, 0, controls.words("→", 8, ROW, PALE, bold=True)),
        value("destination", (*pads, UP), 26, 27),
        value("who", (ANYONE, *work.catalogue.names("passengers")), 55, 40),
        small("up", 97, rise, "earlier"),
        small("close", 109, partial(riders.without, text, index), "delete"),
    ]
