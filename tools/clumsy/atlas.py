"""What a person knows of a shift before flying it: the roomy ways between its decks."""

from copy import copy
from functools import cache

import numpy as np

from components.base import Entity, Value
from components.flight import Body
from components.hazards import Deadly, Swing
from components.places import Deck
from components.units import CEILING, TOP, nearest
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.model.chart import Chart
from hovercab.pilot.model.motion import Model
from hovercab.pilot.model.survey import Stop
from hovercab.pilot.shortest_ways import spread, way_down
from hovercab.play.flight import Flight
from tools.clumsy.route import LANE_BERTH, Route
from tools.clumsy.traffic import Swinger

CELL = 3
AMPLE_ROOM = 30
HOVER_ROOM = 20  # that it likes to have all round, before it sinks onto a deck
SMOOTHINGS = 80

# How much longer than open sky a place counts.
BESIDE_A_WALL = 4.0
IN_A_SQUEEZE = 1000.0
IN_A_LANE = 3.0
WHILE_BUSY = 30.0


class Berth(Value):
    """Where to come down on a deck."""

    deck: Body  # at the top of its way
    swing: Swing | None
    inset: float  # of the craft, from the deck's left end
    leeway: float  # to either side
    height: float  # to hover at


class Atlas:
    """One serves all flights of a shift. It makes each route when it is first needed."""

    def __init__(self, shift: Shift) -> None:
        flight = Flight(shift)
        world = flight.world
        craft = flight.world.get(flight.craft, Body)
        self.model = Model(world, flight.craft)
        self._traffic = {
            thing: Swinger(swing=swing, body=body, craft=craft)
            for thing, (body, swing) in world.query(Body, Swing)
            if world.find(thing, Deadly) or world.find(thing, Deck)
        }
        self._chart = chart = Chart(world, flight.craft, self._traffic)
        self._ys = np.arange(chart.rows) + chart.top
        self._xs = np.arange(chart.columns)
        blocked = np.logical_or.reduce(chart.blocked)
        self._room_to_leave = _room(blocked)
        self._room_inside = _room(blocked | (self._ys < CEILING)[:, None])
        self.berths = {
            deck: self._berth(copy(body), world.find(deck, Swing))
            for deck, (body, _) in world.query(Body, Deck)
        }
        self.route, self._costs = cache(self._route), cache(self._costs_to)

    def _route(self, start: Entity, stop: Stop) -> Route | None:
        """From standing on a deck to hovering over another, or out of the gate."""
        costs = self._costs(stop)
        row, column = self._cell_over(start)
        if not np.isfinite(costs[row, column]):
            return None
        berth, room = self.berths[start], self._room_toward(stop)
        way = np.array(way_down(costs, row, column), float)[:, ::-1] * CELL + (0, self._chart.top)
        lowest = berth.deck.y + (abs(berth.swing.dy) if berth.swing else 0) - self.model.height
        climb = [(way[0, 0], y) for y in np.arange(lowest, way[0, 1] + 1, -CELL)]
        way = np.array([*climb, *way])
        # It leaves a lift straight upward, and only from there on is that lift in its way.
        free = len(climb) if berth.swing else 0
        self._smooth(way[free:], room)
        traffic = [(each, free * (thing == start)) for thing, each in self._traffic.items()]
        return Route(way, self._at(room, way), traffic, self.model, lands=stop is not None)

    def _costs_to(self, stop: Stop) -> Floats:
        room = self._room_toward(stop)[::CELL, ::CELL]
        xs, ys = self._xs[None, ::CELL] * 1.0, self._ys[::CELL, None] * 1.0
        slowness = 1 + BESIDE_A_WALL * (1 - room / AMPLE_ROOM) ** 2
        slowness += IN_A_SQUEEZE / np.maximum(room, 1) ** 2
        for swinger in self._traffic.values():
            times = np.linspace(0, swinger.swing.seconds, 16, endpoint=False)[:, None, None]
            slowness += WHILE_BUSY * swinger.meets(xs, ys, times, LANE_BERTH).mean(axis=0) ** 2
            slowness += IN_A_LANE * swinger.lane_holds(xs, ys, LANE_BERTH)
        goal = np.full(room.shape, np.inf)
        if stop is None:
            goal[(room > 0) & (ys + self.model.height < TOP - 2 * CELL)] = 0
        else:
            goal[self._cell_over(stop)] = 0
        return spread(goal, np.where(room > 0, slowness, np.inf), 1, 1)

    def _berth(self, deck: Body, swing: Swing | None) -> Berth:
        if swing:
            deck.x = swing.home_x
            deck.y = swing.home_y + min(0, swing.dy)
        gear, xs = self.model.gear, self._xs
        row = nearest(deck.y - self.model.height) - self._chart.top - 1
        room = self._room_inside[row::-1][: 2 * HOVER_ROOM]  # by height over the deck
        room = np.minimum(room, np.arange(len(room))[:, None] + 1)  # the chart has no lifts
        over = (xs + gear.left_foot >= deck.x) & (xs + gear.right_foot <= deck.x + deck.width)
        ends = np.flatnonzero(~np.pad(over & (room[0] > 0), 1)) - 1
        leeway = np.abs(xs[:, None] - ends).min(axis=1)
        liking = np.minimum(room, HOVER_ROOM) + np.minimum(leeway, HOVER_ROOM) + leeway / 100
        liking -= np.arange(len(room))[:, None] / 100
        liking[~np.logical_and.accumulate(room > 0) | (leeway == 0)] = -1
        height, x = divmod(int(liking.argmax()), len(xs))
        return Berth(
            deck=deck, swing=swing, inset=x - deck.x, leeway=int(leeway[x]), height=height + 1
        )

    def _cell_over(self, deck: Entity) -> tuple[int, int]:
        berth = self.berths[deck]
        row = berth.deck.y - self.model.height - berth.height - self._chart.top
        return nearest(row / CELL), int(berth.deck.x + berth.inset) // CELL

    def _room_toward(self, stop: Stop) -> Ints:
        return self._room_to_leave if stop is None else self._room_inside

    def _at(self, room: Ints, way: Floats) -> Ints:
        return room[self._chart.row(way[:, 1]), self._chart.column(way[:, 0])]

    def _smooth(self, way: Floats, room: Ints) -> None:
        """Round its corners, as far as that costs little room."""
        least = 0.85 * self._at(room, way[1:-1])
        for _ in range(SMOOTHINGS):
            rounder = (way[:-2] + way[1:-1] + way[2:]) / 3
            fits = self._at(room, rounder) >= least
            way[1:-1][fits] = rounder[fits]


def _room(blocked: Flags) -> Ints:
    """How far each position is from one that is blocked."""
    distance = spread(np.where(blocked, 0.0, np.inf), np.ones(blocked.shape), 1, 1)
    room: Ints = np.minimum(distance, AMPLE_ROOM).astype(np.intp)
    return room
