from components.events import Crashed
from components.flight import Body, Controls
from components.mask import Mask
from components.places import Gate
from systems.crashes.hit_gate import HitGate
from systems.world import World


def test_the_gate_is_solid_only_while_it_is_closed():
    world = World(HitGate)
    world.spawn(Body(y=22, width=80, height=14), Mask(), gate := Gate(open=True))
    cab = world.spawn(Body(y=35, width=32, height=16), Mask(), Controls())

    assert world.step() == []
    gate.open = False
    assert world.step() == [Crashed(craft=cab, cause="gate")]
