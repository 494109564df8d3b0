"""Roughly how plans would turn out. It only proposes: the real rules decide."""

from math import exp

import numpy as np

from components.base import Value
from components.units import STEP
from hovercab.pilot.arrays import Floats
from hovercab.pilot.explorer.airframe import Airframe
from hovercab.pilot.explorer.maps.terrain import Terrain
from hovercab.pilot.explorer.steering.burner import Burner
from hovercab.pilot.explorer.steering.cable import Cable
from hovercab.pilot.explorer.steering.plans import (
    BOLDNESS,
    ESCORT,
    FIRST,
    GEAR,
    THEN,
    THROTTLE,
    TICKS,
    TURN,
)
from systems.flight.blow import wind_at

WEAKEST_BRAKE = 12.0
CLOSING = 1 - exp(-0.7)  # the share of a short way that it means to make up in a tick
LEAD = 0.8  # ticks by which it looks ahead
_TURNED = np.array([[1.0], [-1.0]])  # wings push at right angles to the way
_TICKS = np.arange(TICKS + 1)[:, None]


class Setting(Value):
    """What plans are imagined in."""

    frame: Airframe
    terrain: Terrain
    step: int
    tick: int  # steps
    field_pushes: list[Floats]  # by tick, if there are any
    surprise: Floats  # a push that nothing known explains
    escort: Floats | None  # by tick and axis: how far the goal has moved
    top_speed: float


class Paths(Value):
    """By tick, axis and plan."""

    place: Floats
    speed: Floats
    stick: Floats  # -1 to 1
    gear: Floats  # by tick and plan
    fuel: Floats  # burned in each tick
    load: Cable | None


def imagine(setting: Setting, plans: Floats) -> Paths:
    frame = setting.frame
    seconds = setting.tick * STEP
    count = plans.shape[1]
    place, speed = np.empty((2, TICKS + 1, 2, count))
    push = np.empty((TICKS, 2, count))
    place[0], speed[0] = [[frame.body.x], [frame.body.y]], [[frame.carrier.vx], [frame.carrier.vy]]

    early = (_TICKS[:-1] < plans[TURN])[:, None]
    targets = np.where(early, plans[FIRST], plans[THEN])
    carried = None
    if setting.escort is not None:
        escorts = ~early & (plans[ESCORT] > 0.5)
        targets += escorts * setting.escort[:-1, :, None]
        carried = escorts * (np.diff(setting.escort, axis=0) / seconds)[:, :, None]
    throttle = np.where(early, plans[THROTTLE], 1.0) * (frame.fuel.level > 0)
    least, most = throttle * frame.least, throttle * frame.most

    gear = _gear(frame, plans, seconds)
    folded, unfolded = frame.loss(0), frame.loss(1)
    loss = folded + (unfolded - folded) * gear[1:]
    keep = np.exp(-loss * seconds)
    reach = (1 - keep) / loss  # the speed that a push of 1 adds in a tick
    winds = [
        wind_at(setting.step + (2 * k + 1) * setting.tick // 2, frame.wind) for k in range(TICKS)
    ]
    ambient = np.array([winds, [frame.gravity] * TICKS]).T[:, :, None] + setting.surprise[:, None]
    brake_on, brake_back = _brakes(setting, ambient.mean(axis=0)) * plans[BOLDNESS]

    burner = Burner(frame, seconds, plans) if frame.balloon else None
    cable = Cable(frame, seconds, count) if frame.load else None
    grounded = np.ones(count, bool) if frame.deck is not None else None
    eagerness, lead = CLOSING / seconds, LEAD * seconds
    rightmost = frame.bounds.width - frame.body.width
    for k in range(TICKS):
        here, going, air = place[k], speed[k], ambient[k]
        if setting.field_pushes:
            air = air + setting.field_pushes[k].take(
                setting.terrain.cells(here[0], here[1]), axis=1
            )
        if frame.lift:
            air = air + going[::-1] * (going[0] * frame.lift) * _TURNED
        if burner:
            air = air + burner.push(k, targets[k, 1], here[1], going[1])

        # On each axis: as fast as it can still stop from.
        way = targets[k] - here - (going if carried is None else going - carried[k]) * lead
        limit = np.minimum(np.sqrt(np.maximum(way * brake_on, way * brake_back)), setting.top_speed)
        wanted = np.maximum(np.minimum(way * eagerness, limit), -limit)
        if carried is not None:
            wanted += carried[k]
        coasting = going * keep[k] + air * reach[k]
        lacking = (wanted - coasting - cable.tug if cable else wanted - coasting) / reach[k]
        np.minimum(np.maximum(lacking, least[k]), most[k], out=push[k])
        after = np.add(coasting, push[k] * reach[k], out=speed[k + 1])

        if grounded is not None:
            grounded &= (after[1] >= speed[0, 1]) | ((push[k, 1] >= 0) & (burner is None))
            np.copyto(after, speed[0], where=grounded)
            push[k] *= ~grounded
            grounded = grounded if grounded.any() else None
        np.minimum(after[1], frame.fall_limit, out=after[1])
        np.add(here, (going + after) * (seconds / 2), out=place[k + 1])
        x = np.minimum(np.maximum(place[k + 1, 0], 0), rightmost)
        after[0] *= x == place[k + 1, 0]
        place[k + 1, 0] = x
        if cable:
            cable.pull(k, place[k + 1], after, winds[k])

    stick = push / np.maximum(np.where(push < 0, -frame.least, frame.most), 1e-9)
    fuel = np.abs(push).sum(axis=1) * (frame.mass * frame.jets.burn / frame.jets.up * seconds)
    if burner:
        stick[:, 1], fuel = burner.stick, fuel + burner.fuel
    return Paths(place=place, speed=speed, stick=stick, gear=gear, fuel=fuel, load=cable)


def _gear(frame: Airframe, plans: Floats, seconds: float) -> Floats:
    stride = seconds / max(frame.gear.seconds, STEP)
    turn = np.maximum(np.ceil(plans[GEAR]), 0)
    furthest_in = np.maximum(frame.gear.position - stride * np.minimum(_TICKS, turn), 0)
    gear: Floats = np.minimum(furthest_in + stride * np.maximum(_TICKS - turn, 0), 1)
    return gear


def _brakes(setting: Setting, air: Floats) -> Floats:
    """Twice what stops it, by axis: going right or down, and (as less than 0) the other way."""
    frame, share = setting.frame, 1 / (1 + setting.frame.towed)
    if setting.field_pushes:
        air = (
            air + setting.field_pushes[0][:, [setting.terrain.cell_at(frame.body.x, frame.body.y)]]
        )
    on = np.maximum(-frame.least * share - air, WEAKEST_BRAKE)
    back = np.maximum(frame.most * share + air, WEAKEST_BRAKE)
    return np.array([2 * on, -2 * back])
