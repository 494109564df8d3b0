"""What is drawn over the field: the grid, ways, links, mistakes, the selection and its handles."""

from math import ceil

from hovercab.art.edges import around, overlap
from hovercab.art.interface.editor import marks
from hovercab.art.interface.players import badge
from hovercab.art.lettering import label
from hovercab.art.style import AMBER, CYAN, GREEN, PALE, RED, WHITE, YELLOW
from hovercab.editor.figures import GRID, Figure, shifted
from hovercab.editor.rules.wiring import draw_wires
from hovercab.editor.state import EditorState, Option
from hovercab.editor.tools.select import Select, usable_handles
from hovercab.editor.tools.tool import Tool
from hovercab.editor.view.pen import MOST_MARKED, PINK, Pen
from hovercab.play.match import COLOURS

GRID_PITCH = 30  # at least, on the screen


def draw_ways(pen: Pen, figure: Figure) -> None:
    x, y = figure.middle
    for stops in figure.ways:
        pen.path([(x + dx, y + dy) for dx, dy in ((0, 0), *stops)], CYAN, dashed=True)
        for stop in stops:
            pen.box(shifted(figure.box, *stop), CYAN, dashed=True)
    for dx, dy in figure.aims:
        pen.arrow((x, y), (x + dx, y + dy), AMBER)
    for region in figure.regions:
        pen.box(region, AMBER, dashed=True)


def draw_lasting_marks(pen: Pen, state: EditorState) -> None:
    now = state.work.now
    if Option.SNAP in state.options and state.tool.shows_grid:
        _draw_grid(pen, state)
    if verdict := state.verdict:
        for way in verdict.ways:
            pen.path(way, GREEN if verdict.cleared else AMBER)
    if Option.MASK in state.options and (sea := now.checked.shift.sea) is not None:
        pen.path(((0, sea), (state.camera.size[0], sea)), RED)
    travellers = [it for it in now.figures.values() if it.ways or it.regions or it.aims]
    for figure in travellers[:MOST_MARKED]:
        draw_ways(pen, figure)
    for start, end in now.links:
        if (end, start) not in now.links:
            pen.arrow(start, end, PINK)
        elif start < end:
            pen.path((start, end), PINK, dashed=True)
    for figure in [it for it in now.things.values() if it.is_zone or it.item.hidden][:MOST_MARKED]:
        pen.outline(figure.outline, PALE, dashed=True)
    for name, figure in [*now.labelled.items()][:MOST_MARKED]:
        pen.put(label(name, 6.5, WHITE, 0, 80, outlined=True), figure.box[:2], 1, -5)
    _draw_starts(pen, state)
    draw_wires(pen, state.work)
    _draw_diagnostics(pen, state)


def _draw_starts(pen: Pen, state: EditorState) -> None:
    """The badge of each seat, under the pad that `start` names for it."""
    now = state.work.now
    pads = {it.number: it.middle for it in now.figures.values() if it.number}
    for seat, (pad, colour) in enumerate(zip(now.checked.shift.starts, COLOURS, strict=False)):
        if pad in pads:
            pen.put(badge(seat + 1, colour, 4), pads[pad], 10 * (seat - 1.5), 9)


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


def _draw_diagnostics(pen: Pen, state: EditorState) -> None:
    now = state.work.now
    for it in state.diagnostics:
        if figure := now.figure_of(it):
            colour = AMBER if it.warning else RED
            pen.outline(figure.outline, colour)
            pen.put(marks.badge("!", colour), figure.box[:2], -4, -4)
        if place := it.place:
            pen.put(marks.ring(14, RED), place)


def draw_selection(pen: Pen, state: EditorState) -> None:
    work, tool = state.work, state.tool
    sketch, figures = work.sketch, work.now.figures
    if tool.under in figures and not sketch.rewritten:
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
        _draw_outlines(pen, [*filter(None, map(work.now.things.get, work.selected))])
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
        pen.box(around([figure.box for figure in figures]), YELLOW, dashed=True)
    for figure in figures[:MOST_MARKED]:
        pen.outline(figure.outline, YELLOW)


def _draw_guides(pen: Pen, state: EditorState) -> None:
    x, y = state.work.guides
    left, top, right, bottom = state.camera.view.edges
    if x is not None:
        pen.path(((x, top), (x, bottom)), PINK, alpha=0.8)
    if y is not None:
        pen.path(((left, y), (right, y)), PINK, alpha=0.8)
