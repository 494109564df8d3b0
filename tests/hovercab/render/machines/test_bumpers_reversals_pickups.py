from components.machines import Miswired
from hovercab.api import Bouncy, Controls, Mask, Oval, Pickup, Reversed, mask_of
from hovercab.render.machines.bumpers import DrawBumpers
from hovercab.render.machines.pickups import DrawPickups
from hovercab.render.machines.reversals import DrawReversals, badge
from tests.hovercab.render.helpers import box, drawn_by, dressed_by, names, world_with


def test_a_bouncy_rim_follows_the_mask_and_swells_when_it_is_hit():
    mask = mask_of(Oval(x=0, y=0, width=20, height=20))
    rims = [
        drawn_by(DrawBumpers, world_with(box(), mask, Bouncy(hit_at=it))) for it in (None, 0, -99)
    ]
    assert [names(it) for it in rims] == [["outline"], ["outline"] * 2, ["outline"]]
    assert names(dressed_by(DrawBumpers, world_with(box(), Mask(), Bouncy()))) == ["cushion"]


def test_a_region_and_a_craft_in_it_wear_the_same_badge():
    world = world_with(box(), Reversed(swap=True))
    world.spawn(box(), Controls(), Miswired(how=(True, False, True), asked=(0, 0)))
    pictures = [it.picture for it in drawn_by(DrawReversals, world).sprites]
    assert pictures.count(badge(True, False, True)) == 2


def test_a_pickup_sparkles_and_with_no_shapes_is_a_token():
    world = world_with(box(), Pickup())
    assert names(drawn_by(DrawPickups, world)) == ["halo", "star", "star", "star"]
    assert names(dressed_by(DrawPickups, world)) == ["token"]
