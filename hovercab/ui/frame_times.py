"""How long the last frames took: a graph, their median and the longest."""

from collections import deque
from statistics import median

from components.units import CEILING
from hovercab.art.interface import frame_graph
from hovercab.art.style import AMBER, GREEN, RED, WHITE
from hovercab.render.changing_text import put_figures
from hovercab.ui.drawing.screen import Screen

FRAMES = 120
SMOOTH, BEARABLE = 18.0, 35.0  # milliseconds: about 60 and 30 frames a second
LEFT, FOOT = 12.0, CEILING + 62.0


class FrameTimes:
    """A graph of the time between frames, kept only while it is shown."""

    def __init__(self) -> None:
        self.shown = False
        self._milliseconds: deque[float] = deque(maxlen=FRAMES)

    def toggle(self) -> None:
        self.shown = not self.shown
        self._milliseconds.clear()

    def advance(self, seconds: float) -> None:
        if self.shown:
            self._milliseconds.append(1000 * seconds)

    def draw(self, screen: Screen, left: float = LEFT, foot: float = FOOT) -> None:
        if not (times := self._milliseconds):
            return
        screen.put(frame_graph.graph(FRAMES), left, foot)
        for index, time in enumerate(times):
            height = min(time / frame_graph.TALLEST, 1)
            screen.put(frame_graph.column(_colour(time)), left + index, foot, tall=height)
        usual = median(times)
        longest = max(times)
        y = foot - frame_graph.TALLEST - 7
        put_figures(screen, f"{1000 / max(usual, 1):.0f} Hz", left, y, 8, WHITE, 32)
        put_figures(screen, f"{usual:.1f} ms", left + 36, y, 8, _colour(usual), 38)
        put_figures(screen, f"≤ {longest:.1f} ms", left + 78, y, 8, _colour(longest), 42)


def _colour(milliseconds: float) -> str:
    return GREEN if milliseconds <= SMOOTH else AMBER if milliseconds <= BEARABLE else RED
