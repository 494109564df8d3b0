"""Where a tooltip goes, so that it hides no message."""

from components.shapes import Point
from components.units import SCREEN_HEIGHT
from hovercab.art.edges import Edges
from hovercab.editor.ui.layout import PORT, SIDE, within

AWAY = 3.0


def tip_place(width: float, height: float, widget: Edges, news: Edges | None) -> Point:
    """Its corner. It keeps off the side panel and off the news."""
    left, top, _, bottom = widget
    if within(SIDE, (left, top)):
        y = min(top, SCREEN_HEIGHT - height)
    else:
        y = bottom + AWAY if bottom + AWAY + height < PORT[3] else top - height
    x = max(min(left, SIDE[0] - width), AWAY)
    if news and x < news[2] and news[0] < x + width and y < news[3] and news[1] < y + height:
        y = news[3] + AWAY
    return x, y
