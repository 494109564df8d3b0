"""The box under the side panel: what the reader and the pilot say about the shift."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from components.units import SCREEN_HEIGHT, steps
from hovercab.art.interface.editor import controls
from hovercab.art.interface.editor.icons import icon
from hovercab.art.style import AMBER, GREEN, INK, MUTED, PALE, RED, WHITE, YELLOW
from hovercab.editor.layout import CLOCK_WIDTH, LEFT, ROW, SIDE, STATUS_TOP, WIDTH
from hovercab.editor.state import EditorState
from hovercab.editor.text.items import item_of
from hovercab.editor.text.riders import rides_in
from hovercab.editor.widgets import Row, Widget, button
from hovercab.loading.diagnostics import Diagnostic
from hovercab.ui.menu import Callback

MOST_IN_THE_BOX = 2


def listed_above(state: EditorState) -> list[Diagnostic]:
    """More than the box has room for go in the side panel, while that is idle."""
    is_idle = (state.tab, state.tool_name) == ("thing", "select") and not state.work.selected
    return found if is_idle and len(found := state.diagnostics) > MOST_IN_THE_BOX else []


def diagnostic_rows(state: EditorState, found: Iterable[Diagnostic]) -> Iterator[Row]:
    """One with a known code is worded for someone who has never seen the file."""
    now = state.work.now
    for it in found:
        key = f"ed_{'warning' if it.warning else 'fault'}_{it.code}"
        text, tip = re.sub(r"`([^`]*)`", r"“\1”", it.message), ""
        if key in state.game.language.interface:
            text, tip = state.text(key, **dict(it.values)), text
        figure = now.figure_of(it)
        if figure and figure.item.keyword == "spawn" and (tip or it.warning):
            text = f"{state.word(figure.item.look)}: {text}"
        elif not tip and now.row_of(it) is not None:
            text = f"{state.text('line', number=it.line)}: {text}"
        colour = AMBER if it.warning else WHITE
        yield _line("diagnostic", text, colour, partial(_go_to, state, it), tip)


def status_panel(state: EditorState) -> Iterator[Widget]:
    scroller = state.scrollers["status"]
    size = (SIDE[2] - SIDE[0], SCREEN_HEIGHT - STATUS_TOP)
    yield Widget("", SIDE[0], STATUS_TOP, controls.plate(*size, INK), wheel=scroller.turn)
    box = LEFT, STATUS_TOP + 3, LEFT + WIDTH, SCREEN_HEIGHT - 2
    yield from scroller.lay_out([*_rows(state)], box)


def _rows(state: EditorState) -> Iterator[Row]:
    work, found = state.work, state.diagnostics
    checked, verdict = work.now.checked, state.verdict
    if checked.faults and (count := sum(not it.warning for it in found)):
        yield _headline("fault", state.text("mistakes", count=count), RED)
    elif checked.faults:
        yield from _steps(state)
    elif work.now.library.code.withheld:
        yield _headline("fault", state.text("not_proved"), AMBER)
        yield _line("", state.text("needs_trust"), PALE)
    elif verdict is None:
        yield _headline("wait", state.text("proving"), YELLOW)
        done, total = state.prover.paid, len(checked.shift.trips)
        of = "∞" if checked.shift.rush else total
        yield _line("progress", state.text("proving_note", done=done, total=of), PALE)
    elif verdict.cleared:
        yield _headline("done", state.text("proved"), GREEN)
        time = state.game.language.exact_duration(steps(verdict.seconds))
        if not found:
            yield _line("", state.text("proved_note", time=time), PALE)
    else:
        sign, key = ("fault", "no_way") if verdict.is_final else ("wait", "still_trying")
        yield _headline(sign, state.text(key), AMBER)
    if not listed_above(state):
        selected = set(work.selected)
        yield from diagnostic_rows(
            state, sorted(found, key=lambda it: work.now.row_of(it) not in selected)
        )


def _steps(state: EditorState) -> Iterator[Row]:
    work = state.work
    done = {
        "block": any(
            it.item.keyword in ("block", "poly", "oval") for it in work.now.things.values()
        ),
        "pad": len(work.now.checked.pads) > 1,
        "riders": bool(rides_in(work.text)),
    }
    yield _headline("", state.text("steps"), YELLOW)
    for tool, is_done in done.items():
        sign = "done" if is_done else "to_do"
        key = controls.key(sign, state.text(f"step_{tool}"), WIDTH, 13, usable=not is_done)
        yield [button(f"step_{tool}", LEFT, 0, key, partial(state.choose, tool))]
    yield _line("", state.text("steps_note"), MUTED)


def _headline(sign: str, text: str, colour: str) -> Row:
    indent = ROW if sign else 0
    width = WIDTH - indent - (CLOCK_WIDTH + 2) * (sign == "wait")
    row = [Widget("headline", LEFT + indent, 0, controls.words(text, width, ROW, colour, True))]
    return [Widget("", LEFT, 1, icon(sign, colour, 8.5)), *row] if sign else row


def _line(
    name: str, text: str, colour: str, callback: Callback | None = None, tip: str = ""
) -> Row:
    return [button(name, LEFT, 0, controls.note(text, WIDTH, colour, most=8), callback, tip)]


def _go_to(state: EditorState, diagnostic: Diagnostic) -> None:
    work = state.work
    row, place = work.now.row_of(diagnostic), diagnostic.place
    state.choose("select")
    if row is not None:
        work.select([row])
        item = item_of(work.text.lines[row])
        state.tab = "riders" if item.keyword == "riders" and item.words else "thing"
        state.tab = "rules" if item.keyword == "when" else state.tab
        place = place or (figure.middle if (figure := work.now.figures.get(row)) else None)
    if place and not state.camera.view.shows(*place):
        state.camera.look_at(place)
