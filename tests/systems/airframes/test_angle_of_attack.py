import pytest

from hovercab.api import Body, Controls, Tilt, Wings, World
from systems.airframes.glide import Glide, is_stalled, lift_of


def flown(*more, vx=100, vy=0, steps=1):
    world, body, wings = World(Glide), Body(vx=vx, vy=vy), Wings(camber=0, slope=0.01, elevator=10)
    world.spawn(body, wings, *more)
    world.step(steps)
    return wings, body


@pytest.mark.parametrize("vx", [100, -100])
def test_the_keys_pitch_them_and_the_way_of_flight_follows(vx):
    climbs = [flown(Controls(y=y), vx=vx, steps=120)[1].vy for y in (-100, 0, 100)]
    assert climbs == pytest.approx([-17.4, 0, 17.4], abs=0.1)  # 100 × sin 10°


def test_leaning_forward_puts_the_nose_down():
    assert [flown(Tilt(angle=5), vx=vx)[0].attack for vx in (100, -100)] == [-5, 5]


def test_lift_grows_with_the_attack_until_they_stall():
    slight, steep, stalled = (flown(vy=vy) for vy in (10, 35, 40))
    assert [is_stalled(it[0]) for it in (slight, steep, stalled)] == [False, False, True]
    assert lift_of(*stalled) < lift_of(*slight) < lift_of(*steep)
