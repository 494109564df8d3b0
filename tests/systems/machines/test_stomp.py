import pytest

from components.events import Crashed, Stomped
from components.flight import Body, Controls, Gear
from components.machines import Stompable
from components.mask import Mask
from components.states import Shielded
from systems.machines.stomp import Stomp
from systems.world import World


def meeting(before, now, gear=1, *more, survives=False):
    world = World(Stomp)
    at = Body(x=100, y=100, previous_x=100, previous_y=100, width=10, height=20)
    thing = world.spawn(at, Mask(), Stompable(survives=survives))
    body = Body(x=now[0], y=now[1], previous_x=before[0], previous_y=before[1], width=10, height=10)
    world.spawn(body, Mask(), Controls(), Gear(soft=1, hard=2, position=gear), *more)
    return [type(event) for event in world.step()], world.find(thing, Body) is not None, body


@pytest.mark.parametrize("survives", [False, True])
def test_coming_down_on_it_with_the_gear_out_removes_it(survives):
    events, is_there, body = meeting((104, 90), (104, 92), survives=survives)
    assert (events, is_there, body.vy) == ([Stomped], survives, -50)
    assert body.y <= 90


@pytest.mark.parametrize(
    ("before", "now", "gear"),
    [((104, 90), (104, 92), 0.9), ((90, 100), (91, 101), 1), ((100, 120), (100, 119), 1)],
)
def test_without_gear_or_from_the_side_or_below_it_is_deadly_to_all_but_a_shield(before, now, gear):
    assert meeting(before, now, gear)[:2] == ([Crashed], True)
    assert meeting(before, now, gear, Shielded())[:2] == ([], True)
