"""Which settings of the jets each flight tries in the next beat."""

import numpy as np

from components.flight import FULL
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.cost_to_go.estimate import CostToGo
from hovercab.pilot.model.forecast import BEAT_SECONDS
from hovercab.pilot.search.beam import Beam

_PLAIN = np.array([-FULL, 0, FULL])
STOPPING = 0.4  # of the flights try a dead stop, and the rest any setting
HOVERING = 0.3  # of them brake to just above the deck, and the rest onto it
TOUCHING_DOWN = 0.7  # of a soft landing's speed


def settings(
    beam: Beam,
    starts: tuple[Floats, Floats],
    pushes: Floats,
    ahead: CostToGo,
    dice: "np.random.Generator",
) -> tuple[Ints, Ints]:
    """Off, full either way, the most that can still be braked, one well timed, and one more."""
    craft, count = ahead.craft, len(beam)
    seconds = np.maximum(beam.to_go, 2 * BEAT_SECONDS)
    all_others = pushes - craft.drag(beam.states.gear) * starts[1]
    hovers = ahead.down.is_last[:, 0] & (dice.random(count) < HOVERING)
    turns = ahead.across.turn[:, 0], np.where(hovers, ahead.level - 1, ahead.down.turn[:, 0])

    def tried(axis: int) -> Ints:
        way_ahead, turn, others = (ahead.across, ahead.down)[axis], turns[axis], all_others[axis]
        place, speed = starts[0][axis], starts[1][axis] - way_ahead.drift[:, 0]
        net = craft.push(axis, _PLAIN) * craft.heft + others[:, None]
        speeds = speed[:, None] + net * BEAT_SECONDS
        aims = (place + speed * BEAT_SECONDS / 2)[:, None] + speeds * BEAT_SECONDS / 2
        low, middle, high = (aims + way_ahead.axis.braking(speeds)[0] - turn[:, None]).T
        edge = -middle / (np.where(middle > 0, middle - low, high - middle) + 1e-9)

        # The smoothest way that arrives just as the other axis does.
        last_speed = TOUCHING_DOWN * ahead.goal.fastest[1] * axis
        way = (ahead.level if axis else turn) - place + way_ahead.drift[:, 0] * BEAT_SECONDS
        timed = 6 * way / seconds**2 - (4 * speed + 2 * last_speed) / seconds
        timed, stop = (
            craft.stick_for(axis, (push - others) / craft.heft)
            for push in (timed, -speed / BEAT_SECONDS)
        )
        any_one = dice.integers(-FULL, FULL + 1, (2, count))
        every = np.empty((count, 6), np.intp)
        every[:, :3] = _PLAIN
        every[:, 3] = np.rint(FULL * edge.clip(-1, 1))
        every[:, 4] = np.where(way_ahead.is_last[:, 0], timed, any_one[0])
        every[:, 5] = np.where(dice.random(count) < STOPPING, stop, any_one[1])
        every *= craft.pushes[axis].take(every > 0) > 0  # a jet that it has not
        return np.sort(every)

    return tried(0), tried(1)


def repeats(sticks: Ints) -> Flags:
    """Which of a flight's settings are the same as the one before."""
    repeated = np.zeros(sticks.shape, bool)
    repeated[:, 1:] = sticks[:, 1:] == sticks[:, :-1]
    return repeated
