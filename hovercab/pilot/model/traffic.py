"""Decks, lifts and movers: where they will be, and which imagined flights meet them."""

from copy import copy
from math import hypot, pi

import numpy as np

from components.base import Entity, Value
from components.flight import Body, Momentum
from components.hazards import Deadly, Swing
from components.mask import Mask
from components.places import Deck, Origin, Scenery
from components.units import STEP
from hovercab.pilot.arrays import Flags, Floats, Ints, nearest
from hovercab.pilot.model.chart import poses_of
from hovercab.pilot.model.forecast import HORIZON, Forecast
from hovercab.pilot.model.motion import BEAT, Model
from hovercab.play.flight import Flight
from systems.shared.raster import unpack
from systems.travellers.swing import place_at

NEAR_MISS = 5  # units
PHASES = 24  # at which a swing is sampled
WANDERERS_PERIOD = HORIZON * STEP / 2  # a guess, for what moves without a Swing


class Timetable(Value):
    """By step and thing. Row 0 is the step before the beat."""

    x: Floats
    y: Floats
    vx: Floats
    vy: Floats


class Traffic:
    """The things that a craft can meet, decks first and in their order."""

    def __init__(self, flight: Flight, model: Model, deadline: float, *, foreign: bool) -> None:
        """In a `foreign` world, which has parts that the model does not know, all may move."""
        world = flight.world
        poses = poses_of(flight.world, flight.craft)
        decks = [entity for entity, _ in world.query(Body, Deck)]
        hazards = [entity for entity, _ in world.query(Body, Deadly) if entity != flight.craft]
        walls = [entity for entity, _ in world.query(Body, Scenery, Origin)]  # spawned ones
        self.entities = list(dict.fromkeys(decks + hazards + walls))
        self.bodies = [copy(world.get(entity, Body)) for entity in self.entities]
        loose = [e for e in self.entities if foreign or world.find(e, Momentum)]
        self._forecast = Forecast(flight, [e for e in loose if not world.find(e, Swing)], deadline)
        self.swings = [world.find(entity, Swing) for entity in self.entities]
        self._wanderers = set(filter(self._forecast.moves, self.entities))
        self.moving = self._wanderers | {e for e in self.entities if world.find(e, Swing)}
        self.width = np.array([body.width for body in self.bodies])
        self.height = np.array([body.height for body in self.bodies])
        self.is_deck = np.isin(self.entities, decks)
        self.is_deadly = np.isin(self.entities, hazards)
        self.is_solid = np.isin(self.entities, decks + walls)  # to a shielded craft too
        self.uncharted: Flags = self.is_deadly | np.isin(self.entities, list(self.moving))
        periods = [swing.seconds for swing in self.swings if swing]
        self.longest_period = max([WANDERERS_PERIOD if self._wanderers else 0.0, *periods])
        self._shaped = {
            thing: _touching(poses, unpack(pixels))
            for thing in np.flatnonzero(self.uncharted).tolist()
            if (pixels := world.get(self.entities[thing], Mask).pixels)
        }
        self._model = model
        # With these sums, four look-ups count a pose's pixels inside any box.
        self._sums = np.pad(np.cumsum(poses, axis=1).cumsum(axis=2), ((0, 0), (1, 0), (1, 0)))

    def index(self, entity: Entity) -> int:
        return self.entities.index(entity)

    def timetable(self, after: int) -> Timetable:
        table = np.zeros((4, BEAT + 1, len(self.bodies)))
        for thing, (body, swing) in enumerate(zip(self.bodies, self.swings, strict=True)):
            if (entity := self.entities[thing]) in self._wanderers:
                table[:, :, thing] = self._forecast.track(entity, after, after + BEAT).T
                continue
            if swing is None:
                table[0, :, thing], table[1, :, thing] = body.x, body.y
                continue
            rows = []
            for step in range(after, after + BEAT + 1):
                place_at(step, body, swing)
                rows.append((body.x, body.y, body.vx, body.vy))
            table[:, :, thing] = np.transpose(rows)
        return Timetable(x=table[0], y=table[1], vx=table[2], vy=table[3])

    def places(self, thing: int) -> tuple[Floats, Floats]:
        """Its corner at evenly spaced times along its way, from one end to the other."""
        body, swing = self.bodies[thing], self.swings[thing]
        if (entity := self.entities[thing]) in self._wanderers:
            xs, ys, _, _ = self._forecast.track(entity, 0, HORIZON)[:: HORIZON // (4 * PHASES)].T
            return xs, ys
        if swing is None:
            return np.array([body.x]), np.array([body.y])
        along = 0.5 - 0.5 * np.cos(np.linspace(0, np.pi, PHASES))
        return swing.home_x + swing.dx * along, swing.home_y + swing.dy * along

    def top_speed(self, thing: int) -> float:
        swing = self.swings[thing]
        return pi * hypot(swing.dx, swing.dy) / swing.seconds if swing else 0.0

    def near(self, table: Timetable, x: Floats, y: Floats) -> tuple[Ints, Ints]:
        """The pairs of a flight and a thing that come close in a beat. x and y are by step."""
        left, top = x.min(axis=0)[:, None] - NEAR_MISS, y.min(axis=0)[:, None] - NEAR_MISS
        right = x.max(axis=0)[:, None] + self._model.width + NEAR_MISS
        bottom = y.max(axis=0)[:, None] + self._model.height + NEAR_MISS
        flights, things = np.nonzero(
            (left < table.x.max(axis=0) + self.width)
            & (right > table.x.min(axis=0))
            & (top < table.y.max(axis=0) + self.height)
            & (bottom > table.y.min(axis=0))
        )
        return flights, things

    def hits(self, table: Timetable, things: Ints, pose: Ints, x: Floats, y: Floats) -> Flags:
        """By step and pair: whether the craft's mask touches the thing's."""
        _, rows, columns = self._sums.shape
        box_x, box_y = table.x[1:, things], table.y[1:, things]
        x_pixel, y_pixel = nearest(x), nearest(y)
        left = np.clip(nearest(box_x) - x_pixel, 0, columns - 1)
        right = np.clip(nearest(box_x + self.width[things]) - x_pixel, 0, columns - 1)
        top = np.clip(nearest(box_y) - y_pixel, 0, rows - 1)
        bottom = np.clip(nearest(box_y + self.height[things]) - y_pixel, 0, rows - 1)
        above, below = (pose * rows + top) * columns, (pose * rows + bottom) * columns
        up_to = self._sums.take
        inside: Ints = up_to(below + right) - up_to(below + left)
        inside -= up_to(above + right) - up_to(above + left)
        hits = inside > 0
        for thing in self._shaped.keys() & set(things[hits.any(axis=0)].tolist()):
            at = np.nonzero(hits & (things == thing))
            down = (y_pixel - nearest(box_y))[at] + rows - 2
            across = (x_pixel - nearest(box_x))[at] + columns - 2
            hits[at] = self._shaped[thing][np.broadcast_to(pose, hits.shape)[at], down, across]
        return hits


def _touching(poses: list[Flags], thing: Flags) -> Flags:
    """By pose, and by each place at which their boxes meet: whether their pixels do."""
    size = np.add(poses[0].shape, thing.shape).tolist()
    spectra = np.fft.rfft2(np.flip(poses, (1, 2)), size) * np.fft.rfft2(thing, size)
    overlaps: Floats = np.fft.irfft2(spectra, size)
    return overlaps > 0.5
