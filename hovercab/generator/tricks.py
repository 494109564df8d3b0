"""Lays tricks on the quick ways of a shift, and only where it can still be finished."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from hovercab.generator.dice import Dice
from hovercab.generator.fares import Network
from hovercab.generator.layout import Layout
from hovercab.generator.ways import CELL, WAY, Rect, Spot
from hovercab.loading.kits import Trick, filled
from hovercab.loading.shifts.words import keyword_of

TRIES, MOST_FLOODS = 80, 40
HAZARDS = 0, 1, 1, 2, 3, 4, 5, 6, 7, 8  # by level
MOST_KINDS = 4  # of them in one shift
SETTINGS = "wind", "gravity", "air"  # a shift has each at most once
SPANS = {"passage": range(104, 300), "shaft": range(140, 340)}  # from one side to the other
COLUMN = range(80, 220)  # its heights


class Tricks:
    """The tricks of one shift, as they are added."""

    def __init__(self, layout: Layout, network: Network, dice: Dice, level: int) -> None:
        self._layout, self._network, self._dice, self._level = layout, network, dice, level
        self._grid = layout.grid
        self.laid: dict[str, list[str]] = {}  # lines, by the trick's name
        self.lacking = HAZARDS[level - 1]  # how many more the level calls for
        self._count, self._floods, self._times = 0, 0, Counter[Trick]()
        self._avoided = layout.solid  # what the safe way goes round
        self._kept = self._grid.box(layout.gate)  # room to land, leave and wait in
        for deck in (*network.pads, *network.pumps):
            left, top, right, bottom = deck.box
            self._kept |= self._grid.box(
                Rect(left, top - 44, right, bottom).grown(24 - 2 * level, 12 - level)
            )

    def choose(self, suited: Sequence[Trick], routes: Sequence[Spot], given: Sequence[str]) -> None:
        """The level's hazards, mostly a mild trick, and weather: twice over from level 7.

        `given` are the lines that the place has.
        """
        level, dice = self._level, self._dice
        tricks = dice.shuffled(trick for trick in suited if trick.level <= level)
        local = [trick for trick in tricks if trick.site != "world"]
        if level == 1 or dice.chance(70):
            any(self._lay(it, 1 + level // 4, routes, given) for it in local if it.mild)
        kinds: set[str] = set()
        for trick in 2 * [it for it in local if not it.mild]:  # again, to make up the number
            if self.lacking > 0 and len(kinds | {trick.name}) <= MOST_KINDS:
                share = min(self.lacking, 2 + level // 5)
                if done := self._lay(trick, share, routes, given):
                    self.lacking -= done
                    kinds.add(trick.name)
        if level >= 3 or dice.chance(40):
            laid = (it for it in tricks if it.site == "world" and self._lay(it, 1, routes, given))
            list(islice(laid, 1 + (level >= 7)))

    def _lay(self, trick: Trick, times: int, routes: Sequence[Spot], given: Sequence[str]) -> int:
        """How often there was room for it."""
        if trick.site == "world":
            lines = filled(trick.lines, self._dice.pick, self._level, n=0)
            before = [*given, *(line for lines in self.laid.values() for line in lines)]
            if {*map(keyword_of, lines)} & {*map(keyword_of, before)} & {*SETTINGS}:
                return 0
            self.laid[trick.name] = lines
            return 1
        done = 0
        while (
            done < times
            and self._times[trick] < trick.most
            and (rooms := self._find(trick, routes))
        ):
            for index, (left, top, right, bottom) in enumerate(rooms):
                n, twin = self._count + 1 + index, self._count + len(rooms) - index
                blanks = {"x": left, "y": top, "w": right - left, "h": bottom - top}
                blanks |= {"m": (top + bottom) // 2, "b": bottom}
                lines = filled(trick.lines, self._dice.pick, self._level, n=n, twin=twin, **blanks)
                self.laid.setdefault(trick.name, []).extend(lines)
            self._count += len(rooms)
            self._times[trick] += 1
            done += 1
        return done

    def _find(self, trick: Trick, routes: Sequence[Spot]) -> list[Rect]:
        before = self._kept, self._avoided
        rooms: list[Rect] = []
        for _ in range(TRIES):
            x, y = self._dice.pick(routes)
            if any(abs(x - it.left) + abs(y - it.top) < 320 for it in rooms):
                continue
            sites = {"column": self._column} | dict.fromkeys(SPANS, self._span)
            site = sites.get(trick.site, self._open)
            if (room := site(trick, x, y)) and (not trick.detour or self._go_round(room)):
                rooms.append(room)
                spare = (
                    3 * self._level * trick.detour
                )  # nobody has to wait beside what has a way round
                apart = (16, 8) if trick.mild else (WAY[0] - spare, WAY[1] - spare)
                self._kept |= self._grid.box(room.grown(*apart))
                if len(rooms) == 1 + (trick.site == "pair"):
                    return rooms
        self._kept, self._avoided = before
        return []

    def _open(self, trick: Trick, x: int, y: int) -> Rect | None:
        """A room in the open air at this spot."""
        width, height = trick.room
        left = x - self._dice.between(width // 4, width * 3 // 4)
        top = y - height // 2 - self._dice.between(-8, 48)
        room = Rect(left, top, left + width, top + height)
        cells = self._grid.box(room)
        if cells & (self._layout.solid | self._kept | ~self._grid.box(self._grid.bounds)):
            return None
        return room

    def _column(self, trick: Trick, x: int, y: int) -> Rect | None:
        """A room that stands on what is below this spot, and reaches a little above it."""
        solid, half, top = self._layout.solid, trick.room[0] // 2, y - WAY[1] // 2
        depths = range(y, top + COLUMN.stop, CELL)
        bottom = next((it for it in depths if self._grid.has(solid, x, it)), top)
        room = Rect(x - half, top, x + half, bottom + CELL)
        above = self._grid.box(room._replace(bottom=bottom - 3 * CELL))  # the ground may slope
        is_inside = half <= x <= self._layout.width - half
        if not (bottom - top in COLUMN and is_inside) or above & (solid | self._kept):
            return None
        return room

    def _go_round(self, room: Rect) -> bool:
        """Keep the safe way out of this room, if there still is one then."""
        avoided = self._avoided | self._grid.box(room)
        self._floods += 1
        if is_sound := self._floods <= MOST_FLOODS and self._network.is_sound(avoided):
            self._avoided = avoided
        return is_sound

    def _span(self, trick: Trick, x: int, y: int) -> Rect | None:
        """A room right across the way at this spot, with room to wait on both sides of it."""
        upright, solid = trick.site == "passage", self._layout.solid
        dx, dy = (0, CELL) if upright else (CELL, 0)
        half = trick.room[not upright] // 2
        ends = []
        for sign in -1, 1:
            steps = range(SPANS[trick.site].stop // CELL)
            spots = ((x + sign * dx * step, y + sign * dy * step) for step in steps)
            ends.append(next((it for it in spots if self._grid.has(solid, *it)), None))
        if not (ends[0] and ends[1]):
            return None
        (left, top), (right, bottom) = ends[0], ends[1]
        if right - left + bottom - top not in SPANS[trick.site]:
            return None
        x, y = (left + right) // 2, (top + bottom) // 2
        if upright:
            room, waiting = Rect(x - half, top + CELL, x + half, bottom), (half + WAY[0], 20)
        else:
            room, waiting = Rect(left + CELL, y - half, right, y + half), (32, half + WAY[1] + 8)
        if self._grid.box(Rect(x, y, x, y).grown(*waiting)) & self._avoided:
            return None
        return None if self._grid.box(room) & self._kept else room
