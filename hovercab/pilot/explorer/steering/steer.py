"""Chooses the controls for one beat: breeds plans, imagines them, and begins the best."""

import numpy as np

from components.base import Entity, Value
from components.flight import FULL, Controls
from components.shapes import Point
from components.units import STEP
from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.forecast import Forecast, track
from hovercab.pilot.explorer.maps.atlas import Atlas
from hovercab.pilot.explorer.maps.course import Course
from hovercab.pilot.explorer.maps.fields import fields_in
from hovercab.pilot.explorer.steering.criteria import GLANCES, Criteria, portals_in, rider_on
from hovercab.pilot.explorer.steering.imagine import Setting, imagine
from hovercab.pilot.explorer.steering.plans import GEAR, TICKS, breed, later
from hovercab.pilot.explorer.steering.scoring import scores
from hovercab.pilot.explorer.steering.waypoints import waypoints
from hovercab.pilot.explorer.style import Style
from systems.airframes.drift import LAG_STEPS, height_of, holding_setting
from systems.world import World

BEAT = 2  # ticks
QUICK_TICK, SLOW_TICK = 12, 18  # steps
SLUGGISH = 45.0  # units/s²: a craft with less must look further ahead
DEAD_ZONE = 4  # per cent of a side jet that is not worth turning round for
BUMP = 200  # units/s²
CHANGE_OF_MIND, MOVING_THE_GEAR = 0.01, 0.04  # seconds that each must be worth
FADING = 0.9  # of an unexplained push, what is left after a beat
COOL = 0.07  # below the setting at which a waiting balloon would rise


class Memory(Value):
    """What it carries from one beat to the next."""

    plan: Floats | None = None
    surprise: Point = (0.0, 0.0)
    expected: Point | None = None  # its speed


def tick_for(frame: Airframe) -> int:
    if frame.balloon:
        return LAG_STEPS
    weakest = min(frame.jets.side, frame.jets.up - frame.gravity, frame.jets.down + frame.gravity)
    return SLOW_TICK if 0 < weakest < SLUGGISH else QUICK_TICK


class Steering:
    def __init__(
        self, world: World, craft: Entity, atlas: Atlas, tick: int, dice: np.random.Generator
    ) -> None:
        self._world = world
        self._atlas = atlas
        self._dice = dice
        self.tick = tick
        self._craft = craft

    def resting(self, frame: Airframe) -> list[Controls]:
        """A beat of staying on a deck."""
        turn = 0.0
        if balloon := frame.balloon:
            excess = balloon.throttle - holding_setting(height_of(self._world, frame.body)) + COOL
            turn = max(-1, min(1, excess / (balloon.turn * BEAT * self.tick * STEP)))
        return [Controls(y=max(0, round(FULL * turn)))] * (BEAT * self.tick)

    def flying(
        self,
        frame: Airframe,
        course: Course,
        forecast: Forecast,
        memory: Memory,
        *,
        style: Style,
        fuel_price: float,
        detour: Point | None,
    ) -> tuple[list[Controls], Memory]:
        world = self._world
        goal = course.goal
        step = self._world.clock.step
        things = forecast.ahead(step, GLANCES + 1)
        if not course.moves or len(corner := track(things, goal.thing)) <= GLANCES:
            corner = np.tile(goal.corner(world), (GLANCES + 1, 1))
        escort = corner[::2] - corner[0]
        surprise = self._surprise(frame, memory)
        setting = self._setting(frame, surprise, escort, style.top_speed)
        criteria = Criteria(
            course=course,
            style=style,
            things=things,
            corner=corner,
            portals=portals_in(world, frame.body),
            fuel_price=fuel_price,
            rider=rider_on(world, goal.thing, frame) if goal.on_legs else None,
            shielded=(frame.shielded_until - step) / (self.tick / 2),
            detour=detour,
        )
        way, finish = waypoints(frame, course, self._atlas.cell(course, frame), corner[0], detour)
        plan = memory.plan
        for _ in range(style.rounds + 2 * (plan is None)):
            plans = breed(self._dice, plan, way, finish)
            paths = imagine(setting, plans)
            costs = scores(setting, criteria, paths)
            costs[1:] += CHANGE_OF_MIND
            costs += MOVING_THE_GEAR * ((plans[GEAR] <= 0) != frame.gear.wanted)
            plan = plans[:, best := costs.argmin()]
        assert plan is not None

        vx, vy = paths.speed[BEAT, :, best].tolist()
        expected = (vx, vy) if frame.deck is None else None
        memory = Memory(plan=later(plan, BEAT, escort[BEAT]), surprise=surprise, expected=expected)
        return self._controls(frame, paths.stick[:BEAT, :, best], plan[GEAR]), memory

    def _setting(
        self, frame: Airframe, surprise: Point, escort: Floats, top_speed: float
    ) -> Setting:
        maker = self._atlas.maker
        step = self._world.clock.step
        fields = fields_in(self._world)
        ticks = range(step + self.tick // 2, step + TICKS * self.tick, self.tick)
        return Setting(
            frame=frame,
            terrain=maker.terrain(self._craft),
            step=step,
            tick=self.tick,
            field_pushes=[maker.field_pushes.at(fields, at) for at in ticks] if fields else [],
            surprise=np.array(surprise),
            escort=escort if escort.any() else None,
            top_speed=top_speed,
        )

    def _controls(self, frame: Airframe, stick: Floats, gear_out_from: float) -> list[Controls]:
        controls, gear_is_out = [], frame.gear.wanted
        for tick, (x, y) in enumerate((stick * FULL).round().tolist()):
            held = Controls(x=int(x) if abs(x) >= DEAD_ZONE else 0, y=int(y))
            presses = frame.deck is None and gear_is_out != (gear_out_from <= tick)
            gear_is_out ^= bool(presses)
            controls += [Controls(x=held.x, y=held.y, gear=True) if presses else held]
            controls += [held] * (self.tick - 1)
        return controls

    def _surprise(self, frame: Airframe, memory: Memory) -> Point:
        """Half of the latest miss is put down to a steady push; a sudden one was a bump."""
        if memory.expected is None or frame.deck is not None:
            return 0.0, 0.0
        seconds, (x, y) = BEAT * self.tick * STEP, memory.surprise
        across = (frame.body.vx - memory.expected[0]) / seconds
        down = (frame.body.vy - memory.expected[1]) / seconds
        if abs(across) + abs(down) > BUMP:
            return x, y
        return FADING * x + across / 2, FADING * y + down / 2
