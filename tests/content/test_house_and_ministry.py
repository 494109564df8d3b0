"""The tricks of two districts of City Limits: what a slip costs, and that there is a way on."""

from components.events import Crashed
from components.flight import Body, Controls
from components.labels import Label
from components.machines import Door
from components.places import Sea
from components.states import Standing
from components.units import steps
from hovercab.loading.mods.registry import SHIPPED, ModRegistry
from hovercab.play.flight import Flight
from systems.shared.boxes import centre, jump

FOLDER = SHIPPED / "city-limits"
LIBRARY = ModRegistry([FOLDER]).named[0].campaign.library


class Visit:
    """A flight in which the cab is put where it is wanted."""

    def __init__(self, stem):
        self.flight = Flight(LIBRARY.load(FOLDER / "shifts" / f"{stem}.txt"))
        self.world = self.flight.world
        self.wait(0.1)

    def wait(self, seconds):
        return [it for _ in range(steps(seconds)) for it in self.flight.step(Controls())]

    def hover(self, x, y, seconds=0.1, vx=0):
        """With the cab's middle there."""
        self.world.remove(self.flight.craft, Standing)
        for _ in range(steps(seconds)):
            cab = self.world.get(self.flight.craft, Body)
            jump(cab, x - cab.width / 2, y - cab.height / 2)
            cab.vx, cab.vy = vx, 0
            assert not any(isinstance(it, Crashed) for it in self.flight.step(Controls()))

    def thing(self, label):
        """None while it is hidden."""
        shown = self.world.query(Label, Body)
        return next((thing for thing, (it, _) in shown if it.name == label), None)

    def body(self, label):
        return self.world.get(self.thing(label), Body)


def test_a_pan_burns_a_cab_that_stays_and_then_cools():
    it = Visit("hot-plate")
    it.flight.step(Controls(y=-100))  # a new cab's shield lasts until it has taken off
    it.hover(300, 240, 1.2)
    it.hover(300, 281)
    assert not any(isinstance(event, Crashed) for event in it.wait(2.7))
    assert any(isinstance(event, Crashed) for event in it.wait(0.4))
    it.wait(1.5)
    assert it.thing("pan-fire") is None


def test_the_cat_wakes_at_speed_alone_and_goes_back_to_sleep():
    it = Visit("sleeping-cats")
    it.hover(120, 120, 2, vx=70)
    assert it.thing("ruffle") is None
    it.hover(120, 120, 2, vx=90)
    assert it.thing("ruffle")
    assert it.thing("hackles") is None  # the warning comes first
    it.hover(120, 120, 1.5)
    assert it.thing("hackles")
    it.hover(120, 120, 3)
    assert it.thing("hackles") is None


def test_the_duck_keeps_to_the_water_when_the_tap_and_the_plug_interrupt_each_other():
    it = Visit("bath-time")
    [(_, (sea,))] = it.world.query(Sea)
    draught, places = sea.surface - it.body("duck").y, []
    for x, y, seconds in ((246, 118, 0.6), (160, 82, 1), (246, 118, 0.3), (160, 82, 7)):
        it.hover(x, y, seconds)
        places.append(sea.surface)
    assert places[0] > places[1] < places[2] > places[3] == 215
    assert round(sea.surface - it.body("duck").y) == draught


def test_dominoes_stand_up_for_a_cab_that_turns_back_while_they_fall():
    it = Visit("dominoes")
    it.hover(200, 80, 1)
    assert it.thing("d1a") is None
    it.hover(90, 140, 3)
    assert all(it.thing(f"d{number}a") for number in range(1, 9))
    assert not any(it.thing(f"d{number}{pose}") for number in range(1, 9) for pose in "bcdef")


def test_a_doorway_is_taped_once_the_cab_is_clear_and_an_appeal_opens_it():
    it = Visit("red-tape")
    it.hover(160, 290)
    assert it.thing("ef") is None
    it.hover(120, 290)
    assert it.thing("ef")
    it.hover(138, 238, 4.2)
    assert it.thing("ef") is None


def test_a_wrong_channel_starts_the_order_again():
    it = Visit("proper-channels")
    it.wait(3)  # the first rider gets in
    for order, opens in ((("yellow", "green", "blue"), False), (("yellow", "blue"), True)):
        for label in order:
            it.hover(*centre(it.body(label)))
        assert it.world.get(it.thing("first"), Door).open == opens


def test_a_budget_that_is_overspent_is_put_back():
    it = Visit("expenses")
    full = it.body("stack").y
    it.hover(125, 160, 0.9)  # the gateau
    assert round(it.body("stack").y - full) == 3 * 16
    it.hover(40, 75, 1.3)  # the yacht
    assert round(it.body("stack").y) == full
