import pytest

from hovercab.api import Body, Controls, Deck, Grow, Oval, Standing, World, mask_of
from systems.timed.swell import Swell


def growing(*more, width=40, **fields):
    world, body = World(Swell), Body(x=100, y=100, width=width, height=20)
    return world, body, world.spawn(body, Grow(**{"seconds": 1} | fields), *more)


@pytest.mark.parametrize(
    ("anchor", "corner"), [("middle", (80, 80)), ("left", (100, 80)), ("bottom", (80, 60))]
)
def test_it_grows_from_its_anchor_with_its_mask_and_comes_back(anchor, corner):
    mask = mask_of(Oval(x=0, y=0, width=40, height=20))
    first = mask.pixels
    world, body, _ = growing(mask, tall=3, anchor=anchor)
    world.step(120)
    assert (body.x, body.y, body.width, body.height) == (*corner, 80, 60)
    assert (mask.pixels.width, len(mask.pixels.rows)) == (80, 60)
    world.step(120)
    assert (body.x, body.y, mask.pixels) == (100, 100, first)


def test_it_never_leaps_and_may_stay():
    world, body, _ = growing(wide=10, seconds=0.1, returns=False)
    world.step(30)
    assert body.width <= 70
    world.step(600)
    assert body.width == 400


def test_a_pad_keeps_its_riders_and_drops_a_craft_that_it_has_left():
    world, body, pad = growing(Deck(), width=100, wide=0.05, tall=1, returns=False)
    rider = world.spawn(Body(x=100, width=6), Standing(deck=pad))
    off, on = (world.spawn(Body(x=x, width=32), Controls(), Standing(deck=pad)) for x in (100, 134))
    world.step(130)
    assert (body.width, world.get(rider, Body).x) == (24, body.x)
    assert [bool(world.find(it, Standing)) for it in (off, on)] == [False, True]
