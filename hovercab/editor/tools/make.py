"""The tools that add things: by a click, as large as they are dragged, or corner by corner."""

from math import dist

from components.shapes import Point
from components.units import CEILING, DECK_THICKNESS, NARROWEST_PAD
from hovercab.art.edges import Edges
from hovercab.editor.figures import GRID, Figure, box_between, shifted
from hovercab.editor.text.items import item_of, numeral
from hovercab.editor.text.names import copied
from hovercab.editor.text.spawns import overridden
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.workspace import Sketch, Workspace
from hovercab.loading.shifts.things import NARROWEST_GATE

# What a click makes, at the origin.
USUAL = {
    "block": "block {look} 0 0 80 60",
    "oval": "oval {look} 0 0 60 40",
    "beam": "beam 0 0 80 0",
    "sign": "sign {look} 0 0 70 25 TAXI",
    "deco": "deco {look} 0 0",
    "pad": "pad {number} 0 0 70",
    "fuel": "fuel 0 0 60",
    "lift": "lift {number} 0 0 60 -80 8",
    "mover": "mover {look} 0 0 35 15 120 0 6",
    "spawn": "spawn {look} 0 0",
    "zone": "spawn zone 0 0",
    "gate": "gate 0 80",
    "sea": "sea 0",
}
IN_ROWS = "deco", "spawn"
LONGEST_ROW, ROW_GAP = 200, 2
SETTLING = 3  # times the pointer's reach: from so far above or below, a deck settles on a roof


class Make(Tool):
    """Adds the things of one keyword: by a click, or as large as they are dragged."""

    def __init__(self, work: Workspace, keyword: str, look: str = "") -> None:
        super().__init__(work)
        self.keyword, self.look = keyword, look
        self._start = Pointer((0, 0))
        self._dragged = False
        self.to_type = "sign.TEXT" if keyword == "sign" else ""
        self.model: Figure | None = None  # what a click would have made

    @property
    def has_no_number_left(self) -> bool:
        return "{number}" in USUAL.get(self.keyword, "") and not self._free()

    def hover(self, pointer: Pointer) -> None:
        self.offer = () if self.has_no_number_left else (self._around(pointer),)

    def press(self, pointer: Pointer) -> None:
        self._start, self._dragged = pointer, False
        self.hover(pointer)
        self.model = self.work.figure_for(self.offer[0]) if self.offer else None
        self._sketch(*self.offer)

    def drag(self, pointer: Pointer) -> None:
        self._dragged |= dist(pointer.at, self._start.at) > pointer.reach
        if not self._dragged or self.has_no_number_left:
            return
        if self.keyword in IN_ROWS:
            self._sketch(*self._row(pointer))
        elif self.keyword == "sea":
            self._sketch(self._around(pointer))
        else:
            self._sketch(self._between(self.snapped(self._start), self.snapped(pointer)))

    def _sketch(self, *lines: str) -> None:
        work = self.work
        if self.keyword == "spawn" and lines:  # it may be a pad, and have a number
            lines = tuple(copied(lines, work.text, work.library_for(lines[0])))
        self.offer, work.sketch = (), Sketch(added=lines)

    def _free(self) -> list[int]:
        return self.work.now.free_numbers

    def _usual(self) -> str:
        return USUAL[self.keyword].format(look=self.look, number=min(self._free(), default=0))

    def _around(self, pointer: Pointer) -> str:
        item = item_of(self._usual())
        figure = self.work.figure_for(self._usual())
        assert figure is not None
        if self.keyword in ("deco", "sea"):  # which stand on their point
            return item.moved(*self.snapped(pointer))
        dx, dy = pointer.at[0] - figure.middle[0], pointer.at[1] - figure.middle[1]
        box = shifted(figure.box, dx, dy)
        more_x, more_y = self.snap(box, pointer)
        if item.all("WIDTH") and pointer.snaps:
            more_y = self._to_roof(box, SETTLING * pointer.reach, more_y)
        return self._in_field(item.moved(round(dx + more_x, 4), round(dy + more_y, 4)))

    def _to_roof(self, deck: Edges, reach: float, usual: float) -> float:
        """How far down a deck goes, to rest on a block that is within reach."""
        left, _, right, y = deck
        roofs = (it.box for it in self.work.now.figures.values() if it.item.keyword == "block")
        drops = [top - y for x, top, end, _ in roofs if x < right and left < end]
        return min((drop for drop in drops if abs(drop) <= reach), key=abs, default=usual)

    def _between(self, start: Point, end: Point) -> str:
        item = item_of(self._usual())
        x, y, right, bottom = box_between(start, end)
        if self.keyword == "beam":
            return item.with_values(X1=start[0], Y1=start[1], X2=end[0], Y2=end[1])
        if self.keyword == "gate":
            return self._in_field(item.with_values(FROM=x, TO=max(right, x + NARROWEST_GATE)))
        if self.keyword == "zone":
            size = {"Body.width": max(right - x, GRID), "Body.height": max(bottom - y, GRID)}
            moved = item_of(item.with_values(X=x, Y=y))
            return overridden(moved, **{name: numeral(side) for name, side in size.items()})
        if item.all("WIDTH"):
            clicked = item_of(self._around(self._start))
            return self._in_field(clicked.with_values(X=x, WIDTH=max(right - x, NARROWEST_PAD)))
        return item.with_values(X=x, Y=y, W=max(right - x, GRID), H=max(bottom - y, GRID))

    def _in_field(self, line: str) -> str:
        """A deck or a gate outside would be a mistake."""
        item, shift = item_of(line), self.work.now.checked.shift
        match item.all("FROM", "TO"), item.all("X", "Y", "WIDTH"):
            case [left, right], _:
                return item.moved(max(-left, min(0, shift.width - right)), 0)
            case _, [x, y, width] if item.all("WIDTH"):
                y = min(max(y, CEILING), shift.height - DECK_THICKNESS)
                x = max(0, min(x, shift.width - width))
                rise = sum(item.all("Y")) - sum(item.all("Y2"))  # of a lift
                has_room = y - rise >= CEILING + rise / 2
                return item.with_values(X=x, Y=y, Y2=y - rise if has_room else y + rise)
        return line

    def _row(self, pointer: Pointer) -> list[str]:
        first = item_of(self._around(self._start))
        figure = self.work.figure_for(first.line)
        last = item_of(self._around(pointer))
        assert figure is not None
        dx, dy = (b - a for a, b in zip(first.all("X", "Y"), last.all("X", "Y"), strict=True))
        left, top, right, bottom = figure.box
        fit = max(abs(dx) / (right - left + ROW_GAP), abs(dy) / (bottom - top + ROW_GAP))
        shares = [n / fit for n in range(1, min(int(fit) + 1, LONGEST_ROW))]
        return [first.line, *(first.moved(round(dx * it), round(dy * it)) for it in shares)]


class MakePolygon(Make):
    """Adds a polygon, with a click for each corner. A click on the first or the last closes it."""

    def __init__(self, work: Workspace, keyword: str, look: str = "") -> None:
        super().__init__(work, keyword, look)
        self._corners: list[Point] = []

    def hover(self, pointer: Pointer) -> None:
        self.trail = [*self._corners, self.snapped(pointer)]

    def press(self, pointer: Pointer) -> None:
        corners, point = self._corners, self.snapped(pointer)
        ends = corners[:1] + corners[-1:]
        if any(point == end or dist(pointer.at, end) <= pointer.reach for end in ends):
            if corners[2:]:
                self.finish()
            return
        corners.append(point)
        self.trail = [*corners]
        if corners[2:]:
            numbers = (numeral(number) for corner in corners for number in corner)
            self._sketch(" ".join(("poly", self.look, *numbers)))

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        """It takes more than one click."""

    def finish(self) -> None:
        self.work.commit()
        self.cancel()

    def cancel(self) -> bool:
        busy, self._corners = bool(self._corners), []
        super().cancel()
        return busy
