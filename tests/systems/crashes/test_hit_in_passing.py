import pytest

from components.events import Crashed
from components.flight import Body, Controls
from components.hazards import Deadly
from components.mask import Mask
from components.places import Deck, Scenery
from components.states import Shielded, Standing
from components.travellers import Mounted
from systems.crashes.hit_in_passing import HitInPassing
from systems.world import World


@pytest.mark.parametrize(
    ("kind", "state", "speed", "hits"),
    [
        (Scenery, [Shielded()], 6000, True),
        (Deadly, [], 6000, True),
        (Deadly, [Shielded()], 6000, False),
        (Scenery, [], -6000, False),
        (Scenery, [], 600, False),
    ],
)
def test_a_thing_that_was_above_a_craft_and_is_now_below_has_hit_it(kind, state, speed, hits):
    world = World(HitInPassing)
    cab = world.spawn(Body(x=100, y=100, width=32, height=13), Mask(), Controls(), *state)
    world.spawn(Body(x=90, y=130, width=60, height=2, vy=speed), Mask(), Mounted(), kind())
    assert world.step() == [Crashed(craft=cab, cause="hit")] * hits


@pytest.mark.parametrize(("beam_y", "hits"), [(130, True), (170, False)])
def test_a_swift_deck_takes_no_craft_through_a_wall(beam_y, hits):
    world = World(HitInPassing)
    deck = world.spawn(Body(x=90, y=113, width=60, height=5, vy=-6000), Mask(), Mounted(), Deck())
    body = Body(x=100, y=100, width=32, height=13)
    cab = world.spawn(body, Mask(), Controls(), Standing(deck=deck))
    world.spawn(Body(y=beam_y, width=640, height=2), Mask(), Scenery())
    assert world.step() == [Crashed(craft=cab, cause="hit")] * hits
