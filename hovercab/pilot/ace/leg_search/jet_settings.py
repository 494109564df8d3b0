"""Which settings of the jets each flight tries in the next beat."""

import numpy as np

from components.flight import FULL
from hovercab.pilot.ace.estimates.time_to_go import TimeToGo
from hovercab.pilot.ace.estimates.turns_ahead import TurnsAhead
from hovercab.pilot.arrays import Flags, Floats, Ints
from hovercab.pilot.beam_search.beam import Beam
from hovercab.pilot.model.motion import BEAT_SECONDS

_PLAIN = np.array([-FULL, 0, FULL])
STOPPING = 0.4  # of the flights try a dead stop, and the rest any setting
HOVERING = 0.3  # of them brake to just above the deck, and the rest onto it
TOUCHING_DOWN = 0.7  # of a soft landing's speed


def settings(
    beam: Beam, to_go: Floats, timing: TimeToGo, wind: float, dice: np.random.Generator
) -> tuple[Ints, Ints]:
    """Off, full either way, the most that can still be braked, one well timed, and one more."""
    model = timing.model
    drag = timing.x.sleek + (timing.x.draggy - timing.x.sleek) * beam.gear
    seconds = np.maximum(to_go, 2 * BEAT_SECONDS)
    steady = dice.random((2, len(beam))) < STOPPING
    hovers = timing.down.is_last[:, 0] & (dice.random(len(beam)) < HOVERING)
    turn_y = np.where(hovers, timing.level - 1, timing.down.turn[:, 0])

    def tried(
        ahead: TurnsAhead, turn: Floats, place: Floats, speed: Floats, vertical: bool
    ) -> Ints:
        others = (model.gravity if vertical else wind) - drag * speed
        speed = speed - ahead.drift[:, 0]
        pushes = (model.push_y if vertical else model.push_x)(_PLAIN) + others[:, None]
        speeds = speed[:, None] + pushes * BEAT_SECONDS
        aims = (place + speed * BEAT_SECONDS / 2)[:, None] + speeds * BEAT_SECONDS / 2
        low, middle, high = (aims + ahead.axis.braking(speeds)[0] - turn[:, None]).T
        edge = -middle / (np.where(middle > 0, middle - low, high - middle) + 1e-9)

        # The smoothest way that arrives just as the other axis does.
        last_speed = TOUCHING_DOWN * model.gear.soft * vertical
        way = (timing.level if vertical else turn) - place + ahead.drift[:, 0] * BEAT_SECONDS
        timed = 6 * way / seconds**2 - (4 * speed + 2 * last_speed) / seconds
        control_for = model.control_y if vertical else model.control_x
        stop = control_for(-speed / BEAT_SECONDS - others)
        any_one = dice.integers(-FULL, FULL + 1, (2, len(beam)))
        every = np.column_stack(
            [
                np.broadcast_to(_PLAIN, (len(beam), 3)),
                np.rint(FULL * edge.clip(-1, 1)).astype(np.intp),
                np.where(ahead.is_last[:, 0], control_for(timed - others), any_one[0]),
                np.where(steady[int(vertical)], stop, any_one[1]),
            ]
        )
        return np.sort(every)

    across, down = timing.across, timing.down
    return (
        tried(across, across.turn[:, 0], beam.x, beam.vx, vertical=False),
        tried(down, turn_y, beam.y, beam.vy, vertical=True),
    )


def repeats(controls: Ints) -> Flags:
    """Which of a flight's settings are the same as the one before."""
    repeated: Flags = np.diff(controls, prepend=-2 * FULL) == 0
    return repeated
