"""What each thing does to a craft, found by trying it. A mod's parts declare nothing."""

from collections.abc import Callable, Iterable
from copy import copy
from math import dist, hypot

import numpy as np

from components.base import Entity, Value
from components.declarations import has_role
from components.flight import Body
from components.hazards import Deadly
from components.looks import Look
from components.mask import Mask
from components.places import Deck, Gate, Lock, Origin, Pump, Scenery
from components.resources import Bounds
from components.riders import Rider
from components.shapes import Point
from components.states import Shielded, Wreck
from components.units import STEP, steps
from hovercab.pilot.arrays import Floats, index_within
from hovercab.pilot.model.lab import SKY, Lab
from systems.shared.boxes import centre
from systems.world import Snapshot, World

PLAIN = frozenset({Body, Mask, Look, Origin, Scenery, Deck, Pump, Deadly, Gate, Lock})
LEAP = 24  # units: a craft that is this far from where it would have been was sent there
JOLT = 10  # units/s
RAM_SPEED, RAM_STEPS = 150.0, 8
LATER = steps(0.8), steps(1.3)  # for what acts only at times
FAINT = 0.5  # units/s²
LOOKS, BETWEEN_LOOKS = 12, steps(0.55)  # for a push that comes and goes
MEASURED, BLENDED = 14, 64  # points along each side of a box


class PushField(Value, eq=False):
    """How a thing pushes what has its middle in the thing's box."""

    size: Point
    pushes: Floats  # by axis, row and column
    gauge: Point  # where its strength shows best, from the box's corner
    own: Point  # its push there,
    others: Point  # and that of other things

    def at(self, x: Floats, y: Floats) -> Floats:
        """By axis, for places that count from the box's corner."""
        across, down = x / self.size[0], y / self.size[1]
        inside = (across >= 0) & (across < 1) & (down >= 0) & (down < 1)
        rows, columns = (index_within(share * BLENDED, BLENDED) for share in (down, across))
        pushes: Floats = self.pushes.reshape(2, -1).take(rows * BLENDED + columns, axis=1) * inside
        return pushes

    def strength(self, x: float, y: float) -> float:
        """As a share of what was measured, given the push at the gauge."""
        x, y = x - self.others[0], y - self.others[1]
        return (x * self.own[0] + y * self.own[1]) / hypot(*self.own) ** 2


class Findings:
    """The results of the experiments so far, by thing."""

    def __init__(self, lab: Lab, mind_the_time: Callable[[], None]) -> None:
        self._lab, self._mind_the_time = lab, mind_the_time
        self._tried: set[tuple[Entity, frozenset[type]]] = set()
        self.fields: dict[Entity, PushField] = {}
        self.leaps: dict[Entity, Point] = {}  # to where the craft's corner then is
        self.jolts: set[Entity] = set()  # these change its flight in ways that no model has
        self.wrecks: set[Entity] = set()  # though they do not declare it

    def examine(self, now: Snapshot) -> None:
        """Try out whatever is new in this world."""
        new, is_start = [], not self._tried
        for thing, parts in now.entities.items():
            kinds = frozenset(map(type, parts))
            is_a_thing = Body in kinds and Rider not in kinds and thing != self._lab.craft
            if is_a_thing and (thing, kinds) not in self._tried:
                self._tried.add((thing, kinds))
                is_shot = Deadly in kinds and not is_start
                if not (is_shot or all(has_role([kind], "travels") for kind in kinds - PLAIN)):
                    new.append(thing)
        if new:
            self._find_fields(now, new)
            for thing in new:
                kinds = frozenset(map(type, now.entities[thing]))
                is_known = (
                    kinds & {Deck, Scenery}
                    or is_hazard(kinds)
                    or has_role(kinds, "sends", "repels")
                )
                if not (is_known or thing in self.fields):
                    self._ram(now, thing)

    def _find_fields(self, now: Snapshot, things: list[Entity]) -> None:
        lab, pushing = self._lab, dict[Entity, tuple[float, Snapshot]]()
        lab.load(now, ghost=True)
        motes = [lab.mote() for _ in range(len(things) + 1)]
        for _ in range(LOOKS):
            moment = lab.world.snapshot()
            boxes = [lab.world.find(thing, Body) or Body() for thing in things]
            places = [(box.x + 0.45 * box.width, box.y + 0.4 * box.height) for box in boxes]
            *felt, sky = lab.pushes(motes, [*places, SKY])
            for thing, box, push in zip(things, boxes, felt, strict=True):
                if dist(push, sky) > pushing.get(thing, (0, None))[0] + FAINT and box.width:
                    pushing[thing] = dist(push, sky), moment
            lab.hold(BETWEEN_LOOKS)
            self._mind_the_time()
        for thing, (_, moment) in pushing.items():
            if field := self._measure_field(moment, thing):
                self.fields[thing] = field

    def _measure_field(self, moment: Snapshot, thing: Entity) -> PushField | None:
        """The difference that the thing makes, all over its box."""
        lab = self._lab
        lab.load(moment)
        self._mind_the_time()
        box, width = lab.world.get(thing, Body), lab.world.resource(Bounds).width
        corner, size = (box.x, box.y), (box.width, box.height)
        shares = (np.arange(MEASURED) + 0.5) / MEASURED
        xs = (box.x + shares * box.width).clip(1, width - 1).tolist()
        places = [(x, y) for y in (box.y + shares * box.height).tolist() for x in xs]
        motes = [lab.mote() for _ in range(len(places) + 1)]
        ready = lab.world.snapshot()
        with_it = np.array(lab.pushes(motes, [*places, SKY]))
        lab.load(ready)
        lab.world.despawn(thing)
        without = np.array(lab.pushes(motes, [*places, SKY]))
        own, others = (with_it - without)[:-1], without[:-1] - without[-1]
        best = (np.hypot(*own.T) / (10 + np.hypot(*others.T))).argmax()
        if hypot(*own[best]) < FAINT:
            return None
        finer = (np.arange(BLENDED) + 0.5) / BLENDED
        blend = np.array([np.interp(finer, shares, one) for one in np.eye(MEASURED)])
        return PushField(
            size=size,
            pushes=blend.T @ own.T.reshape(2, MEASURED, MEASURED) @ blend,
            gauge=(places[best][0] - corner[0], places[best][1] - corner[1]),
            own=tuple(own[best].tolist()),
            others=tuple(others[best].tolist()),
        )

    def _ram(self, now: Snapshot, thing: Entity) -> None:
        """Put the craft in its middle, and fly into it from the left and from above."""
        self._lab.load(now, ghost=True)
        tries = [(now, way) for way in ((0, 0), (1, 0), (0, 1))]
        for later in LATER:
            self._lab.hold(later)
            tries.append((self._lab.world.snapshot(), (0, 0)))
        wrecked = 0
        for moment, way in tries:
            it, usual = (
                self._flown_into(moment, now, thing, way, there) for there in (True, False)
            )
            if it is None or usual is None:
                wrecked += it is None and usual is not None
            elif dist((it.x, it.y), (usual.x, usual.y)) > LEAP and way == (0, 0):
                self.leaps[thing] = it.x, it.y
                self.jolts.add(thing)
            elif dist((it.vx, it.vy), (usual.vx, usual.vy)) > JOLT:
                self.jolts.add(thing)
        if wrecked:
            (self.wrecks if wrecked == len(tries) else self.jolts).add(thing)

    def _flown_into(
        self, moment: Snapshot, real: Snapshot, thing: Entity, way: Point, is_there: bool
    ) -> Body | None:
        """The craft a moment later, or None if it is wrecked."""
        lab, world = self._lab, self._lab.world
        self._mind_the_time()
        lab.load(moment)
        lab.embody(real)
        others = (it for kind in (Scenery, Deadly) for it, _ in world.query(kind) if it != thing)
        clear_away(world, others)
        world.remove(lab.craft, Shielded)
        body, box = lab.body, copy(world.find(thing, Body) or Body())
        (x, y), gap = centre(box), RAM_SPEED * STEP
        x -= body.width / 2 + way[0] * ((box.width + body.width) / 2 + gap)
        y -= body.height / 2 + way[1] * ((box.height + body.height) / 2 + gap)
        lab.put(x, y, box.vx + way[0] * RAM_SPEED, box.vy + way[1] * RAM_SPEED, gear=0)
        clear_away(world, [] if is_there else [thing])
        lab.step(RAM_STEPS)
        return None if world.find(lab.craft, Wreck) else copy(lab.body)


def is_hazard(kinds: Iterable[type]) -> bool:
    """Whether these components declare that a touch of their thing wrecks a craft."""
    return any(has_role([kind], "harms") and not has_role([kind], "pushes") for kind in kinds)


def clear_away(world: World, things: Iterable[Entity]) -> None:
    """Take those of these things that are there out of an experiment."""
    for thing in list(things):
        if world.find(thing, Body):
            world.despawn(thing)
