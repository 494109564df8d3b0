from math import inf

from components.base import Entity
from components.events import Appeared, Vanished
from components.flight import Body
from components.labels import Hidden
from components.timed import Blink
from systems.part import Idle, PartSystem
from systems.query import Query
from systems.shared.cycles import next_turn, steps_until_on
from systems.shared.hiding import HIDDEN, hide, is_hidden, show
from systems.shared.incidents import tell
from systems.world import World

BLINKING = "blink"
BLINKERS = Query(Blink)
OTHERS_HIDDEN = Query(Hidden, without=Blink)


class ComeAndGo(PartSystem):
    """A blinking thing is hidden while it is off. It keeps time while a rule hides it, too."""

    serves = Blink

    def process(self, world: World) -> None:
        for thing, (blink,) in world[BLINKERS]:
            is_off = steps_until_on(world.clock.step, blink) > 0
            if is_off == is_hidden(world, thing, BLINKING):
                continue
            if is_off:
                if world.find(thing, Body):
                    tell(world, Vanished, thing)
                hide(world, thing, BLINKING)
            else:
                show(world, thing, BLINKING)
                if world.find(thing, Body):
                    tell(world, Appeared, thing)
        for thing, _ in world[OTHERS_HIDDEN]:  # a rule may have dropped it
            show(world, thing, BLINKING)
        turns = (next_turn(world.clock.step, blink) for _, (blink,) in world[BLINKERS])
        world.sleep(self, BLINKERS, HIDDEN, until=min(turns, default=inf))

    def idle(self, world: World, thing: Entity) -> Idle | None:
        if world.get(thing, Blink).off:
            return None
        return Idle(code="no_change", message="its Blink is never off: set `Blink.off`")
