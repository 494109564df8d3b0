"""Random shifts that are flyable by construction. `python tools/random_shifts.py SEED` prints one.

Corridors are laid out first, and nothing solid is put in them. They join every pad, an endless
pump and the gate. The wind stays weaker than the side jets. Each mover crosses a corridor away
from pads and other movers, and is clear of all corridors for seconds at one end of its way.
"""

import sys
from itertools import pairwise
from math import dist
from random import Random

import numpy as np

from components.shapes import Point
from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH

Rectangle = tuple[int, int, int, int]  # left, top, right, bottom

THEMES = ("day", "dusk", "night", "town", "cave", "canyon", "snow", "factory", "space", "storm")
MATERIALS = ("brick", "glass", "concrete", "steel", "rock", "sand", "ice", "hull", "wood", "plain")
HALF_CAB = 16, 8
HEADROOM = 44
MOVER_BERTH = 45  # room to wait in, between a mover's way and anything else that matters


class Area:
    """A set of pixels of the field."""

    def __init__(self) -> None:
        self._pixels = np.zeros((SCREEN_HEIGHT, SCREEN_WIDTH), bool)

    def add(self, box: Rectangle) -> None:
        self._pixels[_slices(box)] = True

    def meets(self, box: Rectangle) -> bool:
        return bool(self._pixels[_slices(box)].any())


class Builder:
    """Builds one random shift, line by line, and keeps its corridors clear."""

    def __init__(self, dice: Random) -> None:
        self.dice = dice
        self.lines = [f"theme {dice.choice(THEMES)}"]
        self.clear = Area()  # corridors, and the room above pads
        self.decks = Area()
        self.quiet = Area()  # no mover comes here
        self.doors: list[Point] = []  # where corridors end
        self.corridor_points: list[Point] = []
        self.margin = self.dice.choice((5, 8, 12, 20))

    def build(self) -> str | None:
        """The shift's text, or None if its decks leave no room for a corridor."""
        dice = self.dice
        self._add_weather()
        pads = dice.randint(2, 6)
        gate = dice.randrange(20, 520)
        self.lines.append(f"gate {gate} {gate + dice.randint(52, 100)}")
        self._add_door((gate, 0, gate + 52, CEILING + HEADROOM), (gate + 26, CEILING + 24))
        for number in range(1, pads + 1):
            self._add_deck(f"pad {number}", lift=number > 1 and dice.random() < 0.12)
        self._add_deck("fuel", lift=False)
        for n in range(1, len(self.doors)):
            if not self._join(self.doors[n], dice.choice(self.doors[:n])):
                return None
        for _ in range(dice.choice((0, 0, 1, 2, 4))):
            self._add_mover()
        for _ in range(dice.choice((30, 150, 500))):
            self._add_obstacle()
        self._add_riders(pads)
        return "\n".join(self.lines) + "\n"

    def _add_weather(self) -> None:
        dice = self.dice
        self.lines.append(f"gravity {dice.choice((1, 1, 1, round(dice.uniform(0, 1.5), 2)))}")
        self.lines.append(f"air {dice.choice((0.2, 0.2, round(dice.uniform(0, 0.5), 2)))}")
        if dice.random() < 0.4:
            self.lines.append(
                f"wind {dice.randint(-35, 35)} {dice.randint(-45, 45)} {dice.randint(2, 9)}"
            )
        if dice.random() < 0.3:
            self.lines.append("sea 390")

    def _add_door(self, room: Rectangle, door: Point) -> None:
        self.clear.add(room)
        self.quiet.add(room)
        self.doors.append(door)

    def _add_deck(self, keyword: str, *, lift: bool) -> None:
        dice = self.dice
        while True:
            width = dice.randint(34, 100)
            rise = dice.randint(30, 90) * lift
            x, y = dice.randint(4, SCREEN_WIDTH - 4 - width), dice.randint(100 + rise, 380)
            room = x - 3, y - rise - HEADROOM, x + width + 3, y + 6
            if not self.clear.meets(room):
                break
        self._add_door(room, (x + width / 2, y - rise - 30))
        self.decks.add((x, y - rise, x + width, y + 5))
        if lift:
            self.lines.append(
                f"lift {keyword[4:]} {x} {y} {width} {y - rise} {dice.randint(4, 10)}"
            )
        else:
            self.lines.append(f"{keyword} {x} {y} {width}")

    def _join(self, start: Point, end: Point) -> bool:
        """Lay a corridor with up to three bends, past all decks."""
        dice = self.dice
        for _ in range(300):
            bends = [
                (dice.uniform(30, 610), dice.uniform(60, 360)) for _ in range(dice.randint(0, 3))
            ]
            corners = [start, *bends, end]
            if sum(dist(a, b) for a, b in pairwise(corners)) > dist(start, end) + 350:
                continue
            points = [
                (x, y)
                for a, b in pairwise(corners)
                for x, y in np.linspace(a, b, int(dist(a, b) / 4) + 2)
            ]
            boxes = [_around(point, self.margin) for point in points]
            if not any(map(self.decks.meets, boxes)):
                for box in boxes:
                    self.clear.add(box)
                self.corridor_points += points
                return True
        return False

    def _add_mover(self) -> None:
        dice = self.dice
        for _ in range(60):
            x, y = map(int, dice.choice(self.corridor_points))
            w, h, reach = dice.randint(12, 44), dice.randint(10, 40), dice.randint(70, 130)
            dx, dy = dice.choice(((0, reach), (0, -reach), (reach, 0), (-reach, 0)))
            x, y = x - w // 2 - dx, y - h // 2 - dy
            way, resting = _swept(x, y, w, h, dx, dy), _swept(x, y, w, h, dx // 2, dy // 2)
            if self.quiet.meets(_grown(way, MOVER_BERTH)) or self.clear.meets(resting):
                continue
            self.quiet.add(way)
            seconds, ahead = dice.randint(6, 10), dice.randint(0, 5)
            look = dice.choice(("van", "drone", "steel"))
            self.lines.append(f"mover {look} {x} {y} {w} {h} {dx} {dy} {seconds} {ahead}")
            return

    def _add_obstacle(self) -> None:
        dice = self.dice
        w, h = dice.randint(4, 130), dice.randint(4, 130)
        x, y = dice.randint(-30, SCREEN_WIDTH), dice.randint(CEILING - 20, SCREEN_HEIGHT)
        if self.clear.meets(_grown((x, y, x + w, y + h), 2)):
            return
        material = dice.choice(MATERIALS)
        corners = " ".join(f"{x + dice.randint(0, w)} {y + dice.randint(0, h)}" for _ in range(5))
        self.lines.append(
            dice.choice(
                (
                    f"block {material} {x} {y} {w} {h}",
                    f"block {material} {x} {y} {w} {h}",
                    f"oval {material} {x} {y} {w} {h}",
                    f"poly {material} {corners}",
                    f"beam {x} {y} {x + w} {y + h}",
                )
            )
        )

    def _add_riders(self, pads: int) -> None:
        dice, numbers = self.dice, range(1, pads + 1)
        trips = ["{}>{}".format(*dice.sample(numbers, 2)) for _ in range(dice.randint(2, 5))]
        self.lines.append(f"riders {' '.join(trips)} {dice.choice(numbers)}>up")


def random_shift(seed: int) -> str:
    dice = Random(seed)
    while not (text := Builder(dice).build()):
        pass
    return f"name Random {seed}\n{text}"


def _slices(box: Rectangle) -> tuple[slice, slice]:
    left, top, right, bottom = (max(0, side) for side in box)
    return slice(top, bottom), slice(left, right)


def _grown(box: Rectangle, by: int) -> Rectangle:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def _around(middle: Point, margin: int) -> Rectangle:
    x = round(middle[0])
    y = round(middle[1])
    half_width, half_height = HALF_CAB
    return _grown((x - half_width, y - half_height, x + half_width, y + half_height), margin)


def _swept(x: int, y: int, w: int, h: int, dx: int, dy: int) -> Rectangle:
    return x + min(0, dx), y + min(0, dy), x + w + max(0, dx), y + h + max(0, dy)


if __name__ == "__main__":
    print(random_shift(int(sys.argv[1])), end="")
