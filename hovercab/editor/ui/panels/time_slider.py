"""The slider that moves time, and the clocks that change in every frame."""

from collections.abc import Iterator

from components.shapes import Point
from components.units import steps
from hovercab.art.interface.editor import controls, marks
from hovercab.art.style import PALE
from hovercab.editor.ui.layout import CLOCK_WIDTH, LEFT, ROW, STATUS_TOP, TIME_TOP, WIDTH
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.widgets.widget import Widget, button
from hovercab.render.changing_text import put_figures
from hovercab.ui.drawing.screen import Screen

TRACK_LEFT, TRACK_WIDTH, KNOB = LEFT + 15, 80.0, 4.0


def time_slider(state: EditorState) -> Iterator[Widget]:
    preview, tip = state.preview, state.text("time_tip")

    def slide(at: Point) -> None:
        share = min(max((at[0] - KNOB) / (TRACK_WIDTH - 2 * KNOB), 0), 1)
        preview.stop_at(share * preview.length)

    key = controls.key("pause" if preview.playing else "play", "", 12, 12)
    track = controls.well("", TRACK_WIDTH, 10)
    yield button("play", LEFT, TIME_TOP, key, preview.play_or_pause, tip)
    yield Widget("time", TRACK_LEFT, TIME_TOP + 1, track, slide, tip, slides=True)


def draw_time(screen: Screen, state: EditorState) -> None:
    """It changes in every frame."""
    preview, y = state.preview, TIME_TOP + 6
    along = KNOB + (TRACK_WIDTH - 2 * KNOB) * preview.seconds / preview.length
    screen.put(marks.handle("way"), TRACK_LEFT + along, y)
    words = state.game.language
    whole, tenths = divmod(round(preview.seconds * 10), 10)
    time = words.text("tenths", time=whole, tenths=tenths)
    put_figures(screen, f"{time} s", TRACK_LEFT + TRACK_WIDTH + 3, y, 6.8, PALE, 23)
    if (busy := state.prover.seconds) is not None and not state.scrollers["status"].first:
        x, y = LEFT + WIDTH - CLOCK_WIDTH, STATUS_TOP + 3 + ROW / 2
        put_figures(screen, words.duration(steps(busy)), x, y, 6.8, PALE, CLOCK_WIDTH)
