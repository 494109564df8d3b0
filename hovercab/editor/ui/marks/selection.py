"""What is selected, what the tool is doing or offers to do, and what it has snapped to."""

from hovercab.art.interface.editor import marks
from hovercab.art.style import RED, WHITE, YELLOW
from hovercab.editor.geometry.figures import Figure, box_around
from hovercab.editor.tools.select import Select, usable_handles
from hovercab.editor.tools.tool import Tool
from hovercab.editor.ui.marks.pen import MOST_MARKED, PINK, Pen
from hovercab.editor.ui.marks.ways import draw_ways
from hovercab.editor.ui.state import EditorState


def draw_selection(pen: Pen, state: EditorState) -> None:
    work, tool = state.work, state.tool
    sketch, figures = work.sketch, work.now.figures
    if isinstance(tool, Select) and tool.under in figures and not sketch.rewritten:
        pen.outline(figures[tool.under].outline, WHITE, dashed=True)
    for row in sketch.erased & figures.keys():
        pen.outline(figures[row].outline, RED)
    for figure in filter(None, map(work.figure_for, tool.offer)):
        pen.outline(figure.outline, WHITE, dashed=True)
        draw_ways(pen, figure)
    if lines := (*sketch.rewritten.values(), *sketch.added):
        sketched = [*filter(None, map(work.figure_for, lines))]
        for figure in sketched[:MOST_MARKED]:
            draw_ways(pen, figure)
        _draw_outlines(pen, sketched)
    else:
        _draw_outlines(pen, [*filter(None, map(figures.get, work.selected))])
        for handle in usable_handles(tool):
            pen.put(marks.handle(handle.role), handle.point)
    _draw_guides(pen, state)


def draw_trail(pen: Pen, tool: Tool) -> None:
    """A frame that is dragged, or a path that is clicked out."""
    is_frame = isinstance(tool, Select)
    pen.path(tool.trail, YELLOW, dashed=is_frame)
    for point in () if is_frame else tool.trail:
        pen.put(marks.handle("corner"), point)


def _draw_outlines(pen: Pen, figures: list[Figure]) -> None:
    if len(figures) > MOST_MARKED:
        pen.box(box_around([figure.box for figure in figures]), YELLOW, dashed=True)
    for figure in figures[:MOST_MARKED]:
        pen.outline(figure.outline, YELLOW)


def _draw_guides(pen: Pen, state: EditorState) -> None:
    x, y = state.work.guides
    left, top, right, bottom = state.camera.view.edges
    if x is not None:
        pen.path(((x, top), (x, bottom)), PINK, alpha=0.8)
    if y is not None:
        pen.path(((left, y), (right, y)), PINK, alpha=0.8)
