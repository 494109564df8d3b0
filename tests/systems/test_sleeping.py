"""Systems that sleep, or keep an answer, do just what they would do without."""

from random import Random

import pytest

from components.bosses import Boss, Phase
from components.events import Crashed, Respawned
from components.flight import Body, Drag, Momentum, Seat, Thrusters, Weight
from components.loads import Footing, Tow
from components.machines import Door, Switch
from components.mask import Bitmap, Mask
from components.places import Scenery, Sea
from components.players import Owner
from components.riders import Rider, Riding, Waiting
from components.rules import Count, OnEvent, Rule, Send, Wait
from components.rush import Rush
from components.states import Standing
from components.timed import Blink, GravityDial, Grow, Tide
from components.traits import Heavy
from systems.bosses.change_phases import ChangePhases
from systems.flight.fall import Fall
from systems.flight.move import Move
from systems.loads.set_loads_down import SetLoadsDown
from systems.machines.roll_doors import RollDoors
from systems.riders.hail import Hail
from systems.rules.triggers import FireOnEvents, FireTimers, KeepLateEvents, indexed
from systems.rush.count_down import CountDown
from systems.shared.hiding import hide, show
from systems.timed.come_and_go import ComeAndGo
from systems.timed.flood import Flood
from systems.timed.swell import Swell
from systems.timed.turn_gravity import TurnGravity
from systems.traits.weigh import Weigh
from systems.world import RESOURCES, World

SYSTEMS = (
    *(FireTimers, ComeAndGo, Weigh, TurnGravity, Fall, Swell, Move, RollDoors, SetLoadsDown),
    *(Flood, ChangePhases, Hail, FireOnEvents, CountDown, KeepLateEvents),
)
RULES = [
    Rule(trigger=OnEvent(event="TimeLost"), actions=(Wait(seconds=0.2), Send(event="Later"))),
    Rule(trigger=OnEvent(event="Later"), actions=(Count(name="heard"),)),
]
FLOORS = [Bitmap(width=60, rows=(0,) * gap + (2**60 - 1,) * (9 - gap)) for gap in (0, 2, 5)]
VALUES = {
    Blink: {"on": (0.1, 0.3), "off": (0, 0.2), "ahead": (0, 0.15, -1)},
    Boss: {"fighting": (True, True, False), "hits": (0, 1, 3), "since": (0, 200, 500)},
    Phase: {"first": (1, 2), "last": (1, 3)},
    Switch: {"on": (True, False), "held": (True, False)},
    Door: {"open": (True, False), "gap": (0.0, 0.5)},
    Body: {"x": (0.0, 20.0, 70.0), "y": (90.0, 97.0, 100.0)},
    Mask: {"pixels": FLOORS},
    Rush: {"ends": (1300, 2000, 3000)},
    Rider: {"last_call": (-800, -600, 0)},
    Standing: {"deck": (0, 1, 1, 1)},
    Sea: {"surface": (95.0, 300.0)},
    Tide: {"seconds": (0.1, 0.3)},
    Grow: {"wide": (1.0, 3.0)},
    GravityDial: {"factor": (0.5, 2.0)},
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
    """What happens while fields are written, things hidden, events sent and time wound back."""
    dice, size = Random(seed), {"width": 8, "height": 8}
    once = {"seconds": 0.1, "returns": False}
    world.set(Rush(ends=2000))
    door = world.spawn(Body(**size), Mask(), Door(opening=0.1, shutting=0.1))
    things = [
        *(world.spawn(Body(), part) for part in (Blink(on=0.2, off=0.1), Phase(), Boss())),
        door,
        world.spawn(Body(), Switch(doors=(door,))),
        world.spawn(Body(y=100, width=60, height=9), Mask(pixels=FLOORS[0]), Scenery()),
        world.spawn(Body(y=92, **size), Mask(), Tow(), Momentum(), Weight(), Drag()),
        *(world.spawn(Body(**size), kind(**once)) for kind in (Tide, Grow, GravityDial)),
        world.spawn(Sea(surface=300.0), indexed(RULES)),
        cab := world.spawn(Body(), Thrusters(up=1), Seat(), Standing(deck=1), Owner(player=0)),
        world.spawn(Body(), Rider(), Waiting(since=0)),
        heavy := world.spawn(Heavy(weight=1)),
        RESOURCES,
    ]
    fields = [
        (thing, type(part), name, values)
        for thing in things
        for part in world.parts(thing)
        for name, values in VALUES.get(type(part), {}).items()
    ]
    saved, story = world.snapshot(), []
    for _ in range(90):
        match dice.randrange(14):
            case 0:
                saved = world.snapshot()
            case 1:
                world.restore(saved)
            case 2:
                dice.choice((hide, show, show))(world, dice.choice(things[:5]), "blink")
            case 3:
                world.emit(dice.choice((Crashed(craft=cab, cause="hit"), Respawned(craft=cab))))
            case 4:
                state = dice.choice((Riding(craft=cab, since=0), Body()))
                world.rebuild(heavy, Heavy(weight=1), state)
            case _:
                for thing, kind, name, values in dice.sample(fields, 3):
                    if part := world.find(thing, kind):
                        setattr(part, name, dice.choice(values))
        story += [(world.step(), world.snapshot()) for _ in range(dice.randrange(1, 30))]
    return story


@pytest.mark.parametrize("seed", range(8))
def test_sleep_changes_nothing(seed):
    assert meddled_with(World(*SYSTEMS), seed) == meddled_with(Wakeful(*SYSTEMS), seed)
