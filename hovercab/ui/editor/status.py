"""Under the side panel: the slider for time, and what the checks and the pilot say."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from components.shapes import Point
from components.units import SCREEN_HEIGHT, steps
from hovercab.art.sprites.brush import AMBER, GREEN, INK, MUTED, RED, WHITE, YELLOW
from hovercab.art.sprites.editor import controls, marks
from hovercab.art.sprites.editor.icons import icon
from hovercab.art.sprites.widgets import PALE
from hovercab.editor.advice import plainly
from hovercab.editor.checks import row_of
from hovercab.editor.items import item_of
from hovercab.editor.riders import rides_in
from hovercab.editor.text import RowId
from hovercab.loading.shifts.description import Solid
from hovercab.ui.drawing.figures import put_figures
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.form import Row
from hovercab.ui.editor.layout import LEFT, ROW, SIDE, STATUS_TOP, TIME_TOP, WIDTH
from hovercab.ui.editor.widgets import Widget, button
from hovercab.ui.menu import Deed

TRACK_LEFT, TRACK_WIDTH, KNOB = LEFT + 15, 80.0, 4.0
MOST_SHOWN, MOST_IN_THE_BOX = 50, 2
CLOCK_WIDTH = 18.0


class Complaint(NamedTuple):
    message: str
    row: RowId | None
    place: Point | None = None
    is_doubt: bool = False  # which is worded for the author already


def complaints(desk: Desk) -> list[Complaint]:
    """Mistakes, and then doubts about the things that have none."""
    found, preview = _mistakes(desk), desk.preview
    doubts = [
        Complaint(desk.text(f"doubt_{key}"), row_of(line, preview.reading.text), is_doubt=True)
        for line, key in (preview.doubts if preview.reading.text is desk.bench.text else ())
    ]
    faulty = {it.row for it in found}
    return [*found, *(it for it in doubts if it.row not in faulty)][:MOST_SHOWN]


def listed_above(desk: Desk) -> list[Complaint]:
    """More than the box has room for go in the side panel, while that is idle."""
    is_idle = (desk.tab, desk.tool_name) == ("thing", "select") and not desk.bench.selected
    return found if is_idle and len(found := complaints(desk)) > MOST_IN_THE_BOX else []


def complaint_rows(desk: Desk, found: Iterable[Complaint]) -> Iterator[Row]:
    for complaint in found:
        said, row = re.sub(r"`([^`]*)`", r"“\1”", complaint.message), complaint.row
        text, tip = said, ""
        if plain := plainly(complaint.message):
            text, tip = desk.text(f"fault_{plain[0]}", **plain[1]), said
        elif row is not None and not complaint.is_doubt:
            text = f"{desk.text('line', number=desk.bench.text.number_of(row))}: {said}"
        if row is not None and (item := item_of(desk.bench.text.lines[row])).keyword == "spawn":
            text = f"{desk.word(item.look)}: {text}" if plain or complaint.is_doubt else text
        colour = AMBER if complaint.is_doubt else WHITE
        yield _line("complaint", text, colour, partial(_go_to, desk, complaint), tip)


def _mistakes(desk: Desk) -> list[Complaint]:
    """The reader's; or if it has none, the pilot's. Having no riders yet is no mistake."""
    bench, verdict = desk.bench, desk.lookout.verdict
    if faults := bench.now.checked.faults:
        told = (it for it in faults if plainly(it.message) != ("no_riders", {}))
        return [Complaint(fault.message, fault.row) for fault in told]
    snags = verdict.snags if verdict else ()
    return [Complaint(it.message, row_of(it.line, bench.text), it.place) for it in snags]


def status_panel(desk: Desk) -> Iterator[Widget]:
    yield from _slider(desk)
    scroller, size = desk.scrollers["status"], (SIDE[2] - SIDE[0], SCREEN_HEIGHT - STATUS_TOP)
    yield Widget("", SIDE[0], STATUS_TOP, controls.plate(*size, INK), wheel=scroller.turn)
    box = LEFT, STATUS_TOP + 3, LEFT + WIDTH, SCREEN_HEIGHT - 2
    yield from scroller.lay_out([*_rows(desk)], box)


def draw_time(screen: Screen, desk: Desk) -> None:
    """It changes in every frame."""
    preview, y = desk.preview, TIME_TOP + 6
    along = KNOB + (TRACK_WIDTH - 2 * KNOB) * preview.seconds / preview.length
    screen.put(marks.handle("way"), TRACK_LEFT + along, y)
    words, (whole, tenths) = desk.game.language, divmod(round(preview.seconds * 10), 10)
    time = words.text("tenths", time=whole, tenths=tenths)
    put_figures(screen, f"{time} s", TRACK_LEFT + TRACK_WIDTH + 3, y, 6.8, PALE, 23)
    if (busy := desk.lookout.seconds) is not None and not desk.scrollers["status"].first:
        x, y = LEFT + WIDTH - CLOCK_WIDTH, STATUS_TOP + 3 + ROW / 2
        put_figures(screen, words.duration(steps(busy)), x, y, 6.8, PALE, CLOCK_WIDTH)


def _slider(desk: Desk) -> Iterator[Widget]:
    preview, tip = desk.preview, desk.text("time_tip")

    def slide(at: Point) -> None:
        share = min(max((at[0] - KNOB) / (TRACK_WIDTH - 2 * KNOB), 0), 1)
        preview.seconds, preview.playing = share * preview.length, False

    key = controls.key("pause" if preview.playing else "play", "", 12, 12)
    yield button(
        "play", LEFT, TIME_TOP, key, partial(setattr, preview, "playing", not preview.playing), tip
    )
    yield Widget(
        "time", TRACK_LEFT, TIME_TOP + 1, controls.well("", TRACK_WIDTH, 10), slide, tip, True
    )


def _rows(desk: Desk) -> Iterator[Row]:
    bench, found = desk.bench, complaints(desk)
    checked, verdict = bench.now.checked, desk.lookout.verdict
    if checked.faults and (count := sum(not it.is_doubt for it in found)):
        yield _headline("fault", desk.text("mistakes", count=count), RED)
    elif checked.faults:
        yield from _steps(desk)
    elif bench.now.library.code.withheld:
        yield _headline("fault", desk.text("not_proved"), AMBER)
        yield _line("", desk.text("needs_trust"), PALE)
    elif verdict is None:
        yield _headline("wait", desk.text("proving"), YELLOW)
        done, total = desk.lookout.paid, len(checked.shift.trips)
        yield _line("progress", desk.text("proving_note", done=done, total=total), PALE)
    elif verdict.cleared:
        yield _headline("done", desk.text("proved"), GREEN)
        time = desk.game.language.duration(steps(verdict.seconds))
        if not found:
            yield _line("", desk.text("proved_note", time=time), PALE)
    else:
        sign, key = ("fault", "no_way") if verdict.is_final else ("wait", "still_trying")
        yield _headline(sign, desk.text(key), AMBER)
    if not listed_above(desk):
        selected = set(bench.selected)
        yield from complaint_rows(desk, sorted(found, key=lambda it: it.row not in selected))


def _steps(desk: Desk) -> Iterator[Row]:
    bench = desk.bench
    done = {
        "block": any(isinstance(it, Solid) for it in bench.now.checked.shift.scenery),
        "pad": len(bench.now.checked.pads) > 1,
        "riders": bool(rides_in(bench.text)),
    }
    yield _headline("", desk.text("steps"), YELLOW)
    for tool, is_done in done.items():
        key = controls.key(
            "done" if is_done else "to_do", desk.text(f"step_{tool}"), WIDTH, 13, usable=not is_done
        )
        yield [button(f"step_{tool}", LEFT, 0, key, partial(desk.choose, tool))]
    yield _line("", desk.text("steps_note"), MUTED)


def _headline(sign: str, text: str, colour: str) -> Row:
    indent = ROW if sign else 0
    width = WIDTH - indent - (CLOCK_WIDTH + 2) * (sign == "wait")
    row = [Widget("headline", LEFT + indent, 0, controls.words(text, width, ROW, colour, True))]
    return [Widget("", LEFT, 1, icon(sign, colour, 8.5)), *row] if sign else row


def _line(name: str, text: str, colour: str, deed: Deed | None = None, tip: str = "") -> Row:
    return [button(name, LEFT, 0, controls.note(text, WIDTH, colour, most=8), deed, tip)]


def _go_to(desk: Desk, complaint: Complaint) -> None:
    bench, row, place = desk.bench, complaint.row, complaint.place
    desk.choose("select")
    if row is not None:
        bench.select([row])
        item = item_of(bench.text.lines[row])
        desk.tab = "riders" if item.keyword == "riders" and item.words else "thing"
        place = place or (figure.middle if (figure := bench.now.figures.get(row)) else None)
    if place and not desk.camera.view.shows(*place):
        desk.camera.look_at(place)
