"""What it costs that one axis must wait at a corner, until the other is round it.

The best use of the wait is to back off, and to pass the corner at speed just as it comes free.
"""

import numpy as np

from components.base import Value
from hovercab.pilot.arrays import Floats, Ints
from hovercab.pilot.cost_to_go.axis import Axis, Estimate
from hovercab.pilot.cost_to_go.course import Corners

INTO_THE_WALL = 0.03  # seconds for each unit
USUAL_SPEED = 60  # at which drag is counted here
NO_STOP = 1e4  # a brake so strong that it takes no time, for the way out of the gate
LEEWAY = 2.0  # a course knows a corner only to within a cell


class Corner(Value):
    """The next corner of each flight that has one ahead. The other arrays are columns."""

    flights: Ints
    position: Floats
    heading: Ints
    lead: Floats
    lead_heading: Ints
    push: Floats
    back: Floats
    brake: Floats
    stretch: Floats  # from the corner to the next turn
    onward: Floats  # seconds, from rest at the corner
    head_on: Floats  # 1 if there is no turn before it

    def delay(self, own: Estimate, other: Estimate, lead_axis: Axis, run_up: float) -> Floats:
        """Seconds, by flight, own setting and the lead's."""
        push: Floats = np.where(self.lead_heading > 0, lead_axis.plus, lead_axis.minus)
        way = np.maximum(self.lead_heading * (self.lead - other.place[self.flights]), 0)
        speed: Floats = self.lead_heading * other.speed[self.flights]
        push = np.maximum(push - lead_axis.sleek * np.abs(speed), push / 4)
        wait: Floats = np.where(way > 0, np.sqrt(speed**2 + 2 * push * way) - speed, 0) / push
        wait = wait.astype(np.float32)[:, None, :]

        room: Floats = self.heading * (self.position - own.place[self.flights]) + LEEWAY
        speed = self.heading * own.speed[self.flights]
        lost: Floats = self.onward - own.seconds[self.flights]
        room, speed, lost = map(_by_own_setting, (room, speed, lost))
        push, back, brake = map(_by_own_setting, (self.push, self.back, self.brake))
        stretch, head_on = map(_by_own_setting, (self.stretch, self.head_on))
        spare = room + wait * (back / 2 * wait - speed)  # after backing off all the while
        forward = np.minimum(np.sqrt(np.maximum(spare, 0) * (2 / (push + back))), wait)
        passing = run_up * (speed - back * wait + (push + back) * forward)
        passing = np.minimum(np.maximum(passing, 0), np.sqrt(2 * brake * stretch))

        # What that speed saves on the stretch, against a start from rest.
        share = brake / (push + brake)
        peak_squared = 2 * push * stretch * share
        higher = np.sqrt(peak_squared + share * passing**2) - np.sqrt(peak_squared)
        gain = (passing - higher / share) / push
        too_late = INTO_THE_WALL * head_on * np.minimum(spare, 0)
        delay: Floats = (np.maximum(wait + lost - gain, 0) - too_late) * (wait > 0)
        return delay


def _by_own_setting(values: Floats) -> Floats:
    return values.astype(np.float32)[:, :, None]


def corner_ahead(
    axis: Axis,
    corners: Corners,
    cells: Ints,
    first_turn: Ints,
    turns: Floats,
    onward: Floats,
    through: bool,
) -> Corner:
    """`turns` and `onward` are each turn's position, and the seconds from it."""
    flights = np.flatnonzero(corners.first[cells])
    number = corners.first[cells[flights], None]
    position, heading = corners.position[number], corners.heading[number]
    turn = corners.turn[number]
    no_stop = through & (turn == 0)
    push, back = (np.where(heading * sign > 0, axis.plus, axis.minus) for sign in (1, -1))
    return Corner(
        flights=flights,
        position=position,
        heading=heading,
        lead=corners.lead[number],
        lead_heading=corners.lead_heading[number],
        push=push,
        back=back,
        brake=back + axis.draggy * USUAL_SPEED + NO_STOP * no_stop,
        stretch=np.abs(turns[turn] - position),
        onward=axis.from_rest(turns[turn] - position, no_stop) + onward[turn],
        head_on=first_turn[flights] == turn,
    )
