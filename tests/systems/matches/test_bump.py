import pytest

from components.events import Bumped, Crashed
from components.flight import Body
from components.mask import Mask
from components.matches import Passable, Round
from components.players import Owner
from components.states import Shielded, Standing
from systems.matches.bump import LEAST_PARTING, WRECKING, Bump
from systems.world import World


def cabs(*states):
    world = World(Bump)
    world.set(Round())
    bodies = [Body(width=32, height=16, **state) for state in states]
    return world, bodies, [world.spawn(it, Mask(), Owner(player=0)) for it in bodies]


def test_a_light_touch_shoves_and_moves_nobody():
    world, (a, b), _ = cabs({"vx": 60}, {"x": 31})
    assert [type(it) for it in world.step()] == [Bumped, Bumped]
    assert (a.x, b.x) == (0, 31)
    assert (a.vx, b.vx) == pytest.approx((15, 45))


def test_cabs_at_rest_part_without_a_sound():
    world, (a, b), _ = cabs({}, {"x": 31})
    assert world.step() == []
    assert b.vx - a.vx == pytest.approx(LEAST_PARTING)


@pytest.mark.parametrize(("x", "speed", "wrecks"), [(31, 0, 2), (31, 2, 0), (33, 0, 0)])
def test_the_closing_speed_wrecks_both(x, speed, wrecks):
    world, _, _ = cabs({"vx": WRECKING + 1}, {"x": x, "vx": speed})
    assert [it.cause for it in world.step() if isinstance(it, Crashed)] == ["cab"] * wrecks


def test_a_standing_cab_does_not_give_way():
    world, (above, below), (_, lower) = cabs({"vy": 40}, {"y": 15})
    world.add(lower, Standing(deck=world.spawn(Body())))
    world.step()
    assert (above.vy, below.vy) == pytest.approx((-20, 0))


def test_a_new_cab_is_passable_until_it_is_clear():
    world, (a, b), (new, _) = cabs({"vx": 200}, {"x": 10})
    world.add(new, Shielded())
    world.step()
    world.remove(new, Shielded)
    assert world.step(2) == []
    assert a.vx == 200
    b.x = 100
    world.step()
    assert not world.find(new, Passable)


def test_the_order_of_three_does_not_matter():
    states = [{"vx": 50}, {"x": 30, "y": 3, "vy": -9}, {"x": 20, "y": 14, "vx": -30}]
    (one, these, _), (other, those, _) = cabs(*states), cabs(*states[::-1])
    one.step()
    other.step()
    assert these == those[::-1]
    assert these[0].vx != 50
