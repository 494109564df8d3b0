import pytest

from components.machines import Stopped
from hovercab.api import Body, Respawned, Sea, Tide, World
from systems.timed.flood import Flood


def flooding(**fields):
    world, sea = World(Flood), Sea(surface=380)
    world.spawn(sea)
    return world, sea, world.spawn(Body(y=300), Tide(seconds=2, **fields))


def test_it_waits_rises_to_its_mark_and_ebbs():
    world, sea, _ = flooding(wait=1)
    levels = [world.step(120) or sea.surface for _ in range(6)]
    assert levels == pytest.approx([380, 340, 300, 300, 340, 380])


def test_a_stopped_one_leaves_the_sea_where_it_is():
    world, sea, tide = flooding()
    world.step(120)
    world.add(tide, Stopped())
    world.step(60)
    assert sea.surface == pytest.approx(340)


def test_a_dry_field_fills_from_below():
    world = World(Flood)
    world.spawn(Body(y=300), Tide(seconds=1, returns=False))
    world.step()
    [(_, (sea,))] = world.query(Sea)
    assert sea.surface > 400
    world.step(500)
    assert sea.surface == pytest.approx(300)


@pytest.mark.parametrize(("y", "level"), [(340, 380), (200, 300)])
def test_no_new_cab_starts_under_water(y, level):
    world, sea, _ = flooding(returns=False)
    world.step(300)
    world.emit(Respawned(craft=world.spawn(Body(y=y, height=16))))
    world.step()
    assert sea.surface == pytest.approx(level)
