"""A craft's figures just now, from its components."""

from math import inf, log

import numpy as np

from components.airframes import Balloon, Tilt, Wings
from components.base import Entity, Value
from components.flight import Body, Drag, Fuel, Gear, Thrusters, Weight
from components.loads import Tow
from components.resources import Air, Bounds, Gravity, Wind
from components.shapes import Point
from components.states import Shielded, Standing
from components.units import NORMAL_GRAVITY
from hovercab.pilot.cockpit import weight_aboard
from systems.crashes.wear_off_shields import SHIELD_STEPS
from systems.world import World

STEERING_SHARE = 0.75  # of the side jet, burned on average
NO_JETS, NO_GEAR, NO_TANK = Thrusters(up=1e-6), Gear(soft=1, hard=1), Fuel(capacity=1)
CALM = Wind()


class Load(Value):
    thing: Entity
    body: Body
    tow: Tow


class Airframe:
    """It holds the world's own components, and so lasts only until the next step."""

    def __init__(self, world: World, craft: Entity) -> None:
        self.body = world.get(craft, Body)
        self.gear = world.find(craft, Gear) or NO_GEAR
        self.fuel = world.find(craft, Fuel) or NO_TANK
        self.bounds = world.resource(Bounds)
        self.jets = jets = world.find(craft, Thrusters) or NO_JETS
        self.balloon, self.tilt = world.find(craft, Balloon), world.find(craft, Tilt)
        wings, weight = world.find(craft, Wings), world.find(craft, Weight)
        self.lift = wings.density * wings.area * wings.camber if wings else 0.0
        self.pull = NORMAL_GRAVITY * world.resource(Gravity).factor
        self.gravity = self.pull if weight and not self.balloon else 0.0
        self.fall_limit = weight.fall_limit if weight else inf

        self.feels_air = world.find(craft, Drag) is not None
        self.wind = world.resource(Wind) if self.feels_air else CALM
        self.thickness = world.resource(Air).thickness
        self.grip = self.balloon.grip if self.balloon else 0.0

        self.mass = 1 + weight_aboard(world, craft)
        # The jets' pushes, by axis: toward the left and up, and toward the right and down.
        self.least = np.array([[-jets.side], [0 if self.balloon else -jets.up]]) / self.mass
        self.most = np.array([[jets.side], [0 if self.balloon else jets.down]]) / self.mass

        shield = world.find(craft, Shielded)
        self.shielded_until = (shield.until or world.clock.step + SHIELD_STEPS) if shield else -1
        standing = world.find(craft, Standing)
        self.deck = standing.deck if standing else None
        self.carrier = world.get(standing.deck, Body) if standing else self.body
        loads = (Load(thing=e, body=body, tow=tow) for e, (body, tow) in world.query(Body, Tow))
        self.load = next((load for load in loads if load.tow.craft == craft), None)
        self.towed = self.load.tow.weight if self.load else 0.0

    def loss(self, gear: float) -> float:
        """The rate at which its speed dies away, with the gear so far out."""
        drag = self.thickness + self.gear.drag * gear if self.feels_air else 0.0
        return self.grip - log(max(1 - drag, 0.01)) + 1e-4

    @property
    def above_load(self) -> Point:
        """Its corner, from that of a load which hangs straight down."""
        assert self.load
        return (self.load.body.width - self.body.width) / 2, -self.body.height - self.load.tow.cable

    @property
    def thirst(self) -> float:
        """About the fuel that it burns in a second of ordinary flight."""
        pushes = self.gravity * self.mass * (1 + self.towed) + STEERING_SHARE * self.jets.side
        burner = self.balloon.burn / 2 if self.balloon else 0
        return self.jets.burn * pushes / self.jets.up + burner
