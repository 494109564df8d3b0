"""All that the planner has found out about a shift, kept from leg to leg."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from time import monotonic

import numpy as np

from components.base import Entity, Value
from components.flight import Body, Controls
from components.mask import Bitmap, Mask, Poses
from components.resources import Bounds, Wind
from components.states import Shielded, Standing
from components.units import nearest, steps
from hovercab.pilot.arrays import Floats
from hovercab.pilot.chart import Chart, Shapes, footprint
from hovercab.pilot.model.dynamics import Dynamics, States
from hovercab.pilot.model.experiments import Findings
from hovercab.pilot.model.forecast import Contact, Forecast, Sights, Watcher
from hovercab.pilot.model.identify import Identifier
from hovercab.pilot.model.lab import Lab
from hovercab.play.flight import Flight
from systems.shared.objectives import objectives
from systems.shared.pixels import placed
from systems.world import Snapshot, World

FIRST_WATCH = steps(12)  # what does not move in this time is charted, until it does
NEXT_WATCH = steps(2.4)
STILL_WATCH, ENDLESS = steps(1), 2**62  # the first is enough to see the gate open


class OutOfTimeError(Exception):
    """The planner's budget is spent."""


class Situation(Value):
    """A moment of a real flight, as the model has it."""

    snapshot: Snapshot
    step: int
    craft: Dynamics
    state: States
    deck: Entity | None  # that the craft stands on
    along: float  # its x, less that deck's
    is_shielded: bool  # for as long as it stands
    forecast: Forecast
    chart: Chart
    load_chart: Chart | None
    charted: frozenset[Entity]
    is_restless: bool  # waiting may change things


class Survey:
    """The lab, its findings, and the charts and forecasts that are made from them."""

    def __init__(self, flight: Flight, deadline: float, *, has_parts: bool) -> None:
        """With no parts, nothing that the craft does will open a way."""
        world, self.craft = flight.world, flight.craft
        self.deadline, self.has_parts = deadline, has_parts
        self.work_left = inf  # a limit that is the same on any machine, in about beats of a search
        self.bounds = world.resource(Bounds)
        self.lab = Lab(flight)
        self.findings = Findings(self.lab, self.mind_the_time)
        self._world, self._start = world, world.snapshot()
        moves = world.kinds("travels") or world.resource(Wind).gust
        self._horizon = ENDLESS if has_parts or moves else STILL_WATCH
        self._charts = lru_cache(4)(self._chart)
        self._poses: dict[tuple[float, float], Shapes] = {}

    def begin(self) -> None:
        """Make the first experiments, and watch the shift's first seconds."""
        self.findings.examine(self._start)
        self.identifier = Identifier(self.lab, self.findings, self._world)
        self.watcher = Watcher(self._world, self.craft, self.findings)
        self.first_forecast = self.forecast(self._start)
        forces = np.array([self.first_forecast.sample(n).forces for n in range(0, FIRST_WATCH, 30)])
        self.usual_pushes: Floats = forces[:, :2].mean(axis=0)  # of wind and gravity
        self._has_gusts = bool(np.ptp(forces, axis=0).any())

    def mind_the_time(self, work: float = 1) -> None:
        self.work_left -= work
        if self.work_left < 0 or monotonic() > self.deadline:
            raise OutOfTimeError

    def situation(
        self, world: World, flown: Sequence[Controls], *, fresh: bool, known: Forecast | None = None
    ) -> Situation:
        """A `known` forecast serves if all has gone as it says. Else so may the first, unless one
        must be `fresh`, after something that may have set things going.
        """
        snapshot = world.snapshot()
        self.findings.examine(snapshot)
        carried = next((it.thing for it in objectives(world) if it.craft == self.craft), None)
        forecast = known or (None if fresh or carried else self.first_forecast)
        knows_all = forecast and len(forecast.fields) == len(self.findings.fields)
        if not (forecast and knows_all and forecast.holds(world)):
            forecast = self.forecast(snapshot, carried)
        forecast.sample(world.clock.step + NEXT_WATCH)
        craft, state = self.identifier.identify(world, carried, flown[-steps(1) :])
        standing, shield = world.find(self.craft, Standing), world.find(self.craft, Shielded)
        return Situation(
            snapshot=snapshot,
            step=world.clock.step,
            craft=craft,
            state=state,
            deck=standing.deck if standing else None,
            along=state.place[0, 0] - world.get(standing.deck, Body).x if standing else 0.0,
            is_shielded=shield is not None and shield.until is None,
            forecast=forecast,
            chart=self.chart(self.poses(world)),
            load_chart=self.chart((shape_of(world, carried),))
            if carried and craft.tether
            else None,
            charted=frozenset(self._walls()),
            is_restless=bool(self.watcher.restless) or self.watcher.has_tides or self._has_gusts,
        )

    def forecast(self, start: Snapshot, carried: Entity | None = None) -> Forecast:
        fields, ignored = self.findings.fields, () if carried is None else (carried,)
        return Forecast(
            start, self.lab, self.watcher, fields, self.mind_the_time, ignored, self._horizon
        )

    def thirst(self, craft: Dynamics) -> float:
        """About the fuel that a craft burns in a second, with a side jet at full."""
        weight = max(self.usual_pushes[1] + craft.bias[1], 0) / max(craft.pushes[1, 0], 1)
        hovering = craft.burns[1, 0] * min(weight, 1) * (craft.aerodynamics is None)
        return float(craft.idle_burn + hovering + craft.burns[0].max())

    def poses(self, world: World) -> Shapes:
        """The craft's shapes: facing right and left with the gear in, and then with it out."""
        body = world.get(self.craft, Body)
        if (size := (body.width, body.height)) not in self._poses:
            it = world.find(self.craft, Poses)
            self._poses[size] = (
                (it.right, it.left, it.right_on_legs, it.left_on_legs)
                if it
                else (shape_of(world, self.craft),)
            )
        return self._poses[size]

    def chart(self, poses: Shapes, walls: tuple[Entity, ...] = ()) -> Chart:
        """Where a thing of these shapes fits, among these walls or all that has never changed."""
        return self._charts(
            poses, walls or self._walls(), inf if self.watcher.has_tides else self.watcher.sea
        )

    def _walls(self) -> tuple[Entity, ...]:
        things, restless = self.watcher.at_start.items(), self.watcher.restless
        return tuple(e for e, it in things if it.contact >= Contact.HARM and e not in restless)

    def busyness(self, looks: list[Sights], poses: Shapes, cell: int, but: Entity | None) -> Floats:
        """By cell: the share of these looks in which something uncharted is in a craft's way."""
        chart, watcher = self.chart(poses), self.watcher
        busy = np.zeros((-(-chart.rows // cell), -(-chart.columns // cell)), np.float32)
        always_there = watcher.restless & watcher.at_start.keys()
        seen = Counter[tuple[int, int, Bitmap]]()
        for look in looks:
            sights = (watcher.sight(look, it) for it in (always_there | look.keys()) - {but})
            harmful = (it for it in sights if it and it.contact >= Contact.HARM)
            # As a set, since things that lie on one another are in the way only once.
            seen.update({(nearest(it.x), nearest(it.y), it.shape) for it in harmful})
        for (x, y, shape), times in seen.items():
            touching = footprint(poses, shape)
            top, left = y + touching.top - chart.top + cell // 2, x + touching.left + cell // 2
            row, column = max(0, -(-(top - cell) // cell)), max(0, -(-(left - cell) // cell))
            in_the_way = touching.always[(row + 1) * cell - top :: cell]
            in_the_way = in_the_way[:, (column + 1) * cell - left :: cell]
            window = busy[row:, column:][: len(in_the_way), : in_the_way.shape[1]]
            window += in_the_way[: len(window), : window.shape[1]] * times
        return np.minimum(busy / len(looks), 1)

    def _chart(self, poses: Shapes, walls: Iterable[Entity], sea: float) -> Chart:
        things = []
        for x, y, shape, _ in map(self.watcher.at_start.__getitem__, walls):
            things.append((Body(x=x + shape.margin, y=y + shape.margin), Mask(pixels=shape)))
        return Chart(poses, things, self.bounds, sea)


def shape_of(world: World, thing: Entity) -> Bitmap:
    return placed(world.get(thing, Body), world.find(thing, Mask) or Mask())[0]
