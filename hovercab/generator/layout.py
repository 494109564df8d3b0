"""Sets the pieces of a place in a field."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.generator.dice import Dice
from hovercab.generator.drawings import Drawing, Stroke, draw
from hovercab.generator.ways import CELL, MARGIN, WAY, Grid, Rect, Spot
from hovercab.loading.kits import LEVELS, Mount, Piece, Place, filled

TOP = int(CEILING)
GROUND, SEA = 16, 40  # their depths
GATE = 88
BANK = 14  # of a ground, over the sea
FEW_PIECES = 4  # of one mount; of more, a shift has two thirds, so that the next looks different
MOST_OF_A_MOUNT = 40  # pieces that are tried
HILLS = (
    (0, 1, 2, 3, 4),
    (4, 3, 2, 1, 0),
    (4, 2, 0, 2, 4),
    (0, 2, 4, 2, 0),
    (3, 0, 1, 4, 2),
    (0,) * 5,
)


class Layout:
    """The scenery of one shift. It promises nothing: `fares.py` finds out what can be reached."""

    def __init__(self, place: Place, pieces: Sequence[Piece], dice: Dice, level: int) -> None:
        self._place, self._dice, self._level = place, dice, level
        names = {place.name, *place.borrows}
        suited = [it for it in pieces if names & {*it.places} and it.level <= level]
        self._pieces: list[Piece] = []
        for mount, is_landmark in dict.fromkeys((it.mount, it.landmark) for it in suited):
            its = dice.shuffled(
                it for it in suited if (it.mount, it.landmark) == (mount, is_landmark)
            )
            self._pieces += its[: max(FEW_PIECES, len(its) * 2 // 3)]
        self._swaps = {old: filled(new, dice.pick, level)[0] for old, new in place.swaps}
        self._ground = self._swaps.get(place.ground, place.ground)
        self.width, self.height = place.sizes[0] if level <= 2 else dice.pick(place.sizes)
        self.scrolls = (self.width, self.height) != (SCREEN_WIDTH, SCREEN_HEIGHT)
        self.grid = Grid(self.width, self.height)
        self.floor = self.height - (SEA if place.sea else GROUND)
        self.drawings: list[Drawing] = []
        self.solid = 0
        self._hill = dice.pick(HILLS)
        self._plots: list[tuple[int, int, int]] = []  # what stands on the floor: left, right, y
        self._slack = 2 * (LEVELS[-1] - level)  # early levels are roomier

        left = dice.between(10, (self.width - GATE) // 8 - 10) * 8
        self.gate = Rect(left, TOP, left + GATE, TOP + 64)
        self._set_corners()
        self._set_tower()
        self._set_floor()
        self._set_on_walls()
        self._set_under_roof()
        self._set_in_air()
        if place.ground:
            self._set_ground()
        if place.enclosed:
            self._enclose()
        self.solid |= self.grid.box(Rect(0, 0, self.width, TOP))
        self.solid |= self.grid.box(Rect(0, self.floor, self.width, self.height))

    def _drawn(self, mount: Mount) -> Iterator[Drawing]:
        """Perhaps a landmark; and then each other piece once, before any comes again."""
        pieces = [piece for piece in self._pieces if piece.mount == mount]
        landmarks = [piece for piece in pieces if piece.landmark]
        others = [piece for piece in pieces if not piece.landmark]
        has_one = self._dice.chance(min(85, 30 * len(landmarks)))  # a lone one must not be in all
        first = self._dice.shuffled(landmarks)[:has_one]
        again = (it for _ in range(MOST_OF_A_MOUNT) for it in self._dice.shuffled(others))
        rounds = islice(chain(first, again), MOST_OF_A_MOUNT)
        return (draw(it, self._dice, self._level).made_of(self._swaps) for it in rounds)

    def _either_way(self, drawing: Drawing) -> Drawing:
        return drawing.mirrored() if self._dice.chance(50) else drawing

    def _set(self, drawing: Drawing) -> None:
        self.drawings.append(drawing)
        self.solid |= drawing.cells(self.grid)

    def _stand(self, drawing: Drawing, x: int) -> None:
        """On the hill, as high as leaves a way over it."""
        box = drawing.box
        middle = min(max(x + (box.left + box.right) // 2, 0), self.width - 1)
        part, along = divmod(middle * 4, self.width)
        share = self._hill[part] * (self.width - along) + self._hill[part + 1] * along
        rise = self._place.hill * share // (4 * self.width)
        bank = BANK if self._place.sea and self._place.ground else 0
        y = self.floor - max(bank, min(rise, self._headroom(drawing)))
        drawing = drawing.moved(x, y)
        if not drawing.cells(self.grid) & self.solid:  # a tower's balconies may be in the way
            self._plots.append((x + box.left, x + box.right, y))
            self._set(drawing)

    def _headroom(self, drawing: Drawing) -> int:
        return self.floor + drawing.box.top - (TOP + self._place.rough + WAY[1] + 20 + self._slack)

    def _set_corners(self) -> None:
        for side, drawing in zip((0, 1), self._drawn("corner"), strict=False):
            if self._dice.chance(65):  # or every outline would be a bowl
                self._stand(drawing.mirrored() if side else drawing, side * self.width)

    def _set_tower(self) -> None:
        if (top := next(self._drawn("top"), None)) is None:
            return
        x, y = self.width // 2 + self._dice.between(-40, 40), self.floor
        turned = self._dice.chance(50)
        for storey in self._drawn("storey"):
            if self._headroom(top) + storey.box.top < self.floor - y:
                continue
            self._set((storey.mirrored() if turned else storey).moved(x, y))
            y, turned = y + storey.box.top, not turned
        self._set(self._either_way(top).moved(x, y))
        self._plots.append((x - 52, x + 52, self.floor))

    def _set_floor(self) -> None:
        gap, drawings = self._place.gap + self._slack // 2, self._drawn("floor")
        is_rich = sum(it.mount == "floor" for it in self._pieces) > 3  # so none need come twice
        edges = [(0, 24 - gap), *sorted(plot[:2] for plot in self._plots)]
        for (_, left), (right, _) in pairwise([*edges, (self.width - 24 + gap, 0)]):
            row, room = list[Drawing](), right - left - gap
            for drawing in islice(drawings, MOST_OF_A_MOUNT // len(edges) if room > 40 else 0):
                width = drawing.box.right - drawing.box.left + gap
                is_new = not is_rich or all(drawing.name != it.name for it in row[-3:])
                if width <= room and self._headroom(drawing) >= 0 and is_new:
                    row.append(self._either_way(drawing))
                    room -= width
            for drawing in self._dice.shuffled(row):
                left += gap + room // (len(row) + 1)
                self._stand(drawing, left - drawing.box.left)
                left += drawing.box.right - drawing.box.left

    def _set_on_walls(self) -> None:
        """From the bottom up, on each side in turn."""
        side, y = self._dice.between(0, 1), self.floor - 72 - self._slack
        for drawing in self._drawn("wall"):
            box, lowest = drawing.box, y - self._dice.between(0, 16)
            ys = range(lowest - box.bottom, TOP + 64 + self._place.rough - box.top, -8)
            turned = drawing.mirrored() if side else drawing
            if spot := self._fit(turned, ((side * self.width, y) for y in ys)):
                side, y = 1 - side, spot[1] + box.top

    def _set_under_roof(self) -> None:
        for drawing in islice(self._drawn("roof"), 6 * self.width // SCREEN_WIDTH):
            xs = [self._dice.between(100, self.width - 100) for _ in range(24)]
            self._fit(self._either_way(drawing), ((x, TOP) for x in xs))

    def _set_in_air(self) -> None:
        screens = self.width * self.height // (SCREEN_WIDTH * SCREEN_HEIGHT)
        for drawing in map(self._either_way, islice(self._drawn("air"), 4 + 5 * screens)):
            box = drawing.box
            xs = 8 - box.left, self.width - 8 - box.right
            ys = TOP + 60 - box.top, self.floor - box.bottom - 56 * bool(self._plots)
            if xs[0] <= xs[1] and ys[0] <= ys[1]:
                spots = [(self._dice.between(*xs), self._dice.between(*ys)) for _ in range(30)]
                self._fit(drawing, spots)

    def _fit(self, drawing: Drawing, spots: Iterable[Spot]) -> Spot | None:
        """Set it at the first of these spots that leaves a way between it and all else."""
        grid, box = self.grid, drawing.box
        apart = WAY[0] * 2 - 8, (WAY[1] + 8 + self._slack) * 2
        taken = grid.grown(self.solid, *apart) | grid.box(self.gate)
        left, top = box.left // CELL * CELL, box.top // CELL * CELL
        cells = drawing.moved(-MARGIN - left, -MARGIN - top).cells(grid)
        for x, y in ((x // CELL * CELL, y // CELL * CELL) for x, y in spots):
            inside = x + left >= -MARGIN and x + box.right <= self.width + MARGIN
            if inside and y + top >= -MARGIN and not cells << grid.index(x + left, y + top) & taken:
                self._set(drawing.moved(x, y))
                return x, y
        return None

    def _set_ground(self) -> None:
        """It is level under each piece. Between them is water, or something to look at."""
        place, plots = self._place, sorted(self._plots)
        first, last = (plots[0][2], plots[-1][2]) if plots else (self.floor, self.floor)
        plots = [(-4, -4, first), *plots, (self.width + 4, self.width + 4, last)]
        edge, decos = [(-4, first)], list[Stroke]()
        for (_, left, y0), (right, end, y1) in pairwise(plots):
            steps = max(2, (right - left) // 40)
            if place.sea and right - left >= 24:
                edge += [(left + 8, self.height - 8), (right - 8, self.height - 8)]
            for step in range(1, steps) if right - left >= 24 and not place.sea else ():
                x, y = left + (right - left) * step // steps, y0 + (y1 - y0) * step // steps
                y -= self._dice.between(0, place.rough // 2)
                edge.append((x, y))
                if place.decos and abs(y1 - y0) * 2 < right - left and self._dice.chance(70):
                    decos.append(Stroke("deco", self._dice.pick(place.decos), ((x, y + 1),)))
            edge += [(right, y1), (end, y1)]
        corners = [(self.width + 4, self.height), (-4, self.height)]
        ground = Stroke("poly", self._ground, _without_needless([*edge, *corners]))
        if len(ground.spots) == 4:
            ground = ground._replace(keyword="block")
        self._set(Drawing("The ground", (ground, *decos)))

    def _enclose(self) -> None:
        """A wall and a piece of roof on each side of the gate."""
        halves = []
        for side, reach in enumerate((self.gate.left, self.width - self.gate.right)):
            roof = [(x, TOP + self._bump()) for x in range(reach - 12, 40, -32)]
            wall = [(self._bump(), y) for y in range(TOP + 48, self.height - 16, 36)]
            spots = [(-4, TOP), (reach, TOP), *roof, *wall, (12, self.height), (-4, self.height)]
            turned = tuple((self.width - x if side else x, y) for x, y in spots)
            halves.append(Stroke("poly", self._ground, turned))
        self._set(Drawing("The roof and the walls", tuple(halves)))

    def _bump(self) -> int:
        return 6 + self._dice.between(0, self._place.rough)


def _without_needless(corners: list[Spot]) -> tuple[Spot, ...]:
    """Those of a polygon that do not lie along a level edge."""
    around = zip([corners[-1], *corners], corners, [*corners[1:], corners[0]], strict=False)
    return tuple(b for a, b, c in around if not a[1] == b[1] == c[1])
