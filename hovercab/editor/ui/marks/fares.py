"""A numbered arrow for each rider, and a ring on each stop that can be clicked."""

from components.shapes import Point
from hovercab.art.interface.editor import marks
from hovercab.art.style import WHITE, YELLOW
from hovercab.editor.text.riders import UP, rides_in
from hovercab.editor.tools.fares import AddFare
from hovercab.editor.ui.marks.pen import MOST_MARKED, Pen
from hovercab.editor.ui.state import EditorState


def draw_fares(pen: Pen, state: EditorState) -> None:
    stops = state.work.now.stops
    tool = state.tool
    seen = list[tuple[Point, Point]]()
    for number, ride in enumerate(rides_in(state.work.text)[:MOST_MARKED], start=1):
        if (a := stops.get(ride.origin)) and (b := stops.get(ride.destination)):
            pen.arrow(a, b, WHITE, head=0.7)
            along = 0.25 + 0.08 * (seen.count((a, b)) % 4)  # a shared arrow's numbers are in a row
            seen.append((a, b))
            place = a[0] + (b[0] - a[0]) * along, a[1] + (b[1] - a[1]) * along
            pen.put(marks.badge(str(number), YELLOW), place)
    if isinstance(tool, AddFare):
        for name, stop in stops.items():
            colour = YELLOW if name in (tool.origin, tool.under) else WHITE
            if name != UP or tool.origin:
                pen.put(marks.ring(13, colour), stop)
