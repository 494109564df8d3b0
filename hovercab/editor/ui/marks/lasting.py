"""The marks that stay as they are while the pointer moves."""

from math import ceil

from hovercab.art.edges import overlap
from hovercab.art.interface.editor import marks
from hovercab.art.style import AMBER, GREEN, RED, WHITE
from hovercab.editor.geometry.snapping import GRID
from hovercab.editor.tools.fares import AddFare
from hovercab.editor.tools.measure import Measure
from hovercab.editor.ui.complaints import complaints
from hovercab.editor.ui.marks.pen import MOST_MARKED, PINK, Pen
from hovercab.editor.ui.marks.ways import draw_ways
from hovercab.editor.ui.state import EditorState, Option

GRID_PITCH = 30  # at least, on the screen


def draw_lasting_marks(pen: Pen, state: EditorState) -> None:
    now = state.work.now
    if Option.SNAP in state.options and not isinstance(state.tool, AddFare | Measure):
        _draw_grid(pen, state)
    if verdict := state.verdict:
        for way in verdict.ways:
            pen.path(way, GREEN if verdict.cleared else AMBER)
    if Option.MASK in state.options and (sea := now.checked.shift.sea) is not None:
        pen.path(((0, sea), (state.camera.size[0], sea)), RED)
    travellers = [it for it in now.figures.values() if it.ways or it.regions or it.aim]
    for figure in travellers[:MOST_MARKED]:
        draw_ways(pen, figure)
    for start, end in now.links:
        if (end, start) not in now.links:
            pen.arrow(start, end, PINK)
        elif start < end:
            pen.path((start, end), PINK, dashed=True)
    _draw_complaints(pen, state)


def _draw_grid(pen: Pen, state: EditorState) -> None:
    view = state.camera.view
    width, height = state.camera.size
    pitch = GRID
    while pitch * view.zoom < GRID_PITCH:
        pitch *= 2
    left, top, right, bottom = overlap(view.edges, (0, 0, width, height))
    for x in range(ceil(left / pitch) * pitch, ceil(right), pitch):
        pen.path(((x, top), (x, bottom)), WHITE, alpha=0.1)
    for y in range(ceil(top / pitch) * pitch, ceil(bottom), pitch):
        pen.path(((left, y), (right, y)), WHITE, alpha=0.1)


def _draw_complaints(pen: Pen, state: EditorState) -> None:
    figures = state.work.now.figures
    for complaint in complaints(state):
        if complaint.row in figures:
            figure = figures[complaint.row]
            colour = AMBER if complaint.is_warning else RED
            pen.outline(figure.outline, colour)
            pen.put(marks.badge("!", colour), figure.box[:2], -4, -4)
        if complaint.place:
            pen.put(marks.ring(14, RED), complaint.place)
