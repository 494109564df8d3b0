import pytest

from components.events import Landed, Paid, Spoke
from components.flight import Body
from components.places import Deck
from components.players import Owner, Purse
from components.riders import Leaving, Rider, Riding
from systems.riders.drop_off import DropOff
from systems.world import World


class Ride:
    """A rider aboard, who wants pad 2."""

    def __init__(self):
        self.world = world = World(DropOff)
        self.pads = {n: world.spawn(Body(width=80), Deck(number=n)) for n in (1, 2)}
        self.purse = Purse()
        self.cab = world.spawn(Body(), Owner(player=world.spawn(self.purse)))
        self.rider = world.spawn(
            Body(), Rider(destination=self.pads[2], fare=660), Riding(craft=self.cab, since=0)
        )

    def land(self, pad, touchdown, at):
        """What the rider does about it: calls and tips."""
        self.world.clock.step = round(at * 120) - 1
        self.world.emit(Landed(craft=self.cab, deck=self.pads[pad], touchdown=touchdown))
        events = self.world.step()
        return [e.call if isinstance(e, Spoke) else e.tip for e in events if type(e) is not Landed]


@pytest.mark.parametrize(
    ("touchdown", "at", "answer"),
    [
        ("soft", 5, [400, "wow"]),
        ("soft", 5.05, [399, "thanks"]),
        ("soft", 60, [0, "thanks"]),
        ("hard", 1, ["ouch", 380]),
    ],
)
def test_on_their_own_pad_a_rider_pays_and_gets_out(touchdown, at, answer):
    ride = Ride()

    assert ride.land(2, touchdown, at) == answer
    assert ride.purse.cents == 660 + next(tip for tip in answer if isinstance(tip, int))
    assert ride.world.find(ride.rider, Leaving)


def test_elsewhere_they_repeat_the_pad_unless_they_have_just_spoken():
    ride = Ride()
    assert ride.land(1, "soft", at=2) == []
    assert ride.land(1, "soft", at=3) == ["pad"]
    assert ride.land(1, "hard", at=9) == ["ouch"]
    assert ride.land(2, "soft", at=10) == [200, "thanks"]


def test_the_landing_of_another_craft_is_not_their_business():
    ride = Ride()
    ride.world.emit(Landed(craft=ride.world.spawn(), deck=ride.pads[2], touchdown="hard"))
    assert not any(isinstance(event, Paid | Spoke) for event in ride.world.step())
