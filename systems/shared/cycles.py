"""Where a part that goes by the clock is in its round."""

from components.machines import Field
from components.timed import Gradual, Intermittent
from components.units import steps

WARNING_STEPS = steps(1)  # for which a thing shows itself before it can harm


def steps_until_on(step: int, part: Intermittent | Field) -> int:
    """0 while it is on."""
    if not part.off:
        return 0
    on = steps(part.on)
    whole = on + steps(part.off)
    into = (step + steps(part.ahead)) % whole
    return 0 if into < on else whole - into


def next_turn(step: int, part: Intermittent) -> int:
    """The first later step in which it may go on or off."""
    on = steps(part.on)
    into = (step + steps(part.ahead)) % (on + steps(part.off))
    return step + (steps_until_on(step, part) or on - into)


def swept(turned: float, sweep: float) -> float:
    """Where so much turning leads, if it turns back after each `sweep`. With 0, it never does."""
    if not sweep:
        return turned
    there = sweep - abs(abs(turned) % (2 * sweep) - sweep)
    return there if turned > 0 else -there


def progress(part: Gradual, later: int = 0) -> float:
    """How much of its change is made, now or so many steps later: from 0 to 1."""
    wait, change = steps(part.wait), steps(part.seconds)
    legs, into = divmod(part.elapsed + later, wait + change)
    if legs and not part.returns:
        return 1.0
    share = max(0, into - wait) / change
    eased = share * share * (3 - 2 * share)
    return 1 - eased if legs % 2 else eased
