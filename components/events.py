"""What happened in a step: data, without words, pictures or sounds."""

from typing import Literal

from components.base import Entity, Value


class Event(Value):
    """Something that happened, and the craft that it concerns."""

    craft: Entity


class GearMoved(Event):
    out: bool  # where it is going


class TookOff(Event):
    pass


class Landed(Event):
    deck: Entity
    touchdown: Literal["soft", "hard"]


class Spoke(Event):
    rider: Entity
    call: str  # hey, taxi, pad, up, ouch, thanks, wow or finally
    pad: int | None = None  # the number, in the call `pad`


class Boarded(Event):
    rider: Entity


class Paid(Event):
    rider: Entity
    fare: int
    tip: int


class GateOpened(Event):
    pass


class FuelLow(Event):
    pass


class BonusCab(Event):
    pass


class Crashed(Event):
    cause: str  # hit, no_gear, too_fast, gate, water or empty


class Respawned(Event):
    pass


class Cleared(Event):
    pass


class GameOver(Event):
    pass
