"""Where a thing goes, where it aims, and the regions that it has."""

from hovercab.art.style import AMBER, CYAN
from hovercab.editor.geometry.figures import Figure, shifted
from hovercab.editor.ui.marks.pen import Pen


def draw_ways(pen: Pen, figure: Figure) -> None:
    x, y = figure.middle
    for stops in figure.ways:
        pen.path([(x + dx, y + dy) for dx, dy in ((0, 0), *stops)], CYAN, dashed=True)
        for stop in stops:
            pen.box(shifted(figure.box, *stop), CYAN, dashed=True)
    if figure.aim:
        pen.arrow((x, y), (x + figure.aim[0], y + figure.aim[1]), AMBER)
    for region in figure.regions:
        pen.box(region, AMBER, dashed=True)
