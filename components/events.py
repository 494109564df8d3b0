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
    cause: str  # hit, no_gear, too_fast, gate, water, empty, not_level or load


class Respawned(Event):
    pass


class Cleared(Event):
    pass


class GameOver(Event):
    pass


NO_CRAFT: Entity = -1


class Incident(Event):
    """Something that happened to a thing, in a place of its own. It may concern no craft."""

    craft: Entity = NO_CRAFT
    thing: Entity
    x: float
    y: float
    look: str = ""  # the thing's, so that each can have effects of its own


class Startled(Incident):
    pass


class Shoved(Incident):
    pass


class Stomped(Incident):
    pass


class Teleported(Incident):
    dx: float
    dy: float


class Hitched(Incident):
    pass


class SetDown(Incident):
    pass


class Delivered(Incident):
    pass


class LoadLost(Incident):
    pass


class Pressed(Incident):
    pass


class Ticked(Incident):
    """Another second of a switch's time has gone."""


class DoorMoved(Incident):
    pass


class Launched(Incident):
    pass


class Spent(Incident):
    """What a spawner sent has hit something."""


class BossMet(Incident):
    pass


class BossHurt(Incident):
    pass


class BossBeaten(Incident):
    pass


class BossBurst(Incident):
    """One of the blasts of the closing scene."""
