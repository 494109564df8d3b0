import pytest

from components.machines import Stopped
from hovercab.api import Body, Look, Pusher
from hovercab.render.machines.pushers import DrawPushers, HumPushers
from tests.hovercab.render.helpers import box, dressed_by, heard_of, world_with


def test_with_no_shapes_it_is_a_brush_that_spins_until_it_is_stopped():
    def pictures(*more):
        world = world_with(box(), Pusher(), Look(name="x"), *more)
        return {dressed_by(DrawPushers, world, seconds=n / 20).sprites[0].picture for n in range(4)}

    assert {it.name for it in pictures()} == {"brush"}
    assert (len(pictures()), len(pictures(Stopped()))) == (4, 1)


@pytest.mark.parametrize("side", [1, 3000])
def test_a_brush_of_any_size_can_be_painted(side):
    (drawn,) = dressed_by(DrawPushers, world_with(box(width=side, height=1), Pusher())).sprites
    assert drawn.picture.bake(1)[0].any()


def test_it_is_louder_near_by_and_on_the_move():
    def level(x, vx):
        world = world_with(Body(x=x, vx=vx), Pusher())
        return heard_of(HumPushers, world).hums.get("brush", (0,))[0]

    assert [level(0, 40), level(0, 0), level(100, 0), level(300, 40)] == [1, 0.3, 0.15, 0]
