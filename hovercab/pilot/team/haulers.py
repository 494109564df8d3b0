"""Cabs that carry a load side by side, slowly and without a human's failings."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random

import numpy as np
from msgspec.structs import replace

from components.base import Entity
from components.flight import FULL, Body, Controls, Gear, Thrusters
from components.players import Player
from components.resources import Gravity, Wind
from components.states import Standing
from components.units import NORMAL_GRAVITY, STEP, nearest, steps
from hovercab.pilot.follower.atlas import Atlas, Work
from hovercab.pilot.follower.eyes import Eyes, Sight
from hovercab.pilot.follower.skills import SKILLS
from hovercab.pilot.follower.tracks import Places
from systems.flight.blow import wind_at
from systems.part import Objective
from systems.shared.boxes import centre
from systems.shared.objectives import objectives
from systems.world import World

GAP = 3.0  # between two cabs
OVER_THE_RING = 7.0  # their bellies, to hitch
CLEARANCE = 16.0  # under the load, where its way begins and ends
SPEEDS, PICKUP = (35.0, 65.0), 25.0  # each try has a pace of its own
CREEP = 14.0
LONGEST_LIFT = 350.0  # more than any cable
SPRING, DAMPER, TRIM = 14.0, 7.0, 12.0

Marks = dict[Entity, complex]  # where each cab's corner is to be


class NoWayError(Exception):
    """The haulers see no way on."""


class Haulers:
    """Flies some players' cabs to a load, and it to its deck. It only reads the world."""

    def __init__(self, world: World, players: Sequence[Entity], task: Objective, dice: Random):
        self._world, self._task, self._speed = world, task, dice.uniform(*SPEEDS)
        self._eyes = {
            world.get(it, Player).craft: Eyes(world, it, SKILLS["expert"], dice) for it in players
        }
        self._cabs = sorted(self._eyes, key=lambda it: self._corner(it).real)
        self._lag = [dice.randrange(steps(3)) for _ in players]  # so that they do not always meet
        self._marks = {cab: self._corner(cab) for cab in self._cabs}
        self._trim = dict.fromkeys(self._cabs, 0j)

    def controls(self) -> Iterator[dict[Entity, Controls]]:
        """For each step until the load is delivered, those of each cab. Raises NoWayError."""
        for marks in self._plan():
            yield {cab: self._steer(cab, mark) for cab, mark in marks.items()}

    def _plan(self) -> Iterator[Marks]:
        world, task = self._world, self._task
        load, sights = world.get(task.thing, Body), [self._look(it) for it in self._cabs]
        sizes = [it.craft.size for it in sights]
        width = sum(it.real + GAP for it in sizes) - GAP
        # From the point between their bellies.
        offsets = [
            sum(it.real + GAP for it in sizes[:n]) - width / 2 - 1j * size.imag
            for n, size in enumerate(sizes)
        ]

        def abreast(point: complex) -> Marks:
            return {cab: point + it for cab, it in zip(self._cabs, offsets, strict=True)}

        ring = complex(load.x + load.width / 2, load.y)
        above = ring - 1j * (OVER_THE_RING + CLEARANCE)
        trips = [
            [self._corner(cab)] * lag + [*self._along(_way(sight, self._corner(cab) - 3j, end))]
            for (cab, end), sight, lag in zip(
                abreast(above).items(), sights, self._lag, strict=True
            )
        ]
        for step in range(max(map(len, trips)) + steps(0.5)):
            yield {c: it[min(step, len(it) - 1)] for c, it in zip(self._cabs, trips, strict=True)}

        point = above
        while not self._is(action="carry"):
            if (point := point + 1j * CREEP * STEP).imag > ring.imag:
                raise NoWayError
            yield abreast(point)
        while load.y > ring.imag - CLEARANCE:
            if ring.imag - (point := point - 2j * CREEP * STEP).imag > LONGEST_LIFT:
                raise NoWayError
            yield abreast(point)

        tallest, hang = max(it.imag for it in sizes), load.y + load.height - point.imag
        rig = complex(max(width, load.width), tallest + hang)
        to_corner = -rig.real / 2 - 1j * tallest
        assert task.bound_for is not None
        deck = world.get(task.bound_for, Body)
        end = complex(centre(deck)[0], deck.y - CLEARANCE - hang)
        sight = self._look(self._cabs[0])
        sight = replace(sight, craft=replace(sight.craft, size=rig))
        for corner in self._along(_way(sight, point + to_corner, end + to_corner)):
            yield abreast(corner - to_corner)
        for step in range(steps(3 * CLEARANCE / CREEP)):
            if not self._is(action="carry"):
                return
            yield abreast(end + 1j * CREEP * STEP * step)
        raise NoWayError

    def _is(self, action: str) -> bool:
        tasks = objectives(self._world)
        return any((it.thing, it.action) == (self._task.thing, action) for it in tasks)

    def _along(self, way: Places) -> Iterator[complex]:
        """A place for each step, gathering speed and losing it evenly."""
        along, gone = np.append(0, abs(np.diff(way)).cumsum()), 0.01
        while gone < along[-1]:
            yield complex(np.interp(gone, along, way))
            gone += min(self._speed, sqrt(2 * PICKUP * min(gone, along[-1] - gone)) + 1) * STEP
        yield complex(way[-1])

    def _steer(self, cab: Entity, mark: complex) -> Controls:
        world, before, self._marks[cab] = self._world, self._marks[cab], mark
        body, jets, off = world.get(cab, Body), world.get(cab, Thrusters), mark - self._corner(cab)
        if world.find(cab, Standing):
            return Controls(y=-FULL if off.imag < -1 else FULL)
        self._trim[cab] += TRIM * off * STEP  # it finds out what the load weighs
        slip = (mark - before) / STEP - complex(body.vx, body.vy)
        pull = NORMAL_GRAVITY * world.resource(Gravity).factor
        wind = wind_at(world.clock.step, world.resource(Wind))
        push = (SPRING * off + DAMPER * slip + self._trim[cab] - wind - 1j * pull) * (1 + jets.load)
        gear = world.find(cab, Gear)
        return Controls(
            x=_lever(push.real, jets.side),
            y=_lever(push.imag, jets.up if push.imag < 0 else jets.down),
            gear=bool(gear and gear.wanted and body.vy < -CREEP),
        )

    def _corner(self, cab: Entity) -> complex:
        body = self._world.get(cab, Body)
        return complex(body.x, body.y)

    def _look(self, cab: Entity) -> Sight:
        self._eyes[cab].watch()
        if (sight := self._eyes[cab].look(idle=True)) is None:
            raise NoWayError
        return sight


def _way(sight: Sight, start: complex, end: complex) -> Places:
    def work() -> Work[Places | None]:
        atlas = Atlas(sight.layout.size, sight.craft)
        yield from atlas.update(sight.layout)
        return (yield from atlas.way(start, end, sight))

    thinking = work()
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        way: Places | None = done.value
    if way is None or abs(way[-1] - end) > 1:
        raise NoWayError
    return way


def _lever(push: float, most: float) -> int:
    return max(-FULL, min(FULL, nearest(FULL * push / most))) if most else 0
