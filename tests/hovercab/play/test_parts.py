"""The parts together, in whole flights."""

import pytest

from components.bosses import Boss
from components.events import Crashed, GateOpened, Landed, Stomped, TookOff
from components.flight import Body, Controls
from components.loads import Tow
from components.machines import Door, Field
from components.places import Deck
from components.riders import Rider
from components.spawners import Sent
from components.states import Shielded, Standing
from components.travellers import Patrol
from systems.shared.boxes import jump
from tests.helpers import TWO_PADS, flight_of

ONE_RIDER = "pad 1 40 300 100\nriders 1>up\n"


def hold(flight, steps, x=0, y=0):
    return [event for _ in range(steps) for event in flight.step(Controls(x=x, y=y))]


def drop_at(flight, x, y, vx=0.0, vy=0.0):
    flight.world.remove(flight.craft, Standing, Shielded)
    body = flight.world.get(flight.craft, Body)
    jump(body, x, y)
    body.vx, body.vy = vx, vy
    return body


def kinds(events):
    return [type(event) for event in events]


def serving(flight):
    return {it.serves.__name__ for it in flight.world.running if hasattr(it, "serves")}


def test_a_part_that_is_not_in_a_shift_has_no_system_in_its_flight():
    assert serving(flight_of(TWO_PADS)) == set()
    flight = flight_of(TWO_PADS + "spawn cannon 200 100 Spawner.sends=drone")
    assert serving(flight) == {"Spawner"}
    hold(flight, 600)
    assert serving(flight) == {"Spawner", "Sent", "Patrol", "Deadly"}


def test_a_field_that_is_added_in_mid_flight_pushes():
    flight = flight_of(TWO_PADS)
    hold(flight, 30, y=-100)
    flight.world.spawn(Body(width=640, height=400), Field(dx=120))
    hold(flight, 1)
    assert flight.world.get(flight.craft, Body).vx == pytest.approx(1, rel=0.01)


@pytest.mark.parametrize(("vx", "vy", "outcome"), [(60, -40, Landed), (0, 0, Crashed)])
def test_landing_on_a_ferry_counts_relative_to_it_on_both_axes(vx, vy, outcome):
    flight = flight_of(
        ONE_RIDER + "spawn ferry 200 300 Ferry.path=240,-180 Ferry.speed=75 Ferry.wait=0"
    )
    hold(flight, 240)
    deck = flight.world.query(Body, Deck)[1][1][0]
    cab = drop_at(flight, deck.x + 14, deck.y - 17, vx, vy)
    assert kinds(hold(flight, 3))[0] is outcome
    if outcome is Landed:
        assert kinds(hold(flight, 1, y=-100)) == [TookOff]
        assert (cab.vx, cab.vy) == pytest.approx((60, -45), abs=1)


def test_a_rider_and_a_watchman_ride_a_carriage_that_is_mounted_on_an_engine():
    flight = flight_of(
        "pad 1 40 100 100\nspawn van 300 300 as engine -Swing Ferry.ahead=2\n"
        "spawn pad 200 300 Deck.number=2 Mounted.on=engine\nspawn watchman 270 280\nriders 2>up"
    )
    world = flight.world
    carriage = world.get(flight.pads[2], Body)
    assert carriage.x == 245
    hold(flight, 480)
    [(_, (rider, _))], [(_, (watchman, _))] = world.query(Body, Rider), world.query(Body, Patrol)
    assert (carriage.x, rider.x) == pytest.approx((359.3, 365.3), abs=1)
    assert 0 <= watchman.x - carriage.x <= 50


def test_a_balloon_lifts_off_by_itself_and_the_wind_of_its_layer_carries_it():
    flight = flight_of(ONE_RIDER + "craft balloon\nspawn wind-layer 0 40 Body.height=200")
    events = hold(flight, 70, y=-100) + hold(flight, 900)
    assert (kinds(events).count(TookOff), kinds(events).count(Crashed)) == (1, 0)
    assert flight.world.get(flight.craft, Body).vx == pytest.approx(29, abs=1)


def test_a_glider_goes_far_where_a_cab_falls():
    def reach(craft):
        flight = flight_of(ONE_RIDER + f"size 3000 600\ncraft {craft}")
        body = drop_at(flight, 200, 100, vx=120)
        flight.step(Controls(gear=True))
        while flight.phase == "playing":
            hold(flight, 1)
        return body.x - 200

    assert reach("glider") > 5 * reach("cab")


@pytest.mark.parametrize(("x", "cause"), [(0, None), (100, "not_level")])
def test_a_leaning_craft_lands_only_level(x, cause):
    flight = flight_of(ONE_RIDER + "craft leaner")
    drop_at(flight, 70, 279)
    [event] = hold(flight, 60, x=x)
    assert getattr(event, "cause", None) == cause


def test_a_load_holds_the_gate_until_it_is_on_its_goal():
    flight = flight_of(ONE_RIDER + "pad 2 300 300 100\nspawn crate 100 200 Tow.goal=2")
    assert GateOpened not in kinds(hold(flight, 480))
    [(_, (crate, tow))] = flight.world.query(Body, Tow)
    drop_at(flight, crate.x - 6, crate.y - 30)
    hold(flight, 130, y=-100)
    assert tow.craft == flight.craft
    assert crate.y < 280

    drop_at(flight, 334, 220)
    jump(crate, 340, 280)
    crate.vy = 0
    assert GateOpened in kinds(hold(flight, 90, y=-55))
    assert (crate.y, flight.phase) == (284, "playing")


def test_a_door_is_solid_until_its_button_is_touched():
    text = ONE_RIDER + "spawn door 300 100 as d\nspawn button 200 110 Switch.doors=d\ngravity 0.1"
    for y, phase in ((110, "playing"), (130, "crashed")):
        flight = flight_of(text)
        drop_at(flight, 160, y, vx=100)
        hold(flight, 240, x=60)
        assert (flight.phase, flight.world.query(Door)[0][1][0].gap) == (phase, phase == "playing")


def test_hail_ends_on_an_awning_and_wrecks_a_cab_in_the_open():
    text = ONE_RIDER + "spawn hail 60 50 Body.width=60\n"
    for awning, phase in (("block steel 40 200 100 4", "playing"), ("", "crashed")):
        flight = flight_of(text + awning)
        flight.world.remove(flight.craft, Shielded)
        hold(flight, 500)
        assert flight.phase == phase
        assert 0 < len(flight.world.query(Sent)) < 9


def test_a_boss_is_beaten_by_flying_and_then_the_gate_opens():
    flight = flight_of(
        ONE_RIDER + "spawn tow-truck 300 200 as truck Boss.arena=200,0,440,400\n"
        "spawn cannon 310 245 Mounted.on=truck Phase.first=2 Spawner.seconds=0.3"
    )
    [(_, (truck, boss))] = flight.world.query(Body, Boss)
    assert GateOpened not in kinds(hold(flight, 480))
    shots = []
    for _ in range(3):
        drop_at(flight, truck.x + 44, truck.y - 17, truck.vx, 60)
        assert Stomped in kinds(hold(flight, 20))
        hold(flight, 200, y=-45)
        shots.append(bool(flight.world.query(Sent)))
    assert (shots, boss.hits) == ([True, True, False], 3)
    assert GateOpened in kinds(hold(flight, 160, y=-53))
