"""Lays courses: round walls and traffic, with the pushes of each place, and through leaps."""

from collections.abc import Hashable
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from components.base import Entity
from components.units import steps
from hovercab.pilot.arrays import Flags, Floats, pooled
from hovercab.pilot.chart import Chart
from hovercab.pilot.cost_to_go.course import Course, Terrain
from hovercab.pilot.goal import PLACES, Goal
from hovercab.pilot.model.dynamics import Dynamics
from hovercab.pilot.model.forecast import Contact, Forecast, Sights
from hovercab.pilot.model.survey import Situation, Survey
from hovercab.pilot.shortest_ways import Leap
from hovercab.pilot.style import Style

T = TypeVar("T")

FINEST_CELL, COARSEST_CELL = 4, 12
MOST_CELLS = 60_000  # of a course, if cells that hide no wall allow it
CELLS_KEPT = 3_000_000  # in all courses
# How much slower than open sky a place counts. A lane is where something passes.
IN_A_LANE, SHY_OF_A_LANE, IN_A_CRACK, IN_A_LEAP, AS_GOOD_AS_CLOSED = 0.15, 10.0, 25.0, 2.0, 100.0
BESIDE_A_WALL = 1.0
AROUND_A_DEAD_END, CRACK = 50, 4  # units
ALWAYS_BUSY = 0.999
WATCH = range(0, steps(12), steps(0.37))  # the steps from now at which traffic is looked at
GLANCES = 0, steps(1.1), steps(2.3)  # what is the same at these has come to rest
ARRIVING = 0, steps(2.3), steps(3.5)  # not there at the first of these, and still at the others
RUN_UP = 100.0  # the length of a usual stretch, which sets the cruising speed
STRONGEST = 110.0  # more push than this is little help, since the craft must also stop
CRAWL, DRIFTING_CRAWL = 14.0, 2.0  # units/s, where only its speed from before can take it


class Navigator:
    """Makes each course when it is first needed, and keeps it while the layout lasts."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._courses: dict[Hashable, Course] = {}
        self._terrains: dict[Hashable, Terrain] = {}

    def course(self, now: Situation, goal: Goal, style: Style, *, traffic: bool = True) -> Course:
        chart, craft = now.chart, now.craft
        cell = cell_for(chart)
        along = goal.target
        if goal.is_from_above:
            anchors = goal.places[[PLACES // 2] if style.by_the_middle else [1, PLACES // 2, -2]]
            along = anchors[np.abs(anchors - goal.target).argmin()]
        x, y = np.add(goal.corner, (along, goal.level))
        x = x if chart.fits(x, y) else goal.corner[0] + goal.target
        row, first = int(chart.row(y)) // cell, int(chart.column(np.array(x))) // cell
        last = first
        if not craft.pushes[0].all():  # it must take any place that it can get
            first, last = (chart.column(goal.corner[0] + goal.places[[6, -7]]) // cell).tolist()
        moves = goal.thing in self._survey.watcher.restless
        layout = self._layout(now.forecast, now.step) if traffic else None
        figures = craft.pushes.round().tobytes(), craft.bias.round(-1).tobytes(), craft.tether
        key: Hashable = chart, layout, figures, moves and goal.thing
        if (terrain := self._terrains.get(key)) is None:
            terrain = self._terrain(now, goal.thing, cell, traffic=traffic)
            _keep(self._terrains, key, terrain, CELLS_KEPT // 4 // terrain.slowness.size)
        shy = style.shy and bool(terrain.lanes.any())
        key = (
            key,
            row,
            first,
            last,
            style.steep,
            shy,
            style.elbow_room,
            style.by_map,
            style.dead_ends,
            style.minds_cracks,
        )
        if (course := self._courses.get(key)) is None:
            self._survey.mind_the_time()
            terrain = _styled(terrain, chart, style)
            if moves and goal.is_from_above:
                self._close_below(terrain, now, goal)
            course = Course(terrain, (row, slice(first, last + 1)))
            _keep(self._courses, key, course, CELLS_KEPT // terrain.slowness.size)
        return course

    def leaps(self, look: Sights, chart: Chart, cell: int) -> list[Leap]:
        """For each thing that sends a craft elsewhere: the cells at which it does, and where to."""
        ys, xs = _middles(chart, cell)
        leaps = []
        for thing, (x, y) in self._survey.findings.leaps.items():
            if it := self._survey.watcher.sight(look, thing):
                across = np.abs(xs - it.x - it.shape.width / 2) < it.shape.width / 2 + 1
                down = np.abs(ys - it.y - len(it.shape.rows) / 2) < len(it.shape.rows) / 2 + 1
                to = int(chart.row(np.array(y))) // cell, int(chart.column(np.array(x))) // cell
                leaps.append((across & down & pooled(~chart.always, cell), to))
        return leaps

    def _layout(self, forecast: Forecast, step: int) -> Hashable:
        """The things that have changed and come to rest, such as an open door."""
        first, *later = (forecast.sample(step + ahead).changed for ahead in GLANCES)
        resting = frozenset(
            (thing, it)
            for thing, it in first.items()
            if (it is None or it.contact) and all(look.get(thing, ()) == it for look in later)
        )
        resting |= frozenset(self._arrivals(forecast, step).items())
        return resting, len(forecast.fields), len(self._survey.findings.leaps)

    def _arrivals(self, forecast: Forecast, step: int) -> Sights:
        """What is not there yet, but is about to stand in the way and stay."""
        first, soon, later = (forecast.sample(step + ahead).changed for ahead in ARRIVING)
        sight = self._survey.watcher.sight
        return {
            thing: it
            for thing in first.keys() | soon.keys()
            if sight(first, thing) is None and (it := sight(soon, thing))
            if it.contact >= Contact.HARM and it == sight(later, thing)
        }

    def _terrain(self, now: Situation, goal: Entity, cell: int, *, traffic: bool) -> Terrain:
        chart, craft, survey = now.chart, now.craft, self._survey
        samples = [now.forecast.sample(now.step + ahead) for ahead in WATCH[: 1 + 99 * traffic]]
        looks = [sample.changed for sample in samples]
        if traffic and (arrivals := self._arrivals(now.forecast, now.step)):
            early = ARRIVING[1] // WATCH.step + 1
            looks[:early] = [{**look, **arrivals} for look in looks[:early]]
        busy = survey.busyness(looks, chart.poses, cell, goal) * traffic
        is_open = pooled(~chart.always, cell)
        slowness = np.where(is_open, 1 + AS_GOOD_AS_CLOSED * (busy > ALWAYS_BUSY), np.inf)
        ys, xs = _middles(chart, cell)
        for thing in survey.watcher.restless - {goal} if traffic else ():
            # A craft may fly in a lift's lane, but never gets through the lift.
            sights = [survey.watcher.sight(look, thing) for look in looks]
            if all(it and it.contact == Contact.DECK for it in sights):
                box = max(filter(None, sights), key=lambda it: it.y).box
                across = np.abs(xs - box.x - box.width / 2) < (box.width + craft.width) / 2
                slowness += AS_GOOD_AS_CLOSED * (
                    across & (ys > box.y) & (ys < box.y + craft.height)
                )
        if craft.tether and now.load_chart:
            x, y = np.subtract(craft.tether.hanging, (craft.width / 2, craft.height / 2 + cell))
            slowness += IN_A_CRACK * ~now.load_chart.fits(xs + x, ys + y)
        leaps = self.leaps(looks[0], chart, cell)
        for cells, _ in leaps:
            slowness += IN_A_LEAP * cells

        forces = np.mean([sample.forces for sample in samples], axis=0)
        pushes = np.zeros((2, *is_open.shape)) + (forces[:2] + craft.bias)[:, None, None]
        for (thing, field), strength in zip(now.forecast.fields.items(), forces[2:], strict=True):
            if it := survey.watcher.sight(looks[0], thing):
                pushes += field.at(*np.broadcast_arrays(xs - it.x, ys - it.y)) * strength**0.5
        speeds = _cruising_speeds(craft, pushes)
        return Terrain(
            cell=cell,
            top=chart.top,
            slowness=slowness,
            crossing=cell / np.maximum(speeds, DRIFTING_CRAWL if craft.lag else CRAWL),
            adrift=np.logical_or.reduce(speeds < CRAWL),
            lanes=busy > 0,
            walls=~is_open | (slowness > AS_GOOD_AS_CLOSED),
            leaps=leaps,
        )

    def _close_below(self, terrain: Terrain, now: Situation, goal: Goal) -> None:
        """A goal that moves is on no chart, and yet the way must not lead up through it."""
        it = now.forecast.sight(goal.thing, max(goal.eta, now.step))
        if it and it.contact >= Contact.HARM:
            ys, xs = _middles(now.chart, terrain.cell)
            x, y = xs - goal.corner[0], ys - goal.corner[1] + now.craft.height / 2
            across = (x > -now.craft.width / 2) & (x < it.shape.width + now.craft.width / 2)
            below = (y > terrain.cell) & (y < len(it.shape.rows) + now.craft.height)
            terrain.slowness[across & below] += AS_GOOD_AS_CLOSED


def cell_for(chart: Chart) -> int:
    wanted = min(round((chart.always.size / MOST_CELLS) ** 0.5), COARSEST_CELL)
    return max(FINEST_CELL, min(wanted, chart.width, chart.height))


def _middles(chart: Chart, cell: int) -> tuple[Floats, Floats]:
    """Where the craft's middle is in each row of cells, and in each column."""
    ys = np.arange(0, chart.rows, cell)[:, None] + chart.top + (cell - 1 + chart.height) / 2
    return ys, np.arange(0, chart.columns, cell) + (cell - 1 + chart.width) / 2


def _styled(terrain: Terrain, chart: Chart, style: Style) -> Terrain:
    cell, room = terrain.cell, style.elbow_room
    cramped = ~pooled(chart.room >= room, cell) if room else terrain.walls
    slowness = terrain.slowness + IN_A_CRACK * cramped
    slowness += (SHY_OF_A_LANE if style.shy else IN_A_LANE) * terrain.lanes
    ys, xs = _middles(chart, cell)
    for x, y in style.dead_ends:
        way = np.hypot(xs - x - chart.width / 2, ys - y - chart.height / 2)
        slowness += SHY_OF_A_LANE * (way < AROUND_A_DEAD_END)
    if style.by_map:
        slowness += BESIDE_A_WALL * ~pooled(chart.room >= 6, cell)
    crossing = terrain.crossing * np.array([1, 1, style.steep, style.steep])[:, None, None]
    return replace(
        terrain,
        slowness=slowness,
        crossing=crossing,
        cracks=style.minds_cracks and _cracks(chart, cell),
        walls=terrain.walls | cramped,
    )


def _cracks(chart: Chart, cell: int) -> Flags:
    """The cells with no roomy one beside them."""
    roomy = np.pad(pooled(chart.room > CRACK, cell), 2)
    rows, columns = np.subtract(roomy.shape, 4)
    beside = [roomy[y : y + rows, x : x + columns] for y in range(5) for x in range(5)]
    cracks: Flags = ~np.logical_or.reduce(beside)
    return cracks


def _cruising_speeds(craft: Dynamics, pushes: Floats) -> Floats:
    """To the left, to the right, up and down, by cell."""
    (left, right), (up, down) = craft.pushes * craft.heft
    net = np.maximum([left - pushes[0], right + pushes[0], up - pushes[1], down + pushes[1]], 0)
    terminal = net / craft.drags[0, 0]
    speeds: Floats = np.minimum(np.sqrt(RUN_UP * np.minimum(net, STRONGEST)), terminal)
    if craft.lag:
        speeds[2:] = np.maximum(np.abs(craft.lag.speeds), DRIFTING_CRAWL)[:, None, None]
    return speeds


def _keep(kept: dict[Hashable, T], key: Hashable, value: T, most: int) -> None:
    kept[key] = value
    if len(kept) > max(most, 2):
        del kept[next(iter(kept))]
