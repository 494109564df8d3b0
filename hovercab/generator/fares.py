"""Chooses the pads, pumps and riders of a layout, so that ways join them all."""

from collections.abc import Sequence
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from hovercab.generator.dice import Dice
from hovercab.generator.drawings import DECKS, Stroke
from hovercab.generator.layout import Layout
from hovercab.generator.ways import WAY, Cells, Flood, Rect, Spot

RANGE = 800  # from any pad to a pump: there and back is about two thirds of a tank
FARE, FETCH = 460, 200  # the best lengths of a ride, and of the way to the next rider
VARIETY = 180  # what one more pad or a new ride is worth, in such lengths
WIDEST_PAD, NARROWING = 72, 3  # at the first level, and with each further one
FEWEST_PADS, FEWEST_FARES, TOURS = 3, 3, 80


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

    def tour(self, fares: int, longest: int) -> list[Deck]:
        """Where each rider gets in and out, from the start; the last one only gets in.

        There are fewer fares if it would be too long.
        """
        pairs = permutations(self.pads, 2)
        far = {(a.box, b.box): self._floods[a].distance(b.approach) for a, b in pairs}

        def legs(tour: list[Deck]) -> list[int]:
            return [far[a.box, b.box] for a, b in pairwise(tour)]

        def awkwardness(tour: list[Deck]) -> int:
            misses = (abs(leg - (FETCH if n % 2 else FARE)) for n, leg in enumerate(legs(tour)))
            boxes = [pad.box for pad in tour]
            rides = {*zip(boxes[::2], boxes[1::2], strict=False)}
            return sum(misses) - VARIETY * (len({*boxes}) + len(rides))

        tour = min((self._wander(2 * fares - 1) for _ in range(TOURS)), key=awkwardness)
        while sum(legs(tour)) > longest and len(tour) > 2 * FEWEST_FARES - 1:
            del tour[-2:]
        return tour

    def _wander(self, stops: int) -> list[Deck]:
        tour = [self._dice.pick(self.starts)]
        while len(tour) < stops:
            tour.append(self._dice.pick([pad for pad in self.pads if pad not in tour[-2:]]))
        return tour

    def routes(self, tour: Sequence[Deck]) -> list[Spot]:
        """The spots along the quickest ways of a tour."""
        return [spot for a, b in pairwise(tour) for spot in self._floods[a].route(b.approach)]


def _decks(layout: Layout, level: int) -> list[Deck]:
    """Those with nothing in the way above them. They narrow with the level."""
    decks: list[Deck] = []
    grid, taken = layout.grid, 0
    for stroke in (it for drawing in layout.drawings for it in drawing.strokes):
        if stroke.keyword in DECKS:
            left, top, right, bottom = stroke.box
            width = min(right - left, WIDEST_PAD - NARROWING * (level - 1))
            left += (right - left - width) // 2
            middle, above = left + width // 2, top - WAY[1] // 2
            headroom = Rect(left + 3, top - WAY[1], left + width - 3, top - 4)
            box = Rect(left, top, left + width, bottom)
            is_clear = not (layout.solid & grid.box(headroom) or taken & grid.box(box))
            if is_clear and 0 <= left <= layout.width - width:
                taken |= grid.box(box)
                approach = grid.box(Rect(middle - 8, above - 12, middle + 12, above))
                decks.append(Deck(stroke, box, approach))
    return decks
