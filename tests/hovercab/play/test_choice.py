"""Several riders and several seats, in whole flights."""

import pytest

from components.choice import Streak
from components.events import Boarded, Paid
from components.flight import Body, Thrusters
from components.riders import Rider, Riding, Waiting
from components.states import Standing
from hovercab.play.flight import Flight
from systems.shared.boxes import jump
from tests.helpers import library_of

PADS = "pad 1 40 300 120\npad 2 300 300 120\npad 3 490 180 100\nstart 3\ncraft mine\nwaiting 3\n"


@pytest.fixture
def start(tmp_path):
    def flight(riders, seats=1):
        files = {
            "blueprints/mine.toml": f'extends = "cab"\n[Seat]\ncount = {seats}',
            "passengers/pair.toml": "[Party]",
            "shifts/a.txt": f"{PADS}riders {riders} 3>up",
        }
        made = Flight(library_of(tmp_path, files).load(tmp_path / "shifts" / "a.txt"))
        made.world.step(300)
        return made

    return flight


def land(flight, x, kind):
    flight.world.remove(flight.craft, Standing)
    jump(flight.world.get(flight.craft, Body), x, 283)
    return [event for event in flight.world.step(600) if isinstance(event, kind)]


def aboard(flight):
    return [rider.number for _, (rider, _) in flight.world.query(Rider, Riding)]


@pytest.mark.parametrize(("x", "chosen"), [(42, 1), (126, 2)])
def test_riders_stand_apart_and_the_nearest_gets_the_one_seat(start, x, chosen):
    flight = start("1>2 1>3 2>1 2>3")
    assert len({body.x for _, (body, _) in flight.world.query(Body, Waiting)}) == 3
    assert (len(land(flight, x, Boarded)), aboard(flight)) == (1, [chosen])
    assert len(flight.world.query(Waiting)) == 3


def test_several_ride_and_weigh_and_each_pays_at_their_own_pad(start):
    flight = start("1>2 1>3 1>2", seats=3)
    land(flight, 80, Boarded)
    assert flight.world.get(flight.craft, Thrusters).load == pytest.approx(0.18)
    flight.world.get(flight.player, Streak).points = 10
    assert ([it.fare for it in land(flight, 340, Paid)], aboard(flight)) == ([920, 920], [2])


@pytest.mark.parametrize(("seats", "riding"), [(1, [1]), (2, [1]), (3, [1, 2])])
def test_a_pair_takes_two_seats_and_pays_twice(start, seats, riding):
    flight = start("1>2:pair 1>2", seats)
    land(flight, 42, Boarded)
    assert aboard(flight) == riding
    assert [rider.fare for _, (rider,) in flight.world.query(Rider)][:2] == [920, 460]
