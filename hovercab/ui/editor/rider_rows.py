"""The list of riders, in the side panel."""

from collections.abc import Iterator
from functools import partial

from hovercab.art.sprites.brush import RED, WHITE
from hovercab.art.sprites.editor import controls
from hovercab.art.sprites.widgets import PALE
from hovercab.editor import riders
from hovercab.editor.fields import Field
from hovercab.editor.riders import UP, Ride
from hovercab.editor.text import Text
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.form import Row, note, value_widget
from hovercab.ui.editor.layout import LEFT, ROW, WIDTH
from hovercab.ui.editor.widgets import Widget, button

ANYONE = "anyone"


def rider_rows(desk: Desk) -> Iterator[Row]:
    bench, text = desk.bench, desk.bench.text
    if not (pads := list(bench.now.checked.pads)):
        yield note(desk.text("riders_need_pads"))
    else:

        def add() -> None:
            bench.edit(riders.with_ride(text, riders.next_ride(text, pads)))

        yield [
            button("add_rider", LEFT, 0, controls.key(None, desk.text("add_rider"), WIDTH, 13), add)
        ]
    rides = riders.rides_in(text)
    yield from (_row(desk, index, ride, len(rides)) for index, ride in enumerate(rides))
    if pads:
        yield note(desk.text("riders_note"))


def _row(desk: Desk, index: int, ride: Ride, count: int) -> Row:
    bench, text = desk.bench, desk.bench.text
    pads = tuple(map(str, bench.now.checked.pads))

    def value(part: str, choices: tuple[str, ...], x: float, width: float) -> Widget:
        def write(word: str) -> Text:
            return riders.changed(
                text, index, ride._replace(**{part: word if word != ANYONE else ""})
            )

        now, folder = getattr(ride, part) or ANYONE, "passengers" * (part == "who")
        field = Field(
            part, now, write, f"rider{index + 1}", choices=choices or (now,), folder=folder
        )
        colour = WHITE if now in choices else RED
        return value_widget(desk, field, LEFT + x, width, desk.text(f"rider_{part}"), colour)

    def small(icon: str, x: float, edit: partial[Text] | None, tip: str) -> Widget:
        key = controls.key(icon, "", ROW, ROW, usable=edit is not None)
        deed = (lambda: bench.edit(edit())) if edit else None
        return button(f"rider{index + 1}.{icon}", LEFT + x, 0, key, deed, desk.text(tip))

    can_rise = index > 0 and not (index == count - 1 and ride.destination == UP)
    return [
        value("origin", pads, 0, 17),
        Widget("", LEFT + 18, 0, controls.words("→", 8, ROW, PALE, bold=True)),
        value("destination", (*pads, UP), 26, 27),
        value("who", (ANYONE, *bench.supplies.names("passengers")), 55, 40),
        small(
            "up",
            97,
            partial(riders.swapped, text, index - 1, index) if can_rise else None,
            "earlier",
        ),
        small("close", 109, partial(riders.without, text, index), "delete"),
    ]
