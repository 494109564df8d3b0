"""Systems that sleep, or keep an answer, do just what they would do without."""

from random import Random

import pytest

from components.bosses import Boss, Phase
from components.flight import Body, Drag, Momentum, Weight
from components.loads import Footing, Tow
from components.machines import Door, Switch
from components.mask import Bitmap, Mask
from components.places import Scenery
from components.timed import Blink
from systems.bosses.change_phases import ChangePhases
from systems.flight.fall import Fall
from systems.flight.move import Move
from systems.loads.set_loads_down import SetLoadsDown
from systems.machines.roll_doors import RollDoors
from systems.shared.hiding import hide, show
from systems.timed.come_and_go import ComeAndGo
from systems.world import World

SYSTEMS = ComeAndGo, Fall, Move, RollDoors, SetLoadsDown, ChangePhases
FLOORS = [Bitmap(width=60, rows=(0,) * gap + (2**60 - 1,) * (9 - gap)) for gap in (0, 2, 5)]
VALUES = {
    Blink: {"on": (0.1, 0.3), "off": (0, 0.2), "ahead": (0, 0.15, -1)},
    Boss: {"fighting": (True, True, False), "hits": (0, 1, 3), "since": (0, 200, 500)},
    Phase: {"first": (1, 2), "last": (1, 3)},
    Switch: {"on": (True, False), "held": (True, False)},
    Door: {"open": (True, False), "gap": (0.0, 0.5)},
    Body: {"x": (0.0, 20.0, 70.0), "y": (90.0, 97.0, 100.0)},
    Mask: {"pixels": FLOORS},
}


class Wakeful(World):
    """The plain way."""

    def sleep(self, *_, **__):
        pass

    def step(self):
        for load, _ in self.query(Footing):
            self.remove(load, Footing)
        return super().step()


def meddled_with(world, seed):
    """What happens while fields are written, things are hidden, and time is wound back."""
    dice, size = Random(seed), {"width": 8, "height": 8}
    door = world.spawn(Body(**size), Mask(), Door(opening=0.1, shutting=0.1))
    things = [
        *(world.spawn(Body(), part) for part in (Blink(on=0.2, off=0.1), Phase(), Boss())),
        door,
        world.spawn(Body(), Switch(doors=(door,))),
        world.spawn(Body(y=100, width=60, height=9), Mask(pixels=FLOORS[0]), Scenery()),
        world.spawn(Body(y=92, **size), Mask(), Tow(), Momentum(), Weight(), Drag()),
    ]
    fields = [
        (thing, type(part), name, values)
        for thing in things
        for part in world.parts(thing)
        for name, values in VALUES.get(type(part), {}).items()
    ]
    saved, story = world.snapshot(), []
    for _ in range(60):
        match dice.randrange(10):
            case 0:
                saved = world.snapshot()
            case 1:
                world.restore(saved)
            case 2:
                dice.choice((hide, show, show))(world, dice.choice(things[:5]), "blink")
            case _:
                for thing, kind, name, values in dice.sample(fields, 2):
                    if part := world.find(thing, kind):
                        setattr(part, name, dice.choice(values))
        story += [(world.step(), world.snapshot()) for _ in range(dice.randrange(1, 30))]
    return story


@pytest.mark.parametrize("seed", range(8))
def test_sleep_changes_nothing(seed):
    assert meddled_with(World(*SYSTEMS), seed) == meddled_with(Wakeful(*SYSTEMS), seed)
