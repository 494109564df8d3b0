"""Where everything will be if the craft keeps out of it, found by letting the lab's world run."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import cache
from math import inf
from typing import NamedTuple, TypeAlias

import numpy as np

from components.base import Entity, Value
from components.declarations import has_role
from components.flight import Body
from components.mask import Bitmap, Mask
from components.places import Deck, Gate, Scenery
from components.riders import Rider
from components.units import CEILING, STEP
from hovercab.pilot.arrays import Floats
from hovercab.pilot.model.experiments import Findings, PushField, is_hazard
from hovercab.pilot.model.lab import SKY, Lab
from systems.shared.pixels import WHOLE_BOX, placed
from systems.shared.seas import sinking_level
from systems.world import Snapshot, World

BEAT = 21  # steps for which the planner holds its controls: about six changes a second at most
BEAT_SECONDS = BEAT * STEP
STRIDE = 3  # steps from one sample to the next
SAMPLES = BEAT // STRIDE + 2  # around a beat


class Contact(IntEnum):
    """What touching a thing means for a craft."""

    NOTHING = 0
    JOLT = 1  # only the real systems can say
    HARM = 2  # but not to a shielded craft
    WALL = 3
    DECK = 4


class Sight(NamedTuple):
    """A thing at one moment. x and y are the corner of its shape."""

    x: float
    y: float
    shape: Bitmap
    contact: Contact

    @property
    def box(self) -> Body:
        edge = self.shape.margin
        width, height = self.shape.width - 2 * edge, len(self.shape.rows) - 2 * edge
        return Body(x=self.x + edge, y=self.y + edge, width=width, height=height)


Sights: TypeAlias = Mapping[Entity, Sight | None]  # None for a thing that has gone


class Sample(Value):
    """The world at one step of a forecast."""

    changed: Sights  # the things that are not as they were at the shift's start
    forces: tuple[float, ...]  # wind and gravity, and then each field's strength
    ceiling: float  # of the whole field, while the gate is shut
    sea: float  # the lowest that a craft's bottom may be


class Track(Value):
    """A thing during a beat. Row 0 is the step before the beat."""

    thing: Entity
    x: Floats
    y: Floats
    shape: Bitmap
    contact: Contact
    box: tuple[float, float, float, float]  # around all of its way


class Timetable(Value):
    """The world during a beat."""

    tracks: list[Track]  # of the decks, and of what is not always in the same place
    ambient: Floats  # wind and gravity, by axis and step
    fields: list[tuple[PushField, float, float, Floats]]  # with corner, and strength by step
    ceiling: float
    sea: float

    def field_pushes(self, x: Floats, y: Floats) -> Floats:
        """By axis, step and flight, for middles that are given by step and flight."""
        pushes = np.zeros((2, *x.shape))
        left, right, top, bottom = x.min(), x.max(), y.min(), y.max()
        for field, at_x, at_y, strength in self.fields:
            width, height = field.size
            if left - width < at_x <= right and top - height < at_y <= bottom:
                pushes += field.at(x - at_x, y - at_y) * strength[-len(x) :, None]
        return pushes


class Watcher:
    """Looks at worlds, and notes which things are ever not as they were at the start."""

    def __init__(self, world: World, craft: Entity, findings: Findings) -> None:
        self._craft, self._findings = craft, findings
        self.at_start = self._sights(world, ())
        self.restless: set[Entity] = set()
        self.sea, self.has_tides = sinking_level(world), False
        tracked = Contact.DECK, Contact.JOLT
        self.tracked = {thing for thing, it in self.at_start.items() if it.contact in tracked}

    def changes(self, world: World, ignored: tuple[Entity, ...] = ()) -> Sights:
        seen, at_start = self._sights(world, ignored), self.at_start
        changed: dict[Entity, Sight | None] = dict.fromkeys(at_start.keys() - seen.keys())
        changed.update((e, sight) for e, sight in seen.items() if sight != at_start.get(e))
        self.restless.update(changed)
        return changed

    def sight(self, changed: Sights, thing: Entity) -> Sight | None:
        return changed[thing] if thing in changed else self.at_start.get(thing)

    def _sights(self, world: World, ignored: tuple[Entity, ...]) -> dict[Entity, Sight]:
        sights, findings = {}, self._findings
        for thing, (body,) in world.query(Body, without=Rider):
            if thing == self._craft or thing in ignored:
                continue
            contact, has_mask = _declared(tuple(map(type, world.parts(thing))))
            mask = world.get(thing, Mask) if has_mask else WHOLE_BOX
            if thing in findings.jolts and contact == Contact.NOTHING:
                contact, mask = Contact.JOLT, WHOLE_BOX
            elif thing in findings.wrecks:
                contact = max(contact, Contact.HARM)
            shape = mask.pixels or placed(Body(width=body.width, height=body.height), mask)[0]
            sights[thing] = Sight(body.x - shape.margin, body.y - shape.margin, shape, contact)
        return sights


@cache
def _declared(kinds: tuple[type, ...]) -> tuple[Contact, bool]:
    """What a thing with these components means for a craft, and whether it has a Mask."""
    has_mask = Mask in kinds
    if Deck in kinds:
        return Contact.DECK, has_mask
    if has_mask and (Scenery in kinds or has_role(kinds, "repels")):
        return Contact.WALL, has_mask
    return Contact.HARM if is_hazard(kinds) and has_mask else Contact.NOTHING, has_mask


class Forecast:
    """The future of one world, worked out for as far as it is asked about."""

    def __init__(
        self,
        start: Snapshot,
        lab: Lab,
        watcher: Watcher,
        fields: Mapping[Entity, PushField],
        mind_the_time: Callable[[], None],
        ignored: tuple[Entity, ...],
        horizon: int,
    ) -> None:
        """`ignored` things go where the craft goes. After `horizon` steps, nothing changes."""
        self._lab, self._watcher, self._mind_the_time = lab, watcher, mind_the_time
        self.fields, self._horizon = dict(fields), horizon
        lab.load(start, ghost=True)
        self.first_step, self._ignored = lab.world.clock.step, ignored
        for thing in ignored:
            lab.world.despawn(thing)
        self._motes = [lab.mote() for _ in range(len(fields) + 1)]
        self._latest = lab.world.snapshot()
        self._samples: list[Sample] = []

    def sample(self, step: int) -> Sample:
        """The last one that is not after this step."""
        index = min(step - self.first_step, self._horizon) // STRIDE
        if index >= len(self._samples):
            self._lab.load(self._latest)
            while len(self._samples) < index + 2 * BEAT // STRIDE:
                self._samples.append(self._next_sample())
            self._latest = self._lab.world.snapshot()
            self._mind_the_time()
        return self._samples[index]

    def sight(self, thing: Entity, step: int) -> Sight | None:
        return self._watcher.sight(self.sample(step).changed, thing)

    def way(self, thing: Entity, after: int) -> Floats:
        """Its corner during a beat, by axis and step. One that is not there is far away."""
        if thing not in self._watcher.restless and (it := self._watcher.at_start.get(thing)):
            return np.full((BEAT + 1, 2), it[:2]).T
        sights = [self._watcher.sight(s.changed, thing) for s in self._around(after, SAMPLES)]
        places = np.array([it[:2] if it else SKY for it in sights])
        way: Floats = (_blend((after - self.first_step) % STRIDE) @ places).T
        return way

    def holds(self, world: World) -> bool:
        """Whether a world is as foreseen. Some things take notice of the craft."""
        now = world.clock.step
        if now < self.first_step:
            return False
        real, (before, after) = self._watcher.changes(world, self._ignored), self._around(now, 2)
        for thing in real.keys() | before.changed.keys():
            it, a, b = (
                self._watcher.sight(s, thing) for s in (real, before.changed, after.changed)
            )
            if it not in (a, b) and not (it and a and b and _is_between(it, a, b)):
                return False
        return True

    def timetable(self, after: int) -> Timetable:
        """For the beat that begins after this step."""
        samples, watcher = self._around(after, SAMPLES), self._watcher
        blend = _blend((after - self.first_step) % STRIDE)
        things = watcher.tracked | (watcher.restless & watcher.at_start.keys())
        tracks = []
        for thing in sorted(things.union(*(sample.changed for sample in samples))):
            tracks += _tracks(thing, [watcher.sight(s.changed, thing) for s in samples], blend)
        # A sample's forces are those of the step after it, as row 0 is that before the beat.
        forces = (blend[:-1] @ np.array([sample.forces for sample in samples])).T
        fields = [
            (field, it.x + it.shape.margin, it.y + it.shape.margin, strength)
            for (thing, field), strength in zip(self.fields.items(), forces[2:], strict=True)
            if (it := watcher.sight(samples[len(samples) // 2].changed, thing)) and strength.any()
        ]
        return Timetable(
            tracks=tracks,
            ambient=forces[:2],
            fields=fields,
            ceiling=samples[0].ceiling,
            sea=min(samples[0].sea, samples[-1].sea),
        )

    def _around(self, step: int, count: int) -> list[Sample]:
        return [self.sample(step + n * STRIDE) for n in reversed(range(count))][::-1]

    def _next_sample(self) -> Sample:
        lab, world = self._lab, self._lab.world
        changed = self._watcher.changes(world, tuple(self._motes))
        is_shut = not any(gate.open for _, (gate,) in world.query(Gate))
        sea = sinking_level(world)
        self._watcher.has_tides |= sea != self._watcher.sea
        gauges = [
            (box.x + field.gauge[0], box.y + field.gauge[1])
            if (box := world.find(thing, Body))
            else SKY
            for thing, field in self.fields.items()
        ]
        (wind, gravity), *felt = lab.pushes(self._motes, [SKY, *gauges])
        strengths = [
            round(field.strength(x - wind, y - gravity), 2) * (gauge != SKY)
            for field, gauge, (x, y) in zip(self.fields.values(), gauges, felt, strict=True)
        ]
        lab.hold(STRIDE - 1)
        ceiling = CEILING if is_shut else -inf
        return Sample(changed=changed, forces=(wind, gravity, *strengths), ceiling=ceiling, sea=sea)


def _is_between(it: Sight, a: Sight, b: Sight) -> bool:
    across = min(a.x, b.x) - 0.1 <= it.x <= max(a.x, b.x) + 0.1
    down = min(a.y, b.y) - 0.1 <= it.y <= max(a.y, b.y) + 0.1
    return across and down and it.contact in (a.contact, b.contact) and it[2] in (a[2], b[2])


@cache
def _blend(phase: int) -> Floats:
    """By step of a beat: how much each sample around it counts."""
    at = (phase + np.arange(BEAT + 1)) / STRIDE
    return np.array([np.interp(at, np.arange(SAMPLES), one) for one in np.eye(SAMPLES)]).T


def _tracks(thing: Entity, sights: list[Sight | None], blend: Floats) -> list[Track]:
    """Whatever shapes it has at the start and at the end of a beat, it has all through it."""
    seen = [sight for sight in sights if sight and sight.contact]
    if not seen:
        return []
    places = [
        (sight or seen[0 if n < len(sights) / 2 else -1])[:2] for n, sight in enumerate(sights)
    ]
    xs, ys = zip(*places, strict=True)
    x, y = (blend @ np.array(places)).T
    forms = [seen[0]] if seen[0][2:] == seen[-1][2:] else [seen[0], seen[-1]]
    return [
        Track(
            thing=thing,
            x=x,
            y=y,
            shape=shape,
            contact=contact,
            box=(min(xs), min(ys), max(xs) + shape.width, max(ys) + len(shape.rows)),
        )
        for _, _, shape, contact in forms
    ]
