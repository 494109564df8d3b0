"""Each of the game's fittings does what it says, in a flight with all the rules."""

import pytest

from components.events import Delivered, Paid
from components.flight import Body, Controls, Fuel, Gear
from components.loads import Tow
from components.riders import Riding
from components.states import Shielded, Standing
from components.units import steps
from hovercab.loading.fittings import fitted
from hovercab.play.flight import Flight
from systems.shared.boxes import jump
from systems.shared.crashes import crash
from tests.helpers import LIBRARY, shift_of

FITTINGS = LIBRARY.fittings
PADS = "pad 1 40 380 100\npad 2 490 380 100\n"


class Cab:
    """A flight with a fitting and all that it needs; or with only those."""

    def __init__(self, name, with_it):
        names = [name]
        while needed := FITTINGS[names[-1]].fields.needs:
            names.append(needed)
        self.fittings = [FITTINGS[it] for it in names[not with_it :]]

    def start(self, lines="", riders="1>2 2>up"):
        shift = shift_of(f"{PADS}riders {riders}\n{lines}")
        self.flight = Flight(fitted(shift, self.fittings, LIBRARY))
        self.world, self.craft = self.flight.world, self.flight.craft
        self.body, self.fuel, self.gear = (
            self.world.get(self.craft, it) for it in (Body, Fuel, Gear)
        )
        return self

    def put(self, x=200, y=200, vx=0, vy=0):
        self.world.remove(self.craft, Standing, Shielded)
        jump(self.body, x, y)
        self.body.vx, self.body.vy = vx, vy
        return self

    def fly(self, seconds, **keys):
        self.events = [
            it for _ in range(steps(seconds)) for it in self.flight.step(Controls(**keys))
        ]
        return self

    def survives(self, seconds=0.3):
        return self.fly(seconds).flight.phase == "playing"

    def ride(self, lines=""):
        """With five seconds from getting in to getting out."""
        self.start(lines)
        while not self.world.query(Riding):
            self.fly(0.01)
        self.fuel.level = 30
        self.fly(5).put(500, 363).fly(0.3)
        self.paid = next(it for it in self.events if isinstance(it, Paid))
        return self


def fastest(survives, speeds):
    return next((speed for speed in speeds if not survives(speed)), 999)


def lift(cab):
    return -cab.start().put().fly(0.3, y=-100).body.vy


def steering(cab):
    return cab.start().put().fly(0.3, x=100).body.vx


def dive(cab):
    return cab.start().put().fly(0.3, y=100).body.vy


def dash(cab):
    return cab.start().put().fly(0.3, y=100).body.vx


def thrift(cab):
    return cab.start().put().fly(0.3, y=-100).fuel.level - cab.fuel.capacity


def tank(cab):
    return cab.start().fuel.level


def seats(cab):
    return len(cab.start("waiting 4", "1>2 1>2 1>2 1>2 2>up").fly(12).world.query(Riding))


def wall(cab):
    def survives(speed):
        return cab.start("block rock 240 100 50 200").put(207, vx=speed).survives()

    return fastest(survives, (25, 85, 170))


def landing(cab):
    return fastest(lambda speed: cab.start().put(60, 363, vy=speed).survives(), (78, 100, 130))


def falling(cab):
    return cab.start().put(60, 60).survives(5.5)


def quick_gear(cab):
    cab.start().put().flight.step(Controls(gear=True))
    return -cab.fly(0.05).gear.position


def coasting(cab):
    return cab.start().put(vx=60).fly(0.5).body.vx


def stopping(cab):
    return -coasting(cab)


def wind(cab):
    return -cab.start("wind 40").put().fly(0.5).body.vx


def gliding(cab):
    return -cab.start().put(vx=120).fly(0.5).body.vy


def hazard(cab):
    return cab.start("spawn drone 200 200").put().survives()


def refill(cab):
    cab.start().fuel.level = 30
    return cab.fly(2).fuel.level


def reserve(cab):
    cab.start().fuel.level = 20.1
    return cab.put().fly(0.3, y=-100).fuel.level


def fare(cab):
    return cab.ride().paid.fare


def tip(cab):
    return round(cab.ride().paid.tip / cab.paid.fare, 2)


def fuel_after_a_fare(cab):
    return cab.ride().fuel.level


def takings(cab):
    return cab.ride().flight.savings.cents


def good_flying(cab):
    return cab.ride("waiting 2").flight.savings.cents


def payout(cab):
    cab.start("block rock 240 100 50 200").put(207, vx=200)
    return cab.fly(0.3).flight.savings.cents


def salvage(cab):
    cab.start().fly(0.1)
    for _, (load, tow) in cab.world.query(Body, Tow):
        cab.put(load.x - 9, load.y - 24).gear.wanted = False
        cab.gear.position = 0
        cab.fly(0.02)
        assert tow.craft == cab.craft
        cab.put(70, 336)
        jump(load, 80, 367)
        assert any(isinstance(it, Delivered) for it in cab.fly(0.3).events)
    return cab.flight.savings.cents


# What each makes better, and what worse.
CLAIMS = {
    "armour": ([hazard], [landing]),
    "back-bench": ([seats, tip], [steering]),
    "big-jet": ([lift], []),
    "big-tank": ([tank], [lift]),
    "billboard": ([takings], [wind]),
    "bumper": ([wall], [tank]),
    "carbon-body": ([lift, steering, dive, thrift], [landing]),
    "fast-meter": ([fare, takings], [tip]),
    "fuel-coupons": ([fuel_after_a_fare], [fare]),
    "gyroscope": ([stopping, tip], [coasting]),
    "insurance": ([payout], [fare]),
    "lean-burner": ([thrift], [lift]),
    "long-springs": ([landing], [quick_gear]),
    "parachute": ([falling, tip], []),
    "quick-gear": ([quick_gear, coasting, takings], [landing]),
    "radio": ([tip], [thrift]),
    "reserve-can": ([reserve], [steering]),
    "rocket": ([dash, fare], [dive]),
    "roll-cage": ([wall], [thrift]),
    "second-seat": ([seats, tip], []),
    "side-jets": ([steering, good_flying], [thrift]),
    "solar-roof": ([refill], [tank]),
    "tail-fin": ([wind], [steering]),
    "tow-hook": ([salvage], []),
    "velvet-seats": ([tip], [lift]),
    "winch": ([salvage, lift], [thrift]),
    "wings": ([gliding, thrift], []),
}


@pytest.mark.parametrize("name", FITTINGS)
def test_it_gives_and_takes_what_it_says(name):
    better, worse = CLAIMS[name]
    for measure in better:
        assert measure(Cab(name, True)) > measure(Cab(name, False)), measure.__name__
    for measure in worse:
        assert measure(Cab(name, True)) < measure(Cab(name, False)), measure.__name__


def test_each_has_an_icon_and_words_in_every_language():
    for fitting in FITTINGS.values():
        texts = filter(None, (fitting.fields.name, fitting.fields.gives, fitting.fields.takes))
        assert fitting.icon
        assert all(it.keys() == LIBRARY.names("languages").keys() for it in texts)


def test_all_fit_at_once_in_any_order_and_come_with_the_next_cab():
    shift, every = shift_of(f"{PADS}riders 1>up"), [*FITTINGS.values()]
    whole = fitted(shift, every, LIBRARY)
    assert whole.craft.tables == fitted(shift, every[::-1], LIBRARY).craft.tables
    flight = Flight(whole)
    crash(flight.world, flight.craft, "hit")
    for _ in range(steps(2.5)):
        flight.step(Controls())
    assert flight.world.get(flight.craft, Fuel).level == 160
