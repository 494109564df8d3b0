"""A list of rows in a rectangle of the screen."""

from collections.abc import Iterable
from functools import lru_cache

from components.shapes import Point
from hovercab.art.edges import Edges, within
from hovercab.art.interface.panels import gauge
from hovercab.art.lettering import LEFT, advance, label, width_of
from hovercab.art.style import MUTED
from hovercab.render.changing_text import put_figures
from hovercab.render.target import SpriteTarget
from hovercab.ui.inspector.rows import Row

SIZE, PITCH, INSET = 8.5, 11.0, 5.0
LIT = "#39436b"
SQUEEZE = 0.85  # a long name may be so much smaller; past that it is cut


class Pane:
    """It scrolls, and knows which row is under the pointer."""

    def __init__(self, edges: Edges) -> None:
        self.edges = edges
        self.first = 0
        self._rows: list[Row] = []

    @property
    def _room(self) -> int:
        return int((self.edges[3] - self.edges[1]) / PITCH)

    def fill(self, rows: Iterable[Row]) -> None:
        self._rows = list(rows)
        self.scroll(0)

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, len(self._rows) - self._room))

    def row_at(self, place: Point) -> Row | None:
        index = int((place[1] - self.edges[1]) / PITCH)
        rows = self._rows[self.first : self.first + self._room]
        return rows[index] if within(self.edges, place) and index < len(rows) else None

    def draw(self, screen: SpriteTarget, lit: object) -> None:
        """The row whose target is `lit` stands out."""
        left, top, right, bottom = self.edges
        room = right - left - 2 * INSET - 2
        for index, row in enumerate(self._rows[self.first : self.first + self._room]):
            y = top + (index + 0.5) * PITCH
            if lit is not None and row.target == lit:
                screen.put(gauge(right - left - 6, PITCH, LIT), left + 2, y)
            width = min(sum(advance(letter, SIZE) for letter in row.value), 0.6 * room)
            x = left + INSET + room - width
            put_figures(screen, row.value, x, y, SIZE, row.value_colour, 0.6 * room)
            rest = (room - width - 4) // 10 * 10  # in steps, or it would be baked in every frame
            screen.put(label(_cut(row.name, rest), SIZE, row.colour, LEFT, rest), left + INSET, y)
        if (count := len(self._rows)) > self._room:
            y = top + (bottom - top) * (self.first + self._room / 2) / count
            screen.put(gauge(2, bottom - top, MUTED), right - 3.5, y, tall=self._room / count)


@lru_cache(maxsize=256)
def _cut(text: str, room: float) -> str:
    width = width_of(text, SIZE) * SQUEEZE
    return text if width <= room else f"{text[: int(min(len(text), 400) * room / width) - 1]}…"
