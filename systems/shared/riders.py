"""What riders do in more than one of their states."""

from components.base import Entity
from components.events import Spoke
from components.flight import Body
from components.places import Deck
from components.riders import Rider
from components.units import NEGLIGIBLE, STEP
from systems.shared.boxes import middle
from systems.world import World


def speak(world: World, person: Entity, craft: Entity, call: str, pad: int | None = None) -> None:
    world.get(person, Rider).last_call = world.clock.step
    world.emit(Spoke(craft=craft, rider=person, call=call, pad=pad))


def say_where_to(world: World, person: Entity, craft: Entity) -> None:
    destination = world.get(person, Rider).destination
    if destination is None:
        speak(world, person, craft, "up")
    else:
        speak(world, person, craft, "pad", world.get(destination, Deck).number)


def walk(body: Body, rider: Rider, toward: float) -> bool:
    """Take one step toward an x, and say whether they are there."""
    way, stride = toward - middle(body), rider.pace * STEP
    if abs(way) <= stride + NEGLIGIBLE:
        body.x += way
        return True
    body.faces_left = way < 0
    body.x += -stride if body.faces_left else stride
    rider.walked += stride
    return False
