"""What the ruler reads, beside the end of its path."""

from math import ceil, isfinite

from hovercab.art.interface.editor import controls, marks
from hovercab.art.style import INK, WHITE, YELLOW
from hovercab.editor.ruler import measure
from hovercab.editor.tools.measure import Measure
from hovercab.editor.ui.layout import PORT
from hovercab.editor.ui.marks.pen import PINK, Pen
from hovercab.editor.ui.state import EditorState
from hovercab.render.changing_text import put_figures
from hovercab.ui.drawing.screen import Screen

READING_WIDTH, READING_PITCH = 92.0, 9.5


def draw_ruler(screen: Screen, pen: Pen, state: EditorState, tool: Measure) -> None:
    ruler, words = state.ruler, state.game.language
    if ruler.known:
        pen.path(ruler.known, PINK)
        for end in ruler.known:
            pen.put(marks.handle("size"), end)
    if len(tool.trail) < 2:
        return
    found = measure(tool.trail, state.work.now.checked.shift)
    metres = f"{found.units * ruler.metres_per_unit:.1f}"
    can_fly = isfinite(found.seconds)
    lines = [
        state.text("ruler_length", units=round(found.units), metres=metres),
        state.text("ruler_fare", fare=words.money(found.fare)),
    ]
    if can_fly:
        lines.append(
            state.text("ruler_cost", seconds=ceil(found.seconds), fuel=ceil(100 * found.tanks))
        )
    x, y = state.camera.view.to_screen(*tool.trail[-1])
    height = READING_PITCH * len(lines) + 4
    x = min(max(x + 10, 2), PORT[2] - READING_WIDTH - 2)
    y = min(max(y + 10, PORT[1] + 2), PORT[3] - height - 2)
    screen.put(controls.plate(READING_WIDTH, height, INK), x, y, alpha=0.9)
    for index, line in enumerate(lines):
        top = y + 2 + (index + 0.5) * READING_PITCH
        put_figures(screen, line, x + 4, top, 7, WHITE if index else YELLOW, READING_WIDTH - 8)
