"""Each of the equipment's systems, alone."""

import pytest

from components.equipment import Armour, Comfort, Fender, Hook, Stabiliser
from components.events import Bounced, Dented
from components.flight import Body, Controls, Drag, Gear
from components.hazards import Deadly
from components.loads import Tow
from components.mask import Mask
from components.places import Deck, Lock, Scenery
from components.resources import Blueprints, Wind
from components.riders import Rider, Riding
from components.states import Shielded, Standing
from components.units import steps
from systems.equipment.fend_off import FendOff
from systems.equipment.offer_jobs import OfferJobs
from systems.equipment.pamper import Pamper
from systems.equipment.stabilise import Stabilise
from systems.equipment.take_hits import TakeHits
from systems.shared.money import tip_at
from systems.world import World


@pytest.mark.parametrize(
    ("vx", "vy", "x", "bounces"),
    [(30, 0, 81, True), (30, 200, 81, True), (50, 0, 81, False), (30, 0, 90, False)],
)
def test_a_fender_takes_a_slow_or_glancing_touch(vx, vy, x, bounces):
    world = World(FendOff)
    world.spawn(Body(x=100, width=50, height=300), Mask(), Scenery())
    body = Body(x=x, y=100, width=20, height=10, vx=vx, vy=vy)
    world.spawn(body, Mask(), Fender(speed=40))
    assert [type(it) for it in world.step()] == [Bounced] * bounces
    assert (body.x < 81, body.vx, body.vy) == (bounces, -15 if bounces else vx, vy)


def test_armour_takes_as_many_hits_as_it_says():
    world = World(TakeHits)
    world.spawn(Body(width=50, height=50), Mask(), Deadly())
    craft = world.spawn(Body(width=20, height=10), Mask(), Armour(hits=2))
    for dented in (True, True, False):
        assert [type(it) for it in world.step(5)] == [Dented] * dented
        assert bool(world.find(craft, Shielded)) == dented
        world.remove(craft, Shielded)


@pytest.mark.parametrize(
    ("fields", "x", "speed"),
    [
        ({"brake": 30}, 0, 20),
        ({"brake": 90}, 0, 0),
        ({"brake": 30}, 100, 50),
        ({"wind": 0.5}, 0, 40),
    ],
)
def test_a_stabiliser_brakes_unless_steered_and_leans_on_the_wind(fields, x, speed):
    world, body = World(Stabilise), Body(vx=50)
    world.set(Wind(steady=20))
    world.spawn(body, Controls(x=x), Drag(), Stabiliser(**fields))
    world.step(steps(1))
    assert body.vx == pytest.approx(speed)


@pytest.mark.parametrize(
    ("fields", "seconds", "tip"),
    [
        ({}, 5, 250),
        ({"tip": 100}, 5, 350),
        ({"calm": 0.5}, 15, 125),
        ({"calm": -1}, 2, 300),
        ({"calm": -1}, 8, 0),
    ],
)
def test_comfort_changes_the_tip(fields, seconds, tip):
    world, rider = World(Pamper), Rider(patience=10)
    riding = Riding(craft=world.spawn(Comfort(rate=1.5, **fields)), since=1)
    world.spawn(rider, riding)
    world.step(1 + steps(seconds))
    assert (tip_at(world.clock.step, rider, riding), riding.worth) == (tip, 1.5)


def test_a_hook_brings_a_load_that_locks_nothing_and_is_taken_only_with_the_gear_in():
    world, gear = World(OfferJobs), Gear(soft=1, hard=2)
    world.set(Blueprints(parts={"salvage": (Body(width=10, height=10), Tow(reach=14), Lock())}))
    pads = [
        world.spawn(Body(x=x, y=200, width=50), Deck(number=n))
        for n, x in enumerate((0, 400, 200), 1)
    ]
    world.spawn(Hook(), gear, Standing(deck=pads[0]))
    world.step(3)
    [(_, (body, tow))] = world.query(Body, Tow, without=Lock)
    assert (body.x, body.y, tow.goal, tow.reach) == (220, 190, 1, 0)
    gear.position = 0
    world.step()
    assert tow.reach == 14
