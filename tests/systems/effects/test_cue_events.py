import pytest

from components.effects import Cues
from components.events import Crashed, GateOpened, GearMoved, Landed, Spoke, TookOff
from components.flight import Body
from components.places import Gate
from components.states import Standing
from systems.effects.cue_events import CueEvents
from systems.world import World

CAB, WAITING, ABOARD = 1, 2, 3


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (TookOff(craft=CAB), ("TookOff", "", 116, 216)),
        (Landed(craft=CAB, deck=0, touchdown="hard"), ("Landed", "hard", 116, 216)),
        (Crashed(craft=CAB, cause="hit"), ("Crashed", "hit", 116, 208)),
        (Crashed(craft=CAB, cause="water"), ("Crashed", "water", 116, 216)),
        (GearMoved(craft=CAB, out=False), ("GearMoved", "in", 116, 208)),
        (Spoke(craft=CAB, rider=WAITING, call="hey"), ("Spoke", "hey", 500, 50)),
        (Spoke(craft=CAB, rider=ABOARD, call="up"), ("Spoke", "up", 116, 208)),
        (GateOpened(craft=CAB), ("GateOpened", "", 320, 29)),
    ],
)
def test_an_event_is_cued_where_it_happened(event, expected):
    world = World(CueEvents)
    world.spawn(Body(x=100, y=200, width=32, height=16))
    world.spawn(Body(x=500, y=50), Standing(deck=0))
    world.spawn(Body(x=9, y=9))
    world.spawn(Body(x=280, y=22, width=80, height=14), Gate())
    cues = world.resource(Cues)
    world.emit(event)
    world.step()
    assert [(cue.name, cue.variant, cue.x, cue.y) for cue in cues.latest] == [expected]
    assert cues.latest[0].event == event


def test_a_world_that_nobody_watches_makes_no_cues():
    world = World(CueEvents)
    world.emit(TookOff(craft=world.spawn(Body())))
    world.step()
    assert not world.query(Cues)
