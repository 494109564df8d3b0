"""Chooses the pads, pumps and riders of a layout, so that ways join them all."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from hovercab.generator.dice import Dice
from hovercab.generator.drawings import DECKS, Stroke
from hovercab.generator.layout import Layout
from hovercab.generator.ways import WAY, Cells, Flood, Rect, Spot
from hovercab.loading.kits import NARROWEST_DECK

RANGE = 800  # from any pad to a pump: there and back is about two thirds of a tank
SPEED, STOP = 75, 5  # for guessing how long a shift lasts: units a second, and seconds on a pad
FEWEST_PADS, FEWEST_FARES, MOST_FARES = 3, 3, 8


class Deck(NamedTuple):
    """A spot that a piece offers for a pad."""

    stroke: Stroke
    box: Rect  # of a lift, all its travel
    approach: Cells  # from here a craft sinks onto it

    def written(self, number: int | None) -> str:
        """Without a number, it is a pump."""
        left, top, right, _ = self.box
        if self.stroke.keyword == "lift":
            (_, y), _, (_, end) = self.stroke.spots
            return f"lift {number} {left} {y} {right - left} {end} {self.stroke.rest}"
        return f"{f'pad {number}' if number else 'fuel'} {left} {top} {right - left}"


class Network:
    """The pads, the pumps and the gate of a shift."""

    def __init__(self, layout: Layout, dice: Dice, level: int) -> None:
        self._grid, self._dice = layout.grid, dice
        gate = layout.gate
        middle, under = (gate.left + gate.right) // 2, gate.top + WAY[1] // 2
        self.exit = self._grid.box(Rect(middle - 8, under, middle + 8, under + 8))
        ways = self._grid.ways(layout.solid)
        from_gate = self._grid.flood(self.exit, ways)
        decks = [deck for deck in _decks(layout, level) if from_gate.reaches(deck.approach)]
        screens = (layout.width + layout.height) // 700
        self.pads: list[Deck] = []
        self.pumps: list[Deck] = []
        decks = dice.shuffled(decks)[: min(10, 4 + screens + level // 3)]
        self._floods = {deck: self._grid.flood(deck.approach, ways) for deck in decks}
        still = [deck for deck in decks if deck.stroke.keyword == "pad"]
        for pumps in (*combinations(still, 1), *combinations(still, 2)):
            self.pumps = [*pumps]
            self.pads = sorted((it for it in decks if it not in pumps), key=lambda it: it.box)
            if self._is_served([self._floods[pump] for pump in pumps]):
                break
        self.starts = [pad for pad in self.pads if pad in still]

    def is_sound(self, solid: Cells) -> bool:
        """Whether ways round these cells join everything, never too far from fuel."""
        ways = self._grid.ways(solid)
        floods = [self._grid.flood(pump.approach, ways) for pump in self.pumps]
        return len(self.pads) >= FEWEST_PADS and bool(self.starts) and self._is_served(floods)

    def _is_served(self, floods: list[Flood]) -> bool:
        stops = [self.exit, *(deck.approach for deck in (*self.pads, *self.pumps))]
        return (
            all(flood.reaches(stop) for flood in floods for stop in stops)
            and all(any(flood.distance(stop) <= RANGE for flood in floods) for stop in stops)
            and all(floods[0].distance(pump.approach) <= 2 * RANGE for pump in self.pumps)
        )

    def tour(self, seconds: int) -> list[Deck]:
        """The start, and then where each rider gets in and out; the last one only gets in."""
        tour, left = [self._dice.pick(self.starts)], seconds
        while len(tour) < 2 * MOST_FARES and (left > 0 or len(tour) < 2 * FEWEST_FARES):
            for _ in range(1 if len(tour) == 1 else 2):
                left -= STOP + self._step(tour) // SPEED
        return tour

    def _step(self, tour: list[Deck]) -> int:
        """Go on to a pad that has had least use. A fare goes far, and the next waits near."""
        here, is_fare = tour[-1], len(tour) % 2 == 0
        others = [pad for pad in self._dice.shuffled(self.pads) if pad != here]
        two = sorted(others, key=lambda pad: tour.count(pad) + (pad in tour[-2:]))[:2]
        far = {pad: self._floods[here].distance(pad.approach) for pad in two}
        tour.append((max if is_fare else min)(two, key=far.__getitem__))
        return far[tour[-1]]

    def routes(self, tour: Sequence[Deck]) -> list[Spot]:
        """The spots along the quickest ways of a tour."""
        return [spot for a, b in pairwise(tour) for spot in self._floods[a].route(b.approach)]


def _decks(layout: Layout, level: int) -> list[Deck]:
    """Those with nothing in the way above them. They narrow with the level."""
    decks, grid = [], layout.grid
    for stroke in (it for drawing in layout.drawings for it in drawing.strokes):
        if stroke.keyword in DECKS:
            left, top, right, bottom = stroke.box
            width = min(right - left, NARROWEST_DECK + 2 * (10 - level))
            left += (right - left - width) // 2
            middle, above = left + width // 2, top - WAY[1] // 2
            headroom = Rect(left + 3, top - WAY[1], left + width - 3, top - 4)
            if 0 <= left <= layout.width - width and not layout.solid & grid.box(headroom):
                approach = grid.box(Rect(middle - 8, above - 12, middle + 12, above))
                decks.append(Deck(stroke, Rect(left, top, left + width, bottom), approach))
    return decks
