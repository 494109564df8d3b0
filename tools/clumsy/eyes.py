"""All that the pilot learns of a flight while it lasts."""

from random import Random

from components.base import Entity, Value
from components.flight import Body, Fuel
from components.places import Pump
from components.resources import Wind
from components.riders import Boarding, Rider, Riding, Waiting
from components.states import Standing, Wreck
from hovercab.pilot.model.survey import Stop
from hovercab.play.flight import Flight
from systems.flight.blow import wind_at
from systems.riders.give_directions import SETTLING_STEPS
from tools.clumsy.failings import CREEP, PLACE, PUSH, SPEED, TIMING, Misjudgement


class Sight(Value):
    """One look, with its errors."""

    step: int
    x: float
    y: float
    vx: float
    vy: float
    deck: Entity | None  # that the craft stands on
    wrecked: bool
    fuel: float
    pumps: tuple[Entity, ...]  # that have some left
    calls: tuple[Stop, ...]  # where riders have asked it to come or go
    wind: float
    side_jets: float  # how strong they seem; 1 is the truth
    main_jet: float
    tempo: float  # how quick the traffic seems


class Eyes:
    def __init__(self, flight: Flight, dice: Random) -> None:
        self._world, self._craft = flight.world, flight.craft
        sizes = (PLACE, PLACE, SPEED, SPEED, CREEP, CREEP, PUSH, PUSH, PUSH, TIMING)
        self._errors = [Misjudgement(size, dice) for size in sizes]

    def look(self) -> Sight:
        world = self._world
        craft = self._craft
        step = self._world.clock.step
        body = world.get(craft, Body)
        standing = world.find(craft, Standing)
        x, y, vx, vy, creep_x, creep_y, wind, side, main, tempo = (e() for e in self._errors)
        return Sight(
            step=step,
            x=body.x + x,
            y=body.y + y,
            vx=body.vx * (1 + vx) + creep_x,
            vy=body.vy * (1 + vy) + creep_y,
            deck=standing.deck if standing else None,
            wrecked=world.find(craft, Wreck) is not None,
            fuel=world.get(craft, Fuel).level,
            pumps=tuple(deck for deck, (pump,) in world.query(Pump) if pump.stock >= 1),
            calls=self._calls(),
            wind=wind_at(step, world.resource(Wind)) * (1 + wind),
            side_jets=1 + side,
            main_jet=1 + main,
            tempo=1 + tempo,
        )

    def _calls(self) -> tuple[Stop, ...]:
        world = self._world
        told = [
            rider.destination
            for _, (rider, riding) in world.query(Rider, Riding)
            if world.clock.step >= riding.since + SETTLING_STEPS
        ]
        hailing = [*world.query(Rider, Boarding), *world.query(Rider, Waiting)]
        return (*told, *(parts[0].origin for _, parts in hailing))
