"""What happened in a step: data, without words, pictures or sounds."""

from typing import ClassVar, Literal, TypeAlias

from components.base import Entity, Value


class Event(Value):
    """Something that happened, and the craft that it concerns."""

    __about__: ClassVar[str] = ""  # the component that a thing must have, for this to be about it

    craft: Entity


class GearMoved(Event):
    """The gear has set off, in or out."""

    out: bool  # where it is going


class TookOff(Event):
    """A craft has left its deck."""

    __about__ = "Deck"


class Landed(Event):
    """A craft has come down on a deck in one piece."""

    __about__ = "Deck"

    deck: Entity
    touchdown: Literal["soft", "hard"]


class Spoke(Event):
    """A rider has called out."""

    rider: Entity
    call: str  # hey, taxi, pad, up, ouch, thanks, wow or finally
    pad: int | None = None  # the number, in the call `pad`


class Boarded(Event):
    """A rider has got in."""

    rider: Entity


class Paid(Event):
    """A rider has paid, in cents."""

    rider: Entity
    fare: int
    tip: int


class Earned(Event):
    """A player has been given cents that are no fare; or has lost some, if they are negative."""

    cents: int


Feat: TypeAlias = Literal["landing", "near_miss", "chain"]


class StreakGrew(Event):
    """Good flying has raised a player's multiplier."""

    feat: Feat
    multiplier: float


class StreakEnded(Event):
    """A crash has cost a player this multiplier."""

    multiplier: float


class TimeBought(Event):
    """A fare has put seconds on the clock of a Rush."""

    seconds: float


class TimeLost(Event):
    """A crash has taken seconds off the clock of a Rush."""

    seconds: float


class TimeShort(Event):
    """A Rush has only so many seconds left: ten, nine, and so on."""

    seconds: int


class GateOpened(Event):
    """The way out is open."""


class FuelLow(Event):
    """A tank has run low."""


class BonusCab(Event):
    """A player has earned a spare cab."""


class Crashed(Event):
    """A craft has been wrecked."""

    cause: str  # hit, no_gear, too_fast, gate, water, empty, not_level, load, rule or cab


class Respawned(Event):
    """A new cab stands in place of a wreck."""


class Cleared(Event):
    """A craft has left by the gate, or its Rush is over."""


class GameOver(Event):
    """A player's last cab is lost."""


NO_CRAFT: Entity = -1


class Incident(Event):
    """Something that happened to a thing, in a place of its own. It may concern no craft."""

    craft: Entity = NO_CRAFT
    thing: Entity
    x: float
    y: float
    look: str = ""  # the thing's, so that each can have effects of its own


class Said(Incident):
    """A thing has said a line of text."""

    text: str
    voice: str = ""  # one of `voices/`; with none, the speaker's own or the usual one


class Sounded(Incident):
    """A thing has made one of the sounds in `sounds/`."""

    sound: str


class Startled(Incident):
    """A bird has left its perch."""


class Shoved(Incident):
    """A craft has begun to be pushed aside."""


class Stomped(Incident):
    """A craft has come down on a thing that gives way."""

    __about__ = "Stompable"


class Teleported(Incident):
    """A craft has leapt this far."""

    dx: float
    dy: float


class Hitched(Incident):
    """A craft has taken a load on its cable."""


class SetDown(Incident):
    """A load has come to rest, short of its goal."""


class Delivered(Incident):
    """A load has been set down on its goal."""


class LoadLost(Incident):
    """A load has hit something, or sunk."""


class Pressed(Incident):
    """A switch has been turned on."""

    __about__ = "Switch"


class Ticked(Incident):
    """Another second of a switch's time has gone."""


class DoorMoved(Incident):
    """A door has begun to open or shut."""


class Launched(Incident):
    """A thing has been sent out."""


class Spent(Incident):
    """What a spawner sent has hit something."""


class BossMet(Incident):
    """A fight has begun."""


class BossHurt(Incident):
    """A boss has lost a life."""


class BossBeaten(Incident):
    """A boss has lost its last life."""


class BossBurst(Incident):
    """One of the blasts of the closing scene."""


class Entered(Incident):
    """A craft's middle has come into a zone."""


class Left(Incident):
    """A craft has flown or leapt out of a zone, or has crashed in it."""


class Touched(Incident):
    """A craft has begun to touch a thing that a rule watches, or has landed on it."""


class Bounced(Incident):
    """A bouncy thing has thrown something back."""


class Dented(Incident):
    """A craft's armour has taken a hit."""


class Rewired(Incident):
    """A craft's controls have been mixed up, or put right."""


class Collected(Incident):
    """A craft has taken a pickup."""

    __about__ = "Pickup"


class Appeared(Incident):
    """A blinking thing, or a pickup, is back."""


class Vanished(Incident):
    """A blinking thing has gone."""


class Spotted(Incident):
    """A lookout has seen a craft move in its light."""

    __about__ = "Lookout"


class Bumped(Incident):
    """A cab has been shoved by another, which is the thing."""


class Reached(Incident):
    """A racer has reached the next deck or checkpoint of the course."""


class TurnBegan(Event):
    """The cab has been passed to the next player."""


class Signal(Event):
    """A rule has sent an event whose name the shift made up."""

    name: str
    thing: Entity | None = None


Limit: TypeAlias = Literal["loop", "work", "waits", "things", "spawns", "events", "counter"]


class LimitMet(Event):
    """A rule has run into one of the limits on what rules may do. It is told once."""

    limit: Limit
    file: str
    line: int
