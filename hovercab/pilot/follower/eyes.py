"""All that the follower learns of a flight. Nothing else of it reads the world."""

from collections.abc import Callable
from copy import copy
from math import copysign, dist
from random import Random
from typing import TypeAlias

from components.base import Component, Entity, Value
from components.declarations import linked
from components.equipment import Job
from components.flight import Body, Drag, Fuel, Gear, Momentum, Thrusters, Weight
from components.machines import Stopped
from components.mask import Mask
from components.matches import Passable, Round
from components.places import Deck, Gate, Pump, Scenery
from components.players import Owner, Player, Purse
from components.resources import Air, Bounds, Gravity, Wind
from components.riders import Boarding, Rider, Riding, Waiting
from components.states import OUT_OF_PLAY, Hovering, Standing
from components.units import NORMAL_GRAVITY, STEP, steps
from hovercab.pilot.follower.skills import Misjudgement, Skill
from hovercab.pilot.follower.tracks import GLANCE, Forecast, Track, box_of, going_straight
from hovercab.play.goals import goal_of
from systems.flight.blow import wind_at
from systems.part import Objective, handling_of
from systems.shared.boxes import centre
from systems.shared.objectives import objective_of
from systems.shared.seas import sinking_level
from systems.world import World

# The standard deviations of its misjudgements.
PLACE = 2.0  # units
SPEED, CREEP = 0.1, 3.0  # a share of the speed, and units/s on top of that
PUSH = 0.2  # of a jet's or the wind's
TIMING = 0.1  # of the time until a thing is somewhere

MOST_WATCHED = 12  # moving things; it overlooks all but the nearest
NOTICED_RISE = 8.0  # of the sea
JOLT = 600.0  # units/s²: a push that is harder will not last
OVER_A_LOAD = 8.0  # at which it hovers, for its hook to take hold
GIVES_A_JOB = steps(50)  # since there may be no way for a craft with a load
HARMLESS_SPEED = 50.0  # at which to meet another cab


class Craft(Value):
    """What a driver knows of their craft: its size, and how it handles with its present load."""

    size: complex
    gear: Gear
    up: float
    side: float
    down: float
    gravity: float
    air: float
    gear_drag: float
    burn: float  # fuel a second, for each unit/s² of push
    capacity: float
    hauls: bool = False  # and its size takes in the load
    brake: float = 0.0  # of its drift, while no side key is held
    boost: float = 0.0  # the way that it faces, while down is held


class Layout(Value):
    """All that stands still, and is to be kept clear of."""

    size: complex  # of the field, down to the sea
    walls: dict[Entity, tuple[Body, Mask]]
    passages: list[tuple[Body, Body]]  # things that lead elsewhere, and where to


class Goal(Value):
    """A thing to fly to."""

    thing: Entity
    lands: bool
    forecast: Forecast
    hooks: bool = False  # it is to be passed closely, with the gear in

    def distance(self, place: complex) -> float:
        return abs(self.forecast.place - place)


class Sight(Value):
    """One look, with its errors."""

    step: int
    craft: Craft
    place: complex
    speed: complex
    deck: Entity | None  # that the craft stands on
    gear_out: bool
    fuel: float
    earned: int
    push: complex  # of wind and all else that the craft is felt to drift by
    side_jets: float  # how strong they seem; 1 is the truth
    main_jet: float
    tempo: float  # how quick the traffic seems
    layout: Layout
    traffic: dict[Entity, Forecast]
    goal: Goal | None  # as the HUD shows it
    pumps: dict[Entity, Goal]  # that have some left


Guide: TypeAlias = Callable[[World, Entity], Entity | None]  # where a craft is to go


def by_the_arrow(world: World, craft: Entity) -> Entity | None:
    return goal_of(world, craft).place


class Eyes:
    """Watches one player's craft and what is around it."""

    def __init__(
        self, world: World, player: Entity, skill: Skill, dice: Random, guide: Guide = by_the_arrow
    ) -> None:
        self._world, self._player, self._craft = world, player, world.get(player, Player).craft
        self._guide = guide
        sizes = (PLACE, PLACE, SPEED, SPEED, CREEP, CREEP, PUSH, PUSH, PUSH, TIMING)
        self._errors = [Misjudgement(size, skill, dice) for size in sizes]
        self._tracks: dict[Entity, Track] = {}
        self._handling: Craft | None = None
        self._speed, self._depth = 0j, 0.0
        self._job_until = 0
        self._pushes: list[complex] = []
        self._resting_place: Entity | None = None

    def watch(self) -> None:
        """In every step: feel how the craft is pushed, and now and then glance at all else."""
        world, step = self._world, self._world.clock.step
        if step % GLANCE == 0 or not self._tracks:
            self._glance(step)
        body, jets = world.find(self._craft, Body), world.find(self._craft, Thrusters)
        if body and jets and (craft := self._handling):
            before, self._speed = self._speed, complex(body.vx, body.vy)
            kept = (1 - craft.air - craft.gear_drag * craft.gear.position) ** STEP
            lift = jets.firing_y * (craft.up if jets.firing_y < 0 else craft.down)
            known = complex(jets.firing_x * craft.side, lift + craft.gravity)
            if craft.brake and not jets.firing_x:
                known -= copysign(craft.brake, body.vx)
            if craft.boost:
                power = handling_of(world, self._craft).power
                known += power * (-craft.boost if body.faces_left else craft.boost)
            push = (self._speed - before * kept) / STEP - known * kept
            if body.vx and abs(push) < JOLT and not world.find(self._craft, Standing):
                self._pushes.append(push)

    def look(self, *, idle: bool = False) -> Sight | None:
        """None while there is no craft to fly; or, but for `idle`, while it waits in the air."""
        world, step = self._world, self._world.clock.step
        self._handling = craft = _handling(world, self._craft)
        if craft is None:
            return None
        body, standing = world.get(self._craft, Body), world.find(self._craft, Standing)
        place = complex(body.x, body.y)
        x, y, vx, vy, creep_x, creep_y, gust, side, main, tempo = (e() for e in self._errors)
        felt, self._pushes = self._pushes or [wind_at(step, world.resource(Wind))], []
        moving = [(it, track) for it, track in self._tracks.items() if track.moves]
        moving.sort(key=lambda each: abs(each[1].past[-1] - place))
        goal = self._guide(world, self._craft)
        if job := _odd_job(world, self._craft):
            self._job_until = self._job_until or step + GIVES_A_JOB
            goal = job if step < self._job_until else goal
        boarding = world.query(Rider, Boarding)
        coming = (it for _, (it, to) in boarding if to.craft == self._craft)
        if standing and any(it.origin == standing.deck for it in coming):
            goal = standing.deck  # whoever else is calling
        if goal is None and not standing and world.query(Round):
            if world.find(self._craft, Hovering) and not idle:
                return None
            goal = self._place_to_rest(body)
        else:
            self._resting_place = None
        traffic = {thing: track.forecast() for thing, track in moving[:MOST_WATCHED]}
        return Sight(
            step=step,
            craft=craft,
            place=place + complex(x, y),
            speed=complex(body.vx * (1 + vx) + creep_x, body.vy * (1 + vy) + creep_y),
            deck=standing.deck if standing else None,
            gear_out=craft.gear.wanted,
            fuel=world.get(self._craft, Fuel).level,
            earned=world.get(self._player, Purse).earned,
            push=sum(felt) / len(felt) * (1 + gust),
            side_jets=1 + side,
            main_jet=1 + main,
            tempo=1 + tempo,
            layout=self._layout(),
            traffic=traffic | self._other_cabs(body, goal),
            goal=None if goal is None else self._goal(goal),
            pumps={it: self._goal(it) for it, (pump,) in world.query(Pump) if pump.stock >= 1},
        )

    def _place_to_rest(self, own: Body) -> Entity | None:
        """While others have all the work: the pad that was nearest when they got it."""
        world = self._world
        decks = {it: body for it, (body, deck) in world.query(Body, Deck) if deck.number}
        if self._resting_place not in decks:
            self._resting_place = min(decks, key=lambda it: _apart(decks[it], own), default=None)
        return self._resting_place

    def _other_cabs(self, own: Body, goal: Entity | None) -> dict[Entity, Forecast]:
        """Those to keep clear of. Of two that are slow, the one further from its goal gives way."""
        world, seen = self._world, {}
        end = own if goal is None else world.get(goal, Body)
        for cab, (body, _) in world.query(Body, Owner, without=(Passable, *OUT_OF_PLAY)):
            speed = complex(body.vx, body.vy)
            is_swift = abs(speed - complex(own.vx, own.vy)) > HARMLESS_SPEED
            if cab != self._craft and (is_swift or _apart(body, end) < _apart(own, end)):
                seen[cab] = going_straight(body, world.clock.step)
        return seen

    def _glance(self, step: int) -> None:
        world = self._world
        found = {it: parts[:2] for it, parts in world.query(Body, Mask, Gate) if not parts[2].open}
        kinds: list[type[Component]] = [Scenery, Deck, *world.kinds("harms")]
        kinds += world.kinds("repels")
        found |= {it: parts[:2] for kind in kinds for it, parts in world.query(Body, Mask, kind)}
        found.pop(self._craft, None)
        self._tracks = {it: self._tracks.get(it) or Track(*found[it], step) for it in found}
        for thing, track in self._tracks.items():
            track.see(*found[thing], step)

    def _layout(self) -> Layout:
        world, bounds = self._world, self._world.resource(Bounds)
        depth = min(bounds.height, sinking_level(world))
        if abs(depth - self._depth) > NOTICED_RISE:  # or a tide would undo the map at every look
            self._depth = depth
        return Layout(
            size=complex(bounds.width, self._depth),
            walls={it: track.shape for it, track in self._tracks.items() if not track.moves},
            passages=[
                (box_of(entry), box_of(exit_))
                for thing, (entry,) in world.query(Body, without=(Stopped, Momentum))
                for other in linked(world.parts(thing), "leads_to")
                if (exit_ := world.find(other, Body))
            ],
        )

    def _goal(self, thing: Entity) -> Goal:
        world = self._world
        if world.find(thing, Job):
            over = box_of(world.get(thing, Body))
            over.y -= (over.height + world.get(self._craft, Body).height) / 2 + OVER_A_LOAD
            forecast = going_straight(over, world.clock.step)
            return Goal(thing=thing, lands=False, forecast=forecast, hooks=True)
        track = self._tracks.get(thing) or Track(world.get(thing, Body), Mask(), world.clock.step)
        return Goal(thing=thing, lands=bool(world.find(thing, Deck)), forecast=track.forecast())


def _odd_job(world: World, craft: Entity) -> Entity | None:
    """A hook's load, or its pad. It hauls when only the last rider is left, so no tip melts."""
    for job in _jobs(world):
        if job.craft == craft:
            return job.place
        is_last = [it.destination for _, (it, _) in world.query(Rider, Waiting)] == [None]
        if is_last and job.action == "fetch" and not world.query(Riding):
            return job.thing
    return None


def _jobs(world: World) -> list[Objective]:
    return [objective_of(world, load) for load, _ in world.query(Body, Job)]


def _apart(a: Body, b: Body) -> float:
    return dist(centre(a), centre(b))


def _handling(world: World, craft: Entity) -> Craft | None:
    jets, gear = world.find(craft, Thrusters), world.find(craft, Gear)
    if not (jets and gear) or world.has_any(craft, OUT_OF_PLAY):
        return None
    body, felt, in_air = world.get(craft, Body), 1 / (1 + jets.load), world.find(craft, Drag)
    hangs = sum(job.hangs for job in _jobs(world) if job.craft == craft)
    parts = handling_of(world, craft)
    return Craft(
        size=complex(body.width, body.height + hangs),
        gear=copy(gear),
        up=jets.up * felt,
        side=jets.side * felt,
        down=jets.down * felt,
        gravity=NORMAL_GRAVITY * world.resource(Gravity).factor if world.find(craft, Weight) else 0,
        air=world.resource(Air).thickness if in_air else 0,
        gear_drag=gear.drag if in_air else 0,
        burn=jets.burn / (jets.up * felt),
        capacity=world.get(craft, Fuel).capacity,
        hauls=bool(hangs),
        brake=parts.brake,
        boost=parts.boost * felt,
    )
